//! The steady forces of cards and weather. Each is set when it changes and left to the solver, and
//! one that is not in play is not in the world at all.

use pomona_effects::{BucketStat, Dec, FruitStat, Tier};
use pomona_physics::{
    Field, FieldId, Fx, Material, PairRule, PairRuleId, Push, Region, Result, Vec2, World, limits,
};
use serde::{Deserialize, Serialize};

use crate::pile::{Pile, magnet_group, tier_group};
use crate::rulebook::Rulebook;
use crate::units::{fx, fx_within, px, scaled};

/// The point that swirls and pulls are centred on: the middle of a usual pile.
const MIDDLE: Vec2 = Vec2::from_ints(0, 180);
/// The widest gap across which twins pull at each other.
const MAGNET_RANGE: Fx = px(150);
/// In a band this far either side of the surface, water just bears a fruit's weight, so floating
/// fruit comes to rest there and sleeps. Below it, water lifts by a further share of the weight.
const SURFACE: Fx = px(8);
const BUOYANCY: Dec = Dec::from_milli(600);
const WATER_DRAG: Fx = px(4);
/// The strongest steady push, in px/s².
const STRONGEST: i32 = 6000;

/// The solver's handles for the forces in play.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Forces {
    fields: [Option<FieldId>; 7],
    magnets: [Option<PairRuleId>; 8],
}

impl Forces {
    pub(crate) fn tune(&mut self, world: &mut World, rulebook: &Rulebook) -> Result<()> {
        let mut settings = world.settings();
        settings.gravity = Vec2::new(Fx::ZERO, -strength(gravity(rulebook)));
        settings.damping = fx(rulebook.fruit.damping);
        world.set_settings(settings)?;

        for (slot, wanted) in fields(rulebook).into_iter().enumerate() {
            let handle = &mut self.fields[slot];
            *handle = match (*handle, wanted) {
                (None, None) => None,
                (None, Some(field)) => Some(world.add_field(field)?),
                (Some(id), Some(field)) => world.set_field(id, field).map(|()| Some(id))?,
                (Some(id), None) => world.remove_field(id).map(|()| None)?,
            };
        }
        let walls: Vec<_> = world
            .walls()
            .map(|(id, it)| (id, it.a.y.min(it.b.y)))
            .collect();
        for (wall, lowest) in walls {
            let mut material = wall_material(rulebook);
            // Fruit that has floated up must come down again.
            if lowest >= rulebook.container.ceiling {
                material.adhesion = Fx::ZERO;
            }
            world.set_wall_material(wall, material)?;
        }
        Ok(())
    }

    /// The solver has one strength for each rule, so a tier's magnetic fruits all pull as hard as
    /// the strongest of them.
    pub(crate) fn tune_magnets(&mut self, pile: &mut Pile) -> Result<()> {
        let mut pulls = [Dec::ZERO; Tier::ALL.len()];
        for fruit in pile.iter() {
            let pull = &mut pulls[fruit.tier.index()];
            *pull = fruit.stats[FruitStat::Magnet].max(*pull);
        }
        for (tier, pull) in Tier::ALL.into_iter().zip(pulls) {
            let wanted = pull.is_positive().then(|| {
                let mut rule = PairRule::new(magnet_group(tier), tier_group(tier), MAGNET_RANGE);
                rule.attraction = strength(pull);
                rule
            });
            let handle = &mut self.magnets[tier.index()];
            *handle = match (*handle, wanted) {
                (None, None) => None,
                (None, Some(rule)) => Some(pile.world.add_pair_rule(rule)?),
                (Some(id), Some(rule)) => pile.world.set_pair_rule(id, rule).map(|()| Some(id))?,
                (Some(id), None) => pile.world.remove_pair_rule(id).map(|()| None)?,
            };
        }
        Ok(())
    }

    /// Whether every handle is a distinct live one in `world`.
    pub(crate) fn belong_to(&self, world: &World) -> bool {
        let mut world = world.clone();
        self.fields
            .iter()
            .flatten()
            .all(|&id| world.remove_field(id).is_ok())
            && self
                .magnets
                .iter()
                .flatten()
                .all(|&id| world.remove_pair_rule(id).is_ok())
    }
}

fn strength(value: Dec) -> Fx {
    fx_within(value, px(-STRONGEST)..=px(STRONGEST))
}

/// The sideways push of wind and tilt together, positive to the right.
pub(crate) fn wind(rulebook: &Rulebook) -> Fx {
    strength(rulebook.stat(BucketStat::Wind) + rulebook.stat(BucketStat::Tilt))
}

/// The height of the water in the bucket, or 0.
pub(crate) fn flood(rulebook: &Rulebook) -> Fx {
    fx_within(
        rulebook.stat(BucketStat::Flood),
        Fx::ZERO..=rulebook.container.rim,
    )
}

/// Never so weak that a drop would hang in the air.
fn gravity(rulebook: &Rulebook) -> Dec {
    let fraction = rulebook
        .stat(BucketStat::Gravity)
        .max(Dec::from_milli(-850));
    scaled(rulebook.fruit.gravity, fraction)
}

fn fields(rulebook: &Rulebook) -> [Option<Field>; 7] {
    let field = |stat, push: fn(Fx) -> Push| {
        let value = strength(rulebook.stat(stat));
        (value != Fx::ZERO).then(|| Field::new(push(value)))
    };
    let below = |level: Fx, push| {
        let mut field = Field::new(push);
        let (min, max) = (
            Vec2::from_ints(-500, -50),
            Vec2::new(px(500), flood(rulebook) + level),
        );
        field.region = Region::Rect { min, max };
        (flood(rulebook) > Fx::ZERO).then_some(field)
    };
    let lift = |share| Push::Acceleration(Vec2::new(Fx::ZERO, strength(gravity(rulebook) * share)));
    [
        field(BucketStat::Wind, |x| Push::Force(Vec2::new(x, Fx::ZERO))),
        field(BucketStat::Tilt, |x| {
            Push::Acceleration(Vec2::new(x, Fx::ZERO))
        }),
        field(BucketStat::Swirl, |acceleration| Push::Vortex {
            center: MIDDLE,
            acceleration,
        }),
        field(BucketStat::Pull, |pull| Push::Radial {
            center: MIDDLE,
            acceleration: -pull,
        }),
        below(SURFACE, lift(Dec::ONE)),
        below(-SURFACE, lift(BUOYANCY)),
        below(SURFACE, Push::Drag(WATER_DRAG)),
    ]
}

fn wall_material(rulebook: &Rulebook) -> Material {
    let bounce = rulebook.fruit.bounce + rulebook.stat(BucketStat::WallBounce);
    let mut material = Material::default();
    material.friction = fx(rulebook.fruit.friction);
    material.restitution = fx_within(bounce, Fx::ZERO..=fx(rulebook.fruit.settling_bounce));
    material.adhesion = fx_within(rulebook.stat(BucketStat::WallStick), limits::ADHESION);
    material
}
