//! Chains: merges that follow from one another.

use pomona_effects::BucketStat;

use crate::rulebook::Rulebook;
use crate::units::ticks;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Chains {
    /// The deepest merge whose chain can still grow.
    pub running: Option<Link>,
    /// The greatest depth that a merge has scored at.
    pub best: u32,
}

/// A merge's place in a chain of causes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Link {
    /// From 1.
    pub depth: u32,
    pub tick: u64,
}

/// The chain that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    pub depth: u32,
    pub multiplier: u32,
    pub ticks_left: u32,
}

/// Tells which links are recent enough to extend.
#[derive(Clone, Copy)]
pub(crate) struct ChainClock {
    now: u64,
    /// In ticks.
    window: u32,
}

impl ChainClock {
    pub(crate) fn new(now: u64, rulebook: &Rulebook) -> Self {
        let window = ticks(rulebook.fruit.chain_time + rulebook.stat(BucketStat::ChainTime));
        Self { now, window }
    }

    pub(crate) fn live(self, link: Option<Link>) -> Option<Link> {
        link.filter(|link| self.now - link.tick <= u64::from(self.window))
    }
}

impl Link {
    pub(crate) fn after(causes: impl Iterator<Item = Self>, tick: u64) -> Self {
        let deepest = causes.map(|link| link.depth).max().unwrap_or(0);
        Self {
            depth: deepest.saturating_add(1),
            tick,
        }
    }

    /// The depth that it scores at.
    fn scoring_depth(self, rulebook: &Rulebook) -> u32 {
        let head_start = rulebook.stat(BucketStat::ChainStart).floor();
        self.depth.saturating_add_signed(head_start).max(1)
    }
}

/// The score's factor at a depth.
pub(crate) fn chain_factor(depth: u32, rulebook: &Rulebook) -> u32 {
    let ladder = &rulebook.fruit.chain_multipliers;
    ladder[(depth as usize).clamp(1, ladder.len()) - 1]
}

impl Chains {
    pub(crate) fn current(&self, now: u64, rulebook: &Rulebook) -> Option<Chain> {
        let clock = ChainClock::new(now, rulebook);
        let link = clock.live(self.running)?;
        let depth = link.scoring_depth(rulebook);
        Some(Chain {
            depth,
            multiplier: chain_factor(depth, rulebook),
            ticks_left: clock.window - (now - link.tick) as u32,
        })
    }

    /// Counts a merge that has just been made, and returns the depth that it scores at.
    pub(crate) fn extend(&mut self, link: Link, rulebook: &Rulebook) -> u32 {
        let depth = link.scoring_depth(rulebook);
        self.best = self.best.max(depth);
        let running = ChainClock::new(link.tick, rulebook).live(self.running);
        self.running = running.max(Some(link));
        depth
    }
}
