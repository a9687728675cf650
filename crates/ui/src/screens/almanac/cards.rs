//! The Almanac's pages of cards.

use pomona_canvas::{Rect, Shape, TextStyle};
use pomona_locale::t;
use pomona_rules::effects::Kind;
use pomona_rules::{CardDef, CardId};

use crate::cards::Face;
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, NIGHT, VIOLET};
use crate::kit::{Id, Ui};
use crate::portrait;

/// The least room for a card in the grid.
const CELL: f32 = 104.0;
const GAP: f32 = 8.0;

pub(super) struct Cards {
    /// The place in the deck of the card shown large. The page is whichever holds it.
    shown: usize,
}

impl Cards {
    /// Opens on the first card that has been seen.
    pub(super) fn new(game: &Game) -> Cards {
        let seen = game
            .content
            .cards()
            .position(|(_, card)| game.profile().has_seen(&card.id));
        Cards {
            shown: seen.unwrap_or(0),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, game: &Game, mut area: Rect) {
        let deck: Vec<_> = game.content.cards().collect();
        let detail = if ui.portrait() {
            area.cut_top(area.height() * 0.42).split_bottom(20.0).1
        } else {
            area.cut_right(area.width() * 0.3 + 20.0).split_left(20.0).1
        };
        let footer = area.cut_bottom(52.0).split_bottom(40.0).0;
        let [columns, rows] = [area.width(), area.height()]
            .map(|length| (((length + GAP) / (CELL + GAP)) as usize).max(1));
        let a_page = columns * rows;
        let mut page = self.shown / a_page;
        for (index, &(id, card)) in deck.iter().enumerate().skip(page * a_page).take(a_page) {
            let cell =
                area.row(index % a_page / columns, rows, GAP)
                    .column(index % columns, columns, GAP);
            self.show_cell(ui, game, (index, id, card), cell);
        }
        let seen = deck
            .iter()
            .filter(|(_, card)| game.profile().has_seen(&card.id))
            .count();
        ui.text(
            &t!(ui.locale, "almanac-seen", seen, total = deck.len()),
            footer.split_left(120.0).0,
            TextStyle::body(17.0, DIM),
        );
        if let Some(&(id, card)) = deck.get(self.shown) {
            draw_detail(ui, game, id, card, detail);
        }
        if ui.pager(&mut page, deck.len().div_ceil(a_page), footer, VIOLET) {
            self.shown = page * a_page;
        }
    }

    fn show_cell(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        (index, id, card): (usize, CardId, &CardDef),
        cell: Rect,
    ) {
        let seen = game.profile().has_seen(&card.id);
        let response = ui.control(
            Id::new("almanac-card").nth(index),
            &t!(ui.locale, "almanac-card", number = index + 1),
            cell,
        );
        if response.hot {
            self.shown = index;
        }
        if seen {
            Face::of(&game.content, id).chip(ui, cell);
        } else {
            ui.push(Shape::rounded(cell, 14.0, NIGHT.alpha(0.75)));
            ui.push(Shape::rounded(cell, 14.0, DIM.alpha(0.16)).stroke(1.2));
            silhouette(ui, card, cell.inset(8.0));
        }
        ui.focus_ring(
            cell,
            14.0,
            response.glow.max(0.4 * f32::from(self.shown == index)),
            VIOLET,
        );
    }
}

fn silhouette(ui: &mut Ui, card: &CardDef, rect: Rect) {
    portrait::silhouette(ui, card, rect.center(), rect.size().min_element() * 0.3);
}

fn draw_detail(ui: &mut Ui, game: &Game, id: CardId, card: &CardDef, mut area: Rect) {
    let face = Face::of(&game.content, id);
    let notes = area.cut_bottom(area.height() * 0.3).split_top(8.0).1;
    let rect = Face::fitted(area);
    let mut said = vec![match &card.pack {
        _ if card.recipe_only => t!(ui.locale, "almanac-recipe-only"),
        Some(_) => t!(ui.locale, "almanac-in-pack"),
        None => t!(ui.locale, "almanac-price", count = card.price),
    }];
    if game.profile().has_seen(&card.id) {
        face.full(ui, rect);
        said.extend(face.exact_rule(ui.locale));
        said.extend((card.kind == Kind::Sprite).then(|| face.fusion_figures(ui.locale)));
    } else {
        ui.soft_shadow(rect, 0.7);
        ui.brackets(rect, DIM);
        silhouette(ui, card, rect.split_top(rect.height() * 0.7).0);
        ui.heading(
            &t!(ui.locale, "almanac-unseen"),
            rect.split_bottom(rect.height() * 0.45).0.inset(12.0),
            28.0,
            DIM,
        );
    }
    ui.soft_shadow(notes, 0.6);
    ui.text(
        &said.join(" "),
        notes,
        TextStyle::body(16.0, DIM)
            .centered()
            .top()
            .wrapped()
            .min_size(8.0),
    );
}
