//! Estimates with 95% confidence intervals.

use serde::Serialize;

use crate::output::rounded;

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_964;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    fn new(value: f64, centre: f64, half_width: f64) -> Self {
        let [value, low, high] = [value, centre - half_width, centre + half_width].map(rounded);
        Self { value, low, high }
    }

    /// A share of one or more trials, by Wilson's interval, which is sound at 0% and 100% too.
    pub(super) fn share(hits: usize, trials: usize) -> Self {
        let n = trials as f64;
        let share = hits as f64 / n;
        let pull = Z * Z / n;
        let half_width = Z * ((share * (1.0 - share) + pull / 4.0) / n).sqrt();
        Self::new(
            share,
            (share + pull / 2.0) / (1.0 + pull),
            half_width / (1.0 + pull),
        )
    }

    /// The mean of two or more values, by Student's interval.
    pub(super) fn mean(values: &[f64]) -> Self {
        let (n, mean) = (values.len() as f64, mean(values.iter().copied()));
        let variance = values
            .iter()
            .map(|value| (value - mean).powi(2))
            .sum::<f64>()
            / (n - 1.0);
        Self::new(
            mean,
            mean,
            student(values.len() - 1) * (variance / n).sqrt(),
        )
    }
}

pub(super) fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len().max(1) as f64;
    values.sum::<f64>() / count
}

/// Scores spread by factors, so this is their fair average. A score of 0 counts as 1.
pub(super) fn geometric_mean(scores: impl ExactSizeIterator<Item = u64>) -> f64 {
    mean(scores.map(|score| (score.max(1) as f64).ln())).exp()
}

/// Of one or more values.
pub(super) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

/// The 97.5th percentile of Student's t. Past the table, a series in 1 / `freedom` is within 0.5%.
fn student(freedom: usize) -> f64 {
    const FEW: [f64; 5] = [12.706, 4.303, 3.182, 2.776, 2.571];
    let n = freedom as f64;
    let series = Z + 2.372 / n + 2.823 / (n * n) + 2.556 / (n * n * n);
    FEW.get(freedom - 1).copied().unwrap_or(series)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_match_wilson_intervals_worked_by_hand() {
        assert_eq!(
            Estimate::share(0, 10),
            Estimate {
                value: 0.0,
                low: 0.0,
                high: 0.2775
            }
        );
        assert_eq!(
            Estimate::share(50, 100),
            Estimate {
                value: 0.5,
                low: 0.4038,
                high: 0.5962
            }
        );
    }

    #[test]
    fn the_geometric_mean_and_the_median_match_cases_worked_by_hand() {
        assert_eq!(rounded(geometric_mean([2, 8, 4].into_iter())), 4.0);
        assert_eq!(median(vec![9.0, 1.0, 2.0]), 2.0);
        assert_eq!(median(vec![9.0, 1.0, 2.0, 4.0]), 3.0);
    }

    #[test]
    fn a_mean_widens_by_students_t() {
        assert_eq!(
            Estimate::mean(&[1.0, 3.0]),
            Estimate {
                value: 2.0,
                low: -10.706,
                high: 14.706
            }
        );
        for (freedom, t) in [(6, 2.447), (10, 2.228), (30, 2.042)] {
            assert!((student(freedom) - t).abs() < 0.005, "{freedom}");
        }
    }
}
