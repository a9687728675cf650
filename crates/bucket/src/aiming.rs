//! The held fruit, and where it would come down.

use pomona_effects::{BagFruit, Dec, FruitId, FruitStat, Mark, Marks, Tier};
use pomona_physics::{Fx, Groups, Vec2};

use crate::pile::{Pile, tier_group};
use crate::rulebook::Rulebook;

/// The fruit about to be dropped. It is not in the physics world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldFruit {
    pub tier: Tier,
    pub radius: Fx,
    /// Its mark from the bag, and those that it is sure to get as it is dropped.
    pub marks: Marks,
    /// Whether it will have extra bounce.
    pub glow: bool,
}

/// The aim guide: straight down to the first thing that the held fruit would touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub from: Vec2,
    /// The fruit's centre at that touch.
    pub to: Vec2,
    pub hits: Option<FruitId>,
    /// Whether the held fruit can merge with that, as a twin or otherwise.
    pub merges: bool,
    /// Whether that is a twin, and merging with it would be a bullseye.
    pub bullseye: bool,
    /// Whether it would touch the pest's head first.
    pub on_head: bool,
    /// Whether that touch, or that merge, would wound the pest.
    pub wounds: bool,
}

impl HeldFruit {
    pub(crate) fn new(held: BagFruit, rulebook: &Rulebook) -> Self {
        let (tier, marks) = (held.tier, rulebook.hand.foresee(held));
        let stats = rulebook
            .hand
            .fruit_stats(tier, marks.without(Mark::Wild), 0);
        Self {
            tier,
            radius: rulebook.radius_of(tier, &stats, Dec::ZERO),
            marks,
            glow: stats[FruitStat::Bounce].is_positive(),
        }
    }

    pub(crate) fn aim(self, x: Fx, pile: &Pile, rulebook: &Rulebook) -> Aim {
        let from = rulebook.drop_point(x, self.radius);
        let floor = Vec2::new(from.x, Fx::ZERO);
        let stats = rulebook.hand.fruit_stats(self.tier, self.marks, 0);
        let groups = if stats[FruitStat::Phasing].is_positive() {
            tier_group(self.tier)
        } else {
            Groups::ALL
        };
        let cast = pile.world.cast_circle(from, floor, self.radius, groups);
        let hit = cast.ok().flatten();
        let hits = hit.as_ref().and_then(|hit| pile.fruit_of(hit.collider));
        let needs_aim = !self.marks.has(Mark::Wild) && !stats[FruitStat::Magnet].is_positive();
        let is_twin = |at: usize| pile[at].tier == self.tier && !pile[at].is(FruitStat::Inert);
        let is_partner = |at: usize| {
            let slack = stats[FruitStat::Slack].max(pile[at].stats[FruitStat::Slack]);
            pile[at].tier.gap(self.tier) <= slack.count() && !pile[at].is(FruitStat::Inert)
        };
        Aim {
            merges: !stats[FruitStat::Inert].is_positive() && hits.is_some_and(is_partner),
            bullseye: needs_aim
                && !stats[FruitStat::Inert].is_positive()
                && hits.is_some_and(is_twin),
            on_head: (pile.pest.as_ref().zip(hit))
                .is_some_and(|(it, hit)| it.has_head(hit.collider)),
            wounds: false,
            from,
            to: hit.map_or(floor, |hit| hit.center),
            hits: hits.map(|at| pile[at].id),
        }
    }
}
