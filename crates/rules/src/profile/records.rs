//! The bests and totals that the Almanac shows.

use std::collections::BTreeMap;

use super::Deposit;
use crate::{Date, Mode, Recorder, RunId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub runs: u32,
    pub wins: u32,
    pub best_classic: u64,
    /// The furthest round reached.
    pub best_round: u32,
    pub best_chain: u32,
    pub best_tier: u8,
    pub merges: u64,
    pub gold_earned: u32,
    /// The highest stake won with each kit.
    pub wins_by_kit: BTreeMap<String, u8>,
    pub scores: Scores,
    /// Those made under the old rules, which scored on another scale.
    pub old_scores: Scores,
}

/// The records that can be compared only under one scale of scores.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    pub best_harvest: u64,
    pub best_merge: u64,
    pub dailies: BTreeMap<Date, DailyRecord>,
}

impl Scores {
    /// The best of the Dailies before `date`, with its day. Of equals, the earliest.
    pub fn best_daily_before(&self, date: Date) -> Option<(Date, DailyRecord)> {
        let earlier = self.dailies.range(..date).rev();
        let scored = earlier.filter(|(_, record)| record.score > 0);
        let (date, record) = scored.max_by_key(|(_, record)| record.score)?;
        Some((*date, *record))
    }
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
    pub(super) fn count(&mut self, recorder: &Recorder, counted: &Deposit) -> bool {
        let run = &recorder.run().summary();
        // A challenge has its own quotas and length, so it is no Harvest to be compared with.
        let is_challenge = run.challenge.is_some();
        if !is_challenge {
            self.wins = self.wins.saturating_add((run.won && !counted.won).into());
            self.best_round = self.best_round.max(run.round);
        }
        self.merges = self
            .merges
            .saturating_add(run.merges.saturating_sub(counted.merges).into());
        self.gold_earned = self
            .gold_earned
            .saturating_add(run.gold.saturating_sub(counted.gold));
        self.best_chain = self.best_chain.max(run.best_chain);
        self.best_tier = self.best_tier.max(run.best_tier);
        if let Some(kit) = run.kit.clone().filter(|_| run.won) {
            let stake = self.wins_by_kit.entry(kit).or_default();
            *stake = run.stake.max(*stake);
        }
        let scores = if recorder.scored_on_old_scale() {
            &mut self.old_scores
        } else {
            &mut self.scores
        };
        scores.best_merge = scores.best_merge.max(run.best_merge);
        let best = match run.mode {
            Mode::Classic => &mut self.best_classic,
            Mode::Harvest if is_challenge => return false,
            Mode::Harvest | Mode::Daily(_) => &mut scores.best_harvest,
            Mode::Sandbox => return false,
        };
        let beaten = run.score > *best;
        *best = run.score.max(*best);
        beaten
    }

    /// The Dailies that a run is one of. The old rules gave a day another one.
    pub(super) fn dailies_of(&self, recorder: &Recorder) -> &BTreeMap<Date, DailyRecord> {
        if recorder.began_on_old_scale() {
            &self.old_scores.dailies
        } else {
            &self.scores.dailies
        }
    }

    pub(super) fn dailies_of_mut(
        &mut self,
        recorder: &Recorder,
    ) -> &mut BTreeMap<Date, DailyRecord> {
        if recorder.began_on_old_scale() {
            &mut self.old_scores.dailies
        } else {
            &mut self.scores.dailies
        }
    }

    /// Returns whether the run is a Daily, and so holds its day's record.
    pub(super) fn count_daily(&mut self, recorder: &Recorder) -> bool {
        let run = recorder.run().summary();
        let Mode::Daily(date) = run.mode else {
            return false;
        };
        let Some(record) = self.dailies_of_mut(recorder).get_mut(&date) else {
            return false;
        };
        record.score = record.score.max(run.score);
        record.round = record.round.max(run.round);
        true
    }
}
