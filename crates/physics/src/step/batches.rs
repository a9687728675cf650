//! Sorts contacts into batches of eight that share no body.
//!
//! Each contact takes the lowest colour that neither of its bodies has yet. Batches are solved
//! colour by colour, so one lane at a time and eight at a time give the same result.

use super::buffers::{make_room, set_length};
use super::ground::Ground;
use super::joints::Joints;
use super::rows::Rows;
use super::wall_proxy::Proxies;
use crate::arena::bytes_held;
use crate::lanes::{Column, LANES, Lanes, Row, kernel};
use crate::pair::Pair;
use crate::state::State;
use crate::units::{ONE, UNIT, Wide, narrow};

/// Contacts that find every colour taken get a batch each.
const COLOURS: usize = u64::BITS as usize;
/// Beyond this many of those, and one for each body, only contacts with walls are solved.
const MAX_UNCOLOURED: usize = 1 << 14;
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
    pub pair_row: [u32; LANES],
    pub flags: Column,
    pub end_gap: Column,
    /// The normal impulse summed over the substeps, with 16 fractional bits.
    pub pushed: Column,
}

impl Notes {
    pub(super) const fn pair(&self, lane: usize) -> usize {
        self.pair_row[lane] as usize / 2
    }
}

/// Up to eight contacts of one colour, which will become a batch.
#[derive(Clone, Copy)]
struct Draft {
    pair_row: [u32; LANES],
    b: [u32; LANES],
    colour: u32,
}

#[derive(Default)]
pub(super) struct Batches {
    pub solved: Vec<Batch>,
    pub notes: Vec<Notes>,
    /// The batches in the order in which they were begun, which is roughly that of their pairs.
    /// Fetching and storing pairs takes this order, and so goes over them once, front to back.
    pub by_pair: Vec<u32>,
    /// The pairs that are not solved: walls hidden behind others, and any that there was no room for.
    pub left_out: Vec<u32>,
    /// What else the substeps solve, between their passes over the batches.
    pub joints: Joints,
    pub ground: Ground,
    drafts: Vec<Draft>,
    proxies: Proxies,
    /// For each body slot, the colours of its contacts.
    colours: Vec<u64>,
}

/// A place as a batch and a lane.
pub(super) const fn split(place: u32) -> (usize, usize) {
    (place as usize / LANES, place as usize % LANES)
}

impl Batch {
    #[inline(always)]
    pub(super) fn normals<L: Lanes>(&self, cpu: L::Cpu) -> [L; 2] {
        [L::load(cpu, &self.normal[0]), L::load(cpu, &self.normal[1])]
    }

    pub(super) fn normal_of(&self, lane: usize) -> Wide {
        Wide::of([self.normal[0][lane], self.normal[1][lane]])
    }

    pub(super) fn rows_of(&self, lane: usize) -> [usize; 2] {
        [self.a[lane] as usize, self.b[lane] as usize]
    }
}

/// Runs `work` on the pairs as rows, followed by a blank pair for unused lanes.
pub(super) fn with_pair_rows(
    pairs: &mut Vec<Pair>,
    blank_row: usize,
    work: impl FnOnce(&mut [Row]),
) {
    pairs.push(Pair::new(blank_row as u32, blank_row as u32));
    work(bytemuck::cast_slice_mut(pairs));
    pairs.pop();
}

impl Batches {
    /// Makes the batches of a region's contacts, and fills in what their pairs remember.
    pub(super) fn build<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        state: &mut State,
        rows: &mut Rows,
        contacts: &[u32],
    ) {
        profiling::scope!("build batches");
        kernel!(L, cpu, {
            self.assign_colours::<L>(cpu, state, rows, contacts)
        });
        self.order_by_colour();
        with_pair_rows(&mut state.pairs, rows.slots, |pairs| {
            kernel!(L, cpu, {
                for (draft, &place) in self.drafts.iter().zip(&self.by_pair) {
                    let (batch, notes) = (
                        &mut self.solved[place as usize],
                        &mut self.notes[place as usize],
                    );
                    let [normal_impulse, tangent_impulse, share, flags] =
                        L::gather(cpu, pairs, &draft.pair_row);
                    let [a, _, friction, adhesion] = L::gather(cpu, &pairs[1..], &draft.pair_row);
                    (batch.a, batch.b) = (bytemuck::cast(a.column()), draft.b);
                    batch.impulse = [normal_impulse.column(), tangent_impulse.column()];
                    (batch.share, batch.friction, batch.adhesion) =
                        (share.column(), friction.column(), adhesion.column());
                    (notes.pair_row, notes.flags, notes.pushed) =
                        (draft.pair_row, flags.column(), [0; LANES]);
                }
            });
        });
    }

    /// Gives each contact a colour, and a lane in that colour's open draft.
    #[inline(always)]
    fn assign_colours<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        state: &mut State,
        rows: &mut Rows,
        contacts: &[u32],
    ) {
        let blank = Draft {
            pair_row: [2 * state.pairs.len() as u32; LANES],
            b: [rows.slots as u32; LANES],
            colour: 0,
        };
        set_length(&mut self.colours, rows.slots, 0);
        self.colours[rows.region.clone()].fill(0);
        self.drafts.clear();
        make_room(
            &mut self.drafts,
            contacts.len() / LANES + COLOURS.min(contacts.len()),
        );
        let colours = &mut self.colours[..];
        // A place is a draft × 8 + a lane. A colour whose next place is a first lane has no open draft.
        let mut next_places = [0; COLOURS];
        let mut uncoloured = 0;
        for (turn, &(mut index)) in contacts.iter().enumerate() {
            L::prefetch(cpu, &state.pairs, index as usize + 96);
            let mut pair = &state.pairs[index as usize];
            let (a, b, mut b_row) = (pair.a as usize, pair.last_body() as usize, pair.b);
            if pair.wall().is_some() {
                let row;
                (index, row) = self.proxies.next(&contacts[turn..], state, rows);
                let Some(row) = row else {
                    self.left_out.push(index);
                    continue;
                };
                (pair, b_row) = (&state.pairs[index as usize], row);
            }
            if pair.rolling_resistance() != 0 {
                resist_rolling(pair, rows);
            }
            let (a_colours, b_colours) = (colours[a], colours[b]);
            let colour = (a_colours | b_colours).trailing_ones();
            let place = if let Some(next) = next_places.get_mut(colour as usize) {
                colours[a] = a_colours | 1 << colour;
                colours[b] = b_colours | 1 << colour;
                if *next % LANES == 0 {
                    *next = self.drafts.len() * LANES;
                    self.drafts.push(Draft { colour, ..blank });
                }
                *next += 1;
                *next - 1
            } else if a == b || uncoloured < MAX_UNCOLOURED + rows.slots {
                uncoloured += 1;
                self.drafts.push(Draft { colour, ..blank });
                (self.drafts.len() - 1) * LANES
            } else {
                self.left_out.push(index);
                continue;
            };
            let (draft, lane) = (&mut self.drafts[place / LANES], place % LANES);
            (draft.pair_row[lane], draft.b[lane]) = (2 * index, b_row);
        }
    }

    /// Gives each draft its place among the batches. Neighbours of one colour share no body, so the
    /// processor can overlap their work.
    fn order_by_colour(&mut self) {
        let mut starts = [0; COLOURS + 1];
        self.drafts
            .iter()
            .for_each(|draft| starts[draft.colour as usize] += 1);
        starts
            .iter_mut()
            .fold(0, |start, count| start + std::mem::replace(count, start));
        set_length(&mut self.solved, self.drafts.len(), Batch::default());
        set_length(&mut self.notes, self.drafts.len(), Notes::default());
        set_length(&mut self.by_pair, self.drafts.len(), 0);
        for (draft, place) in self.drafts.iter().zip(&mut self.by_pair) {
            let next = &mut starts[draft.colour as usize];
            *place = *next as u32;
            *next += 1;
        }
    }

    /// How many contacts a body of the region is in, up to the number of colours.
    pub(super) fn contacts_of(&self, slot: u32) -> u32 {
        self.colours[slot as usize].count_ones()
    }

    /// For each slot, how many contacts its body is in: none, one, or two for any more.
    pub(super) fn contact_counts(&self) -> impl Iterator<Item = u32> {
        let count = |&colours: &u64| {
            u32::from(colours != 0) + u32::from(colours & colours.wrapping_sub(1) != 0)
        };
        self.colours.iter().map(count)
    }

    pub(super) fn memory_bytes(&self) -> usize {
        let colouring =
            bytes_held(&self.drafts) + bytes_held(&self.colours) + bytes_held(&self.left_out);
        let others = self.joints.memory_bytes() + self.ground.memory_bytes();
        colouring
            + others
            + self.proxies.memory_bytes()
            + bytes_held(&self.by_pair)
            + bytes_held(&self.solved)
            + bytes_held(&self.notes)
    }
}

/// A torque of coefficient × load × radius on a disc changes its surface speed by twice
/// coefficient × load / mass. The load is the last step's.
#[inline(never)]
fn resist_rolling(pair: &Pair, rows: &mut Rows) {
    let load = i64::from((pair.impulse[0] + pair.adhesion).max(0));
    let both = (load * i64::from(pair.rolling_resistance())) >> 14;
    let mut add = |slot: u32, share: i32| {
        let most = rows.rolling_of(slot);
        *most = narrow((i64::from(*most) + ((both * i64::from(share)) >> 30)).min(1 << 27));
    };
    add(pair.a, pair.share);
    if pair.wall().is_none() {
        add(pair.b, UNIT - pair.share);
    }
}
