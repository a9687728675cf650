//! The page's plots, as SVG. `page.css` styles them.

use std::collections::BTreeMap;

use super::gain::Gain;
use super::stats::Estimate;
use super::tally::Tally;
use crate::output::escaped;

const WIDTH: f64 = 860.0;
const LEFT: f64 = 72.0;
const TOP: f64 = 14.0;
const BOTTOM: f64 = 46.0;
const RIGHT: f64 = 20.0;
/// The labels that fit along the bottom.
const MOST_TICKS: usize = 24;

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

    /// Shades the whole height between two values of x.
    fn stripe(&mut self, left: f64, right: f64) {
        let [low, high] = self.y_range;
        self.line(
            "stripe",
            [(left, low), (left, high), (right, high), (right, low)],
        );
    }

    fn finish(mut self, x_title: &str, y_title: &str) -> String {
        let (height, middle) = (self.height, (TOP + self.height - BOTTOM) / 2.0);
        self.text(
            "middle",
            (LEFT + WIDTH - RIGHT) / 2.0,
            height - 6.0,
            x_title,
        );
        let marks = self.marks.join("\n");
        format!(
            r#"<div class="sheet"><svg class="plot" viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{y_title}, by {x_title}">
<text text-anchor="middle" transform="translate(14 {middle}) rotate(-90)">{y_title}</text>
{marks}</svg></div>"#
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
        if (round as usize).is_multiple_of(tally.cleared.len().div_ceil(MOST_TICKS)) {
            plot.x_tick(round, &round.to_string());
        }
        plot.dot(
            "mark",
            round,
            share.value,
            &format!("Round {round}: {}", percent(share)),
        );
    }
    plot.finish("Round", "Runs that cleared it")
}

/// The heading for a column of [`share`]s.
pub(super) fn scale() -> String {
    r#"<svg class="track" viewBox="0 0 300 18"><text x="2" y="15">0</text><text text-anchor="middle" x="150" y="15">50%</text><text text-anchor="end" x="300" y="15">100%</text></svg>"#.to_owned()
}

/// One share and its interval, on a track from 0 to 100%, to sit in a table's row.
pub(super) fn share(rate: Estimate) -> String {
    let [value, low, high] = [rate.value, rate.low, rate.high].map(|share| 6.0 + share * 288.0);
    format!(
        r#"<svg class="track" viewBox="0 0 300 14"><path class="grid" d="M6 7H294M6 2v10M150 2v10M294 2v10"/><path class="curve" d="M{low:.1} 7H{high:.1}"/><circle class="mark" cx="{value:.1}" cy="7" r="4"/></svg>"#
    )
}

/// Empty columns between two prices.
const GAP: f64 = 3.0;

/// Each card's gain and its interval, in a block for each price, the weakest first.
pub(super) fn gain_by_price(gains: &[&Gain]) -> String {
    let mut by_price: BTreeMap<u32, Vec<&Gain>> = BTreeMap::new();
    for gain in gains {
        by_price.entry(gain.price).or_default().push(gain);
    }
    let mut plot = gain_axes(gains, gains.len() as f64 + GAP * by_price.len() as f64);
    let mut x = (GAP + 1.0) / 2.0;
    for (price, mut cards) in by_price {
        cards.sort_by(|a, b| a.rounds.value.total_cmp(&b.rounds.value));
        let last = x + (cards.len() - 1) as f64;
        plot.stripe(x - GAP / 2.0, last + GAP / 2.0);
        plot.x_tick(x.midpoint(last), &price.to_string());
        for card in cards {
            mark_gain(&mut plot, x, card);
            x += 1.0;
        }
        x += GAP;
    }
    plot.finish("Price in coins", "Extra rounds survived")
}

fn gain_axes(gains: &[&Gain], columns: f64) -> Plot {
    let intervals = gains.iter().map(|gain| gain.rounds);
    let low = intervals.clone().map(|it| it.low).fold(-1.0, f64::min);
    let high = intervals.map(|it| it.high).fold(1.0, f64::max);
    let (low, high) = (low.floor(), high.ceil());
    let mut plot = Plot::new(400.0, [0.0, columns], [low, high]);
    let step = ((high - low) / 10.0).ceil() as i32;
    for tick in (low as i32..=high as i32).filter(|tick| tick % step == 0) {
        match tick {
            0 => plot.y_tick("zero", 0.0, "0"),
            _ => plot.y_tick("grid", tick.into(), &format!("{tick:+}")),
        }
    }
    plot
}

fn mark_gain(plot: &mut Plot, x: f64, card: &Gain) {
    let class = match (card.sold, card.beats.is_empty()) {
        (false, _) => "mark unsold",
        (true, true) => "mark",
        (true, false) => "mark flagged",
    };
    let gain = card.rounds;
    plot.line("whisker", [(x, gain.low), (x, gain.high)]);
    plot.dot(
        class,
        x,
        gain.value,
        &format!("{}: {}", card.name, rounds(gain)),
    );
}
