//! The shapes of buckets.

use serde::{Deserialize, Deserializer, Serialize};

use super::validate_naming;
use crate::invalid::{Invalid, require, within};
use crate::{Effects, Id};

/// A `[[bucket]]` table. Lengths are in pixels, and the middle of the floor is (0, 0).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShapeDef {
    pub id: Id,
    #[serde(skip_serializing)]
    pub name: String,
    #[serde(skip_serializing)]
    pub text: String,
    /// The inner face: from the left rim down to the floor, then up to the right rim.
    #[serde(deserialize_with = "points")]
    pub outline: Vec<[i32; 2]>,
    #[serde(default)]
    pub pegs: Vec<Peg>,
    #[serde(default)]
    pub effect: Effects,
}

/// A fixed disc inside the bucket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Peg {
    pub x: i32,
    pub y: i32,
    pub radius: i32,
}

fn points<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<[i32; 2]>, D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent)]
    struct Point(#[serde(deserialize_with = "super::exactly")] [i32; 2]);

    let points = Vec::<Point>::deserialize(deserializer)?;
    Ok(points.into_iter().map(|point| point.0).collect())
}

impl ShapeDef {
    pub fn validate(&self) -> Result<(), Invalid> {
        validate_naming(&self.id, &self.name, ("text", &self.text))?;
        self.validate_outline()?;
        require(self.pegs.len() <= 32, "pegs", "may hold 32 pegs at most")?;
        for peg in &self.pegs {
            within("x", peg.x, -400..=400)?;
            within("y", peg.y, 0..=560)?;
            within("radius", peg.radius, 2..=60)?;
        }
        self.effect.validate()
    }

    /// The left side must only descend and the right only climb, so that the inside at any height
    /// is one stretch around x = 0.
    fn validate_outline(&self) -> Result<(), Invalid> {
        let check = |holds, cause| require(holds, "outline", cause);
        let points = &self.outline;
        check((4..=64).contains(&points.len()), "must have 4 to 64 points")?;
        let in_range = |&[x, y]: &[i32; 2]| (-400..=400).contains(&x) && (0..=580).contains(&y);
        check(
            points.iter().all(in_range),
            "must keep x within ±400 and y from 0 to 580",
        )?;

        let (left, right) = points.split_at(points.iter().take_while(|[x, _]| *x < 0).count());
        let (Some(&[left_x, rim]), Some(&[right_x, right_rim])) = (left.first(), right.last())
        else {
            return check(false, "must run from the left of x = 0 to the right of it");
        };
        check(
            right.iter().all(|[x, _]| *x > 0),
            "must cross x = 0 once, along the floor",
        )?;
        let descends = left.is_sorted_by(|a, b| a[1] > b[1]) && left[left.len() - 1][1] == 0;
        let climbs = right.is_sorted_by(|a, b| a[1] < b[1]) && right[0][1] == 0;
        check(
            descends && climbs,
            "must descend to a floor at y = 0, then climb",
        )?;
        check(
            rim == right_rim && rim >= 200,
            "must have level rims, at least 200 high",
        )?;
        check(
            left_x <= -120 && right_x >= 120,
            "must have rims at least 120 from x = 0",
        )
    }
}
