//! One game, from its first drop to its end.

mod bag;
mod bench;
mod card_stage;
mod cards;
mod challenge;
mod commands;
mod goals;
mod hash;
mod last_call;
mod merges;
mod orders;
mod packs;
mod pests;
mod ranks;
mod reactions;
mod round;
mod sandbox;
mod shop;
mod stage;
mod stock;
mod summary;
mod tools;
mod twists;
mod wares;
mod weather;

use std::sync::Arc;

use pomona_bucket::Bucket;
use pomona_effects::RunStat;
use pomona_formats::current as stored;

use crate::stream::Stream;
use crate::{Content, Event, Setup, SetupError};
pub use bench::{Discovery, FusionPreview, FusionStep, RitualPreview};
pub use card_stage::{CardStage, StageVerdict};
pub(crate) use goals::{Goals, Pursuit};
pub use hash::{Part, PartHashes};
pub use last_call::LastCall;
pub use merges::{MergePreview, ScoredMerge};
pub use orders::OrderView;
pub(crate) use orders::Orders;
pub use packs::{Choice, OpenPack};
pub use pests::Finale;
pub(crate) use pests::Infestation;
pub(crate) use round::Round;
pub use round::{Payout, RoundView};
pub(crate) use shop::Shop;
pub use shop::{Offer, ShopView};
pub use stage::{Stage, StageError};
pub use summary::Summary;
pub(crate) use summary::Totals;
pub(crate) use tools::tool_sources;
pub use twists::Helper;
pub(crate) use wares::Market;
pub use wares::WareOffer;
pub(crate) use weather::Forecast;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Shop,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    /// A round ended short of its quota.
    Quota,
    Overflow,
    /// The player gave the run up.
    Stopped,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Quota => "quota",
            Self::Overflow => "overflow",
            Self::Stopped => "stopped",
        }
    }
}

/// A clone goes on exactly as the original would.
#[derive(Clone, Debug)]
pub struct Run {
    pub(crate) content: Arc<Content>,
    pub(crate) setup: Arc<Setup>,
    pub(crate) bucket: Bucket,
    pub(crate) phase: Phase,
    pub(crate) ticks: u32,
    pub(crate) coins: u32,
    /// Saved cards that the content no longer has. They take no room and do nothing, but are saved
    /// again, so they come back if the content does.
    pub(crate) retired: Vec<stored::Card>,
    /// In the shop, the round to come. Classic stays in round 1 and never judges it.
    pub(crate) round: Round,
    pub(crate) shop: Shop,
    pub(crate) market: Market,
    pub(crate) forecast: Forecast,
    pub(crate) infestation: Infestation,
    pub(crate) goals: Goals,
    pub(crate) totals: Totals,
}

impl Run {
    pub fn new(content: Arc<Content>, setup: Setup) -> Result<Self, SetupError> {
        let setup = Arc::new(setup.settled(&content)?);
        let shape = setup.shape(&content);
        let mut tableau = cards::starting(&content, &setup)?;
        let mut run = Self {
            bucket: Bucket::new(
                setup.mode.ruleset(),
                content.fruit().clone(),
                shape,
                setup.seed,
            )?,
            phase: Phase::Playing,
            ticks: 0,
            coins: 0,
            retired: Vec::new(),
            round: Round::new(1, &content, &setup),
            shop: Shop::default(),
            market: Market::default(),
            forecast: Forecast::default(),
            infestation: Infestation::default(),
            goals: Goals::new(&content),
            totals: Totals::default(),
            content,
            setup,
        };
        run.fill_starting_bag();
        run.seed_streams(run.setup.seed);
        run.announce_pests();
        run.announce_weather();
        run.post_order();
        tableau.twists = run.twists();
        run.bucket.edit_hand(|empty| *empty = tableau);
        // Nobody has seen this bucket yet, so there is no change to show.
        let mut unseen = Vec::new();
        if run.has_rounds() {
            run.set_coins(run.figure(run.content.harvest().coins.start, RunStat::StartCoins));
            run.start_round(&mut unseen);
        }
        run.react(&mut unseen);
        Ok(run)
    }

    /// A fresh run with this one's content and setup.
    pub fn restarted(&self) -> Self {
        // Only a resumed run whose kit or cards the content has lost can fail to start again.
        let plain = Setup {
            kit: None,
            stake: 0,
            challenge: None,
            dealt: Vec::new(),
            ..Setup::clone(&self.setup)
        };
        Self::new(self.content.clone(), Setup::clone(&self.setup))
            .or_else(|_| Self::new(self.content.clone(), plain))
            .expect("checked content starts a plain run")
    }

    /// A clone in which all that the player cannot see yet is drawn from `seed` instead.
    pub fn imagined(&self, seed: u64) -> Self {
        let mut run = self.clone();
        run.bucket.reseed_hidden(seed);
        run.seed_streams(seed);
        run
    }

    /// Keeps the solver off vector instructions, which changes its speed and nothing else.
    pub fn use_scalar(&mut self, scalar: bool) {
        self.bucket.set_scalar(scalar);
    }

    /// Advances a sixtieth of a second. Time stands still in the shop and after the end.
    pub fn tick(&mut self, events: &mut Vec<Event>) {
        if self.phase != Phase::Playing {
            return;
        }
        self.ticks = self.ticks.saturating_add(1);
        self.bucket.tick();
        self.react(events);
        if self.bucket.is_over() {
            self.end(Outcome::Overflow, events);
        } else if self.has_rounds() {
            self.watch_round(events);
        }
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn is_practice(&self) -> bool {
        self.setup.practice
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            Phase::Playing | Phase::Shop => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The score of the whole run. A round's is in [`Run::round`].
    pub fn score(&self) -> u64 {
        self.bucket.score()
    }

    pub fn coins(&self) -> u32 {
        self.coins
    }

    pub fn bucket(&self) -> &Bucket {
        &self.bucket
    }

    fn has_rounds(&self) -> bool {
        self.setup.mode.has_rounds()
    }

    fn seed_streams(&mut self, seed: u64) {
        self.shop.stream = Stream::new(seed, "shop");
        self.forecast.stream = Stream::new(seed, "weather");
    }

    fn end(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        self.phase = Phase::Over(outcome);
        events.push(Event::Ended(outcome));
    }

    pub(crate) fn set_coins(&mut self, coins: u32) {
        self.coins = coins;
        self.bucket.set_coins(coins);
    }

    fn earn(&mut self, coins: u32) {
        self.totals.coins_earned = self.totals.coins_earned.saturating_add(coins);
        self.set_coins(self.coins.saturating_add(coins));
    }

    fn spend(&mut self, coins: u32) {
        self.set_coins(self.coins.saturating_sub(coins));
    }

    /// One of the content's figures, plus what the effects at work add to it.
    fn figure(&self, base: impl Into<u32>, stat: RunStat) -> u32 {
        base.into()
            .saturating_add_signed(self.hand().run_stat(stat).floor())
    }

    /// `base`, changed by the fraction that the effects at work add up to, and at least 1.
    fn scaled(&self, base: u64, stat: RunStat) -> u64 {
        let thousandths = 1000_u64.saturating_add_signed(self.hand().run_stat(stat).milli());
        let scaled = (u128::from(base) * u128::from(thousandths) + 500) / 1000;
        u64::try_from(scaled).unwrap_or(u64::MAX).max(1)
    }
}
