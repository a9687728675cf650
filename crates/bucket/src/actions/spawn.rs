//! Actions that add fruit.

use pomona_effects::{Dice, Facts, Firing, Mark, Marks, SpawnFrom, Tier, TierChoice, Trigger};
use pomona_physics::{Fx, Vec2};

use crate::fruit::Flight;
use crate::pile::Seed;
use crate::reacting::Cause;
use crate::units::{fx, px, whole};
use crate::{Bucket, Event};

/// Effects add no fruit to a bucket that holds this much.
const CROWDED: usize = 150;
/// The radius that a sprout grows from.
const SPROUT: Fx = px(5);
/// How fast the halves of a split fruit, and fruit added beside another, set off sideways.
const SCATTER: i32 = 260;

#[derive(Clone, Copy)]
pub(super) struct Order {
    pub tier: TierChoice,
    pub from: SpawnFrom,
    pub mark: Option<Mark>,
    pub count: u32,
}

impl Bucket {
    pub(super) fn spawn(&mut self, order: Order, firing: &Firing, cause: &Cause) {
        let mut dice = *self.luck.dice(firing.source.origin);
        // With no target the order is carried out once, for no one.
        for target in (0..firing.targets.len().max(1)).map(|at| firing.targets.get(at)) {
            for _ in 0..(order.count as usize).min(CROWDED.saturating_sub(self.pile.len())) {
                let seed = self.seed(order.tier.resolve(target), order.from, target, &mut dice);
                self.sow(
                    Seed {
                        marks: order.mark.map_or(Marks::NONE, Marks::from),
                        ..seed
                    },
                    cause,
                );
            }
        }
        *self.luck.dice(firing.source.origin) = dice;
    }

    fn seed(&self, tier: Tier, from: SpawnFrom, target: Option<&Facts>, dice: &mut Dice) -> Seed {
        let radius = fx(self.rules.of(tier).radius);
        let mut anywhere_at = |y: Fx| {
            let (left, right) = self.vessel.span(y);
            Vec2::new(
                px(dice.between(whole(left + radius), whole(right - radius))),
                y,
            )
        };
        let (at, flight, sideways) = match (from, target) {
            (SpawnFrom::Here, Some(fruit)) => {
                let side = if dice.below(2) == 0 { 1 } else { -1 };
                let above = Vec2::from_ints(fruit.x + side * fruit.radius, fruit.y + fruit.radius);
                (
                    above,
                    Flight::Thrown,
                    side * dice.between(SCATTER / 2, SCATTER),
                )
            }
            (SpawnFrom::Floor, _) => (anywhere_at(SPROUT), Flight::Landed, 0),
            _ => (anywhere_at(self.drop_height()), Flight::Thrown, 0),
        };
        let seed = Seed::new(tier, self.vessel.keep_inside(at, SPROUT));
        Seed {
            velocity: Vec2::from_ints(sideways, 0),
            flight,
            grows_from: Some(SPROUT),
            ..seed
        }
    }

    pub(super) fn split(&mut self, index: usize, cause: &Cause) {
        let Some(tier) = self.pile[index].tier.previous() else {
            return;
        };
        if self.pile.len() >= CROWDED {
            return;
        }
        let (centre, half) = (self.position(index), self.radius(index) / 2);
        self.discard(index);
        for side in [-1, 1] {
            let at = centre + Vec2::new(half * i64::from(side), Fx::ZERO);
            let velocity = Vec2::from_ints(side * SCATTER, SCATTER);
            self.sow(
                Seed {
                    velocity,
                    grows_from: Some(half),
                    ..Seed::new(tier, at)
                },
                cause,
            );
        }
    }

    fn sow(&mut self, seed: Seed, cause: &Cause) {
        let Some(index) = self.add(seed) else { return };
        self.chain_in(index, cause.link);
        let fruit = self.facts(index);
        self.events.push(Event::Spawned {
            fruit: fruit.id,
            tier: seed.tier,
            at: seed.at,
        });
        self.causes.push_back(cause.then(Trigger::Spawn, fruit));
    }
}
