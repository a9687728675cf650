//! The bag that a run starts with, and the market's edits to it.

use std::sync::Arc;

use pomona_effects::{Bag, BagStep};

use crate::{Content, EditId, Kit, Refusal, Run};

impl Content {
    /// A mod that says which tiers are `dealt` means it for every kit.
    pub fn starting_bag(&self, kit: Option<&Kit>) -> Bag {
        let mut bag = self.bag_of(kit.and_then(|kit| kit.bag.as_deref()));
        let edits = kit.into_iter().flat_map(|kit| &kit.edits);
        for edit in edits.filter_map(|id| self.find_edit(id).ok()) {
            let steps = bag.plan(&self.edit(edit).changes).unwrap_or_default();
            steps.into_iter().for_each(|step| bag.take_step(step));
        }
        bag
    }

    /// A kit's or a challenge's own counts by tier, or else the usual bag.
    pub fn bag_of(&self, own: Option<&[u8]>) -> Bag {
        match own.filter(|_| self.fruit().bag.is_some()) {
            Some(counts) => Bag::of_tiers(counts),
            None => Bag::of_tiers(&self.fruit().full_bag()),
        }
    }
}

impl Run {
    /// What the edit would do to the bag as it is.
    pub fn plan_edit(&self, edit: EditId) -> Result<Vec<BagStep>, Refusal> {
        let changes = &self.content.edit(edit).changes;
        let steps = self.bucket.bag().and_then(|bag| bag.plan(changes));
        steps.ok_or(Refusal::BagRefuses)
    }

    pub(super) fn make_edit(&mut self, edit: EditId) -> Result<(), Refusal> {
        let steps = self.plan_edit(edit)?;
        self.bucket.edit_bag(&steps);
        Ok(())
    }

    /// Deals from `bag` in place of the run's own, which makes the run practice.
    pub fn deal_bag(&mut self, bag: Bag) {
        Arc::make_mut(&mut self.setup).practice = true;
        self.bucket.replace_bag(bag);
    }

    pub(crate) fn fill_starting_bag(&mut self) {
        let bag = match self.challenge() {
            Some(challenge) => self.content.bag_of(challenge.bag.as_deref()),
            None => self.content.starting_bag(self.setup.kit(&self.content)),
        };
        self.bucket.replace_bag(bag);
    }
}
