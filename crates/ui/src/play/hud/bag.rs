//! What is left in the bag that fruit is dealt from.

use pomona_canvas::{Face, Fruit, TextStyle};
use pomona_describe::Describer;
use pomona_locale::t;
use pomona_rules::Run;
use pomona_rules::effects::Tier;

use super::titled_panel;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, INK, LIME, NIGHT};
use crate::kit::{Tip, Ui};
use crate::play::View;

pub(super) fn show(ui: &mut Ui, run: &Run, view: &View) {
    let Some((bag, rect)) = run.bucket().bag().zip(view.layout.bag) else {
        return;
    };
    let (locale, scale) = (ui.locale, view.layout.scale);
    let count = bag.left().len();
    let (full, mut left) = (bag.tiers(), [0_u32; 8]);
    bag.left().iter().for_each(|it| left[it.tier.index()] += 1);
    // After an empty bag comes a full one.
    let (left, heading) = match count {
        0 => (full, t!(locale, "bag-refilled")),
        _ => (left, t!(locale, "bag-left", count)),
    };
    let counts = Tier::ALL.into_iter().zip(left.into_iter().zip(full));
    let counts: Vec<_> = counts.filter(|&(_, (_, full))| full > 0).collect();
    let inside = titled_panel(ui, rect, &heading, LIME, scale);
    for (index, &(tier, (left, _))) in counts.iter().enumerate() {
        let mut cell = inside.column(index, counts.len(), 2.0 * scale);
        let seat = cell.cut_left(cell.height().min(0.56 * cell.width()));
        let mut fruit = Fruit::new(tier.get(), seat.at(0.5, 0.58), 0.42 * seat.width());
        if left == 0 {
            (fruit.face, fruit.tint) = (Face::Asleep, NIGHT.alpha(0.6));
        }
        ui.push(fruit);
        let style = TextStyle::display(19.0 * scale, if left > 0 { INK } else { DIM });
        let room = cell.split_left(2.0 * scale).1;
        ui.text(&locale.number(left), room, style.min_size(6.0));
    }

    let title = t!(locale, "bag-title");
    let response = ui.control("hud-bag", &title, rect);
    ui.focus_ring(rect, 12.0, response.glow * 0.6, LIME);
    if response.hot {
        let describer = Describer::new(locale, run.content());
        let mut tip = Tip::new(title, t!(locale, "bag-help")).accent(LIME);
        for (tier, (left, full)) in counts {
            let count = t!(locale, "bag-count", left, full);
            tip = tip.row(describer.fruit(tier), count, INK);
        }
        ui.tooltip(rect, tip);
    }
}
