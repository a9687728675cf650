//! Distance joints: how they are described and kept.

use crate::bodies::Bodies;
use crate::limits::{self, check, check_both};
use crate::units::{UNIT, to_q16};
use crate::{BodyId, Error, Fx, Result, Vec2};

/// Describes a joint, which holds a body's centre at a distance from another's or from a point.
/// Start from [`JointDef::new`] and assign fields.
///
/// Two joined bodies still collide, unless the joint is rigid or no longer than their radii together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct JointDef {
    /// The body at one end.
    pub a: BodyId,
    /// What is at the other.
    pub b: Anchor,
    /// In pixels.
    pub length: Fx,
    /// How it keeps that length. By default it is rigid.
    pub kind: JointKind,
    /// The pull or push at which it breaks, in mass × pixels a second squared. It never exerts
    /// more. By default it cannot break.
    pub break_force: Option<Fx>,
}

/// What a joint ties a body to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Anchor {
    /// Another body's centre.
    Body(BodyId),
    /// A fixed point.
    Point(Vec2),
}

/// How a joint keeps its length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum JointKind {
    /// It pulls and pushes, like a rod.
    #[default]
    Rigid,
    /// It only pulls, and goes slack when its ends are nearer than its length.
    Rope,
    /// It pulls and pushes in proportion to its stretch.
    Spring {
        /// How many times a second its two ends would oscillate alone, whatever their masses.
        frequency: Fx,
        /// At 0 they go on oscillating, and at 1 they just fail to overshoot.
        damping_ratio: Fx,
    },
}

impl From<BodyId> for Anchor {
    fn from(body: BodyId) -> Self {
        Self::Body(body)
    }
}

impl From<Vec2> for Anchor {
    fn from(point: Vec2) -> Self {
        Self::Point(point)
    }
}

impl JointDef {
    /// A rigid joint that cannot break, from a body to another or to a point.
    pub fn new(a: BodyId, b: impl Into<Anchor>, length: Fx) -> Self {
        Self {
            a,
            b: b.into(),
            length,
            kind: JointKind::Rigid,
            break_force: None,
        }
    }

    pub(crate) fn check(&self, bodies: &Bodies) -> Result<()> {
        bodies.get(self.a.0).ok_or(Error::StaleId)?;
        match self.b {
            Anchor::Body(b) if b == self.a => return Err(Error::SameBody),
            Anchor::Body(b) => _ = bodies.get(b.0).ok_or(Error::StaleId)?,
            Anchor::Point(point) => check_both("anchor point", point, limits::POSITION)?,
        }
        check("joint length", self.length, limits::JOINT_LENGTH)?;
        if let JointKind::Spring {
            frequency,
            damping_ratio,
        } = self.kind
        {
            check("spring frequency", frequency, limits::SPRING_FREQUENCY)?;
            check("damping ratio", damping_ratio, limits::DAMPING_RATIO)?;
        }
        self.break_force.map_or(Ok(()), |force| {
            check("break force", force, limits::BREAK_FORCE)
        })
    }

    /// The slots of its two bodies, lower first, unless it ends at a point.
    pub(crate) fn pair(&self) -> Option<(u32, u32)> {
        let (a, b) = (self.a.index(), self.other()?);
        Some((a.min(b), a.max(b)))
    }

    /// The slots of its one or two bodies.
    pub(crate) fn slots(&self) -> impl Iterator<Item = u32> + use<> {
        std::iter::once(self.a.index()).chain(self.other())
    }

    fn other(&self) -> Option<u32> {
        match self.b {
            Anchor::Body(b) => Some(b.index()),
            Anchor::Point(_) => None,
        }
    }

    /// Whether a contact between its bodies could only fight it.
    pub(crate) fn replaces_contact(&self, bodies: &Bodies) -> bool {
        let radii: i32 = self.slots().map(|slot| bodies[slot].disc.radius).sum();
        self.kind == JointKind::Rigid || to_q16(self.length) <= radii
    }

    /// The parts of a change in relative velocity that fall to `a` and to `b`, with 30 fractional bits.
    pub(crate) fn shares(&self, bodies: &Bodies) -> [i32; 2] {
        let a = &bodies[self.a.index()];
        match self.other().map(|slot| &bodies[slot]) {
            Some(b) => [a.share_against(b), b.share_against(a)],
            None => [UNIT * i32::from(!a.pinned), 0],
        }
    }

    /// The relative acceleration that a force between its ends makes, in pixels a second squared
    /// with 16 fractional bits.
    pub(crate) fn acceleration(&self, force: Fx, bodies: &Bodies) -> i64 {
        let free = self
            .slots()
            .map(|slot| &bodies[slot])
            .filter(|body| !body.pinned);
        free.map(|body| force.to_bits() / i64::from(body.mass))
            .sum()
    }
}

/// A joint in a world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct JointState {
    pub def: JointDef,
    /// The relative acceleration that it held back as the last step ended, which is the next step's
    /// first guess. In pixels a second squared, with 20 fractional bits.
    pub load: i64,
}

impl JointState {
    /// No substep's impulse comes to more.
    pub(crate) const MAX_LOAD: i64 = 1 << 50;

    /// The load times the reduced mass of its ends.
    pub(crate) fn tension(&self, bodies: &Bodies) -> Fx {
        let ends = self.def.slots().zip(self.def.shares(bodies));
        // The larger share is the more precise.
        let (slot, share) = ends.max_by_key(|&(_, share)| share).unwrap_or_default();
        let bits =
            (i128::from(self.load) * i128::from(share) * i128::from(bodies[slot].mass)) >> 34;
        Fx::from_bits(bits.clamp(i64::MIN.into(), i64::MAX.into()) as i64)
    }
}
