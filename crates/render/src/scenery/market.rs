//! Stalls, strings of lights and paper lanterns.

use glam::{Vec2, vec2};
use pomona_canvas::{Color, Rect, Shape, Transform, fruit_color};

use super::{Easel, LAMPLIGHT};

/// Lamplight on wood. It is redder than the lamp, since yellow over blue turns to mud.
const EMBER: Color = Color::hex(0xff7a3c);
const STALL_PITCH: f32 = 235.0;
/// No stall stands nearer than this to the middle.
const CLEARING: f32 = 300.0;
const AWNING_STRIPES: usize = 8;

pub(super) fn paint_stalls(easel: &mut Easel) {
    let middle = easel.size.x / 2.0;
    for place in 0..=((middle - CLEARING) / STALL_PITCH + 0.4) as usize {
        for (side, sign) in [-1.0, 1.0].into_iter().enumerate() {
            let foot = vec2(
                middle + sign * (CLEARING + place as f32 * STALL_PITCH),
                easel.size.y - 44.0 + 18.0 * (place % 2) as f32,
            );
            let mark = easel.layer.mark();
            stall(easel, easel.palette.neon[(place + side * 2 + 1) % 3]);
            let scale = if place % 2 == 0 { 0.8 } else { 1.0 };
            easel.layer.transform_from(
                mark,
                Transform {
                    scale,
                    ..Transform::shift(foot)
                },
            );
        }
    }
}

/// A stall that stands on the origin.
fn stall(easel: &mut Easel, cloth: Color) {
    let wood = easel.palette.at_depth(0.3).mix(EMBER, 0.07);
    let lit = |amount: f32| wood.mix(EMBER.mix(cloth, 0.15), amount);
    easel.add(
        Shape::ellipse(vec2(0.0, 6.0), vec2(120.0, 16.0), EMBER.alpha(0.13))
            .blur(15.0)
            .additive(),
    );
    easel.add(Shape::rect(Rect::new(-70.0, -108.0, 140.0, 70.0), lit(0.46)).gradient(lit(0.08)));
    for x in [-71.0, 71.0] {
        easel.add(Shape::line(vec2(x, -110.0), vec2(x, 0.0), 5.0, wood));
    }
    for x in [-44.0, 0.0, 44.0] {
        let produce = fruit_color(easel.any(2.0..7.99) as u8).mix(wood, 0.45);
        for (dx, dy) in [
            (0.0, -17.0),
            (-6.0, -8.5),
            (6.0, -8.5),
            (-12.0, 0.0),
            (0.0, 0.0),
            (12.0, 0.0),
        ] {
            easel.add(
                Shape::circle(vec2(x + dx, -47.0 + dy), 6.2, produce)
                    .gradient(produce.darken(0.45)),
            );
        }
    }
    easel.add(
        Shape::rect(Rect::new(-74.0, -42.0, 148.0, 42.0), lit(0.06)).gradient(wood.darken(0.4)),
    );
    easel.add(Shape::rounded(
        Rect::new(-80.0, -45.0, 160.0, 6.0),
        2.0,
        lit(0.26),
    ));
    easel.add(
        Shape::line(vec2(-52.0, -24.0), vec2(52.0, -24.0), 1.6, cloth.alpha(0.6))
            .glow(12.0, cloth.alpha(0.4)),
    );
    awning(easel, cloth, easel.palette.at_depth(0.45));
    easel.glow(vec2(0.0, -82.0), 130.0, EMBER.alpha(0.12));
}

fn awning(easel: &mut Easel, cloth: Color, shadow: Color) {
    let valance = Rect::new(-88.0, -122.0, 176.0, 26.0);
    let peak = vec2(0.0, -160.0);
    for stripe in 0..AWNING_STRIPES {
        let color = if stripe % 2 == 0 {
            cloth
        } else {
            Color::hex(0xf0c8f0)
        }
        .mix(shadow, 0.6);
        let flap = valance.column(stripe, AWNING_STRIPES, 0.0);
        easel.add(Shape::pill(flap, color.darken(0.2)).gradient(color.lighten(0.06)));
        let (left, right) = (flap.at(-0.03, 0.42), flap.at(1.03, 0.42));
        easel.add(Shape::rect(
            Rect {
                min: flap.min,
                max: right,
            }
            .inset_xy(0.4, 0.0)
            .translate(Vec2::Y * 4.0),
            color.darken(0.12),
        ));
        easel.add(
            Shape::triangle(
                left.with_y(-117.0),
                right.with_y(-117.0),
                peak,
                color.darken(0.55),
            )
            .gradient(color.darken(0.25)),
        );
    }
}

/// Two strings from each side, which rise out of the picture before they reach the middle.
pub(super) fn paint_garlands(easel: &mut Easel, with_lanterns: bool) {
    let (width, middle) = (easel.size.x, easel.size.x / 2.0);
    for (edge, sign) in [(-10.0, -1.0), (width + 10.0, 1.0)] {
        garland(
            easel,
            vec2(edge, 165.0 + sign * 14.0),
            vec2(middle + sign * 250.0, -8.0),
            62.0,
            with_lanterns,
        );
        garland(
            easel,
            vec2(edge, 34.0),
            vec2(middle + sign * 150.0, -10.0),
            44.0,
            false,
        );
    }
}

fn garland(easel: &mut Easel, from: Vec2, to: Vec2, sag: f32, with_lanterns: bool) {
    let links = (from.distance(to) / 30.0).max(2.0) as u32;
    let point = |link: u32| {
        let t = link as f32 / links as f32;
        from.lerp(to, t) + Vec2::Y * sag * 4.0 * t * (1.0 - t)
    };
    for link in 0..links {
        easel.add(Shape::line(
            point(link),
            point(link + 1),
            1.4,
            easel.palette.at_depth(0.6),
        ));
    }
    for link in 1..links {
        if with_lanterns && link % 4 == 3 {
            lantern(
                easel,
                point(link),
                easel.palette.neon[(link as usize / 4 + 1) % 3],
            );
        } else {
            let bulb = Shape::circle(
                point(link) + Vec2::Y * 4.0,
                2.5,
                LAMPLIGHT.lighten(0.3).alpha(0.85),
            );
            easel.add(bulb.glow(17.0, LAMPLIGHT.alpha(0.42)).additive());
        }
    }
}

fn lantern(easel: &mut Easel, hook: Vec2, color: Color) {
    let radii = vec2(14.0, 15.5) * easel.any(0.85..1.15);
    let center = hook + Vec2::Y * (radii.y + easel.any(6.0..16.0));
    let dark = easel.palette.foliage.mix(color, 0.2);
    easel.glow(center, 84.0, color.alpha(0.16));
    easel.add(Shape::line(
        hook,
        center + Vec2::Y * (radii.y + 10.0),
        1.3,
        dark.mix(color, 0.25),
    ));
    easel.add(
        Shape::ellipse(center, radii, color.darken(0.08))
            .gradient(color.darken(0.3))
            .glow(12.0, color.alpha(0.4)),
    );
    easel.glow(center, radii.x, LAMPLIGHT.lighten(0.4).alpha(0.55));
    for width in [0.3, 0.7] {
        easel.add(Shape::ellipse(center, radii * vec2(width, 1.0), dark.alpha(0.28)).stroke(1.0));
    }
    for end in [-1.0, 1.0] {
        easel.add(Shape::rounded(
            Rect::from_center(center + Vec2::Y * radii.y * end, vec2(11.0, 4.0)),
            1.5,
            dark,
        ));
    }
}
