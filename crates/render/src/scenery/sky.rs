//! Neon haze and stars.

use glam::vec2;
use pomona_canvas::{Color, Shape};

use super::Easel;

const STARLIGHT: Color = Color::hex(0xdfe6ff);
/// Square units of sky to a star.
const SKY_PER_STAR: f32 = 5200.0;

pub(super) fn paint(easel: &mut Easel) {
    let [first, second, third] = easel.palette.neon;
    for (place, reach, color) in [
        (vec2(0.16, 0.62), 460.0, second.alpha(0.17)),
        (vec2(0.85, 0.56), 480.0, first.alpha(0.17)),
        (vec2(0.5, 0.86), 420.0, third.alpha(0.1)),
    ] {
        easel.glow(easel.size * place, reach, color);
    }
    stars(easel);
}

fn stars(easel: &mut Easel) {
    for index in 0..(easel.size.element_product() / SKY_PER_STAR) as u32 {
        let place = vec2(easel.any(0.0..1.0), easel.any(0.0..0.7));
        let color = STARLIGHT.alpha(easel.any(0.2..0.85) * (1.0 - place.y * 1.2));
        let (at, radius) = (easel.size * place, easel.any(0.6..1.3));
        easel.add(match index % 16 {
            0 => Shape::star(at, radius * 4.5, radius * 0.9, 4, color).glow(6.0, color.faded(0.4)),
            _ => Shape::circle(at, radius, color),
        });
    }
}
