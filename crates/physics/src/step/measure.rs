//! Gives each contact its normal and gap.

use std::array::from_fn;
use std::slice::from_ref;

use super::batches::{Batch, Batches, MAX_OFFSET, Notes, normals, split};
use super::bounce::Impacts;
use super::rows::Rows;
use super::speculative;
use super::work::Shared;
use crate::lanes::{Gang, GangJob, LANES, Lanes, kernel, set_lanes};
use crate::math::whole;
use crate::units::{FINE_BITS, FINE_PIXEL, ONE, UNIT, Wide, narrow};

/// Gaps are cut to this either way, to fit the finer format.
pub(super) const MAX_GAP: i32 = 255 * ONE;
/// Surfaces nearer than this touch.
pub(super) const TOUCHING_GAP: i32 = FINE_PIXEL / 2;
/// A pair that would end the step this near may yet meet.
const NEAR_MISS: i32 = 2 * FINE_PIXEL;
/// How many normals are predicted together.
const TOGETHER: usize = 4;
/// How many batches are measured together.
const RUN: usize = 8;
/// Enough to bring a normal within 10⁻⁸ of length 1.
const NEWTON_STEPS: u32 = 3;

pub(super) fn contacts<L: Lanes>(
    cpu: L::Cpu,
    Shared {
        settings, width, ..
    }: Shared<'_>,
    rows: &Rows,
    batches: &mut Batches,
    impacts: &mut Impacts,
) {
    profiling::scope!("measure contacts");
    let fast = narrow(
        settings
            .rate()
            .speed_in(settings.impact_speed.min(whole(60))),
    );
    // Gravity may add to the closing speed before they meet; the bounce checks the true speed.
    let fast = fast - fast / 4;
    let fast_reach = (fast * settings.substeps as i32) >> FINE_BITS;
    batches
        .width(width)
        .run::<L>(cpu, Measure { rows, batches });
    kernel!(L, cpu, {
        let (mut slanted, mut count) = ([0; 2 * LANES], 0);
        for (index, notes) in batches.notes.iter_mut().enumerate() {
            let radii = L::load(cpu, &std::mem::take(&mut notes.pushed));
            if L::load(cpu, &notes.end_gap)
                .gt(L::splat(cpu, fast_reach))
                .bits()
                == 0
            {
                continue;
            }
            let (batch, first) = (&batches.solved[index], (index * LANES) as u32);
            let [strikes, slants] = look_ahead(cpu, rows, batch, radii, settings.substeps, fast);
            for lane in set_lanes(strikes | slants) {
                impacts.expect(first + lane as u32, notes.pair(lane) as u32);
            }
            for lane in set_lanes(slants) {
                slanted[count] = first + lane as u32;
                count += 1;
            }
            while count >= TOGETHER {
                count -= TOGETHER;
                predict_normals(
                    &slanted[count..][..TOGETHER],
                    &mut batches.solved,
                    rows,
                    settings.substeps,
                );
            }
        }
        if count > 0 {
            predict_normals(
                &slanted[..count],
                &mut batches.solved,
                rows,
                settings.substeps,
            );
        }
    });
    // A predicted normal can show that a pair only grazes.
    impacts.keep_expecting(|place| {
        let (batch, lane) = split(place);
        let batch = &batches.solved[batch];
        let [a, b] = batch.rows_of(lane).map(|row| Wide::of(rows.starts[row]));
        let closing = (a - b).along(batch.normal_of(lane));
        (closing > i64::from(fast))
            & (closing * i64::from(settings.substeps) + i64::from(NEAR_MISS)
                > i64::from(batch.gap[lane]))
    });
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
            for (solved, notes) in batches
                .solved
                .chunks_mut(RUN)
                .zip(batches.notes.chunks_mut(RUN))
            {
                let normals = &mut normals[..solved.len().div_ceil(G::BATCHES)];
                let gangs = solved
                    .chunks_mut(G::BATCHES)
                    .zip(notes.chunks_mut(G::BATCHES));
                for ((gang, notes), offset) in gangs.zip(&mut offsets) {
                    *offset = place::<G>(cpu, rows, gang, notes);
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
                    .chunks_mut(G::BATCHES)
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
/// and the notes hold the sums of the reaches and of the radii.
#[inline(always)]
fn place<G: Gang>(cpu: G::Cpu, rows: &Rows, batches: &mut [Batch], notes: &mut [Notes]) -> [G; 2] {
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
    let [a, b] = [
        G::read(cpu, batches, |it| it.a.words()),
        G::read(cpu, batches, |it| it.b.words()),
    ];
    let (zero, is_wall) = (
        G::splat(cpu, 0),
        b.shr::<2>().gt(G::splat(cpu, rows.blank as i32)),
    );
    let smaller = a_radius.min(b_radius | is_wall & G::splat(cpu, i32::MAX));
    (zero - smaller.shl(G::splat(cpu, FINE_BITS as i32 - 1))).write(batches, |it| &mut it.deep_gap);
    (zero - a_radius - b_radius).write(batches, |it| &mut it.gap);
    (a_reach + b_reach).write(notes, |it| &mut it.end_gap);
    (a_radius + b_radius).write(notes, |it| &mut it.pushed);
    usable_offset(cpu, [bx - ax, by - ay], (a + b).shr::<2>())
}

/// The lanes that may strike faster than `fast`, and those that will meet or pass at a slant.
#[inline(always)]
fn look_ahead<L: Lanes>(
    cpu: L::Cpu,
    rows: &Rows,
    batch: &Batch,
    radii: L,
    substeps: u32,
    fast: i32,
) -> [u32; 2] {
    let [a_vx, a_vy, ..] = L::gather(cpu, &rows.starts, &batch.a);
    let [b_vx, b_vy, ..] = L::gather(cpu, &rows.starts, &batch.b);
    let (approach, normal) = ([a_vx - b_vx, a_vy - b_vy], normals(cpu, from_ref(batch)));
    let (gap, step) = (L::load(cpu, &batch.gap), L::splat(cpu, substeps as i32));
    let closing = L::dot(approach, normal);
    let may_hit = (closing.mul_whole(step) + L::splat(cpu, NEAR_MISS)).gt(gap);
    // Passing by under 1/32 of their radii hardly turns the normal.
    let is_slanted = L::cross(approach, normal)
        .abs()
        .mul_whole(step)
        .gt(radii.shr::<1>());
    // A pair that ends the step just short of its plane is stopped by it too.
    let will_cross = may_hit & gap.gt(L::splat(cpu, 0));
    let is_wall = batch.b.rows::<L>(cpu).gt(L::splat(cpu, rows.blank as i32));
    [
        (closing.gt(L::splat(cpu, fast)) & may_hit).bits(),
        (is_slanted & will_cross).bits() & !is_wall.bits(),
    ]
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

/// Turns the normals of circles that are apart and will pass or meet at a slant.
#[inline(never)]
fn predict_normals(places: &[u32], batches: &mut [Batch], rows: &Rows, substeps: u32) {
    let pairs: [_; TOGETHER] = from_fn(|at| {
        let (batch, lane) = split(places[at.min(places.len() - 1)]);
        batches[batch].rows_of(lane)
    });
    let travels = pairs.map(|[a, b]| rows.coasting(a, substeps) - rows.coasting(b, substeps));
    let radii = pairs.map(|[a, b]| i64::from(rows.shapes[a][2] + rows.shapes[b][2]));
    let offsets = pairs.map(|[a, b]| Wide::of(rows.shapes[b]) - Wide::of(rows.shapes[a]));
    let times = speculative::closest_times(travels, radii, |at, moved| offsets[at] - moved);
    for (at, &place) in places.iter().enumerate() {
        if let Some((normal, distance)) =
            speculative::plane(travels[at], times[at], |moved| offsets[at] - moved)
        {
            let (batch, lane) = split(place);
            let batch = &mut batches[batch];
            [batch.normal[0][lane], batch.normal[1][lane]] = normal.narrow();
            batch.gap[lane] = narrow(
                (distance - radii[at]).clamp((-MAX_GAP).into(), MAX_GAP.into()) << FINE_BITS,
            );
        }
    }
}
