//! The simulation's state, and its tick.

use std::collections::VecDeque;
use std::sync::Arc;

use pomona_effects::{FruitRules, Hand, Luck, ShapeDef};
use pomona_physics::{Backend, Fx, Settings, World};

use crate::dealer::Dealer;
use crate::forces::Forces;
use crate::fruit::Flight;
use crate::pile::Pile;
use crate::reacting::Cause;
use crate::scoring::Record;
use crate::units::{accepted, px};
use crate::vessel::Vessel;
use crate::{BucketError, Event, Refusal};

/// Twice the solver's default, so that no overlap shows under a full pile.
const SUBSTEPS: u32 = 8;
/// A pile that has been slower than this for so many ticks has settled, asleep or not. The wait
/// outlasts the top of a bounce.
const CALM_SPEED: Fx = px(30);
const CALM_TICKS: u32 = 20;

/// A bucket of fruit with the cards that act on it.
#[derive(Clone, Debug)]
pub struct Bucket {
    pub(crate) rules: Arc<FruitRules>,
    pub(crate) vessel: Arc<Vessel>,
    pub(crate) world: World,
    pub(crate) forces: Forces,
    pub(crate) pile: Pile,
    pub(crate) dealer: Dealer,
    pub(crate) hand: Hand,
    pub(crate) luck: Luck,
    pub(crate) record: Record,
    /// Happenings that rules have yet to answer. Empty between calls.
    pub(crate) causes: VecDeque<Cause>,
    pub(crate) events: Vec<Event>,
    /// Whether anything but motion needs attention in the next tick. It only saves work: setting
    /// it when there is no need changes nothing.
    pub(crate) stirred: bool,
}

impl Bucket {
    /// An empty bucket with no cards.
    pub fn new(rules: Arc<FruitRules>, shape: &ShapeDef, seed: u64) -> Result<Self, BucketError> {
        rules.validate()?;
        shape.validate()?;
        let vessel = Arc::new(Vessel::new(shape, &rules));
        let mut settings = Settings::default();
        settings.substeps = SUBSTEPS;
        let mut world = World::new(settings)?;
        for wall in vessel.walls() {
            world.add_wall(&wall)?;
        }
        let mut bucket = Self {
            rules,
            vessel,
            world,
            forces: Forces::default(),
            pile: Pile::default(),
            dealer: Dealer::new(seed),
            hand: Hand::default(),
            luck: Luck::new(seed),
            record: Record::default(),
            causes: VecDeque::new(),
            events: Vec::new(),
            stirred: true,
        };
        bucket.set_sources(&[]);
        Ok(bucket)
    }

    /// Advances a sixtieth of a second. Nothing moves once the game is over.
    pub fn tick(&mut self) {
        if self.record.over {
            return;
        }
        self.record.ticks = self.record.ticks.saturating_add(1);
        let stirred = std::mem::take(&mut self.stirred);
        if stirred {
            self.animate();
            accepted(self.tune_magnets());
        }
        let busy = stirred || !self.world.all_asleep();
        self.world.step();
        if busy {
            self.feel_impacts();
            // Merges come before danger, so a merge in the last tick saves the game.
            self.merge_partners();
            self.react();
            self.watch_line();
            self.watch_speed();
        }
        if !self.record.over {
            self.run_drop_clocks();
        }
    }

    fn watch_speed(&mut self) {
        self.record.calm = match self.world.all_asleep() {
            true => CALM_TICKS,
            false if self.is_slow() => self.record.calm.saturating_add(1).min(CALM_TICKS),
            false => 0,
        };
    }

    fn is_slow(&self) -> bool {
        // The newest fruit is the likeliest to be moving.
        let mut speeds = (0..self.pile.len()).rev().map(|index| self.velocity(index));
        speeds.all(|velocity| velocity.length_squared() < CALM_SPEED * CALM_SPEED)
    }

    /// Whether the pile has come to rest, with nothing falling, growing, due or in danger.
    pub fn is_settled(&self) -> bool {
        let at_rest = self.world.all_asleep() || self.record.calm >= CALM_TICKS && self.is_slow();
        at_rest
            && self.dealer.buffered.is_none()
            && self.dealer.timer == 0
            && self
                .pile
                .iter()
                .all(|it| it.flight == Flight::Landed && !it.is_changing() && it.danger == 0)
    }

    pub fn is_over(&self) -> bool {
        self.record.over
    }

    pub(crate) fn check_open(&self) -> Result<(), Refusal> {
        if self.record.over {
            Err(Refusal::Over)
        } else {
            Ok(())
        }
    }

    /// What has happened since the events were last drained.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    /// Redraws everything that the player cannot see, so that a clone tells a bot nothing about
    /// the future.
    pub fn reseed_hidden(&mut self, seed: u64) {
        self.luck = Luck::new(seed);
        self.dealer.reseed(seed, 1 + self.shown());
        self.deal();
    }

    /// Chooses the solver's scalar path, or its fastest. Both give the same bits.
    pub fn set_scalar(&mut self, scalar: bool) {
        self.world.set_backend(if scalar {
            Backend::Scalar
        } else {
            Backend::Auto
        });
    }
}
