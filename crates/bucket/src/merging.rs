//! Finding the fruit that merges, and merging it.

use pomona_effects::{Facts, FruitId, FruitStat, Trigger};
use pomona_physics::Vec2;

use crate::Bucket;
use crate::pile::Seed;
use crate::reacting::Cause;
use crate::scoring::{Award, Link};
use crate::units::{fx_within, px, whole};

impl Bucket {
    /// Merges every pair that can. A fruit merges once a tick at most, and the pair with the
    /// oldest fruit goes first.
    pub(crate) fn merge_partners(&mut self) {
        let mut pairs = Vec::new();
        self.find_touching(&mut pairs);
        self.find_reaching(&mut pairs);
        pairs.sort_unstable();
        for [a, b] in pairs {
            if let (Some(a), Some(b)) = (self.pile.find(a), self.pile.find(b)) {
                let at = self.position(a).midpoint(self.position(b));
                self.merge([a, b], at, None);
            }
        }
    }

    fn pair(&self, a: usize, b: usize) -> [FruitId; 2] {
        [self.pile[a.min(b)].id, self.pile[a.max(b)].id]
    }

    fn find_touching(&self, pairs: &mut Vec<[FruitId; 2]>) {
        for (body, other) in self.world.touching() {
            if let Some(b) = self.fruit_of(other)
                && let Some(a) = self.pile.owner(body)
                && self.pile[a].can_merge_with(&self.pile[b])
            {
                pairs.push(self.pair(a, b));
            }
        }
    }

    fn find_reaching(&self, pairs: &mut Vec<[FruitId; 2]>) {
        for (a, fruit) in self
            .pile
            .iter()
            .enumerate()
            .filter(|(_, it)| it.is(FruitStat::Reach))
        {
            let reach = fx_within(fruit.stats[FruitStat::Reach], px(0)..=px(1000));
            for (b, other) in self.pile.iter().enumerate() {
                if a != b && fruit.can_merge_with(other) {
                    let span = self.radius(a) + self.radius(b) + reach;
                    if (self.position(a) - self.position(b)).length_squared() <= span * span {
                        pairs.push(self.pair(a, b));
                    }
                }
            }
        }
    }

    /// Replaces two fruits with the next tier at `at`. Cards and the score follow in `react`.
    /// `asked_by` is the happening whose rule asked for this merge, if one did.
    pub(crate) fn merge(&mut self, pair: [usize; 2], at: Vec2, asked_by: Option<&Cause>) {
        let parents = pair.map(|index| self.facts(index));
        let from = pair.map(|index| self.position(index));
        let [a, b] = pair.map(|index| &self.pile[index]);
        let links = [
            self.live(a.link),
            self.live(b.link),
            asked_by.and_then(|cause| cause.link),
        ];
        let link = Link::after(links.into_iter().flatten(), self.record.ticks);
        let higher = a.tier.max(b.tier);
        let base = higher
            .next()
            .map_or_else(|| self.melon_points(), |it| self.tier_points(it));
        let payout = self.payout(base, &[a, b]);
        let seed = higher.next().map(|tier| Seed {
            velocity: self.velocity(pair[0]).midpoint(self.velocity(pair[1])),
            grows_from: Some((self.radius(pair[0]) + self.radius(pair[1])) / 2),
            ..Seed::new(tier, at)
        });

        self.remove(pair[0].max(pair[1]));
        self.remove(pair[0].min(pair[1]));
        let made = seed.and_then(|seed| self.add(seed));
        if let Some(made) = made {
            self.pile[made].link = Some(link);
        }

        let mut subject = made.map_or(
            Facts {
                tier: higher,
                ..parents[0]
            },
            |it| self.facts(it),
        );
        inherit(&mut subject, parents, at);
        let mut cause = Cause::new(Trigger::Merge, Some(subject));
        cause.depth = asked_by.map_or(0, |cause| cause.depth + 1);
        cause.link = Some(link);
        cause.happening.parents = Some(parents);
        cause.happening.chain = self.note_merge(link);
        let made_id = made.map(|index| self.pile[index].id);
        cause.award = Some((
            Award::Merge {
                from,
                made: made_id,
                at,
            },
            payout,
        ));
        self.causes.push_back(cause);
        if let Some(made) = made {
            self.causes
                .push_back(cause.then(Trigger::Spawn, self.facts(made)));
        }
    }
}

/// What a merge's rules see: the fruit made, at the merge's place, with its parents' past.
fn inherit(subject: &mut Facts, [a, b]: [Facts; 2], at: Vec2) {
    (subject.x, subject.y) = (whole(at.x), whole(at.y));
    subject.age = a.age.max(b.age);
    subject.bounces = a.bounces.max(b.bounces);
    subject.fall = a.fall.max(b.fall);
}
