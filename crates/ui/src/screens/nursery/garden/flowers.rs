//! The garden's flowers.

use pomona_canvas::{Color, Shape, Vec2, vec2};
use pomona_rules::effects::{ShapeDef, Species};

use super::brush::{BARK, Brush, DUSK, LEAF, Point};
use crate::emblem;
use crate::kit::theme::{CYAN, GOLD, INK};
use crate::screens::scenery::kit_fruit;

const STALK: Color = Color::hex(0x3E9A55);
/// The heads of a bed's stalks, in the order in which they come up.
const HEADS: [Point; 9] = [
    (0.0, 0.78),
    (-0.17, 0.54),
    (0.17, 0.42),
    (0.21, 0.68),
    (-0.08, 0.28),
    (-0.23, 0.76),
    (0.04, 0.52),
    (0.2, 0.2),
    (-0.24, 0.3),
];

/// A colour for petals, well apart from those of the variants beside it.
fn hue(variant: usize) -> Color {
    Color::hsv(0.52 + 0.62 * (variant as f32 * 0.382).fract(), 0.52, 1.0)
}

pub(super) fn bed(brush: &mut Brush, variant: usize, species: Species, stalks: u8, colour: Color) {
    let heads = &HEADS[..usize::from(stalks).min(HEADS.len())];
    for &head in heads {
        match species {
            Species::Bee => sunflower(brush, head, colour),
            Species::Moth => lupin(brush, head, colour),
            Species::Beetle => toadstool(brush, head, colour),
        }
    }
    for turn in [-1.1, 1.1, -0.5, 0.55] {
        brush.leaf((0.0, 0.0), 0.19, turn, LEAF);
    }
    let time = brush.ui.time();
    for (index, &(x, y)) in heads.iter().enumerate() {
        let (sin, cos) = (0.8 * time + 2.1 * (variant + index) as f32).sin_cos();
        let centre = brush.at((x + 0.16 * sin, y + 0.12 + 0.06 * sin * cos));
        let (size, layer) = (0.05 * brush.height, &mut brush.ui.frame().ui);
        emblem::insect(species, layer, centre, size, cos.signum(), 0.4 * time);
    }
}

fn sunflower(brush: &mut Brush, head: Point, colour: Color) {
    brush.stem((0.15 * head.0, 0.0), head, 0.028, STALK);
    brush.leaf(
        (0.35 * head.0, 0.5 * head.1),
        0.17,
        1.1_f32.copysign(head.0),
        LEAF,
    );
    brush.petals(head, 0.16, 11, colour);
    brush.oval(head, (0.078, 0.078), 0.0, BARK.lighten(0.12));
    brush.face(head, 0.07, DUSK);
}

fn lupin(brush: &mut Brush, (x, y): Point, colour: Color) {
    brush.stem((0.15 * x, 0.0), (x, y), 0.024, STALK);
    brush.glow((x, y), 0.13, colour.alpha(0.4));
    for whorl in 0..6u8 {
        let up = f32::from(whorl) / 5.0;
        let (base, length) = ((x, y - 0.14 + 0.29 * up), 0.115 - 0.06 * up);
        for turn in [-1.25, 1.25, 0.0] {
            brush.leaf(base, length, turn, colour.lighten(0.6 * up));
        }
    }
}

fn toadstool(brush: &mut Brush, (x, y): Point, colour: Color) {
    let (y, cream) = (0.8 * y, Color::hex(0xFFF0D2));
    brush.stem((0.4 * x, 0.02), (x, y), 0.085, cream.mix(DUSK, 0.12));
    brush.glow((x, y), 0.16, colour.alpha(0.3));
    brush.oval((x, y - 0.025), (0.16, 0.045), 0.0, cream.mix(BARK, 0.45));
    brush.oval(
        (x, y + 0.02),
        (0.185, 0.065),
        0.0,
        colour.mix(Color::hex(0xF2483F), 0.55),
    );
    brush.oval(
        (x, y + 0.055),
        (0.135, 0.08),
        0.0,
        colour.mix(Color::hex(0xF2483F), 0.4),
    );
    for (across, up, radius) in [
        (-0.08, 0.05, 0.024),
        (0.02, 0.095, 0.02),
        (0.1, 0.035, 0.022),
    ] {
        brush.dot((x + across, y + up), radius, cream);
    }
}

pub(super) fn bloom(brush: &mut Brush, kit: usize) {
    const HEAD: Point = (0.03, 0.72);
    brush.stem((0.0, 0.0), HEAD, 0.04, STALK);
    for (up, length, turn) in [(0.02, 0.3, -0.75), (0.08, 0.28, 0.85), (0.3, 0.2, -1.0)] {
        brush.leaf((0.0, up), length, turn, LEAF);
    }
    brush.glow(HEAD, 0.2, hue(kit).alpha(0.25));
    brush.petals(HEAD, 0.265, 9, hue(kit).mix(DUSK, 0.15));
    brush.petals(HEAD, 0.21, 7, hue(kit).lighten(0.4));
    let fruit = kit_fruit(brush.ui, kit, brush.at(HEAD), 0.115 * brush.height);
    brush.ui.push(fruit);
}

/// Flowers that stand in the very outline of a bucket.
pub(super) fn planter(brush: &mut Brush, variant: usize, shape: &ShapeDef) {
    const RIM: f32 = 0.36;
    for (index, head) in [(-0.16, 0.6), (0.16, 0.66), (0.0, 0.8)]
        .into_iter()
        .enumerate()
    {
        brush.stem((0.0, 0.04), head, 0.022, STALK);
        brush.leaf((0.3 * head.0, RIM), 0.2, 1.2_f32.copysign(head.0), LEAF);
        brush.petals(head, 0.115, 5, hue(variant + index));
        brush.dot(head, 0.035, GOLD);
    }
    let outline = shape.outline.iter().map(|&[x, y]| vec2(x as f32, y as f32));
    let extent = outline
        .clone()
        .fold(Vec2::ONE, |most, at| most.max(at.abs()));
    let scale = (RIM / extent.y).min(0.2 / extent.x);
    let points: Vec<_> = outline
        .map(|at| brush.at((at * scale + vec2(0.0, 0.02)).into()))
        .collect();
    let (middle, width) = (
        brush.at((0.0, 0.02 + 0.6 * extent.y * scale)),
        0.02 * brush.height,
    );
    for side in points.windows(2) {
        brush.ui.push(Shape::triangle(
            middle,
            side[0],
            side[1],
            CYAN.mix(DUSK, 0.4).alpha(0.6),
        ));
    }
    for side in points.windows(2) {
        brush
            .ui
            .push(Shape::line(side[0], side[1], width, CYAN.mix(INK, 0.5)));
    }
}
