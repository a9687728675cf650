//! Reads a scene from JSON. Decimals are turned into fixed point here, once.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use pomona_physics::{Blast, BodyDef, Fx, Material, Settings, Vec2, WallDef};
use serde::Deserialize;

use crate::{Action, Cue, Scene, SceneError};

/// The size of the largest scene: room for 100,000 bodies with every key written out and indented.
pub const MAX_SCENE_BYTES: usize = 32 << 20;

impl Scene {
    /// Reads a scene file. An error names the file.
    pub fn read(path: &Path) -> Result<Self, SceneError> {
        read_text(path)
            .and_then(|text| Self::from_json(&text))
            .map_err(|cause| SceneError::InFile {
                path: path.to_owned(),
                cause: Box::new(cause),
            })
    }

    /// Parses a scene, and checks that it can be [started](Self::start).
    pub fn from_json(text: &str) -> Result<Self, SceneError> {
        if text.len() > MAX_SCENE_BYTES {
            return Err(SceneError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        // Serde would also take a struct from a bare list of values.
        if text.trim_start().starts_with('[') {
            return Err(SceneError::Malformed(serde::de::Error::custom(
                "expected an object, found a list",
            )));
        }
        let written: WrittenScene = serde_json::from_str(text).map_err(SceneError::Malformed)?;
        let scene = written.scene()?;
        scene.start()?;
        Ok(scene)
    }
}

fn read_text(path: &Path) -> Result<String, SceneError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| {
            file.take(MAX_SCENE_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .map_err(SceneError::Unreadable)?;
    if bytes.len() > MAX_SCENE_BYTES {
        return Err(SceneError::TooLarge);
    }
    String::from_utf8(bytes).map_err(|_| {
        SceneError::Unreadable(std::io::Error::other(
            "it is not UTF-8 text; save it as UTF-8",
        ))
    })
}

/// A decimal. One too large for fixed point saturates, and the solver then refuses or clamps it.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "f64")]
struct Number(Fx);

impl From<f64> for Number {
    fn from(value: f64) -> Self {
        Self(Fx::saturating_from_num(value))
    }
}

/// A count, which scripts and spreadsheets may write as `20.0`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
struct Whole(u32);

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

fn vector([x, y]: [Number; 2]) -> Vec2 {
    Vec2::new(x.0, y.0)
}

fn or(written: Option<Number>, default: Fx) -> Fx {
    written.map_or(default, |number| number.0)
}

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
struct WrittenScene {
    gravity: Option<[Number; 2]>,
    damping: Number,
    rolling_resistance: Number,
    walls: Vec<WrittenWall>,
    bodies: Vec<WrittenBody>,
    script: Vec<WrittenCue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a wall with a and b")]
struct WrittenWall {
    a: [Number; 2],
    b: [Number; 2],
    radius: Option<Number>,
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
    fn scene(&self) -> Result<Scene, SceneError> {
        let mut settings = Settings::default();
        settings.gravity = self.gravity.map_or(settings.gravity, vector);
        settings.damping = self.damping.0;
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
        Ok(Scene {
            settings,
            walls: self.walls.iter().map(WrittenWall::def).collect(),
            bodies: self
                .bodies
                .iter()
                .map(|body| body.def(self.rolling_resistance))
                .collect(),
            script: script.collect::<Result<_, _>>()?,
        })
    }
}

impl WrittenWall {
    fn def(&self) -> WallDef {
        let mut def = WallDef::new(vector(self.a), vector(self.b));
        def.radius = or(self.radius, def.radius);
        def.material = material(self.friction, self.restitution, Number::default());
        def
    }
}

impl WrittenBody {
    fn def(&self, rolling_resistance: Number) -> BodyDef {
        let mut def = BodyDef::new(vector([self.x, self.y]), self.radius.0);
        def.mass = or(self.mass, def.mass);
        def.velocity = vector([self.vx, self.vy]);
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
