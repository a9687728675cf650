//! Cuts a world into patches, and joins patches again.
//!
//! Which patch a body is in decides the order in which its contacts are solved. So it is state, and
//! follows from the state alone, never from the number of threads.

use super::{Bodies, MAX_PATCHES, Patch};
use crate::arena::Arena;
use crate::lanes::Row;
use crate::limits;
use crate::pair::Lookup;
use crate::wall::WallState;

/// A world of up to this many bodies is never cut, and no crowd this small is cut through.
const MOST_BODIES: usize = 2048;
/// No cut leaves fewer on either side.
const LEAST_BODIES: usize = MOST_BODIES / 2;
const _: () = assert!(limits::MAX_BODIES as usize / LEAST_BODIES <= MAX_PATCHES);
/// The patches are looked over on the first step, and then on every so many.
const PERIOD: u64 = 64;
/// Patches have run into each other when there is a touching bridge for every so many bodies.
const BODIES_PER_BRIDGE: usize = 8;

impl Bodies {
    /// Cuts the world afresh if a patch has grown too large, or the patches have run into each other.
    pub(crate) fn cut_if_due(&mut self, step: u64, walls: &Arena<WallState>) {
        if step % PERIOD != 1 || self.count as usize <= MOST_BODIES && self.patches.len() <= 1 {
            return;
        }
        let is_large = |patch: &Patch| {
            let present = patch.bodies.iter().filter(|body| !body.is_vacant());
            patch.bodies.len() > MOST_BODIES && present.count() > MOST_BODIES
        };
        let bridges = self.bridges.iter().filter(|pair| pair.is_touching());
        if self.patches.iter().any(is_large)
            || bridges.count() * BODIES_PER_BRIDGE > self.count as usize
            || self.count as usize <= MOST_BODIES
        {
            profiling::scope!("cut patches");
            let mut circles: Vec<Row> = self
                .iter()
                .map(|(slot, body)| {
                    let [x, y] = body.disc.position;
                    [x, y, body.disc.radius, slot as i32]
                })
                .collect();
            let mut patches = vec![0; self.slot_count()];
            cut(&mut circles, walls, 0, &mut patches);
            self.regroup(&patches);
        }
    }

    /// Makes one patch of those that hold each of these pairs of slots.
    pub(crate) fn join(&mut self, pairs: &[(u32, u32)]) {
        profiling::scope!("join patches");
        let mut names: Vec<usize> = (0..self.patches.len()).collect();
        for &(a, b) in pairs {
            let [a, b] = [a, b].map(|slot| names[self.home(slot).patch()]);
            if a != b {
                let higher = names.iter_mut().filter(|name| **name == a.max(b));
                higher.for_each(|name| *name = a.min(b));
            }
        }
        let mut kept = names.clone();
        kept.sort_unstable();
        kept.dedup();
        let number = |patch: usize| kept.partition_point(|&name| name < names[patch]) as u8;
        let homes = self.slots.iter().map(|slot| slot.home);
        let patches: Vec<u8> = homes.map(|home| number(home.patch())).collect();
        self.regroup(&patches);
    }

    /// Moves each slot to a patch. The pairs that touch go along, and the rest are found again.
    fn regroup(&mut self, patches: &[u8]) {
        let homes = self.slots.iter().map(|slot| slot.home.patch());
        if homes.eq(patches.iter().map(|&patch| usize::from(patch))) {
            return;
        }
        let old = std::mem::take(self);
        let mut sizes = [0; MAX_PATCHES];
        patches
            .iter()
            .for_each(|&patch| sizes[usize::from(patch)] += 1);
        let count = sizes.iter().rposition(|&size| size > 0).unwrap_or(0) + 1;
        self.patches
            .extend(sizes[..count].iter().map(|&size| Patch::with_room(size)));
        self.slots.reserve_exact(patches.len());
        for ((slot, &body), &patch) in old.slots.iter().zip(old.all()).zip(patches) {
            self.push(slot.generation, patch, body, *old.traits(body.slot));
        }
        old.touching().for_each(|pair| self.push_pair(pair));
    }
}

/// Gives the slots of these circles patches, numbered from `first`. Returns the next free number.
fn cut(circles: &mut [Row], walls: &Arena<WallState>, first: usize, patches: &mut [u8]) -> usize {
    if circles.len() > MOST_BODIES {
        let upright = best_cut(circles, walls, 0);
        let level = best_cut(circles, walls, 1);
        let best = upright.min(level);
        // A line through a heap on one spot would part most of its pairs.
        if best.parted < circles.len() / 4 {
            if best != level {
                sort_along(circles, 0);
            }
            let (before, after) = circles.split_at_mut(best.at);
            let next = cut(before, walls, first, patches);
            return cut(after, walls, next, patches);
        }
    }
    for circle in circles {
        patches[circle[3] as usize] = first as u8;
    }
    first + 1
}

/// A straight line between circles. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cut {
    /// About how many contacts it will part.
    parted: usize,
    off_centre: usize,
    /// How many circles begin before it.
    at: usize,
}

fn sort_along(circles: &mut [Row], axis: usize) {
    circles.sort_unstable_by_key(|circle| (circle[axis] - circle[2], circle[3]));
}

/// Sorts along an axis. The cut is the most central that goes through a gap, or else the one that
/// halves the circles, so that threads get equal shares.
fn best_cut(circles: &mut [Row], walls: &Arena<WallState>, axis: usize) -> Cut {
    sort_along(circles, axis);
    let start = |at: usize| circles[at][axis] - circles[at][2];
    let half = circles.len() / 2;
    let comes_near = |circle: &&Row| circle[axis] + 2 * circle[2] > start(half);
    let mut best = Cut {
        parted: 1 + circles[..half].iter().filter(comes_near).count(),
        off_centre: 0,
        at: half,
    };
    let mut farthest = i32::MIN;
    for at in 1..=circles.len() - LEAST_BODIES {
        farthest = farthest.max(circles[at - 1][axis] + circles[at - 1][2]);
        // Rows that are only a little apart will soon meet, unless there is a shelf between them.
        let gap = i64::from(farthest)..i64::from(start(at));
        let lies_in_gap = |wall: &WallState| {
            wall.ends
                .iter()
                .all(|end| gap.contains(&[end.x, end.y][axis]))
        };
        let is_wide = gap.end - gap.start > 8 * i64::from(circles[at][2]);
        if at >= LEAST_BODIES
            && !gap.is_empty()
            && (is_wide || walls.iter().any(|(_, wall)| lies_in_gap(wall)))
        {
            best = best.min(Cut {
                parted: 0,
                off_centre: at.abs_diff(half),
                at,
            });
        }
    }
    best
}
