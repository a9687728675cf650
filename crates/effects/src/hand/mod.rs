//! The cards and twists in play, with their charges, counters and boosts.

mod firing;
mod pool;
mod saved;
mod scoring;
mod source;
mod standing;
mod status;
mod strength;
mod tableau;

pub use firing::{Cursor, Firing, RuleDice};
pub use scoring::{Earnings, Takings, UsedFruit};
pub use source::{Origin, Source, SourceId};
pub use status::Status;
pub use strength::{Loan, Strength};
pub use tableau::{Graft, HeldCard, Holding, Tableau};

use pomona_fusion::CardId;
use pool::Pool;
use standing::Standing;

use crate::{CardDef, Condition, Modifier, RuleKey, Zones};

/// Everything that has effects. Scoring, card text and the interface all read this one hand.
#[derive(Clone, Debug, Default)]
pub struct Hand {
    tableau: Tableau,
    /// The bucket's and the fruit's own effects. They fire last, so cards see marks before they go.
    base: Vec<Source>,
    /// One for each id in play, in the order of its leftmost copy.
    pools: Vec<Pool>,
    boosts: Vec<ActiveBoost>,
    /// Worked out from all the above whenever they change.
    standing: Standing,
}

#[derive(Clone, Debug)]
struct ActiveBoost {
    source: SourceId,
    rule: RuleKey,
    modifier: Modifier,
    /// The further drops that it lasts for.
    drops: u32,
}

impl Hand {
    /// With no cards, and `base` always in play.
    pub fn new(base: Vec<Source>) -> Self {
        let mut hand = Self {
            base,
            ..Self::default()
        };
        hand.pool_copies();
        hand
    }

    pub fn tableau(&self) -> &Tableau {
        &self.tableau
    }

    /// Changes what is held. An id keeps its counters if it is held both before and after.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Tableau) -> T) -> T {
        let outcome = change(&mut self.tableau);
        self.pool_copies();
        outcome
    }

    /// Tonics do nothing until they are used, so they have no pool.
    fn pool_copies(&mut self) {
        let mut before = std::mem::take(&mut self.pools);
        for source in self.tableau.sources().chain(self.base.iter().cloned()) {
            if source.copies == 0 || source.id.origin == Origin::Tonic {
                continue;
            }
            if let Some(pool) = self.pools.iter_mut().find(|it| it.source.id == source.id) {
                pool.source.copies = pool.source.copies.saturating_add(source.copies);
                continue;
            }
            let same =
                |old: &Pool| old.source.id == source.id && old.source.effects == source.effects;
            self.pools.push(match before.iter().position(same) {
                Some(at) => Pool {
                    source,
                    ..before.swap_remove(at)
                },
                None => Pool::new(source),
            });
        }
        let stays = |id: &SourceId| self.pools.iter().any(|pool| pool.source.id == *id);
        self.boosts
            .retain(|boost| boost.source.origin.is_used_up() || stays(&boost.source));
        self.recompute();
    }

    /// Puts a tonic in play for the one `use` happening that must follow.
    pub fn begin_tonic(&mut self, tonic: &CardDef) {
        self.pools.push(Pool::new(Source::card(tonic, 1)));
        self.recompute();
    }

    /// Ends a happening: a used tonic leaves play, and one of each snare that went off leaves its
    /// pocket. Returns those snares.
    pub fn discard_spent(&mut self) -> Vec<CardId> {
        let is_spent = |pool: &mut Pool| pool.sprung || pool.source.id.origin == Origin::Tonic;
        let spent: Vec<_> = self.pools.extract_if(.., is_spent).collect();
        if spent.is_empty() {
            return Vec::new();
        }
        let sprung = spent.iter().map(|pool| &pool.source.id);
        self.edit(|tableau| {
            let snares = sprung.filter(|source| source.origin == Origin::Snare);
            let taken = snares.filter_map(|snare| tableau.take_first(&snare.id));
            taken.map(|held| held.card).collect()
        })
    }

    /// Starts a drop: per-drop caps begin again and boosts run down. Returns whether one ended.
    pub fn begin_drop(&mut self) -> bool {
        for state in self.pools.iter_mut().flat_map(|pool| &mut pool.states) {
            state.fired = 0;
        }
        let before = self.boosts.len();
        self.boosts.retain(|boost| boost.drops > 0);
        self.boosts.iter_mut().for_each(|boost| boost.drops -= 1);
        let ended = self.boosts.len() < before;
        if ended {
            self.recompute();
        }
        ended
    }

    /// Counts a merge towards refilling empty charges.
    pub fn count_merge(&mut self) {
        self.pools.iter_mut().for_each(Pool::count_merge);
    }

    /// The boosts that are on, with the further drops that each lasts for.
    pub fn boosts(&self) -> impl Iterator<Item = (&SourceId, u32)> {
        self.boosts.iter().map(|boost| (&boost.source, boost.drops))
    }

    /// A held card's own counter.
    pub fn tally(&self, card: &str) -> u32 {
        self.pool_of(card).map_or(0, |pool| pool.tally)
    }

    /// The places that rules in play ask for.
    pub fn zones(&self) -> Zones {
        let rules = self.pools.iter().flat_map(Pool::rules);
        let conditions = rules.flat_map(|(rule, _)| &rule.conditions);
        conditions.filter_map(Condition::zone).collect()
    }

    fn pool_of(&self, card: &str) -> Option<&Pool> {
        self.pools.iter().find(|pool| pool.is_card(card))
    }
}
