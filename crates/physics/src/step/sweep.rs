//! Finds the overlapping pairs among circles.
//!
//! The plane is cut into horizontal bands. Each circle is entered in every band that it crosses,
//! the entries are sorted by band and left edge, and each is tested against those that follow it,
//! eight at a time, until they start beyond its right edge.

use super::buffers::make_room;
use super::moved::NO_ROW;
use super::table::Table;
use crate::arena::bytes_held;
use crate::lanes::{LANES, Lanes, Row, eight, kernel};
use crate::pair::{WALL, key_members, pair_key};

/// Tests are made in quarter pixels, so that squares fit in a lane.
const COARSE_BITS: u32 = 14;
/// Farther than any two circles can reach, yet small enough to square and sum.
const FAR: i32 = 1 << 14;
/// A key is a band of 256 pixels, then a column of 8, both counted from 32,768 pixels out.
const BAND_BITS: u32 = 10;
const COLUMN_BITS: u32 = 5;
const ORIGIN: i32 = 1 << 17;
const COLUMNS_BITS: u32 = 13;
/// An entry's x is moved on by its band times 2 to this power, so that no two bands overlap.
const BAND_SPACING_BITS: u32 = 19;
/// Set in a circle's name if this is its lowest band. Two circles may share several bands; they are
/// reported in the lowest, which is the lowest band of one of them.
const LOWEST: i32 = i32::MIN;
/// Up to this many circles, testing all against all beats sorting.
const FEW: usize = 64;

/// Which pairs to look for.
#[derive(Clone, Copy)]
pub(super) enum Among {
    All,
    /// Those of a circle with an even name and one with an odd name.
    Sides,
}

/// The most pairs that are ever listed, which bounds memory when bodies are heaped on one spot.
pub(super) fn pair_budget(circles: usize) -> usize {
    (32 * circles).max(1 << 17)
}

#[derive(Default, Clone)]
pub(super) struct Sweep {
    /// Keys of pairs. [`Self::find`] appends to it.
    pub found: Vec<u64>,
}

/// The entries in order, padded so that eight can be read from any of them.
struct Entries<'a> {
    /// A key, and a circle's index.
    sorted: &'a [u64],
    x: &'a [i32],
    y: &'a [i32],
    radius: &'a [i32],
    name: &'a [i32],
}

/// Grown enough to cover the rounding.
fn coarse([x, y, radius, name]: Row) -> Row {
    [
        (x >> COARSE_BITS) + ORIGIN,
        (y >> COARSE_BITS) + ORIGIN,
        (radius >> COARSE_BITS) + 2,
        name,
    ]
}

fn key(band: i32, x: i32) -> u32 {
    (band << COLUMNS_BITS | x >> COLUMN_BITS) as u32
}

impl Sweep {
    /// Appends at least every pair of `circles` (x, y, radius, name) that overlap, in no useful
    /// order. Gives up, and returns false, once more than `budget` are listed.
    pub(super) fn find<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        circles: &[Row],
        among: Among,
        budget: usize,
        space: &mut Table,
    ) -> bool {
        if circles.is_empty() {
            return self.found.len() <= budget;
        }
        let entries = arrange(circles, space);
        let (mut count, found) = (self.found.len(), &mut self.found);
        kernel!(L, cpu, {
            let (far, one) = (L::splat(cpu, FAR), L::splat(cpu, 1));
            let any_side = L::splat(cpu, -i32::from(matches!(among, Among::All)));
            for entry in 0..entries.sorted.len() - LANES {
                let (own_x, own_radius) = (entries.x[entry], entries.radius[entry]);
                let band = own_x >> BAND_SPACING_BITS;
                let last_key = key(band, own_x + own_radius - (band << BAND_SPACING_BITS));
                let (x, y) = (L::splat(cpu, own_x), L::splat(cpu, entries.y[entry]));
                let (radius, name) = (
                    L::splat(cpu, own_radius),
                    L::splat(cpu, entries.name[entry]),
                );
                let mut from = entry + 1;
                loop {
                    let dx = (L::load(cpu, eight(entries.x, from)) - x).abs().min(far);
                    let dy = (L::load(cpu, eight(entries.y, from)) - y).abs().min(far);
                    let both = L::load(cpu, eight(entries.radius, from)) + radius;
                    let overlaps = both.mul_whole(both).gt(dx.mul_whole(dx) + dy.mul_whole(dy));
                    let others = L::load(cpu, eight(entries.name, from));
                    let is_wanted =
                        any_side | (one & name.wrapping_add(others)).gt(L::splat(cpu, 0));
                    let hits = (overlaps & is_wanted & (others | name).shr::<31>()).bits();

                    // All eight are written, and the misses overwritten, to save a branch on each.
                    let [own, others] = [name, others].map(|name| name & L::splat(cpu, !LOWEST));
                    let (first, second) = (
                        own.min(others).compress(hits),
                        own.max(others).compress(hits),
                    );
                    if found.len() < count + LANES {
                        lengthen(found, count);
                    }
                    for (lane, key) in found[count..count + LANES].iter_mut().enumerate() {
                        *key = pair_key(first[lane] as u32, second[lane] as u32);
                    }
                    count += hits.count_ones() as usize;
                    from += LANES;
                    if key_members(entries.sorted[from - 1]).0 > last_key {
                        break;
                    }
                }
                if count > budget {
                    break;
                }
            }
        });
        self.found.truncate(count);
        count <= budget
    }

    /// Sorts the found keys, given how many rows there are for bodies and slots for walls.
    pub(super) fn sort_found(&mut self, bodies: usize, walls: usize, space: &mut Table) {
        let second = |key: u64| {
            let member = key_members(key).1;
            (member % WALL) as usize + bodies * usize::from(member >= WALL)
        };
        let (spare, counts) = space.keys_and_words(self.found.len(), bodies + walls);
        counting_sort(&self.found, spare, counts, second);
        counting_sort(spare, &mut self.found, &mut counts[..bodies], |key| {
            key_members(key).0 as usize
        });
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.found)
    }
}

#[cold]
fn lengthen(found: &mut Vec<u64>, used: usize) {
    make_room(found, used + LANES);
    found.resize((2 * used + 8 * LANES).min(found.capacity()), 0);
}

fn arrange<'a>(circles: &[Row], space: &'a mut Table) -> Entries<'a> {
    let is_few = circles.len() <= FEW;
    let present = || {
        (0..)
            .zip(circles)
            .filter(|(_, circle)| circle[3] != NO_ROW)
            .map(|(index, &circle)| (index, coarse(circle)))
    };
    let bands = |[_, y, radius, _]: Row| {
        if is_few {
            [0; 2]
        } else {
            [y - radius, y + radius].map(|y| y >> BAND_BITS)
        }
    };
    let mut count = 0;
    let (mut least, mut most) = ([i32::MAX; 2], [0; 2]);
    for (_, circle) in present() {
        let ([lowest, highest], left) = (bands(circle), (circle[0] - circle[2]) >> COLUMN_BITS);
        count += (highest - lowest + 1) as usize;
        least = [least[0].min(left), least[1].min(lowest)];
        most = [most[0].max(left), most[1].max(highest)];
    }
    let length = count + LANES;
    let span = |axis: usize| (most[axis] - least[axis] + 1).max(0) as usize;
    let counts = if is_few { 0 } else { span(0).max(span(1)) };
    let (keys, words) = space.keys_and_words(2 * length, counts.max(2 * length));
    let ((sorted, spare), mut next) = (keys.split_at_mut(length), 0);
    for (index, circle) in present() {
        let [lowest, highest] = bands(circle);
        // A few circles are left unsorted, so each must be tested against all that follow.
        let entry = |band: i32| {
            pair_key(
                if is_few {
                    0
                } else {
                    key(band, circle[0] - circle[2])
                },
                index,
            )
        };
        // Most circles cross one band or two. Writing two always saves a branch.
        (sorted[next], sorted[next + 1]) = (entry(lowest), entry(lowest + 1));
        for (place, band) in (next + 2..).zip(lowest + 2..highest + 1) {
            sorted[place] = entry(band);
        }
        next += (highest - lowest + 1) as usize;
    }
    if !is_few {
        let column =
            |entry: u64| key_members(entry).0 as usize % (1 << COLUMNS_BITS) - least[0] as usize;
        let band = |entry: u64| (key_members(entry).0 >> COLUMNS_BITS) as usize - least[1] as usize;
        counting_sort(&sorted[..count], spare, &mut words[..span(0)], column);
        counting_sort(&spare[..count], sorted, &mut words[..span(1)], band);
    }
    sorted[count..].fill(u64::MAX);

    let (x, y) = bytemuck::cast_slice_mut(spare).split_at_mut(length);
    let (radius, name) = bytemuck::cast_slice_mut(&mut words[..2 * length]).split_at_mut(length);
    for (at, &entry) in sorted[..count].iter().enumerate() {
        let (key, index) = key_members(entry);
        let (band, circle) = (
            (key >> COLUMNS_BITS) as i32,
            coarse(circles[index as usize]),
        );
        x[at] = circle[0] + (band << BAND_SPACING_BITS);
        (y[at], radius[at]) = (circle[1], circle[2]);
        name[at] = circle[3] | (LOWEST * i32::from(band == bands(circle)[0]));
    }
    x[count..].fill(-2 * FAR);
    for column in [&mut *y, radius, name] {
        column[count..].fill(0);
    }
    Entries {
        sorted,
        x,
        y,
        radius,
        name,
    }
}

/// A stable sort by a digit that there is a count for.
fn counting_sort(
    items: &[u64],
    sorted: &mut [u64],
    counts: &mut [u32],
    digit: impl Fn(u64) -> usize,
) {
    counts.fill(0);
    for &item in items {
        counts[digit(item)] += 1;
    }
    let mut start = 0;
    for count in counts.iter_mut() {
        start += std::mem::replace(count, start);
    }
    for &item in items {
        let place = &mut counts[digit(item)];
        sorted[*place as usize] = item;
        *place += 1;
    }
}
