//! Finds the piles that are deep enough to need shorter substeps.
//!
//! A pass carries a load through only a few contacts, and a contact gives way in proportion to its
//! load times the square of the substep. So a deep pile sways and churns unless its substeps are
//! short. Each body holds the [`Depth`] of its island, and a crowd is solved as its deepest needs.

use super::crew::each;
use super::rows::rows_in;
use super::sleep::until_agreed;
use super::work::Work;
use crate::Pool;
use crate::arena::bytes_held;
use crate::bodies::Patch;
use crate::body::Depth;
use crate::state::State;
use crate::units::{FINE_BITS, UNIT, Wide};

/// Depths are measured on every so many steps.
const PERIOD: u64 = 16;
/// A pile this many bodies deep is tall.
const TALL: u32 = 12;
/// From this depth on, a contact that drops its load sinks far before it has gathered it again.
const TALLER: i64 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Pile {
    bodies: u32,
    /// Its contacts that bear a load.
    loaded: u32,
    radii: i64,
    lowest: i64,
    highest: i64,
    depth: Depth,
}

#[derive(Default)]
pub(super) struct Depths {
    /// The islands that have bodies enough to be tall, or go on in another patch.
    piles: Vec<Pile>,
}

/// Sets the depth of each body that is awake.
pub(super) fn measure(state: &mut State, links: &[(u32, u32)], pool: Option<&dyn Pool>) {
    if !state.steps.is_multiple_of(PERIOD) {
        return;
    }
    profiling::scope!("depths");
    let State {
        bodies, settings, ..
    } = state;
    let gravity = Wide::from_point(settings.gravity);
    let down = gravity.normal().unwrap_or(Wide::of([0, UNIT]));
    let gravity = settings.rate().acceleration_in(gravity.length());
    each(pool, &mut bodies.patches, &Patch::any_awake, &|patch| {
        survey(patch, down)
    });
    until_agreed(bodies, links, |ends| {
        let [Some(first), Some(second)] = ends.map(|(work, row)| work.pile_at(row)) else {
            return false;
        };
        let before = [*first, *second];
        *first = first.joined(*second);
        *second = *first;
        before != [*first; 2]
    });
    each(
        pool,
        &mut bodies.patches,
        &Patch::any_awake,
        &|Patch { bodies, work, .. }| {
            let (places, piles) = (
                work.rows.velocities.words(work.rows.blank),
                &mut work.depths.piles,
            );
            for pile in piles.iter_mut() {
                pile.depth = pile.judge(settings.substeps, gravity);
            }
            let mut any_changed = false;
            rows_in(&work.rows.spans).for_each(|row| {
                let pile = piles.get(places[work.islands.root(row) as usize] as usize);
                let (body, depth) = (
                    &mut bodies[row],
                    pile.map_or(Depth::Shallow, |pile| pile.depth),
                );
                if !body.asleep && body.depth != depth {
                    (body.depth, any_changed) = (depth, true);
                }
            });
            if any_changed {
                work.load_again();
            }
        },
    );
}

/// Describes each of a patch's piles, as far as it lies in the patch.
fn survey(patch: &mut Patch, down: Wide) {
    patch.find_islands();
    let Patch {
        bodies,
        pairs,
        work,
        ..
    } = patch;
    let Work {
        islands,
        rows,
        depths: Depths { piles },
        ..
    } = work;
    // For each island's root, how many bodies it has, and then its place among the piles.
    let places = rows.velocities.words(rows.blank);
    rows.spans
        .iter()
        .for_each(|span| places[span.clone()].fill(0));
    rows_in(&rows.spans).for_each(|row| places[islands.root(row) as usize] += 1);
    work.edge.open_rows().for_each(|row| islands.mark(row));
    piles.clear();
    rows_in(&rows.spans).for_each(|row| {
        let place = &mut places[row as usize];
        // Any other island gets a place that is past the end.
        let count = std::mem::replace(place, u32::MAX);
        if count >= TALL || count > 0 && islands.is_marked(row) {
            *place = piles.len() as u32;
            piles.push(Pile {
                bodies: count,
                loaded: 0,
                radii: 0,
                lowest: i64::MAX,
                highest: i64::MIN,
                depth: Depth::Shallow,
            });
        }
    });
    let place = |row: u32| places[islands.root(row) as usize] as usize;
    rows_in(&rows.spans).for_each(|row| {
        if let Some(pile) = piles.get_mut(place(row)) {
            let level = bodies[row].center().along(down);
            pile.radii += i64::from(bodies[row].disc.radius);
            (pile.lowest, pile.highest) = (pile.lowest.min(level), pile.highest.max(level));
        }
    });
    for pair in work
        .selected
        .solid
        .iter()
        .map(|&index| &pairs[index as usize])
    {
        if let Some(pile) = piles.get_mut(place(pair.a)) {
            pile.loaded += u32::from(pair.impulse[0] > 0);
        }
    }
}

impl Work {
    fn pile_at(&mut self, row: u32) -> Option<&mut Pile> {
        let place = self.rows.velocities.words(self.rows.blank)[self.islands.root(row) as usize];
        self.depths.piles.get_mut(place as usize)
    }
}

/// Of a patch's islands that are awake, as far as that decides how they are solved.
pub(super) fn deepest(Patch { bodies, work, .. }: &Patch) -> Depth {
    let (rows, mut deepest) = (&work.rows, Depth::Shallow);
    if rows.deepest >= Depth::Taller {
        let spanned = rows
            .spans
            .iter()
            .flat_map(|span| &bodies.rows[span.clone()]);
        for body in spanned.filter(|body| !body.asleep) {
            deepest = deepest.max(body.depth);
            if deepest == rows.deepest {
                break;
            }
        }
    }
    deepest
}

impl Depths {
    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.piles)
    }
}

impl Pile {
    /// One pile from two parts: as high as both, and otherwise like the larger.
    fn joined(self, other: Self) -> Self {
        Self {
            lowest: self.lowest.min(other.lowest),
            highest: self.highest.max(other.highest),
            ..std::cmp::max_by_key(self, other, |pile| (pile.bodies, pile.loaded, pile.radii))
        }
    }

    fn judge(&self, substeps: u32, gravity: i64) -> Depth {
        let radius = self.radii / i64::from(self.bodies);
        // A crowd in flight or on a table bears no load, and is no pile.
        let layers = ((self.highest - self.lowest) / (2 * radius) + 1)
            .min(self.bodies.min(self.loaded).into());
        // Small bodies are pressed far into each other if the weight of all the layers would move
        // one a third of its radius in a substep.
        let is_strained = 3 * layers * gravity > radius << FINE_BITS;
        // The depth that substeps can hold goes as their square.
        let square = i64::from(substeps).pow(2);
        if layers < i64::from(TALL) {
            Depth::Shallow
        } else if is_strained || layers > 14 * square {
            Depth::Deepest
        } else if layers > 6 * square {
            Depth::Deeper
        } else if 2 * layers > 7 * square {
            Depth::Deep
        } else if layers >= TALLER {
            Depth::Taller
        } else {
            Depth::Tall
        }
    }
}
