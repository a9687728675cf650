//! What is left in the bag that fruit is dealt from.

use pomona_canvas::{Fruit, TextStyle};
use pomona_locale::t;
use pomona_rules::Run;

use super::{lazy, opener, titled_panel};
use crate::bag::{draw_star, spent, to_come};
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, INK, LIME};
use crate::play::View;
use crate::play::sheets::Sheet;

/// Says whether it was opened.
pub(super) fn show(ui: &mut Ui, run: &Run, view: &View) -> bool {
    let Some((rect, bag)) = view.layout.bag.zip(run.bucket().bag()) else {
        return false;
    };
    let (locale, scale, to_come) = (ui.locale, view.layout.scale, to_come(bag));
    let title = t!(locale, "bag-left", count = to_come.len());
    let inside = titled_panel(ui, rect, &title, LIME, scale);
    let mut tiers: Vec<_> = bag.full().iter().map(|fruit| fruit.tier).collect();
    tiers.dedup();
    for (index, &tier) in tiers.iter().enumerate() {
        let mut cell = inside.column(index, tiers.len(), 2.0 * scale);
        let seat = cell.cut_left(cell.height().min(0.56 * cell.width()));
        let fruit = Fruit::new(tier.get(), seat.at(0.5, 0.58), 0.42 * seat.width());
        let mut of_tier = to_come.iter().filter(|fruit| fruit.tier == tier);
        let left = of_tier.clone().count();
        ui.push(if left > 0 { fruit } else { spent(fruit) });
        if let Some(mark) = of_tier.find_map(|fruit| fruit.mark) {
            draw_star(ui, &fruit, mark);
        }
        let style = TextStyle::display(19.0 * scale, if left > 0 { INK } else { DIM });
        let room = cell.split_left(2.0 * scale).1;
        ui.text(&locale.number(left as u32), room, style.min_size(6.0));
    }
    let help = lazy(|| t!(locale, "bag-open-help"));
    opener(ui, Sheet::BAG, &t!(locale, "bag-title"), rect, help, scale)
}
