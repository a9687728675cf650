//! The fruit's animation: interpolation between ticks, squash and stretch, and faces.

use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};

use pomona_canvas::{Color, Face, Frame, Fruit, Outline, Text, TextStyle, Vec2, vec2};
use pomona_rules::bucket::{Bucket, FruitId, FruitView};
use pomona_rules::effects::Mark;
use pomona_rules::{Outcome, Phase, Run};

use super::marks::{self, BOUNCE_GLOW};
use crate::kit::theme::{DANGER, NIGHT};
use crate::play::units::{noise, point, real};

/// A squashed fruit rings like a jelly at this rate, in radians a second, dying away at `WOBBLE_DECAY`.
const WOBBLE_RATE: f32 = 24.0;
const WOBBLE_DECAY: f32 = 8.5;
/// Fruit starts to look worried this far below the line.
const WORRIED_WITHIN: f32 = 22.0;
const STARTLING_SPEED: f32 = 420.0;
/// A longer step than this between two ticks is a teleport, which must not be drawn as a slide.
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

pub(super) struct AnimatedFruit {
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

impl AnimatedFruit {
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
    pub(super) fn plain_look(&self) -> Fruit {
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
        let near_line =
            self.now.at.y + self.now.radius > real(run.bucket().line()) - WORRIED_WITHIN;
        // Each nods off in its own time, so a resting pile is never all one face.
        let dozing = self.seconds_asleep > 2.0 + 14.0 * noise(fruit.id.get(), 1);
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

/// One entry for each fruit in the bucket, and no more.
#[derive(Default)]
pub(super) struct AnimatedFruits(BTreeMap<FruitId, AnimatedFruit>);

impl AnimatedFruits {
    pub(super) fn get_mut(&mut self, id: FruitId) -> Option<&mut AnimatedFruit> {
        self.0.get_mut(&id)
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut AnimatedFruit> {
        self.0.values_mut()
    }

    /// Moves every entry on to where its fruit is after this tick, and adds new fruit.
    pub(super) fn step(&mut self, bucket: &Bucket) {
        for fruit in bucket.fruits() {
            let animated = self
                .0
                .entry(fruit.id)
                .or_insert_with(|| AnimatedFruit::new(&fruit));
            let now = Pose::of(&fruit);
            animated.before = if animated.now.at.distance(now.at) > LONGEST_STEP {
                now
            } else {
                animated.now
            };
            (animated.now, animated.tier) = (now, fruit.tier.get());
            if !fruit.asleep {
                animated.seconds_asleep = 0.0;
            }
        }
    }

    /// Adds fruit that came without a tick, and removes what has gone.
    pub(super) fn sync(&mut self, bucket: &Bucket) {
        self.0.retain(|&id, _| bucket.fruit(id).is_some());
        for fruit in bucket.fruits() {
            self.0
                .entry(fruit.id)
                .or_insert_with(|| AnimatedFruit::new(&fruit));
        }
    }

    pub(super) fn age(&mut self, seconds: f32) {
        for animated in self.iter_mut() {
            animated.since_squash += seconds;
            animated.seconds_asleep += seconds;
            animated.mood.1 -= seconds;
            animated.flash = (animated.flash - 5.0 * seconds).max(0.0);
        }
    }

    /// A fruit's centre and radius, as it is drawn.
    pub(super) fn circle(&self, fruit: FruitId, blend: f32) -> Option<(Vec2, f32)> {
        let animated = self.0.get(&fruit)?;
        let pose = animated.before.towards(animated.now, blend);
        Some((pose.at, pose.radius))
    }

    pub(super) fn draw(&self, frame: &mut Frame, run: &Run, blend: f32, lively: bool, time: f32) {
        for fruit in run.bucket().fruits() {
            let Some(animated) = self.0.get(&fruit.id) else {
                continue;
            };
            let pose = animated.before.towards(animated.now, blend);
            let mut look = Fruit::new(animated.tier, pose.at, pose.radius);
            look.angle = pose.angle;
            look.face = animated.face(&fruit, run);
            if lively {
                let ringing = (-WOBBLE_DECAY * animated.since_squash).exp()
                    * (WOBBLE_RATE * animated.since_squash).cos();
                (look.squash, look.squash_angle) =
                    (animated.squash * ringing, animated.squash_angle);
                look.flash = animated.flash;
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
            marks::draw_marked_fruit(frame, look, fruit.marks, time);
            if frame.high_contrast {
                number(frame, &look);
            }
        }
    }
}

pub(super) fn blinks(who: u32, time: f32) -> bool {
    let period = 2.6 + 3.0 * noise(who, 2);
    (time + period * noise(who, 3)).rem_euclid(period) > period - 0.13
}

/// Writes a fruit's place on the ladder, from 1, under its face.
pub(super) fn number(frame: &mut Frame, fruit: &Fruit) {
    let at = frame
        .camera
        .to_screen(fruit.center - vec2(0.0, 0.52 * fruit.radius));
    let size = (19.0 + 2.0 * f32::from(fruit.tier)) * frame.camera.zoom;
    let style = TextStyle::display(size, Color::WHITE)
        .centered()
        .outline(NIGHT);
    frame
        .ui
        .push(Text::at(&(fruit.tier + 1).to_string(), at, style));
}
