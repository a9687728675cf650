//! What a card's slot shows.

use super::Hand;
use super::pool::Pool;
use crate::{Action, Amount, Change, Condition, Dec, Measure, factor};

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
    /// What a tally is worth to a score just now.
    Worth(Change),
    /// The uses left of a tally that runs down.
    Left(u32),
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
            Self::Plain | Self::Count { .. } | Self::Active { .. } => None,
            Self::Tally(_) | Self::Worth(_) | Self::Left(_) => None,
        }
    }
}

impl Pool {
    fn read_tally(&self) -> Status {
        let actions = || self.rules().flat_map(|(rule, _)| &rule.actions);
        let worth = |action: &Action| {
            let by_tally = |amount: &Amount| amount.per == Some(Measure::Tally);
            let amount = action.amount().filter(by_tally)?;
            let value = amount.measured(self.strength, |_| self.tally);
            if let Action::Points(_) | Action::Score(_) = action {
                Some(Change::Points(value))
            } else if let Action::Mult(_) = action {
                Some(Change::Mult(value))
            } else {
                matches!(action, Action::Multiply(_)).then(|| Change::Times(factor(value)))
            }
        };
        let runs_down = |action: &Action| matches!(action, Action::Gain(by) if by.rate(self.strength) < Dec::ZERO);
        let mut conditions = self.rules().flat_map(|(rule, _)| &rule.conditions);
        let needed = conditions.find_map(|condition| {
            let &Condition::AtLeast { of, is } = condition else {
                return None;
            };
            (of == Measure::Tally).then_some(is)
        });
        match (actions().find_map(worth), needed) {
            (Some(change), _) => Status::Worth(change),
            _ if actions().any(runs_down) => Status::Left(self.tally),
            // It only remembers which way a switch is set.
            (None, Some(0 | 1)) => Status::Plain,
            (None, Some(of)) => Status::Count {
                at: self.tally.min(of),
                of,
            },
            (None, None) => Status::Tally(self.tally),
        }
    }
}

impl Hand {
    /// As [`Hand::status`], with a tally turned into what it means to the player.
    pub fn readout(&self, card: &str) -> Status {
        let status = self.status(card);
        let counting = self
            .pool_of(card)
            .filter(|_| matches!(status, Status::Tally(_)));
        counting.map_or(status, Pool::read_tally)
    }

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
