//! The column of figures on the right.

use std::collections::BTreeSet;

use pomona_canvas::{Color, Layer, Rect, Shape, Text, TextStyle};

use crate::action::Overlay;
use crate::panel::{ACCENT, BACKGROUND, FAINT, HEADING, PADDING, TEXT};
use crate::simulation::Simulation;

pub(crate) const WIDTH: f32 = 224.0;

const TALLEST_ROW: f32 = 20.0;
const HINT_HEIGHT: f32 = 76.0;
const HINT: &str =
    "Drag a body to move it, or the background to pan. Right-click to blast. Scroll to zoom.";
const REFUSED: Color = Color::hex(0xff8a8a);

enum Row {
    Gap,
    Heading(&'static str),
    /// `share` is the length of the bar behind it, from 0 to 1.
    Figure {
        name: &'static str,
        value: String,
        share: f32,
    },
}

fn figure(name: &'static str, value: impl ToString) -> Row {
    Row::Figure {
        name,
        value: value.to_string(),
        share: 0.0,
    }
}

pub(crate) fn draw(
    layer: &mut Layer,
    area: Rect,
    simulation: &Simulation,
    overlays: &BTreeSet<Overlay>,
) {
    let mut rows = counts(simulation);
    if overlays.contains(&Overlay::Times) {
        rows.extend(times(simulation));
    }
    if overlays.contains(&Overlay::Hash) {
        rows.extend(hashes(simulation));
    }
    layer.push(Shape::rect(area, BACKGROUND));
    let (hint, rest) = area.inset(PADDING).split_bottom(HINT_HEIGHT);
    let (column, _) = rest.split_top(TALLEST_ROW * rows.len() as f32);
    for (index, row) in rows.iter().enumerate() {
        draw_row(layer, column.row(index, rows.len(), 0.0), row);
    }
    let (words, color) = simulation
        .refusal()
        .map_or((HINT, FAINT), |refusal| (refusal, REFUSED));
    layer.push(Text::fit(
        words,
        hint,
        TextStyle::body(13.0, color).wrapped().bottom(),
    ));
}

fn draw_row(layer: &mut Layer, rect: Rect, row: &Row) {
    match row {
        Row::Gap => {}
        Row::Heading(heading) => layer.push(Text::fit(heading, rect.inset_xy(0.0, 2.0), HEADING)),
        Row::Figure { name, value, share } => {
            let (left, right) = rect.split_left(rect.width() * 0.4);
            let (bar, _) = right.inset_xy(0.0, 2.0).split_left(right.width() * share);
            layer.push(Shape::rounded(bar, 3.0, ACCENT.alpha(0.3)));
            layer.push(Text::fit(name, left, TextStyle::body(13.0, FAINT)));
            layer.push(Text::fit(value, right, TextStyle::mono(12.0, TEXT).right()));
        }
    }
}

fn counts(simulation: &Simulation) -> Vec<Row> {
    let world = simulation.world();
    let stats = world.stats();
    vec![
        Row::Heading("WORLD"),
        figure("step", world.steps()),
        figure("rewinds to", simulation.earliest_step()),
        figure("bodies", world.body_count()),
        figure(
            "awake",
            world.bodies().filter(|body| !body.is_asleep()).count(),
        ),
        figure("pairs", stats.pairs),
        figure("solved", stats.contacts),
        figure("batches", stats.batches),
        figure("memory", format!("{} KiB", world.memory_bytes() >> 10)),
        figure("lanes", world.backend_name()),
    ]
}

fn times(simulation: &Simulation) -> Vec<Row> {
    let total = simulation.step_time();
    let phases = simulation.phase_times().map(|(phase, time)| Row::Figure {
        name: phase.name(),
        value: format!("{time:.1}"),
        share: time / total.max(1.0),
    });
    let heading = [Row::Gap, Row::Heading("MICROSECONDS A STEP")];
    heading
        .into_iter()
        .chain(phases)
        .chain([figure("total", format!("{total:.1}"))])
        .collect()
}

fn hashes(simulation: &Simulation) -> Vec<Row> {
    let world = simulation.world();
    let parts = world.hash_parts().map(|(part, hash)| (part.name(), hash));
    let figures = [("whole", world.hash())]
        .into_iter()
        .chain(parts)
        .map(|(name, hash)| figure(name, format!("{hash:016x}")));
    [Row::Gap, Row::Heading("HASH")]
        .into_iter()
        .chain(figures)
        .collect()
}
