//! The fruit to come, and the hold slot.

use pomona_effects::{BucketStat, Dice, Tier, Tiers};

use crate::Refusal;
use crate::rulebook::Rulebook;

/// The most coming fruits that are ever shown.
pub(crate) const MAX_PREVIEW: usize = 5;
const STREAM: &str = "drops";

#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    pub dice: Dice,
    /// The held fruit, then those to come. Never empty between calls to the bucket.
    pub queue: Vec<Tier>,
    pub stash: Option<Tier>,
    /// Whether the hold slot has been used since the last drop.
    pub swapped: bool,
}

/// How many coming fruits the player may see.
fn shown(rulebook: &Rulebook) -> usize {
    let more = rulebook.stat(BucketStat::Preview).floor();
    (rulebook.fruit.preview.saturating_add_signed(more) as usize).min(MAX_PREVIEW)
}

pub(crate) fn has_hold_slot(rulebook: &Rulebook) -> bool {
    rulebook.stat(BucketStat::Hold).is_positive()
}

pub(crate) fn dealt_tiers(rulebook: &Rulebook) -> Tiers {
    let Tiers { low, high } = rulebook.fruit.dealt;
    let high = high.shifted(rulebook.stat(BucketStat::TopTier).floor());
    let low = low.shifted(rulebook.stat(BucketStat::LowTier).floor());
    Tiers {
        low: low.min(high),
        high,
    }
}

impl Dealer {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            dice: Dice::new(seed, STREAM),
            queue: Vec::new(),
            stash: None,
            swapped: false,
        }
    }

    pub(crate) fn held(&self) -> Tier {
        self.queue[0]
    }

    pub(crate) fn upcoming(&self, rulebook: &Rulebook) -> &[Tier] {
        &self.queue[1..=shown(rulebook)]
    }

    /// Fills the queue as far as it is shown.
    pub(crate) fn deal(&mut self, rulebook: &Rulebook) {
        let Tiers { low, high } = dealt_tiers(rulebook);
        while self.queue.len() <= shown(rulebook) {
            let rung = self.dice.below(high.gap(low) + 1);
            self.queue.push(low.shifted(rung as i32));
        }
    }

    pub(crate) fn take_held(&mut self, rulebook: &Rulebook) -> Tier {
        let held = self.queue.remove(0);
        self.deal(rulebook);
        held
    }

    pub(crate) fn can_swap(&self, rulebook: &Rulebook) -> Result<(), Refusal> {
        match (has_hold_slot(rulebook), self.swapped) {
            (false, _) => Err(Refusal::NoHoldSlot),
            (true, true) => Err(Refusal::AlreadySwapped),
            (true, false) => Ok(()),
        }
    }

    /// Puts the held fruit in the hold slot, and takes what was there or else the next fruit.
    pub(crate) fn swap(&mut self, rulebook: &Rulebook) {
        let held = self.take_held(rulebook);
        if let Some(stashed) = self.stash.replace(held) {
            self.queue.insert(0, stashed);
        }
        self.swapped = true;
    }

    /// Takes back all that was dealt, unless the player has already held a fruit back.
    pub(crate) fn start_again(&mut self) {
        if self.stash.is_none() {
            self.dice.rewind();
            self.queue.clear();
        }
    }

    /// Deals all that is not shown from another seed.
    pub(crate) fn reseed(&mut self, seed: u64, rulebook: &Rulebook) {
        self.dice = Dice::new(seed, STREAM);
        self.queue.truncate(1 + shown(rulebook));
        self.deal(rulebook);
    }
}
