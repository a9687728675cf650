//! The bests and totals that the Almanac shows.

use std::collections::BTreeMap;

use super::Deposit;
use crate::{Date, Mode, RunId, Summary};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub runs: u32,
    pub wins: u32,
    pub best_classic: u64,
    pub best_harvest: u64,
    /// The furthest round reached.
    pub best_round: u32,
    pub best_chain: u32,
    pub best_merge: u64,
    pub best_tier: u8,
    pub merges: u64,
    pub gold_earned: u32,
    pub dailies: BTreeMap<Date, DailyRecord>,
    /// The highest stake won with each kit.
    pub wins_by_kit: BTreeMap<String, u8>,
}

/// A day's first try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyRecord {
    pub run: RunId,
    pub score: u64,
    pub round: u32,
}

impl Records {
    /// Adds what `counted` does not cover yet. Returns whether the score is its mode's new best.
    pub(super) fn count(&mut self, run: &Summary, counted: &Deposit) -> bool {
        self.wins = self.wins.saturating_add((run.won && !counted.won).into());
        self.merges = self
            .merges
            .saturating_add(run.merges.saturating_sub(counted.merges).into());
        self.gold_earned = self
            .gold_earned
            .saturating_add(run.gold.saturating_sub(counted.gold));
        self.best_round = self.best_round.max(run.round);
        self.best_chain = self.best_chain.max(run.best_chain);
        self.best_merge = self.best_merge.max(run.best_merge);
        self.best_tier = self.best_tier.max(run.best_tier);
        if let Some(kit) = run.kit.clone().filter(|_| run.won) {
            let stake = self.wins_by_kit.entry(kit).or_default();
            *stake = run.stake.max(*stake);
        }
        let best = match run.mode {
            Mode::Classic => &mut self.best_classic,
            Mode::Harvest | Mode::Daily(_) => &mut self.best_harvest,
            Mode::Sandbox => return false,
        };
        let beaten = run.score > *best;
        *best = run.score.max(*best);
        beaten
    }

    /// Returns whether the run is a Daily, and so holds its day's record.
    pub(super) fn count_daily(&mut self, run: &Summary) -> bool {
        let Mode::Daily(date) = run.mode else {
            return false;
        };
        let Some(record) = self.dailies.get_mut(&date) else {
            return false;
        };
        record.score = record.score.max(run.score);
        record.round = record.round.max(run.round);
        true
    }
}
