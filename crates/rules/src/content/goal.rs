//! Goals: what an order or a feat asks for.

use pomona_effects::{Condition, Effects, Measure, Occasion, Trigger};
use serde::{Deserialize, Serialize};

use super::entry::Fault;

/// Something to count or to read, and how far it must get.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written")]
pub struct Goal {
    pub gauge: Gauge,
    pub reach: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Gauge {
    /// How often the occasion comes within one span.
    Times(Occasion, Span),
    /// The highest reading of the occasion's measure.
    Peak(Occasion),
    Figure(Figure),
}

/// How long a count lasts before it starts again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Span {
    Drop,
    /// Drops one after another, each of which counts once.
    Row,
    Round,
    Run,
    /// All of a profile's runs together.
    Ever,
}

/// A number that a run or a profile keeps anyway.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    Chain,
    BestMerge,
    /// The tier of the largest fruit made.
    Tier,
    /// Cleared in one Harvest.
    Rounds,
    ClassicScore,
    /// The highest that a held sprite has had.
    Rank,
    /// Owned in one run.
    Tools,
    /// These two are summed over all runs.
    Merges,
    Orders,
    Wins,
    /// The highest won, from 1.
    Stake,
    /// How many have won.
    Kits,
    Challenges,
    Dailies,
    /// Seen, made and made, as the Almanac lists them.
    Cards,
    Fusions,
    Evolutions,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    on: Option<Trigger>,
    #[serde(default, rename = "if")]
    conditions: Vec<Condition>,
    of: Option<Measure>,
    within: Option<Span>,
    figure: Option<Figure>,
    reach: Option<u64>,
}

impl TryFrom<Written> for Goal {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let is_bare =
            written.conditions.is_empty() && written.of.is_none() && written.within.is_none();
        let gauge = match (written.on, written.figure) {
            (None, Some(figure)) if is_bare => Gauge::Figure(figure),
            (_, Some(_)) => return Err("a goal with a `figure` takes only `reach`".into()),
            (None, None) => return Err("a goal needs `on` or `figure`".into()),
            (Some(on), None) => {
                let occasion = Occasion {
                    on,
                    conditions: written.conditions,
                    measure: written.of,
                };
                occasion.validate().map_err(|fault| fault.to_string())?;
                match (written.of, written.within) {
                    (None, span) => Gauge::Times(occasion, span.unwrap_or(Span::Run)),
                    (Some(_), None) => Gauge::Peak(occasion),
                    (Some(_), Some(_)) => return Err("`within` is for counts, not `of`".into()),
                }
            }
        };
        match written.reach.unwrap_or(1) {
            0 => Err("`reach` must be at least 1".into()),
            reach => Ok(Self { gauge, reach }),
        }
    }
}

impl Goal {
    /// What a line has in the place of [`Goal::reach`].
    pub const PLACEHOLDER: &str = "[reach]";

    pub fn occasion(&self) -> Option<&Occasion> {
        match &self.gauge {
            Gauge::Times(occasion, _) | Gauge::Peak(occasion) => Some(occasion),
            Gauge::Figure(_) => None,
        }
    }

    /// Whether runs add to one another's progress, where otherwise the best one counts.
    pub(crate) fn adds_up(&self) -> bool {
        matches!(
            self.gauge,
            Gauge::Times(_, Span::Ever) | Gauge::Figure(Figure::Merges | Figure::Orders)
        )
    }

    /// No sentence is generated from a goal, so its line cannot be left out.
    pub(super) fn check_line(line: &str) -> Result<(), Fault> {
        Fault::unless(!line.trim().is_empty(), "line", "must say what to do")?;
        let words = line.replace(Self::PLACEHOLDER, "");
        let demand = "can have only `[reach]` in square brackets";
        Fault::unless(!words.contains(['[', ']']), "line", demand)?;
        Ok(Effects::default().validate_line(&words)?)
    }
}
