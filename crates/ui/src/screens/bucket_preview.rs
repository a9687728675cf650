//! A small picture of the bucket as it stands.

use pomona_canvas::{Camera, Face, Frame, Fruit, Rect, Shape, Vec2, vec2};
use pomona_rules::bucket::{Bucket, FruitView};
use pomona_rules::effects::ShapeDef;

use crate::demo::Lens;
use crate::kit::Ui;
use crate::kit::theme::{CYAN, DANGER};
use crate::play::draw_marked_fruit;
use crate::play::units::{point, real};

/// World pixels left free round the bucket.
const MARGIN: f32 = 14.0;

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
    Lens::unbounded(camera).show_fruit(ui, &world);
}

/// Draws the empty vessel so that it and the world points `in_view` fit in `rect`.
pub(super) fn vessel(
    ui: &mut Ui,
    shape: &ShapeDef,
    in_view: impl IntoIterator<Item = Vec2>,
    rect: Rect,
) -> Camera {
    let outline = shape.outline.iter().map(|&[x, y]| vec2(x as f32, y as f32));
    let points = outline.chain(in_view);
    let (low, high) = points.fold((Vec2::ZERO, Vec2::ZERO), |(low, high), at| {
        (low.min(at), high.max(at))
    });
    let camera = Camera::fit(low - MARGIN, high + MARGIN, rect);
    Lens::unbounded(camera).show_vessel(ui, shape, CYAN);
    camera
}
