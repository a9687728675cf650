//! The garden's woody plants.

use pomona_canvas::{Color, Rect};
use pomona_rules::CardDef;

use super::brush::{BARK, Brush, DUSK, LEAF, Point, scatter};
use crate::kit::theme::{GOLD, PINK};
use crate::kit::{Ui, ease};
use crate::screens::scenery::living_fruit;
use crate::{emblem, portrait};

const GREENS: [Color; 3] = [LEAF, Color::hex(0x36A889), Color::hex(0x7CBF4A)];
const CROWN: [(Point, f32); 6] = [
    ((0.0, 0.84), 0.15),
    ((-0.14, 0.76), 0.14),
    ((0.15, 0.77), 0.14),
    ((-0.19, 0.58), 0.14),
    ((0.19, 0.58), 0.14),
    ((0.0, 0.62), 0.19),
];
/// In the order in which they set.
const BOUGHS: [Point; 9] = [
    (0.03, 0.6),
    (-0.15, 0.74),
    (0.17, 0.77),
    (-0.2, 0.52),
    (0.22, 0.54),
    (0.0, 0.87),
    (-0.06, 0.44),
    (0.11, 0.42),
    (-0.29, 0.66),
];

fn trunk(brush: &mut Brush, width: f32) {
    let shadowed = BARK.mix(DUSK, 0.28);
    for side in [-1.0, 1.0] {
        brush.stem((0.0, 0.17), (side * 0.2, 0.55), 0.5 * width, shadowed);
        brush.wedge(
            [(0.0, 0.2), (side * 0.95 * width, -0.005), (0.0, -0.005)],
            shadowed,
        );
        brush.wedge(
            [(0.0, 0.075), (side * 1.7 * width, -0.01), (0.0, -0.02)],
            shadowed,
        );
    }
    brush.stem((0.0, 0.03), (0.03, 0.6), width, BARK);
    brush.stem(
        (-0.26 * width, 0.04),
        (0.0, 0.48),
        0.14 * width,
        BARK.lighten(0.12),
    );
    brush.oval(
        (0.15 * width, 0.24),
        (0.15 * width, 0.26 * width),
        0.0,
        BARK.mix(DUSK, 0.5),
    );
}

/// It blossoms too once it `is_mature`.
pub(super) fn fruit_tree(brush: &mut Brush, variant: usize, fruits: u8, is_mature: bool) {
    trunk(brush, 0.075);
    brush.foliage(&CROWN, GREENS[variant % GREENS.len()]);
    for &((x, y), radius) in CROWN.iter().filter(|_| is_mature) {
        brush.blossom(
            (x * 1.35 + 0.03, y + 0.6 * radius),
            0.036,
            PINK.lighten(0.55),
        );
    }
    let tier = [2, 4, 6, 1, 3, 0, 5][variant % 7];
    for (index, &bough) in BOUGHS.iter().take(fruits.into()).enumerate() {
        let (centre, radius) = (brush.at(bough), 0.088 * brush.height);
        let fruit = living_fruit(brush.ui, tier, centre, radius, variant + index);
        brush.ui.push(fruit);
    }
}

pub(super) fn bush(brush: &mut Brush, variant: usize, tenant: Option<&CardDef>, is_asleep: bool) {
    const BACK: [(Point, f32); 3] = [
        ((0.0, 0.4), 0.17),
        ((-0.12, 0.27), 0.15),
        ((0.12, 0.28), 0.15),
    ];
    const FRONT: [(Point, f32); 3] = [
        ((-0.14, 0.11), 0.12),
        ((0.14, 0.11), 0.12),
        ((0.0, 0.16), 0.15),
    ];
    let green = GREENS[variant % GREENS.len()];
    brush.foliage(&BACK, green.mix(DUSK, 0.15));
    if let Some(card) = tenant {
        let (centre, radius) = (brush.at((0.0, 0.58)), 0.23 * brush.height);
        if is_asleep {
            portrait::silhouette(brush.ui, card, centre, radius);
        } else {
            portrait::draw(brush.ui, card, centre, radius);
        }
    }
    brush.foliage(&FRONT, green);
    let colour = tenant.map_or(GOLD, emblem::colour).lighten(0.25);
    for at in [
        (-0.17, 0.14),
        (0.02, 0.2),
        (0.16, 0.09),
        (-0.04, 0.07),
        (0.18, 0.29),
        (-0.16, 0.31),
    ] {
        brush.blossom(at, 0.042, colour);
    }
}

/// The tree in the middle, which grows with the whole garden. Behind the carousel it is a shadow.
pub(super) fn great_tree(ui: &mut Ui, room: Rect, lushness: f32, is_lit: bool) {
    const CLUMPS: usize = 56;
    const MOST_FRUIT: f32 = 22.0;
    let height = room.height() * ease::lerp(0.4, 1.0, lushness.sqrt());
    let brush = &mut Brush::new(ui, room.at(0.5, 1.0), height, 0);
    brush.shade = if is_lit { 0.08 } else { 0.84 };
    // A sunflower's spiral spreads any number of things evenly over the crown.
    let spiral = |index: usize, count: f32, reach: f32| {
        let (sin, cos) = (index as f32 * 2.4).sin_cos();
        let out = reach * ((index as f32 + 0.5) / count).sqrt();
        (1.08 * out * cos, 0.68 + 0.82 * out * sin)
    };
    brush.glow((0.0, 0.66), 0.36, GOLD.alpha(0.2 * lushness));
    brush.oval((0.0, -0.04), (0.4, 0.07), 0.0, BARK.mix(DUSK, 0.55));
    brush.oval((0.0, -0.01), (0.44, 0.055), 0.0, LEAF.mix(DUSK, 0.35));
    trunk(brush, 0.1);
    let clump = |index| {
        (
            spiral(index, CLUMPS as f32, 0.29),
            0.05 + 0.025 * scatter(7, index),
        )
    };
    let crown: Vec<_> = (0..CLUMPS).rev().map(clump).collect();
    brush.foliage(&crown, LEAF.mix(GREENS[1], 0.4));
    if !is_lit {
        return;
    }
    for index in 0..(60.0 * lushness) as usize {
        brush.blossom(
            spiral(index * 37 % 60, 60.0, 0.29),
            0.014,
            PINK.lighten(0.55),
        );
    }
    for index in 0..(MOST_FRUIT * lushness).ceil() as usize {
        let tier = index * 3 % 8;
        let centre = brush.at(spiral(index * 7 % 22, MOST_FRUIT, 0.28));
        let radius = (0.027 + 0.0028 * tier as f32) * height;
        let fruit = living_fruit(brush.ui, tier as u8, centre, radius, index);
        brush.ui.push(fruit);
    }
}
