//! From a fruit's stats to its body. Everything is worked out from base values each time, so the
//! order in which cards came and went leaves no trace.

use pomona_effects::{Dec, FruitStat, Tier};
use pomona_physics::{Fx, Groups, Material, limits};

use super::{Flight, Fruit, Pile};
use crate::pest::FALLING;
use crate::rulebook::Rulebook;
use crate::units::{accepted, fx, fx_within, px, scaled};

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

impl Fruit {
    /// The stacked value, before any cap.
    pub(crate) fn bounce(&self, rulebook: &Rulebook) -> Dec {
        rulebook.fruit.bounce + self.stats[FruitStat::Bounce]
    }

    /// With no pest to meet it, a drop needs no group of its own.
    fn falling_group(&self, rulebook: &Rulebook) -> Groups {
        if self.flight == Flight::Dropped && rulebook.has_pest() {
            FALLING
        } else {
            Groups::NONE
        }
    }

    fn material(&self, rulebook: &Rulebook) -> Material {
        let mut bounce = self.bounce(rulebook);
        if self.lively == 0 {
            bounce = bounce.min(rulebook.fruit.settling_bounce);
        }
        let friction = rulebook.fruit.friction + self.stats[FruitStat::Friction];
        let mut material = Material::default();
        material.restitution = fx_within(bounce, limits::RESTITUTION);
        material.friction = fx_within(friction, limits::FRICTION);
        material.rolling_resistance = fx(rulebook.fruit.rolling_resistance);
        material.adhesion = fx_within(self.stats[FruitStat::Stick], limits::ADHESION);
        material
    }
}

impl Pile {
    /// Brings a fruit's stats and body up to date. Whatever is already right is not disturbed.
    pub(crate) fn refresh(&mut self, index: usize, rulebook: &Rulebook) {
        let fruit = &self.fruits[index];
        let stats = rulebook
            .hand
            .fruit_stats(fruit.tier, fruit.armed_marks(), fruit.age);
        let full_radius = rulebook.radius_of(fruit.tier, &stats, fruit.added_size);
        let resized = (self.radius(index) - full_radius).abs() > Fx::ONE / 64;

        let fruit = &mut self.fruits[index];
        let lively = stats[FruitStat::Lively];
        let gained = lively > fruit.stats[FruitStat::Lively];
        fruit.lively = if gained {
            lively.count()
        } else {
            fruit.lively.min(lively.count())
        };
        if resized && fruit.easing == 0 {
            fruit.easing = rulebook.growth_ticks();
        }
        (fruit.stats, fruit.full_radius) = (stats, full_radius);
        accepted(self.shape_body(index, rulebook));
        self.dirty = true;
    }

    fn shape_body(&mut self, index: usize, rulebook: &Rulebook) -> pomona_physics::Result<()> {
        let fruit = &self.fruits[index];
        let (body, stats) = (fruit.body, &fruit.stats);
        let mass = scaled(
            rulebook.fruit.of(fruit.tier).mass,
            stats[FruitStat::Mass] + fruit.added_mass,
        );
        let gravity = Dec::ONE + stats[FruitStat::Gravity];
        let twins = tier_group(fruit.tier);
        let groups = if fruit.is(FruitStat::Magnet) {
            twins | magnet_group(fruit.tier)
        } else {
            twins
        };
        let groups = groups | fruit.falling_group(rulebook);
        let collides_with = if fruit.is(FruitStat::Phasing) {
            twins
        } else {
            Groups::ALL
        };
        let material = fruit.material(rulebook);

        self.world.set_mass(body, fx_within(mass, MASS))?;
        self.world.set_material(body, material)?;
        self.world
            .set_gravity_scale(body, fx_within(gravity, px(-4)..=px(4)))?;
        self.world
            .set_damping(body, fx_within(stats[FruitStat::Drag], px(0)..=px(20)))?;
        self.world.set_groups(body, groups, collides_with)?;
        self.world.set_pinned(body, fruit.is(FruitStat::Pinned))
    }

    /// Brings the solver into line with fruit that has landed, gone or been untied.
    pub(crate) fn tidy(&mut self, rulebook: &Rulebook) {
        if !self.ropes.is_empty() {
            self.tidy_ropes(rulebook);
        }
        for index in (0..self.len()).filter(|_| rulebook.has_pest()) {
            let body = self.world.body(self[index].body);
            let is_listed = body.is_some_and(|it| it.groups().intersects(FALLING));
            if is_listed != (self[index].flight == Flight::Dropped) {
                accepted(self.shape_body(index, rulebook));
            }
        }
    }

    /// Sets how many impacts a fruit has left at its full bounce.
    pub(crate) fn set_lively(&mut self, index: usize, impacts: u32, rulebook: &Rulebook) {
        self.fruits[index].lively = impacts;
        let material = self.fruits[index].material(rulebook);
        accepted(self.world.set_material(self.fruits[index].body, material));
    }

    /// One tick of growing, resizing and arming.
    pub(crate) fn animate(&mut self, rulebook: &Rulebook) {
        for index in 0..self.fruits.len() {
            if !self.fruits[index].is_changing() {
                continue;
            }
            self.dirty = true;
            let radius = self.radius(index);
            let fruit = &mut self.fruits[index];
            fruit.growing = fruit.growing.saturating_sub(1);
            if fruit.easing > 0 {
                let step = (fruit.full_radius - radius) / i64::from(fruit.easing);
                accepted(self.world.set_radius(fruit.body, radius + step));
                fruit.easing -= 1;
            }
            if fruit.arming > 0 {
                fruit.arming -= 1;
                if fruit.arming == 0 {
                    self.refresh(index, rulebook);
                }
            }
        }
    }
}
