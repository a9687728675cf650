//! The foot of an offer: the buttons that buy it, or the reason why they cannot.

use pomona_canvas::{Rect, TextStyle};
use pomona_locale::{Locale, msg, t};
use pomona_rules::{Command, Refusal};

use super::attention::{Attention, Subject};
use super::deal::{Deal, Way};
use super::offer_card::{self, Form, PADDING};
use crate::kit::layout::Cut;
use crate::kit::theme::{DANGER, GOLD, LIME};
use crate::kit::{Button, Icon, Id, Ui};

const GAP: f32 = 6.0;

/// Returns the purchase that the player asked for, if any.
pub(super) fn show(
    ui: &mut Ui,
    deal: &Deal,
    index: u8,
    foot: Rect,
    form: Form,
    attention: &mut Attention,
) -> Option<Command> {
    let margin = if form == Form::Lying { 4.0 } else { PADDING };
    let mut room = foot.inset_xy(margin, 0.0).split_bottom(margin).1;
    if deal.offer.sold {
        let style = TextStyle::display(20.0, LIME).centered().tracking(0.12);
        ui.text(&t!(ui.locale, "offer-bought"), room, style.min_size(7.0));
    } else if form == Form::Lying && !deal.evolutions.is_empty() {
        let share = if deal.ways.len() > 1 { 0.26 } else { 0.44 };
        let sash = room.cut_left(share * room.width()).split_right(GAP).1;
        offer_card::draw_sash(ui, deal, sash.middle(f32::MAX, 28.0));
    }
    let mut purchase = None;
    for (place, way) in deal.ways.iter().enumerate() {
        let rect = match form {
            Form::Upright { .. } => room.row(place, deal.ways.len(), GAP),
            Form::Lying => room.column(place, deal.ways.len(), GAP),
        };
        let (asked, hot) = show_way(ui, way, index, rect);
        attention.notice_hot(ui, Subject::Offer(index), hot);
        purchase = purchase.or(asked.then(|| way.command.clone()));
    }
    purchase
}

/// Says whether it was pressed, and whether it is hot.
fn show_way(ui: &mut Ui, way: &Way, index: u8, rect: Rect) -> (bool, bool) {
    let label = match way.rank {
        Some(_) => msg!("shop-rank-up"),
        None => msg!("shop-buy"),
    };
    let id = Id::from(label).nth(index.into());
    let button = Button::new(id, ui.locale.text(label), rect).guarded();
    let Some(refusal) = &way.refusal else {
        return ui.pointable_button(button.price(way.price).golden());
    };
    // A disabled button's own words are faint, and these have to be read.
    let response = ui.pointable_button(button.caption("").enabled(false));
    let (price, style) = (
        way.price.to_string(),
        TextStyle::display(16.0, GOLD).min_size(6.0),
    );
    let reason = in_brief(refusal, ui.locale);
    let priced = style.measure(&price).x + 28.0;
    let mut row = rect
        .inset(3.0)
        .middle(style.measure(&reason).x + 1.0 + priced, f32::MAX);
    let mut tag = row.cut_right(priced);
    ui.icon(Icon::Coin, tag.cut_left(26.0).at(0.6, 0.5), 8.0, GOLD);
    ui.text(&price, tag, style.right());
    ui.text(&reason, row, style.color(DANGER.lighten(0.45)));
    response
}

fn in_brief(refusal: &Refusal, locale: Locale) -> String {
    match *refusal {
        Refusal::TooDear { price, coins } => t!(locale, "offer-short", count = price - coins),
        Refusal::SlotsFull => t!(locale, "offer-slots-full"),
        Refusal::PocketsFull => t!(locale, "offer-pockets-full"),
        _ => t!(locale, "offer-refused"),
    }
}
