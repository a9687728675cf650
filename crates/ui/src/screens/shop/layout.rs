//! Where the shop's parts go. The carousel's place is fixed, and the rest gathers round it.

use pomona_canvas::{Rect, vec2};

use crate::carousel::Geometry;
use crate::kit::Ui;
use crate::kit::layout::Cut;

/// How far the side cards reach from the centre, with a margin, at the carousel's full size.
const CAROUSEL_REACH: f32 = 304.0;

pub(super) struct Layout {
    pub(super) hand: Rect,
    pub(super) ledger: Rect,
    pub(super) bucket: Rect,
    pub(super) dots: Rect,
    /// Under the side cards.
    pub(super) glossary: [Rect; 2],
    /// Over the side cards.
    pub(super) details: Rect,
    pub(super) rank_up: Rect,
    pub(super) buttons: Rect,
}

impl Layout {
    pub(super) fn new(ui: &Ui, geometry: &Geometry) -> Layout {
        let (body, card) = (ui.body(), geometry.centre_card());
        let tall = ui.tall();
        let mut above = body.split_top(card.min.y - body.min.y - 6.0).0;
        let mut below = body.split_bottom(body.max.y - card.max.y).0;
        let dots = below.cut_top(22.0);
        let reach = CAROUSEL_REACH * geometry.scale;
        let (ledger, bucket, hand, buttons);
        if tall {
            let panels = above.split_bottom(560.0).0.middle(f32::MAX, 460.0);
            (ledger, bucket) = (panels.column(0, 2, 20.0), panels.column(1, 2, 20.0));
            below = below.middle(f32::MAX, 290.0);
            hand = below.cut_top(below.height() * 0.52);
            buttons = below.cut_bottom(60.0);
        } else {
            let beside = Rect {
                min: vec2(body.min.x, card.min.y),
                max: vec2(body.max.x, card.max.y),
            };
            let width = (body.width() / 2.0 - reach).min(270.0);
            (ledger, bucket) = (beside.split_left(width).0, beside.split_right(width).0);
            hand = above.cut_bottom(130.0);
            buttons = below.middle(1000.0, 52.0);
        }
        let left = if tall { body.min.x } else { ledger.max.x + 6.0 };
        let (width, top) = (card.min.x - 8.0 - left, card.at(0.0, 0.69).y);
        let glossary = [left, card.max.x + 8.0].map(|x| Rect::new(x, top, width, card.max.y - top));
        let [details, rank_up] =
            glossary.map(|room| Rect::new(room.min.x, card.min.y, width, 44.0).middle(168.0, 44.0));
        Layout {
            details,
            rank_up,
            hand,
            ledger,
            bucket,
            dots,
            glossary,
            buttons,
        }
    }
}
