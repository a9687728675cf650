//! Wakes islands whole, and puts them to sleep whole, within a patch and across patches.

use super::crew::each;
use super::rows::rows_in;
use super::work::{Local, Shared, Work};
use crate::Pool;
use crate::bodies::{Bodies, Patch};
use crate::body::BodyState;
use crate::lanes::{Lanes, Width};
use crate::state::State;

/// A body that has been still for this many steps is ready to sleep.
pub(super) const STILL_STEPS: u8 = 30;
/// A body that has not slowed for this many steps is on its way somewhere.
const GAINING_STEPS: u8 = 24;
/// Islands are looked over on every so many steps.
const PERIOD: u64 = 4;

pub(super) fn may_rest(body: &BodyState) -> bool {
    body.still_steps >= STILL_STEPS && body.gaining_steps < GAINING_STEPS
}

impl Work {
    /// Picks the pairs to solve, and wakes what they reach.
    pub(super) fn select<L: Lanes>(&mut self, cpu: L::Cpu, local: &mut Local<'_>) {
        let watched = self
            .activity
            .watched(local.bodies, local.pairs, local.walls);
        self.selected.pick::<L>(cpu, local, &self.rows, watched);
        let mut any_woke = false;
        for &index in self.selected.at_walls.iter().chain(&self.selected.inert) {
            let pair = &local.pairs[index as usize];
            if let Some(wall) = pair.wall().filter(|&wall| local.walls[wall].is_moving())
                && local.walls[wall].stops(&local.bodies[pair.a])
            {
                any_woke |= local.bodies[pair.a].asleep;
                local.bodies[pair.a].wake();
            }
        }
        if self.activity.sleepers == 0 {
            return;
        }
        let is_mixed = |(a, b)| local.bodies[a].asleep != local.bodies[b].asleep;
        if any_woke
            || self
                .selected
                .links(local.pairs)
                .chain(self.ties.links.iter().copied())
                .any(is_mixed)
        {
            self.spread_waking::<L>(cpu, local);
        } else {
            self.selected.drop_sleepers(local);
        }
    }

    pub(super) fn count(&mut self, local: &Local<'_>) {
        self.activity.count(local.bodies, &mut self.rows);
        self.batches.colouring.forget();
    }

    /// Wakes every sleeper that is linked to a body that is awake.
    fn spread_waking<L: Lanes>(&mut self, cpu: L::Cpu, local: &mut Local<'_>) {
        profiling::scope!("wake islands");
        self.selected.pick::<L>(cpu, local, &self.rows, None);
        let links = self
            .selected
            .links(local.pairs)
            .chain(self.ties.links.iter().copied());
        let all = 0..local.bodies.len();
        self.islands.build(&[all], links);
        for (row, _) in (0..)
            .zip(local.bodies.iter())
            .filter(|(_, body)| !body.asleep)
        {
            self.islands.mark(row);
        }
        for (row, body) in (0..).zip(local.bodies.iter_mut()) {
            body.asleep &= !self.islands.is_marked(row);
        }
        self.selected.drop_sleepers(local);
        self.count(local);
        self.is_unsolved = true;
    }
}

impl Patch {
    pub(super) fn is_awake_at(&self, row: u32) -> bool {
        self.work.activity.sleepers == 0 || !self.bodies[row].asleep
    }

    /// Sorts the bodies that are awake into islands.
    pub(super) fn find_islands(&mut self) {
        let Work {
            islands,
            rows,
            selected,
            ties,
            ..
        } = &mut self.work;
        let ties = ties
            .links
            .iter()
            .copied()
            .filter(|&(a, _)| !self.bodies[a].asleep);
        islands.build(&rows.spans, selected.links(&self.pairs).chain(ties));
    }
}

/// The two ends of each link between patches that is awake, until `agree` has changed none of them.
pub(super) fn until_agreed(
    bodies: &mut Bodies,
    links: &[(u32, u32)],
    agree: impl Fn([(&mut Work, u32); 2]) -> bool,
) {
    let mut has_changed = !links.is_empty();
    while std::mem::take(&mut has_changed) {
        // Going there and back carries news along a chain whichever way it runs.
        for &(a, b) in links.iter().chain(links.iter().rev()) {
            let (a, b) = (bodies.home(a), bodies.home(b));
            if let Ok([first, second]) = bodies.patches.get_disjoint_mut([a.patch(), b.patch()])
                && first.is_awake_at(a.row())
            {
                has_changed |= agree([(&mut first.work, a.row()), (&mut second.work, b.row())]);
            }
        }
    }
}

/// Carries waking over the links between patches.
pub(super) fn wake_across<L: Lanes>(
    cpu: L::Cpu,
    state: &mut State,
    width: Width,
    links: &[(u32, u32)],
    pool: Option<&dyn Pool>,
) {
    let any_sleeps = |patch: &Patch| patch.work.activity.sleepers > 0;
    while !links.is_empty() && state.bodies.patches.iter().any(any_sleeps) {
        let (bodies, mut any_woke) = (&mut state.bodies, false);
        for &(a, b) in links {
            if bodies[a].asleep != bodies[b].asleep {
                let sleeper = if bodies[a].asleep { a } else { b };
                bodies[sleeper].asleep = false;
                any_woke = true;
            }
        }
        if !any_woke {
            return;
        }
        let (shared, patches) = Shared::of(state, width);
        each(
            pool,
            patches,
            &|patch| patch.work.activity.is_stirred(),
            &|patch| {
                let (mut local, work) = patch.split(shared);
                work.spread_waking::<L>(cpu, &mut local);
            },
        );
    }
}

/// Puts to sleep each island whose bodies have all been still for long enough.
pub(super) fn sleep_the_still(state: &mut State, links: &[(u32, u32)], pool: Option<&dyn Pool>) {
    let bodies = &mut state.bodies;
    let mut awake = bodies.patches.iter().filter(|patch| patch.any_awake());
    if !state.steps.is_multiple_of(PERIOD) || !awake.any(|patch| patch.work.any_may_sleep) {
        return;
    }
    profiling::scope!("islands");
    each(pool, &mut bodies.patches, &Patch::any_awake, &|patch| {
        patch.find_islands();
        let Work { islands, rows, .. } = &mut patch.work;
        rows_in(&rows.spans)
            .filter(|&row| !may_rest(&patch.bodies[row]))
            .for_each(|row| islands.mark(row));
    });
    until_agreed(bodies, links, |ends| {
        let [first, second] = ends
            .each_ref()
            .map(|(work, row)| work.islands.is_marked(*row));
        if first != second {
            ends.into_iter()
                .for_each(|(work, row)| work.islands.mark(row));
        }
        first != second
    });
    each(
        pool,
        &mut bodies.patches,
        &Patch::any_awake,
        &|Patch { bodies, work, .. }| {
            let mut any_slept = false;
            for row in rows_in(&work.rows.spans).filter(|&row| !work.islands.is_marked(row)) {
                let body = &mut bodies[row];
                if !body.asleep {
                    (body.asleep, body.disc.velocity, body.drift) = (true, [0; 3], [0; 3]);
                    any_slept = true;
                }
            }
            if any_slept {
                work.stir();
            }
        },
    );
}
