//! All that the bag holds, kind by kind, and what of it is still to come.

use pomona_canvas::{Rect, TextStyle, vec2};
use pomona_describe::Describer;
use pomona_locale::t;
use pomona_rules::Run;

use super::{draw_fruit, in_place, spent, to_come};
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, INK, LIME};

const ROW: f32 = 56.0;
/// Without the rows.
const HEIGHT: f32 = 230.0;
const BUTTON_HEIGHT: f32 = 44.0;
/// A mod's fuller bag is drawn with this many of a kind.
const MOST_DRAWN: usize = 16;

/// Returns the row for its button.
pub(crate) fn show(ui: &mut Ui, run: &Run) -> Rect {
    let (locale, bag) = (ui.locale, run.bucket().bag());
    let kinds: Vec<_> = bag.into_iter().flat_map(|bag| bag.kinds()).collect();
    let to_come = bag.map_or(&[][..], to_come);
    let height = HEIGHT + ROW * kinds.len() as f32;
    let mut body = ui.dialog(&t!(locale, "bag-title"), 780.0, height, LIME);
    let foot = body.cut_bottom(BUTTON_HEIGHT);
    body.cut_bottom(10.0);
    let style = TextStyle::body(17.0, INK).centered().wrapped();
    ui.text(
        &t!(locale, "bag-help"),
        body.cut_top(54.0),
        style.min_size(8.0),
    );
    let small = TextStyle::display(16.0, DIM).right();
    ui.text(&t!(locale, "bag-odds-title"), body.cut_top(24.0), small);

    let places = kinds.iter().map(|it| it.1).max().unwrap_or(1);
    let describer = Describer::new(locale, run.content());
    for (index, &(fruit, full)) in kinds.iter().enumerate() {
        let left = to_come.iter().filter(|it| **it == fruit).count();
        let mut row = body.row(index, kinds.len(), 0.0);
        ui.rule(row.split_top(1.0).0, DIM);
        let size = if row.height() < 28.0 { 16.0 } else { 20.0 };
        let style = TextStyle::display(size, if left > 0 { INK } else { DIM }).min_size(3.0);
        ui.prose(&describer.bag_fruit(fruit), row.cut_left(190.0), style);
        let percent = (100 * left + to_come.len() / 2) / to_come.len().max(1);
        let odds = t!(locale, "bag-odds", percent);
        ui.text(&odds, row.cut_right(70.0), style.right());
        let figure = t!(locale, "bag-count", left, full);
        ui.text(&figure, row.cut_right(92.0), style.right());
        let pitch = (row.width() / places.min(MOST_DRAWN) as f32).min(row.height());
        for place in 0..full.min(MOST_DRAWN) {
            let centre = row.at(0.0, 0.54) + vec2(pitch * (place as f32 + 0.5), 0.0);
            let look = in_place(fruit, centre, pitch);
            draw_fruit(
                ui,
                if place < left { look } else { spent(look) },
                fruit.mark,
            );
        }
    }
    foot
}
