//! Standing modifiers, summed from base values whenever the hand changes.

use super::{Hand, Held, Origin, SourceId};
use crate::{
    Action, Amount, BucketStat, CopiesOf, Dec, Effect, Filter, FruitStat, FruitStats, Happening,
    Mark, Marks, Modifier, RunStat, Tier,
};

/// Copies beyond this many add nothing to an effect.
const MAX_STRENGTH: u32 = 999;

#[derive(Clone, Debug, Default)]
pub(super) struct Standing {
    fruit: Vec<FruitTerm>,
    bucket: [Dec; BucketStat::ALL.len()],
    run: [Dec; RunStat::ALL.len()],
    /// A bit for each trigger that some rule hangs on.
    pub triggers: u32,
}

#[derive(Clone, Copy, Debug)]
struct FruitTerm {
    stat: FruitStat,
    by: Amount,
    filter: Filter,
    copies: u32,
}

impl Standing {
    fn add(&mut self, modifier: Modifier, copies: u32) {
        match modifier {
            Modifier::Fruit { stat, by, filter } => {
                self.fruit.push(FruitTerm {
                    stat,
                    by,
                    filter,
                    copies,
                });
            }
            Modifier::Bucket { stat, by } => self.bucket[stat as usize] += by.rate(copies),
            Modifier::Run { stat, by } => self.run[stat as usize] += by.rate(copies),
            Modifier::Copies { .. } => {}
        }
    }
}

impl Held {
    fn modifiers(&self) -> impl Iterator<Item = Modifier> {
        self.source
            .effects
            .iter()
            .filter_map(|effect| match effect {
                Effect::Standing(modifier) => Some(*modifier),
                Effect::Rule(_) => None,
            })
    }

    fn is_sprite(&self) -> bool {
        self.source.id.origin == Origin::Sprite
    }
}

impl Hand {
    pub(super) fn recompute(&mut self) {
        for at in 0..self.held.len() {
            self.held[at].strength = self.strength(at);
        }
        let mut standing = Standing::default();
        for held in &self.held {
            held.modifiers()
                .for_each(|modifier| standing.add(modifier, held.strength));
            standing.triggers |= held
                .rules()
                .fold(0, |bits, (rule, _)| bits | 1 << rule.on as u32);
        }
        for boost in &self.boosts {
            let owner = self.held.iter().find(|held| held.source.id == boost.source);
            standing.add(boost.modifier, owner.map_or(1, |held| held.strength));
        }
        self.standing = standing;
    }

    /// A source's own copies and those lent to it. Lent copies are not lent on.
    fn strength(&self, at: usize) -> u32 {
        let held = &self.held[at];
        if held.source.id.origin.is_used_up() {
            return 1;
        }
        let mut copies = held.source.copies;
        for (from, lender) in self.held.iter().enumerate().filter(|_| held.is_sprite()) {
            for modifier in lender.modifiers() {
                let Modifier::Copies { of, by } = modifier else {
                    continue;
                };
                let adjacent = |left: usize, right: usize| {
                    left < right && !self.held[left + 1..right].iter().any(Held::is_sprite)
                };
                let reached = match of {
                    CopiesOf::Left => adjacent(at, from),
                    CopiesOf::Right => adjacent(from, at),
                    CopiesOf::Others => from != at,
                };
                if reached {
                    copies = copies.saturating_add(by.rate(lender.source.copies).count());
                }
            }
        }
        copies.min(MAX_STRENGTH)
    }

    pub fn fruit_stats(&self, tier: Tier, marks: Marks, age: u32) -> FruitStats {
        let mut stats = FruitStats::default();
        for term in self
            .standing
            .fruit
            .iter()
            .filter(|term| term.filter.admits(tier, marks, age))
        {
            stats[term.stat] += term.by.measured(term.copies, |_| age);
        }
        stats
    }

    /// Whether a fruit's stats can change just by its growing older.
    pub fn minds_age(&self) -> bool {
        self.standing
            .fruit
            .iter()
            .any(|term| term.filter.age > 0 || term.by.per.is_some())
    }

    pub fn bucket_stat(&self, stat: BucketStat) -> Dec {
        self.standing.bucket[stat as usize]
    }

    pub fn run_stat(&self, stat: RunStat) -> Dec {
        self.standing.run[stat as usize]
    }

    /// The power held, counted once a copy.
    pub fn power(&self) -> u32 {
        self.total(|held| held.source.power)
    }

    /// The guard held, counted once a copy.
    pub fn guard(&self) -> u32 {
        self.total(|held| held.source.guard)
    }

    fn total(&self, each: fn(&Held) -> u32) -> u32 {
        let shares = self
            .held
            .iter()
            .map(|held| each(held).saturating_mul(held.source.copies));
        shares.fold(0, u32::saturating_add)
    }

    /// How many fruits the rules that give `mark` under a limit may keep marked between them.
    pub fn mark_limit(&self, mark: Mark) -> u32 {
        let limits = self.held.iter().flat_map(|held| {
            let actions = held.rules().flat_map(|(rule, _)| &rule.actions);
            actions.filter_map(move |action| match action {
                Action::Mark {
                    mark: given,
                    limit: Some(limit),
                    ..
                } if *given == mark => Some(limit.rate(held.strength)),
                _ => None,
            })
        });
        limits.sum::<Dec>().count()
    }

    /// The sprites whose standing modifiers bear on a happening, for the player to see.
    pub fn at_work(&self, happening: &Happening) -> impl Iterator<Item = &SourceId> {
        let shows = |held: &&Held| {
            held.is_sprite()
                && held
                    .modifiers()
                    .any(|modifier| modifier.shows_at(happening))
        };
        self.held.iter().filter(shows).map(|held| &held.source.id)
    }
}
