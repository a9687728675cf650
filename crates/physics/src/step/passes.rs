//! Takes a rule over the contacts, colour by colour.
//!
//! An impulse is measured as the change that it makes to a pair's relative velocity, so masses
//! appear only as each pair's `share`. A normal impulse on a circle has no torque, and with spin
//! kept as surface speed a tangent impulse changes the slip by three times itself, whatever the discs.
//!
//! No sum here can wrap. Velocities are cut to 2²⁷ on every write, so relative ones stay under
//! 2²⁹; gaps stay under 2²⁹, normal impulses within 2²⁹, and tangent ones within 2²⁸.

use super::batches::{Batch, Batches, normals};
use super::rows::Rows;
use super::solve::MAX_VELOCITY;
use crate::lanes::{Gang, GangJob, Lanes, Width, Window, kernel};

/// How the two bodies of each contact move against each other.
#[derive(Clone, Copy)]
pub(super) struct Motion<G> {
    /// Along the normal.
    pub parting: G,
    /// Of the two surfaces, across the normal.
    pub slip: G,
}

/// What a pass does to each contact.
pub(super) trait Rule: Copy {
    /// Without it, the change in the tangent impulse is ignored.
    const FRICTION: bool;
    /// Whether the bodies have moved since the gaps were brought up to date.
    const FOLLOWS_A_MOVE: bool = false;
    /// Velocities are cut to this.
    const MOST: i32 = MAX_VELOCITY;

    /// Returns the change in the normal and the tangent impulse.
    fn solve<G: Gang>(self, cpu: G::Cpu, batches: &mut [Batch], motion: Motion<G>) -> [G; 2];
}

pub(super) fn pass<L: Lanes, R: Rule>(
    cpu: L::Cpu,
    width: Width,
    rows: &mut Rows,
    batches: &mut Batches,
    rule: R,
) {
    let width = batches.width(width);
    if rows.has_short_window() {
        width.run::<L>(
            cpu,
            Pass::<R, true> {
                rows,
                batches,
                rule,
            },
        );
    } else {
        Pass::<R, false> {
            rows,
            batches,
            rule,
        }
        .run::<L>(cpu);
    }
}

struct Pass<'a, R, const IS_SHORT: bool> {
    rows: &'a mut Rows,
    batches: &'a mut Batches,
    rule: R,
}

impl<R: Rule, const IS_SHORT: bool> GangJob for Pass<'_, R, IS_SHORT> {
    /// A batch is one long chain of sums that each wait for the last. So the next of its colour is
    /// fetched before it is stored, which gives the processor two chains to work on.
    fn run<G: Gang>(self, cpu: G::Cpu) {
        let Self {
            rows,
            batches,
            rule,
        } = self;
        kernel!(G, cpu, {
            let mut velocities = Window::<IS_SHORT>::new(&mut rows.velocities, rows.count);
            let solved = &mut batches.solved[..];
            for run in &batches.colouring.runs {
                let run = run.start as usize..(run.end as usize).next_multiple_of(G::BATCHES);
                let mut gangs = solved[run].chunks_exact_mut(G::BATCHES);
                let Some(mut gang) = gangs.next() else {
                    continue;
                };
                let mut fetched = fetch::<G, R, IS_SHORT>(cpu, gang, &velocities);
                let impulse = loop {
                    let impulse = rule.solve(cpu, gang, fetched.motion);
                    let Some(next) = gangs.next() else {
                        break impulse;
                    };
                    let ahead = fetch::<G, R, IS_SHORT>(cpu, next, &velocities);
                    store::<G, R, IS_SHORT>(cpu, gang, fetched.ends, impulse, &mut velocities);
                    (gang, fetched) = (next, ahead);
                };
                store::<G, R, IS_SHORT>(cpu, gang, fetched.ends, impulse, &mut velocities);
            }
        });
    }
}

struct Fetched<G> {
    /// The velocity rows of the two bodies.
    ends: [[G; 4]; 2],
    motion: Motion<G>,
}

#[inline(always)]
fn fetch<G: Gang, R: Rule, const IS_SHORT: bool>(
    cpu: G::Cpu,
    batches: &mut [Batch],
    velocities: &Window<'_, IS_SHORT>,
) -> Fetched<G> {
    let a = velocities.gather::<G>(cpu, G::both(batches, |it| &it.a));
    let b = velocities.gather::<G>(cpu, G::both(batches, |it| &it.b));
    let (normal, relative) = (normals(cpu, batches), [b[0] - a[0], b[1] - a[1]]);
    if R::FOLLOWS_A_MOVE {
        current_gap(cpu, batches, a[3], b[3]).write(batches, |it| &mut it.end_gap);
    }
    let slip = if R::FRICTION {
        G::cross(normal, relative) - (a[2] + b[2])
    } else {
        G::splat(cpu, 0)
    };
    let parting = G::dot(relative, normal);
    Fetched {
        ends: [a, b],
        motion: Motion { parting, slip },
    }
}

/// Shares the impulses between the two bodies.
#[inline(always)]
fn store<G: Gang, R: Rule, const IS_SHORT: bool>(
    cpu: G::Cpu,
    batches: &[Batch],
    [mut a, mut b]: [[G; 4]; 2],
    impulse: [G; 2],
    velocities: &mut Window<'_, IS_SHORT>,
) {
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
    velocities.scatter(G::both(batches, |it| &it.a), a);
    velocities.scatter(G::both(batches, |it| &it.b), b);
}

/// The gaps as they are now, from the packed travels of the two bodies.
#[inline(always)]
pub(super) fn current_gap<G: Gang>(cpu: G::Cpu, batches: &[Batch], a_travel: G, b_travel: G) -> G {
    let [x, y] = normals::<G>(cpu, batches);
    let direction = x.shr::<16>() & G::splat(cpu, 0xFFFF) | y & G::splat(cpu, !0xFFFF);
    G::read(cpu, batches, |it| &it.gap) + G::dot_halves(a_travel, b_travel, direction).shr::<2>()
}
