//! What holds for a whole world.

use crate::limits::{self, check, check_both};
use crate::math::whole;
use crate::units::Rate;
use crate::{Fx, Result, Vec2};

/// A step always lasts a sixtieth of a second.
pub const STEPS_PER_SECOND: u32 = 60;

/// What holds for a whole world. Start from [`Settings::default`] and assign fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// In pixels a second squared. By default 980 downward.
    pub gravity: Vec2,
    /// The rate at which every body loses velocity, a second. By default 0.
    pub damping: Fx,
    /// From 4, the default, to 16. Twice as many leave a quarter of the overlap.
    pub substeps: u32,
    /// Whether islands at rest fall asleep. By default they do.
    pub sleep: bool,
    /// Contacts that close slower than this neither bounce nor report an impact.
    /// By default 60 pixels a second.
    pub impact_speed: Fx,
    /// The rate at which every body loses spin, a second. By default 0.
    pub angular_damping: Fx,
    /// For a table seen from above: how fast the ground slows every body, in pixels a second
    /// squared. It stops spin too, and holds a body against any weaker push. By default 0.
    pub ground_friction: Fx,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            gravity: Vec2::from_ints(0, -980),
            damping: Fx::ZERO,
            substeps: 4,
            sleep: true,
            impact_speed: whole(60),
            angular_damping: Fx::ZERO,
            ground_friction: Fx::ZERO,
        }
    }
}

impl Settings {
    pub(crate) fn check(&self) -> Result<()> {
        check_both("gravity", self.gravity, limits::ACCELERATION)?;
        check("damping", self.damping, limits::DAMPING)?;
        check("angular damping", self.angular_damping, limits::DAMPING)?;
        check(
            "ground friction",
            self.ground_friction,
            limits::GROUND_FRICTION,
        )?;
        check("impact speed", self.impact_speed, limits::IMPACT_SPEED)?;
        let [substeps, least, most] = [
            self.substeps,
            *limits::SUBSTEPS.start(),
            *limits::SUBSTEPS.end(),
        ]
        .map(Fx::saturating_from_num);
        check("substeps", substeps, least..=most)
    }

    pub(crate) const fn rate(&self) -> Rate {
        Rate::new(self.substeps)
    }
}
