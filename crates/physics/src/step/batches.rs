//! The contacts of a step, laid out eight at a time for the lanes.

use super::buffers::set_length;
use super::colouring::{Colouring, split};
use super::correction::is_lopsided;
use super::rows::Rows;
use crate::arena::bytes_held;
use crate::lanes::{Column, Gang, Lanes, Picks, Row, Width, kernel, set_lanes};
use crate::pair::Pair;
use crate::units::{ONE, UNIT, Wide};

/// Offsets are cut to this. No pair that far apart can touch within a step.
pub(super) const MAX_OFFSET: i32 = 1400 * ONE;

/// Eight contacts.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct Batch {
    pub a: Picks,
    pub b: Picks,
    /// From `a` to `b`.
    pub normal: [Column; 2],
    pub share: Column,
    pub adhesion: Column,
    /// The gap under which position correction begins: half the smaller radius, negated.
    pub deep_gap: Column,
    /// The gap after the bodies' last move.
    pub end_gap: Column,
    /// Normal and tangent, of the current substep.
    pub impulse: [Column; 2],
    /// The normal impulse summed over the substeps, with 16 fractional bits.
    pub pushed: Column,
    /// At the start of the step.
    pub gap: Column,
    pub friction: Column,
}

#[derive(Default)]
pub(super) struct Batches {
    pub colouring: Colouring,
    pub solved: Vec<Batch>,
    /// For each batch, the lanes whose pairs touched as the step began.
    pub touched: Vec<u8>,
    /// The pairs that are not solved: walls hidden behind others, and any that there was no room for.
    pub left_out: Vec<u32>,
    /// Whether any pair is lopsided.
    pub any_lopsided: bool,
    kept: Kept,
}

/// What the batches still hold of their colouring's pairs, and need not fetch again.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Kept {
    #[default]
    Nothing,
    Constants,
    /// The impulses too, and which pairs touch.
    All,
}

/// The normals of a gang's batches.
#[inline(always)]
pub(super) fn normals<G: Gang>(cpu: G::Cpu, batches: &[Batch]) -> [G; 2] {
    [
        G::read(cpu, batches, |it| &it.normal[0]),
        G::read(cpu, batches, |it| &it.normal[1]),
    ]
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
        if self.colouring.is_paired {
            most
        } else {
            Width::One
        }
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
        if !self.colouring.is_of(contacts) {
            kernel!(L, cpu, {
                self.colouring
                    .colour(contacts, pairs, rows, &mut self.left_out)
            });
            self.kept = Kept::Nothing;
        }
        let kept = std::mem::replace(&mut self.kept, Kept::Constants);
        // Rolling resistance goes by each step's load, and a hidden wall hands its load to another pair.
        if std::mem::take(&mut rows.any_rolling) || kept != Kept::All || !self.left_out.is_empty() {
            self.fill::<L>(cpu, pairs, rows, kept == Kept::Nothing);
        }
    }

    /// Goes on in other memory, and hands over its own.
    pub(super) fn swap_memory(&mut self, other: &mut Vec<Batch>) {
        std::mem::swap(&mut self.solved, other);
        self.kept = Kept::Nothing;
    }

    /// Call once the pairs have taken the step's results.
    pub(super) fn end_step(&mut self) {
        if self.kept == Kept::Constants {
            self.kept = Kept::All;
        }
    }

    fn fill<L: Lanes>(
        &mut self,
        cpu: L::Cpu,
        pairs: &mut Vec<Pair>,
        rows: &mut Rows,
        is_new: bool,
    ) {
        let pair_rows = &self.colouring.pair_rows;
        set_length(&mut self.solved, pair_rows.len(), Batch::default());
        set_length(&mut self.touched, pair_rows.len(), 0);
        with_pair_rows(pairs, rows.blank, |pairs| {
            kernel!(L, cpu, {
                let zero = L::splat(cpu, 0);
                let (mut sticks, mut lopsided) = (zero, zero);
                let wall_row = L::splat(cpu, rows.blank as i32 + 1);
                let batches = self.solved.iter_mut().zip(&mut self.touched);
                for ((batch, touched), pair_rows) in batches.zip(pair_rows) {
                    if is_new {
                        let [a, b, friction, adhesion] = L::gather(cpu, &pairs[1..], pair_rows);
                        batch.a = Picks::of(cpu, a);
                        batch.b = Picks::of(cpu, zero.gt(b).choose(cpu, wall_row, b));
                        batch.friction = (friction & L::splat(cpu, Pair::FRICTION)).column();
                        batch.adhesion = adhesion.column();
                        sticks = sticks | adhesion;
                    }
                    let [normal_impulse, tangent_impulse, share, flags] =
                        L::gather(cpu, pairs, pair_rows);
                    batch.impulse = [normal_impulse.column(), tangent_impulse.column()];
                    batch.share = share.column();
                    lopsided = lopsided | is_lopsided(cpu, share);
                    *touched = (flags & L::splat(cpu, Pair::TOUCHING as i32))
                        .gt(zero)
                        .bits() as u8;
                    let rolls = (flags.shr::<16>() & L::splat(cpu, 0xFFFF)).gt(zero).bits();
                    if rolls != 0 {
                        resist_rolling(batch, &flags.column(), rolls, rows);
                    }
                }
                self.any_lopsided = lopsided.any();
                // The warm start takes the adhesion of pairs that have parted away.
                if sticks.gt(zero).any() {
                    self.kept = Kept::Nothing;
                }
            });
        });
        if is_new {
            // So far each has the row of the first wall.
            for (row, &place) in (rows.blank as u32 + 1..).zip(&self.colouring.at_walls) {
                let (batch, lane) = split(place);
                self.solved[batch].b.set(lane, row);
            }
        }
    }

    pub(super) fn memory_bytes(&self) -> usize {
        let lists = bytes_held(&self.touched) + bytes_held(&self.left_out);
        lists + self.colouring.memory_bytes() + bytes_held(&self.solved)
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
