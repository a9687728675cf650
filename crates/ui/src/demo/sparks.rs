//! Particles and shock waves as plain shapes, since the passes that draw them lie under every panel.

use std::f32::consts::TAU;

use pomona_canvas::{Color, Frame, ParticleKind, Shape, Vec2, vec2};

use super::Lens;
use crate::kit::Ui;

/// A ring that leaves the view is cut to the nearest of this many parts.
const RING_PARTS: usize = 72;

impl Lens {
    pub(super) fn show_sparks(self, ui: &mut Ui, world: &Frame) {
        for particle in &world.particles {
            let (at, colour) = (self.camera.to_screen(particle.center), particle.color);
            let (radius, depth) = (particle.radius * self.camera.zoom, self.depth(at));
            let cloud = |radius: f32| Shape::circle(at, 0.6 * radius, colour).blur(0.4 * radius);
            let shape = match particle.kind {
                ParticleKind::Ring => {
                    self.ring(ui, at, radius, (0.1 * radius).clamp(1.0, 3.0), colour);
                    continue;
                }
                ParticleKind::Glow if depth > 0.0 => cloud(radius.min(depth)).additive(),
                _ if depth < radius * particle.stretch => continue,
                ParticleKind::Glow | ParticleKind::Smoke => cloud(radius),
                ParticleKind::Droplet => {
                    Shape::ellipse(at, vec2(particle.stretch, 1.0) * 0.8 * radius, colour)
                }
                ParticleKind::Streak => {
                    Shape::ellipse(at, vec2(particle.stretch, 0.6) * radius, colour)
                }
                ParticleKind::Leaf => Shape::ellipse(at, vec2(1.0, 0.5) * radius, colour),
                ParticleKind::Spark => Shape::star(at, radius, 0.3 * radius, 4, colour),
                ParticleKind::Snow => Shape::star(at, radius, 0.4 * radius, 6, colour),
            };
            ui.push(shape.rotated(-particle.angle));
        }
        for wave in &world.shockwaves {
            let (at, radius) = (
                self.camera.to_screen(wave.center),
                wave.radius * self.camera.zoom,
            );
            let wake = (0.5 * wave.width * self.camera.zoom).min(0.5 * radius);
            let colour = wave.color.faded(wave.strength);
            self.ring(ui, at, radius - wake / 2.0, wake, colour.faded(0.25));
            self.ring(ui, at, radius, 3.0, colour.lighten(0.3));
        }
    }

    /// Draws each stretch of a ring that is in view as one arc.
    fn ring(self, ui: &mut Ui, centre: Vec2, radius: f32, thickness: f32, colour: Color) {
        if self.depth(centre) >= radius + thickness / 2.0 {
            return ui.push(Shape::ring(centre, radius, thickness, colour));
        }
        // Clockwise from the bottom, where the floor cuts most rings.
        let angle = |part: usize| TAU * (0.5 + part as f32 / RING_PARTS as f32);
        let is_seen = |part: usize| {
            let (sin, cos) = angle(part).sin_cos();
            self.depth(centre + vec2(sin, -cos) * radius) >= thickness / 2.0
        };
        let parts: Vec<_> = (0..=RING_PARTS).filter(|&part| is_seen(part)).collect();
        for stretch in parts.chunk_by(|a, b| a + 1 == *b) {
            if let [first, .., last] = *stretch {
                let sweep = angle(last) - angle(first);
                ui.push(Shape::arc(
                    centre,
                    radius,
                    thickness,
                    angle(first),
                    sweep,
                    colour,
                ));
            }
        }
    }
}
