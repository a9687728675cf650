//! The foot of an offer: the buttons that buy it, or the reason why they cannot.

use pomona_canvas::{Rect, Shape, TextStyle};
use pomona_locale::{Locale, t};
use pomona_rules::{Command, Refusal};

use super::attention::{Attention, Subject};
use super::deal::{Deal, Way};
use super::offer_card::{self, Form, PADDING};
use crate::kit::layout::Cut;
use crate::kit::theme::{DANGER, DIM, GOLD, LIME, NIGHT};
use crate::kit::{Button, Icon, Id, Ui};

const GAP: f32 = 6.0;
const COIN_ROOM: f32 = 26.0;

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
    if deal.sold {
        draw_bought(ui, deal, room);
    } else if form == Form::Lying && !deal.evolutions.is_empty() {
        let share = if deal.ways.len() > 1 { 0.26 } else { 0.44 };
        let sash = room.cut_left(share * room.width()).split_right(GAP).1;
        offer_card::draw_sash(ui, deal, sash.middle(f32::MAX, 28.0));
    }
    let mut purchase = None;
    for (place, way) in deal.ways.iter().enumerate() {
        let rect = match form {
            Form::Upright { .. } => room.row(place, deal.ways.len(), GAP),
            Form::Lying if deal.ways.len() == 1 => room,
            // Rank up has the longer name.
            Form::Lying if place == 0 => room.split_left(0.42 * room.width() - GAP).0,
            Form::Lying => room.split_left(0.42 * room.width()).1,
        };
        let (asked, hot) = show_way(ui, way, index, rect);
        attention.notice_hot(ui, Subject::Offer(index), hot);
        purchase = purchase.or(asked.then(|| way.command.clone()));
    }
    purchase
}

pub(super) fn draw_bought(ui: &mut Ui, deal: &Deal, room: Rect) {
    let size = if room.width() < 130.0 { 16.0 } else { 20.0 };
    let style = TextStyle::display(size, LIME).centered().tracking(0.12);
    let word = match deal.is_gift {
        true => t!(ui.locale, "ware-taken"),
        false => t!(ui.locale, "offer-bought"),
    };
    ui.text(&word, room, style.min_size(5.0));
}

/// Says whether it was pressed, and whether it is hot.
pub(super) fn show_way(ui: &mut Ui, way: &Way, index: u8, rect: Rect) -> (bool, bool) {
    let id = Id::from(way.label).nth(index.into());
    let mut words = ui.locale.text(way.label);
    // A button's own caption is faint when it is disabled, and a reason has to be read.
    let button = Button::new(id, &words, rect).caption("").golden().guarded();
    let response = ui.pointable_button(button.enabled(way.refusal.is_none()));
    let warning = DANGER.lighten(0.45);
    let (ink, mut figure) = match &way.refusal {
        None => (NIGHT, NIGHT),
        // The price is the reason, so the button keeps its name.
        Some(Refusal::TooDear { .. }) => (DIM, warning),
        Some(refusal) => {
            words = in_brief(refusal, ui.locale);
            (warning, GOLD)
        }
    };
    let size = if way.refusal.is_some() { 16.0 } else { 18.0 };
    let (style, room) = (TextStyle::display(size, ink).min_size(4.0), rect.inset(3.0));
    let Some(price) = way.price.map(|price| price.to_string()) else {
        ui.text(&words, room, style.centered());
        return response;
    };
    let [mut written, priced] = [&words, &price].map(|text| style.measure(text).x + 1.0);
    // On a narrow shelf the price stands alone, and the reader gives any reason.
    if matches!(way.command, Command::BuyWare { .. }) && written + COIN_ROOM + priced > room.width()
    {
        (written, figure) = (0.0, way.refusal.as_ref().map_or(ink, |_| warning));
    }
    let natural = written + COIN_ROOM + priced;
    let mut row = room.middle(natural, f32::MAX);
    let squeeze = row.width() / natural;
    if written > 0.0 {
        ui.text(&words, row.cut_left(written * squeeze), style);
    }
    let coin = row.cut_left(COIN_ROOM * squeeze).at(0.55, 0.5);
    ui.push(Shape::circle(coin, 9.5 * squeeze, NIGHT.alpha(0.8)));
    ui.icon(Icon::Coin, coin, 8.0 * squeeze, GOLD);
    ui.text(&price, row, style.color(figure));
    response
}

fn in_brief(refusal: &Refusal, locale: Locale) -> String {
    match *refusal {
        Refusal::SlotsFull => t!(locale, "offer-slots-full"),
        Refusal::PocketsFull => t!(locale, "offer-pockets-full"),
        _ => t!(locale, "offer-refused"),
    }
}
