//! What a picture shows, tile by tile.

use super::Tiles;
use crate::gpu::Region;

/// For each tile, a fingerprint of all that is drawn on it, in order.
pub(super) struct Prints(Vec<u64>);

impl Prints {
    /// Nothing has been drawn, not even a ground.
    pub(super) fn unknown() -> Self {
        Self(vec![0; Tiles::MOST])
    }

    /// Nothing but the ground that has this fingerprint.
    pub(super) fn bare(ground: u64) -> Self {
        Self(vec![!ground; Tiles::MOST])
    }

    /// Something with this `print` is drawn on those of `tiles` that are in `reach`.
    pub(super) fn add(&mut self, tiles: &Tiles, reach: Region, print: u64) {
        tiles.visit(reach, |tile| {
            self.0[tile] = followed_by(self.0[tile], print)
        });
    }

    /// Becomes `wanted`, and gives those of `all` the tiles that change by it.
    pub(super) fn change_to(&mut self, wanted: Self, all: &Tiles) -> Tiles {
        let stale = all.filter(|tile| self.0[tile] != wanted.0[tile]);
        *self = wanted;
        stale
    }
}

/// The fingerprint of one thing and then another. The multiplier is any odd number of mixed bits.
pub(super) fn followed_by(first: u64, second: u64) -> u64 {
    first.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26) ^ second
}
