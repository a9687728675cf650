//! A scene as a file writes it.

use pomona_physics::{Blast, BodyDef, Fx, Material, Settings, WallDef};
use serde::Deserialize;

use super::attachments::{WrittenCast, WrittenJoint, WrittenSensor};
use super::values::{GroupList, Number, Whole, groups_or, or, vector};
use crate::{Action, Cue, Scene, SceneError};

fn material(
    friction: Option<Number>,
    restitution: Option<Number>,
    rolling_resistance: Number,
) -> Material {
    let mut material = Material::default();
    material.friction = or(friction, material.friction);
    material.restitution = or(restitution, material.restitution);
    material.rolling_resistance = rolling_resistance.0;
    material
}

#[derive(Default, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "an object with walls and bodies"
)]
pub(super) struct WrittenScene {
    gravity: Option<[Number; 2]>,
    damping: Number,
    angular_damping: Number,
    ground_friction: Number,
    rolling_resistance: Number,
    walls: Vec<WrittenWall>,
    bodies: Vec<WrittenBody>,
    joints: Vec<WrittenJoint>,
    sensors: Vec<WrittenSensor>,
    casts: Vec<WrittenCast>,
    script: Vec<WrittenCue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a wall with a and b")]
struct WrittenWall {
    a: [Number; 2],
    b: [Number; 2],
    radius: Option<Number>,
    collides_with: Option<GroupList>,
    friction: Option<Number>,
    restitution: Option<Number>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a body with x, y and radius")]
struct WrittenBody {
    x: Number,
    y: Number,
    radius: Number,
    mass: Option<Number>,
    #[serde(default)]
    vx: Number,
    #[serde(default)]
    vy: Number,
    #[serde(default)]
    spin: Number,
    #[serde(default)]
    angular_damping: Number,
    #[serde(default)]
    ground_friction: Number,
    groups: Option<GroupList>,
    collides_with: Option<GroupList>,
    friction: Option<Number>,
    restitution: Option<Number>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a cue with a step")]
struct WrittenCue {
    step: Whole,
    blast: Option<WrittenBlast>,
    remove: Option<Whole>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a blast with x, y, radius and impulse"
)]
struct WrittenBlast {
    x: Number,
    y: Number,
    radius: Number,
    impulse: Number,
}

impl WrittenScene {
    pub(super) fn scene(&self) -> Result<Scene, SceneError> {
        let mut settings = Settings::default();
        settings.gravity = self.gravity.map_or(settings.gravity, vector);
        settings.damping = self.damping.0;
        settings.angular_damping = self.angular_damping.0;
        settings.ground_friction = self.ground_friction.0;
        let allowed = pomona_physics::limits::ROLLING_RESISTANCE;
        if !allowed.contains(&self.rolling_resistance.0) {
            let cause = format!("must be from {} to {}", allowed.start(), allowed.end());
            return Err(SceneError::of("rolling_resistance", cause));
        }
        let script = self.script.iter().enumerate().map(|(index, cue)| {
            cue.cue().ok_or_else(|| {
                SceneError::at("script", index, "a cue needs either blast or remove")
            })
        });
        let joints = self.joints.iter().enumerate().map(|(index, joint)| {
            joint
                .joint()
                .map_err(|cause| SceneError::at("joints", index, cause))
        });
        Ok(Scene {
            wall_spin: Fx::ZERO,
            settings,
            walls: self.walls.iter().map(WrittenWall::def).collect(),
            bodies: self
                .bodies
                .iter()
                .map(|body| body.def(self.rolling_resistance))
                .collect(),
            joints: joints.collect::<Result<_, _>>()?,
            sensors: self.sensors.iter().map(WrittenSensor::sensor).collect(),
            casts: self.casts.iter().map(WrittenCast::cast).collect(),
            script: script.collect::<Result<_, _>>()?,
        })
    }
}

impl WrittenWall {
    fn def(&self) -> WallDef {
        let mut def = WallDef::new(vector(self.a), vector(self.b));
        def.radius = or(self.radius, def.radius);
        def.collides_with = groups_or(self.collides_with, def.collides_with);
        def.material = material(self.friction, self.restitution, Number::default());
        def
    }
}

impl WrittenBody {
    fn def(&self, rolling_resistance: Number) -> BodyDef {
        let mut def = BodyDef::new(vector([self.x, self.y]), self.radius.0);
        def.mass = or(self.mass, def.mass);
        def.velocity = vector([self.vx, self.vy]);
        def.spin = self.spin.0;
        def.angular_damping = self.angular_damping.0;
        def.ground_friction = self.ground_friction.0;
        def.groups = groups_or(self.groups, def.groups);
        def.collides_with = groups_or(self.collides_with, def.collides_with);
        def.material = material(self.friction, self.restitution, rolling_resistance);
        def
    }
}

impl WrittenCue {
    fn cue(&self) -> Option<Cue> {
        let action = match (&self.blast, self.remove) {
            (Some(blast), None) => Action::Blast(Blast::new(
                vector([blast.x, blast.y]),
                blast.radius.0,
                blast.impulse.0,
            )),
            (None, Some(body)) => Action::Remove(body.0 as usize),
            _ => return None,
        };
        Some(Cue {
            step: self.step.0.into(),
            action,
        })
    }
}
