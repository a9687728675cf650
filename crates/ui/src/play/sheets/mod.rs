//! What opens over the bucket to be read at leisure: the receipts and the bag.

mod receipt;

use std::ops::ControlFlow;

use pomona_canvas::Rect;
use pomona_locale::msg;
use pomona_rules::Run;

use crate::kit::layout::Cut;
use crate::kit::{Action, Id, Ui};
use receipt::Receipts;

const BUTTON_HEIGHT: f32 = 44.0;

pub(super) enum Sheet {
    Receipts(Receipts),
    Bag,
}

impl Sheet {
    /// The panels that open them.
    pub(super) const RECEIPTS: Id = Id::new("hud-receipt");
    pub(super) const BAG: Id = Id::new("hud-bag");

    pub(super) fn receipts(run: &Run) -> Self {
        Self::Receipts(Receipts::new(run))
    }

    /// Breaks when it is closed.
    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run) -> ControlFlow<()> {
        let (mut foot, opener): (Rect, _) = match self {
            Self::Receipts(receipts) => (receipts.show(ui, run), Self::RECEIPTS),
            Self::Bag => (crate::bag::sheet::show(ui, run), Self::BAG),
        };
        let close = ui.labelled(msg!("sheet-close"), foot.cut_right(170.0));
        if !ui.button(close.primary().key(Action::Back)) {
            return ControlFlow::Continue(());
        }
        ui.reset_focus();
        ui.focus(opener);
        ControlFlow::Break(())
    }
}
