//! The vine above the bucket, the fruit that hangs from it, and the guide to where that would land.

use std::f32::consts::TAU;

use pomona_canvas::{
    Color, Face, Frame, Fruit, Layer, Outline, Shape, Vec2, fruit_color, stepped, vec2,
};
use pomona_rules::bucket::{Bucket, Fx};
use pomona_rules::effects::Mark;
use pomona_rules::{Phase, Run};

use super::marks::{self, BOUNCE_GLOW};
use super::vessel::span_at;
use super::{View, fruits};
use crate::kit::ease::{out_back, out_cubic};
use crate::kit::theme::GOLD;
use crate::play::units::damp;
use crate::play::units::{noise, point, real};

const STEM: Color = Color::hex(0x3f9c58);
const LEAF: Color = Color::hex(0x5fcf6a);
const LAMPS: [Color; 3] = [
    Color::hex(0xffd27a),
    Color::hex(0xff9ac4),
    Color::hex(0x8fe8ff),
];
/// World pixels from the height of a drop up to the vine.
pub(super) const VINE_ABOVE: f32 = 66.0;
const VINE_SEGMENTS: u32 = 28;
const SECONDS_TO_BUD: f32 = 0.12;
const SECONDS_TO_GROW: f32 = 0.3;
const SECONDS_TO_REST: f32 = 2.0;
const GUIDE_SPACING: f32 = 16.0;

pub(super) struct Vine {
    /// Follows the aim a few frames late. The held fruit swings by the difference.
    trail: f32,
    swing: f32,
    since_release: f32,
    released_at: f32,
}

impl Default for Vine {
    fn default() -> Self {
        Self {
            trail: 0.0,
            swing: 0.0,
            since_release: SECONDS_TO_REST,
            released_at: 0.0,
        }
    }
}

impl Vine {
    pub(super) fn release(&mut self, x: f32) {
        self.released_at = x;
        self.regrow();
    }

    pub(super) fn regrow(&mut self) {
        self.since_release = 0.0;
    }

    pub(super) fn age(&mut self, view: &View) {
        self.since_release += view.seconds;
        self.trail = damp(self.trail, view.aim, 22.0, view.seconds);
        self.swing = damp(
            self.swing,
            ((self.trail - view.aim) / 45.0).clamp(-0.6, 0.6),
            14.0,
            view.seconds,
        );
    }

    pub(super) fn draw(&self, frame: &mut Frame, run: &Run, view: &View, time: f32) {
        let bucket = run.bucket();
        let lively = !view.settings.reduced_motion;
        self.draw_garland(frame, bucket, lively, time);
        if run.phase() != Phase::Playing
            || run
                .round()
                .is_some_and(|round| round.settling || round.drops_left == 0)
        {
            return;
        }
        let held = bucket.held();
        // It swells from a bud on the vine, clear of the fruit that has just let go.
        let growth = (self.since_release - SECONDS_TO_BUD) / SECONDS_TO_GROW;
        let grown = out_back(growth);
        let centre = vec2(
            view.aim,
            real(bucket.drop_height()) + VINE_ABOVE * (1.0 - out_cubic(growth)),
        );
        let mut fruit = Fruit::new(held.tier.get(), centre, real(held.radius) * grown);
        if lively {
            fruit.angle = self.swing + 0.05 * (1.7 * time).sin();
            fruit.blink = fruits::blinks(bucket.drops(), time);
        }
        if held.glow {
            fruit.glow = BOUNCE_GLOW.alpha(0.8);
        }
        if held.marks.has(Mark::Heavy) {
            (fruit.dark, fruit.face) = (1.0, Face::Stern);
        }
        self.draw_stalk(frame, &fruit, self.height(bucket, view.aim, lively));
        draw_guide(frame, bucket, view, self.since_release, time);
        marks::draw_marked_fruit(frame, fruit, held.marks, time);
        if view.settings.high_contrast {
            fruits::number(frame, &fruit);
        }
    }

    /// The vine's height at `x`: a lazy wave, and a twang where the last fruit let go.
    fn height(&self, bucket: &Bucket, x: f32, lively: bool) -> f32 {
        let near = (-((x - self.released_at) / 90.0).powi(2)).exp();
        let twang =
            7.0 * near * (-7.0 * self.since_release).exp() * (26.0 * self.since_release).sin();
        real(bucket.drop_height())
            + VINE_ABOVE
            + 3.5 * (x / 34.0).sin()
            + if lively { twang } else { 0.0 }
    }

    fn draw_garland(&self, frame: &mut Frame, bucket: &Bucket, lively: bool, time: f32) {
        let (camera, reach) = (frame.camera, span_at(bucket, real(bucket.rim())).1 + 10.0);
        // No leaf moves a fifth of a pixel in this time.
        let time = stepped(time, 0.1);
        let knot = |index: u32| {
            let x = reach * (2.0 * index as f32 / VINE_SEGMENTS as f32 - 1.0);
            camera.to_screen(vec2(x, self.height(bucket, x, lively)))
        };
        let knots: [Vec2; VINE_SEGMENTS as usize + 1] =
            std::array::from_fn(|index| knot(index as u32));
        let (lamps, leaves) = (|index: &u32| index % 4 == 2, |index: &u32| index % 4 != 2);
        // Shapes of one form share a draw call for as long as no other comes between them.
        let stem = |ends: &[Vec2]| Shape::line(ends[0], ends[1], 4.0 * camera.zoom, STEM);
        frame.stage.extend(knots.windows(2).map(stem));
        for index in (0..=VINE_SEGMENTS).filter(leaves) {
            let chance = noise(index, 7);
            let side = if index % 2 == 0 { 1.0 } else { -1.0 };
            let sway = 0.08 * (1.1 * time + TAU * chance).sin();
            let angle = side * (0.45 + 0.5 * chance) + sway;
            let (size, colour) = (
                (7.0 + 3.5 * chance) * camera.zoom,
                LEAF.darken(0.35 * chance),
            );
            leaf(&mut frame.stage, knots[index as usize], angle, size, colour);
        }
        for index in (0..=VINE_SEGMENTS).filter(lamps) {
            let lamp = LAMPS[(index / 4) as usize % LAMPS.len()];
            let twinkle = 0.15 * (1.3 * time + TAU * noise(index, 7)).sin();
            let glow = lamp.alpha(0.55 + twinkle);
            let at = knots[index as usize] + vec2(0.0, 6.5 * camera.zoom);
            let bulb = Shape::circle(at, 4.0 * camera.zoom, lamp.lighten(0.5));
            frame.stage.push(bulb.glow(13.0 * camera.zoom, glow));
        }
    }

    fn draw_stalk(&self, frame: &mut Frame, fruit: &Fruit, vine_height: f32) {
        let camera = frame.camera;
        let top = camera.to_screen(vec2(fruit.center.x, vine_height));
        frame.stage.push(Shape::line(
            top,
            camera.to_screen(
                fruit.center + Vec2::from_angle(fruit.angle).perp() * 0.8 * fruit.radius,
            ),
            3.0 * camera.zoom,
            LEAF,
        ));
        for angle in [0.45, TAU / 2.0 - 0.45] {
            leaf(
                &mut frame.stage,
                top,
                angle - self.swing,
                11.0 * camera.zoom,
                LEAF.lighten(0.2),
            );
        }
    }
}

/// A leaf that grows from `root` along `angle`.
fn leaf(layer: &mut Layer, root: Vec2, angle: f32, half_length: f32, colour: Color) {
    let centre = root + Vec2::from_angle(angle) * half_length;
    layer.push(
        Shape::ellipse(centre, vec2(1.0, 0.45) * half_length, colour)
            .gradient(colour.darken(0.35))
            .rotated(angle),
    );
}

/// Dots down to the first thing that the held fruit would touch, and its outline there.
/// A twin in the way lights up, and gets a gunsight if the drop would be a bullseye.
fn draw_guide(frame: &mut Frame, bucket: &Bucket, view: &View, since_release: f32, time: f32) {
    let (camera, held) = (frame.camera, bucket.held());
    let aim = bucket.aim(Fx::from_num(view.aim));
    let (from, to, radius) = (point(aim.from), point(aim.to), real(held.radius));
    // The fruit that was just let go is in the way at first, so the guide fades back in behind it.
    let shown = ((since_release - 0.15) / 0.35).clamp(0.0, 1.0);
    let (tint, strength) = if view.settings.high_contrast {
        (1.0, 1.0)
    } else {
        (0.55, 0.7)
    };
    let is_bullseye = aim.bullseye && bucket.streak().is_some();
    let colour = if is_bullseye {
        GOLD.alpha(shown)
    } else {
        fruit_color(held.tier.get())
            .lighten(tint)
            .alpha(strength * shown)
    };
    let mut y = from.y - radius - (GUIDE_SPACING * (0.3 + (1.5 * time).fract())).round();
    while y > to.y + radius {
        frame.stage.push(Shape::circle(
            camera.to_screen(vec2(from.x, y)),
            2.2 * camera.zoom,
            colour,
        ));
        y -= GUIDE_SPACING;
    }
    let hit = aim.hits.and_then(|id| bucket.fruit(id));
    // A fruit still in the air will be gone by the time this one gets there.
    if hit.is_some_and(|hit| !hit.landed) {
        return;
    }
    let landing = Shape::circle(camera.to_screen(to), radius * camera.zoom, colour);
    frame.stage.push(Shape {
        color: colour.faded(0.06),
        color_bottom: colour.faded(0.25),
        ..landing
    });
    frame.stage.push(landing.stroke(1.6));
    if let Some(twin) = hit.filter(|hit| hit.tier == held.tier) {
        let outline = Outline::plain(point(twin.at), real(twin.radius), Color::WHITE);
        frame.outlines.push(Outline {
            thickness: 2.0,
            alpha: 0.8 * shown,
            ..outline
        });
        if is_bullseye {
            let centre = camera.to_screen(point(twin.at));
            let radius = (real(twin.radius) + 7.0) * camera.zoom;
            draw_sight(&mut frame.ui, centre, radius, 3.0 * camera.zoom, colour);
        }
    }
}

/// A ring with a tick on each side.
pub(in crate::play) fn draw_sight(
    layer: &mut Layer,
    centre: Vec2,
    radius: f32,
    thickness: f32,
    colour: Color,
) {
    let glow = colour.faded(0.5);
    layer.push(Shape::ring(centre, radius, thickness, colour).glow(3.0 * thickness, glow));
    layer.extend([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|side| {
        let [inner, outer] = [-2.5, 3.0].map(|by| centre + side * (radius + by * thickness));
        Shape::line(inner, outer, thickness, colour)
    }));
}
