//! The passes over the contacts.
//!
//! An impulse is measured as the change that it makes to a pair's relative velocity, so masses
//! appear only as each pair's `share`. A normal impulse on a circle has no torque, and with spin
//! kept as surface speed a tangent impulse changes the slip by three times itself, whatever the discs.
//!
//! No sum here can wrap. Velocities are cut to 2²⁷ on every write, so relative ones stay under
//! 2²⁹; gaps stay under 2²⁹, normal impulses within 2²⁹, and tangent ones within 2²⁸.

use std::mem::MaybeUninit;

use super::batches::{Batch, Batches, Notes, RUN, normals};
use super::measure::TOUCHING_GAP;
use super::rows::Rows;
use super::solve::{MAX_FRICTION_IMPULSE, MAX_IMPULSE, MAX_VELOCITY};
use crate::lanes::{Gang, GangJob, Lanes, Row, Width, Window, kernel};
use crate::units::{FINE_PIXEL, UNIT};

/// Overlap under this is left alone. Pushing at it for ever would let rounding add up to a drift.
const SLOP: i32 = FINE_PIXEL / 1024;

/// How the two bodies of each contact move against each other.
#[derive(Clone, Copy)]
pub(super) struct Motion<G> {
    gap: G,
    /// Along the normal.
    parting: G,
    /// Of the two surfaces, across the normal.
    slip: G,
}

/// What a pass does to each contact.
pub(super) trait Rule: Copy {
    /// Without it, the change in the tangent impulse is ignored.
    const FRICTION: bool;
    /// Whether it reads the motion.
    const MEASURES: bool = true;
    /// Velocities are cut to this.
    const MOST: i32 = MAX_VELOCITY;

    /// Returns the change in the normal and the tangent impulse.
    fn solve<G: Gang>(
        self,
        cpu: G::Cpu,
        batches: &mut [Batch],
        notes: &mut [Notes],
        motion: Motion<G>,
    ) -> [G; 2];
}

pub(super) fn pass<L: Lanes>(
    cpu: L::Cpu,
    width: Width,
    rows: &mut Rows,
    batches: &mut Batches,
    rule: impl Rule,
) {
    let velocities = &mut rows.velocities[..rows.shapes.len().next_power_of_two()];
    batches.width(width).run::<L>(
        cpu,
        Pass {
            velocities,
            batches,
            rule,
        },
    );
}

struct Pass<'a, R> {
    velocities: &'a mut [Row],
    batches: &'a mut Batches,
    rule: R,
}

impl<R: Rule> GangJob for Pass<'_, R> {
    /// A batch is one long chain of sums that each wait for the last. So a run is taken in stages,
    /// each short enough for the processor to work on several batches at once.
    fn run<G: Gang>(self, cpu: G::Cpu) {
        let Self {
            velocities,
            batches,
            rule,
        } = self;
        kernel!(G, cpu, {
            let mut velocities = Window::new(velocities);
            // Filling this with zeros would take as long as a small world's pass.
            let mut room = [MaybeUninit::uninit(); RUN];
            let zero = G::splat(cpu, 0);
            for run in &batches.runs {
                let run = run.start as usize..run.end as usize;
                let (solved, notes) = (&mut batches.solved[run.clone()], &mut batches.notes[run]);
                let mut stages: [Option<&mut Staged<G>>; RUN] = Default::default();
                for (gang, (staged, room)) in solved
                    .chunks(G::BATCHES)
                    .zip(stages.iter_mut().zip(&mut room))
                {
                    let both = G::both(gang, |it| it);
                    let a = G::gather_both(
                        cpu,
                        #[inline(always)]
                        |batch, lane| velocities.fetch(&both[batch].a, lane),
                    );
                    let b = G::gather_both(
                        cpu,
                        #[inline(always)]
                        |batch, lane| velocities.fetch(&both[batch].b, lane),
                    );
                    let (normal, relative) = (normals(cpu, gang), [b[0] - a[0], b[1] - a[1]]);
                    let mut motion = Motion {
                        gap: zero,
                        parting: zero,
                        slip: zero,
                    };
                    if R::MEASURES {
                        motion.gap = current_gap(cpu, gang, a[3], b[3]);
                        motion.parting = G::dot(relative, normal);
                        if R::FRICTION {
                            motion.slip = G::cross(normal, relative) - (a[2] + b[2]);
                        }
                    }
                    *staged = Some(room.write(Staged {
                        ends: [a, b],
                        motion,
                    }));
                }
                let gangs = solved
                    .chunks_mut(G::BATCHES)
                    .zip(notes.chunks_mut(G::BATCHES));
                for ((gang, notes), staged) in gangs.zip(stages.iter_mut()) {
                    let Some(Staged { motion, .. }) = staged else {
                        break;
                    };
                    [motion.parting, motion.slip] = rule.solve(cpu, gang, notes, *motion);
                }
                for (gang, staged) in solved.chunks(G::BATCHES).zip(stages.iter()) {
                    let Some(Staged { ends, motion }) = staged else {
                        break;
                    };
                    let [a, b] =
                        apply_impulse::<G, R>(cpu, gang, *ends, [motion.parting, motion.slip]);
                    let both = G::both(gang, |it| it);
                    G::scatter_both(
                        a,
                        #[inline(always)]
                        |batch, lane, row| velocities.store(&both[batch].a, lane, row),
                    );
                    G::scatter_both(
                        b,
                        #[inline(always)]
                        |batch, lane, row| velocities.store(&both[batch].b, lane, row),
                    );
                }
            }
        });
    }
}

/// What the stages of a pass hand on.
#[derive(Clone, Copy)]
struct Staged<G> {
    ends: [[G; 4]; 2],
    /// The second stage puts the changes in the impulses in place of the two speeds.
    motion: Motion<G>,
}

/// The gaps as they are now, from the packed travels of the two bodies.
#[inline(always)]
pub(super) fn current_gap<G: Gang>(cpu: G::Cpu, batches: &[Batch], a_travel: G, b_travel: G) -> G {
    let [x, y] = normals::<G>(cpu, batches);
    let direction = x.shr::<16>() & G::splat(cpu, 0xFFFF) | y & G::splat(cpu, !0xFFFF);
    G::read(cpu, batches, |it| &it.gap) + G::dot_halves(a_travel, b_travel, direction).shr::<2>()
}

/// Shares an impulse between the two bodies, and returns their velocities.
#[inline(always)]
fn apply_impulse<G: Gang, R: Rule>(
    cpu: G::Cpu,
    batches: &[Batch],
    [mut a, mut b]: [[G; 4]; 2],
    impulse: [G; 2],
) -> [[G; 4]; 2] {
    let [x, y] = normals::<G>(cpu, batches);
    let linear = if R::FRICTION {
        [G::cross(impulse, [y, x]), G::dot(impulse, [y, x])]
    } else {
        [impulse[0].mul(x), impulse[0].mul(y)]
    };
    let share = G::read(cpu, batches, |it| &it.share);
    let (least, most) = (G::splat(cpu, -R::MOST), G::splat(cpu, R::MOST));
    for axis in 0..2 {
        let for_a = linear[axis].mul(share);
        a[axis] = (a[axis] - for_a).clamp(least, most);
        b[axis] = (b[axis] + (linear[axis] - for_a)).clamp(least, most);
    }
    if R::FRICTION {
        let turning = impulse[1] + impulse[1];
        let for_a = turning.mul(share);
        a[2] = (a[2] - for_a).clamp(least, most);
        b[2] = (b[2] - (turning - for_a)).clamp(least, most);
    }
    [a, b]
}

/// Applies the impulses that the last step ended with.
#[derive(Clone, Copy)]
pub(super) struct WarmStart;

impl Rule for WarmStart {
    const FRICTION: bool = true;
    const MEASURES: bool = false;
    const MOST: i32 = UNIT;

    #[inline(always)]
    fn solve<G: Gang>(
        self,
        cpu: G::Cpu,
        batches: &mut [Batch],
        _: &mut [Notes],
        _: Motion<G>,
    ) -> [G; 2] {
        // A pair that has parted carries nothing over, and does not stick.
        let touches = G::splat(cpu, TOUCHING_GAP).gt(G::read(cpu, batches, |it| &it.gap));
        let normal = G::read(cpu, batches, |it| &it.impulse[0]) & touches;
        let tangent = G::read(cpu, batches, |it| &it.impulse[1]) & touches;
        normal.write(batches, |it| &mut it.impulse[0]);
        tangent.write(batches, |it| &mut it.impulse[1]);
        (G::read(cpu, batches, |it| &it.adhesion) & touches).write(batches, |it| &mut it.adhesion);
        [normal, tangent]
    }
}

/// Stops contacts from closing, and pushes overlapping ones apart.
///
/// An overlap is an overdamped spring, solved implicitly: it parts at 1/16 of its depth a substep,
/// while 1/64 of the impulse leaks away. So it rests at a quarter of its load, in these units. Past a
/// twelfth of the smaller radius only 1/256 of any further load leaks, so it is four times as stiff.
///
/// Friction is left to the relaxing pass; the warm start carries it through this one.
#[derive(Clone, Copy)]
pub(super) struct Push {
    pub parting_speed: i32,
}

impl Rule for Push {
    const FRICTION: bool = false;

    #[inline(always)]
    fn solve<G: Gang>(
        self,
        cpu: G::Cpu,
        batches: &mut [Batch],
        _: &mut [Notes],
        Motion { gap, parting, .. }: Motion<G>,
    ) -> [G; 2] {
        let (zero, fastest) = (G::splat(cpu, 0), G::splat(cpu, -self.parting_speed));
        // A pair that is apart may close its gap, and no more.
        let overlaps = G::splat(cpu, -SLOP).gt(gap);
        let allowed = (gap.max(zero) + (gap.shr::<4>() & overlaps)).max(fastest);
        let before = G::read(cpu, batches, |it| &it.impulse[0]);
        let rigid = before - allowed - parting;
        let most_give = zero - G::read(cpu, batches, |it| &it.deep_gap).shr::<7>();
        let give = (rigid.shr::<6>() - rigid.shr::<8>()).min(most_give);
        let leak = ((rigid.shr::<8>() + give) & overlaps)
            + stale(cpu, before, parting + allowed.min(zero));
        let least = zero - G::read(cpu, batches, |it| &it.adhesion);
        let impulse = (rigid - leak).clamp(least, G::splat(cpu, MAX_IMPULSE));
        impulse.write(batches, |it| &mut it.impulse[0]);
        [impulse - before, zero]
    }
}

/// The part of an impulse to drop because its pair parts faster than it was asked to.
///
/// A pass takes back only as much as would stop the lighter body. Under a heavy one, the impulse
/// that stopped a fall would otherwise outlast it and throw the body up again. Nothing is dropped
/// under 1/32 of a pixel a substep, and half by a quarter of a pixel more.
#[inline(always)]
fn stale<G: Gang>(cpu: G::Cpu, impulse: G, excess: G) -> G {
    let zero = G::splat(cpu, 0);
    let excess =
        (excess - G::splat(cpu, FINE_PIXEL / 32)).clamp(zero, G::splat(cpu, FINE_PIXEL / 4));
    impulse.max(zero).mul(excess.shl(G::splat(cpu, 11)))
}

/// Solves the contacts as rigid, which takes back the speed that pushing apart gave them.
#[derive(Clone, Copy)]
pub(super) struct Relax {
    /// Pairs that do not stick, and whose gap is beyond this, may close at any speed.
    pub horizon: i32,
}

impl Rule for Relax {
    const FRICTION: bool = true;

    #[inline(always)]
    fn solve<G: Gang>(
        self,
        cpu: G::Cpu,
        batches: &mut [Batch],
        notes: &mut [Notes],
        Motion { gap, parting, slip }: Motion<G>,
    ) -> [G; 2] {
        let zero = G::splat(cpu, 0);
        let before = [
            G::read(cpu, batches, |it| &it.impulse[0]),
            G::read(cpu, batches, |it| &it.impulse[1]),
        ];
        let adhesion = G::read(cpu, batches, |it| &it.adhesion);
        let is_free = gap.gt(G::splat(cpu, self.horizon)) & G::splat(cpu, 1).gt(adhesion);
        let allowed = gap.max(is_free & G::splat(cpu, UNIT));
        let normal =
            (before[0] - allowed - parting).clamp(zero - adhesion, G::splat(cpu, MAX_IMPULSE));
        let quarter_limit = (normal + adhesion).mul(G::read(cpu, batches, |it| &it.friction));
        let limit = quarter_limit
            .min(G::splat(cpu, MAX_FRICTION_IMPULSE / 4))
            .shl(G::splat(cpu, 2));
        let tangent = (before[1] - slip.mul(G::splat(cpu, UNIT / 3))).clamp(zero - limit, limit);
        normal.write(batches, |it| &mut it.impulse[0]);
        tangent.write(batches, |it| &mut it.impulse[1]);
        gap.write(notes, |it| &mut it.end_gap);
        (G::read(cpu, notes, |it| &it.pushed) + normal.shr::<4>())
            .write(notes, |it| &mut it.pushed);
        [normal - before[0], tangent - before[1]]
    }
}
