//! All that the bag holds, fruit by fruit, and what of it is still to come.

use pomona_canvas::{Face, Fruit, Rect, TextStyle, vec2};
use pomona_describe::Describer;
use pomona_locale::t;
use pomona_rules::Run;

use super::BUTTON_HEIGHT;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, INK, LIME, NIGHT};
use crate::play::hud::{Stock, stock};

const ROW: f32 = 58.0;
/// Without the rows.
const HEIGHT: f32 = 240.0;
/// A mod's fuller bag is drawn with this many of a kind.
const MOST_DRAWN: u32 = 12;

/// Returns the row for its button.
pub(super) fn show(ui: &mut Ui, run: &Run) -> Rect {
    let (locale, stock) = (ui.locale, stock(run));
    let height = HEIGHT + ROW * stock.len() as f32;
    let mut body = ui.dialog(&t!(locale, "bag-title"), 720.0, height, LIME);
    let foot = body.cut_bottom(BUTTON_HEIGHT);
    body.cut_bottom(10.0);
    let style = TextStyle::body(17.0, INK).centered().wrapped();
    ui.text(&t!(locale, "bag-help"), body.cut_top(64.0), style);
    let small = TextStyle::display(16.0, DIM).right();
    ui.text(&t!(locale, "bag-odds-title"), body.cut_top(24.0), small);

    let count: u32 = stock.iter().map(|it| it.left).sum();
    let places = stock
        .iter()
        .map(|it| it.full)
        .max()
        .unwrap_or(1)
        .min(MOST_DRAWN);
    let describer = Describer::new(locale, run.content());
    for (index, &Stock { tier, left, full }) in stock.iter().enumerate() {
        let mut row = body.row(index, stock.len(), 0.0);
        ui.rule(row.split_top(1.0).0, DIM);
        let style = TextStyle::display(20.0, if left > 0 { INK } else { DIM });
        ui.text(&describer.fruit(tier), row.cut_left(130.0), style);
        let percent = (100 * left + count / 2) / count.max(1);
        let odds = t!(locale, "bag-odds", percent);
        ui.text(&odds, row.cut_right(76.0), style.right());
        let figure = t!(locale, "bag-count", left, full);
        ui.text(&figure, row.cut_right(92.0), style.right());
        let pitch = (row.width() / places as f32).min(row.height());
        let radius = pitch * (0.26 + 0.03 * f32::from(tier.get())).min(0.4);
        for place in 0..full.min(MOST_DRAWN) {
            let centre = row.at(0.0, 0.54) + vec2(pitch * (place as f32 + 0.5), 0.0);
            let mut fruit = Fruit::new(tier.get(), centre, radius);
            if place >= left {
                (fruit.face, fruit.tint, fruit.alpha) = (Face::Asleep, NIGHT.alpha(0.6), 0.4);
            }
            ui.push(fruit);
        }
    }
    foot
}
