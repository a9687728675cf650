//! Finds the overlapping pairs among circles.
//!
//! The plane is cut into horizontal bands. Each circle is entered in every band that it crosses,
//! the entries are sorted by band and left edge, and each is tested against those that follow it,
//! eight at a time, until they start beyond its right edge.

use super::buffers::{refill, set_length};
use super::prefetch::preload;
use crate::arena::bytes_held;
use crate::lanes::{Column, LANES, Lanes, Row, kernel, set_lanes};
use crate::pair::{WALL, key_members, pair_key};

/// Tests are made in quarter pixels, so that squares fit in a lane.
const COARSE_BITS: u32 = 14;
/// Farther than any two circles can reach, yet small enough to square and sum.
const FAR: i32 = 1 << 14;
/// A key is a band of 256 pixels, then a column of 2, both counted from 32,768 pixels out.
const BAND_BITS: u32 = 10;
const COLUMN_BITS: u32 = 3;
const ORIGIN: i32 = 1 << 17;
const COLUMNS_BITS: u32 = 15;
const KEY_BITS: u32 = COLUMNS_BITS + 8;
/// Up to this many circles, testing all against all beats sorting.
const FEW: usize = 128;

/// The most pairs that are ever listed, which bounds memory when bodies are heaped on one spot.
pub(super) fn pair_budget(circles: usize) -> usize {
    (32 * circles).max(1 << 17)
}

#[derive(Default)]
pub(super) struct Sweep {
    /// Keys of pairs. [`Self::find`] appends to it.
    pub found: Vec<u64>,
    /// A key and a circle's index.
    entries: Vec<u64>,
    spare: Vec<u64>,
    counts: Vec<u32>,
    columns: Columns,
}

/// The entries in order, padded so that eight can be read from any of them.
#[derive(Default)]
struct Columns {
    x: Vec<i32>,
    y: Vec<i32>,
    radius: Vec<i32>,
    slot: Vec<i32>,
    key: Vec<i32>,
    /// The key of the right edge.
    last_key: Vec<i32>,
    /// All bits set if this is the circle's lowest band. Two circles may share several bands;
    /// they are reported in the lowest, which is the lowest band of one of them.
    lowest: Vec<i32>,
}

/// Grown enough to cover the rounding.
fn coarse([x, y, radius, slot]: Row) -> Row {
    [
        x >> COARSE_BITS,
        y >> COARSE_BITS,
        (radius >> COARSE_BITS) + 2,
        slot,
    ]
}

fn band(y: i32) -> i32 {
    (y + ORIGIN) >> BAND_BITS
}

fn key(band: i32, x: i32) -> i32 {
    band << COLUMNS_BITS | (x + ORIGIN) >> COLUMN_BITS
}

#[inline(always)]
fn eight(values: &[i32], from: usize) -> &Column {
    values[from..].first_chunk().expect("columns are padded")
}

impl Sweep {
    /// Appends at least every pair of `circles` (x, y, radius, slot) that overlap, in no useful
    /// order. Gives up, and returns false, once more than `budget` are listed.
    pub(super) fn find<L: Lanes>(&mut self, cpu: L::Cpu, circles: &[Row], budget: usize) -> bool {
        self.arrange(circles);
        let (columns, found, count) = (&self.columns, &mut self.found, self.entries.len());
        kernel!(L, cpu, {
            let far = L::splat(cpu, FAR);
            for entry in 0..count {
                let (x, y) = (
                    L::splat(cpu, columns.x[entry]),
                    L::splat(cpu, columns.y[entry]),
                );
                let (radius, lowest) = (
                    L::splat(cpu, columns.radius[entry]),
                    L::splat(cpu, columns.lowest[entry]),
                );
                let (slot, last_key) = (columns.slot[entry] as u32, columns.last_key[entry]);
                let mut from = entry + 1;
                loop {
                    let dx = (L::load(cpu, eight(&columns.x, from)) - x).abs().min(far);
                    let dy = (L::load(cpu, eight(&columns.y, from)) - y).abs().min(far);
                    let both = L::load(cpu, eight(&columns.radius, from)) + radius;
                    let overlaps = both.mul_whole(both).gt(dx.mul_whole(dx) + dy.mul_whole(dy));
                    let in_range =
                        L::splat(cpu, last_key + 1).gt(L::load(cpu, eight(&columns.key, from)));
                    let is_first_meeting = L::load(cpu, eight(&columns.lowest, from)) | lowest;
                    let slots = eight(&columns.slot, from);
                    for lane in set_lanes((overlaps & in_range & is_first_meeting).bits()) {
                        let other = slots[lane] as u32;
                        found.push(pair_key(slot.min(other), slot.max(other)));
                    }
                    if in_range.bits() >> (LANES - 1) == 0 {
                        break;
                    }
                    from += LANES;
                }
                if found.len() > budget {
                    return false;
                }
            }
            true
        })
    }

    fn arrange(&mut self, circles: &[Row]) {
        let few = circles.len() <= FEW;
        self.entries.clear();
        if few {
            self.entries.extend(0..circles.len() as u64);
        } else {
            for (index, &circle) in circles.iter().enumerate() {
                let [x, y, radius, _] = coarse(circle);
                for band in band(y - radius)..band(y + radius) + 1 {
                    self.entries
                        .push(pair_key(key(band, x - radius) as u32, index as u32));
                }
            }
            // Wide digits take fewer passes, but their counters would outweigh a small world.
            let bits = if self.entries.len() < 1000 { 8 } else { 12 };
            for shift in (32..32 + KEY_BITS).step_by(bits) {
                let digit = |entry: u64| (entry >> shift) as usize & ((1 << bits) - 1);
                counting_sort(
                    &mut self.entries,
                    &mut self.spare,
                    &mut self.counts,
                    1 << bits,
                    digit,
                );
            }
        }

        let Columns {
            x,
            y,
            radius,
            slot,
            key: keys,
            last_key,
            lowest,
        } = &mut self.columns;
        let count = self.entries.len();
        for column in [&mut *x, y, radius, slot, keys, last_key, lowest] {
            set_length(column, count + LANES, 0);
        }
        keys[count..].fill(i32::MAX);
        preload(circles);
        for (at, &entry) in self.entries.iter().enumerate() {
            let (first_key, index) = key_members(entry);
            let own_band = first_key as i32 >> COLUMNS_BITS;
            [x[at], y[at], radius[at], slot[at]] = coarse(circles[index as usize]);
            keys[at] = first_key as i32;
            last_key[at] = key(own_band, x[at] + radius[at]);
            lowest[at] = -i32::from(few || own_band == band(y[at] - radius[at]));
        }
    }

    /// Sorts the found keys, given how many slots there are for bodies and for walls.
    pub(super) fn sort_found(&mut self, bodies: usize, walls: usize) {
        let second = |key: u64| match key_members(key).1 {
            wall @ WALL.. => bodies + (wall - WALL) as usize,
            body => body as usize,
        };
        counting_sort(
            &mut self.found,
            &mut self.spare,
            &mut self.counts,
            bodies + walls,
            second,
        );
        counting_sort(
            &mut self.found,
            &mut self.spare,
            &mut self.counts,
            bodies,
            |key| key_members(key).0 as usize,
        );
    }

    pub(super) fn memory_bytes(&self) -> usize {
        let keys = bytes_held(&self.found) + bytes_held(&self.entries) + bytes_held(&self.spare);
        keys + bytes_held(&self.counts) + 7 * bytes_held(&self.columns.x)
    }
}

/// A stable sort by a digit below `digits`.
fn counting_sort(
    items: &mut Vec<u64>,
    spare: &mut Vec<u64>,
    counts: &mut Vec<u32>,
    digits: usize,
    digit: impl Fn(u64) -> usize,
) {
    refill(counts, digits, 0);
    for &item in items.iter() {
        counts[digit(item)] += 1;
    }
    let mut start = 0;
    for count in counts.iter_mut() {
        start += std::mem::replace(count, start);
    }
    // Clearing brings it into the cache, ahead of the scattered writes.
    refill(spare, items.len(), 0);
    for &item in items.iter() {
        let place = &mut counts[digit(item)];
        spare[*place as usize] = item;
        *place += 1;
    }
    std::mem::swap(items, spare);
}
