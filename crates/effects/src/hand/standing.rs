//! Standing modifiers, summed from base values whenever the hand changes.

use super::{Hand, Pool, SourceId};
use crate::{
    Amount, BucketStat, Dec, Filter, FruitStat, FruitStats, Happening, Mark, Marks, Modifier,
    RunStat, Tier,
};

#[derive(Clone, Debug, Default)]
pub(super) struct Standing {
    fruit: Vec<FruitTerm>,
    /// Those that put steps on receipts, in the order of their sources.
    pub scoring: Vec<Term>,
    power: u32,
    guard: u32,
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

#[derive(Clone, Debug)]
pub(super) struct Term {
    pub source: SourceId,
    pub modifier: Modifier,
    pub copies: u32,
}

impl Standing {
    fn add(&mut self, source: &SourceId, modifier: Modifier, copies: u32) {
        if modifier.scores() {
            let source = source.clone();
            self.scoring.push(Term {
                source,
                modifier,
                copies,
            });
        }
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

impl Hand {
    pub(super) fn recompute(&mut self) {
        for at in 0..self.pools.len() {
            self.pools[at].strength = self.strength_of(&self.pools[at]);
            self.pools[at].company = self.company_of(&self.pools[at]);
        }
        let mut standing = Standing::default();
        for pool in &self.pools {
            pool.modifiers()
                .for_each(|modifier| standing.add(&pool.source.id, modifier, pool.strength));
            standing.triggers |= pool
                .rules()
                .fold(0, |bits, (rule, _)| bits | 1 << rule.on as u32);
        }
        for boost in &self.boosts {
            let owner = self
                .pools
                .iter()
                .find(|pool| pool.source.id == boost.source);
            let copies = owner.map_or(1, |pool| pool.strength);
            standing.add(&boost.source, boost.modifier, copies);
        }
        for held in &self.tableau.slots {
            let (card, rank) = (self.tableau.def(held.card), u32::from(held.rank));
            standing.power = standing
                .power
                .saturating_add(card.power.saturating_mul(rank));
            standing.guard = standing
                .guard
                .saturating_add(card.guard.saturating_mul(rank));
        }
        self.standing = standing;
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

    /// The power held, counted once a rank.
    pub fn power(&self) -> u32 {
        self.standing.power
    }

    /// The guard held, counted once a rank.
    pub fn guard(&self) -> u32 {
        self.standing.guard
    }

    /// How many fruits the rules that give `mark` under a limit may keep marked between them.
    pub fn mark_limit(&self, mark: Mark) -> u32 {
        let limits = self.pools.iter().flat_map(|pool| {
            let actions = pool.rules().flat_map(|(rule, _)| &rule.actions);
            let limits = actions.filter_map(move |action| action.limit_on(mark));
            limits.map(|limit| limit.rate(pool.strength))
        });
        limits.sum::<Dec>().count()
    }

    /// The sprites whose standing modifiers bear on a happening, for the player to see.
    pub fn at_work(&self, happening: &Happening) -> impl Iterator<Item = &SourceId> {
        let shows = |pool: &&Pool| {
            pool.is_sprite()
                && pool
                    .modifiers()
                    .any(|modifier| modifier.shows_at(happening))
        };
        self.pools.iter().filter(shows).map(|pool| &pool.source.id)
    }
}
