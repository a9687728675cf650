//! The tools that a run holds, as a rack of portraits that explain themselves.

use pomona_canvas::{Rect, Shape, Vec2, vec2};
use pomona_describe::Describer;
use pomona_locale::t;
use pomona_rules::{Run, ToolId, Ware};

use crate::kit::theme::{AMBER, GLASS, NIGHT};
use crate::kit::{Id, Tip, Ui};

const LARGEST: f32 = 48.0;

/// `anchor` is where in `area` they gather, as fractions of it. `pulse` is as for a portrait.
pub(crate) fn show(
    ui: &mut Ui,
    run: &Run,
    area: Rect,
    anchor: Vec2,
    pulse: impl Fn(ToolId) -> f32,
) {
    let count = run.tools().len();
    let grid = |columns: usize| vec2(columns as f32, count.div_ceil(columns) as f32);
    let pitch = |columns: usize| (area.size() / grid(columns)).min_element().min(LARGEST);
    // Of grids with equal places, the last has the fewest rows.
    let Some(columns) = (1..=count).max_by(|&a, &b| pitch(a).total_cmp(&pitch(b))) else {
        return;
    };
    let pitch = pitch(columns);
    let corner = area.min + anchor * (area.size() - pitch * grid(columns));
    let describer = Describer::new(ui.locale, run.content());
    for (index, &tool) in run.tools().iter().enumerate() {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let cell = Rect::from_min_size(corner + pitch * place, Vec2::splat(pitch)).inset(1.0);
        let (ware, pulse, corner) = (Ware::Tool(tool), pulse(tool), 0.25 * pitch);
        let name = describer.ware_name(ware);
        let response = ui.control(Id::new("tool").nth(index), &name, cell);
        ui.push(Shape::rounded(cell, corner, GLASS.alpha(0.9)).gradient(NIGHT.alpha(0.9)));
        ui.push(Shape::rounded(cell, corner, AMBER.alpha(0.45)).stroke(1.2));
        super::draw(ui, run.content(), ware, cell.center(), 0.43 * pitch, pulse);
        ui.focus_ring(cell, corner, pulse.max(response.glow), AMBER);
        if response.hot {
            let tip = Tip::new(name, describer.ware(ware)).accent(AMBER);
            ui.tooltip(cell, tip.note(t!(ui.locale, "tool-held-help")));
        }
    }
}
