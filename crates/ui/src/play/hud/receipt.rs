//! The last merge as points × mult, and the way to its receipt.

use pomona_canvas::{Rect, TextStyle};
use pomona_locale::t;
use pomona_rules::Run;

use super::{lazy, opener, titled_panel};
use crate::figures;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, MULT};
use crate::play::View;
use crate::play::product::Product;
use crate::play::sheets::Sheet;
use crate::play::show::Show;

#[derive(Default)]
pub(super) struct LastMerge {
    /// With its total. Like the best total, it waits for the show, so as not to give that away.
    last: Option<(Product, u64)>,
    best: Option<u64>,
    /// The board has other figures on it, which an older merge's would seem to contradict.
    is_counting: bool,
}

impl LastMerge {
    pub(super) fn follow(&mut self, run: &Run, show: &Show) {
        self.is_counting = !show.has_caught_up();
        if !self.is_counting {
            let receipt = run.last_merge().map(|merge| &merge.receipt);
            self.last = receipt.map(|receipt| (Product::of(receipt), receipt.total()));
            self.best = run.best_merge().map(|merge| merge.receipt.total());
        }
    }

    /// Says whether it was opened.
    pub(super) fn show(&self, ui: &mut Ui, view: &View) -> bool {
        let (locale, rect, scale) = (ui.locale, view.layout.receipt, view.layout.scale);
        let title = t!(locale, "receipt-last");
        let mut inside = titled_panel(ui, rect, &title, MULT.mix(DIM, 0.3), scale);
        let small = TextStyle::body(16.0 * scale, DIM).centered().min_size(5.0);
        if let Some(best) = self.best.filter(|_| inside.height() > 80.0 * scale) {
            let words = t!(
                locale,
                "receipt-best-total",
                total = figures::short(locale, best)
            );
            ui.text(&words, inside.cut_bottom(22.0 * scale), small);
        }
        match self.last {
            _ if self.is_counting => ui.text(&t!(locale, "receipt-counting"), inside, small),
            Some((product, total)) => draw_sum(ui, product, total, inside, scale),
            None if self.best.is_some() => ui.text(&t!(locale, "receipt-open"), inside, small),
            None => ui.text(&t!(locale, "receipt-none"), inside, small),
        }
        let help = lazy(|| t!(locale, "receipt-open-help"));
        opener(ui, Sheet::RECEIPTS, &title, rect, help, scale)
    }
}

/// The total goes under the two factors, or beside them in a low panel.
fn draw_sum(ui: &mut Ui, product: Product, total: u64, mut room: Rect, scale: f32) {
    room.cut_top(3.0 * scale);
    let place = if room.height() > 56.0 * scale {
        room.cut_bottom(0.5 * room.height())
    } else {
        room.cut_right(0.38 * room.width())
    };
    product.draw(ui, room.middle(f32::MAX, 34.0 * scale), 20.0 * scale);
    let sum = t!(
        ui.locale,
        "preview-total",
        total = figures::short(ui.locale, total)
    );
    let style = TextStyle::display(25.0 * scale, GOLD).centered();
    ui.text(&sum, place.inset_xy(3.0, 0.0), style.min_size(5.0));
}
