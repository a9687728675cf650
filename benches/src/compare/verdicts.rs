//! Figures held against their targets.

use anyhow::{Result, ensure};

struct Verdict {
    measure: String,
    figure: f64,
    most: f64,
}

#[derive(Default)]
pub(crate) struct Verdicts(Vec<Verdict>);

impl Verdicts {
    pub(crate) fn at_most(&mut self, measure: impl Into<String>, figure: f64, most: f64) {
        self.0.push(Verdict {
            measure: measure.into(),
            figure,
            most,
        });
    }

    /// Fails if a target is missed.
    pub(crate) fn print(&self) -> Result<()> {
        let is_met = |verdict: &Verdict| verdict.figure <= verdict.most;
        say!("\n{:<64} {:>9} {:>8}", "measure", "figure", "at most");
        for verdict @ Verdict {
            measure,
            figure,
            most,
        } in &self.0
        {
            let decimals = if *most < 10.0 { 3 } else { 1 };
            say!(
                "{measure:<64} {figure:>9.decimals$} {most:>8}  {}",
                if is_met(verdict) { "met" } else { "MISSED" }
            );
        }
        let missed = self.0.iter().filter(|verdict| !is_met(verdict)).count();
        ensure!(missed == 0, "{missed} of {} targets missed", self.0.len());
        Ok(())
    }
}
