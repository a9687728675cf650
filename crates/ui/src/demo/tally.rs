//! The band over a demo's bucket: the card, its count, and the last score as points × mult.

use pomona_canvas::{Rect, Shape, TextStyle};
use pomona_describe::Localized;
use pomona_locale::t;
use pomona_rules::bucket::Event as BucketEvent;
use pomona_rules::effects::{Receipt, Status};
use pomona_rules::{CardId, Event, Run};

use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GLASS, GOLD, INK, MULT, NIGHT, POINTS};
use crate::{figures, portrait};

const FIGURE: TextStyle = TextStyle::display(17.0, INK).centered().min_size(7.0);

#[derive(Default)]
pub(super) struct Tally(Option<Receipt>);

impl Tally {
    pub(super) const HEIGHT: f32 = 42.0;

    /// Keeps the largest score of a tick that has any.
    pub(super) fn note(&mut self, events: &[Event]) {
        let receipts = events.iter().filter_map(|event| match event {
            Event::Bucket(
                BucketEvent::Merged { receipt, .. }
                | BucketEvent::Popped { receipt, .. }
                | BucketEvent::Scored { receipt, .. },
            ) => Some(receipt),
            _ => None,
        });
        if let Some(best) = receipts.max_by_key(|receipt| receipt.total()) {
            self.0 = Some(best.clone());
        }
    }

    pub(super) fn draw(&self, ui: &mut Ui, run: &Run, card: CardId, pulse: f32, band: Rect) {
        ui.push(Shape::rounded(band.inset(1.0), 11.0, NIGHT.mix(GLASS, 0.7)));
        let (def, mut room) = (run.content().card(card), band.inset_xy(5.0, 7.0));
        portrait::firing(ui, def, room.cut_left(38.0).center(), 19.0, pulse);
        room.cut_left(2.0);
        if let Some(receipt) = &self.0 {
            draw_product(ui, receipt, &mut room);
        }
        let status = match run.hand().readout(&def.id) {
            Status::Plain if self.0.is_some() => return,
            Status::Plain => t!(ui.locale, "demo-title"),
            status => status.localized(ui.locale),
        };
        let style = TextStyle::display(16.0, DIM);
        if style.measure(&status).x + 6.0 <= room.width() {
            ui.text(&status, room.inset_xy(2.0, 0.0), style);
        }
    }
}

/// Takes its room from the right end of `room`, and leaves out the total if that is short.
fn draw_product(ui: &mut Ui, receipt: &Receipt, room: &mut Rect) {
    let [points, mult] =
        [receipt.points(), receipt.mult()].map(|it| figures::decimal(ui.locale, it));
    let total = format!("= {}", figures::short(ui.locale, receipt.total()));
    let width = |text: &str| FIGURE.measure(text).x + 8.0;
    let product = width(&points) + width("×") + width(&mult);
    if product + width(&total) + 2.0 <= room.width() {
        ui.text(
            &total,
            room.cut_right(width(&total) + 2.0),
            FIGURE.color(GOLD),
        );
    }
    if product > room.width() {
        let total = total.trim_start_matches("= ");
        return ui.text(total, room.cut_right(width(total)), FIGURE.color(GOLD));
    }
    for (text, colour) in [(&*mult, Some(MULT)), ("×", None), (&points, Some(POINTS))] {
        let plate = room.cut_right(width(text));
        if let Some(colour) = colour {
            ui.push(Shape::rounded(plate, 6.0, NIGHT.mix(colour, 0.3)));
        }
        ui.text(
            text,
            plate,
            FIGURE.color(colour.map_or(INK, |it| it.lighten(0.6))),
        );
    }
}
