//! Keeps a patch's list of pairs that are near enough to watch.
//!
//! This is the broad phase. Each body has a bounding circle, enlarged by a margin, and the list holds
//! the pairs whose bounds overlap. A body that leaves its bounds gets new ones, and the list is updated
//! incrementally. When many leave at once, or the list has grown, it is rebuilt.
//! It is only a cache: which pairs are solved, and in what order, never depends on when it was made.

use super::buffers::{make_room, set_length};
use super::extent::Extent;
use super::moved::NO_ROW;
use super::pair_list::{add_pairs, drop_all_but};
use super::rows::{Rows, SPECULATIVE_DISTANCE};
use super::select::circles_overlap;
use super::sweep::{Among, pair_budget};
use super::wall_bounds::{WallBound, WallBounds};
use super::work::{Local, Work};
use crate::arena::bytes_held;
use crate::bodies::Patch;
use crate::lanes::{IN_ORDER, LANES, Lanes, Row, kernel, set_lanes};
use crate::pair::{Pair, key_members};
use crate::reuse::clone_by_field;
use crate::units::{FINE_BITS, ONE};

/// What bounds have to spare all round.
const MARGIN: i32 = 2 * ONE;
/// Bounds are centred where their body will be in two steps, but no farther ahead than this along an axis.
const MAX_LEAD: i32 = 8 * ONE;
/// A body with a longer reach would leave its bounds in its first step.
const FAST: i32 = 3 * MAX_LEAD;
/// If more than one in this many bodies left their bounds, a whole search is quicker.
const BODIES_PER_MOVED: usize = 16;

/// How much room new bounds leave their bodies.
#[derive(Clone, Copy)]
enum Fit {
    /// Enough for this step alone, so that they follow from the state alone.
    Tight,
    Loose {
        substeps: u32,
    },
}

#[derive(Debug, Default)]
pub(crate) struct PairCache {
    /// For each row: x, y, radius with reach and margin, and the row.
    bounds: Vec<Row>,
    /// Whether the list holds every pair whose bounds overlap.
    is_whole: bool,
    /// No bounding radius is larger.
    largest: i32,
    /// All the bounds are inside it.
    extent: Extent,
    /// How many pairs may yet be added before the list is made afresh, which drops the idle ones.
    room: usize,
    /// Whether the pairs' constants agree with their members.
    is_mixed: bool,
}

clone_by_field!(PairCache {
    bounds,
    is_whole,
    largest,
    extent,
    room,
    is_mixed
});

impl PairCache {
    /// Call when a body or a wall comes or goes.
    pub(crate) fn search_again(&mut self) {
        self.is_whole = false;
    }

    /// Call when a mass, a material, a group, a pin or a joint changes.
    pub(crate) fn mix_again(&mut self) {
        self.is_mixed = false;
    }

    pub(super) fn bounds(&self) -> &[Row] {
        &self.bounds
    }

    pub(super) fn extent(&self) -> Extent {
        self.extent
    }

    pub(super) fn is_stale(&self) -> bool {
        !(self.is_whole && self.is_mixed)
    }

    /// Makes sure that every pair that may be selected is listed. Returns whether the list changed.
    pub(super) fn refresh<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        local: &mut Local<'_>,
        walls: &WallBounds,
        work: &mut Work,
    ) -> bool {
        let (was_mixed, listed) = (
            std::mem::replace(&mut self.is_mixed, true),
            local.pairs.len(),
        );
        if !was_mixed {
            let rate = local.settings.rate();
            for pair in local.pairs.iter_mut() {
                pair.mix(local.bodies, local.walls, rate);
            }
        }
        work.moved.clear();
        if self.is_whole && self.update_incrementally::<L>(cpu, local, walls, work) {
            return !was_mixed || local.pairs.len() != listed;
        }
        self.search::<L>(cpu, local, walls, work);
        true
    }

    fn search<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        local: &mut Local<'_>,
        walls: &WallBounds,
        work: &mut Work,
    ) {
        profiling::scope!("search pairs");
        let Work {
            rows, sweep, moved, ..
        } = work;
        let budget = pair_budget(rows.blank);
        // Margins that cannot last until the next step only add to the search.
        let fast = rows.shapes[..rows.blank]
            .iter()
            .filter(|shape| shape[3] > FAST)
            .count();
        let lasts = fast <= most_moved(rows);
        self.renew_all::<L>(
            cpu,
            rows,
            if lasts {
                Fit::Loose {
                    substeps: local.settings.substeps,
                }
            } else {
                Fit::Tight
            },
        );
        sweep.found.clear();
        self.find_walls::<L>(cpu, walls.all().copied(), &self.bounds, &mut sweep.found);
        self.is_whole = sweep.find::<L>(
            cpu,
            &self.bounds,
            Among::All,
            budget / 2,
            &mut rows.velocities,
        );
        if !self.is_whole {
            // A crowd that is cut short must be cut alike whatever came before: it gets no margin, and is not reused.
            self.renew_all::<L>(cpu, rows, Fit::Tight);
            sweep.found.clear();
            let exact = local
                .walls
                .iter()
                .map(|(slot, wall)| WallBound::around(slot, wall, 0));
            self.find_walls::<L>(cpu, exact, &self.bounds, &mut sweep.found);
            sweep.find::<L>(cpu, &self.bounds, Among::All, budget, &mut rows.velocities);
        }
        drop_all_but::<L>(cpu, local.pairs, &mut sweep.found, rows);
        sweep.sort_found(rows.blank, local.walls.slots().len(), &mut rows.velocities);
        add_pairs(local, &sweep.found);
        self.room = (local.pairs.len() / 8 + 8).min((budget / 2).saturating_sub(local.pairs.len()));
        self.is_whole &= lasts;
        moved.is_all_new = true;
        work.searches += 1;
    }

    /// Gives new bounds to the bodies that left theirs, and adds their new pairs and the walls'.
    /// Returns false if a whole search is needed.
    fn update_incrementally<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        local: &mut Local<'_>,
        walls: &WallBounds,
        work: &mut Work,
    ) -> bool {
        profiling::scope!("update pairs");
        let Work {
            rows, sweep, moved, ..
        } = work;
        if !self.find_moved::<L>(cpu, rows, local.settings.substeps, &mut moved.renewed) {
            return false;
        }
        let budget = pair_budget(rows.blank) / 2;
        sweep.found.clear();
        self.find_walls::<L>(
            cpu,
            walls.renewed().copied(),
            &self.bounds,
            &mut sweep.found,
        );
        if !moved.renewed.is_empty() {
            self.largest = self.largest.max(largest_radius(&moved.renewed));
            self.extent = self.extent.with(&moved.renewed);
            self.find_walls::<L>(cpu, walls.all().copied(), &moved.renewed, &mut sweep.found);
            if !(moved.surround::<L>(cpu, &self.bounds, self.largest)
                && sweep.find::<L>(cpu, &moved.around, Among::All, budget, &mut rows.velocities))
            {
                return false;
            }
        }
        sweep.found.retain(|key| {
            !self.old_bounds_overlap(*key)
                && local.pairs.binary_search_by_key(key, Pair::key).is_err()
        });
        let Some(room) = self.room.checked_sub(sweep.found.len()) else {
            return false;
        };
        self.room = room;
        sweep.found.sort_unstable();
        add_pairs(local, &sweep.found);
        for &bound in &moved.renewed {
            self.bounds[bound[3] as usize] = bound;
        }
        true
    }

    fn find_walls<L: Lanes>(
        &self,
        cpu: L::Cpu,
        walls: impl Iterator<Item = WallBound>,
        bounds: &[Row],
        found: &mut Vec<u64>,
    ) {
        for wall in walls.filter(|wall| wall.is_near(self.extent)) {
            if found.len() <= pair_budget(self.bounds.len()) {
                wall.find::<L>(cpu, bounds, found);
            }
        }
    }

    /// Lists new bounds for the bodies that left theirs. Returns false if there are too many.
    fn find_moved<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        rows: &Rows,
        substeps: u32,
        renewed: &mut Vec<Row>,
    ) -> bool {
        let most = most_moved(rows);
        make_room(renewed, most + LANES);
        kernel!(L, cpu, {
            for span in &rows.spans {
                let bounds = self.bounds[span.clone()].as_chunks_mut::<LANES>().0;
                let shapes = rows.shapes[span.clone()].as_chunks().0;
                let starts = rows.starts[span.clone()].as_chunks().0;
                for (bounds, (shapes, starts)) in bounds.iter_mut().zip(shapes.iter().zip(starts)) {
                    let [bound_x, bound_y, bound_radius, row] = L::columns(cpu, bounds);
                    let [x, y, radius, reach] = L::columns(cpu, shapes);
                    let strayed = L::rough_length(cpu, [x - bound_x, y - bound_y]);
                    let needed = strayed + radius + reach + L::splat(cpu, SPECULATIVE_DISTANCE / 2);
                    let left = needed.gt(bound_radius).bits() & !row.shr::<31>().bits();
                    if left != 0 {
                        let fresh =
                            bounds_around(cpu, shapes, starts, row, Fit::Loose { substeps });
                        for lane in set_lanes(left) {
                            bounds[lane][3] = NO_ROW;
                            renewed.push(fresh[lane]);
                        }
                        if renewed.len() > most {
                            return false;
                        }
                    }
                }
            }
            true
        })
    }

    /// If the old bounds overlap then the pair is listed, which saves looking for it.
    fn old_bounds_overlap(&self, key: u64) -> bool {
        let (a, b) = key_members(key);
        let second = self.bounds.get(b as usize);
        second.is_some_and(|&b| circles_overlap([self.bounds[a as usize], b], 0))
    }

    fn renew_all<L: Lanes>(&mut self, cpu: L::Cpu, rows: &Rows, fit: Fit) {
        set_length(&mut self.bounds, rows.blank, [0; 4]);
        let blocks = self.bounds.as_chunks_mut::<LANES>().0.iter_mut();
        let bodies = rows
            .shapes
            .as_chunks()
            .0
            .iter()
            .zip(rows.starts.as_chunks().0);
        kernel!(L, cpu, {
            let mut row = L::load(cpu, &IN_ORDER);
            for (bounds, (shapes, starts)) in blocks.zip(bodies) {
                *bounds = bounds_around(cpu, shapes, starts, row, fit);
                row = row + L::splat(cpu, LANES as i32);
            }
        });
        self.largest = largest_radius(&self.bounds);
        self.extent = Extent::around(&self.bounds);
    }

    pub(crate) fn memory_bytes(&self) -> usize {
        bytes_held(&self.bounds)
    }
}

impl Patch {
    /// The bounds that the bridges have yet to be searched for.
    pub(super) fn renewed(&self) -> &[Row] {
        if self.work.moved.is_all_new {
            &self.cache.bounds
        } else {
            &self.work.moved.renewed
        }
    }

    pub(super) fn drop_margins<L: Lanes>(&mut self, cpu: L::Cpu) {
        self.cache.renew_all::<L>(cpu, &self.work.rows, Fit::Tight);
        self.cache.search_again();
        self.work.moved.is_all_new = true;
    }
}

fn most_moved(rows: &Rows) -> usize {
    rows.blank / BODIES_PER_MOVED + 2
}

#[inline(always)]
fn bounds_around<L: Lanes>(
    cpu: L::Cpu,
    shapes: &[Row; LANES],
    starts: &[Row; LANES],
    row: L,
    fit: Fit,
) -> [Row; LANES] {
    let [x, y, radius, reach] = L::columns(cpu, shapes);
    let [vx, vy, ..] = L::columns(cpu, starts);
    let (margin, substeps) = match fit {
        Fit::Tight => (0, 0),
        Fit::Loose { substeps } => (MARGIN, 2 * substeps as i32),
    };
    let lead = |velocity: L| {
        let travel = velocity
            .mul_whole(L::splat(cpu, substeps))
            .shr::<{ FINE_BITS as i32 }>();
        travel.clamp(L::splat(cpu, -MAX_LEAD), L::splat(cpu, MAX_LEAD))
    };
    let lead = [lead(vx), lead(vy)];
    let needed = radius + reach + L::splat(cpu, SPECULATIVE_DISTANCE / 2);
    let spare = L::splat(cpu, margin) + L::rough_length(cpu, lead);
    // A vacant row's shape is all zeros, and a body's radius never is.
    let row = row | L::splat(cpu, 1).gt(radius);
    L::rows([x + lead[0], y + lead[1], needed + spare, row])
}

fn largest_radius(bounds: &[Row]) -> i32 {
    bounds.iter().map(|bound| bound[2]).max().unwrap_or(0)
}
