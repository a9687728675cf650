//! What outlives a run: gold, the Nursery, records and discoveries.

mod feats;
mod figures;
mod nursery;
mod records;

use std::collections::BTreeSet;

use crate::{Choice, Content, Discovery, Holdings, Mode, Recorder, RunId};
pub use feats::FeatView;
pub(crate) use feats::Feats;
pub use nursery::{Activated, Label, NurseryItem, NurseryRefusal, NurseryView};
pub use records::{DailyRecord, Records, Scores};

/// Only the run on disk can come up for banking again, but its backup may be a few runs old.
const DEPOSITS_KEPT: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub(crate) gold: u32,
    pub(crate) holdings: Holdings,
    pub(crate) records: Records,
    pub(crate) fusions: BTreeSet<Discovery>,
    pub(crate) seen: BTreeSet<String>,
    pub(crate) deposits: Vec<Deposit>,
    pub(crate) feats: Feats,
}

/// What has already been counted of one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Deposit {
    pub(crate) run: RunId,
    pub(crate) gold: u32,
    pub(crate) merges: u32,
    pub(crate) won: bool,
}

/// What banking a run has just changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Banked {
    pub gold: u32,
    /// The best score of its mode.
    pub new_best: bool,
    /// It is the first try of its day, and so that day's record.
    pub daily_record: bool,
    pub stake_unlocked: Option<u8>,
}

impl Profile {
    /// A fresh profile with gold to spend, for showing the Nursery.
    pub fn with_gold(gold: u32) -> Self {
        Self {
            gold,
            ..Self::default()
        }
    }

    /// A fresh profile that has made these fusions, and seen their cards and the `seen` ones, for
    /// showing the Almanac.
    pub fn with_finds(seen: impl IntoIterator<Item = String>, fusions: Vec<Discovery>) -> Self {
        let fused = (fusions.iter()).flat_map(|it| it.inputs.iter().chain([&it.result]));
        Self {
            seen: seen.into_iter().chain(fused.cloned()).collect(),
            fusions: fusions.into_iter().collect(),
            ..Self::default()
        }
    }

    /// The same profile with other records, for showing them.
    pub fn with_records(self, records: Records) -> Self {
        Self { records, ..self }
    }

    pub fn gold(&self) -> u32 {
        self.gold
    }

    pub fn holdings(&self) -> Holdings {
        self.holdings.clone()
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn fusions(&self) -> impl Iterator<Item = &Discovery> {
        self.fusions.iter()
    }

    pub fn has_made(&self, fusion: &Discovery) -> bool {
        self.fusions.contains(fusion)
    }

    /// Whether the card has been held or offered.
    pub fn has_seen(&self, card: &str) -> bool {
        self.seen.contains(card)
    }

    /// A win, with any kit, unlocks the next stake.
    pub fn highest_stake(&self, content: &Content) -> u8 {
        let beaten = self.records.wins_by_kit.values().max();
        let unlocked = beaten.map_or(0, |stake| stake.saturating_add(1));
        unlocked.min(content.stakes().len().saturating_sub(1) as u8)
    }

    /// Whether the run banks gold and sets records. A Daily does only as its day's first try,
    /// whatever its setup says: version 1 saved later tries as ranked.
    pub fn ranks(&self, recorder: &Recorder) -> bool {
        let first_try = match recorder.run().setup().mode {
            Mode::Daily(date) => self.records.dailies_of(recorder).get(&date),
            Mode::Classic | Mode::Harvest | Mode::Sandbox => None,
        };
        !recorder.run().is_practice() && first_try.is_none_or(|it| it.run == recorder.id())
    }

    /// Keeps what a run has shown the player, and claims the day's first try for a Daily, so that
    /// a bad start cannot be thrown away. Returns whether the profile changed.
    pub fn note(&mut self, recorder: &Recorder) -> bool {
        if !self.ranks(recorder) {
            return false;
        }
        let run = recorder.run();
        let sizes = |it: &Self| {
            (
                it.seen.len(),
                it.fusions.len(),
                it.records.dailies_of(recorder).len(),
            )
        };
        let before = sizes(self);
        let offered = run.shop.offers.iter().map(|offer| offer.card);
        let in_pack = run.market.open_pack.iter().flat_map(|pack| &pack.choices);
        let offered = offered.chain(in_pack.filter_map(|choice| match *choice {
            Choice::Card(card) => Some(card),
            Choice::Edit(_) => None,
        }));
        let cards = run
            .hand()
            .tableau()
            .cards()
            .flat_map(|held| held.effects())
            .map(|(card, _)| card)
            .chain(offered);
        self.seen
            .extend(cards.map(|card| run.content().card(card).id.to_string()));
        for discovery in &run.totals.fusions {
            self.seen.insert(discovery.result.clone());
            self.fusions.insert(discovery.clone());
        }
        if let Mode::Daily(date) = run.setup().mode {
            let claim = DailyRecord {
                run: recorder.id(),
                score: 0,
                round: 1,
            };
            self.records
                .dailies_of_mut(recorder)
                .entry(date)
                .or_insert(claim);
        }
        sizes(self) != before
    }

    /// Banks a run's gold and sets its records. Banking a run again adds only what it has earned
    /// since, so this is safe to repeat after a crash, and tops up after endless play.
    pub fn bank(&mut self, recorder: &Recorder) -> Banked {
        if !self.ranks(recorder) {
            return Banked::default();
        }
        self.note(recorder);
        let (content, summary) = (recorder.run().content(), recorder.run().summary());
        let stake_before = self.highest_stake(content);
        let counted = self.take_deposit(recorder.id());
        let gold = summary.gold.saturating_sub(counted.gold);
        self.gold = self.gold.saturating_add(gold);
        let new_best = self.records.count(recorder, &counted);
        self.deposits.push(Deposit {
            run: counted.run,
            gold: counted.gold.max(summary.gold),
            merges: counted.merges.max(summary.merges),
            won: counted.won || summary.won,
        });
        let stake = self.highest_stake(content);
        Banked {
            gold: gold.saturating_add(self.beat_challenge(recorder)),
            new_best,
            daily_record: self.records.count_daily(recorder),
            stake_unlocked: (stake > stake_before).then_some(stake),
        }
    }

    fn take_deposit(&mut self, run: RunId) -> Deposit {
        if let Some(index) = self.deposits.iter().position(|deposit| deposit.run == run) {
            return self.deposits.remove(index);
        }
        self.records.runs = self.records.runs.saturating_add(1);
        self.deposits
            .drain(..self.deposits.len().saturating_sub(DEPOSITS_KEPT - 1));
        Deposit {
            run,
            ..Deposit::default()
        }
    }
}
