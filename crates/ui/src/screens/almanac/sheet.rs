//! The chosen entry in full: a card with its demo and its evolutions, or the clue to one.

use std::sync::Arc;

use pomona_canvas::Rect;
use pomona_describe::{Localized, Named};
use pomona_locale::{Locale, msg, t};
use pomona_rules::{CardDef, CardId, Content};

use super::entry::{Entry, Piece};
use super::{lineage, tile};
use crate::cards::Face;
use crate::demo::Demo;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, INK, VIOLET};
use crate::kit::{Action, Ui};
use crate::portrait;
use crate::screens::gallery::{self, label, radius, sentence};

/// The height of a card's flavour, which is left out where its evolutions need the room.
const FLAVOR: f32 = 42.0;

#[derive(Default)]
pub(super) struct Sheet {
    demo: Demo,
    /// Whether the exact rule, the keywords and the figures are on show.
    pub(super) is_open: bool,
}

impl Sheet {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        content: &Arc<Content>,
        entry: &Entry,
        evolutions: &[Entry],
        panel: Rect,
    ) {
        let Piece::Shown(card) = entry.card else {
            return draw_unknown(ui, content, entry, panel);
        };
        let (face, locale) = (Face::of(content, card), ui.locale);
        ui.panel(panel, face.accent());
        let (stage, mut words) = divide(panel.inset(12.0));
        self.show_stage(ui, content, card, stage);
        ui.heading(&face.name(locale), words.cut_top(38.0), 30.0, face.accent());
        let style = label(16.0, face.accent().lighten(0.4)).centered();
        let class = gallery::pedigree(locale, content, card);
        ui.text(&class, words.cut_top(22.0), style);
        let line = words.cut_top((0.28 * words.height()).max(66.0));
        ui.prose(&face.line(locale), line, sentence(19.0, INK).centered());
        let note =
            origin(locale, content, entry).unwrap_or_else(|| source(locale, content.card(card)));
        ui.text(&note, words.cut_top(42.0), sentence(16.0, DIM).centered());
        lineage::draw(ui, content, card, evolutions, &mut words);
        let def = content.card(card);
        if words.height() >= FLAVOR && !def.flavor.is_empty() {
            let flavor = t!(locale, "almanac-flavor", text = def.flavor_in(locale));
            let style = sentence(16.0, face.accent().lighten(0.5)).centered();
            ui.text(&flavor, words.cut_bottom(FLAVOR), style);
        }
        if self.is_open {
            let figures = def.family.map(|_| face.fusion_figures(locale));
            ui.tooltip(panel, face.tip(locale).note(figures.unwrap_or_default()));
            self.is_open = !ui.pressed(Action::Back);
        }
    }

    fn show_stage(&mut self, ui: &mut Ui, content: &Arc<Content>, card: CardId, mut stage: Rect) {
        let bucket = stage.cut_right((0.5 * stage.width()).max(140.0));
        self.demo
            .show(ui, content, card, 1, bucket.middle(f32::MAX, 260.0));
        let mut picture = stage.split_right(6.0).1.middle(f32::MAX, 260.0);
        let details = ui.labelled(msg!("almanac-details"), picture.cut_bottom(38.0));
        self.is_open ^= ui.button(details.key(Action::Sell).accent(VIOLET).lit(self.is_open));
        gallery::spotlight(ui, picture, Face::of(content, card).accent());
        portrait::draw(
            ui,
            content.card(card),
            picture.center(),
            radius(picture) * 0.94,
        );
    }
}

/// The room for the pictures, and for the words.
fn divide(mut inside: Rect) -> (Rect, Rect) {
    if inside.width() > inside.height() {
        let stage = inside.cut_left(0.5 * inside.width());
        (stage, inside.split_left(12.0).1)
    } else {
        let stage = inside.cut_top((0.37 * inside.height()).clamp(170.0, 260.0));
        (stage, inside.split_top(4.0).1)
    }
}

/// An unseen card or an evolution still to be made, with what there is to go on.
fn draw_unknown(ui: &mut Ui, content: &Content, entry: &Entry, panel: Rect) {
    let locale = ui.locale;
    ui.panel(panel, DIM);
    let (stage, mut words) = divide(panel.inset(12.0));
    let (title, said) = match (&entry.inputs[..], &entry.card) {
        (&[Piece::Shown(known), Piece::Hidden(other)], &Piece::Hidden(result)) => {
            let family = content.card(other).family.map(|it| it.localized(locale));
            let said = t!(
                locale,
                "almanac-chase",
                name = content.card(known).name_in(locale),
                family = family.unwrap_or_default()
            );
            (gallery::pedigree(locale, content, result), said)
        }
        (_, &Piece::Hidden(card)) => (
            t!(locale, "almanac-unseen"),
            source(locale, content.card(card)),
        ),
        _ => (
            entry.title(locale, content),
            origin(locale, content, entry).unwrap_or_default(),
        ),
    };
    gallery::spotlight(ui, stage, VIOLET);
    tile::draw_piece(ui, content, &entry.card, stage.inset(8.0));
    ui.heading(&title, words.cut_top(44.0), 26.0, VIOLET);
    let color = if entry.is_evolution { GOLD } else { DIM };
    let clue = words.cut_top(0.28 * words.height());
    ui.text(&said, clue, sentence(19.0, color).centered());
    if entry.is_evolution {
        let sum = words.cut_top(0.5 * words.height());
        tile::draw_sum(ui, content, entry, sum.inset_xy(20.0, 6.0));
        let help = t!(locale, "almanac-evolution-help");
        ui.prose(&help, words, sentence(16.0, DIM).centered());
    }
}

/// What a fusion was made of.
fn origin(locale: Locale, content: &Content, entry: &Entry) -> Option<String> {
    let names = entry
        .inputs
        .iter()
        .filter_map(|it| it.name(locale, content));
    match &names.collect::<Vec<_>>()[..] {
        [a, b] if entry.is_evolution => Some(t!(locale, "almanac-evolved-from", a, b)),
        [a, b] => Some(t!(locale, "almanac-fused-from", a, b)),
        [a, b, c] => Some(t!(locale, "almanac-ritual-of", a, b, c)),
        _ => None,
    }
}

fn source(locale: Locale, card: &CardDef) -> String {
    match &card.pack {
        _ if card.recipe_only => t!(locale, "almanac-recipe-only"),
        Some(_) => t!(locale, "almanac-in-pack"),
        None => t!(locale, "almanac-price", count = card.price),
    }
}
