//! The stored form of the score, the clocks and the fruit to come.

use pomona_effects::Tier;
use pomona_physics::Fx;
use serde::{Deserialize, Serialize};

use super::check;
use crate::dealer::{Dealer, MAX_PREVIEW};
use crate::scoring::{Link, Record};
use crate::{Bucket, BucketError};

/// No clock in a bucket is ever wound further than this, which is ten minutes.
pub(super) const LONGEST_WAIT: u32 = 36_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedPlay {
    ticks: u64,
    score: u64,
    drops: u32,
    merges: u32,
    blasts: u32,
    best_chain: u32,
    chain: Option<SavedLink>,
    coins: u32,
    calm: u32,
    in_danger: bool,
    over: bool,
    next_fruit: u32,
    queue: Vec<Tier>,
    stash: Option<Tier>,
    swapped: bool,
    cooldown: u32,
    /// In 2^-32 of a pixel.
    buffered: Option<i64>,
    timer: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedLink {
    depth: u32,
    ticks_ago: u64,
}

impl SavedLink {
    pub(super) fn new(link: Link, now: u64) -> Self {
        Self {
            depth: link.depth,
            ticks_ago: now - link.tick,
        }
    }

    pub(super) fn link(self, now: u64) -> Link {
        Link {
            depth: self.depth,
            tick: now.saturating_sub(self.ticks_ago),
        }
    }
}

impl Bucket {
    pub(super) fn save_play(&self) -> SavedPlay {
        let (record, dealer) = (&self.record, &self.dealer);
        SavedPlay {
            ticks: record.ticks,
            score: record.score,
            drops: record.drops,
            merges: record.merges,
            blasts: record.blasts,
            best_chain: record.best_chain,
            chain: record.chain.map(|link| SavedLink::new(link, record.ticks)),
            coins: record.coins,
            calm: record.calm,
            in_danger: record.in_danger,
            over: record.over,
            next_fruit: self.pile.next_id,
            queue: dealer.queue.clone(),
            stash: dealer.stash,
            swapped: dealer.swapped,
            cooldown: dealer.cooldown,
            buffered: dealer.buffered.map(Fx::to_bits),
            timer: dealer.timer,
        }
    }

    pub(super) fn load_play(&mut self, saved: &SavedPlay) -> Result<(), BucketError> {
        // A swap can leave one fruit more in the queue than is ever shown.
        check(
            (1..=MAX_PREVIEW + 2).contains(&saved.queue.len()),
            "its queue has a wrong length",
        )?;
        check(saved.next_fruit < 1 << 31, "it has run out of fruit ids")?;
        check(
            saved.cooldown.max(saved.timer) <= LONGEST_WAIT,
            "a drop's clock is out of range",
        )?;
        self.pile.next_id = saved.next_fruit;
        self.record = Record {
            ticks: saved.ticks,
            score: saved.score,
            drops: saved.drops,
            merges: saved.merges,
            blasts: saved.blasts,
            best_chain: saved.best_chain,
            chain: saved.chain.map(|link| link.link(saved.ticks)),
            coins: saved.coins,
            calm: saved.calm,
            in_danger: saved.in_danger,
            over: saved.over,
        };
        self.dealer = Dealer {
            dice: self.dealer.dice,
            queue: saved.queue.clone(),
            stash: saved.stash,
            swapped: saved.swapped,
            cooldown: saved.cooldown,
            buffered: saved.buffered.map(Fx::from_bits),
            timer: saved.timer,
        };
        Ok(())
    }
}
