//! The hint that leads from aiming to the panels.

use pomona_canvas::{Rect, Shape, TextStyle, vec2};
use pomona_locale::t;

use super::layout::Layout;
use crate::kit::theme::{INK, NIGHT};
use crate::kit::{Action, Device, Ui};

/// Tells a player without a pointer how to reach the panels, and how to get back.
pub(super) fn inspection_hint(ui: &mut Ui, layout: &Layout, inspecting: bool) {
    if matches!(ui.device(), Device::Mouse | Device::Touch) {
        return;
    }
    let row = layout.hint;
    let words = if inspecting {
        t!(ui.locale, "play-aim")
    } else {
        t!(ui.locale, "play-inspect")
    };
    let style = TextStyle::body(16.0, INK);
    let cap = ui.key_cap_width(Action::NextGroup);
    let size = vec2(cap + style.measure(&words).x + 18.0, 28.0);
    // In portrait the column is narrower than the hint, which then grows towards the bucket.
    let left = row.min.x.min(row.max.x - size.x);
    let plate = Rect::from_min_size(vec2(left, row.center().y - size.y / 2.0), size);
    ui.push(Shape::rounded(plate, 8.0, NIGHT.alpha(0.92)));
    ui.key_cap(Action::NextGroup, plate.at(0.0, 0.5) + vec2(2.0, 0.0));
    ui.text(&words, plate.split_left(cap + 9.0).1, style);
}
