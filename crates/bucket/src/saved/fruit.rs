//! The stored form of a fruit. A replay keeps one for every fruit at every drop, so what is usually
//! at its default is left out, and a fruit at rest takes about 20 bytes.

use pomona_effects::{Dec, FruitId, Mark, Tier};
use pomona_physics::{BodyDef, BodyId, Fx, Vec2};
use serde::{Deserialize, Serialize};

use super::check;
use super::play::{LONGEST_WAIT, SavedLink};
use crate::fruit::{Flight, Fruit};
use crate::units::px;
use crate::{Bucket, BucketError};

/// Lengths, speeds and angles are stored in this many parts of a pixel or radian.
const PARTS: i64 = 256;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedFruit {
    id: FruitId,
    tier: Tier,
    at: [i32; 2],
    angle: i32,
    /// Velocity and spin.
    motion: Option<[i32; 3]>,
    age: u32,
    /// Each with the drops until it wears off, or 0.
    marks: Vec<(Mark, u8)>,
    bounces: u32,
    lively: u32,
    rest: Option<Rest>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rest {
    flight: SavedFlight,
    fall: u32,
    /// In thousandths.
    ballast: i32,
    swell: i32,
    growing: u32,
    /// The ticks left, and the radius so far.
    easing: Option<(u32, i32)>,
    shimmer: u32,
    danger: u32,
    link: Option<SavedLink>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedFlight {
    #[default]
    Landed,
    Dropped,
    Thrown,
}

fn parts(value: Fx) -> i32 {
    (value * PARTS).round().to_num()
}

fn from_parts(parts: i32) -> Fx {
    px(parts) / PARTS
}

impl Bucket {
    pub(super) fn save_fruit(&self, index: usize) -> Option<SavedFruit> {
        let fruit = &self.pile[index];
        let body = self.world.body(fruit.body)?;
        let motion = [body.velocity().x, body.velocity().y, body.spin()].map(parts);
        let rest = Rest {
            flight: match fruit.flight {
                Flight::Landed => SavedFlight::Landed,
                Flight::Dropped => SavedFlight::Dropped,
                Flight::Thrown => SavedFlight::Thrown,
            },
            fall: fruit.fall,
            ballast: fruit.ballast.milli() as i32,
            swell: fruit.swell.milli() as i32,
            growing: fruit.growing,
            easing: (fruit.easing > 0).then(|| (fruit.easing, parts(body.radius()))),
            shimmer: fruit.shimmer,
            danger: fruit.danger,
            link: fruit
                .link
                .map(|link| SavedLink::new(link, self.record.ticks)),
        };
        Some(SavedFruit {
            id: fruit.id,
            tier: fruit.tier,
            at: [body.position().x, body.position().y].map(parts),
            angle: parts(body.angle()),
            motion: (motion != [0; 3]).then_some(motion),
            age: fruit.age,
            marks: fruit
                .marks
                .iter()
                .map(|mark| (mark, fruit.wears_off[mark as usize]))
                .collect(),
            bounces: fruit.bounces,
            lively: fruit.lively,
            rest: (rest != Rest::default()).then_some(rest),
        })
    }

    /// Adds a saved fruit, on its body from the solver cache or else on a new one.
    pub(super) fn load_fruit(
        &mut self,
        saved: &SavedFruit,
        cached: Option<BodyId>,
    ) -> Result<(), BucketError> {
        let in_order = self.pile.last().is_none_or(|last| last.id < saved.id);
        check(
            in_order && saved.id.get() < self.pile.next_id,
            "its fruit ids are out of order",
        )?;
        let rest = saved.rest.unwrap_or_default();
        let easing = rest.easing.map_or(0, |(ticks, _)| ticks);
        let longest = rest.growing.max(easing).max(rest.shimmer);
        check(longest <= LONGEST_WAIT, "a fruit's clock is out of range")?;

        let body = cached.map_or_else(|| self.rebuild_body(saved), Ok)?;
        let mut fruit = Fruit {
            flight: match rest.flight {
                SavedFlight::Landed => Flight::Landed,
                SavedFlight::Dropped => Flight::Dropped,
                SavedFlight::Thrown => Flight::Thrown,
            },
            age: saved.age,
            bounces: saved.bounces,
            fall: rest.fall,
            ballast: Dec::from_milli(rest.ballast),
            swell: Dec::from_milli(rest.swell),
            lively: saved.lively,
            growing: rest.growing,
            easing,
            shimmer: rest.shimmer,
            danger: rest.danger,
            link: rest.link.map(|link| link.link(self.record.ticks)),
            ..Fruit::new(saved.id, body, saved.tier)
        };
        for &(mark, wears_off) in &saved.marks {
            fruit.marks = fruit.marks.with(mark);
            fruit.wears_off[mark as usize] = wears_off;
        }
        // Set here so that the first refresh does not take them for a change.
        fruit.stats = self
            .hand
            .fruit_stats(fruit.tier, fruit.armed_marks(), fruit.age);
        if cached.is_none() {
            let full = self.radius_of(fruit.tier, &fruit.stats, fruit.swell);
            let so_far = rest
                .easing
                .map(|(_, radius)| from_parts(radius).clamp(px(2), px(110)));
            self.world.set_radius(body, so_far.unwrap_or(full))?;
        }
        self.pile.push(fruit);
        Ok(())
    }

    /// Moved inside the glass if need be, since the bucket's shape may have changed.
    fn rebuild_body(&mut self, saved: &SavedFruit) -> Result<BodyId, BucketError> {
        let [x, y] = saved.at.map(from_parts);
        check(
            x.abs().max(y.abs()) <= px(2000),
            "a fruit is far outside it",
        )?;
        let [vx, vy, spin] = saved.motion.unwrap_or_default().map(from_parts);
        let mut def = BodyDef::new(self.vessel.keep_inside(Vec2::new(x, y), px(2)), px(2));
        (def.velocity, def.spin, def.angle) = (Vec2::new(vx, vy), spin, from_parts(saved.angle));
        Ok(self.world.add_body(&def)?)
    }
}
