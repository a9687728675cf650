//! The fruit to come, and the hold slot.

use pomona_effects::{BucketStat, Dice, Tier, Tiers};

use crate::Refusal;
use crate::rulebook::{Rulebook, Ruleset};

/// The most coming fruits that are ever shown.
pub(crate) const MAX_PREVIEW: usize = 5;
const STREAM: &str = "drops";

#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    pub dice: Dice,
    /// The held fruit, then those to come. Never empty between calls to the bucket.
    pub queue: Vec<Tier>,
    /// How many of each tier are left to draw, unless this is Classic.
    pub bag: [u8; 8],
    pub stash: Option<Tier>,
    /// Whether the hold slot has been used since the last drop.
    pub swapped: bool,
}

/// The bag, as counts by tier. It is drawn from without replacement, and refilled when empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bag {
    /// Neither dealt nor shown yet.
    pub left: [u8; 8],
    pub full: [u8; 8],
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
    let Tiers { low, high } = match rulebook.ruleset {
        Ruleset::Classic => rulebook.fruit.dealt,
        Ruleset::Harvest => {
            let bag = rulebook.fruit.full_bag();
            let held = || Tier::ALL.into_iter().filter(|tier| bag[tier.index()] > 0);
            Tiers {
                low: held().min().unwrap_or(Tier::FIRST),
                high: held().max().unwrap_or(Tier::LAST),
            }
        }
    };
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
            bag: [0; 8],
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
            let tier = match rulebook.ruleset {
                Ruleset::Classic => low.shifted(self.dice.below(high.gap(low) + 1) as i32),
                Ruleset::Harvest => self.draw_from_bag(rulebook).clamp(low, high),
            };
            self.queue.push(tier);
        }
    }

    fn draw_from_bag(&mut self, rulebook: &Rulebook) -> Tier {
        if self.bag == [0; 8] {
            self.bag = rulebook.fruit.full_bag();
        }
        let mut left = Tier::ALL
            .map(|tier| (tier, self.bag[tier.index()].into()))
            .to_vec();
        let tier = self.dice.take(&mut left).unwrap_or(Tier::FIRST);
        self.bag[tier.index()] -= 1;
        tier
    }

    pub(crate) fn view_bag(&self, rulebook: &Rulebook) -> Option<Bag> {
        (rulebook.ruleset == Ruleset::Harvest).then(|| Bag {
            left: self.bag,
            full: rulebook.fruit.full_bag(),
        })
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
            self.bag = [0; 8];
        }
    }

    /// Deals all that is not shown from another seed.
    pub(crate) fn reseed(&mut self, seed: u64, rulebook: &Rulebook) {
        self.dice = Dice::new(seed, STREAM);
        self.queue.truncate(1 + shown(rulebook));
        self.deal(rulebook);
    }
}
