//! Gives each contact its normal and gap.

use super::batches::{Batch, Batches, MAX_OFFSET};
use super::bounce::Impacts;
use super::lookahead::expect_impacts;
use super::rows::Rows;
use super::work::Shared;
use crate::lanes::{Gang, GangJob, Lanes, Picks, kernel};
use crate::units::{FINE_BITS, FINE_PIXEL, ONE, UNIT};

/// Gaps are cut to this either way, to fit the finer format.
pub(super) const MAX_GAP: i32 = 255 * ONE;
/// Surfaces nearer than this touch.
pub(super) const TOUCHING_GAP: i32 = FINE_PIXEL / 2;
/// How many gangs are measured together.
const RUN: usize = 8;
/// Enough to bring a normal within 10⁻⁸ of length 1.
const NEWTON_STEPS: u32 = 3;

pub(super) fn contacts<L: Lanes>(
    cpu: L::Cpu,
    Shared {
        settings, width, ..
    }: Shared<'_>,
    rows: &mut Rows,
    batches: &mut Batches,
    impacts: &mut Impacts,
) {
    profiling::scope!("measure contacts");
    batches
        .width(width)
        .run::<L>(cpu, Measure { rows, batches });
    expect_impacts::<L>(cpu, settings, rows, batches, impacts);
}

/// Finds the normals and the gaps.
struct Measure<'a> {
    rows: &'a Rows,
    batches: &'a mut Batches,
}

impl GangJob for Measure<'_> {
    /// As in a pass, short stages let the processor work on several batches at once.
    fn run<G: Gang>(self, cpu: G::Cpu) {
        let Self { rows, batches } = self;
        kernel!(G, cpu, {
            let zero = G::splat(cpu, 0);
            let (mut offsets, mut normals) = ([[zero; 2]; RUN], [[zero; 2]; RUN]);
            for solved in batches.solved.chunks_mut(RUN * G::BATCHES) {
                let normals = &mut normals[..solved.len() / G::BATCHES];
                for (gang, offset) in solved.chunks_exact_mut(G::BATCHES).zip(&mut offsets) {
                    *offset = place::<G>(cpu, rows, gang);
                }
                for (normal, &offset) in normals.iter_mut().zip(&offsets) {
                    *normal = roughly_normalized(cpu, offset);
                }
                for _ in 0..NEWTON_STEPS {
                    for normal in normals.iter_mut() {
                        *normal = better_normalized(cpu, *normal);
                    }
                }
                for (gang, (&offset, &normal)) in solved
                    .chunks_exact_mut(G::BATCHES)
                    .zip(offsets.iter().zip(&*normals))
                {
                    let gap = G::dot(offset, normal) + G::read(cpu, gang, |it| &it.gap);
                    let gap = gap.clamp(G::splat(cpu, -MAX_GAP), G::splat(cpu, MAX_GAP));
                    gap.shl(G::splat(cpu, FINE_BITS as i32))
                        .write(gang, |it| &mut it.gap);
                    normal[0].write(gang, |it| &mut it.normal[0]);
                    normal[1].write(gang, |it| &mut it.normal[1]);
                }
            }
        });
    }
}

/// Returns the offsets between the centres. For now, each gap is what it would be with no offset,
/// and `end_gap` and `pushed` hold the sums of the reaches and of the radii.
#[inline(always)]
fn place<G: Gang>(cpu: G::Cpu, rows: &Rows, batches: &mut [Batch]) -> [G; 2] {
    let (both, shapes) = (G::both(batches, |it| it), &rows.shapes[..]);
    let [ax, ay, a_radius, a_reach] = G::gather_both(
        cpu,
        #[inline(always)]
        |batch, lane| both[batch].a.fetch(lane, shapes),
    );
    let [bx, by, b_radius, b_reach] = G::gather_both(
        cpu,
        #[inline(always)]
        |batch, lane| both[batch].b.fetch(lane, shapes),
    );
    let a: G = Picks::rows(cpu, G::both(batches, |it| &it.a));
    let b: G = Picks::rows(cpu, G::both(batches, |it| &it.b));
    let (zero, is_wall) = (G::splat(cpu, 0), b.gt(G::splat(cpu, rows.blank as i32)));
    let smaller = a_radius.min(b_radius | is_wall & G::splat(cpu, i32::MAX));
    (zero - smaller.shl(G::splat(cpu, FINE_BITS as i32 - 1))).write(batches, |it| &mut it.deep_gap);
    (zero - a_radius - b_radius).write(batches, |it| &mut it.gap);
    (a_reach + b_reach).write(batches, |it| &mut it.end_gap);
    (a_radius + b_radius).write(batches, |it| &mut it.pushed);
    usable_offset(cpu, [bx - ax, by - ay], a + b)
}

/// Cuts long offsets short, and gives circles with one centre a direction that varies with the sum of their rows.
#[inline(always)]
fn usable_offset<G: Gang>(cpu: G::Cpu, [x, y]: [G; 2], rows: G) -> [G; 2] {
    let (least, most) = (G::splat(cpu, -MAX_OFFSET), G::splat(cpu, MAX_OFFSET));
    let coincide = G::splat(cpu, 1).gt(x.abs() | y.abs());
    let slope = (rows & G::splat(cpu, 7)) - G::splat(cpu, 1);
    [
        x.clamp(least, most) | coincide & G::splat(cpu, 3),
        y.clamp(least, most) | coincide & slope,
    ]
}

/// Scales offsets that are not zero to length 1, within 4%.
#[inline(always)]
fn roughly_normalized<G: Gang>(cpu: G::Cpu, [x, y]: [G; 2]) -> [G; 2] {
    const fn ratio(over: i64, under: i64) -> i32 {
        ((over << 30) / under) as i32
    }
    // The length within 3%, shifted up to between ½ and 1.
    let mut shift = G::splat(cpu, 3);
    let (long, short) = (
        x.abs().max(y.abs()).shl(shift),
        x.abs().min(y.abs()).shl(shift),
    );
    let mut length = long.max(long - long.shr::<3>() + short.shr::<1>());
    for bits in [16, 8, 4, 2, 1] {
        let more = G::splat(cpu, UNIT >> bits).gt(length) & G::splat(cpu, bits);
        length = length.shl(more);
        shift = shift + more;
    }
    // A quarter of its reciprocal within 1%: the best quadratic on that range.
    let slope = length.mul(G::splat(cpu, ratio(64, 99))) - G::splat(cpu, ratio(16, 11));
    let quarter = length.mul(slope) + G::splat(cpu, ratio(35, 33));
    let two = G::splat(cpu, 2);
    [
        x.shl(shift).mul(quarter).shl(two),
        y.shl(shift).mul(quarter).shl(two),
    ]
}

/// Newton's step, n × (3 − n²) / 2, squares the error.
#[inline(always)]
fn better_normalized<G: Gang>(cpu: G::Cpu, normal: [G; 2]) -> [G; 2] {
    let factor = G::splat(cpu, UNIT + UNIT / 2) - G::dot(normal, normal).shr::<1>();
    [normal[0].mul(factor), normal[1].mul(factor)]
}
