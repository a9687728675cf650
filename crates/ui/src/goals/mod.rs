//! What orders, feats and challenges look like, wherever they show.

pub(crate) mod feat;
pub(crate) mod order;

use pomona_canvas::{Color, Shape, Vec2};
use pomona_rules::effects::Motif;

use crate::emblem;
use crate::kit::Ui;
use crate::kit::theme::{GLASS, NIGHT};

/// A motif on a round plate with a lit rim.
pub(crate) fn badge(ui: &mut Ui, motif: Motif, centre: Vec2, radius: f32, colour: Color) {
    ui.push(Shape::circle(centre, radius, GLASS.mix(colour, 0.3)).gradient(NIGHT));
    ui.push(Shape::ring(
        centre,
        radius,
        0.08 * radius,
        colour.alpha(0.8),
    ));
    emblem::motif(ui, motif, centre, 0.62 * radius, colour);
}
