//! Receipts: how a score came about, as points × mult.

mod saved;

use crate::{Dec, Id, Mark, SourceId};

/// No one penalty takes a score below this share.
const LEAST_FACTOR: Dec = Dec::from_milli(100);

/// Whom a step is owed to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Credit {
    /// The worth of the fruit itself.
    Fruit,
    Chain,
    /// The power of all held sprites.
    Power,
    Mark(Mark),
    Source(SourceId),
    LastCall,
    Streak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Adds to the points, which start at 0.
    Points(Dec),
    /// Adds to the mult, which starts at 1.
    Mult(Dec),
    /// Multiplies the mult.
    Times(Dec),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub source: Credit,
    pub change: Change,
}

/// A standing `multiplier`. Those on the bucket add up to one factor, and those on the fruit to
/// another. Both apply after every card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bonus {
    pub source: Credit,
    pub on_fruit: bool,
    pub fraction: Dec,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    /// The points that it starts from.
    pub(crate) opening: Vec<Step>,
    /// Points from standing modifiers, until closing puts them in their places among `cards`.
    pub(crate) standing_points: Vec<Step>,
    cards: Vec<Step>,
    pub(crate) bonuses: Vec<Bonus>,
    closing: Closing,
}

/// The factors that come from the state of play, and from no card or fruit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closing {
    pub chain: u32,
    pub last_call: Dec,
    pub streak: Dec,
}

/// The factor that a fraction stands for: 0.5 is ×1.5.
pub fn factor(fraction: Dec) -> Dec {
    (Dec::ONE + fraction).max(LEAST_FACTOR)
}

impl Credit {
    fn is(&self, source: &SourceId) -> bool {
        matches!(self, Self::Source(own) if own == source)
    }
}

impl From<&SourceId> for Credit {
    fn from(source: &SourceId) -> Self {
        if source.is_fruit_rules() {
            Self::Fruit
        } else {
            Self::Source(source.clone())
        }
    }
}

impl Receipt {
    pub(crate) fn new(source: Credit, points: Dec) -> Self {
        let change = Change::Points(points);
        Self {
            opening: vec![Step { source, change }],
            standing_points: Vec::new(),
            cards: Vec::new(),
            bonuses: Vec::new(),
            closing: Closing {
                chain: 1,
                last_call: Dec::ONE,
                streak: Dec::ONE,
            },
        }
    }

    /// Adds what a rule gave, after all that came before it.
    pub fn add(&mut self, source: &SourceId, change: Change) {
        let source = source.into();
        self.cards.push(Step { source, change });
    }

    /// `place` gives a source's place in the order of firing.
    pub(crate) fn close(&mut self, closing: Closing, place: impl Fn(&Credit) -> usize) {
        self.closing = closing;
        for step in std::mem::take(&mut self.standing_points).into_iter().rev() {
            let own = place(&step.source);
            let later = self.cards.iter().position(|it| place(&it.source) >= own);
            self.cards.insert(later.unwrap_or(self.cards.len()), step);
        }
    }

    /// Points × mult, rounded down. It saturates.
    pub fn total(&self) -> u64 {
        self.total_of(&self.cards, |_| true)
    }

    pub fn points(&self) -> Dec {
        self.figures(&self.cards, |_| true).0
    }

    /// With the chain, last call and the streak.
    pub fn mult(&self) -> Dec {
        self.figures(&self.cards, |_| true).1 * self.closing.streak
    }

    /// What it would have come to without one source's steps.
    pub fn total_without(&self, source: &SourceId) -> u64 {
        self.total_of(&self.cards, |credit| !credit.is(source))
    }

    /// What it would have come to had these cards acted in this order, before all else.
    pub fn total_in_order(&self, cards: &[Id]) -> u64 {
        let place = |step: &Step| {
            let is_it = |id: &Id| matches!(&step.source, Credit::Source(it) if it.id == *id);
            cards.iter().position(is_it).unwrap_or(cards.len())
        };
        let mut steps = self.cards.clone();
        steps.sort_by_key(place);
        self.total_of(&steps, |_| true)
    }

    /// Every step in order, leaving out those that change nothing. Each factor is to the nearest
    /// thousandth, so they multiply out to the total within rounding.
    pub fn steps(&self) -> Vec<Step> {
        let times = |source, factor| Step {
            source,
            change: Change::Times(factor),
        };
        let mut steps = self.opening.clone();
        steps.push(times(Credit::Chain, Dec::ONE.times(self.closing.chain)));
        steps.extend(self.cards.iter().cloned());
        for on_fruit in [true, false] {
            // Bonuses add, so each multiplies by the growth in their joint factor.
            let mut sum = Dec::ZERO;
            for bonus in self.bonuses.iter().filter(|it| it.on_fruit == on_fruit) {
                let before = factor(sum);
                sum += bonus.fraction;
                steps.push(times(bonus.source.clone(), factor(sum).over(before)));
            }
        }
        steps.push(times(Credit::LastCall, self.closing.last_call));
        steps.push(times(Credit::Streak, self.closing.streak));
        steps.retain(|step| match step.change {
            Change::Points(added) | Change::Mult(added) => added != Dec::ZERO,
            Change::Times(factor) => factor != Dec::ONE,
        });
        steps
    }

    fn total_of(&self, cards: &[Step], counts: impl Fn(&Credit) -> bool) -> u64 {
        let (points, mult) = self.figures(cards, counts);
        let thousandths =
            [points, mult, self.closing.streak].map(|it| it.milli().max(0).unsigned_abs());
        let billionths = thousandths.into_iter().map(u128::from);
        u64::try_from(billionths.fold(1, u128::saturating_mul) / 1_000_000_000).unwrap_or(u64::MAX)
    }

    /// The points, and the mult before the streak.
    ///
    /// The mult is `chain × scale + added × bonus`, where `scale` is the product of the bonus and
    /// every factor, and `added` is each addition times the factors after it. That equals taking
    /// the steps one by one, but rounds the factors' product the same way for any chain.
    fn figures(&self, cards: &[Step], counts: impl Fn(&Credit) -> bool) -> (Dec, Dec) {
        let joint = |on_fruit| {
            let bonuses = self.bonuses.iter();
            let counted = bonuses.filter(|it| it.on_fruit == on_fruit && counts(&it.source));
            factor(counted.map(|it| it.fraction).sum())
        };
        let bonus = joint(false) * joint(true) * self.closing.last_call;
        let (mut points, mut scale, mut added) = (Dec::ZERO, bonus, Dec::ZERO);
        let steps = self.opening.iter().chain(cards);
        for step in steps.filter(|step| counts(&step.source)) {
            match step.change {
                Change::Points(more) => points += more,
                Change::Mult(more) => added += more,
                Change::Times(factor) => (scale, added) = (scale * factor, added * factor),
            }
        }
        (points, scale.times(self.closing.chain) + added * bonus)
    }
}
