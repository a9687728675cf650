//! From a fruit's stats to its body. Everything is worked out from base values each time, so the
//! order in which cards came and went leaves no trace.

use pomona_effects::{Dec, FruitStat, FruitStats, Tier};
use pomona_physics::{Fx, Groups, Material, limits};

use crate::Bucket;
use crate::fruit::Fruit;
use crate::units::{accepted, fx, fx_within, px, scaled, ticks};

/// No fruit is smaller or larger than this, so that it can be seen and fits every bucket.
const RADIUS: std::ops::RangeInclusive<Fx> = px(7)..=px(110);
/// Within the solver's mass ratio of 1,000.
const MASS: std::ops::RangeInclusive<Fx> = Fx::lit("0.125")..=px(120);

/// The group of all fruit of a tier.
pub(crate) fn tier_group(tier: Tier) -> Groups {
    Groups::bit(u32::from(tier.get()))
}

/// The group of the fruit of a tier that pulls its twins.
pub(crate) fn magnet_group(tier: Tier) -> Groups {
    Groups::bit(8 + u32::from(tier.get()))
}

impl Bucket {
    pub(crate) fn radius_of(&self, tier: Tier, stats: &FruitStats, swell: Dec) -> Fx {
        fx_within(
            scaled(self.rules.of(tier).radius, stats[FruitStat::Size] + swell),
            RADIUS,
        )
    }

    /// The stacked value, before any cap.
    pub(crate) fn bounce_of(&self, fruit: &Fruit) -> Dec {
        self.rules.bounce + fruit.stats[FruitStat::Bounce]
    }

    fn material_of(&self, fruit: &Fruit) -> Material {
        let mut bounce = self.bounce_of(fruit);
        if fruit.lively == 0 {
            bounce = bounce.min(self.rules.settling_bounce);
        }
        let friction = self.rules.friction + fruit.stats[FruitStat::Friction];
        let mut material = Material::default();
        material.restitution = fx_within(bounce, limits::RESTITUTION);
        material.friction = fx_within(friction, limits::FRICTION);
        material.rolling_resistance = fx(self.rules.rolling_resistance);
        material.adhesion = fx_within(fruit.stats[FruitStat::Stick], limits::ADHESION);
        material
    }

    /// Brings a fruit's stats and body up to date. Whatever is already right is not disturbed.
    pub(crate) fn refresh(&mut self, index: usize) {
        let fruit = &self.pile[index];
        let stats = self
            .hand
            .fruit_stats(fruit.tier, fruit.armed_marks(), fruit.age);
        let full_radius = self.radius_of(fruit.tier, &stats, fruit.swell);
        let resized = (self.radius(index) - full_radius).abs() > Fx::ONE / 64;

        let fruit = &mut self.pile[index];
        let lively = stats[FruitStat::Lively];
        let gained = lively > fruit.stats[FruitStat::Lively];
        fruit.lively = if gained {
            lively.count()
        } else {
            fruit.lively.min(lively.count())
        };
        if resized && fruit.easing == 0 {
            fruit.easing = ticks(self.rules.growth_time);
        }
        (fruit.stats, fruit.full_radius) = (stats, full_radius);
        accepted(self.shape_body(index));
        self.stirred = true;
    }

    fn shape_body(&mut self, index: usize) -> pomona_physics::Result<()> {
        let fruit = &self.pile[index];
        let (body, stats) = (fruit.body, &fruit.stats);
        let mass = scaled(
            self.rules.of(fruit.tier).mass,
            stats[FruitStat::Mass] + fruit.ballast,
        );
        let gravity = Dec::ONE + stats[FruitStat::Gravity];
        let twins = tier_group(fruit.tier);
        let groups = if fruit.is(FruitStat::Magnet) {
            twins | magnet_group(fruit.tier)
        } else {
            twins
        };
        let collides_with = if fruit.is(FruitStat::Phasing) {
            twins
        } else {
            Groups::ALL
        };
        let material = self.material_of(fruit);

        self.world.set_mass(body, fx_within(mass, MASS))?;
        self.world.set_material(body, material)?;
        self.world
            .set_gravity_scale(body, fx_within(gravity, px(-4)..=px(4)))?;
        self.world
            .set_damping(body, fx_within(stats[FruitStat::Drag], px(0)..=px(20)))?;
        self.world.set_groups(body, groups, collides_with)?;
        self.world.set_pinned(body, fruit.is(FruitStat::Pinned))
    }

    /// Sets how many impacts a fruit has left at its full bounce.
    pub(crate) fn set_lively(&mut self, index: usize, impacts: u32) {
        self.pile[index].lively = impacts;
        let material = self.material_of(&self.pile[index]);
        accepted(self.world.set_material(self.pile[index].body, material));
    }

    /// One tick of growing, resizing and shimmering.
    pub(crate) fn animate(&mut self) {
        for index in 0..self.pile.len() {
            if !self.pile[index].is_changing() {
                continue;
            }
            self.stirred = true;
            let radius = self.radius(index);
            let fruit = &mut self.pile[index];
            fruit.growing = fruit.growing.saturating_sub(1);
            if fruit.easing > 0 {
                let step = (fruit.full_radius - radius) / i64::from(fruit.easing);
                accepted(self.world.set_radius(fruit.body, radius + step));
                fruit.easing -= 1;
            }
            if fruit.shimmer > 0 {
                fruit.shimmer -= 1;
                if fruit.shimmer == 0 {
                    self.refresh(index);
                }
            }
        }
    }
}
