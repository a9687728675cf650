//! Numbers and groups, as a file writes them.

use pomona_physics::{Fx, Groups, Vec2};
use serde::Deserialize;

/// A decimal. One too large for fixed point saturates, and the solver then refuses or clamps it.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "f64")]
pub(super) struct Number(pub Fx);

impl From<f64> for Number {
    fn from(value: f64) -> Self {
        Self(Fx::saturating_from_num(value))
    }
}

/// A count, which scripts and spreadsheets may write as `20.0`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Whole(pub u32);

impl TryFrom<f64> for Whole {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        let whole = value as u32;
        if f64::from(whole) == value {
            Ok(Self(whole))
        } else {
            Err(format!(
                "{value} is not a whole number from 0 to {}",
                u32::MAX
            ))
        }
    }
}

pub(super) fn vector([x, y]: [Number; 2]) -> Vec2 {
    Vec2::new(x.0, y.0)
}

pub(super) fn or(written: Option<Number>, default: Fx) -> Fx {
    written.map_or(default, |number| number.0)
}

/// A list of groups by their numbers.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<Whole>")]
pub(super) struct GroupList(Groups);

impl TryFrom<Vec<Whole>> for GroupList {
    type Error = String;

    fn try_from(numbers: Vec<Whole>) -> Result<Self, String> {
        numbers.iter().try_fold(
            Self(Groups::NONE),
            |all, &Whole(number)| match Groups::bit(number) {
                Groups::NONE => Err(format!("there is no group {number}; they are 0 to 31")),
                group => Ok(Self(all.0 | group)),
            },
        )
    }
}

pub(super) fn groups_or(written: Option<GroupList>, default: Groups) -> Groups {
    written.map_or(default, |list| list.0)
}
