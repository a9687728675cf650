//! What a kit's card looks like.

use pomona_canvas::{Color, Rect, Shape, TextStyle, Transform, vec2};
use pomona_describe::{Describer, Named, comma_list};
use pomona_locale::{Locale, t};
use pomona_rules::{CardId, Content, Kit, Prize};

use crate::cards::Face;
use crate::carousel::{Form, Tag};
use crate::emblem;
use crate::kit::layout::Cut;
use crate::kit::theme::{CYAN, DIM, GOLD, INK};
use crate::kit::{Icon, Ui};
use crate::portrait;
use crate::screens::scenery::kit_fruit;

fn starting_cards(content: &Content, kit: &Kit) -> Vec<CardId> {
    kit.cards
        .iter()
        .filter_map(|id| content.find_card(id).ok())
        .collect()
}

pub(super) fn accent(content: &Content, kit: &Kit, owned: bool) -> Color {
    let first = starting_cards(content, kit)
        .first()
        .map(|&card| emblem::colour(content.card(card)));
    if owned { first.unwrap_or(CYAN) } else { DIM }
}

pub(super) fn draw(
    ui: &mut Ui,
    content: &Content,
    index: usize,
    owned: bool,
    rect: Rect,
    form: Form,
) {
    let kit = &content.kits()[index];
    let (cards, accent) = (starting_cards(content, kit), accent(content, kit, owned));
    let mut inside = rect.inset_xy(14.0, 9.0);
    let size = if form == Form::Compact { 1.55 } else { 1.0 };
    let centre = inside.cut_top(76.0 * size).center();
    let picture = Transform {
        alpha: if owned { 1.0 } else { 0.55 },
        ..Transform::scale_about(centre, size)
    };
    ui.transformed(picture, |ui| {
        ui.push(Shape::circle(centre, 32.0, accent.alpha(0.28)).blur(26.0));
        // The cards are the stars, and the kit's fruit stands behind them.
        let (aside, radius) = match cards.len() {
            0 => (vec2(0.0, 2.0), 30.0),
            1 => (vec2(-48.0, 18.0), 18.0),
            _ => (vec2(0.0, -12.0), 22.0),
        };
        ui.push(kit_fruit(ui, index, centre + aside, radius));
        let shown = cards.len().min(3);
        let radius = if shown > 1 { 30.0 } else { 40.0 };
        for (place, &card) in cards.iter().take(shown).enumerate() {
            let along = place as f32 - (shown - 1) as f32 / 2.0;
            let at = centre + vec2(62.0 * along, 39.0 - radius);
            portrait::draw(ui, content.card(card), at, radius);
        }
    });
    ui.heading(
        &kit.name_in(ui.locale),
        inside.cut_top(26.0 * size),
        21.0 * size,
        accent,
    );
    let foot = inside.cut_bottom(20.0 * size);
    if form == Form::Whole {
        (if owned { Tag::Play } else { Tag::Locked }).draw(ui, foot);
        draw_words(ui, content, kit, owned, inside);
    } else if !owned {
        ui.icon(Icon::Lock, foot.center(), 15.0, INK);
    }
}

fn draw_words(ui: &mut Ui, content: &Content, kit: &Kit, owned: bool, mut inside: Rect) {
    let (cards, accent) = (starting_cards(content, kit), accent(content, kit, owned));
    let names: Vec<_> = cards
        .iter()
        .map(|&card| content.card(card).name_in(ui.locale))
        .collect();
    let start = if names.is_empty() {
        t!(ui.locale, "setup-no-cards")
    } else {
        let cards = comma_list(ui.locale, names.into_iter().map(String::from));
        t!(ui.locale, "setup-cards", cards)
    };
    let style = TextStyle::body(11.0, INK)
        .centered()
        .wrapped()
        .min_size(6.5);
    ui.text(
        &start,
        inside.cut_top(18.0),
        style.color(accent.lighten(0.3)).size(10.0),
    );
    let (note, ink) = match owned {
        true => (kit.flavor_in(ui.locale).into_owned(), DIM),
        false => (key(ui.locale, content, kit), GOLD),
    };
    let height = if owned { 24.0 } else { 35.0 };
    ui.text(&note, inside.cut_bottom(height), style.color(ink).size(9.0));
    ui.prose(&Describer::new(ui.locale, content).kit(kit), inside, style);
}

/// How a locked kit is opened.
pub(super) fn key(locale: Locale, content: &Content, kit: &Kit) -> String {
    let prize = Prize::Kit(kit.id.clone());
    let mut upgrades = content.upgrades().iter();
    let is_sold = upgrades.any(|it| it.base.is_some() && it.prize().as_ref() == Some(&prize));
    match Describer::new(locale, content).key_to(&prize) {
        Some(key) if is_sold => t!(locale, "setup-kit-also-sold", key),
        Some(key) => key,
        None => t!(locale, "setup-kit-locked", kit = kit.name_in(locale)),
    }
}

/// The lines of the kit and of its starting cards.
pub(super) fn lines(locale: Locale, content: &Content, kit: &Kit) -> String {
    let cards = starting_cards(content, kit).into_iter();
    let cards = cards.map(|card| Face::of(content, card).line(locale));
    let own = Describer::new(locale, content).kit(kit);
    Vec::from_iter([own].into_iter().chain(cards)).join("\n")
}

/// The centre kit's starting cards, spelt out under the side cards.
pub(super) fn explain_cards(ui: &mut Ui, content: &Content, kit: &Kit, card: Rect) {
    let body = ui.body();
    let places = if ui.tall() {
        let row = body
            .split_top(card.max.y - body.min.y + 166.0)
            .1
            .split_top(130.0)
            .0;
        let count = starting_cards(content, kit).len().clamp(1, 2);
        [0, 1].map(|index| row.middle(640.0, f32::MAX).column(index, count, 16.0))
    } else {
        let (top, width) = (
            card.at(0.0, 0.69).y,
            (card.min.x - body.min.x - 18.0).min(400.0),
        );
        [card.max.x + 18.0, card.min.x - 18.0 - width]
            .map(|x| Rect::new(x, top, width, card.max.y - top))
    };
    for (id, rect) in starting_cards(content, kit).into_iter().zip(places) {
        Face::of(content, id).summary(ui, rect);
    }
}
