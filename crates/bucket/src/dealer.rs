//! The fruit to come, and the hold slot.

use pomona_effects::{Bag, BagFruit, BucketStat, Dice, Tier, Tiers};

use crate::Refusal;
use crate::rulebook::{Rulebook, Ruleset};

/// The most coming fruits that are ever shown.
pub(crate) const MAX_PREVIEW: usize = 5;
const STREAM: &str = "drops";

#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    pub dice: Dice,
    /// The held fruit, then those to come. Never empty between calls to the bucket.
    pub queue: Vec<BagFruit>,
    /// None in Classic.
    pub bag: Option<Bag>,
    pub stash: Option<BagFruit>,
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
    let [lift, raise] =
        [BucketStat::LowTier, BucketStat::TopTier].map(|it| rulebook.stat(it).floor());
    let high = high.shifted(raise);
    let low = low.shifted(lift).min(high);
    match rulebook.ruleset {
        Ruleset::Classic => Tiers { low, high },
        // An end that no effect has drawn in stays open to whatever is put in the bag.
        Ruleset::Harvest => Tiers {
            low: if lift > 0 { low } else { Tier::FIRST },
            high: if raise < 0 { high } else { Tier::LAST },
        },
    }
}

impl Dealer {
    pub(crate) fn new(seed: u64, rulebook: &Rulebook) -> Self {
        Self {
            dice: Dice::new(seed, STREAM),
            queue: Vec::new(),
            bag: (rulebook.ruleset == Ruleset::Harvest)
                .then(|| Bag::of_tiers(&rulebook.fruit.full_bag())),
            stash: None,
            swapped: false,
        }
    }

    pub(crate) fn held(&self) -> BagFruit {
        self.queue[0]
    }

    pub(crate) fn upcoming(&self, rulebook: &Rulebook) -> &[BagFruit] {
        &self.queue[1..=shown(rulebook)]
    }

    /// Fills the queue as far as it is shown.
    pub(crate) fn deal(&mut self, rulebook: &Rulebook) {
        let Tiers { low, high } = dealt_tiers(rulebook);
        while self.queue.len() <= shown(rulebook) {
            let drawn = self.bag.as_mut().and_then(|bag| bag.draw(&mut self.dice));
            self.queue.push(match drawn {
                Some(fruit) => BagFruit {
                    tier: fruit.tier.clamp(low, high),
                    ..fruit
                },
                None => BagFruit::plain(low.shifted(self.dice.below(high.gap(low) + 1) as i32)),
            });
        }
    }

    pub(crate) fn take_held(&mut self, rulebook: &Rulebook) -> BagFruit {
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
            self.bag.iter_mut().for_each(Bag::refill);
        }
    }

    /// Deals all that is not shown from another seed.
    pub(crate) fn reseed(&mut self, seed: u64, rulebook: &Rulebook) {
        self.dice = Dice::new(seed, STREAM);
        self.queue.truncate(1 + shown(rulebook));
        self.deal(rulebook);
    }
}
