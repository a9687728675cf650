//! A card's stage: a short game in which it does its thing, and what must come of that.

use serde::Deserialize;

use crate::invalid::{Invalid, require, within};
use crate::{BucketStat, Id, Mark, RunStat, Signal, Tier};

/// A `[card.stage]` table. It is played in the Sandbox, with the card at rank 1.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageDef {
    #[serde(default = "three_seconds")]
    pub ticks: u32,
    /// The cards to its left and right, each as `ID[:RANK][+ID[:RANK]]`.
    #[serde(default)]
    pub before: Vec<String>,
    #[serde(default)]
    pub after: Vec<String>,
    #[serde(default)]
    pub coins: u32,
    /// The id of a pest that is in the bucket from the start.
    pub pest: Option<Id>,
    #[serde(default)]
    pub fruits: Vec<StagedFruit>,
    #[serde(default)]
    pub script: Vec<StageCue>,
    pub expect: Expectation,
}

fn three_seconds() -> u32 {
    180
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StagedFruit {
    pub tier: Tier,
    #[serde(default)]
    pub x: i32,
    /// Left out, it stands on the floor.
    pub y: Option<i32>,
    #[serde(default)]
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StagedDrop {
    pub x: i32,
    /// Left out, the held fruit is dropped.
    pub tier: Option<Tier>,
}

/// What happens once `tick` ticks have passed. Several things go in the order of these fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StageCue {
    pub tick: u32,
    pub place: Option<StagedFruit>,
    pub drop: Option<StagedDrop>,
    pub signal: Option<Signal>,
    /// Uses the tonic.
    #[serde(rename = "use")]
    pub uses: bool,
}

/// Bounds on a reading, which hold with the card and fail without its effects.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expectation {
    pub of: Reading,
    pub at_least: Option<i64>,
    pub at_most: Option<i64>,
}

/// A number taken at the end of a stage.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reading {
    Score,
    Merges,
    Pops,
    Blasts,
    /// Hard impacts.
    Bounces,
    Fruit,
    /// The wounds dealt to a pest.
    Wounds,
    Ropes,
    /// The top of the pile, in pixels.
    Height,
    /// The greatest height that the pile had at any tick.
    Peak,
    /// These three are what effects granted.
    Coins,
    Drops,
    Rerolls,
    /// The fruits that were put in the bag, taken out of it or changed in it.
    BagEdits,
    /// The tier of the held fruit.
    Held,
    /// How many fruits are of a tier.
    Tier(Tier),
    Marked(Mark),
    /// These two are a stat, in thousandths.
    Bucket(BucketStat),
    Run(RunStat),
    /// 1 if the ritual would make this card, and else 0.
    Ritual(Id),
}

impl Expectation {
    pub fn is_met_by(&self, value: i64) -> bool {
        self.at_least.is_none_or(|low| value >= low)
            && self.at_most.is_none_or(|high| value <= high)
    }
}

impl StageDef {
    pub(super) fn validate(&self) -> Result<(), Invalid> {
        within("ticks", self.ticks, 1..=1800)?;
        require(self.before.len() <= 8, "before", "may list 8 at most")?;
        require(self.after.len() <= 8, "after", "may list 8 at most")?;
        require(self.fruits.len() <= 100, "fruits", "may list 100 at most")?;
        require(self.script.len() <= 100, "script", "may list 100 at most")?;
        for cue in &self.script {
            within("tick", cue.tick, 0..=self.ticks - 1)?;
            require(
                cue.place.is_some() || cue.drop.is_some() || cue.signal.is_some() || cue.uses,
                "script",
                "has a cue with no `place`, `drop`, `signal` or `use`",
            )?;
            within("x", cue.drop.unwrap_or_default().x, -400..=400)?;
        }
        let placed = self.script.iter().filter_map(|cue| cue.place.as_ref());
        for fruit in self.fruits.iter().chain(placed) {
            within("x", fruit.x, -400..=400)?;
            within("y", fruit.y.unwrap_or(0), 0..=750)?;
        }
        let bounded = self.expect.at_least.or(self.expect.at_most).is_some();
        require(bounded, "expect", "needs `at_least` or `at_most`")
    }
}
