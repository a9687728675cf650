//! Brief feedback on what just happened: shock waves, popups, beams, card stamps and screen shake.

use std::f32::consts::PI;

use pomona_canvas::{Color, Frame, Fruit, Particle, ParticleKind, Shape, Shockwave, Vec2, vec2};
use pomona_rules::{CardId, Content};

use super::View;
use super::pool::Pool;
use super::popups::Popups;
use crate::kit::Ui;
use crate::kit::ease::{out_back, out_cubic};
use crate::kit::theme::GOLD;
use crate::play::show::FLIGHT;
use crate::play::units::noise;
use crate::portrait;

/// The part of its life in which a wave reaches its full radius. It fades there.
const WAVE_GROWTH: f32 = 0.7;
/// How far the picture moves at the height of the hardest shake.
const WIDEST_SHAKE: f32 = 13.0;

const STAMP_RADIUS: f32 = 22.0;
const MOST_STAMPS: usize = 3;

pub(super) struct Wave {
    pub(super) at: Vec2,
    pub(super) radius: f32,
    pub(super) inward: bool,
    pub(super) strength: f32,
    pub(super) colour: Color,
}

struct Flight {
    from: Vec2,
    to: Vec2,
    colour: Color,
}

/// Places are in the world.
#[derive(Default)]
pub(super) struct Feedback {
    waves: Pool<Wave, 8>,
    pub(super) popups: Popups,
    beams: Pool<Flight, 24>,
    /// Points on their way from the bucket to the score.
    score_trails: Pool<(Vec2, Color), 48>,
    stamps: Pool<(CardId, Vec2), MOST_STAMPS>,
    /// Fruit that has left the rules and is shrinking towards a point.
    removed: Pool<(Fruit, Vec2), 96>,
    /// From 0 to 1. The shake grows with its square, so small knocks barely show.
    trauma: f32,
    clock: f32,
}

impl Feedback {
    pub(super) fn wave(&mut self, wave: Wave) {
        self.waves.add(0.55, wave);
    }

    pub(super) fn beam(&mut self, from: Vec2, to: Vec2, colour: Color) {
        self.beams.add(0.35, Flight { from, to, colour });
    }

    pub(super) fn send_points(&mut self, from: Vec2, colour: Color) {
        self.score_trails.add(FLIGHT, (from, colour));
    }

    /// Shows whose work this was, unless that card is still stamped somewhere. Stamps at one place
    /// line up towards the bucket's middle.
    pub(super) fn stamp(&mut self, card: CardId, at: Vec2) {
        if self
            .stamps
            .iter()
            .any(|stamp| stamp.thing.0 == card && stamp.progress() < 0.6)
        {
            return;
        }
        let step = vec2(-2.1 * STAMP_RADIUS * at.x.signum(), 0.0);
        let places = [1.0, 2.0, 0.0].map(|steps| at + step * steps - vec2(0.0, STAMP_RADIUS));
        // The oldest is about to make way, if there are too many.
        let leaving = usize::from(self.stamps.iter().count() == MOST_STAMPS);
        let is_free = |place: &Vec2| {
            let mut staying = self.stamps.iter().skip(leaving);
            staying.all(|stamp| stamp.thing.1.distance(*place) >= 2.0 * STAMP_RADIUS)
        };
        let place = places.into_iter().find(is_free).unwrap_or(places[0]);
        self.stamps.add(0.9, (card, place));
    }

    pub(super) fn shrink_away(&mut self, fruit: Fruit, towards: Vec2) {
        self.removed.add(0.14, (fruit, towards));
    }

    pub(super) fn shake(&mut self, trauma: f32) {
        self.trauma = self.trauma.max(trauma).min(1.0);
    }

    pub(super) fn age(&mut self, seconds: f32) {
        self.waves.age(seconds);
        self.beams.age(seconds);
        self.stamps.age(seconds);
        self.removed.age(seconds);
        self.trauma = (self.trauma - 2.2 * seconds).max(0.0);
        self.clock = if self.trauma > 0.0 {
            self.clock + seconds
        } else {
            0.0
        };
    }

    /// These keep the player's time, and not slow motion's.
    pub(super) fn age_signs(&mut self, seconds: f32) {
        self.popups.age(seconds);
        self.score_trails.age(seconds);
    }

    pub(super) fn shake_offset(&self) -> Vec2 {
        vec2((71.0 * self.clock).sin(), (53.0 * self.clock).cos())
            * WIDEST_SHAKE
            * self.trauma
            * self.trauma
    }

    /// The feedback that lies among the fruit.
    pub(super) fn draw_in_world(&self, frame: &mut Frame, lively: bool) {
        let gentle = if lively { 1.0 } else { 0.4 };
        for aging in self.waves.iter() {
            let wave = &aging.thing;
            let grown = out_cubic((aging.progress() / WAVE_GROWTH).min(1.0));
            let radius = wave.radius * if wave.inward { 1.0 - grown } else { grown };
            let strength = wave.strength * gentle * aging.fade(0.55);
            frame.shockwaves.push(Shockwave {
                color: wave.colour,
                ..Shockwave::new(wave.at, radius, strength)
            });
        }
        for aging in self.removed.iter() {
            let ((fruit, towards), gone) = (aging.thing, aging.progress());
            frame.fruits.push(Fruit {
                center: fruit.center.lerp(towards, out_cubic(gone)),
                radius: fruit.radius * (1.0 - 0.5 * gone),
                flash: if lively { 0.7 * gone } else { 0.0 },
                alpha: aging.fade(0.5),
                ..fruit
            });
        }
        for aging in self.beams.iter() {
            let Flight { from, to, colour } = aging.thing;
            let beads = (from.distance(to) / 14.0).clamp(2.0, 24.0) as u32;
            frame.particles.extend((0..=beads).map(|bead| {
                let along = bead as f32 / beads as f32;
                let size = (5.0 + 8.0 * along * noise(bead, 0)) * aging.fade(1.0 - 0.7 * along);
                Particle::new(ParticleKind::Spark, from.lerp(to, along), size, colour)
            }));
        }
    }

    /// The feedback that lies over the fruit and the panels, but for the popups.
    pub(super) fn draw_on_top(&self, ui: &mut Ui, content: &Content, view: &View) {
        let camera = view.layout.camera;
        for aging in self.stamps.iter() {
            let (card, at) = aging.thing;
            let centre = camera.to_screen(at + vec2(0.0, 16.0 * aging.progress()));
            let radius = STAMP_RADIUS * camera.zoom * out_back((aging.age / 0.2).min(1.0));
            ui.faded(aging.fade(0.3), |ui| {
                portrait::draw(ui, content.card(card), centre, radius)
            });
        }
        let layer = &mut ui.frame().ui;
        for aging in self
            .score_trails
            .iter()
            .filter(|_| !view.settings.reduced_motion)
        {
            let (from, colour) = aging.thing;
            let place = |progress: f32| {
                let along = progress.max(0.0).powi(2);
                camera
                    .to_screen(from)
                    .lerp(view.layout.score.center(), along)
                    - vec2(0.0, 70.0 * (PI * along).sin())
            };
            for bead in (0..5u8).map(f32::from) {
                let (at, size) = (
                    place(aging.progress() - 0.022 * bead),
                    (9.0 - 1.5 * bead) * camera.zoom,
                );
                let twinkle = Shape::star(
                    at,
                    size,
                    0.4 * size,
                    4,
                    colour.mix(GOLD, 0.5).alpha(1.0 - 0.18 * bead),
                );
                layer.push(
                    twinkle
                        .rotated(9.0 * aging.age + bead)
                        .glow(size, GOLD.alpha(0.4)),
                );
            }
        }
    }
}
