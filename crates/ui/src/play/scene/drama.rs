//! The moments that decide a round: slow motion, a spotlight and tense music.
//!
//! Slow motion changes only the pace at which ticks fall due, and so nothing in the run.

use pomona_canvas::{Color, Frame, Quality, Shape, vec2};
use pomona_rules::bucket::Bucket;
use pomona_rules::{LastCall, Phase, Run};

use super::{View, vessel};
use crate::kit::ease::{approach, lerp};
use crate::kit::theme::{AMBER, DANGER, GOLD, LIME};
use crate::play::units::{half_width, point, real};

/// So many drops at the end of a round decide it, if the quota is still unmet.
const LAST_DROPS: u32 = 3;
const SLOWEST_PACE: f32 = 0.35;
/// A deciding drop slows once it is this many world pixels from the pile or the floor.
const APPROACH: f32 = 70.0;
/// In seconds of the player's time.
const SLOW_LANDING: f32 = 0.75;
const SLOW_VICTORY: f32 = 0.9;
const EASING: f32 = 0.15;
/// In which the glass turns amber for last call.
const WARMING: f32 = 0.5;
/// The part of its countdown after which an overflow is near.
const NEAR_OVERFLOW: f32 = 0.5;
/// How much the spotlight darkens the scenery.
const DARKNESS: f32 = 0.4;

#[derive(Clone, Copy, PartialEq)]
enum Stakes {
    LastDrops,
    QuotaFalls,
    Overflow,
}

#[derive(Default)]
pub(super) struct Drama {
    /// A passing slow moment, and the seconds that it has left.
    moment: Option<(Stakes, f32)>,
    /// The count of drops at the last landing that was slowed.
    slowed_drop: u32,
    /// These three are from 0 to 1.
    last_call: f32,
    slowness: f32,
    light: f32,
    colour: Color,
}

impl Drama {
    /// Call after every tick. True as a deciding drop comes in to land.
    pub(super) fn watch(&mut self, run: &Run) -> bool {
        let bucket = run.bucket();
        let begins = self.slowed_drop != bucket.drops()
            && drops_to_save_the_round(run).is_some_and(|left| left < LAST_DROPS)
            && is_about_to_land(bucket);
        if begins {
            self.slowed_drop = bucket.drops();
            self.moment = Some((Stakes::LastDrops, SLOW_LANDING));
        }
        begins
    }

    pub(super) fn quota_falls(&mut self) {
        self.moment = Some((Stakes::QuotaFalls, SLOW_VICTORY));
    }

    /// As a part of the usual pace.
    pub(super) fn pace(&self) -> f32 {
        lerp(1.0, SLOWEST_PACE, self.slowness)
    }

    pub(super) fn is_tense(&self, run: &Run) -> bool {
        self.stakes(run).is_some_and(|it| it != Stakes::QuotaFalls)
    }

    pub(super) fn age(&mut self, run: &Run, view: &View) {
        self.moment.take_if(|(_, left)| {
            *left -= view.seconds;
            *left <= 0.0
        });
        let stakes = self.stakes(run);
        let is_last_call = run.last_call().is_some_and(LastCall::is_on);
        self.last_call = approach(
            self.last_call,
            f32::from(is_last_call),
            view.seconds / WARMING,
        );
        if view.settings.reduced_motion {
            return (self.slowness, self.light) = (0.0, 0.0);
        }
        // A replay keeps the speed that was asked for.
        let is_slow =
            view.interactive && (self.moment.is_some() || stakes == Some(Stakes::Overflow));
        let step = view.seconds / EASING;
        self.slowness = approach(self.slowness, f32::from(is_slow), step);
        self.light = approach(self.light, f32::from(stakes.is_some()), 0.5 * step);
        self.colour = match stakes {
            Some(Stakes::LastDrops) => GOLD,
            Some(Stakes::QuotaFalls) => LIME,
            Some(Stakes::Overflow) => DANGER,
            None => self.colour,
        };
    }

    /// Call once the bucket is in the frame.
    pub(super) fn draw(&self, frame: &mut Frame, bucket: &Bucket) {
        // On Low each change of the light paints the scenery again, so there it switches at once.
        let [light, last_call] = [self.light, self.last_call].map(|it| match frame.quality {
            Quality::Low => it.round(),
            _ => it,
        });
        if let Some(glass) = &mut frame.bucket {
            glass.accent = glass.accent.mix(AMBER, last_call);
        }
        if light == 0.0 {
            return;
        }
        frame.backdrop.dim += DARKNESS * light;
        if let Some(glass) = &mut frame.bucket {
            glass.accent = glass.accent.mix(self.colour, light);
        }
        let (reach, lamp) = (1.35 * half_width(bucket), 1.6 * real(bucket.drop_height()));
        let corners = [vec2(0.0, lamp), vec2(-reach, -60.0), vec2(reach, -60.0)];
        let [lamp, left, right] = corners.map(|corner| frame.camera.to_screen(corner));
        let beam = Shape::triangle(lamp, left, right, self.colour.alpha(0.3 * light));
        let beam = beam.gradient(self.colour.alpha(0.06 * light));
        frame.stage.push(beam.blur(22.0).additive());
    }

    fn stakes(&self, run: &Run) -> Option<Stakes> {
        let urgency = vessel::urgency(run.bucket()).filter(|_| run.phase() == Phase::Playing);
        if urgency.is_some_and(|urgency| urgency >= NEAR_OVERFLOW) {
            return Some(Stakes::Overflow);
        }
        let is_late = drops_to_save_the_round(run).is_some_and(|left| left <= LAST_DROPS);
        let passing = self.moment.map(|(stakes, _)| stakes);
        passing.or(is_late.then_some(Stakes::LastDrops))
    }
}

/// The drops left, while a round's quota is unmet.
pub(super) fn drops_to_save_the_round(run: &Run) -> Option<u32> {
    let round = run.round().filter(|_| run.phase() == Phase::Playing)?;
    (round.score < round.quota).then_some(round.drops_left)
}

fn is_about_to_land(bucket: &Bucket) -> bool {
    let mut falling = bucket.fruits().filter(|it| !it.landed && it.age == 0);
    falling.any(|fruit| {
        let (at, reach) = (point(fruit.at), real(fruit.radius) + APPROACH);
        let mut pile = bucket.fruits().filter(|other| other.landed);
        at.y < reach || pile.any(|other| point(other.at).distance(at) < reach + real(other.radius))
    })
}
