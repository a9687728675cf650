//! What a card's slot shows.

use super::Hand;
use crate::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Nothing to show.
    Plain,
    Charges {
        left: u32,
        max: u32,
    },
    /// Empty, with `left` merges to go.
    Recharging {
        left: u32,
        of: u32,
    },
    /// On its way to firing.
    Count {
        at: u32,
        of: u32,
    },
    Tally(u32),
    /// A boost is on, for this drop and so many more.
    Active {
        drops: u32,
    },
}

impl Status {
    /// The charges left, if the card has charges.
    pub fn charges(self) -> Option<u32> {
        match self {
            Self::Charges { left, .. } => Some(left),
            Self::Recharging { .. } => Some(0),
            Self::Plain | Self::Count { .. } | Self::Tally(_) | Self::Active { .. } => None,
        }
    }
}

impl Hand {
    /// The most telling of a held card's counters.
    pub fn status(&self, card: &str) -> Status {
        let Some(pool) = self.pool_of(card) else {
            return Status::Plain;
        };
        let charges = || {
            pool.rules()
                .find_map(|(rule, at)| Some(rule.charges?.status(at.charges)))
        };
        let boost = || {
            let boost = self
                .boosts
                .iter()
                .find(|boost| boost.source == pool.source.id)?;
            Some(Status::Active { drops: boost.drops })
        };
        let tally = || {
            let mut actions = pool.rules().flat_map(|(rule, _)| &rule.actions);
            actions
                .any(|it| matches!(it, Action::Gain(_)))
                .then_some(Status::Tally(pool.tally))
        };
        let count = || {
            let (rule, state) = pool.rules().find(|(rule, _)| rule.every > 1)?;
            Some(Status::Count {
                at: state.count,
                of: rule.every,
            })
        };
        charges()
            .or_else(boost)
            .or_else(tally)
            .or_else(count)
            .unwrap_or(Status::Plain)
    }
}
