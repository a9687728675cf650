//! Where the market's parts go.

use pomona_canvas::Rect;

use super::shelf::Shelving;
use crate::kit::Ui;
use crate::kit::layout::Cut;

const GAP: f32 = 8.0;
/// Between the offers and the reader.
const AISLE: f32 = 14.0;
const LEDGER_ROW: f32 = 50.0;
const HAND: f32 = 140.0;
/// Under a mod's seven or eight offers, whose lines need the height.
const LOW_HAND: f32 = 122.0;
const BUTTONS: f32 = 44.0;
const SHELF: f32 = 74.0;
/// More offers than this need all the height, and send the shelf to the side, two tiles to a row.
const MOST_OVER_A_SHELF: usize = 5;
const SIDE_SHELF_ROW: f32 = 66.0;
/// A taller page is left empty at its ends, since its cards have nothing more to show.
const TALLEST_WIDE: f32 = 760.0;
const TALLEST_STACKED: f32 = 1400.0;

pub(super) struct Layout {
    pub(super) paid: Rect,
    pub(super) quota: Rect,
    pub(super) weather: Rect,
    pub(super) offers: Rect,
    pub(super) shelf: Shelving,
    pub(super) reader: Rect,
    pub(super) hand: Rect,
    pub(super) bucket: Rect,
    /// Reroll, Sell, Buy rank, Fuse and Next round.
    pub(super) buttons: [Rect; 5],
}

impl Layout {
    pub(super) fn new(ui: &Ui, offers: usize, wares: usize) -> Layout {
        let body = ui.body();
        if ui.portrait() && (body.height() >= 1000.0 || ui.size().x < 800.0) {
            Layout::stacked(body.middle(f32::MAX, TALLEST_STACKED), wares)
        } else {
            Layout::wide(body.middle(f32::MAX, TALLEST_WIDE), offers, wares)
        }
    }

    fn wide(mut body: Rect, offers: usize, wares: usize) -> Layout {
        let (width, squeeze) = (body.width(), (body.height() / 630.0).min(1.0));
        // Its two lines have no height to spare, so it is the last to give any up.
        let mut ledger = top(&mut body, LEDGER_ROW * (squeeze / 0.8).min(1.0));
        let paid = ledger.cut_left((0.34 * width).min(326.0));
        ledger.cut_left(GAP);
        let quota = ledger.cut_left((0.29 * width).min(290.0));
        ledger.cut_left(GAP);

        let mut side = body.cut_right((0.27 * width).min(316.0));
        body.cut_right(AISLE);
        let buttons = bottom(&mut body, BUTTONS * squeeze);
        let hand = if offers > 6 { LOW_HAND } else { HAND };
        let hand = bottom(&mut body, hand * squeeze);
        let bucket = 0.8 * (buttons.max.y - hand.min.y);
        let bucket = bottom(&mut side, bucket);
        let shelf = if offers > MOST_OVER_A_SHELF && wares > 0 {
            let rows = wares.div_ceil(2);
            let area = top(&mut side, rows as f32 * SIDE_SHELF_ROW * squeeze);
            Shelving { area, rows }
        } else {
            shelf_under(&mut body, wares, squeeze)
        };
        Layout {
            paid,
            quota,
            weather: ledger,
            offers: body,
            shelf,
            reader: side,
            hand,
            bucket,
            buttons: [0, 1, 2, 3, 4].map(|index| buttons.column(index, 5, GAP)),
        }
    }

    fn stacked(mut body: Rect, wares: usize) -> Layout {
        let ledger = top(&mut body, LEDGER_ROW);
        let weather = top(&mut body, LEDGER_ROW);
        let mut foot = bottom(&mut body, 144.0);
        let bucket = foot.cut_right(0.4 * foot.width());
        foot.cut_right(AISLE);
        let hand = bottom(&mut body, HAND + 16.0);
        let reader = (0.24 * body.height()).max(170.0);
        let reader = bottom(&mut body, reader);
        let squeeze = (body.height() / 500.0).clamp(0.7, 1.0);
        let shelf = shelf_under(&mut body, wares, squeeze);
        Layout {
            paid: ledger.column(0, 2, GAP),
            quota: ledger.column(1, 2, GAP),
            weather,
            offers: body,
            shelf,
            reader,
            hand,
            bucket,
            buttons: [(0, 0, 2), (0, 1, 2), (1, 0, 2), (1, 1, 2), (2, 0, 1)]
                .map(|(row, column, of)| foot.row(row, 3, 6.0).column(column, of, GAP)),
        }
    }
}

fn shelf_under(offers: &mut Rect, wares: usize, squeeze: f32) -> Shelving {
    let area = match wares {
        0 => Rect::default(),
        _ => bottom(offers, SHELF * squeeze),
    };
    Shelving { area, rows: 1 }
}

fn top(rect: &mut Rect, height: f32) -> Rect {
    rect.cut_top(height + GAP).split_top(height).0
}

fn bottom(rect: &mut Rect, height: f32) -> Rect {
    rect.cut_bottom(height + GAP).split_bottom(height).0
}
