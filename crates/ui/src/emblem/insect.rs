//! The pollinators, drawn from ovals.

use pomona_canvas::{Color, Layer, Shape, Vec2, vec2};
use pomona_rules::effects::Species;

const DARK: Color = Color::hex(0x2a1c33);

/// `size` is half the body's length, and `facing` is 1 for right or -1 for left.
pub(crate) fn insect(
    species: Species,
    layer: &mut Layer,
    centre: Vec2,
    size: f32,
    facing: f32,
    time: f32,
) {
    let mut oval = |(x, y): (f32, f32), radii: (f32, f32), tilt: f32, colour: Color| {
        let at = centre + vec2(x * facing, y) * size;
        layer.push(Shape::ellipse(at, Vec2::from(radii) * size, colour).rotated(tilt * facing));
    };
    let beat = |rate: f32| 0.75 + 0.25 * (rate * time).sin();
    let gauze = Color::hex(0xe6f6ff).alpha(0.75);
    match species {
        Species::Bee => {
            oval((-0.4, -0.8), (0.36, 0.7 * beat(45.0)), -0.5, gauze);
            oval((0.1, -0.85), (0.34, 0.66 * beat(45.0)), 0.15, gauze);
            oval((-1.0, 0.05), (0.3, 0.1), 0.0, DARK);
            oval((0.0, 0.0), (1.0, 0.72), 0.0, Color::hex(0xffcf3d));
            oval((-0.48, 0.0), (0.14, 0.6), 0.0, DARK);
            oval((0.02, 0.0), (0.14, 0.7), 0.0, DARK);
            oval((0.6, -0.12), (0.12, 0.15), 0.0, DARK);
        }
        Species::Moth => {
            for side in [-1.0, 1.0] {
                let spread = side * beat(13.0);
                oval(
                    (0.55 * spread, 0.5),
                    (0.5 * spread.abs(), 0.42),
                    0.5 * side,
                    Color::hex(0xb9a2f0),
                );
                oval(
                    (0.75 * spread, -0.25),
                    (0.8 * spread.abs(), 0.55),
                    -0.45 * side,
                    Color::hex(0xe9defc),
                );
                oval(
                    (0.9 * spread, -0.3),
                    (0.18, 0.18),
                    0.0,
                    Color::hex(0x8a6ad6),
                );
                oval((0.2 * side, -0.9), (0.06, 0.3), 0.5 * side, gauze);
            }
            oval((0.0, 0.05), (0.22, 0.72), 0.0, Color::hex(0xfff3d6));
        }
        Species::Beetle => {
            oval((-0.45, -0.7), (0.3, 0.7 * beat(38.0)), -0.9, gauze);
            oval((0.82, 0.12), (0.42, 0.4), 0.0, Color::hex(0x54406b));
            oval((-0.05, 0.0), (0.9, 0.7), 0.0, Color::hex(0xf2483f));
            for spot in [(-0.5, 0.0), (0.05, -0.32), (0.2, 0.28)] {
                oval(spot, (0.16, 0.16), 0.0, DARK);
            }
            oval((0.98, 0.02), (0.11, 0.11), 0.0, Color::WHITE);
        }
    }
}
