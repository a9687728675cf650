//! What a run has come to.

use std::sync::Arc;

use crate::{Discovery, Mode, Outcome, Run, ScoredMerge};

/// What is kept only to be shown.
#[derive(Clone, Debug, Default)]
pub(crate) struct Totals {
    pub(crate) rounds_cleared: u32,
    pub(crate) coins_earned: u32,
    pub(crate) best_merge: u64,
    pub(crate) best_tier: u8,
    pub(crate) fusions: Vec<Discovery>,
    /// Neither is hashed.
    pub(crate) last_receipt: Option<Arc<ScoredMerge>>,
    pub(crate) best_receipt: Option<Arc<ScoredMerge>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub mode: Mode,
    pub seed: u64,
    pub kit: Option<String>,
    pub stake: u8,
    pub challenge: Option<String>,
    pub practice: bool,
    /// None while the run goes on.
    pub outcome: Option<Outcome>,
    /// The last round has been cleared, however endless play ended afterwards.
    pub won: bool,
    /// The round reached, or 0 in Classic.
    pub round: u32,
    pub rounds_cleared: u32,
    pub score: u64,
    pub ticks: u32,
    pub drops: u32,
    pub merges: u32,
    pub best_chain: u32,
    /// The most points from one merge.
    pub best_merge: u64,
    /// The highest tier that a merge has made.
    pub best_tier: u8,
    pub coins_earned: u32,
    /// What the run is worth to the Nursery so far. Practice is worth nothing.
    pub gold: u32,
    /// The held sprites' ids and ranks.
    pub cards: Vec<(String, u8)>,
    pub fusions: Vec<Discovery>,
}

impl Run {
    pub fn summary(&self) -> Summary {
        let sprites = self.slots().iter();
        Summary {
            mode: self.setup.mode,
            seed: self.setup.seed,
            kit: self.setup.kit.clone(),
            stake: self.setup.stake,
            challenge: self.setup.challenge.clone(),
            practice: self.is_practice(),
            outcome: self.outcome(),
            won: self.is_won(),
            round: self.round().map_or(0, |round| round.number),
            rounds_cleared: self.totals.rounds_cleared,
            score: self.score(),
            ticks: self.ticks,
            drops: self.bucket.drops(),
            merges: self.bucket.merges(),
            best_chain: self.bucket.best_chain(),
            best_merge: self.totals.best_merge,
            best_tier: self.totals.best_tier,
            coins_earned: self.totals.coins_earned,
            gold: if self.is_practice() { 0 } else { self.gold() },
            cards: sprites
                .map(|it| (self.content.card(it.card).id.to_string(), it.rank))
                .collect(),
            fusions: self.totals.fusions.clone(),
        }
    }

    pub(crate) fn is_won(&self) -> bool {
        self.totals.rounds_cleared >= self.last_round()
    }

    fn gold(&self) -> u32 {
        let rules = self.content.harvest();
        let rounds = u64::from(self.totals.rounds_cleared);
        let stakes = self
            .setup
            .stakes(&self.content)
            .map(|stake| u64::from(stake.gold));
        let gold = rounds * (u64::from(rules.gold.round) + stakes.sum::<u64>())
            + rounds / u64::from(rules.rounds_a_month) * u64::from(rules.gold.month)
            + u64::from(self.is_won() && self.setup.challenge.is_none())
                * u64::from(rules.gold.win);
        u32::try_from(gold).unwrap_or(u32::MAX)
    }
}
