//! Joints, sensors and casts, as a file writes them.

use pomona_physics::{Cast, Fx, JointKind, Sensor};
use serde::Deserialize;

use super::values::{GroupList, Number, Whole, groups_or, or, vector};
use crate::{Joint, JointEnd};

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a joint with a, b or anchor, and length"
)]
pub(super) struct WrittenJoint {
    a: Whole,
    b: Option<Whole>,
    anchor: Option<[Number; 2]>,
    length: Number,
    #[serde(default)]
    kind: Kind,
    frequency: Option<Number>,
    damping_ratio: Option<Number>,
    break_force: Option<Number>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    #[default]
    Rigid,
    Rope,
    Spring,
}

impl WrittenJoint {
    pub(super) fn joint(&self) -> Result<Joint, &'static str> {
        let b = match (self.b, self.anchor) {
            (Some(body), None) => JointEnd::Body(body.0 as usize),
            (None, Some(point)) => JointEnd::Point(vector(point)),
            _ => return Err("a joint needs either b or anchor"),
        };
        let kind = match (self.kind, self.frequency.or(self.damping_ratio)) {
            (Kind::Spring, _) => JointKind::Spring {
                frequency: self.frequency.ok_or("a spring needs a frequency")?.0,
                damping_ratio: or(self.damping_ratio, Fx::ZERO),
            },
            (_, Some(_)) => {
                return Err("only a joint of the kind spring has a frequency or a damping_ratio");
            }
            (Kind::Rigid, None) => JointKind::Rigid,
            (Kind::Rope, None) => JointKind::Rope,
        };
        Ok(Joint {
            a: self.a.0 as usize,
            b,
            length: self.length.0,
            kind,
            break_force: self.break_force.map(|force| force.0),
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a sensor with a")]
pub(super) struct WrittenSensor {
    a: [Number; 2],
    b: Option<[Number; 2]>,
    #[serde(default)]
    radius: Number,
    groups: Option<GroupList>,
}

impl WrittenSensor {
    pub(super) fn sensor(&self) -> Sensor {
        let mut sensor = Sensor::new(
            vector(self.a),
            vector(self.b.unwrap_or(self.a)),
            self.radius.0,
        );
        sensor.groups = groups_or(self.groups, sensor.groups);
        sensor
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a cast with from and to")]
pub(super) struct WrittenCast {
    from: [Number; 2],
    to: [Number; 2],
    #[serde(default)]
    radius: Number,
    groups: Option<GroupList>,
    walls: Option<GroupList>,
}

impl WrittenCast {
    pub(super) fn cast(&self) -> Cast {
        let mut cast = Cast::new(vector(self.from), vector(self.to), self.radius.0);
        cast.groups = groups_or(self.groups, cast.groups);
        cast.walls = groups_or(self.walls, cast.walls);
        cast
    }
}
