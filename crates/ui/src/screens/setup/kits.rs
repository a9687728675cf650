//! What a kit's card looks like.

use pomona_canvas::{Color, Rect, Shape, TextStyle, Transform, vec2};
use pomona_describe::{Describer, Named};
use pomona_locale::t;
use pomona_rules::{CardId, Content, Kit};

use crate::cards::Face;
use crate::carousel::{Form, Tag};
use crate::emblem;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{CYAN, DIM, INK};
use crate::portrait;
use crate::screens::scenery::living_fruit;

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
        ui.push(living_fruit(
            ui,
            ((index + 3) % 8) as u8,
            centre + vec2(0.0, 2.0),
            30.0,
            index * 7,
        ));
        for (&card, side) in cards.iter().zip([1.0, -1.0]) {
            portrait::draw(
                ui,
                content.card(card),
                centre + vec2(44.0 * side, 16.0),
                18.0,
            );
        }
    });
    ui.heading(
        &kit.name_in(ui.locale),
        inside.cut_top(26.0 * size),
        21.0 * size,
        accent,
    );
    (if owned { Tag::Play } else { Tag::Locked }).draw(ui, inside.cut_bottom(20.0 * size));
    if form == Form::Whole {
        draw_words(ui, content, kit, accent, inside);
    }
}

fn draw_words(ui: &mut Ui, content: &Content, kit: &Kit, accent: Color, mut inside: Rect) {
    let cards = starting_cards(content, kit);
    let names: Vec<_> = cards
        .iter()
        .map(|&card| content.card(card).name_in(ui.locale))
        .collect();
    let start = if names.is_empty() {
        t!(ui.locale, "setup-no-cards")
    } else {
        t!(ui.locale, "setup-cards", cards = names.join(", "))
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
    ui.text(
        &kit.flavor_in(ui.locale),
        inside.cut_bottom(24.0),
        style.color(DIM).size(9.0),
    );
    ui.text(&Describer::new(ui.locale, content).kit(kit), inside, style);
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
            card.at(0.0, 0.72).y,
            (card.min.x - body.min.x - 18.0).min(330.0),
        );
        [card.max.x + 18.0, card.min.x - 18.0 - width]
            .map(|x| Rect::new(x, top, width, card.max.y - top))
    };
    for (id, rect) in starting_cards(content, kit).into_iter().zip(places) {
        Face::of(content, id).summary(ui, rect, false);
    }
}
