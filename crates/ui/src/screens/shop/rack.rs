//! The held cards in the market, each over its share of the last round.

use std::cmp::Reverse;

use pomona_canvas::{Rect, Text, TextStyle};
use pomona_describe::kind_noun;
use pomona_locale::t;
use pomona_rules::{HeldCard, Holding, Run};

use super::share::Shares;
use crate::cards::Face;
use crate::kit::Ui;
use crate::kit::fit::reflowed;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, INK, NIGHT};
use crate::screens::hand::{self, Row};
use crate::screens::held::HeldCards;

const LEGEND: TextStyle = TextStyle::body(16.0, DIM)
    .centered()
    .wrapped()
    .min_size(7.0);

pub(super) fn show(
    ui: &mut Ui,
    run: &Run,
    held: &HeldCards,
    mut area: Rect,
    shares: &Shares,
) -> Row {
    let legend = match run.slots() {
        [] => t!(ui.locale, "share-no-sprites"),
        _ => t!(
            ui.locale,
            "share-legend",
            score = ui.locale.number(shares.whole)
        ),
    };
    let lines = if area.height() > 150.0 { 2.0 } else { 1.0 };
    let foot = area.cut_bottom(2.0 + 20.0 * lines);
    ui.text(&legend, foot.split_top(2.0).1, LEGEND.outline(NIGHT));
    hand::row(ui, run, area, |ui, card, holding, rect| {
        let graft_pulse = card.graft.map_or(0.0, |graft| held.pulse(graft.card));
        let face = Face::held(run, card, holding).firing(held.pulse(card.card), graft_pulse);
        ui.panel(rect, face.accent());
        let mut inside = rect.inset(4.0);
        let foot = inside.cut_bottom((0.29 * inside.height()).min(22.0));
        draw_foot(ui, run, card, holding, foot, shares);
        let name = name_under(&face.name(ui.locale), &mut inside);
        face.likeness(ui, inside);
        ui.frame().ui.extend(name);
    })
}

/// A long name takes a second line from the portrait. Where even that is too little,
/// the portrait stands alone, and the reader has the name.
fn name_under(name: &str, room: &mut Rect) -> Option<Text> {
    const LINE: f32 = 19.5;
    let style = TextStyle::body(16.0, INK).centered().wrapped().bottom();
    let lines = room.inset_xy(-2.0, 0.0).split_bottom(2.0 * LINE).0;
    let text = reflowed(name, lines, style.outline(NIGHT).min_size(16.0));
    let is_long = text.bounds().height() > LINE;
    (room.height() > 50.0 && text.fits()).then(|| {
        room.cut_bottom(if is_long { 1.75 * LINE } else { LINE });
        text
    })
}

fn draw_foot(
    ui: &mut Ui,
    run: &Run,
    card: &HeldCard,
    holding: Holding,
    foot: Rect,
    shares: &Shares,
) {
    let Holding::Slot(slot) = holding else {
        let kind = kind_noun(run.content().card(card.card).kind, ui.locale);
        return ui.text(
            &kind,
            foot,
            TextStyle::body(16.0, DIM).centered().min_size(5.0),
        );
    };
    // Two bars would be too small to read, so a grafted card shows the larger of its shares.
    let parts = card.effects().map(|(effect, _)| shares.of(effect, slot));
    if let Some(share) = parts.min_by_key(|share| Reverse(share.percent())) {
        share.draw(ui, foot, card.graft.is_some());
    }
}
