//! A measured share, held against its target.

use std::fmt;

use serde::Serialize;

use super::study::{AIM_ALONE, SHOPPING_ALONE, Study};
use super::tally::Tally;
use crate::output::rounded;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Target {
    AtMost(f64),
    Under(f64),
    AtLeast(f64),
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (words, share) = match self {
            Self::AtMost(share) => ("At most", share),
            Self::Under(share) => ("Under", share),
            Self::AtLeast(share) => ("At least", share),
        };
        write!(f, "{words} {:.0}%", 100.0 * share)
    }
}

#[derive(Serialize)]
pub(super) struct Verdict {
    study: Study,
    pub measure: &'static str,
    pub value: f64,
    pub target: Target,
    pub met: bool,
    /// How many games it rests on, in words.
    pub sample: String,
}

impl Verdict {
    pub(super) fn new(
        study: Study,
        measure: &'static str,
        value: f64,
        target: Target,
        sample: String,
    ) -> Self {
        Self {
            study,
            measure,
            value: rounded(value),
            target,
            met: match target {
                Target::AtMost(most) => value <= most,
                Target::Under(limit) => value < limit,
                Target::AtLeast(least) => value >= least,
            },
            sample,
        }
    }

    /// None unless the challenges study was played.
    pub(super) fn on_challenges(tallies: &[Tally]) -> Option<Self> {
        let all: Vec<_> = (tallies.iter().filter(|it| it.study == Study::Challenges)).collect();
        let sample = format!("{} runs of each of {}", all.first()?.runs, all.len());
        let beaten = all.iter().filter(|it| it.won > 0).count();
        Some(Self::new(
            Study::Challenges,
            "Challenges that the bot has beaten",
            beaten as f64 / all.len() as f64,
            Target::AtLeast(1.0),
            sample,
        ))
    }

    /// None unless the tally is from the skills study.
    pub(super) fn on_skill(tally: &Tally) -> Option<Self> {
        let (measure, target) = match (tally.study, tally.group) {
            (Study::Skills, SHOPPING_ALONE) => (
                "Harvests won with search's shopping and a parked mouse",
                Target::Under(0.03),
            ),
            (Study::Skills, AIM_ALONE) => (
                "Harvests won with search's aim and no shopping",
                Target::AtMost(0.0),
            ),
            _ => return None,
        };
        let (won, sample) = (
            tally.won as f64 / tally.runs as f64,
            format!("{} runs", tally.runs),
        );
        Some(Self::new(tally.study, measure, won, target, sample))
    }
}
