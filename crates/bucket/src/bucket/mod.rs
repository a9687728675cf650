//! The whole simulation. It holds the parts, and decides only the order in which they work.

mod commands;
mod pests;
mod reactions;
mod saved;
mod view;
mod witness;

use std::sync::Arc;

use pomona_effects::{BagFruit, FruitRules, RuleDice, ShapeDef, Trigger};
use pomona_physics::Fx;

pub use self::saved::HashParts;
pub use self::view::FruitView;
use crate::agenda::Agenda;
use crate::danger::{self, Alarm};
use crate::dealer::Dealer;
use crate::dropping::{self, DropClock};
use crate::forces::Forces;
use crate::pest::wounds;
use crate::pile::Pile;
use crate::rulebook::{Rulebook, Ruleset};
use crate::scoring::Scorer;
use crate::settling::Settling;
use crate::streak::{self, Shot};
use crate::units::accepted;
use crate::{BucketError, impacts, merging};

/// A bucket of fruit with the cards that act on it.
#[derive(Clone, Debug)]
pub struct Bucket {
    ticks: u64,
    rulebook: Rulebook,
    pile: Pile,
    agenda: Agenda,
    forces: Forces,
    dealer: Dealer,
    drop_clock: DropClock,
    scorer: Scorer,
    alarm: Alarm,
    settling: Settling,
    dice: RuleDice,
}

/// Lends a bucket's rulebook, pile and agenda. A method would borrow its other parts too.
macro_rules! access {
    ($bucket:ident) => {
        &mut $crate::access::Access {
            rulebook: &$bucket.rulebook,
            pile: &mut $bucket.pile,
            agenda: &mut $bucket.agenda,
            now: $bucket.ticks,
        }
    };
}
use access;

impl Bucket {
    /// An empty bucket with no cards.
    pub fn new(
        ruleset: Ruleset,
        rules: Arc<FruitRules>,
        shape: &ShapeDef,
        seed: u64,
    ) -> Result<Self, BucketError> {
        rules.validate()?;
        shape.validate()?;
        let rulebook = Rulebook::new(ruleset, rules, shape);
        let mut bucket = Self {
            ticks: 0,
            pile: Pile::new(&rulebook.container)?,
            dealer: Dealer::new(seed, &rulebook),
            rulebook,
            agenda: Agenda::default(),
            forces: Forces::default(),
            drop_clock: DropClock::default(),
            scorer: Scorer::default(),
            alarm: Alarm::default(),
            settling: Settling::default(),
            dice: RuleDice::new(seed),
        };
        bucket.apply_modifiers();
        Ok(bucket)
    }

    /// Advances a sixtieth of a second. Nothing moves once the game is over.
    pub fn tick(&mut self) {
        if self.is_over() {
            return;
        }
        self.ticks = self.ticks.saturating_add(1);
        self.move_pest();
        self.pile.wind_ropes();
        let dirty = std::mem::take(&mut self.pile.dirty);
        if dirty {
            self.pile.animate(&self.rulebook);
            accepted(self.forces.tune_magnets(&mut self.pile));
        }
        let busy = dirty || !self.pile.world.all_asleep();
        self.pile.world.step();
        if busy {
            wounds::feel_drops(access!(self), self.scorer.streak, &mut self.dice.weather);
            impacts::read_impacts(access!(self));
            // Merges come before danger, so a merge in the last tick saves the game.
            merging::merge_partners(access!(self), &mut self.scorer);
            streak::note_touches(&mut self.pile);
            self.react();
            self.watch_line();
            self.settling.watch(&self.pile);
        }
        if self.is_over() {
            self.drop_clock.buffered = None;
            return;
        }
        if self.drop_clock.tick() {
            self.fire(Trigger::Timer);
        }
        self.tick_pest();
        if self.pile.iter().any(|fruit| fruit.shot.is_some()) && self.is_settled() {
            self.judge_shots();
        }
        self.release_if_due();
    }

    fn judge_shots(&mut self) {
        let merges = self.scorer.merges;
        self.scorer.streak.judge_shots(access!(self), merges);
    }

    fn watch_line(&mut self) {
        if danger::run_countdowns(access!(self)) || self.alarm.raised {
            self.react();
            self.alarm.update(self.danger(), &mut self.agenda.events);
        }
    }

    fn release_if_due(&mut self) {
        if let Some(x) = self.drop_clock.take_due() {
            let held = self.dealer.take_held(&self.rulebook);
            self.release(x, held);
        }
    }

    fn release(&mut self, x: Fx, held: BagFruit) {
        if self.drop_clock.expire_timer() {
            self.fire(Trigger::Timer);
        }
        self.tell_pest_of_drop(x);
        self.judge_shots();
        self.drop_clock.count_drop(&self.rulebook);
        self.dealer.swapped = false;
        dropping::break_chains_if_rushed(access!(self), &mut self.scorer.chains);
        let boost_ended = self.rulebook.hand.begin_drop();
        dropping::age_pile(access!(self));
        if boost_ended {
            self.apply_modifiers();
        }
        dropping::release(access!(self), x, held, Shot::new(self.scorer.merges));
        self.react();
    }

    /// Applies the hand's modifiers to the world, to all fruit, to the streak and to the queue.
    fn apply_modifiers(&mut self) {
        accepted(self.forces.tune(&mut self.pile.world, &self.rulebook));
        for index in 0..self.pile.len() {
            self.pile.refresh(index, &self.rulebook);
        }
        self.pile.dirty = true;
        self.scorer.streak.keep_within(&self.rulebook);
        self.dealer.deal(&self.rulebook);
    }
}
