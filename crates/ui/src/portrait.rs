//! A card's likeness: its portrait, or its emblem if it has none.

use pomona_canvas::Vec2;
use pomona_rules::CardDef;

use crate::emblem;
use crate::kit::Ui;

/// At rest, within `radius` of `centre`.
pub(crate) fn draw(ui: &mut Ui, card: &CardDef, centre: Vec2, radius: f32) {
    firing(ui, card, centre, radius, 0.0);
}

/// `pulse` falls from 1, as the card fires, to 0.
pub(crate) fn firing(ui: &mut Ui, card: &CardDef, centre: Vec2, radius: f32, _pulse: f32) {
    emblem::draw(ui, card, centre, radius);
}

/// Its outline alone, for a card that is still to be found.
pub(crate) fn silhouette(ui: &mut Ui, card: &CardDef, centre: Vec2, radius: f32) {
    if let Some(&motif) = card.emblem.first() {
        emblem::silhouette(ui, motif, centre, radius);
    }
}
