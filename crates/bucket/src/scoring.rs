//! What merges and pops are worth, and the game's totals.

use pomona_effects::{BucketStat, Dec, FruitId, FruitStat, Happening, Tier};
use pomona_physics::Vec2;

use crate::Event;
use crate::chains::{Chains, chain_factor};
use crate::pile::Fruit;
use crate::rulebook::Rulebook;
use crate::units::{place_of, scaled};

/// Penalties never take a score below this share.
const LEAST_MULTIPLIER: Dec = Dec::from_milli(100);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scorer {
    /// It saturates.
    pub score: u64,
    pub merges: u32,
    pub blasts: u32,
    pub chains: Chains,
}

/// The parts of `(base + points) × chain × multiplier` that rules can still add to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Payout {
    pub base: Dec,
    pub points: Dec,
    pub multiplier: Dec,
}

/// What a payout is for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Award {
    Merge {
        from: [Vec2; 2],
        made: Option<FruitId>,
        at: Vec2,
    },
    Pop,
}

pub(crate) fn factor(fraction: Dec) -> Dec {
    (Dec::ONE + fraction).max(LEAST_MULTIPLIER)
}

pub(crate) fn tier_points(tier: Tier, rulebook: &Rulebook) -> Dec {
    Dec::ONE.times(rulebook.fruit.merge_points << tier.get())
}

pub(crate) fn melon_points(rulebook: &Rulebook) -> Dec {
    let base = Dec::ONE.times(rulebook.fruit.melon_points);
    scaled(base, rulebook.stat(BucketStat::MelonBonus))
}

impl Payout {
    /// The start of the payout for using up `fruits`, from power and standing modifiers.
    pub(crate) fn new(base: Dec, fruits: &[&Fruit], rulebook: &Rulebook) -> Self {
        let total = |stat| fruits.iter().map(|fruit| fruit.stats[stat]).sum::<Dec>();
        let power = Dec::ONE.times(rulebook.hand.power() / rulebook.fruit.power_per_point);
        Self {
            base,
            points: power + rulebook.stat(BucketStat::Points) + total(FruitStat::Points),
            multiplier: factor(rulebook.stat(BucketStat::Multiplier))
                * factor(total(FruitStat::Multiplier)),
        }
    }
}

impl Scorer {
    /// Adds a payout to the score, and returns what it came to.
    pub(crate) fn pay(&mut self, payout: Payout, chain: u32, rulebook: &Rulebook) -> u64 {
        // Both decimals are in thousandths, so the product is in millionths.
        let size = |value: Dec| u128::from(value.milli().max(0).unsigned_abs());
        let millionths = (size(payout.base + payout.points) * size(payout.multiplier))
            .saturating_mul(chain_factor(chain, rulebook).into());
        let points = u64::try_from(millionths / 1_000_000).unwrap_or(u64::MAX);
        self.score = self.score.saturating_add(points);
        points
    }

    /// Pays for a merge or a pop, and returns the event that tells of it.
    pub(crate) fn award(
        &mut self,
        (award, payout): (Award, Payout),
        happening: &Happening,
        rulebook: &Rulebook,
    ) -> Option<Event> {
        let (subject, chain) = (happening.subject?, happening.chain);
        let (tier, points) = (subject.tier, self.pay(payout, chain, rulebook));
        Some(match award {
            Award::Merge { from, made, at } => Event::Merged {
                parents: happening.parents?.map(|parent| parent.id),
                from,
                made,
                tier,
                at,
                points,
                chain,
                multiplier: payout.multiplier,
            },
            Award::Pop => Event::Popped {
                fruit: subject.id,
                tier,
                at: place_of(&subject),
                points,
            },
        })
    }
}
