//! Fusion with no recipe: aim at the pair's average, and take the sprite nearest to it.

use std::cmp::Reverse;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::table::Sprite;
use crate::{CardId, ElementId, FamilyId, StarId, Table, Weights};

/// The imaginary sprite that a pair with no recipe aims at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// The average power, rounded down.
    pub power: u32,
    /// The average guard, rounded down.
    pub guard: u32,
    /// The average level, rounded half up.
    pub level: u32,
    /// The first card's if it lists the second's as kin, else the second's if it lists the
    /// first's, else the higher-level card's, else the first's.
    pub family: FamilyId,
    /// The stronger, else the higher-level card's, else the first's.
    pub element: Option<ElementId>,
    /// The star of one input, if it beats the other's.
    pub star: Option<StarId>,
}

/// How near a sprite is to a [`Target`], part by part, in hundredths of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Zero or less, for the difference in power.
    pub power_gap: i64,
    /// Zero or less, for the difference in guard.
    pub guard_gap: i64,
    /// Zero or less, for the difference in level.
    pub level_gap: i64,
    /// The bonus for the target's family, or zero.
    pub family: i64,
    /// The bonus for the target's element, or zero.
    pub element: i64,
    /// The bonus for at least the target's power, or zero.
    pub enough_power: i64,
    /// The bonus for the winning star, or zero.
    pub star: i64,
}

impl Score {
    fn new(sprite: &Sprite, target: &Target, weights: &Weights) -> Self {
        let bonus = |earned: bool, weight: u16| i64::from(earned) * i64::from(weight);
        Self {
            power_gap: gap(sprite.power, target.power, weights.power_gap),
            guard_gap: gap(sprite.guard, target.guard, weights.guard_gap),
            level_gap: gap(sprite.level, target.level, weights.level_gap),
            family: bonus(sprite.family == target.family, weights.family),
            element: bonus(sprite.element == target.element, weights.element),
            enough_power: bonus(sprite.power >= target.power, weights.enough_power),
            star: bonus(
                target.star.is_some() && sprite.star == target.star,
                weights.star,
            ),
        }
    }

    /// The sum of the parts.
    pub fn total(&self) -> i64 {
        let gaps = self.power_gap + self.guard_gap + self.level_gap;
        gaps + self.family + self.element + self.enough_power + self.star
    }
}

/// 32 bits times 16, so no sum of these overflows.
fn gap(value: u32, target: u32, weight: u16) -> i64 {
    -i64::from(value.abs_diff(target)) * i64::from(weight)
}

/// The sprites that are not `recipe_only`, arranged so that a search can stop early.
#[derive(Clone, Debug, Default)]
pub(crate) struct Candidates {
    by_power: Vec<Sprite>,
    /// The same again, split by family.
    by_family: Vec<Vec<Sprite>>,
    /// In table order.
    weak: Vec<CardId>,
}

impl Candidates {
    pub(crate) fn new(table: &Table) -> Self {
        let sprites = table.figures.iter().flatten().copied();
        let mut by_power: Vec<_> = sprites
            .filter(|s| !table.card(s.card).recipe_only)
            .collect();
        let Weights {
            weak_power,
            weak_level,
            ..
        } = table.weights;
        let weak = by_power
            .iter()
            .filter(|s| s.power <= weak_power && s.level <= weak_level);
        let weak = weak.map(|sprite| sprite.card).collect();
        by_power.sort_by_key(|sprite| sprite.power);
        let mut by_family = vec![Vec::new(); table.families.list.len()];
        for sprite in &by_power {
            by_family[usize::from(sprite.family.0)].push(*sprite);
        }
        Self {
            by_power,
            by_family,
            weak,
        }
    }
}

impl Table {
    pub(crate) fn target(&self, a: &Sprite, b: &Sprite) -> Target {
        let senior = if b.level > a.level { b } else { a };
        let lists = |one: &Sprite, other: &Sprite| self.kin.contains(&(one.family, other.family));
        let family = [(a, b), (b, a)]
            .into_iter()
            .find(|(one, other)| lists(one, other));
        let strength = |s: &Sprite| s.element.map_or(0, |e| self.strengths[usize::from(e.0)]);
        let element = [(a, b), (b, a)]
            .into_iter()
            .find(|(x, y)| strength(x) > strength(y));
        Target {
            power: a.power.midpoint(b.power),
            guard: a.guard.midpoint(b.guard),
            level: a.level.midpoint(b.level) + (a.level ^ b.level) % 2,
            family: family.map_or(senior, |(winner, _)| winner).family,
            element: element.map_or(senior, |(winner, _)| winner).element,
            star: a
                .star
                .zip(b.star)
                .and_then(|(a, b)| self.winning_star(a, b)),
        }
    }

    fn winning_star(&self, a: StarId, b: StarId) -> Option<StarId> {
        let next = |star: StarId| (usize::from(star.0) + 1) % self.stars.list.len();
        let mut contests = [(a, b), (b, a)].into_iter();
        let (winner, _) = contests.find(|&(one, other)| next(one) == usize::from(other.0))?;
        Some(winner)
    }

    /// The best candidate that scores above the threshold; the earliest on a tie.
    ///
    /// The result is that of scoring every sprite, but few are scored. The target's family goes
    /// first, since it sets a high mark. Each list is walked outward from the target's power, and
    /// left once the power gap alone, with every bonus on top, is below the mark.
    pub(crate) fn nearest(
        &self,
        target: &Target,
        a: &Sprite,
        b: &Sprite,
    ) -> Option<(CardId, Score)> {
        let weights = &self.weights;
        let star = target.star.map_or(0, |_| weights.star);
        let bonuses: i64 = [weights.element, weights.enough_power, star]
            .map(i64::from)
            .iter()
            .sum();
        let family = &self.candidates.by_family[usize::from(target.family.0)];
        let mut mark = i64::from(weights.threshold) + 1;
        let mut best: Option<(CardId, Score)> = None;
        let mut walk = |outward: &mut dyn Iterator<Item = &Sprite>, ceiling: i64| {
            for sprite in outward {
                if ceiling + gap(sprite.power, target.power, weights.power_gap) < mark {
                    break;
                }
                let score = Score::new(sprite, target, weights);
                let standing = (score.total(), Reverse(sprite.card));
                let leads = match best {
                    Some((card, _)) => standing > (mark, Reverse(card)),
                    None => score.total() >= mark,
                };
                if leads && !self.excludes(sprite.card, a, b) {
                    (best, mark) = (Some((sprite.card, score)), score.total());
                }
            }
        };
        for (list, ceiling) in [
            (family, bonuses + i64::from(weights.family)),
            (&self.candidates.by_power, bonuses),
        ] {
            let (weaker, stronger) =
                list.split_at(list.partition_point(|s| s.power < target.power));
            walk(&mut stronger.iter(), ceiling);
            walk(&mut weaker.iter().rev(), ceiling);
        }
        best
    }

    /// A weak sprite picked by a hash of the two ids, else the first sprite that may be given.
    pub(crate) fn fallback(&self, a: &Sprite, b: &Sprite) -> CardId {
        let allowed = |card: &CardId| !self.excludes(*card, a, b);
        let mut weak = self.candidates.weak.iter().copied().filter(allowed);
        let [first, second] = [a, b].map(|sprite| self.card(sprite.card).id.as_bytes());
        let pick =
            xxh3_64_with_seed(second, xxh3_64(first)).checked_rem(weak.clone().count() as u64);
        // A table may be so small that every sprite is barred. No fusion fails, so the bars yield.
        let least_barred = |card: &CardId| (self.card(*card).recipe_only, !allowed(card));
        pick.and_then(|pick| weak.nth(pick as usize))
            .or_else(|| self.sprites().min_by_key(least_barred))
            .unwrap_or(a.card)
    }
}
