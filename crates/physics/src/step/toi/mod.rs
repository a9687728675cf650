//! Continuous collision: impacts resolved at their time of impact.
//!
//! The substeps solve all contacts at once, which is right for a pile: it takes a blow as one mass.
//! It is wrong for billiards, where a blow passes from ball to ball. So in an island that is
//! bouncy throughout, or is a few bodies in flight, the substeps get only the resting contacts.
//! The rest are then found by exact geometry and resolved in the order in which they happen.

mod meeting;
mod path;
mod queue;
mod survey;

use super::batches::Batches;
use super::bounce::Impacts;
use super::colouring::split;
use super::measure::{MAX_GAP, TOUCHING_GAP};
use super::rows::{MAX_REACH, Rows, SPECULATIVE_DISTANCE};
use super::work::{Local, Work};
use crate::arena::bytes_held;
use crate::lanes::LANES;
use crate::units::{FINE_BITS, Wide, narrow};
use path::WHOLE_STEP;
use queue::{MAX_HITS, Queue};
use survey::Survey;

#[derive(Default)]
pub(super) struct TimeOfImpact {
    /// Bodies that had too many impacts in an earlier try at this step.
    squeezed: Vec<u32>,
    survey: Survey,
    queue: Queue,
}

impl Work {
    /// Takes the contacts that will be timed away from the substeps. Call on measured batches.
    pub(super) fn claim_timed_impacts(&mut self, local: &Local<'_>) {
        profiling::scope!("choose timed impacts");
        if !self.survey_islands(local) {
            return;
        }
        let Self {
            toi,
            batches,
            impacts,
            islands,
            ..
        } = self;
        let is_timed = |pair: u32| {
            let pair = local.pairs.get(pair as usize);
            pair.is_some_and(|pair| toi.survey.is_timed(pair, islands))
        };
        // The expected impacts are in the order of their places.
        let mut expected = impacts.expected().map(|(place, _)| place).peekable();
        for (index, batch) in batches.solved.iter_mut().enumerate() {
            for lane in 0..LANES {
                let (place, pair) = (
                    (index * LANES + lane) as u32,
                    batches.colouring.pair(index, lane),
                );
                if toi.survey.may_be_timed(batch.a.row(lane)) && is_timed(pair) {
                    let is_fast = std::iter::from_fn(|| expected.next_if(|&other| other <= place))
                        .last()
                        == Some(place);
                    let is_resting = !is_fast && batch.gap[lane] < TOUCHING_GAP;
                    if !is_resting {
                        batch.gap[lane] = MAX_GAP << FINE_BITS;
                    }
                    toi.queue.add(pair, Some(place), is_resting);
                }
            }
        }
        for &pair in batches.left_out.iter().filter(|&&pair| is_timed(pair)) {
            toi.queue.add(pair, None, false);
        }
    }
}

impl TimeOfImpact {
    pub(super) fn begin_step(&mut self) {
        self.squeezed.clear();
    }

    /// Resolves the claimed contacts, once the substeps have run. Returns false if the step must be
    /// redone: a body was squeezed, or was struck beyond its reach and `may_extend` lengthened that.
    pub(super) fn resolve(
        &mut self,
        local: &Local<'_>,
        rows: &mut Rows,
        batches: &mut Batches,
        impacts: &mut Impacts,
        may_extend: bool,
    ) -> bool {
        if self.queue.links.is_empty() {
            return true;
        }
        profiling::scope!("time impacts");
        self.queue.run(local, rows, &mut impacts.landed);
        let mut is_valid = true;
        for path in self.queue.paths.iter_mut().filter(|path| path.hits > 0) {
            let (farthest, row) = (
                path.finish(rows, local.settings.substeps.into()),
                path.row as usize,
            );
            let most = i64::from(rows.shapes[row][3] + SPECULATIVE_DISTANCE / 2);
            if path.hits > MAX_HITS {
                self.squeezed.push(path.row);
                is_valid = false;
            } else if farthest > most && may_extend {
                let wanted = (farthest + farthest / 2).max(path.stride.rough_length());
                rows.shapes[row][3] = narrow(wanted.min(2 * MAX_REACH));
                is_valid = false;
            } else if farthest > most {
                let travel = &mut rows.travels_mut()[row];
                [travel[0], travel[1]] = Wide::of(*travel).limited(most << FINE_BITS).narrow();
            }
        }
        self.note_touches(local, batches);
        self.queue.clear();
        is_valid
    }

    /// Tells each lane what the substeps would have: whether it pushed, and its last gap.
    fn note_touches(&self, local: &Local<'_>, batches: &mut Batches) {
        for link in &self.queue.links {
            let Some((index, lane)) = link.place.map(split) else {
                continue;
            };
            let (pair, [a, b]) = (
                &local.pairs[link.pair as usize],
                self.queue.members(link, local),
            );
            let center = a.at(WHOLE_STEP) - b.at(WHOLE_STEP);
            let (offset, radius) = match pair.wall().map(|wall| &local.walls[wall]) {
                Some(wall) => (wall.nearest(center).offset, wall.radius),
                None => (center, local.bodies[pair.b].disc.radius),
            };
            let radii = i64::from(local.bodies[pair.a].disc.radius + radius);
            let gap = offset.limited(radii + i64::from(MAX_GAP)).length() - radii;
            let batch = &mut batches.solved[index];
            batch.end_gap[lane] = narrow(gap.max((-MAX_GAP).into()) << FINE_BITS);
            batch.pushed[lane] = batch.pushed[lane].max(link.was_hit.into());
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        self.survey.memory_bytes() + bytes_held(&self.squeezed) + self.queue.memory_bytes()
    }
}
