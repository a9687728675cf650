//! Pests.

use serde::{Deserialize, Serialize};

use super::{validate_naming, validate_words};
use crate::invalid::{Invalid, require, within, within_if_set};
use crate::names::named;
use crate::{Dec, Effects, Id, PestMove, Weakness};

/// A `[[pest]]` table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PestDef {
    pub id: Id,
    #[serde(skip_serializing)]
    pub name: String,
    #[serde(default, skip_serializing)]
    pub flavor: String,
    /// What it does, in a player's words.
    #[serde(skip_serializing)]
    pub line: String,
    /// How to wound it, likewise.
    #[serde(skip_serializing)]
    pub remedy: String,
    /// Its place in the finale, from 1. A pest with one ends no other month.
    pub phase: Option<u8>,
    pub body: PestBody,
    /// The wounds that beat it.
    pub health: u32,
    pub weakness: Weakness,
    /// It goes somewhere else after each wound.
    #[serde(default)]
    pub flees: bool,
    /// The coins that beating it pays.
    #[serde(default)]
    pub reward: u16,
    /// The drops from one move to the next.
    pub every: u32,
    /// It makes them in turn.
    #[serde(rename = "move")]
    pub moves: Vec<PestMove>,
    /// In play for as long as it is in the bucket.
    #[serde(default)]
    pub effect: Effects,
}

/// Lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PestBody {
    pub stance: Stance,
    /// Of each segment.
    pub radius: i32,
    /// The first is its head.
    #[serde(default = "one")]
    pub segments: u8,
    /// Of each segment.
    #[serde(default = "two")]
    pub mass: Dec,
    /// Where its head starts. It never starts inside the pile or outside the glass.
    #[serde(default)]
    pub x: i32,
    #[serde(default)]
    pub y: i32,
}

fn one() -> u8 {
    1
}

fn two() -> Dec {
    Dec::whole(2)
}

named! {
    /// How a pest's body is held.
    Stance {
        /// It lies on the pile, and its segments are a jointed chain.
        Loose = "loose",
        /// It swings on a rope from the ceiling, with a jointed chain under its head.
        Hanging = "hanging",
        /// It stays in the air, and its segments slope away to either side like a roof.
        Perched = "perched",
        /// It stays in the floor.
        Burrowed = "burrowed",
    }
}

impl Stance {
    /// Whether nothing can move it. Only a falling drop meets such a body, so that it can neither
    /// crush the pile nor hold a heap up.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Perched | Self::Burrowed)
    }
}

impl PestBody {
    /// So that it fits the narrowest bucket.
    const WIDEST: i32 = 220;

    /// Where each segment is, from the head, when nothing disturbs them.
    pub fn offsets(self) -> impl Iterator<Item = [i32; 2]> + Clone {
        let link = self.link();
        (0..i32::from(self.segments)).map(move |segment| match self.stance {
            Stance::Loose | Stance::Burrowed => [segment * link, 0],
            Stance::Hanging => [0, -segment * link],
            Stance::Perched => {
                // Close and steep enough that the smallest fruit finds no hollow between two.
                let out = (segment + 1) / 2 * self.radius / 2;
                [if segment % 2 == 0 { out } else { -out }, -out * 3 / 10]
            }
        })
    }

    /// The length of the joint between two segments of a chain.
    pub fn link(self) -> i32 {
        self.radius * 3 / 2
    }

    /// How far it reaches to the left and to the right of its head's centre.
    pub fn extent(self) -> [i32; 2] {
        let widen = |[left, right]: [i32; 2], [x, _]: [i32; 2]| [left.max(-x), right.max(x)];
        self.offsets()
            .fold([0; 2], widen)
            .map(|it| it + self.radius)
    }

    fn validate(self) -> Result<(), Invalid> {
        within("radius", self.radius, 10..=70)?;
        within("segments", self.segments, 1..=15)?;
        within("mass", self.mass, Dec::from_milli(200)..=Dec::whole(20))?;
        within("x", self.x, -400..=400)?;
        within("y", self.y, 0..=600)?;
        let [left, right] = self.extent();
        let drop = self.offsets().map(|[_, y]| -y).max().unwrap_or(0);
        require(
            (left + right).max(drop + 2 * self.radius) <= Self::WIDEST,
            "segments",
            &format!("make a body over {} px long", Self::WIDEST),
        )
    }
}

impl PestDef {
    pub fn validate(&self) -> Result<(), Invalid> {
        validate_naming(&self.id, &self.name, ("flavor", &self.flavor))?;
        validate_words("line", &self.line, 1..=200)?;
        validate_words("remedy", &self.remedy, 1..=200)?;
        within_if_set("phase", self.phase, 1..=9)?;
        self.body.validate()?;
        within("health", self.health, 1..=12)?;
        self.weakness.validate()?;
        within("reward", self.reward, 0..=999)?;
        within("every", self.every, 1..=9)?;
        let listed = (1..=16).contains(&self.moves.len());
        require(listed, "move", "must be given 1 to 16 times")?;
        self.moves.iter().try_for_each(PestMove::validate)?;
        self.effect.validate_line(&self.line)?;
        self.effect.validate()
    }

    /// The move that it makes after so many.
    pub fn move_after(&self, made: u32) -> &PestMove {
        &self.moves[made as usize % self.moves.len()]
    }
}
