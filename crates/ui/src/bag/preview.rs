//! A full bag, a row to each tier, with what an edit would do to it.

use pomona_canvas::{Rect, Shape, TextStyle, Vec2, vec2};
use pomona_locale::t;
use pomona_rules::effects::{Bag, BagFruit, BagStep};

use super::{draw_fruit, in_place, spent};
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DANGER, DIM, LIME};

const WIDEST_PLACE: f32 = 56.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    Stays,
    /// Added, marked or grown.
    New,
    Goes,
}

pub(crate) fn draw(ui: &mut Ui, bag: &Bag, steps: &[BagStep], rect: Rect) {
    let fruits = fates(bag, steps);
    let count = fruits.iter().filter(|it| it.1 != Fate::Goes).count();
    let caption = match steps {
        [] => t!(ui.locale, "bag-preview-now", count),
        _ => t!(ui.locale, "bag-preview-after", count),
    };
    let mut inside = rect.inset(6.0);
    let style = TextStyle::display(16.0, DIM).centered().min_size(6.0);
    ui.text(&caption, inside.cut_top(22.0), style);

    let rows: Vec<_> = fruits.chunk_by(|a, b| a.0.tier == b.0.tier).collect();
    let longest = rows.iter().map(|row| row.len()).max().unwrap_or(1);
    let places = vec2(longest as f32, rows.len().max(1) as f32);
    let pitch = (inside.size() / places).min_element().min(WIDEST_PLACE);
    let corner = inside.center() - 0.5 * pitch * places;
    for (y, row) in rows.into_iter().enumerate() {
        for (x, &(fruit, fate)) in row.iter().enumerate() {
            let centre = corner + pitch * vec2(x as f32 + 0.5, y as f32 + 0.5);
            draw_one(ui, fruit, fate, centre, pitch);
        }
    }
}

/// By tier, with what the edit touches at the end of its row.
fn fates(bag: &Bag, steps: &[BagStep]) -> Vec<(BagFruit, Fate)> {
    let mut fruits: Vec<_> = bag.full().iter().map(|&it| (it, Fate::Stays)).collect();
    for &BagStep { out, into } in steps {
        let place = (fruits.iter()).position(|it| Some(it.0) == out && it.1 != Fate::Goes);
        match (place, into) {
            (Some(place), Some(into)) => fruits[place] = (into, Fate::New),
            (Some(place), None) => fruits[place].1 = Fate::Goes,
            (None, _) => fruits.extend(into.map(|into| (into, Fate::New))),
        }
    }
    fruits.sort_by_key(|&(fruit, fate)| (fruit.tier, fate));
    fruits
}

fn draw_one(ui: &mut Ui, fruit: BagFruit, fate: Fate, centre: Vec2, pitch: f32) {
    let look = in_place(fruit, centre, pitch);
    if fate == Fate::New {
        ui.push(Shape::ring(centre, 0.47 * pitch, 2.0, LIME).glow(7.0, LIME.alpha(0.5)));
    }
    if fate != Fate::Goes {
        return draw_fruit(ui, look, fruit.mark);
    }
    draw_fruit(ui, spent(look), fruit.mark);
    for arm in [vec2(0.26, 0.26), vec2(0.26, -0.26)].map(|it| it * pitch) {
        ui.push(Shape::line(
            centre - arm,
            centre + arm,
            0.09 * pitch,
            DANGER,
        ));
    }
}
