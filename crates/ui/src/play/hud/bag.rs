//! What is left in the bag that fruit is dealt from.

use pomona_canvas::{Face, Fruit, TextStyle};
use pomona_locale::t;
use pomona_rules::Run;
use pomona_rules::effects::Tier;

use super::{lazy, opener, titled_panel};
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, INK, LIME, NIGHT};
use crate::play::View;
use crate::play::sheets::Sheet;

/// One kind of fruit in the bag.
pub(in crate::play) struct Stock {
    pub(in crate::play) tier: Tier,
    pub(in crate::play) left: u32,
    pub(in crate::play) full: u32,
}

/// What the next unseen fruit is drawn from. After an empty bag comes a full one.
pub(in crate::play) fn stock(run: &Run) -> Vec<Stock> {
    let Some(bag) = run.bucket().bag() else {
        return Vec::new();
    };
    let (full, mut left) = (bag.tiers(), [0_u32; 8]);
    bag.left().iter().for_each(|it| left[it.tier.index()] += 1);
    let left = if bag.left().is_empty() { full } else { left };
    let counts = Tier::ALL.into_iter().zip(left.into_iter().zip(full));
    let stock = counts.map(|(tier, (left, full))| Stock { tier, left, full });
    stock.filter(|it| it.full > 0).collect()
}

/// Says whether it was opened.
pub(super) fn show(ui: &mut Ui, run: &Run, view: &View) -> bool {
    let Some(rect) = view.layout.bag else {
        return false;
    };
    let (locale, scale, stock) = (ui.locale, view.layout.scale, stock(run));
    let count: u32 = stock.iter().map(|it| it.left).sum();
    let inside = titled_panel(ui, rect, &t!(locale, "bag-left", count), LIME, scale);
    for (index, &Stock { tier, left, .. }) in stock.iter().enumerate() {
        let mut cell = inside.column(index, stock.len(), 2.0 * scale);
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
    let help = lazy(|| t!(locale, "bag-open-help"));
    opener(ui, Sheet::BAG, &t!(locale, "bag-title"), rect, help, scale)
}
