//! Sorts contacts into batches of eight that share no body.
//!
//! Each contact takes the lowest colour that neither of its bodies has yet. Batches are solved
//! colour by colour, so one lane at a time and eight at a time give the same result.

use std::ops::Range;

use super::buffers::{keys_in, make_room, set_length, words_in};
use super::rows::Rows;
use crate::arena::bytes_held;
use crate::lanes::{Column, Gang, LANES, Lanes, Picks, Row, Width, kernel, set_lanes};
use crate::pair::{Pair, WALL};
use crate::units::{ONE, UNIT, Wide};

/// Contacts that find every colour taken get a batch each.
const COLOURS: usize = u64::BITS as usize;
/// Beyond this many of those, and one for each body, only contacts with walls are solved.
const MAX_UNCOLOURED: usize = 1 << 14;
/// The colour of a contact that there is no room for.
const LEFT_OUT: usize = COLOURS + 1;
/// While it waits for its place, a contact's colour is kept above the row of its second member.
const ROW_BITS: u32 = 25;
/// The most batches in a run.
pub(super) const RUN: usize = 16;
/// With fewer batches, the runs are too short to gain by taking two at a time.
const MANY: usize = 64;
/// Offsets are cut to this. No pair that far apart can touch within a step.
pub(super) const MAX_OFFSET: i32 = 1400 * ONE;

/// What the substeps read and write of eight contacts.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct Batch {
    pub a: Picks,
    pub b: Picks,
    /// From `a` to `b`.
    pub normal: [Column; 2],
    /// At the start of the step.
    pub gap: Column,
    pub share: Column,
    pub friction: Column,
    pub adhesion: Column,
    /// The gap under which position correction begins: half the smaller radius, negated.
    pub deep_gap: Column,
    /// Normal and tangent, of the current substep.
    pub impulse: [Column; 2],
}

/// What is needed of eight contacts only before and after the substeps.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct Notes {
    /// Where each pair's two rows begin: twice its index.
    pub pair_row: Picks,
    pub end_gap: Column,
    /// The normal impulse summed over the substeps, with 16 fractional bits.
    pub pushed: Column,
}

impl Notes {
    pub(super) const fn pair(&self, lane: usize) -> usize {
        self.pair_row.row(lane) as usize / 2
    }
}

#[derive(Default)]
pub(super) struct Batches {
    pub solved: Vec<Batch>,
    pub notes: Vec<Notes>,
    /// For each batch, the lanes whose pairs touched as the step began.
    pub touched: Vec<u8>,
    /// The batches in runs of one colour. Those of a run share no body, so their work can overlap.
    pub runs: Vec<Range<u32>>,
    /// The pairs that are not solved: walls hidden behind others, and any that there was no room for.
    pub left_out: Vec<u32>,
    /// For each row in the spans, how many contacts its body is in, up to the number of colours.
    pub contacts: Vec<u8>,
    /// The contacts that were coloured. While they stay the same, so do the batches' members.
    coloured: Vec<u32>,
    is_coloured: bool,
}

/// The normals of a gang's batches.
#[inline(always)]
pub(super) fn normals<G: Gang>(cpu: G::Cpu, batches: &[Batch]) -> [G; 2] {
    [
        G::read(cpu, batches, |it| &it.normal[0]),
        G::read(cpu, batches, |it| &it.normal[1]),
    ]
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
        [self.a.row(lane) as usize, self.b.row(lane) as usize]
    }
}

/// Runs `work` on the pairs as rows, followed by a blank pair for unused lanes.
fn with_pair_rows(pairs: &mut Vec<Pair>, blank_row: usize, work: impl FnOnce(&mut [Row])) {
    pairs.push(Pair::new(blank_row as u32, blank_row as u32));
    work(bytemuck::cast_slice_mut(pairs));
    pairs.pop();
}

impl Batches {
    pub(super) fn width(&self, most: Width) -> Width {
        if self.solved.len() >= MANY {
            most
        } else {
            Width::One
        }
    }

    /// Call when the pairs or the spans change.
    pub(super) fn forget_colours(&mut self) {
        self.is_coloured = false;
    }

    /// Makes the batches of these contacts, and fills in what their pairs remember. The rows of the
    /// walls must be in the order of their contacts.
    pub(super) fn build<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        pairs: &mut Vec<Pair>,
        rows: &mut Rows,
        contacts: &[u32],
    ) {
        profiling::scope!("build batches");
        let is_new = !self.is_coloured || self.coloured != contacts;
        if is_new {
            self.coloured.clear();
            make_room(&mut self.coloured, contacts.len());
            self.coloured.extend(contacts);
            kernel!(L, cpu, { self.colour(pairs, rows) });
        }
        rows.any_rolling = false;
        with_pair_rows(pairs, rows.blank, |pairs| {
            kernel!(L, cpu, {
                let zero = L::splat(cpu, 0);
                for ((batch, notes), touched) in self
                    .solved
                    .iter_mut()
                    .zip(&self.notes)
                    .zip(&mut self.touched)
                {
                    if is_new {
                        let [a, _, friction, adhesion] =
                            L::gather(cpu, &pairs[1..], &notes.pair_row);
                        batch.a = Picks::of(cpu, a);
                        (batch.friction, batch.adhesion) = (friction.column(), adhesion.column());
                        // The warm start takes the adhesion of pairs that have parted away.
                        self.is_coloured &= adhesion.gt(zero).bits() == 0;
                    }
                    let [normal_impulse, tangent_impulse, share, flags] =
                        L::gather(cpu, pairs, &notes.pair_row);
                    batch.impulse = [normal_impulse.column(), tangent_impulse.column()];
                    batch.share = share.column();
                    *touched = (flags & L::splat(cpu, Pair::TOUCHING as i32))
                        .gt(zero)
                        .bits() as u8;
                    let rolls = (flags.shr::<16>() & L::splat(cpu, 0xFFFF)).gt(zero).bits();
                    if rolls != 0 {
                        resist_rolling(batch, &flags.column(), rolls, rows);
                    }
                }
            });
        });
    }

    /// Gives each contact a colour, and then a lane among that colour's batches.
    #[inline(always)]
    fn colour(&mut self, pairs: &[Pair], rows: &mut Rows) {
        let colours = keys_in(&mut rows.velocities, rows.blank);
        let drafts = words_in(&mut rows.travels, self.coloured.len());
        rows.spans
            .iter()
            .for_each(|span| colours[span.clone()].fill(0));
        let (mut counts, mut wall_row) = ([0; LEFT_OUT + 1], rows.blank as u32);
        for (&index, draft) in self.coloured.iter().zip(drafts.iter_mut()) {
            let pair = &pairs[index as usize];
            let (a, b, is_wall) = (pair.a as usize, pair.last_body() as usize, pair.b >= WALL);
            let (a_colours, b_colours) = (colours[a], colours[b]);
            let taken = a_colours | b_colours;
            let (mut colour, bit) = (
                taken.trailing_ones() as usize,
                !taken & taken.wrapping_add(1),
            );
            (colours[a], colours[b]) = (a_colours | bit, b_colours | bit);
            if bit == 0 && !is_wall && counts[COLOURS] >= MAX_UNCOLOURED + rows.blank {
                colour = LEFT_OUT;
            }
            counts[colour] += 1;
            wall_row += u32::from(is_wall);
            *draft = (colour as u32) << ROW_BITS | if is_wall { wall_row } else { pair.b };
        }
        set_length(&mut self.contacts, rows.blank, 0);
        for span in &rows.spans {
            for (count, colours) in self.contacts[span.clone()]
                .iter_mut()
                .zip(&colours[span.clone()])
            {
                *count = colours.count_ones() as u8;
            }
        }
        self.is_coloured = counts[LEFT_OUT] == 0;

        let mut places = self.lay_out(&counts, 2 * pairs.len() as u32, rows.blank as u32);
        let (solved, notes) = (&mut self.solved[..], &mut self.notes[..]);
        for (&index, &draft) in self.coloured.iter().zip(drafts.iter()) {
            let colour = (draft >> ROW_BITS) as usize;
            let Some(place) = places.get_mut(colour) else {
                self.left_out.push(index);
                continue;
            };
            let (batch, lane) = split(*place);
            notes[batch].pair_row.set(lane, 2 * index);
            solved[batch].b.set(lane, draft % (1 << ROW_BITS));
            *place += if colour == COLOURS { LANES as u32 } else { 1 };
        }
    }

    /// Makes blank batches for so many contacts of each colour. Returns each colour's first place.
    fn lay_out(
        &mut self,
        counts: &[usize; LEFT_OUT + 1],
        blank_pair: u32,
        blank_row: u32,
    ) -> [u32; COLOURS + 1] {
        let (mut places, mut end) = ([0; COLOURS + 1], 0);
        self.runs.clear();
        // A colour is used only if the one before it is.
        for (colour, &count) in counts[..=COLOURS]
            .iter()
            .enumerate()
            .take_while(|(_, count)| **count > 0)
        {
            let (batches, run) = if colour < COLOURS {
                (count.div_ceil(LANES), RUN)
            } else {
                (count, 1)
            };
            let first = end;
            (places[colour], end) = (first * LANES as u32, first + batches as u32);
            self.runs.extend(
                (first..end)
                    .step_by(run)
                    .map(|start| start..end.min(start + run as u32)),
            );
        }
        set_length(&mut self.solved, end as usize, Batch::default());
        set_length(&mut self.notes, end as usize, Notes::default());
        set_length(&mut self.touched, end as usize, 0);
        // Only the last batch of a run can have lanes to spare.
        for last in self.runs.iter().map(|run| run.end as usize - 1) {
            (self.notes[last].pair_row, self.solved[last].b) =
                (Picks::all(blank_pair), Picks::all(blank_row));
        }
        places
    }

    pub(super) fn memory_bytes(&self) -> usize {
        let lists =
            bytes_held(&self.coloured) + bytes_held(&self.contacts) + bytes_held(&self.left_out);
        lists
            + bytes_held(&self.touched)
            + bytes_held(&self.runs)
            + bytes_held(&self.solved)
            + bytes_held(&self.notes)
    }
}

/// A torque of coefficient × load × radius on a disc changes its surface speed by twice
/// coefficient × load / mass. The load is the last step's.
#[inline(never)]
fn resist_rolling(batch: &Batch, flags: &Column, lanes: u32, rows: &mut Rows) {
    rows.begin_rolling();
    for lane in set_lanes(lanes) {
        let load = i64::from((batch.impulse[0][lane] + batch.adhesion[lane]).max(0));
        let both = (load * i64::from(Pair::rolling_resistance(flags[lane]))) >> 14;
        let share = i64::from(batch.share[lane]);
        rows.resist_rolling(batch.a.row(lane), (both * share) >> 30);
        if !rows.is_wall(batch.b.row(lane)) {
            rows.resist_rolling(batch.b.row(lane), (both * (i64::from(UNIT) - share)) >> 30);
        }
    }
}
