//! The hand's part in a score: it opens and closes the receipt, and keeps each sprite's earnings.

use super::standing::Term;
use super::{Hand, SourceId};
use crate::receipt::Bonus;
use crate::{
    BucketStat, Change, Closing, Credit, Dec, FruitStat, Id, Marks, Modifier, Receipt, Step, Tier,
};

/// What a sprite has done in this round and in the whole run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Earnings {
    pub round: Takings,
    pub run: Takings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Takings {
    /// What the receipts would have lost without its steps. For a card that adds no step, the
    /// score of the merges that it led to.
    pub points: u64,
    pub firings: u32,
    /// For a card that adds no step, the merges of fruit that it had made, marked or moved.
    pub merges: u32,
}

/// A fruit that a score uses up, as standing modifiers see it.
#[derive(Clone, Copy, Debug)]
pub struct UsedFruit {
    pub tier: Tier,
    pub marks: Marks,
    pub age: u32,
}

impl Earnings {
    fn add(&mut self, points: u64, firings: u32, merges: u32) {
        for takings in [&mut self.round, &mut self.run] {
            takings.points = takings.points.saturating_add(points);
            takings.firings = takings.firings.saturating_add(firings);
            takings.merges = takings.merges.saturating_add(merges);
        }
    }
}

impl Term {
    /// A mark's own worth is owed to the mark.
    fn credit(&self) -> Credit {
        if let Modifier::Fruit { filter, .. } = self.modifier
            && let Some(mark) = filter.mark.filter(|_| self.source.is_fruit_rules())
        {
            return Credit::Mark(mark);
        }
        (&self.source).into()
    }
}

impl Hand {
    /// Starts the receipt of a merge or a pop, with power and all standing modifiers.
    pub fn open_receipt(
        &self,
        source: Credit,
        worth: Dec,
        power: Dec,
        used: &[UsedFruit],
    ) -> Receipt {
        let mut receipt = Receipt::new(source, worth);
        receipt.opening.push(Step {
            source: Credit::Power,
            change: Change::Points(power),
        });
        self.add_standing(&mut receipt, used);
        receipt
    }

    /// Starts the receipt of points that an effect scores by itself, which only multipliers touch.
    pub fn open_lone_receipt(&self, source: &SourceId, points: Dec) -> Receipt {
        let mut receipt = Receipt::new(source.into(), points);
        self.add_standing(&mut receipt, &[]);
        receipt.standing_points.clear();
        receipt
    }

    fn add_standing(&self, receipt: &mut Receipt, used: &[UsedFruit]) {
        for term in &self.standing.scoring {
            let (adds_points, on_fruit, value) = match term.modifier {
                Modifier::Fruit { stat, by, filter } => {
                    let admitted = used
                        .iter()
                        .filter(|it| filter.admits(it.tier, it.marks, it.age));
                    let shares = admitted.map(|it| by.measured(term.copies, |_| it.age));
                    (stat == FruitStat::Points, true, shares.sum())
                }
                Modifier::Bucket { stat, by } => {
                    (stat == BucketStat::Points, false, by.rate(term.copies))
                }
                Modifier::Run { .. } | Modifier::Copies { .. } => continue,
            };
            if value == Dec::ZERO {
                continue;
            }
            let source = term.credit();
            if adds_points {
                let change = Change::Points(value);
                receipt.standing_points.push(Step { source, change });
            } else {
                receipt.bonuses.push(Bonus {
                    source,
                    on_fruit,
                    fraction: value,
                });
            }
        }
    }

    /// Finishes a receipt with its closing factors, and credits each sprite.
    /// `led_by` names those with no steps that brought a merge about.
    pub fn close_receipt(&mut self, receipt: &mut Receipt, closing: Closing, led_by: &[Id]) {
        receipt.close(closing, |credit| {
            let is_it = |id: &SourceId| matches!(credit, Credit::Source(it) if it == id);
            let place = self.pools.iter().position(|pool| is_it(&pool.source.id));
            place.unwrap_or(usize::MAX)
        });
        let total = receipt.total();
        for pool in self.pools.iter_mut().filter(|pool| pool.is_sprite()) {
            if pool.adds_steps {
                let without = receipt.total_without(&pool.source.id);
                pool.earnings.add(total.saturating_sub(without), 0, 0);
            } else if led_by.contains(&pool.source.id.id) {
                pool.earnings.add(total, 0, 1);
            }
        }
    }

    /// Counts a firing. Returns the id to credit merges to, if it is a sprite that adds no steps.
    pub fn count_firing(&mut self, source: &SourceId) -> Option<Id> {
        let mut sprites = self.pools.iter_mut().filter(|pool| pool.is_sprite());
        let pool = sprites.find(|pool| pool.source.id == *source)?;
        pool.earnings.add(0, 1, 0);
        (!pool.adds_steps).then(|| source.id.clone())
    }

    pub fn begin_round(&mut self) {
        for pool in &mut self.pools {
            pool.earnings.round = Takings::default();
        }
    }

    /// Since it was last come by. All its copies and grafts share them.
    pub fn earnings(&self, card: &str) -> Earnings {
        let pool = self.pool_of(card);
        pool.map(|pool| pool.earnings).unwrap_or_default()
    }
}
