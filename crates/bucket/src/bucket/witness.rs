//! Happenings for those outside the hand: what has happened, and what a drop is lined up for.

use pomona_effects::{Facts, FruitId, Happening, Trigger, Witness};
use pomona_physics::Fx;

use super::Bucket;
use crate::units::whole;
use crate::zones;

impl Bucket {
    /// All that rules could have answered since this was last called, in order.
    pub fn take_happenings(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.agenda.answered)
    }

    /// Shows `look` the bucket as a rule would see it now.
    pub fn witness<T>(&self, look: impl FnOnce(Witness) -> T) -> T {
        let fruits = self.pile.all_facts(&self.rulebook);
        let (bag, slots) = (self.dealer.bag.as_ref(), &self.hand().tableau().slots);
        look(Witness {
            view: self.rulebook.view(&fruits, self.scorer.streak, bag),
            grafts: slots.iter().flat_map(|held| held.graft).count() as u32,
        })
    }

    /// The landing and the merge that the guide shows for a drop at `x`, if nothing moves.
    pub fn foresee(&self, x: Fx) -> Vec<Happening> {
        let (held, aim) = (self.held(), self.aim(x));
        let struck = aim.hits.and_then(|id| self.pile.find(id));
        let struck = struck.map(|index| self.pile.facts(index, &self.rulebook));
        let dropped = Facts {
            id: FruitId::new(self.pile.next_id),
            tier: held.tier,
            marks: held.marks,
            x: whole(aim.to.x),
            y: whole(aim.to.y),
            radius: whole(held.radius),
            age: 0,
            bounces: 1,
            banks: struck.is_none().into(),
            fall: self.rulebook.fall_to(aim.to),
            landed: true,
        };
        let mut happenings = vec![Happening {
            struck,
            ..Happening::new(Trigger::Land, Some(dropped))
        }];
        if let Some(twin) = struck.filter(|_| aim.merges) {
            let made = Facts {
                tier: twin.tier.max(held.tier).shifted(1),
                x: twin.x.midpoint(dropped.x),
                y: twin.y.midpoint(dropped.y),
                age: twin.age + 1,
                ..dropped
            };
            happenings.push(Happening {
                parents: Some([twin, dropped]),
                chain: 1,
                bullseye: aim.bullseye,
                previous: self.scorer.last_made,
                ..Happening::new(Trigger::Merge, Some(made))
            });
        }
        for happening in &mut happenings {
            happening.zones = zones::of(happening, &self.rulebook);
        }
        happenings
    }
}
