//! Sorts contacts into batches of eight that share no body.
//!
//! Each contact takes the lowest colour that neither of its bodies has yet. Batches are solved
//! colour by colour, so one lane at a time and eight at a time give the same result.

use super::rows::Rows;
use super::select::Selected;
use super::{aim, refill, set_length};
use crate::arena::bytes_held;
use crate::lanes::{Column, LANES, Lanes, Row, kernel};
use crate::pair::Pair;
use crate::state::State;
use crate::units::{FINE_BITS, ONE, UNIT, Wide, narrow, round_div};
use crate::wall::WallState;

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
    /// The gap under which the guard steps in: half the smaller radius, negated.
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

/// Up to eight contacts of one colour, as they are dealt out.
#[derive(Clone, Copy)]
struct Hand {
    pair_row: [u32; LANES],
    b: [u32; LANES],
    colour: u32,
}

#[derive(Default)]
pub(super) struct Batches {
    pub solved: Vec<Batch>,
    pub notes: Vec<Notes>,
    /// The pairs that there was no room to solve.
    pub left_out: Vec<u32>,
    hands: Vec<Hand>,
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

/// Lends the pairs to the lanes as rows, followed by a blank pair for unused lanes.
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
    pub(super) fn build<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        state: &mut State,
        rows: &mut Rows,
        selected: &Selected,
    ) {
        profiling::scope!("build batches");
        rows.drop_walls();
        self.deal(state, rows, selected);
        self.order_by_colour();
        rows.begin_solving();
        with_pair_rows(&mut state.pairs, rows.slots, |pairs| {
            kernel!(L, cpu, {
                for (batch, notes) in self.solved.iter_mut().zip(&mut self.notes) {
                    let [pressing, rubbing, share, flags] = L::gather(cpu, pairs, &notes.pair_row);
                    let [a, _, friction, adhesion] = L::gather(cpu, &pairs[1..], &notes.pair_row);
                    batch.a = bytemuck::cast(a.column());
                    batch.impulse = [pressing.column(), rubbing.column()];
                    (batch.share, batch.friction, batch.adhesion) =
                        (share.column(), friction.column(), adhesion.column());
                    notes.flags = flags.column();
                }
            });
        });
    }

    /// Gives each contact a colour, and a lane in that colour's open hand.
    fn deal(&mut self, state: &State, rows: &mut Rows, selected: &Selected) {
        let blank = Hand {
            pair_row: [2 * state.pairs.len() as u32; LANES],
            b: [rows.slots as u32; LANES],
            colour: 0,
        };
        let contacts = selected.solid.len();
        refill(
            &mut self.hands,
            contacts / LANES + COLOURS.min(contacts),
            blank,
        );
        refill(&mut self.colours, rows.slots, 0);
        self.left_out.clear();
        // A place is a hand × 8 + a lane. A colour whose next place is a first lane has no open hand.
        let (mut next_places, mut unopened) = ([0; COLOURS], 0);
        let mut uncoloured = 0;
        for &index in &selected.solid {
            let pair = &state.pairs[index as usize];
            let (a, b, b_row) = match pair.wall() {
                Some(wall) => (
                    pair.a,
                    pair.a,
                    pose_wall(
                        &state.walls[wall],
                        pair.a as usize,
                        state.settings.substeps,
                        rows,
                    ),
                ),
                None => (pair.a, pair.b, pair.b),
            };
            if pair.rolling_resistance() != 0 {
                resist_rolling(pair, rows);
            }
            let (a_colours, b_colours) = (self.colours[a as usize], self.colours[b as usize]);
            let colour = (a_colours | b_colours).trailing_ones();
            let place = if let Some(next) = next_places.get_mut(colour as usize) {
                self.colours[a as usize] = a_colours | 1 << colour;
                self.colours[b as usize] = b_colours | 1 << colour;
                let opens = *next % LANES == 0;
                let place = std::hint::select_unpredictable(opens, unopened, *next);
                unopened += LANES * usize::from(opens);
                *next = place + 1;
                place
            } else if a == b || uncoloured < MAX_UNCOLOURED + rows.slots {
                uncoloured += 1;
                self.hands.push(blank);
                unopened += LANES;
                unopened - LANES
            } else {
                self.left_out.push(index);
                continue;
            };
            let (hand, lane) = (&mut self.hands[place / LANES], place % LANES);
            (hand.pair_row[lane], hand.b[lane], hand.colour) = (2 * index, b_row, colour);
        }
        self.hands.truncate(unopened / LANES);
    }

    /// Neighbouring batches of one colour share no body, so the processor can overlap their work.
    fn order_by_colour(&mut self) {
        let mut starts = [0; COLOURS + 1];
        self.hands
            .iter()
            .for_each(|hand| starts[hand.colour as usize] += 1);
        starts
            .iter_mut()
            .fold(0, |start, count| start + std::mem::replace(count, start));
        set_length(&mut self.solved, self.hands.len(), Batch::default());
        set_length(&mut self.notes, self.hands.len(), Notes::default());
        for hand in &self.hands {
            let next = &mut starts[hand.colour as usize];
            self.solved[*next].b = hand.b;
            self.notes[*next].pair_row = hand.pair_row;
            *next += 1;
        }
    }

    /// How many contacts a body is in.
    pub(super) fn contacts_of(&self, slot: usize) -> u32 {
        self.colours[slot].count_ones()
    }

    pub(super) fn memory_bytes(&self) -> usize {
        let dealing =
            bytes_held(&self.hands) + bytes_held(&self.colours) + bytes_held(&self.left_out);
        dealing + bytes_held(&self.solved) + bytes_held(&self.notes)
    }
}

/// A torque of coefficient × load × radius on a disc changes its surface speed by twice
/// coefficient × load / mass. The load is the last step's.
fn resist_rolling(pair: &Pair, rows: &mut Rows) {
    if rows.rolling.is_empty() {
        refill(&mut rows.rolling, rows.slots, [0; 4]);
    }
    let load = i64::from((pair.impulse[0] + pair.adhesion).max(0));
    let both = (load * i64::from(pair.rolling_resistance())) >> 14;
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
    let travel = rows.coasting(body, substeps) - stride;
    if offset == Wide::ZERO {
        offset = -wall.axis.perp().times(64);
    } else if travel.rough_length() > i64::from(ONE)
        && offset == nearest.offset
        && !nearest.is_within(radii - aim::GRAZE)
    {
        // A body that faces the flat of the wall throughout has the right normal already.
        let faces = |along: i64| (1..wall.length).contains(&along);
        if !(faces(nearest.along) && faces(nearest.along + travel.along(wall.axis))) {
            let plane = aim::plane(travel, radii, |moved| wall.nearest(center + moved).offset);
            offset = plane.map_or(offset, |(normal, distance)| normal.times(distance));
        }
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
