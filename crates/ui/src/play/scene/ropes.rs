//! The ropes that tie fruit together, or to the vine above it.

use pomona_canvas::{Color, Frame, Shape, Vec2, vec2};
use pomona_rules::bucket::{Bucket, RopeView};

use super::fruits::AnimatedFruits;
use super::vine::VINE_ABOVE;
use crate::play::units::{point, real};

const HEMP: Color = Color::hex(0xe8c98a);
const SHADE: Color = Color::hex(0x4a2c14);
/// In world pixels.
const THICKNESS: f32 = 4.0;
const DEEPEST_SAG: f32 = 40.0;
const PIECES: u32 = 10;

/// Where a line from the ceiling down to `end` crosses the vine, to which it seems to be tied.
pub(super) fn on_vine(ceiling: Vec2, end: Vec2, bucket: &Bucket) -> Vec2 {
    let vine = real(bucket.drop_height()) + VINE_ABOVE;
    let along = (ceiling.y - vine) / (ceiling.y - end.y).max(1.0);
    ceiling.lerp(end, along.clamp(0.0, 1.0))
}

/// One between fruits goes over the pile, which would hide it. One from above goes behind the held fruit.
pub(super) fn draw(frame: &mut Frame, bucket: &Bucket, fruits: &AnimatedFruits, blend: f32) {
    let camera = frame.camera;
    for rope in bucket.ropes() {
        let Some([from, to]) = knots(&rope, bucket, fruits, blend) else {
            continue;
        };
        let [a, b] = rope.ends.map(point);
        let sag = (0.6 * (real(rope.length) - a.distance(b))).clamp(0.0, DEEPEST_SAG);
        let place = |piece: u32| {
            let along = piece as f32 / PIECES as f32;
            let dip = vec2(0.0, 4.0 * sag * along * (1.0 - along));
            camera.to_screen(from.lerp(to, along) - dip)
        };
        let layer = match rope.other {
            Some(_) => &mut frame.ui,
            None => &mut frame.stage,
        };
        for (thickness, colour) in [(THICKNESS + 2.5, SHADE), (THICKNESS, HEMP)] {
            let thickness = thickness * camera.zoom;
            let piece = |it| Shape::line(place(it), place(it + 1), thickness, colour);
            layer.extend((0..PIECES).map(piece));
            let knot = |it| Shape::circle(place(it), 0.5 * thickness + 2.5 * camera.zoom, colour);
            layer.extend([0, PIECES].map(knot));
        }
    }
}

/// Just inside the skin of each fruit, clear of its face.
fn knots(
    rope: &RopeView,
    bucket: &Bucket,
    fruits: &AnimatedFruits,
    blend: f32,
) -> Option<[Vec2; 2]> {
    let (from, radius) = fruits.circle(rope.fruit, blend)?;
    let (to, other_radius) = match rope.other {
        Some(other) => fruits.circle(other, blend)?,
        None => (on_vine(point(rope.ends[1]), from, bucket), 0.0),
    };
    let way = 0.75 * (to - from).normalize_or_zero();
    Some([from + way * radius, to - way * other_radius])
}
