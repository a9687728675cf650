//! The fruit as characters: drawn between ticks, wobbling, and pulling faces.

use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};

use pomona_canvas::{Color, Face, Frame, Fruit, Outline, Text, TextStyle, Vec2, vec2};
use pomona_rules::bucket::{Bucket, FruitId, FruitView};
use pomona_rules::effects::Mark;
use pomona_rules::{Outcome, Phase, Run};

use super::View;
use super::marks::{self, BOUNCE_GLOW};
use crate::kit::theme::{DANGER, NIGHT};
use crate::play::units::{point, real, scatter};

/// A squashed fruit rings like a jelly at this rate, in radians a second, dying away at `WOBBLE_DECAY`.
const WOBBLE_RATE: f32 = 24.0;
const WOBBLE_DECAY: f32 = 8.5;
/// Fruit starts to fret this far below the line.
const FRET_WITHIN: f32 = 22.0;
const STARTLING_SPEED: f32 = 420.0;
/// A longer step than this between two ticks is a leap, which must not be drawn as a slide.
const LONGEST_STEP: f32 = 90.0;

#[derive(Clone, Copy)]
struct Pose {
    at: Vec2,
    angle: f32,
    radius: f32,
}

impl Pose {
    fn of(fruit: &FruitView) -> Self {
        Self {
            at: point(fruit.at),
            angle: real(fruit.angle),
            radius: real(fruit.radius),
        }
    }

    fn towards(self, next: Self, blend: f32) -> Self {
        let turn = (next.angle - self.angle + PI).rem_euclid(TAU) - PI;
        Self {
            at: self.at.lerp(next.at, blend),
            angle: self.angle + turn * blend,
            radius: self.radius + (next.radius - self.radius) * blend,
        }
    }
}

pub(super) struct Actor {
    before: Pose,
    now: Pose,
    tier: u8,
    squash: f32,
    squash_angle: f32,
    since_squash: f32,
    flash: f32,
    /// A passing expression, and the seconds that it has left.
    mood: (Face, f32),
    seconds_asleep: f32,
}

impl Actor {
    fn new(fruit: &FruitView) -> Self {
        let pose = Pose::of(fruit);
        Self {
            before: pose,
            now: pose,
            tier: fruit.tier.get(),
            squash: 0.0,
            squash_angle: 0.0,
            since_squash: 0.0,
            flash: 0.0,
            mood: (Face::Happy, 0.0),
            seconds_asleep: 0.0,
        }
    }

    pub(super) fn at(&self) -> Vec2 {
        self.now.at
    }

    pub(super) fn radius(&self) -> f32 {
        self.now.radius
    }

    /// How it looks with nothing happening to it.
    pub(super) fn likeness(&self) -> Fruit {
        Fruit {
            angle: self.now.angle,
            ..Fruit::new(self.tier, self.now.at, self.now.radius)
        }
    }

    /// Flattens it along `axis`, unless it is still wobbling from something harder.
    pub(super) fn squash(&mut self, amount: f32, axis: Vec2) -> &mut Self {
        if amount.abs() > self.squash.abs() * (-WOBBLE_DECAY * self.since_squash).exp() {
            (self.squash, self.since_squash) = (amount, 0.0);
            self.squash_angle = axis.normalize_or(Vec2::Y).to_angle();
        }
        self
    }

    pub(super) fn flash(&mut self, strength: f32) -> &mut Self {
        self.flash = self.flash.max(strength);
        self
    }

    pub(super) fn feel(&mut self, face: Face, seconds: f32) {
        // Joy at being made outlasts the bumps that follow.
        if face != Face::Wince || self.mood.0 != Face::Joy || self.mood.1 <= 0.0 {
            self.mood = (face, seconds);
        }
    }

    fn face(&self, fruit: &FruitView, run: &Run) -> Face {
        let near_line = self.now.at.y + self.now.radius > real(run.bucket().line()) - FRET_WITHIN;
        // Each nods off in its own time, so a resting pile is never all one face.
        let dozing = self.seconds_asleep > 2.0 + 14.0 * scatter(fruit.id.get(), 1);
        match run.phase() {
            Phase::Shop | Phase::Over(Outcome::Won) => Face::Joy,
            Phase::Over(_) => Face::Worried,
            Phase::Playing if fruit.danger_ticks > 0 => Face::Worried,
            Phase::Playing if self.mood.1 > 0.0 => self.mood.0,
            Phase::Playing if fruit.marks.has(Mark::Heavy) && !fruit.landed => Face::Stern,
            Phase::Playing if point(fruit.velocity).length() > STARTLING_SPEED => Face::Surprised,
            Phase::Playing if near_line && fruit.landed => Face::Worried,
            Phase::Playing if dozing => Face::Asleep,
            Phase::Playing => Face::Happy,
        }
    }
}

/// One actor for each fruit in the bucket, and no more.
#[derive(Default)]
pub(super) struct Cast(BTreeMap<FruitId, Actor>);

impl Cast {
    pub(super) fn actor(&mut self, id: FruitId) -> Option<&mut Actor> {
        self.0.get_mut(&id)
    }

    pub(super) fn actors(&mut self) -> impl Iterator<Item = &mut Actor> {
        self.0.values_mut()
    }

    /// Moves every actor on to where its fruit is now, and takes on newcomers.
    pub(super) fn step(&mut self, bucket: &Bucket) {
        for fruit in bucket.fruits() {
            let actor = self.0.entry(fruit.id).or_insert_with(|| Actor::new(&fruit));
            let now = Pose::of(&fruit);
            actor.before = if actor.now.at.distance(now.at) > LONGEST_STEP {
                now
            } else {
                actor.now
            };
            (actor.now, actor.tier) = (now, fruit.tier.get());
            if !fruit.asleep {
                actor.seconds_asleep = 0.0;
            }
        }
    }

    /// Takes on fruit that came without a tick, and lets go of what has gone.
    pub(super) fn recast(&mut self, bucket: &Bucket) {
        self.0.retain(|&id, _| bucket.fruit(id).is_some());
        for fruit in bucket.fruits() {
            self.0.entry(fruit.id).or_insert_with(|| Actor::new(&fruit));
        }
    }

    pub(super) fn age(&mut self, seconds: f32) {
        for actor in self.actors() {
            actor.since_squash += seconds;
            actor.seconds_asleep += seconds;
            actor.mood.1 -= seconds;
            actor.flash = (actor.flash - 5.0 * seconds).max(0.0);
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, run: &Run, view: &View, time: f32) {
        let lively = !view.settings.reduced_motion;
        for fruit in run.bucket().fruits() {
            let Some(actor) = self.0.get(&fruit.id) else {
                continue;
            };
            let pose = actor.before.towards(actor.now, view.blend);
            let mut look = Fruit::new(actor.tier, pose.at, pose.radius);
            look.angle = pose.angle;
            look.face = actor.face(&fruit, run);
            if lively {
                let ringing = (-WOBBLE_DECAY * actor.since_squash).exp()
                    * (WOBBLE_RATE * actor.since_squash).cos();
                (look.squash, look.squash_angle) = (actor.squash * ringing, actor.squash_angle);
                look.flash = actor.flash;
                look.blink = blinks(fruit.id.get(), time);
            }
            if fruit.glow {
                look.glow = BOUNCE_GLOW.alpha(0.8);
            }
            if fruit.marks.has(Mark::Heavy) && !fruit.landed {
                look.dark = 1.0;
            }
            if fruit.shimmering {
                look.tint = Color::hsv(3.0 * time, 0.5, 1.0).alpha(0.55);
                marks::twinkle(frame, pose.at, pose.radius, Color::WHITE, 3.0 * time);
            }
            if fruit.danger_ticks > 0 {
                look.tint = DANGER.alpha(0.3 + 0.15 * (14.0 * time).sin());
                frame
                    .outlines
                    .push(Outline::plain(pose.at, pose.radius, DANGER));
            }
            marks::dress(frame, look, fruit.marks, time);
            if view.settings.high_contrast {
                number(frame, &look);
            }
        }
    }
}

pub(super) fn blinks(who: u32, time: f32) -> bool {
    let period = 2.6 + 3.0 * scatter(who, 2);
    (time + period * scatter(who, 3)).rem_euclid(period) > period - 0.13
}

/// Writes a fruit's place on the ladder, from 1, under its face.
pub(super) fn number(frame: &mut Frame, fruit: &Fruit) {
    let at = frame
        .camera
        .to_screen(fruit.center - vec2(0.0, 0.52 * fruit.radius));
    let size = (15.0 + 2.4 * f32::from(fruit.tier)) * frame.camera.zoom;
    let style = TextStyle::display(size, Color::WHITE)
        .centered()
        .outline(NIGHT);
    frame
        .ui
        .push(Text::at(&(fruit.tier + 1).to_string(), at, style));
}
