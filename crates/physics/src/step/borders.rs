//! Finds the bridges: the pairs whose bodies are in different patches.
//!
//! As within a patch, the list holds every pair whose bounds overlap, and only a body that has new
//! bounds can add to it.

use super::buffers::set_length;
use super::crew::each;
use super::extent::Extent;
use super::pair_list::insert_new;
use super::seam::Place;
use super::select::{circles_may_touch, circles_overlap};
use super::sweep::{Among, Sweep, pair_budget};
use super::table::Table;
use crate::Pool;
use crate::arena::bytes_held;
use crate::bodies::{Bodies, Patch};
use crate::lanes::{Lanes, Row};
use crate::pair::{Pair, key_members, pair_key};
use crate::state::State;

#[derive(Default)]
pub(super) struct Borders {
    /// One for each patch.
    searches: Vec<Search>,
    found: Vec<u64>,
    /// Indices of the bridges that touched or may come to touch, and can push.
    solid: Vec<u32>,
    /// The same of those that cannot.
    pub inert: Vec<u32>,
    /// The slots in different patches that must sleep and wake together.
    pub links: Vec<(u32, u32)>,
}

/// A search from one patch into the others.
#[derive(Default, Clone)]
struct Search {
    patch: usize,
    /// The bounds on both sides. Their last word is twice the slot, plus 1 on the far side.
    circles: Vec<Row>,
    sweep: Sweep,
    space: Table,
    is_whole: bool,
}

impl Borders {
    pub(super) fn find_contacts<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        state: &mut State,
        pool: Option<&dyn Pool>,
    ) {
        self.solid.clear();
        self.inert.clear();
        self.links.clear();
        if state.bodies.patches.len() > 1 {
            profiling::scope!("bridges");
            if !self.search::<L>(cpu, &state.bodies, pool) {
                self.search_crowded::<L>(cpu, &mut state.bodies);
            }
            self.adopt(state);
            self.select(state);
        }
    }

    /// Searches around the bounds that are new. Returns false if there are too many pairs.
    fn search<L: Lanes>(&mut self, cpu: L::Cpu, bodies: &Bodies, pool: Option<&dyn Pool>) -> bool {
        let patches = &bodies.patches;
        set_length(&mut self.searches, patches.len(), Search::default());
        for (patch, search) in self.searches.iter_mut().enumerate() {
            (search.patch, search.is_whole) = (patch, true);
            search.sweep.found.clear();
        }
        let has_moved = |search: &Search| !patches[search.patch].renewed().is_empty();
        each(pool, &mut self.searches, &has_moved, &|search| {
            let own = &patches[search.patch];
            // An earlier patch whose bounds are all new finds every pair with this one.
            let number = search.patch;
            let is_left_to = |at: usize| at < number && patches[at].work.moved.is_all_new;
            let others = (0..patches.len()).filter(|&at| at != number && !is_left_to(at));
            let mut others = others.map(|at| &patches[at]);
            let Search {
                circles,
                sweep,
                space,
                ..
            } = search;
            let budget = 32 * own.bodies.len();
            search.is_whole = others.all(|other| {
                facing::<L>(cpu, own, other, circles);
                sweep.find::<L>(cpu, circles, Among::Sides, budget, space)
            });
        });
        self.found.clear();
        for search in &self.searches {
            self.found.extend(&search.sweep.found);
        }
        self.searches.iter().all(|search| search.is_whole)
            && bodies.bridges.len() + self.found.len() <= pair_budget(bodies.slot_count()) / 2
    }

    /// A crowd that is cut short must be cut alike whatever came before: it gets no margin, and is not reused.
    #[cold]
    fn search_crowded<L: Lanes>(&mut self, cpu: L::Cpu, bodies: &mut Bodies) {
        bodies
            .patches
            .iter_mut()
            .for_each(|patch| patch.drop_margins::<L>(cpu));
        bodies.bridges.retain(Pair::is_touching);
        let (patches, budget) = (&bodies.patches, pair_budget(bodies.slot_count()));
        let Search {
            circles,
            sweep,
            space,
            ..
        } = &mut self.searches[0];
        sweep.found.clear();
        let mut pairs = (0..patches.len()).flat_map(|own| (0..own).map(move |other| (own, other)));
        pairs.all(|(own, other)| {
            facing::<L>(cpu, &patches[own], &patches[other], circles);
            sweep.find::<L>(cpu, circles, Among::Sides, budget, space)
        });
        self.found.clone_from(&sweep.found);
    }

    fn adopt(&mut self, state: &mut State) {
        let State {
            bodies,
            walls,
            settings,
            ..
        } = state;
        for patch in &mut bodies.patches {
            patch.work.moved.clear();
        }
        for key in &mut self.found {
            let (a, b) = key_members(*key);
            *key = pair_key(a / 2, b / 2);
        }
        self.found.sort_unstable();
        self.found.dedup();
        let mut bridges = std::mem::take(&mut bodies.bridges);
        if !std::mem::replace(&mut bodies.bridges_are_mixed, true) {
            bridges
                .iter_mut()
                .for_each(|pair| pair.mix(bodies, walls, settings.rate()));
        }
        self.found
            .retain(|key| bridges.binary_search_by_key(key, Pair::key).is_err());
        insert_new(&mut bridges, &self.found, |pair| {
            pair.mix(bodies, walls, settings.rate())
        });
        bodies.bridges = bridges;
    }

    /// Picks the bridges that may touch, and drops those whose bounds have parted.
    fn select(&mut self, state: &mut State) {
        let mut bridges = std::mem::take(&mut state.bodies.bridges);
        let (bodies, mut index) = (&state.bodies, 0);
        bridges.retain(|pair| {
            let ends = || {
                let homes = [pair.a, pair.b].map(|slot| bodies.home(slot));
                homes.map(|home| (&bodies.patches[home.patch()], home.row() as usize))
            };
            if pair.is_touching()
                || circles_may_touch(ends().map(|(patch, row)| patch.work.rows.shapes[row]))
            {
                if pair.is_solid() {
                    self.solid.push(index);
                    self.links.push((pair.a, pair.b));
                } else {
                    self.inert.push(index);
                }
            } else if !circles_overlap(ends().map(|(patch, row)| patch.cache.bounds()[row]), 0) {
                return false;
            }
            index += 1;
            true
        });
        let is_across = |&(a, b): &(u32, u32)| bodies.home(a).patch() != bodies.home(b).patch();
        self.links.extend(state.attracted().filter(is_across));
        state.bodies.bridges = bridges;
    }

    /// Sorts the patches into crowds, and gives each crowd's seam its bridges. Fails with the slots of
    /// any that are bouncy, since their impacts can be timed only within a patch.
    pub(super) fn hand_out(&mut self, bodies: &mut Bodies) -> Result<(), Vec<(u32, u32)>> {
        for Patch { work, .. } in &mut bodies.patches {
            work.edge.joins_previous = false;
            work.seam.iter_mut().for_each(|seam| seam.clear());
        }
        let is_awake = |slot: u32| {
            bodies.patches[bodies.home(slot).patch()].is_awake_at(bodies.home(slot).row())
        };
        let bridge = |index: &u32| &bodies.bridges[*index as usize];
        self.solid.retain(|index| is_awake(bridge(index).a));
        self.inert
            .retain(|index| is_awake(bridge(index).a) || is_awake(bridge(index).b));
        let bouncy = self
            .solid
            .iter()
            .map(bridge)
            .filter(|pair| pair.is_bouncy());
        let spans: Vec<_> = bouncy.map(|pair| (pair.a, pair.b)).collect();
        if !spans.is_empty() {
            return Err(spans);
        }
        for &index in &self.solid {
            let pair = &bodies.bridges[index as usize];
            let [a, b] = [pair.a, pair.b].map(|slot| bodies.home(slot).patch());
            for patch in &mut bodies.patches[a.min(b) + 1..=a.max(b)] {
                patch.work.edge.joins_previous = true;
            }
        }
        let mut first = 0;
        for (at, Patch { work, .. }) in bodies.patches.iter_mut().enumerate() {
            if !work.edge.joins_previous {
                first = at;
            }
            work.edge.crowd = first;
        }
        for &index in &self.solid {
            let pair = bodies.bridges[index as usize];
            let homes = [pair.a, pair.b].map(|slot| bodies.home(slot));
            let first = bodies.patches[homes[0].patch()].work.edge.crowd;
            let places = homes.map(|home| Place {
                patch: (home.patch() - first) as u32,
                row: home.row(),
            });
            bodies.patches[first]
                .work
                .seam
                .get_or_insert_default()
                .add(index, pair, places);
        }
        Ok(())
    }

    pub(super) fn contacts(&self) -> usize {
        self.solid.len()
    }

    pub(super) fn memory_bytes(&self) -> usize {
        let searches = self.searches.iter().map(|search| {
            let space = search.space.memory_bytes();
            space + bytes_held(&search.circles) + search.sweep.memory_bytes()
        });
        let lists = bytes_held(&self.solid) + bytes_held(&self.inert) + bytes_held(&self.links);
        searches.sum::<usize>() + bytes_held(&self.searches) + bytes_held(&self.found) + lists
    }
}

/// Lists the new bounds of one patch, and any bounds of another, that may overlap across the two.
fn facing<L: Lanes>(cpu: L::Cpu, own: &Patch, other: &Patch, circles: &mut Vec<Row>) {
    circles.clear();
    if !own.cache.extent().meets(other.cache.extent()) {
        return;
    }
    let tag = |circles: &mut [Row], patch: &Patch, side: i32| {
        for circle in circles {
            circle[3] = 2 * patch.bodies[circle[3] as u32].slot as i32 + side;
        }
    };
    other
        .cache
        .extent()
        .collect::<L>(cpu, own.renewed(), circles);
    let near = circles.len();
    if near > 0 {
        Extent::around(circles).collect::<L>(cpu, other.cache.bounds(), circles);
        tag(&mut circles[..near], own, 0);
        tag(&mut circles[near..], other, 1);
    }
    if circles.len() == near {
        circles.clear();
    }
}
