//! Hills, trees, boughs and grass.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use pomona_canvas::{Rect, Shape};

use super::Easel;

/// A row of trees: its height above the bottom, the radius of a crown, and how hazy it is.
const ROWS: [(f32, f32, f32); 3] = [(205.0, 24.0, 0.66), (150.0, 46.0, 0.42), (78.0, 84.0, 0.2)];

pub(super) fn paint_distance(easel: &mut Easel) {
    let bottom = easel.size.y;
    for x in easel.across(420.0) {
        let radii = vec2(easel.any(330.0..460.0), easel.any(120.0..175.0));
        easel.add(
            Shape::ellipse(vec2(x, bottom - 140.0), radii, easel.palette.at_depth(0.84)).blur(1.5),
        );
    }
    for (rise, crown, depth) in ROWS {
        let ground = Rect::new(-20.0, bottom - rise, easel.size.x + 40.0, rise + 20.0);
        let color = easel.palette.at_depth(depth);
        for x in easel.across(crown * 2.9) {
            // The tallest trees stand aside from the middle.
            let aside = (2.0 * x / easel.size.x - 1.0).abs().min(1.0);
            let crown = crown * easel.any(0.85..1.1) * (0.72 + 0.45 * aside);
            tree(easel, vec2(x, ground.min.y + 4.0), crown, depth);
        }
        easel.add(
            Shape::rect(ground, color)
                .gradient(color.darken(0.3))
                .blur(2.0),
        );
        easel.add(
            Shape::rect(ground.split_top(46.0).0, easel.palette.horizon.alpha(0.1))
                .blur(22.0)
                .additive(),
        );
    }
}

fn tree(easel: &mut Easel, foot: Vec2, crown: f32, depth: f32) {
    let shade = easel.palette.at_depth(depth);
    let moonlit = shade.mix(easel.palette.neon[0], 0.13);
    let center = foot - vec2(0.0, crown * 1.65);
    easel.add(Shape::line(foot, center, crown * 0.17, shade.darken(0.15)));
    easel.add(Shape::circle(center, crown * 0.85, shade));
    for clump in 0..11 {
        let around = Vec2::from_angle(clump as f32 / 11.0 * TAU + easel.any(-0.2..0.2));
        let (at, radius) = (
            center + around * vec2(0.8, 0.6) * crown,
            crown * easel.any(0.3..0.44),
        );
        easel.add(
            Shape::circle(at, radius, shade.mix(moonlit, 0.55 - 0.5 * around.y))
                .gradient(shade)
                .blur(depth),
        );
    }
    let fruit = easel.any_neon().mix(shade, 0.25 + depth * 0.6);
    for index in 0..7 {
        let around = Vec2::from_angle(index as f32 * 2.4 + easel.any(0.0..0.8));
        let at = center + around * vec2(0.95, 0.7) * crown * ((index as f32 + 0.6) / 7.0).sqrt();
        easel.add(Shape::circle(at, crown * 0.042, fruit).glow(crown * 0.17, fruit.alpha(0.6)));
    }
}

pub(super) fn paint_foreground(easel: &mut Easel) {
    let size = easel.size;
    for (x, inwards) in [(-10.0, 1.0), (size.x + 10.0, -1.0)] {
        for (y, reach, droop) in [
            (-14.0, 300.0, 44.0),
            (-4.0, 170.0, 76.0),
            (20.0, 54.0, 92.0),
        ] {
            bough(easel, vec2(x, y), vec2(reach * inwards, droop));
        }
    }
    for x in easel.across(9.0) {
        let aside = (2.0 * x / size.x - 1.0).powi(2);
        let (height, lean) = (
            easel.any(6.0..20.0) * (0.6 + 1.6 * aside),
            easel.any(-8.0..8.0),
        );
        let foot = vec2(x, size.y + 2.0);
        easel.add(Shape::triangle(
            foot - Vec2::X * 5.0,
            foot + Vec2::X * 5.0,
            foot + vec2(lean, -height),
            easel.palette.foliage,
        ));
    }
    for x in easel.across(110.0) {
        let (y, radius) = (size.y * easel.any(0.35..0.98), easel.any(6.0..20.0));
        let color = easel.any_neon().alpha(easel.any(0.025..0.07));
        easel.add(
            Shape::circle(vec2(x, y), radius, color)
                .blur(2.0)
                .additive(),
        );
    }
}

/// A leafy branch that hangs in from a corner.
fn bough(easel: &mut Easel, root: Vec2, span: Vec2) {
    let dark = easel.palette.foliage;
    let joints = (span.length() / 17.0) as u32;
    let point = |joint: u32| {
        let t = joint as f32 / joints as f32;
        root + span * vec2(t, t * (0.4 + 0.6 * t))
    };
    for joint in 0..joints {
        let (from, to) = (point(joint), point(joint + 1));
        easel.add(Shape::line(
            from,
            to,
            6.0 - 4.5 * joint as f32 / joints as f32,
            dark,
        ));
        for side in [-1.0, 1.0] {
            let heading = (to - from).to_angle() + side * easel.any(0.4..1.1);
            let lit = dark.mix(easel.palette.neon[0], easel.any(0.08..0.26));
            let length = easel.any(15.0..23.0);
            let leaf = Shape::ellipse(
                to + Vec2::from_angle(heading) * length,
                vec2(length * 0.4, length),
                lit,
            );
            easel.add(leaf.gradient(dark).rotated(heading + PI / 2.0));
        }
    }
}
