//! What happens between bodies that are near without having to touch.

use crate::body::BodyState;
use crate::limits::{self, check};
use crate::units::to_q16;
use crate::{Fx, Groups, Result};

/// Applies to each pair of a body in `a` and a body in `b` whose surfaces are within `range` at
/// the start of a step. Start from [`PairRule::new`] and assign fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PairRule {
    /// The groups of one body.
    pub a: Groups,
    /// The groups of the other.
    pub b: Groups,
    /// The widest gap between their surfaces, in pixels.
    pub range: Fx,
    /// How fast they are drawn together, in pixels a second squared. The lighter moves more, so
    /// momentum is kept. Below 0 they repel. By default 0.
    pub attraction: Fx,
    /// Whether a pair that comes within range makes a [`ProximityEvent`](crate::ProximityEvent).
    /// By default it does not.
    pub report: bool,
}

impl PairRule {
    /// A rule that neither attracts nor reports yet.
    pub fn new(a: Groups, b: Groups, range: Fx) -> Self {
        Self {
            a,
            b,
            range,
            attraction: Fx::ZERO,
            report: false,
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check("range", self.range, limits::RANGE)?;
        check("attraction", self.attraction, limits::ACCELERATION)
    }

    pub(crate) fn concerns(&self, body: &BodyState) -> bool {
        body.is_in(self.a | self.b)
    }

    pub(crate) fn holds_for(&self, one: &BodyState, other: &BodyState) -> bool {
        let matches = |a: &BodyState, b: &BodyState| a.is_in(self.a) && b.is_in(self.b);
        let offset = other.center() - one.center();
        let reach = i64::from(one.disc.radius + other.disc.radius + to_q16(self.range));
        (matches(one, other) || matches(other, one)) && offset.dot(offset) <= reach * reach
    }
}

/// Two bodies, lower slot first, for which a rule holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NearPair {
    pub a: u32,
    pub b: u32,
    pub rule: u32,
}
