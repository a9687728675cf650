//! Actions that change a fruit's tier or use it up.

use pomona_effects::{Dec, FruitStat, Tier, Trigger};

use crate::Bucket;
use crate::fruit::Flight;
use crate::reacting::Cause;
use crate::scoring::Award;
use crate::units::ticks;

impl Bucket {
    /// Like a new fruit, it cannot merge until it has reached its size.
    pub(super) fn retier(&mut self, index: usize, tier: Option<Tier>, cause: &Cause) {
        let Some(tier) = tier else { return };
        let fruit = &mut self.pile[index];
        fruit.tier = tier;
        fruit.growing = ticks(self.rules.growth_time);
        fruit.easing = fruit.growing;
        self.chain_in(index, cause.link);
        self.show_change(index);
    }

    pub(super) fn mimic(&mut self, index: usize, top: Dec, cause: &Cause) {
        let fruits = self.all_facts();
        let model = self
            .view(&fruits)
            .model(&fruits[index], Tier::FIRST.shifted(top.floor()));
        self.retier(index, model, cause);
    }

    pub(super) fn pop(&mut self, index: usize, worth: Dec, cause: &Cause) {
        let mut popped = cause.then(Trigger::Pop, self.facts(index));
        let fruit = self.remove(index);
        let payout = self.payout(self.tier_points(fruit.tier) * worth, &[&fruit]);
        popped.award = Some((Award::Pop, payout));
        self.causes.push_back(popped);
    }

    /// The fruit flies to its nearest twin, and they merge there.
    pub(super) fn join(&mut self, index: usize, cause: &Cause) {
        let (tier, from) = (self.pile[index].tier, self.position(index));
        let twins = (0..self.pile.len()).filter(|&other| {
            let twin = &self.pile[other];
            let free = twin.flight == Flight::Landed && !twin.is(FruitStat::Inert);
            other != index && twin.tier == tier && free
        });
        if let Some(twin) = twins.min_by_key(|&it| (self.position(it) - from).length_squared()) {
            self.merge([index, twin], self.position(twin), Some(cause));
        }
    }

    pub(super) fn absorb(&mut self, prey: usize, cause: &Cause) {
        let Some(eater) = cause.happening.subject.map(|subject| subject.id) else {
            return;
        };
        if let Some(index) = self.pile.find(eater).filter(|&index| index != prey)
            && let Some(tier) = self.pile[index].tier.next()
        {
            self.retier(index, Some(tier), cause);
            self.discard(prey);
        }
    }
}
