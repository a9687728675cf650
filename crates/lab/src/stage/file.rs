//! A stage file, read and checked.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use pomona_rules::Content;
use pomona_rules::bucket::Fx;
use pomona_rules::effects::{Mark, Tier};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

const MAX_BYTES: u64 = 4 << 20;
/// Over four hours of play.
const MAX_TICKS: u32 = 1_000_000;

#[derive(Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "a stage, such as {\"ticks\": 300}"
)]
pub(super) struct StageFile {
    #[serde(deserialize_with = "whole")]
    pub seed: u64,
    #[serde(deserialize_with = "whole")]
    pub ticks: u32,
    pub mode: Mode,
    pub cards: Vec<String>,
    pub pest: Option<String>,
    pub fruits: Vec<Fruit>,
    pub script: Vec<Cue>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Mode {
    Classic,
    Sandbox,
}

impl Default for StageFile {
    fn default() -> Self {
        Self {
            seed: 1,
            ticks: 300,
            mode: Mode::Classic,
            cards: Vec::new(),
            pest: None,
            fruits: Vec::new(),
            script: Vec::new(),
        }
    }
}

#[derive(Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "a fruit, such as {\"tier\": 2, \"x\": 0}"
)]
pub(super) struct Fruit {
    #[serde(deserialize_with = "whole")]
    pub tier: Tier,
    pub x: Coordinate,
    /// Left out, the fruit stands on the floor.
    pub y: Option<Coordinate>,
    pub wild: bool,
    pub marks: Vec<Mark>,
}

impl Default for Fruit {
    fn default() -> Self {
        Self {
            tier: Tier::ALL[0],
            x: Coordinate::default(),
            y: None,
            wild: false,
            marks: Vec::new(),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a drop, such as {\"x\": 0}")]
pub(super) struct Drop {
    pub x: Coordinate,
    /// Left out, the held fruit is dropped.
    #[serde(deserialize_with = "whole")]
    pub tier: Option<Tier>,
}

/// What happens once `tick` ticks have passed. Several actions go in the order of these fields.
#[derive(Default, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "a cue, such as {\"tick\": 30, \"drop\": {}}"
)]
pub(super) struct Cue {
    #[serde(deserialize_with = "whole")]
    pub tick: u32,
    pub remove_card: Option<String>,
    pub add_card: Option<String>,
    pub place: Option<Fruit>,
    pub drop: Option<Drop>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Coordinate(pub Fx);

impl TryFrom<f64> for Coordinate {
    type Error = String;

    fn try_from(pixels: f64) -> Result<Self, String> {
        let range = pomona_physics::limits::POSITION;
        let within = Fx::checked_from_num(pixels).filter(|value| range.contains(value));
        within
            .map(Self)
            .ok_or_else(|| format!("{pixels:?} is not within ±{}", range.end()))
    }
}

/// Reads `30.0`, as programs that keep every number as a float write it, as `30`.
fn whole<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    let value = Value::deserialize(from)?;
    let exact = value
        .as_f64()
        .filter(|number| number.fract() == 0.0 && number.abs() < 1e15);
    T::deserialize(exact.map_or(value, |number| (number as i64).into())).map_err(Error::custom)
}

impl StageFile {
    /// The script comes back in order of tick, and otherwise as written.
    pub(super) fn read(path: &Path, content: &Content) -> Result<Self> {
        let text = pomona_store::read_text(path, MAX_BYTES)?;
        Self::parse(&text, content).with_context(|| path.display().to_string())
    }

    fn parse(text: &str, content: &Content) -> Result<Self> {
        let mut file: Self = serde_json::from_str(text)?;
        ensure!(
            file.ticks <= MAX_TICKS,
            "`ticks` is {}, over the limit of {MAX_TICKS}",
            file.ticks
        );
        for (index, cue) in file.script.iter().enumerate() {
            cue.check(content)
                .with_context(|| format!("script[{index}]"))?;
        }
        file.script.sort_by_key(|cue| cue.tick);
        Ok(file)
    }
}

impl Cue {
    fn check(&self, content: &Content) -> Result<()> {
        let deals = self.remove_card.is_some() || self.add_card.is_some();
        ensure!(
            deals || self.place.is_some() || self.drop.is_some(),
            "a cue needs `drop`, `place`, `add_card` or `remove_card`"
        );
        if let Some(card) = &self.remove_card {
            content.find_card(card)?;
        }
        if let Some(card) = &self.add_card {
            content.dealt_card(card)?;
        }
        Ok(())
    }
}
