//! A small picture of the bucket as it stands.

use pomona_canvas::{Camera, Face, Frame, Fruit, Outline, Rect, Shape, Vec2, vec2};
use pomona_rules::bucket::{Bucket, FruitView};
use pomona_rules::effects::ShapeDef;

use crate::kit::Ui;
use crate::kit::theme::{CYAN, DANGER};
use crate::play::draw_marked_fruit;
use crate::play::units::{point, real};

/// World pixels left free round the bucket.
const MARGIN: f32 = 14.0;
/// The thickness of the glass, in world pixels.
const GLASS: f32 = 9.0;
/// In units. A thinner outline could not be seen.
const THINNEST_BAND: f32 = 2.0;

/// Where a fruit is in the world, and its radius.
pub(super) fn circle(fruit: &FruitView) -> (Vec2, f32) {
    (point(fruit.at), real(fruit.radius))
}

/// Draws `bucket` as large as fits in `rect`, and returns how it was placed.
pub(super) fn draw(ui: &mut Ui, bucket: &Bucket, rect: Rect) -> Camera {
    let tops = bucket
        .fruits()
        .map(|fruit| circle(&fruit))
        .map(|(at, radius)| at + vec2(0.0, radius));
    let camera = vessel(ui, bucket.shape(), tops, rect);
    if let Some(&[rim, _]) = bucket.shape().outline.first() {
        let end = |side: f32| camera.to_screen(vec2(rim as f32 * side * 0.9, real(bucket.line())));
        ui.push(Shape::line(end(1.0), end(-1.0), 1.0, DANGER.alpha(0.45)));
    }
    draw_fruit(ui, bucket, camera);
    camera
}

/// Dresses the fruit as the play screen does, and then brings it from the world to the interface.
fn draw_fruit(ui: &mut Ui, bucket: &Bucket, camera: Camera) {
    let mut world = Frame::default();
    for fruit in bucket.fruits() {
        let (at, radius) = circle(&fruit);
        let look = Fruit {
            angle: real(fruit.angle),
            face: if fruit.above_line {
                Face::Worried
            } else {
                Face::Happy
            },
            ..Fruit::new(fruit.tier.get(), at, radius)
        };
        draw_marked_fruit(&mut world, look, fruit.marks, ui.scenery_time());
    }
    let layer = &mut ui.frame().ui;
    layer.extend(world.fruits.iter().map(|&fruit| Fruit {
        center: camera.to_screen(fruit.center),
        radius: fruit.radius * camera.zoom,
        angle: -fruit.angle,
        ..fruit
    }));
    layer.extend(world.outlines.iter().map(|&band| Outline {
        center: camera.to_screen(band.center),
        radius: band.radius * camera.zoom,
        thickness: (band.thickness * camera.zoom).max(THINNEST_BAND),
        ..band
    }));
}

/// Draws the empty vessel so that it and the world points `in_view` fit in `rect`.
pub(super) fn vessel(
    ui: &mut Ui,
    shape: &ShapeDef,
    in_view: impl IntoIterator<Item = Vec2>,
    rect: Rect,
) -> Camera {
    let outline: Vec<_> = shape
        .outline
        .iter()
        .map(|&[x, y]| vec2(x as f32, y as f32))
        .collect();
    let points = outline.iter().copied().chain(in_view);
    let (low, high) = points.fold((Vec2::ZERO, Vec2::ZERO), |(low, high), at| {
        (low.min(at), high.max(at))
    });
    let camera = Camera::fit(low - MARGIN, high + MARGIN, rect);
    let glass = (GLASS * camera.zoom).max(1.5);
    let corners: Vec<_> = outline
        .iter()
        .map(|&corner| camera.to_screen(corner))
        .collect();
    // Corners that face each other across the vessel bound one band of its glass.
    let facing: Vec<_> = corners
        .iter()
        .zip(corners.iter().rev())
        .take(corners.len().div_ceil(2))
        .collect();
    for band in facing.windows(2) {
        let ((&a, &b), (&c, &d)) = (band[0], band[1]);
        ui.push(Shape::triangle(a, b, c, CYAN.alpha(0.08)));
        ui.push(Shape::triangle(b, d, c, CYAN.alpha(0.08)));
    }
    for ends in corners.windows(2) {
        let outward = (ends[1] - ends[0]).normalize_or_zero().perp() * glass / 2.0;
        let wall = Shape::line(
            ends[0] + outward,
            ends[1] + outward,
            glass,
            CYAN.lighten(0.4),
        );
        ui.push(wall.glow(glass * 2.5, CYAN.alpha(0.35)));
    }
    for peg in &shape.pegs {
        let at = camera.to_screen(vec2(peg.x as f32, peg.y as f32));
        ui.push(Shape::circle(
            at,
            (peg.radius as f32 * camera.zoom).max(1.2),
            CYAN.lighten(0.4),
        ));
    }
    camera
}
