//! The page's plots, as SVG.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::gain::Gain;
use super::stats::Estimate;
use super::tally::Tally;
use crate::output::escaped;

// These match `page.css`.
const BACKGROUND: RGBColor = RGBColor(0x14, 0x10, 0x2a);
const TEXT: RGBColor = RGBColor(0xb9, 0xb2, 0xdc);
const GRID: RGBColor = RGBColor(0x38, 0x30, 0x60);
const MARK: RGBColor = RGBColor(0x7d, 0xf0, 0xd0);
const FLAGGED: RGBColor = RGBColor(0xff, 0x8a, 0x5c);
const WHISKER: RGBColor = RGBColor(0x6a, 0x5f, 0xa8);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

pub(super) fn percent(share: Estimate) -> String {
    let [value, low, high] = [share.value, share.low, share.high].map(|share| share * 100.0);
    format!("{value:.0}% ({low:.0} to {high:.0})")
}

pub(super) fn rounds(gain: Estimate) -> String {
    format!("{:+.1} ({:+.1} to {:+.1})", gain.value, gain.low, gain.high)
}

fn font() -> TextStyle<'static> {
    ("sans-serif", 16).into_font().color(&TEXT)
}

fn svg(size: (u32, u32), draw: impl FnOnce(&Area<'_>) -> Result<()>) -> Result<String> {
    let mut text = String::new();
    {
        let area = SVGBackend::with_string(&mut text, size).into_drawing_area();
        draw(&area)?;
        area.present()?;
    }
    Ok(text)
}

/// A point of a chart, and what pointing at it shows.
struct Mark {
    at: (f64, f64),
    fill: RGBColor,
    outline: RGBColor,
    tooltip: String,
}

/// A chart with its marks drawn over whatever `draw` draws.
fn chart(
    label: &str,
    height: u32,
    [x, y]: [Range<f64>; 2],
    marks: &[Mark],
    draw: impl FnOnce(&Area<'_>, &mut Chart<'_, '_>) -> Result<()>,
) -> Result<String> {
    // Plotters has no tooltips, so an invisible circle with a title lies over each mark.
    let mut tooltips = String::new();
    let plot = svg((860, height), |area| {
        let mut chart = ChartBuilder::on(area)
            .margin(14)
            .x_label_area_size(44)
            .y_label_area_size(64)
            .build_cartesian_2d(x, y)?;
        draw(area, &mut chart)?;
        for mark in marks {
            let styles = [mark.fill.filled(), mark.outline.into()];
            chart.draw_series(styles.map(|style| Circle::new(mark.at, 3, style)))?;
            let ((x, y), title) = (chart.backend_coord(&mark.at), escaped(&mark.tooltip));
            tooltips += &format!(
                r#"<circle cx="{x}" cy="{y}" r="5" opacity="0"><title>{title}</title></circle>"#
            );
        }
        Ok(())
    })?;
    let plot = plot.replace("</svg>", &(tooltips + "</svg>"));
    Ok(format!(
        r#"<div class="sheet plot" role="img" aria-label="{label}">{plot}</div>"#
    ))
}

fn draw_axes(
    chart: &mut Chart<'_, '_>,
    [x_title, y_title]: [&str; 2],
    x_labels: usize,
    y_label: &dyn Fn(&f64) -> String,
) -> Result<()> {
    // A short axis also has ticks between the whole numbers.
    let whole = |x: &f64| {
        if (x - x.round()).abs() < 1e-6 {
            format!("{x:.0}")
        } else {
            String::new()
        }
    };
    Ok(chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .axis_style(GRID)
        .label_style(font())
        .x_desc(x_title)
        .y_desc(y_title)
        .x_labels(x_labels)
        .x_label_formatter(&whole)
        .y_label_formatter(y_label)
        .draw()?)
}

/// The share of runs that cleared each round, in its band of uncertainty.
pub(super) fn survival(tally: &Tally) -> Result<String> {
    let cleared = [tally.runs]
        .into_iter()
        .chain(tally.cleared.iter().copied());
    let shares = cleared.map(|runs| Estimate::share(runs, tally.runs));
    let points: Vec<_> = (0..).map(f64::from).zip(shares).collect();
    let mark = |&(round, share): &(f64, Estimate)| Mark {
        at: (round, share.value),
        fill: MARK,
        outline: MARK,
        tooltip: format!("Round {round}: {}", percent(share)),
    };
    let marks: Vec<_> = points[1..].iter().map(mark).collect();
    let ranges = [0.0..tally.cleared.len().max(1) as f64, 0.0..1.0];
    chart(
        "Runs that cleared each round",
        340,
        ranges,
        &marks,
        |_, chart| {
            let titles = ["Round", "Runs that cleared it"];
            draw_axes(chart, titles, 24, &|share| format!("{:.0}%", share * 100.0))?;
            let line = |part: fn(&Estimate) -> f64| {
                points
                    .iter()
                    .map(move |(round, share)| (*round, part(share)))
            };
            let band: Vec<_> = line(|it| it.high).chain(line(|it| it.low).rev()).collect();
            let curve: Vec<_> = line(|it| it.value).collect();
            chart.draw_series([Polygon::new(band, MARK.mix(0.18))])?;
            chart.draw_series([PathElement::new(curve, MARK.stroke_width(2))])?;
            Ok(())
        },
    )
}

/// The width of a track, and its margin at each end.
const TRACK: (u32, i32) = (215, 6);

fn on_track(share: f64) -> i32 {
    let (width, margin) = TRACK;
    margin + (share * f64::from(width as i32 - 2 * margin)).round() as i32
}

/// The heading for a column of [`share`]s.
pub(super) fn scale() -> Result<String> {
    svg((TRACK.0, 16), |area| {
        for (share, label, side) in [
            (0.0, "0", HPos::Left),
            (0.5, "50%", HPos::Center),
            (1.0, "100%", HPos::Right),
        ] {
            area.draw_text(
                label,
                &font().pos(Pos::new(side, VPos::Center)),
                (on_track(share), 8),
            )?;
        }
        Ok(())
    })
}

/// One share and its interval, on a track from 0 to 100%, to sit in a table's row.
pub(super) fn share(rate: Estimate) -> Result<String> {
    svg((TRACK.0, 12), |area| {
        let span = |low, high| [(on_track(low), 6), (on_track(high), 6)];
        area.draw(&PathElement::new(span(0.0, 1.0), GRID))?;
        for x in [0.0, 0.5, 1.0].map(on_track) {
            area.draw(&PathElement::new([(x, 2), (x, 10)], GRID))?;
        }
        area.draw(&PathElement::new(
            span(rate.low, rate.high),
            MARK.stroke_width(2),
        ))?;
        Ok(area.draw(&Circle::new((on_track(rate.value), 6), 3, MARK.filled()))?)
    })
}

/// Empty columns between two prices.
const GAP: f64 = 3.0;

/// Each card's gain and its interval, in a block for each price, the weakest first.
pub(super) fn gain_by_price(gains: &[&Gain]) -> Result<String> {
    let mut by_price: BTreeMap<u32, Vec<&Gain>> = BTreeMap::new();
    for gain in gains {
        by_price.entry(gain.price).or_default().push(gain);
    }
    let (mut blocks, mut columns, mut width) = (Vec::new(), Vec::new(), 0.0);
    for (price, mut cards) in by_price {
        cards.sort_by(|a, b| a.rounds.value.total_cmp(&b.rounds.value));
        let left = width;
        width += cards.len() as f64 + GAP;
        blocks.push((price, left + 0.5, width - 0.5));
        columns.extend(
            (0..)
                .map(|column| left + (GAP + 1.0) / 2.0 + f64::from(column))
                .zip(cards),
        );
    }
    let marks: Vec<_> = columns
        .iter()
        .map(|&(x, card)| gain_mark(x, card))
        .collect();
    let low = gains
        .iter()
        .map(|it| it.rounds.low)
        .fold(-1.0, f64::min)
        .floor();
    let high = gains
        .iter()
        .map(|it| it.rounds.high)
        .fold(1.0, f64::max)
        .ceil();
    let ranges = [0.0..width.max(1.0), low..high];
    chart(
        "Extra rounds survived, by price",
        420,
        ranges,
        &marks,
        |area, chart| {
            let titles = ["Price in coins", "Extra rounds survived"];
            draw_axes(chart, titles, 0, &|rounds| format!("{rounds:+.1}"))?;
            chart.draw_series([PathElement::new([(0.0, 0.0), (width, 0.0)], TEXT)])?;
            let centred = font().pos(Pos::new(HPos::Center, VPos::Top));
            for (price, left, right) in blocks {
                chart.draw_series([Rectangle::new(
                    [(left, low), (right, high)],
                    TEXT.mix(0.07).filled(),
                )])?;
                let (x, y) = chart.backend_coord(&(left.midpoint(right), low));
                area.draw_text(&price.to_string(), &centred, (x, y + 8))?;
            }
            chart.draw_series(columns.iter().map(|&(x, card)| {
                PathElement::new([(x, card.rounds.low), (x, card.rounds.high)], WHISKER)
            }))?;
            Ok(())
        },
    )
}

fn gain_mark(x: f64, card: &Gain) -> Mark {
    let (fill, outline) = match (card.sold, card.beats.is_empty()) {
        (false, _) => (BACKGROUND, MARK),
        (true, true) => (MARK, MARK),
        (true, false) => (FLAGGED, FLAGGED),
    };
    Mark {
        at: (x, card.rounds.value),
        fill,
        outline,
        tooltip: format!("{}: {}", card.name, rounds(card.rounds)),
    }
}
