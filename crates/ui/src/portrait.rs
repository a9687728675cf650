//! A card's likeness: its portrait, or its emblem if it has none.

use std::f32::consts::TAU;

use pomona_canvas::{Color, Picture, Pose, Rect, Vec2, vec2};
use pomona_rules::CardDef;

use crate::emblem;
use crate::kit::Ui;

const SILHOUETTE: Color = Color::hex(0x39457f);
/// The firing face stays for as long as the pulse is above this.
const FIRED_ABOVE: f32 = 0.15;
/// How far a portrait squashes and stretches as it fires, as a share of its size.
const SQUASH: f32 = 0.16;

/// At rest, within `radius` of `centre`.
pub(crate) fn draw(ui: &mut Ui, card: &CardDef, centre: Vec2, radius: f32) {
    firing(ui, card, centre, radius, 0.0);
}

/// `pulse` falls from 1, as the card fires, to 0.
pub(crate) fn firing(ui: &mut Ui, card: &CardDef, centre: Vec2, radius: f32, pulse: f32) {
    if !named(ui, &card.id, centre, radius, pulse) {
        emblem::draw(ui, card, centre, radius);
    }
}

/// As [`firing`], for any portrait by its file's name. Says whether there is one.
pub(crate) fn named(ui: &mut Ui, name: &str, centre: Vec2, radius: f32, pulse: f32) -> bool {
    let Some(mut picture) = picture(ui, name, centre, radius) else {
        return false;
    };
    if pulse > FIRED_ABOVE {
        picture.pose = Pose::Fired;
    }
    if pulse > 0.0 && !ui.reduced_motion() {
        // One and a half swings that die away, with its feet on the ground.
        let swing = SQUASH * pulse * (1.5 * TAU * (1.0 - pulse)).sin();
        let size = 2.0 * radius * vec2(1.0 - swing, 1.0 + swing);
        picture.rect = Rect::from_center(centre - vec2(0.0, radius * swing), size);
    }
    ui.push(picture);
    true
}

/// Its outline alone, for a card that is still to be found.
pub(crate) fn silhouette(ui: &mut Ui, card: &CardDef, centre: Vec2, radius: f32) {
    match (picture(ui, &card.id, centre, radius), card.emblem.first()) {
        (Some(picture), _) => ui.push(Picture {
            wash: SILHOUETTE,
            ..picture
        }),
        (None, Some(&motif)) => emblem::silhouette(ui, motif, centre, 0.7 * radius),
        (None, None) => {}
    }
}

fn picture(ui: &Ui, name: &str, centre: Vec2, radius: f32) -> Option<Picture> {
    let square = Rect::from_center(centre, Vec2::splat(2.0 * radius));
    Some(Picture::new(ui.portraits.get(name)?.clone(), square))
}
