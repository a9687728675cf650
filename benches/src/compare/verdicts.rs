//! Figures held against their targets.

use std::fmt;

use anyhow::{Result, ensure};

use crate::median;

#[derive(Clone, Copy)]
pub(crate) enum Target {
    AtMost(f64),
    AtLeast(f64),
}

impl Target {
    fn is_met_by(self, figure: f64) -> bool {
        match self {
            Self::AtMost(most) => figure <= most,
            Self::AtLeast(least) => figure >= least,
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match self {
            Self::AtMost(most) => format!("≤ {most}"),
            Self::AtLeast(least) => format!("≥ {least}"),
        })
    }
}

struct Verdict {
    measure: String,
    figure: f64,
    /// One for each seed or round.
    readings: Vec<f64>,
    target: Target,
}

#[derive(Default)]
pub(crate) struct Verdicts(Vec<Verdict>);

impl Verdicts {
    /// Holds the median of some readings to a target.
    pub(crate) fn median(
        &mut self,
        measure: impl Into<String>,
        readings: impl IntoIterator<Item = f64>,
        target: Target,
    ) {
        let readings: Vec<f64> = readings.into_iter().collect();
        self.0.push(Verdict {
            measure: measure.into(),
            figure: median(readings.iter().copied()),
            readings,
            target,
        });
    }

    /// Holds every reading to a limit.
    pub(crate) fn worst(
        &mut self,
        measure: impl Into<String>,
        readings: impl IntoIterator<Item = f64>,
        most: f64,
    ) {
        let readings: Vec<f64> = readings.into_iter().collect();
        self.0.push(Verdict {
            measure: measure.into(),
            figure: readings.iter().copied().fold(f64::MIN, f64::max),
            readings,
            target: Target::AtMost(most),
        });
    }

    /// Fails if a target is missed.
    pub(crate) fn print(&self) -> Result<()> {
        say!(
            "\n{:<62} {:>8} {:>22} {:>7}",
            "measure",
            "figure",
            "spread (readings)",
            "target"
        );
        for Verdict {
            measure,
            figure,
            readings,
            target,
        } in &self.0
        {
            let decimals = if *figure < 100.0 { 2 } else { 0 };
            let [least, most] =
                [f64::min, f64::max].map(|pick| readings.iter().copied().fold(*figure, pick));
            let spread = format!(
                "{least:.decimals$} to {most:.decimals$} ({})",
                readings.len()
            );
            let outcome = if target.is_met_by(*figure) {
                "met"
            } else {
                "MISSED"
            };
            say!("{measure:<62} {figure:>8.decimals$} {spread:>22} {target:>7}  {outcome}");
        }
        let missed = self
            .0
            .iter()
            .filter(|verdict| !verdict.target.is_met_by(verdict.figure))
            .count();
        ensure!(missed == 0, "{missed} of {} targets missed", self.0.len());
        Ok(())
    }
}
