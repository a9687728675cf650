//! Impacts and landings.

use pomona_effects::{FruitStat, Trigger};
use pomona_physics::{Fx, Impact, Vec2};

use crate::fruit::Flight;
use crate::reacting::Cause;
use crate::units::{px, whole};
use crate::{Bucket, Event};

/// The closing speed from which an impact is a bounce for cards.
const BOUNCE_SPEED: Fx = px(120);
/// A fruit's bounces count up to this many between two drops, so that waiting pays nothing.
const MAX_BOUNCES: u32 = 8;
/// A fruit that brushes a wall faster than this, and well above the floor, is still falling.
const SLIDING_SPEED: Fx = px(150);
const NEAR_FLOOR: Fx = px(30);
/// A fruit that lands dead centre on another is tipped off at this speed. Exact arithmetic would
/// otherwise balance a tower of them.
const TIPPING_SPEED: Fx = px(45);

impl Bucket {
    pub(crate) fn feel_impacts(&mut self) {
        for at in 0..self.world.impacts().len() {
            let impact = self.world.impacts()[at];
            self.feel(impact);
        }
        for index in 0..self.pile.len() {
            if self.pile[index].flight != Flight::Landed {
                self.try_to_land(index);
            }
        }
    }

    fn feel(&mut self, impact: Impact) {
        let Some(one) = self.pile.owner(impact.body) else {
            return;
        };
        let two = self.fruit_of(impact.other);
        // The younger fruit is nearly always the one that moved.
        let (striker, struck) = two.map_or((one, None), |two| (one.max(two), Some(one.min(two))));
        let hard = impact.speed >= BOUNCE_SPEED;
        for index in [Some(striker), struck].into_iter().flatten() {
            let fruit = &mut self.pile[index];
            fruit.bounces = (fruit.bounces.saturating_add(hard.into())).min(MAX_BOUNCES);
            if let Some(left) = fruit.lively.checked_sub(1) {
                self.set_lively(index, left);
            }
        }
        let glows = |index: usize| self.pile[index].is(FruitStat::Bounce);
        let (shown, other) = match struck {
            Some(struck) if glows(struck) && !glows(striker) => (struck, Some(striker)),
            _ => (striker, struck),
        };
        self.events.push(Event::Impact {
            fruit: self.pile[shown].id,
            other: other.map(|index| self.pile[index].id),
            tier: self.pile[shown].tier,
            at: impact.point,
            speed: impact.speed,
            glow: glows(shown),
        });
        if hard && self.hand.listens(Trigger::Impact) {
            self.announce_hit(Trigger::Impact, striker, impact.speed);
        }
    }

    fn try_to_land(&mut self, index: usize) {
        let (body, at) = (self.pile[index].body, self.position(index));
        let (mut touches, mut support) = (false, None);
        for collider in self.world.touching_body(body) {
            touches = true;
            support = support.max(self.fruit_of(collider));
        }
        let stopped = || {
            at.y - self.radius(index) < NEAR_FLOOR || self.velocity(index).length() < SLIDING_SPEED
        };
        if !touches || support.is_none() && !stopped() {
            return;
        }
        if let Some(support) = support.filter(|&it| (self.position(it).x - at.x).abs() < px(2))
            && !self.pile[index].can_merge_with(&self.pile[support])
        {
            let side = if self.pile[index].id.get().is_multiple_of(2) {
                1
            } else {
                -1
            };
            self.kick(index, Vec2::new(TIPPING_SPEED * side, Fx::ZERO));
        }
        if std::mem::replace(&mut self.pile[index].flight, Flight::Landed) == Flight::Dropped {
            self.pile[index].fall = self.fall_to(at);
            let own = |hit: &&Impact| hit.body == body || self.fruit_of(hit.other) == Some(index);
            let speed = self
                .world
                .impacts()
                .iter()
                .filter(own)
                .map(|hit| hit.speed)
                .max();
            self.announce_hit(Trigger::Land, index, speed.unwrap_or_default());
        }
    }

    pub(crate) fn fall_to(&self, at: Vec2) -> u32 {
        whole(self.drop_height() - at.y).max(0).unsigned_abs()
    }

    fn announce_hit(&mut self, trigger: Trigger, index: usize, speed: Fx) {
        let mut cause = Cause::new(trigger, Some(self.facts(index)));
        cause.happening.speed = whole(speed).unsigned_abs();
        self.causes.push_back(cause);
    }
}
