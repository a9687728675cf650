//! A closed receipt to and from its stored form.

use pomona_formats::current as stored;

use super::{Bonus, Change, Closing, Credit, Receipt, Step};
use crate::{Dec, Mark};

impl Receipt {
    pub fn save(&self) -> stored::Receipt {
        let step = |step: &Step| (step.source.save(), step.change.into());
        let bonus = |it: &Bonus| (it.source.save(), it.on_fruit, it.fraction.milli());
        stored::Receipt {
            opening: self.opening.iter().map(step).collect(),
            cards: self.cards.iter().map(step).collect(),
            bonuses: self.bonuses.iter().map(bonus).collect(),
            chain: self.closing.chain,
            last_call: self.closing.last_call.milli(),
            streak: self.closing.streak.milli(),
        }
    }

    /// `None` if it names a mark that this version does not know.
    pub fn load(saved: stored::Receipt) -> Option<Self> {
        let step = |(source, change): (_, stored::Change)| {
            Some(Step {
                source: Credit::load(source)?,
                change: change.into(),
            })
        };
        let bonuses = saved.bonuses.into_iter().map(|(source, on_fruit, by)| {
            Some(Bonus {
                source: Credit::load(source)?,
                on_fruit,
                fraction: Dec::from_stored(by),
            })
        });
        Some(Self {
            opening: saved.opening.into_iter().map(step).collect::<Option<_>>()?,
            standing_points: Vec::new(),
            cards: saved.cards.into_iter().map(step).collect::<Option<_>>()?,
            bonuses: bonuses.collect::<Option<_>>()?,
            closing: Closing {
                chain: saved.chain,
                last_call: Dec::from_stored(saved.last_call),
                streak: Dec::from_stored(saved.streak),
            },
        })
    }
}

impl Credit {
    fn save(&self) -> stored::Credit {
        match self {
            Self::Fruit => stored::Credit::Fruit,
            Self::Chain => stored::Credit::Chain,
            Self::Power => stored::Credit::Power,
            Self::Mark(mark) => stored::Credit::Mark(mark.id().to_owned()),
            Self::Source(source) => stored::Credit::Source(source.into()),
            Self::LastCall => stored::Credit::LastCall,
            Self::Streak => stored::Credit::Streak,
        }
    }

    fn load(saved: stored::Credit) -> Option<Self> {
        Some(match saved {
            stored::Credit::Fruit => Self::Fruit,
            stored::Credit::Chain => Self::Chain,
            stored::Credit::Power => Self::Power,
            stored::Credit::Mark(name) => {
                Self::Mark(Mark::ALL.into_iter().find(|mark| mark.id() == name)?)
            }
            stored::Credit::Source(source) => Self::Source((&source).into()),
            stored::Credit::LastCall => Self::LastCall,
            stored::Credit::Streak => Self::Streak,
        })
    }
}

impl From<Change> for stored::Change {
    fn from(change: Change) -> Self {
        match change {
            Change::Points(added) => Self::Points(added.milli()),
            Change::Mult(added) => Self::Mult(added.milli()),
            Change::Times(factor) => Self::Times(factor.milli()),
        }
    }
}

impl From<stored::Change> for Change {
    fn from(saved: stored::Change) -> Self {
        match saved {
            stored::Change::Points(added) => Self::Points(Dec::from_stored(added)),
            stored::Change::Mult(added) => Self::Mult(Dec::from_stored(added)),
            stored::Change::Times(factor) => Self::Times(Dec::from_stored(factor)),
        }
    }
}
