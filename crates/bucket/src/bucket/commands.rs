//! What a caller can do to a bucket. A call that is refused changes nothing.

use pomona_effects::{
    Bag, BagFruit, BagStep, CardDef, Cursor, Dec, Dice, FruitId, Happening, Kind, Luck, Mark,
    Marks, RuleDice, Signal, Tableau, Tier, Trigger,
};
use pomona_physics::{Backend, Fx, Vec2};

use super::{Bucket, access};
use crate::dealer::dealt_tiers;
use crate::pile::{MAX_FRUIT, NewFruit};
use crate::{Event, Refusal};

impl Bucket {
    /// Changes the cards and twists in play. Fruit already in the bucket changes at once.
    pub fn edit_hand<T>(&mut self, change: impl FnOnce(&mut Tableau) -> T) -> T {
        let limits = Mark::ALL.map(|mark| self.hand().mark_limit(mark));
        let dealt = dealt_tiers(&self.rulebook);
        let outcome = self.rulebook.hand.edit(change);
        // A kit's twist holds from the first fruit.
        if dealt_tiers(&self.rulebook) != dealt && self.is_untouched() {
            self.dealer.start_again();
        }
        for (mark, before) in Mark::ALL.into_iter().zip(limits) {
            let limit = self.hand().mark_limit(mark);
            if limit < before {
                let marked = self.pile.iter_mut().filter(|fruit| fruit.marks.has(mark));
                let surplus = marked.skip(limit as usize);
                surplus.for_each(|fruit| fruit.unmark(mark));
            }
        }
        self.pile.tidy(&self.rulebook);
        self.apply_modifiers();
        outcome
    }

    /// Puts another bag in place of the rules' own. Classic, which has none, is left as it is.
    pub fn replace_bag(&mut self, bag: Bag) {
        let Some(own) = &mut self.dealer.bag else {
            return;
        };
        *own = bag;
        if self.is_untouched() {
            self.dealer.start_again();
            self.dealer.deal(&self.rulebook);
        }
    }

    /// Takes steps that [`Bag::plan`] has given for the bag as it is.
    pub fn edit_bag(&mut self, steps: &[BagStep]) {
        if let Some(bag) = &mut self.dealer.bag {
            for &step in steps {
                bag.take_step(step);
                self.agenda.report(Event::BagEdited(step));
            }
        }
    }

    fn is_untouched(&self) -> bool {
        self.ticks == 0 && self.drops() == 0
    }

    /// Tells the cards of something in the run. Their events are there at once.
    pub fn signal(&mut self, signal: Signal) {
        if self.is_over() {
            return;
        }
        if signal == Signal::RoundStart {
            self.rulebook.hand.begin_round();
        } else if signal == Signal::RoundEnd {
            self.judge_shots();
        }
        self.fire(signal.into());
    }

    /// Tells the cards the player's savings.
    pub fn set_coins(&mut self, coins: u32) {
        self.rulebook.coins = coins;
    }

    /// Every score from now on is multiplied by `factor`.
    pub fn set_last_call(&mut self, factor: Dec) {
        self.rulebook.last_call = factor;
    }

    /// Refuses a tonic that would be wasted. It changes nothing and draws no random number.
    pub fn can_use(&self, tonic: &CardDef) -> Result<(), Refusal> {
        self.check_open()?;
        let (mut hand, mut dice) = (self.hand().clone(), self.dice);
        hand.begin_tonic(tonic);
        let fruits = self.pile.all_facts(&self.rulebook);
        let (using, view) = (
            Happening::new(Trigger::Use, None),
            self.rulebook.view(&fruits, self.scorer.streak, self.bag()),
        );
        let firing = hand.fire_next(&mut Cursor::default(), &using, view, &mut dice);
        if tonic.kind == Kind::Tonic && firing.is_some() {
            Ok(())
        } else {
            Err(Refusal::NothingToDo)
        }
    }

    pub fn use_tonic(&mut self, tonic: &CardDef) -> Result<(), Refusal> {
        self.can_use(tonic)?;
        self.rulebook.hand.begin_tonic(tonic);
        self.fire(Trigger::Use);
        Ok(())
    }

    pub fn can_drop(&self) -> Result<(), Refusal> {
        self.check_open()?;
        if self.pile.len() < MAX_FRUIT {
            Ok(())
        } else {
            Err(Refusal::Full)
        }
    }

    /// Drops the held fruit at the nearest place to `x`. Too soon after the last drop, it waits
    /// its turn, and a further call only changes its aim.
    pub fn drop_at(&mut self, x: Fx) -> Result<(), Refusal> {
        self.can_drop()?;
        self.drop_clock.buffer(x);
        self.release_if_due();
        Ok(())
    }

    /// Drops a fruit of any tier at once, leaving the held fruit where it is.
    pub fn stage_drop(&mut self, x: Fx, tier: Tier) -> Result<(), Refusal> {
        self.can_drop()?;
        self.release(x, BagFruit::plain(tier));
        Ok(())
    }

    pub fn cancel_buffered(&mut self) {
        self.drop_clock.buffered = None;
    }

    pub fn can_swap(&self) -> Result<(), Refusal> {
        self.check_open()?;
        self.dealer.can_swap(&self.rulebook)
    }

    /// Puts the held fruit in the hold slot, and takes what was there or else the next fruit.
    pub fn swap_held(&mut self) -> Result<(), Refusal> {
        self.can_swap()?;
        self.dealer.swap(&self.rulebook);
        self.agenda.report(Event::Swapped);
        Ok(())
    }

    /// Stages a fruit: full size, able to merge at once, and armed if wild.
    pub fn place(&mut self, tier: Tier, at: Vec2, marks: Marks) -> Result<FruitId, Refusal> {
        self.check_open()?;
        if !self.contains(at) {
            return Err(Refusal::OutsideBucket);
        }
        let new = NewFruit {
            marks,
            ..NewFruit::new(tier, at)
        };
        let index = self.pile.add(new, &self.rulebook).ok_or(Refusal::Full)?;
        let fruit = self.pile[index].id;
        self.agenda.report(Event::Spawned { fruit, tier, at });
        access!(self).announce(Trigger::Spawn, Some(index));
        self.react();
        Ok(fruit)
    }

    /// Takes one fruit out. It scores nothing and fires no card.
    pub fn pluck(&mut self, fruit: FruitId) -> Result<Tier, Refusal> {
        self.check_open()?;
        let index = self.pile.find(fruit).ok_or(Refusal::NoSuchFruit)?;
        let tier = access!(self).discard(index);
        self.pile.tidy(&self.rulebook);
        Ok(tier)
    }

    /// Takes all the fruit out, and returns its tiers, oldest first.
    pub fn sell_all(&mut self) -> Vec<Tier> {
        let access = access!(self);
        let tiers = (0..access.pile.len()).map(|_| access.discard(0)).collect();
        self.pile.tidy(&self.rulebook);
        tiers
    }

    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.agenda.events.drain(..)
    }

    /// Redraws everything that the player cannot see, so that a clone tells a bot nothing about
    /// the future.
    pub fn reseed_hidden(&mut self, seed: u64) {
        self.dice = RuleDice::new(seed);
        self.dealer.reseed(seed, &self.rulebook);
    }

    /// Makes every chance fall one way, in a clone that is only looked ahead in.
    pub fn load_dice(&mut self, luck: Luck) {
        self.dice = RuleDice {
            effects: Dice::loaded(luck),
            weather: Dice::loaded(luck),
        };
    }

    /// Whether a rule has left anything to chance since the dice were seeded or loaded.
    pub fn has_rolled(&self) -> bool {
        self.dice.effects.has_rolled() || self.dice.weather.has_rolled()
    }

    /// Chooses the solver's scalar path, or its fastest. Both give the same bits.
    pub fn set_scalar(&mut self, scalar: bool) {
        let backend = if scalar {
            Backend::Scalar
        } else {
            Backend::Auto
        };
        self.pile.world.set_backend(backend);
    }

    fn check_open(&self) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::Over)
        } else {
            Ok(())
        }
    }
}
