//! The F3 overlay: how long a frame, a tick and each render pass take.

use std::time::Duration;

use pomona_canvas::{Color, Rect, Shape, TextStyle};
use pomona_locale::{Thousandths, t};
use pomona_rules::TICKS_PER_SECOND;

use crate::kit::Ui;
use crate::kit::theme::{CYAN, DANGER, INK, LIME};
use crate::{ScreenId, Timings};

const ROW_HEIGHT: f32 = 22.0;
const WIDTH: f32 = 280.0;
const PADDING: f32 = 8.0;
/// Left free below the panel, for the Pause button.
const CORNER_BUTTON: f32 = 70.0;
/// And the more in a replay, whose bar pushes that button up.
const REPLAY_BAR: f32 = 100.0;
/// A row's bar is full at the length of one tick.
const BUDGET: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

pub(crate) fn show_timings(ui: &mut Ui, timings: &Timings, screen: ScreenId) {
    let passes = timings
        .passes
        .iter()
        .map(|(name, time)| (name.as_str(), *time, CYAN));
    let (frame, tick) = (
        t!(ui.locale, "timings-frame"),
        t!(ui.locale, "timings-tick"),
    );
    let rows: Vec<_> = [(&*frame, timings.frame, LIME), (&*tick, timings.tick, LIME)]
        .into_iter()
        .chain(passes)
        .collect();
    let height = ROW_HEIGHT * rows.len() as f32 + 2.0 * PADDING;
    let clearance = CORNER_BUTTON + REPLAY_BAR * f32::from(screen == ScreenId::Replays);
    let panel = Rect::new(PADDING, ui.size().y - height - clearance, WIDTH, height);
    ui.push(Shape::rounded(panel, 6.0, Color::BLACK.alpha(0.92)));
    for (index, &(name, time, colour)) in rows.iter().enumerate() {
        let row = panel.inset(PADDING).row(index, rows.len(), 0.0);
        let (bar, _) = row.split_left(row.width() * time.div_duration_f32(BUDGET).min(1.0));
        let colour = if time > BUDGET.mul_f32(1.1) {
            DANGER
        } else {
            colour
        };
        ui.push(Shape::rect(bar.inset_xy(0.0, 1.0), colour.alpha(0.3)));
        let (figure, label) = row.split_right(124.0);
        let style = TextStyle::mono(16.0, INK);
        ui.text(name, label, style);
        let time = Thousandths(time.as_micros() as i64);
        ui.text(
            &t!(ui.locale, "timings-milliseconds", time),
            figure,
            style.right(),
        );
    }
}
