//! What each pass does to a contact.

use super::batches::Batch;
use super::correction::is_lopsided;
use super::measure::TOUCHING_GAP;
use super::passes::{Motion, Rule};
use super::solve::{MAX_FRICTION_IMPULSE, MAX_IMPULSE};
use crate::lanes::Gang;
use crate::units::{FINE_PIXEL, UNIT};

/// Overlap under this is left alone. Pushing at it for ever would let rounding add up to a drift.
const SLOP: i32 = FINE_PIXEL / 1024;

/// Applies the impulses that the last step ended with.
#[derive(Clone, Copy)]
pub(super) struct WarmStart;

impl Rule for WarmStart {
    const FRICTION: bool = true;
    const MOST: i32 = UNIT;

    #[inline(always)]
    fn solve<G: Gang>(self, cpu: G::Cpu, batches: &mut [Batch], _: Motion<G>) -> [G; 2] {
        let gap = G::read(cpu, batches, |it| &it.gap);
        gap.write(batches, |it| &mut it.end_gap);
        // A pair that has parted carries nothing over, and does not stick.
        let touches = G::splat(cpu, TOUCHING_GAP).gt(gap);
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
    pub dropping: Dropping,
}

/// Which pairs drop [stale](Push::stale) impulses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dropping {
    All,
    Lopsided,
    None,
}

impl Rule for Push {
    const FRICTION: bool = false;

    #[inline(always)]
    fn solve<G: Gang>(self, cpu: G::Cpu, batches: &mut [Batch], motion: Motion<G>) -> [G; 2] {
        let (zero, fastest) = (G::splat(cpu, 0), G::splat(cpu, -self.parting_speed));
        let gap = G::read(cpu, batches, |it| &it.end_gap);
        // A pair that is apart may close its gap, and no more.
        let overlaps = G::splat(cpu, -SLOP).gt(gap);
        let allowed = (gap.max(zero) + (gap.shr::<4>() & overlaps)).max(fastest);
        let before = G::read(cpu, batches, |it| &it.impulse[0]);
        let rigid = before - allowed - motion.parting;
        let most_give = zero - G::read(cpu, batches, |it| &it.deep_gap).shr::<7>();
        let give = (rigid.shr::<6>() - rigid.shr::<8>()).min(most_give);
        let leak = ((rigid.shr::<8>() + give) & overlaps)
            + self.stale(cpu, batches, before, motion.parting + allowed.min(zero));
        let least = zero - G::read(cpu, batches, |it| &it.adhesion);
        let impulse = (rigid - leak).clamp(least, G::splat(cpu, MAX_IMPULSE));
        impulse.write(batches, |it| &mut it.impulse[0]);
        [impulse - before, zero]
    }
}

impl Push {
    /// The part of an impulse to drop because its pair parts faster than it was asked to.
    ///
    /// A pass takes back only as much as would stop the lighter body. Under a heavy one, the impulse
    /// that stopped a fall would otherwise outlast it and throw the body up again. Nothing is dropped
    /// under 1/32 of a pixel a substep, and half by a quarter of a pixel more.
    ///
    /// In a [taller](crate::body::Depth::Taller) pile a large impulse is mostly the weight above, and a contact that dropped it at
    /// every tremor would cave in. So there only lopsided pairs drop any.
    #[inline(always)]
    fn stale<G: Gang>(self, cpu: G::Cpu, batches: &[Batch], impulse: G, excess: G) -> G {
        let zero = G::splat(cpu, 0);
        let (excess, mut impulse) = (excess - G::splat(cpu, FINE_PIXEL / 32), impulse);
        if self.dropping == Dropping::None || !excess.min(impulse).gt(zero).any() {
            return zero;
        }
        if self.dropping == Dropping::Lopsided {
            impulse = impulse & is_lopsided(cpu, G::read(cpu, batches, |it| &it.share));
        }
        let excess = excess.clamp(zero, G::splat(cpu, FINE_PIXEL / 4));
        impulse.max(zero).mul(excess.shl(G::splat(cpu, 11)))
    }
}

/// Solves the contacts as rigid, which takes back the speed that pushing apart gave them.
#[derive(Clone, Copy)]
pub(super) struct Relax {
    /// Pairs that do not stick, and whose gap is beyond this, may close at any speed.
    pub horizon: i32,
}

impl Rule for Relax {
    const FRICTION: bool = true;
    const FOLLOWS_A_MOVE: bool = true;

    #[inline(always)]
    fn solve<G: Gang>(self, cpu: G::Cpu, batches: &mut [Batch], motion: Motion<G>) -> [G; 2] {
        let (zero, Motion { parting, slip }) = (G::splat(cpu, 0), motion);
        let before = [
            G::read(cpu, batches, |it| &it.impulse[0]),
            G::read(cpu, batches, |it| &it.impulse[1]),
        ];
        let gap = G::read(cpu, batches, |it| &it.end_gap);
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
        (G::read(cpu, batches, |it| &it.pushed) + normal.shr::<4>())
            .write(batches, |it| &mut it.pushed);
        [normal - before[0], tangent - before[1]]
    }
}
