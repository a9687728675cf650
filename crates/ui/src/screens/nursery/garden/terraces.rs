//! What the plants stand on, which greens over as the garden fills.

use pomona_canvas::{Color, Rect, Shape, Vec2, vec2};

use super::brush::{BARK, Brush, DUSK, LEAF, scatter};
use super::plan::Terrace;
use crate::kit::Ui;
use crate::kit::theme::{AMBER, GOLD, INK, PINK, VIOLET};

/// Dark, so that the carousel's side cards can be read against it.
const STONE: Color = Color::hex(0x2A3A5E);
const BLOCK: Vec2 = vec2(52.0, 24.0);
/// How much of a terrace's reach each course of stones under it has.
const COURSES: [f32; 5] = [0.97, 0.86, 0.66, 0.4, 0.17];
/// How far a terrace runs on past the side of the screen, which hides its rounded end.
const OVERRUN: f32 = 30.0;

fn turf(lushness: f32) -> Color {
    (BARK.mix(DUSK, 0.4)).mix(LEAF.mix(DUSK, 0.3), 0.35 + 1.3 * lushness)
}

/// Courses of stones that step back towards the side of the screen.
fn corbel(ui: &mut Ui, terrace: &Terrace, seed: usize) {
    let side = terrace.ledge.at(0.5 - 0.5 * terrace.facing, 0.0);
    for (course, share) in COURSES.iter().enumerate().rev() {
        let (mut end, mut stone) = (share * terrace.ledge.width(), 0);
        while end > 0.0 {
            let luck = scatter(seed, course * 100 + stone);
            let size = BLOCK * vec2(0.75 + 0.6 * luck, 1.0);
            let at = vec2(
                terrace.facing * (end - size.x / 2.0),
                18.0 + course as f32 * (BLOCK.y - 2.0),
            );
            let block = Rect::from_center(side + at, size);
            let colour = STONE.mix(
                DUSK,
                0.11 * course as f32 + 0.3 * scatter(stone, seed + course),
            );
            ui.push(Shape::rounded(block.inset(-1.0), 9.0, DUSK));
            ui.push(Shape::rounded(block.inset(1.0), 8.0, colour).gradient(colour.mix(DUSK, 0.4)));
            (end, stone) = (end - size.x, stone + 1);
        }
    }
}

pub(super) fn ledge(ui: &mut Ui, terrace: &Terrace, seed: usize, lushness: f32) {
    corbel(ui, terrace, seed);
    let ledge = terrace.ledge;
    let whole = ledge.union(ledge.translate(vec2(-terrace.facing * OVERRUN, 13.0)));
    let top = whole.inset_xy(-5.0, 0.0).translate(vec2(0.0, -2.0));
    ui.push(Shape::pill(top.translate(vec2(0.0, 7.0)), DUSK.alpha(0.6)).blur(5.0));
    ui.push(Shape::pill(top, turf(lushness).lighten(0.1)).gradient(turf(lushness).mix(DUSK, 0.4)));
    for vine in 0..(ledge.width() / 34.0) as usize {
        let length = (1.25 * lushness - scatter(seed, vine)).min(0.8) * 7.0;
        let from = ledge.min
            + vec2(
                34.0 * (vine as f32 + scatter(vine, seed) * 0.5) + 10.0,
                12.0,
            );
        ivy(ui, from, length as usize, seed * 31 + vine);
    }
    lantern(
        ui,
        ledge.at(0.5 - 0.25 * terrace.facing, 0.0) + vec2(0.0, 34.0),
        lushness,
    );
}

fn ivy(ui: &mut Ui, from: Vec2, leaves: usize, variant: usize) {
    let brush = &mut Brush::new(ui, from, 50.0, variant);
    brush.shade = 0.42;
    for leaf in 0..leaves {
        let (down, side) = (-0.15 * leaf as f32, [2.3, -2.3][leaf % 2]);
        brush.leaf((0.0, down), 0.24 - 0.015 * leaf as f32, side, LEAF);
    }
    if leaves > 3 {
        brush.shade = 0.2;
        brush.blossom(
            (0.0, -0.15 * leaves as f32),
            0.09,
            [PINK, VIOLET][variant % 2],
        );
    }
}

fn lantern(ui: &mut Ui, centre: Vec2, lushness: f32) {
    let light = AMBER.alpha(0.12 + 0.3 * lushness);
    ui.push(Shape::circle(centre, 20.0, light).blur(24.0).additive());
    ui.push(Shape::line(centre - vec2(0.0, 24.0), centre, 1.5, BARK));
    ui.push(Shape::rounded(
        Rect::from_center(centre, vec2(9.0, 22.0)),
        2.0,
        BARK,
    ));
    ui.push(Shape::ellipse(centre, vec2(8.0, 9.0), GOLD.lighten(0.5)).gradient(AMBER));
}

/// Grass and daisies in front of the plants.
pub(super) fn verge(ui: &mut Ui, terrace: &Terrace, seed: usize, lushness: f32) {
    let ledge = terrace.ledge;
    for tuft in 0..(ledge.width() / 21.0) as usize {
        let luck = scatter(seed + 50, tuft);
        if luck < 0.15 + lushness {
            let root = ledge.min + vec2(21.0 * tuft as f32 + 5.0 + 10.0 * scatter(tuft, seed), 5.0);
            let brush = &mut Brush::new(ui, root, 13.0 + 8.0 * scatter(tuft, seed + 9), tuft);
            for turn in [-0.6, 0.6, 0.0] {
                brush.leaf((0.0, 0.0), 0.7, turn, turf(lushness).lighten(0.1));
            }
            if luck < 0.5 * lushness {
                brush.blossom((0.1, 0.6), 0.26, [INK, GOLD, PINK][tuft % 3]);
            }
        }
    }
}

/// A patch of ground for one plant of this `height`.
pub(super) fn islet(ui: &mut Ui, root: Vec2, height: f32) {
    let brush = &mut Brush::new(ui, root, height, 0);
    brush.oval((0.0, -0.03), (0.27, 0.07), 0.0, BARK.mix(DUSK, 0.4));
    brush.oval((0.0, 0.0), (0.3, 0.05), 0.0, turf(1.0));
}

pub(super) fn fireflies(ui: &mut Ui, lushness: f32) {
    let (size, time) = (ui.size(), ui.time());
    for fly in 0..(36.0 * lushness) as usize {
        let (across, phase) = (0.3 * scatter(fly, 1), 6.3 * scatter(fly, 3));
        let home = vec2(
            [across, 1.0 - across][fly % 2],
            0.12 + 0.8 * scatter(fly, 2),
        );
        let drift = vec2((0.4 * time + phase).sin(), (0.3 * time + 2.0 * phase).cos());
        let light = GOLD
            .lighten(0.3)
            .alpha(0.55 + 0.4 * (1.3 * time + 3.0 * phase).sin());
        let spark = Shape::circle(home * size + 16.0 * drift, 1.7, light);
        ui.push(spark.glow(8.0, light.faded(0.6)).additive());
    }
}
