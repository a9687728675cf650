//! What the stranger kinds of weather hang behind the bucket.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use pomona_canvas::{Color, Frame, Rect, Shape, Vec2, vec2};
use pomona_rules::bucket::Bucket;

use super::vessel::span_at;
use super::weather::orb;
use crate::kit::theme::{NIGHT, VIOLET};
use crate::play::units::{half_width, noise, real};

pub(super) fn draw_eclipse(frame: &mut Frame, bucket: &Bucket, colour: Color, time: f32) {
    let (at, radius) = orb(frame, bucket);
    let corona = Shape::star(at, 1.5 * radius, radius, 22, colour.alpha(0.45));
    let ring = Shape::circle(at, 1.04 * radius, colour.lighten(0.7));
    frame.stage.extend([
        corona.rotated(0.04 * time).blur(0.12 * radius).additive(),
        ring.glow(0.9 * radius, colour.alpha(0.7)),
        Shape::circle(at + Vec2::splat(0.03 * radius), radius, NIGHT),
    ]);
    frame.backdrop.dim += 0.2;
}

/// Curtains of light across the whole sky.
pub(super) fn draw_aurora(frame: &mut Frame, colour: Color, time: f32) {
    const FOLDS: u32 = 40;
    let size = frame.size;
    frame.stage.extend((0..FOLDS).map(|fold| {
        let along = (fold as f32 + 0.5) / FOLDS as f32;
        let hem = 0.36 + 0.09 * (7.0 * along + 0.4 * time).sin();
        let light = 0.2 + 0.12 * (TAU * noise(fold, 3) + 0.9 * time).sin();
        let rect = Rect::new(
            along * size.x - 16.0,
            (hem - 0.3) * size.y,
            32.0,
            0.3 * size.y,
        );
        let curtain = Shape::rect(rect, VIOLET.alpha(0.0)).gradient(colour.alpha(light));
        curtain.blur(14.0).additive()
    }));
}

/// A web in each upper corner of the glass.
pub(super) fn draw_webs(frame: &mut Frame, bucket: &Bucket, colour: Color) {
    const SPOKES: u32 = 5;
    let (camera, rim) = (frame.camera, real(bucket.rim()));
    let (left, right) = span_at(bucket, rim);
    for (x, inward) in [(left, 1.0), (right, -1.0)] {
        let place = |spoke: u32, reach: f32| {
            let way = Vec2::from_angle(-0.9 * FRAC_PI_2 * spoke as f32 / (SPOKES - 1) as f32);
            camera.to_screen(vec2(x, rim - 6.0) + way * vec2(inward, 1.0) * reach)
        };
        let strand = |from, to| Shape::line(from, to, 1.3, colour.alpha(0.5));
        (frame.stage).extend((0..SPOKES).map(|it| strand(place(it, 0.0), place(it, 125.0))));
        for reach in [30.0, 56.0, 82.0, 108.0] {
            let turn = (1..SPOKES).map(|it| strand(place(it - 1, reach), place(it, reach)));
            frame.stage.extend(turn);
        }
    }
}

/// A funnel of rings, which swells as the weather acts.
pub(super) fn draw_funnel(
    frame: &mut Frame,
    bucket: &Bucket,
    colour: Color,
    pulse: f32,
    time: f32,
) {
    const RINGS: u32 = 14;
    let (camera, rim, reach) = (frame.camera, real(bucket.rim()), half_width(bucket));
    frame.stage.extend((1..RINGS).map(|ring| {
        let up = ring as f32 / RINGS as f32;
        let at = vec2(0.16 * reach * (5.0 * up + 1.8 * time).sin(), up * rim);
        let radii = vec2(1.0, 0.16) * (0.1 + 0.6 * up * up + 0.1 * pulse) * reach * camera.zoom;
        let light = colour.alpha(0.22 + 0.3 * pulse);
        Shape::ellipse(camera.to_screen(at), radii, light)
            .stroke(3.5)
            .blur(2.0)
    }));
}

/// Drips that creep down from the rim.
pub(super) fn draw_drips(frame: &mut Frame, bucket: &Bucket, colour: Color, time: f32) {
    const DRIPS: u32 = 14;
    let (camera, rim) = (frame.camera, real(bucket.rim()));
    let (left, right) = span_at(bucket, rim);
    for drip in 1..DRIPS {
        let along = drip as f32 / DRIPS as f32;
        let root = vec2(
            left + (right - left) * along,
            rim - 24.0 * (along * (1.0 - along)).sqrt(),
        );
        let length = 10.0 + 30.0 * noise(drip, 2) + 6.0 * (0.7 * time + TAU * noise(drip, 4)).sin();
        let [root, tip] = [root, root - vec2(0.0, length)].map(|it| camera.to_screen(it));
        frame.stage.extend([
            Shape::line(root, tip, 6.0 * camera.zoom, colour.darken(0.15)),
            Shape::circle(tip, 5.5 * camera.zoom, colour.lighten(0.3)).gradient(colour),
        ]);
    }
}

/// Warm air, rising through the bucket in arcs.
pub(super) fn draw_thermals(frame: &mut Frame, bucket: &Bucket, colour: Color, time: f32) {
    let (camera, rim) = (frame.camera, real(bucket.rim()));
    frame.stage.extend((0..6).map(|arc| {
        let up = (arc as f32 / 6.0 + 0.12 * time).fract();
        let at = camera.to_screen(vec2(150.0 * (noise(arc, 6) - 0.5), up * rim));
        let light = colour.alpha(0.35 * (PI * up).sin());
        let radius = (40.0 + 40.0 * up) * camera.zoom;
        Shape::arc(at, radius, 4.0, -0.3 * PI, 0.6 * PI, light).blur(2.0)
    }));
}
