//! The lights of a reveal. Each `progress` runs from 0 to 1.

use std::f32::consts::TAU;

use pomona_canvas::{Color, Shape, Vec2, vec2};
use pomona_rules::{CardDef, Content, HeldCard};

use crate::cards::Face;
use crate::kit::Ui;
use crate::kit::ease::{lerp, out_cubic};
use crate::kit::theme::{AMBER, GOLD, VIOLET};
use crate::portrait;

/// Radians between sparks: the golden angle, which never lines them up.
const SCATTER: f32 = 2.4;

/// The inputs circle in to `centre`, with trails.
pub(super) fn whirl(
    ui: &mut Ui,
    content: &Content,
    inputs: &[HeldCard],
    centre: Vec2,
    progress: f32,
) {
    let place = |index: usize, progress: f32| {
        let angle = TAU * (index as f32 / inputs.len() as f32 + 1.25 * progress.powi(2) + 0.5);
        centre + Vec2::from_angle(angle) * vec2(220.0, 160.0) * (1.0 - progress.powi(3))
    };
    let core = Shape::circle(centre, 70.0 * progress, VIOLET.lighten(progress));
    ui.push(core.blur(60.0).additive());
    for (index, held) in inputs.iter().enumerate() {
        let color = Face::of(content, held.card).accent().alpha(0.3);
        for step in 1..12u8 {
            let (back, size) = (f32::from(step) * 0.012, 1.0 - f32::from(step) / 12.0);
            let at = place(index, (progress - back).max(0.0));
            ui.push(Shape::circle(at, 36.0 * size, color).blur(12.0).additive());
        }
        let (card, at) = (content.card(held.card), place(index, progress));
        portrait::firing(ui, card, at, lerp(72.0, 40.0, progress), progress);
    }
}

/// A silhouette swells in three beats against a rising sun, and draws the light in.
pub(super) fn gather(ui: &mut Ui, card: &CardDef, centre: Vec2, radius: f32, progress: f32) {
    let sun = radius * lerp(0.6, 1.15, progress);
    ui.push(
        Shape::circle(centre, sun * 1.3, AMBER.alpha(0.5))
            .blur(sun)
            .additive(),
    );
    ui.push(Shape::circle(centre, sun, GOLD.lighten(progress)).blur(sun * 0.3));
    let beat = (progress * 3.0).fract();
    let ring = Shape::ring(
        centre,
        lerp(520.0, sun, out_cubic(beat)),
        5.0,
        GOLD.alpha(beat),
    );
    ui.push(ring.additive());
    for spark in (0..40u8).map(f32::from) {
        let along = (progress * 1.6 + spark * 0.173).fract();
        let heading = Vec2::from_angle(spark * SCATTER + along * 0.6);
        let at = |along: f32| centre + heading * lerp(560.0, sun, along.powi(2));
        let streak = Shape::line(at(along * 0.92), at(along), 3.0, GOLD.alpha(along));
        ui.push(streak.additive());
    }
    let swell = ((progress * 3.0).floor() + out_cubic(beat * 2.0)) / 3.0;
    portrait::silhouette(ui, card, centre, radius * lerp(0.35, 0.85, swell));
}

/// The golden ring of stars that an evolution stands in.
pub(super) fn halo(ui: &mut Ui, centre: Vec2, radius: f32) {
    ui.push(
        Shape::circle(centre, radius, AMBER.alpha(0.3))
            .blur(radius * 0.6)
            .additive(),
    );
    ui.push(Shape::ring(centre, radius, 3.0, GOLD.alpha(0.8)).glow(14.0, AMBER.alpha(0.6)));
    for star in (0..10u8).map(f32::from) {
        let angle = TAU * star / 10.0 + ui.scenery_time() * 0.2;
        let (at, size) = (centre + Vec2::from_angle(angle) * radius, radius * 0.08);
        ui.push(Shape::star(at, size, size * 0.45, 5, GOLD.lighten(0.3)).rotated(angle));
    }
}

/// A flash, a shock ring, and `sparks` that fly out as far as `reach` and fall.
pub(super) fn burst(
    ui: &mut Ui,
    centre: Vec2,
    reach: f32,
    sparks: u8,
    color: Color,
    progress: f32,
) {
    let (spread, left) = (out_cubic(progress), 1.0 - progress);
    if left < 0.001 {
        return;
    }
    let ring = Shape::ring(
        centre,
        reach * spread,
        14.0 * left,
        color.lighten(0.5).alpha(left),
    );
    ui.push(ring.additive());
    let flash = Shape::circle(centre, reach * 0.45, Color::WHITE.alpha(left.powi(8)));
    ui.push(flash.blur(reach * 0.35).additive());
    for spark in 0..sparks {
        let distance =
            reach * lerp(0.3, 1.0, (f32::from(spark) / f32::from(sparks)).sqrt()) * spread;
        let heading = Vec2::from_angle(f32::from(spark) * SCATTER);
        let at = centre + heading * distance + vec2(0.0, 90.0 * progress.powi(2));
        let tint = GOLD.mix(color, f32::from(spark % 2));
        let star = Shape::star(at, 17.0 * left, 6.0 * left, 4 + spark % 2, tint);
        ui.push(star.rotated(progress * f32::from(spark % 5)));
    }
}
