//! Gives each contact its normal and gap. The warm start then applies the impulses that it ended the last step with.

use super::batches::{Batch, Batches, MAX_OFFSET};
use super::bounce::Impacts;
use super::prefetch::{ahead, prefetch_rows, preload};
use super::rows::Rows;
use super::solve::apply_impulse;
use super::speculative;
use crate::Settings;
use crate::lanes::{LANES, Lanes, kernel, set_lanes};
use crate::math::whole;
use crate::units::{FINE_BITS, FINE_PIXEL, ONE, UNIT, Wide, narrow};

/// Gaps are cut to this either way, to fit the finer format.
pub(super) const MAX_GAP: i32 = 255 * ONE;
/// Surfaces nearer than this touch.
pub(super) const TOUCHING_GAP: i32 = FINE_PIXEL / 2;

pub(super) fn contacts<L: Lanes>(
    cpu: L::Cpu,
    settings: &Settings,
    rows: &Rows,
    batches: &mut Batches,
    impacts: &mut Impacts,
) {
    profiling::scope!("measure contacts");
    impacts.begin_region();
    let fast = narrow(
        settings
            .rate()
            .speed_in(settings.impact_speed.min(whole(60))),
    );
    // Gravity may add to the closing speed before they meet; the bounce checks the true speed.
    let fast = fast - fast / 4;
    let fast_reach = (fast * settings.substeps as i32) >> FINE_BITS;
    preload(&rows.shapes[rows.region.clone()]);
    preload(&rows.starts[rows.region.clone()]);
    kernel!(L, cpu, {
        let (solved, prefetched) = (&mut batches.solved[..], ahead(&batches.notes, 0).len());
        for (index, notes) in batches.notes.iter().enumerate() {
            if index + 2 < prefetched {
                L::prefetch(cpu, solved, index + 8);
                prefetch_rows::<L>(cpu, &rows.shapes, &solved[index + 2].b);
            }
            let batch = &mut solved[index];
            let [radii, reaches] = place::<L>(cpu, rows, batch);
            if reaches.gt(L::splat(cpu, fast_reach)).bits() != 0 {
                for lane in set_lanes(look_ahead(cpu, rows, batch, radii, settings.substeps, fast))
                {
                    impacts.expect((index * LANES + lane) as u32, notes.pair(lane) as u32);
                }
            }
        }
    });
}

/// Finds the normals and the gaps. Returns the sums of each pair's radii and of its reaches.
#[inline(always)]
fn place<L: Lanes>(cpu: L::Cpu, rows: &Rows, batch: &mut Batch) -> [L; 2] {
    let [ax, ay, a_radius, a_reach] = L::gather(cpu, &rows.shapes, &batch.a);
    let [bx, by, b_radius, b_reach] = L::gather(cpu, &rows.shapes, &batch.b);
    let offset = usable_offset(cpu, [bx - ax, by - ay], batch);
    let normal = normalized(cpu, offset);
    let gap = (L::dot(offset, normal) - a_radius - b_radius)
        .clamp(L::splat(cpu, -MAX_GAP), L::splat(cpu, MAX_GAP));
    batch.normal = [normal[0].column(), normal[1].column()];
    batch.gap = gap.shl(L::splat(cpu, FINE_BITS as i32)).column();
    let smaller = a_radius.min(b_radius | is_wall::<L>(cpu, rows, batch) & L::splat(cpu, i32::MAX));
    batch.deep_gap = (L::splat(cpu, 0) - smaller.shl(L::splat(cpu, FINE_BITS as i32 - 1))).column();
    [a_radius + b_radius, a_reach + b_reach]
}

#[inline(always)]
fn is_wall<L: Lanes>(cpu: L::Cpu, rows: &Rows, batch: &Batch) -> L {
    L::load(cpu, &bytemuck::cast(batch.b)).gt(L::splat(cpu, rows.slots as i32))
}

/// Predicts the normals of pairs that will meet at a slant.
/// Returns the lanes that may strike faster than `fast`.
#[inline(always)]
fn look_ahead<L: Lanes>(
    cpu: L::Cpu,
    rows: &Rows,
    batch: &mut Batch,
    radii: L,
    substeps: u32,
    fast: i32,
) -> u32 {
    let [a_vx, a_vy, ..] = L::gather(cpu, &rows.starts, &batch.a);
    let [b_vx, b_vy, ..] = L::gather(cpu, &rows.starts, &batch.b);
    let (approach, normal) = ([a_vx - b_vx, a_vy - b_vy], batch.normals(cpu));
    let (gap, step) = (L::load(cpu, &batch.gap), L::splat(cpu, substeps as i32));
    let closing = L::dot(approach, normal);
    let may_hit = (closing.mul_whole(step) + L::splat(cpu, 2 * FINE_PIXEL)).gt(gap);
    // Passing by under 1/32 of their radii hardly turns the normal.
    let is_slanted = L::cross(approach, normal)
        .abs()
        .mul_whole(step)
        .gt(radii.shr::<1>());
    // A pair that ends the step just short of its plane is stopped by it too.
    let will_cross = may_hit & gap.gt(L::splat(cpu, 0));
    for lane in set_lanes((is_slanted & will_cross).bits() & !is_wall::<L>(cpu, rows, batch).bits())
    {
        predict_normal(batch, lane, rows, substeps);
    }
    // A predicted normal can show that a pair only grazes.
    let (closing, gap) = (
        L::dot(approach, batch.normals(cpu)),
        L::load(cpu, &batch.gap),
    );
    let may_hit = (closing.mul_whole(step) + L::splat(cpu, 2 * FINE_PIXEL)).gt(gap);
    (closing.gt(L::splat(cpu, fast)) & may_hit).bits()
}

/// Cuts long offsets short, and gives circles with one centre a direction that varies by pair.
#[inline(always)]
fn usable_offset<L: Lanes>(cpu: L::Cpu, [x, y]: [L; 2], batch: &Batch) -> [L; 2] {
    let (least, most) = (L::splat(cpu, -MAX_OFFSET), L::splat(cpu, MAX_OFFSET));
    let coincide = L::splat(cpu, 1).gt(x.abs() | y.abs());
    let slots = L::load(cpu, &bytemuck::cast(batch.a)) + L::load(cpu, &bytemuck::cast(batch.b));
    let slope = (slots & L::splat(cpu, 7)) - L::splat(cpu, 1);
    [
        x.clamp(least, most) | coincide & L::splat(cpu, 3),
        y.clamp(least, most) | coincide & slope,
    ]
}

/// Scales offsets that are not zero to length 1, within 10⁻⁸.
#[inline(always)]
fn normalized<L: Lanes>(cpu: L::Cpu, [x, y]: [L; 2]) -> [L; 2] {
    const fn ratio(over: i64, under: i64) -> i32 {
        ((over << 30) / under) as i32
    }
    // The length within 3%, shifted up to between ½ and 1.
    let mut shift = L::splat(cpu, 3);
    let (long, short) = (
        x.abs().max(y.abs()).shl(shift),
        x.abs().min(y.abs()).shl(shift),
    );
    let mut length = long.max(long - long.shr::<3>() + short.shr::<1>());
    for bits in [16, 8, 4, 2, 1] {
        let more = L::splat(cpu, UNIT >> bits).gt(length) & L::splat(cpu, bits);
        length = length.shl(more);
        shift = shift + more;
    }
    // A quarter of its reciprocal within 1%: the best quadratic on that range.
    let slope = length.mul(L::splat(cpu, ratio(64, 99))) - L::splat(cpu, ratio(16, 11));
    let quarter = length.mul(slope) + L::splat(cpu, ratio(35, 33));
    let two = L::splat(cpu, 2);
    let mut normal = [
        x.shl(shift).mul(quarter).shl(two),
        y.shl(shift).mul(quarter).shl(two),
    ];
    // Newton's step, n × (3 − n²) / 2, squares the error.
    for _ in 0..3 {
        let factor = L::splat(cpu, UNIT + UNIT / 2) - L::dot(normal, normal).shr::<1>();
        normal = [normal[0].mul(factor), normal[1].mul(factor)];
    }
    normal
}

/// Turns the normal of two circles that are apart and will pass or meet at a slant.
#[inline(never)]
fn predict_normal(batch: &mut Batch, lane: usize, rows: &Rows, substeps: u32) {
    let [a, b] = batch.rows_of(lane);
    let travel = rows.coasting(a, substeps) - rows.coasting(b, substeps);
    let radii = i64::from(rows.shapes[a][2] + rows.shapes[b][2]);
    let offset = Wide::of(rows.shapes[b]) - Wide::of(rows.shapes[a]);
    if let Some((normal, distance)) = speculative::plane(travel, radii, |moved| offset - moved) {
        [batch.normal[0][lane], batch.normal[1][lane]] = normal.narrow();
        batch.gap[lane] =
            narrow((distance - radii).clamp((-MAX_GAP).into(), MAX_GAP.into()) << FINE_BITS);
    }
}

/// Sums each body's impulses into its velocity row, which starts at zero.
pub(super) fn warm_start<L: Lanes>(cpu: L::Cpu, rows: &mut Rows, batches: &mut [Batch]) {
    rows.begin_solving();
    let velocities = &mut rows.velocities[..];
    kernel!(L, cpu, {
        for batch in batches {
            // A pair that has parted carries nothing over, and does not stick.
            let touches = L::splat(cpu, TOUCHING_GAP).gt(L::load(cpu, &batch.gap));
            let impulse = [
                L::load(cpu, &batch.impulse[0]) & touches,
                L::load(cpu, &batch.impulse[1]) & touches,
            ];
            batch.impulse = [impulse[0].column(), impulse[1].column()];
            batch.adhesion = (L::load(cpu, &batch.adhesion) & touches).column();
            let ends = [batch.a, batch.b];
            let a = L::gather(cpu, velocities, &ends[0]);
            let b = L::gather(cpu, velocities, &ends[1]);
            let [a, b] = apply_impulse::<L, true>(cpu, batch, [a, b], impulse, L::splat(cpu, UNIT));
            L::scatter(a, velocities, &ends[0]);
            L::scatter(b, velocities, &ends[1]);
        }
    });
}
