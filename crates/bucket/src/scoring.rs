//! Score and chains.

use pomona_effects::{BucketStat, Dec, FruitId, FruitStat, Happening, Tier};
use pomona_physics::Vec2;

use crate::fruit::Fruit;
use crate::units::{place_of, scaled, ticks};
use crate::{Bucket, Event};

/// Penalties never take a score below this share.
const LEAST_MULTIPLIER: Dec = Dec::from_milli(100);

/// The game's totals and clocks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Record {
    pub ticks: u64,
    pub score: u64,
    pub drops: u32,
    pub merges: u32,
    pub blasts: u32,
    pub best_chain: u32,
    /// The deepest merge whose chain can still grow.
    pub chain: Option<Link>,
    /// The player's savings, as last told.
    pub coins: u32,
    /// The ticks for which all fruit has been slow.
    pub calm: u32,
    pub in_danger: bool,
    pub over: bool,
}

/// A merge's place in a chain of causes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Link {
    /// From 1.
    pub depth: u32,
    pub tick: u64,
}

impl Link {
    pub(crate) fn after(causes: impl Iterator<Item = Self>, tick: u64) -> Self {
        let deepest = causes.map(|link| link.depth).max().unwrap_or(0);
        Self {
            depth: deepest.saturating_add(1),
            tick,
        }
    }
}

/// The chain that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    pub depth: u32,
    pub multiplier: u32,
    pub ticks_left: u32,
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

impl Bucket {
    /// The whole game's score. It saturates.
    pub fn score(&self) -> u64 {
        self.record.score
    }

    pub fn ticks(&self) -> u64 {
        self.record.ticks
    }

    pub fn drops(&self) -> u32 {
        self.record.drops
    }

    pub fn merges(&self) -> u32 {
        self.record.merges
    }

    pub fn blasts(&self) -> u32 {
        self.record.blasts
    }

    pub fn best_chain(&self) -> u32 {
        self.record.best_chain
    }

    pub fn chain(&self) -> Option<Chain> {
        let link = self.live(self.record.chain)?;
        let depth = self.chain_depth(link);
        let ticks_left = self.chain_window() - (self.record.ticks - link.tick) as u32;
        Some(Chain {
            depth,
            multiplier: self.chain_multiplier(depth),
            ticks_left,
        })
    }

    fn chain_window(&self) -> u32 {
        ticks(self.rules.chain_time + self.stat(BucketStat::ChainTime))
    }

    /// The link, if it is recent enough to extend.
    pub(crate) fn live(&self, link: Option<Link>) -> Option<Link> {
        link.filter(|link| self.record.ticks - link.tick <= u64::from(self.chain_window()))
    }

    /// The depth that a link scores at.
    fn chain_depth(&self, link: Link) -> u32 {
        link.depth
            .saturating_add_signed(self.stat(BucketStat::ChainStart).floor())
            .max(1)
    }

    fn chain_multiplier(&self, depth: u32) -> u32 {
        let ladder = &self.rules.chain_multipliers;
        ladder[(depth as usize).clamp(1, ladder.len()) - 1]
    }

    /// Makes a fruit that a merge has moved or changed a part of its chain.
    pub(crate) fn chain_in(&mut self, index: usize, link: Option<Link>) {
        self.pile[index].link = self.live(self.pile[index].link).max(link);
    }

    /// The price of a rushed drop. Otherwise a stream of fruit would keep every chain alive, and
    /// pay better than aiming.
    pub(crate) fn break_chains(&mut self) {
        if let Some(Chain { depth, .. }) = self.chain() {
            self.events.push(Event::ChainBroken { depth });
        }
        self.record.chain = None;
        self.pile.iter_mut().for_each(|fruit| fruit.link = None);
    }

    /// Counts a merge, and returns the depth that it scores at.
    pub(crate) fn note_merge(&mut self, link: Link) -> u32 {
        let depth = self.chain_depth(link);
        self.record.merges = self.record.merges.saturating_add(1);
        self.record.best_chain = self.record.best_chain.max(depth);
        self.record.chain = self.live(self.record.chain).max(Some(link));
        depth
    }

    pub(crate) fn tier_points(&self, tier: Tier) -> Dec {
        Dec::ONE.times(self.rules.merge_points << tier.get())
    }

    pub(crate) fn melon_points(&self) -> Dec {
        scaled(
            Dec::ONE.times(self.rules.melon_points),
            self.stat(BucketStat::MelonBonus),
        )
    }

    /// The start of the payout for using up `fruits`, from power and standing modifiers.
    pub(crate) fn payout(&self, base: Dec, fruits: &[&Fruit]) -> Payout {
        let total = |stat| fruits.iter().map(|fruit| fruit.stats[stat]).sum::<Dec>();
        let power = Dec::ONE.times(self.hand.power() / self.rules.power_per_point);
        Payout {
            base,
            points: power + self.stat(BucketStat::Points) + total(FruitStat::Points),
            multiplier: factor(self.stat(BucketStat::Multiplier))
                * factor(total(FruitStat::Multiplier)),
        }
    }

    /// Adds a payout to the score, and returns what it came to.
    pub(crate) fn pay(&mut self, payout: Payout, chain: u32) -> u64 {
        // Both decimals are in thousandths, so the product is in millionths.
        let size = |value: Dec| u128::from(value.milli().max(0).unsigned_abs());
        let millionths = (size(payout.base + payout.points) * size(payout.multiplier))
            .saturating_mul(self.chain_multiplier(chain).into());
        let points = u64::try_from(millionths / 1_000_000).unwrap_or(u64::MAX);
        self.record.score = self.record.score.saturating_add(points);
        points
    }

    /// Pays for a merge or a pop, and returns the event that tells of it.
    pub(crate) fn award(
        &mut self,
        award: Award,
        payout: Payout,
        happening: &Happening,
    ) -> Option<Event> {
        let (subject, chain) = (happening.subject?, happening.chain);
        let (tier, points) = (subject.tier, self.pay(payout, chain));
        Some(match award {
            Award::Merge { from, made, at } => {
                let parents = happening.parents?.map(|parent| parent.id);
                let multiplier = payout.multiplier;
                Event::Merged {
                    parents,
                    from,
                    made,
                    tier,
                    at,
                    points,
                    chain,
                    multiplier,
                }
            }
            Award::Pop => Event::Popped {
                fruit: subject.id,
                tier,
                at: place_of(&subject),
                points,
            },
        })
    }
}
