//! Sorts contacts into batches of eight that share no body.
//!
//! Each contact takes the lowest colour that neither of its bodies has yet. Batches are solved
//! colour by colour, so one lane at a time and eight at a time give the same result.

use super::rows::Rows;
use super::select::Selected;
use super::{aim, refill, set_length};
use crate::arena::bytes_held;
use crate::lanes::{Column, LANES};
use crate::pair::Pair;
use crate::state::State;
use crate::units::{FINE_BITS, ONE, UNIT, Wide, narrow, round_div};
use crate::wall::WallState;

/// Contacts that find every colour taken get a batch each.
const COLOURS: usize = u64::BITS as usize;
/// Only so many of those between bodies are solved, beyond one for each body.
const MAX_UNCOLOURED: usize = 1 << 14;
/// The place of a contact that is not solved.
pub(super) const NOWHERE: u32 = u32::MAX;
/// Offsets are cut to this. No pair that far apart can touch within a step.
pub(super) const MAX_OFFSET: i32 = 1400 * ONE;

/// What the substeps read and write of eight contacts.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct Batch {
    pub a: [u32; LANES],
    pub b: [u32; LANES],
    /// From `a` to `b`.
    pub normal: [Column; 2],
    /// At the start of the step.
    pub gap: Column,
    pub share: Column,
    pub friction: Column,
    pub adhesion: Column,
    /// Normal and tangent, of the current substep.
    pub impulse: [Column; 2],
}

/// What is needed of eight contacts only before and after the substeps.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct Notes {
    pub pair: [u32; LANES],
    /// The gap under which the guard steps in.
    pub deep_gap: Column,
    pub end_gap: Column,
    /// The normal impulse summed over the substeps, with 16 fractional bits.
    pub pushed: Column,
}

#[derive(Default)]
pub(super) struct Batches {
    pub solved: Vec<Batch>,
    pub notes: Vec<Notes>,
    /// For each selected solid pair, its batch × 8 + its lane.
    pub places: Vec<u32>,
    /// For each body slot, the colours of its contacts.
    colours: Vec<u64>,
}

/// A place as a batch and a lane.
pub(super) const fn split(place: u32) -> (usize, usize) {
    (place as usize / LANES, place as usize % LANES)
}

impl Batch {
    pub(super) fn normal_of(&self, lane: usize) -> Wide {
        Wide::of([self.normal[0][lane], self.normal[1][lane]])
    }

    pub(super) fn rows_of(&self, lane: usize) -> [usize; 2] {
        [self.a[lane] as usize, self.b[lane] as usize]
    }
}

impl Batches {
    pub(super) fn build(&mut self, state: &State, rows: &mut Rows, selected: &Selected) {
        profiling::scope!("build batches");
        rows.drop_walls();
        let counts = self.colour(state, rows.slots, selected);
        let mut next = self.lay_out(counts, rows.slots as u32);
        let mut uncoloured_left = MAX_UNCOLOURED + rows.slots;
        for (place, &index) in self.places.iter_mut().zip(&selected.solid) {
            let pair = &state.pairs[index as usize];
            let colour = *place as usize;
            *place = next[colour];
            next[colour] += 1;
            if colour == COLOURS {
                if pair.wall().is_none() && uncoloured_left == 0 {
                    (*place, next[colour]) = (NOWHERE, *place);
                    continue;
                }
                uncoloured_left -= usize::from(pair.wall().is_none());
                next[colour] += LANES as u32 - 1;
            }
            let (batch, lane) = split(*place);
            self.notes[batch].pair[lane] = index;
            fill(&mut self.solved[batch], lane, pair, state, rows);
        }
        rows.begin_solving();
    }

    /// Leaves each contact's colour in `places`, and returns how many have each.
    fn colour(&mut self, state: &State, slots: usize, selected: &Selected) -> [u32; COLOURS + 1] {
        refill(&mut self.colours, slots + 1, 0);
        set_length(&mut self.places, selected.solid.len(), 0);
        let mut counts = [0; COLOURS + 1];
        let mut uncoloured_left = MAX_UNCOLOURED + slots;
        for (place, &index) in self.places.iter_mut().zip(&selected.solid) {
            let pair = &state.pairs[index as usize];
            let a = pair.a as usize;
            let b = if pair.wall().is_some() {
                a
            } else {
                pair.b as usize
            };
            let taken = self.colours[a] | self.colours[b];
            let bit = !taken & taken.wrapping_add(1);
            self.colours[a] |= bit;
            self.colours[b] |= bit;
            *place = taken.trailing_ones();
            if bit == 0 && a != b {
                let Some(left) = uncoloured_left.checked_sub(1) else {
                    continue;
                };
                uncoloured_left = left;
            }
            counts[*place as usize] += 1;
        }
        counts
    }

    /// Makes the batches, blank where no contact will fill them, and returns each colour's first place.
    fn lay_out(&mut self, mut counts: [u32; COLOURS + 1], blank_row: u32) -> [u32; COLOURS + 1] {
        let blank = Batch {
            a: [blank_row; LANES],
            b: [blank_row; LANES],
            ..Batch::default()
        };
        counts[COLOURS] *= LANES as u32;
        let total = counts
            .iter()
            .map(|count| count.div_ceil(LANES as u32) as usize)
            .sum();
        set_length(&mut self.solved, total, blank);
        set_length(&mut self.notes, total, Notes::default());
        let mut end = 0;
        let mut firsts = [0; COLOURS + 1];
        for (colour, &count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
            let start = end;
            end += count.div_ceil(LANES as u32) as usize;
            let partly_filled = if colour == COLOURS { start } else { end - 1 };
            self.solved[partly_filled..end].fill(blank);
            firsts[colour] = (start * LANES) as u32;
        }
        firsts
    }

    /// How many contacts a body is in.
    pub(super) fn contacts_of(&self, slot: usize) -> u32 {
        self.colours[slot].count_ones()
    }

    pub(super) fn memory_bytes(&self) -> usize {
        bytes_held(&self.solved)
            + bytes_held(&self.notes)
            + bytes_held(&self.places)
            + bytes_held(&self.colours)
    }
}

#[inline]
fn fill(batch: &mut Batch, lane: usize, pair: &Pair, state: &State, rows: &mut Rows) {
    batch.a[lane] = pair.a;
    batch.b[lane] = match pair.wall() {
        Some(wall) => pose_wall(
            &state.walls[wall],
            pair.a as usize,
            state.settings.substeps,
            rows,
        ),
        None => pair.b,
    };
    batch.share[lane] = pair.share;
    batch.friction[lane] = pair.friction;
    batch.adhesion[lane] = pair.adhesion;
    batch.impulse[0][lane] = pair.impulse[0];
    batch.impulse[1][lane] = pair.impulse[1];
    if pair.rolling_resistance != 0 {
        resist_rolling(pair, rows);
    }
}

/// A torque of coefficient × load × radius on a disc changes its surface speed by twice
/// coefficient × load / mass. The load is the last step's.
fn resist_rolling(pair: &Pair, rows: &mut Rows) {
    if rows.rolling.is_empty() {
        refill(&mut rows.rolling, rows.slots, [0; 4]);
    }
    let load = i64::from((pair.impulse[0] + pair.adhesion).max(0));
    let both = (load * i64::from(pair.rolling_resistance)) >> 14;
    let mut add = |slot: u32, share: i32| {
        let most = &mut rows.rolling[slot as usize][2];
        *most = narrow((i64::from(*most) + ((both * i64::from(share)) >> 30)).min(1 << 27));
    };
    add(pair.a, pair.share);
    if pair.wall().is_none() {
        add(pair.b, UNIT - pair.share);
    }
}

/// Adds a row that stands for the wall in its contact with a body.
#[inline(never)]
fn pose_wall(wall: &WallState, body: usize, substeps: u32, rows: &mut Rows) -> u32 {
    let shape = rows.shapes[body];
    let center = Wide::of(shape);
    let nearest = wall.nearest(center);
    let stride = if wall.is_moving() {
        wall.stride_at(nearest.along)
    } else {
        Wide::ZERO
    };
    let mut offset = nearest.offset.limited(MAX_OFFSET.into());
    let radii = i64::from(shape[2] + wall.radius);
    let travel = rows.free_travel(body, substeps) - stride;
    if offset == Wide::ZERO {
        offset = -wall.axis.perp().times(64);
    } else if travel.rough_length() > i64::from(ONE)
        && offset == nearest.offset
        && !nearest.is_within(radii)
    {
        offset = aim::plane(travel, radii, |moved| wall.nearest(center + moved).offset)
            .map_or(offset, |(normal, distance)| normal.times(distance));
    }
    let [x, y] = (center + offset).narrow();
    let [vx, vy] = stride
        .map(|part| round_div(part << FINE_BITS, substeps.into()))
        .narrow();
    rows.push_wall(
        [x, y, wall.radius, narrow(stride.rough_length())],
        [vx, vy, 0, 0],
    )
}
