//! The fruit to come, and the hold slot.

use pomona_effects::{BucketStat, Dice, Tier};
use pomona_physics::Fx;

use crate::{Bucket, Event, Refusal};

/// The most coming fruits that are ever shown.
pub(crate) const MAX_PREVIEW: usize = 5;
const STREAM: &str = "drops";

#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    pub dice: Dice,
    /// The held fruit, then those to come. Never empty between calls.
    pub queue: Vec<Tier>,
    pub stash: Option<Tier>,
    /// Whether the hold slot has been used since the last drop.
    pub swapped: bool,
    /// Ticks until the next drop may fall.
    pub cooldown: u32,
    /// Where to drop as soon as that is allowed.
    pub buffered: Option<Fx>,
    /// Ticks until the last drop's timer trigger, or 0 once that has fired.
    pub timer: u32,
}

impl Dealer {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            dice: Dice::new(seed, STREAM),
            queue: Vec::new(),
            stash: None,
            swapped: false,
            cooldown: 0,
            buffered: None,
            timer: 0,
        }
    }

    pub(crate) fn reseed(&mut self, seed: u64, keep: usize) {
        self.dice = Dice::new(seed, STREAM);
        self.queue.truncate(keep);
    }
}

impl Bucket {
    /// The coming fruits that the player may see.
    pub fn upcoming(&self) -> &[Tier] {
        &self.dealer.queue[1..=self.shown()]
    }

    /// The fruit in the hold slot.
    pub fn stashed(&self) -> Option<Tier> {
        self.dealer.stash.filter(|_| self.has_hold_slot())
    }

    pub fn has_hold_slot(&self) -> bool {
        self.stat(BucketStat::Hold).is_positive()
    }

    pub fn can_swap(&self) -> Result<(), Refusal> {
        self.check_open()?;
        match (self.has_hold_slot(), self.dealer.swapped) {
            (false, _) => Err(Refusal::NoHoldSlot),
            (true, true) => Err(Refusal::AlreadySwapped),
            (true, false) => Ok(()),
        }
    }

    /// Puts the held fruit in the hold slot, and takes what was there or else the next fruit.
    pub fn swap_held(&mut self) -> Result<(), Refusal> {
        self.can_swap()?;
        let held = self.take_held();
        if let Some(stashed) = self.dealer.stash.replace(held) {
            self.dealer.queue.insert(0, stashed);
        }
        self.dealer.swapped = true;
        self.events.push(Event::Swapped);
        Ok(())
    }

    pub(crate) fn shown(&self) -> usize {
        let more = self.stat(BucketStat::Preview).floor();
        (self.rules.preview.saturating_add_signed(more) as usize).min(MAX_PREVIEW)
    }

    pub(crate) fn take_held(&mut self) -> Tier {
        let held = self.dealer.queue.remove(0);
        self.deal();
        held
    }

    /// The lowest and the highest tier dealt.
    pub(crate) fn dealt(&self) -> (Tier, Tier) {
        let high = self
            .rules
            .dealt
            .high
            .shifted(self.stat(BucketStat::TopTier).floor());
        let low = self
            .rules
            .dealt
            .low
            .shifted(self.stat(BucketStat::LowTier).floor());
        (low.min(high), high)
    }

    /// Deals afresh if the game has not begun, so that a kit's twist holds from the first fruit.
    pub(crate) fn redeal_opening(&mut self) {
        if self.record.ticks == 0 && self.record.drops == 0 && self.dealer.stash.is_none() {
            self.dealer.dice.rewind();
            self.dealer.queue.clear();
        }
    }

    /// Fills the queue as far as it is shown.
    pub(crate) fn deal(&mut self) {
        let (low, high) = self.dealt();
        while self.dealer.queue.len() <= self.shown() {
            let rung = self.dealer.dice.below(high.gap(low) + 1);
            self.dealer.queue.push(low.shifted(rung as i32));
        }
    }
}
