//! The parts of a bucket to and from their stored forms.

pub(crate) mod fruit;
pub(crate) mod joined;
pub(crate) mod solver;

use pomona_effects::Tier;
use pomona_formats::current as stored;
use serde::Serialize;

use crate::BucketError;
use crate::chains::Link;

/// No clock in a bucket is ever set to more ticks than this, which is ten minutes.
pub(crate) const LONGEST_WAIT: u32 = 36_000;

/// Postcard's bytes are the same on every target. Writing plain structs to memory cannot fail.
pub(crate) fn bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).unwrap_or_default()
}

pub(crate) fn check(holds: bool, fault: &'static str) -> Result<(), BucketError> {
    if holds {
        Ok(())
    } else {
        Err(BucketError::Damaged(fault))
    }
}

pub(crate) fn load_tier(tier: u8) -> Result<Tier, BucketError> {
    Tier::new(tier).ok_or(BucketError::Damaged("a tier is out of range"))
}

pub(crate) fn save_link(link: Link, now: u64) -> stored::Link {
    stored::Link {
        depth: link.depth,
        ticks_ago: now - link.tick,
    }
}

pub(crate) fn load_link(saved: stored::Link, now: u64) -> Link {
    Link {
        depth: saved.depth,
        tick: now.saturating_sub(saved.ticks_ago),
    }
}
