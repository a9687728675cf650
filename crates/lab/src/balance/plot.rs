//! The page's plots, as SVG. `page.css` styles them.

use std::collections::BTreeMap;

use super::gain::Gain;
use super::stats::Estimate;
use super::tally::Tally;
use crate::output::escaped;

const WIDTH: f64 = 860.0;
const LEFT: f64 = 60.0;
const TOP: f64 = 14.0;
const BOTTOM: f64 = 46.0;
const RIGHT: f64 = 20.0;

/// A box with two linear axes, into which marks are drawn in data units.
struct Plot {
    height: f64,
    x_range: [f64; 2],
    y_range: [f64; 2],
    marks: Vec<String>,
}

impl Plot {
    fn new(height: f64, x_range: [f64; 2], y_range: [f64; 2]) -> Self {
        Self {
            height,
            x_range,
            y_range,
            marks: Vec::new(),
        }
    }

    fn x(&self, value: f64) -> f64 {
        let [low, high] = self.x_range;
        LEFT + (value - low) / (high - low) * (WIDTH - LEFT - RIGHT)
    }

    fn y(&self, value: f64) -> f64 {
        let [low, high] = self.y_range;
        TOP + (high - value) / (high - low) * (self.height - TOP - BOTTOM)
    }

    fn line(&mut self, class: &str, points: impl IntoIterator<Item = (f64, f64)>) {
        let point = |(x, y)| format!("{:.1},{:.1}", self.x(x), self.y(y));
        let points = points.into_iter().map(point).collect::<Vec<_>>().join(" ");
        self.marks
            .push(format!(r#"<polyline class="{class}" points="{points}"/>"#));
    }

    fn dot(&mut self, class: &str, x: f64, y: f64, tooltip: &str) {
        let (x, y, tooltip) = (self.x(x), self.y(y), escaped(tooltip));
        self.marks.push(format!(
            r#"<circle class="{class}" cx="{x:.1}" cy="{y:.1}" r="3.5"><title>{tooltip}</title></circle>"#
        ));
    }

    fn text(&mut self, anchor: &str, x: f64, y: f64, text: &str) {
        self.marks.push(format!(
            r#"<text text-anchor="{anchor}" x="{x:.1}" y="{y:.1}">{text}</text>"#
        ));
    }

    fn x_tick(&mut self, value: f64, label: &str) {
        self.text("middle", self.x(value), self.height - BOTTOM + 18.0, label);
    }

    fn y_tick(&mut self, class: &str, value: f64, label: &str) {
        self.line(class, self.x_range.map(|x| (x, value)));
        self.text("end", LEFT - 8.0, self.y(value) + 4.0, label);
    }

    fn finish(mut self, x_title: &str, description: &str) -> String {
        self.text(
            "middle",
            (LEFT + WIDTH - RIGHT) / 2.0,
            self.height - 6.0,
            x_title,
        );
        let (height, marks) = (self.height, self.marks.join("\n"));
        format!(
            r#"<svg viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{description}">{marks}</svg>"#
        )
    }
}

pub(super) fn percent(share: Estimate) -> String {
    let [value, low, high] = [share.value, share.low, share.high].map(|share| share * 100.0);
    format!("{value:.0}% ({low:.0} to {high:.0})")
}

pub(super) fn rounds(gain: Estimate) -> String {
    format!("{:+.1} ({:+.1} to {:+.1})", gain.value, gain.low, gain.high)
}

/// The share of runs that cleared each round, in its band of uncertainty.
pub(super) fn survival(tally: &Tally) -> String {
    let cleared = [tally.runs]
        .into_iter()
        .chain(tally.cleared.iter().copied());
    let shares = cleared.map(|runs| Estimate::share(runs, tally.runs));
    let points: Vec<_> = (0..).map(f64::from).zip(shares).collect();
    let mut plot = Plot::new(320.0, [0.0, tally.cleared.len().max(1) as f64], [0.0, 1.0]);
    for percent in [0, 25, 50, 75, 100] {
        plot.y_tick("grid", f64::from(percent) / 100.0, &format!("{percent}%"));
    }
    let upper = points.iter().map(|(round, share)| (*round, share.high));
    plot.line(
        "band",
        upper.chain(
            points
                .iter()
                .rev()
                .map(|(round, share)| (*round, share.low)),
        ),
    );
    plot.line(
        "curve",
        points.iter().map(|(round, share)| (*round, share.value)),
    );
    for &(round, share) in &points[1..] {
        plot.x_tick(round, &round.to_string());
        plot.dot(
            "mark",
            round,
            share.value,
            &format!("Round {round}: {}", percent(share)),
        );
    }
    plot.finish("Round", "The share of runs that cleared each round")
}

/// One win rate and its interval, on a track from 0 to 100%, to sit in a table's row.
pub(super) fn win_rate(rate: Estimate) -> String {
    let [value, low, high] = [rate.value, rate.low, rate.high].map(|share| 6.0 + share * 288.0);
    format!(
        r#"<svg class="track" viewBox="0 0 300 14"><path class="grid" d="M6 7H294M6 2v10M150 2v10M294 2v10"/><path class="curve" d="M{low:.1} 7H{high:.1}"/><circle class="mark" cx="{value:.1}" cy="7" r="4"/></svg>"#
    )
}

/// Each card's gain and its interval, in a block for each price, the weakest first.
pub(super) fn gain_by_price(gains: &[&Gain]) -> String {
    /// Empty columns between two prices.
    const GAP: f64 = 3.0;
    let mut by_price: BTreeMap<u32, Vec<&Gain>> = BTreeMap::new();
    for gain in gains {
        by_price.entry(gain.price).or_default().push(gain);
    }
    let low = gains
        .iter()
        .map(|gain| gain.rounds.low)
        .fold(-1.0, f64::min)
        .floor();
    let high = gains
        .iter()
        .map(|gain| gain.rounds.high)
        .fold(1.0, f64::max)
        .ceil();
    let columns = gains.len() as f64 + GAP * by_price.len() as f64;
    let mut plot = Plot::new(400.0, [0.0, columns], [low, high]);
    let step = ((high - low) / 10.0).ceil() as i32;
    for tick in (low as i32..=high as i32).filter(|tick| tick % step == 0) {
        plot.y_tick(
            if tick == 0 { "zero" } else { "grid" },
            tick.into(),
            &format!("{tick:+}"),
        );
    }
    let mut x = (GAP + 1.0) / 2.0;
    for (price, mut cards) in by_price {
        cards.sort_by(|a, b| a.rounds.value.total_cmp(&b.rounds.value));
        plot.x_tick(x + (cards.len() - 1) as f64 / 2.0, &price.to_string());
        for Gain {
            name,
            rounds: gain,
            sold,
            beats,
            ..
        } in cards
        {
            let class = match (sold, beats.is_empty()) {
                (false, _) => "mark unsold",
                (true, true) => "mark",
                (true, false) => "mark flagged",
            };
            plot.line("whisker", [(x, gain.low), (x, gain.high)]);
            plot.dot(class, x, gain.value, &format!("{name}: {}", rounds(*gain)));
            x += 1.0;
        }
        x += GAP;
    }
    plot.finish("Price", "Extra rounds survived with each sprite, by price")
}
