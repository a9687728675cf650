//! The line, and the countdown of fruit above it.

use pomona_effects::{BucketStat, Dec, FruitId, FruitStat, Trigger};
use pomona_physics::{Fx, Vec2};

use crate::units::{fx, px, ticks};
use crate::{Bucket, Event};

/// A countdown is shown once it has run this long, so that a fruit rolling off the top of the
/// pile sets off no alarm.
const SHOWN_AFTER: u32 = 10;
/// A fruit this close to another is in the pile, so trembling does not pause its countdown.
const TREMBLE: Fx = px(3);
/// No card makes the countdown shorter than this.
const LEAST_TIME: Dec = Dec::from_milli(500);

/// The fruit nearest to ending the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Danger {
    pub fruit: FruitId,
    pub at: Vec2,
    pub ticks_left: u32,
    /// The countdown's whole length.
    pub of: u32,
}

impl Bucket {
    /// The line's height, with guard and cards. It never passes the rim.
    pub fn line(&self) -> Fx {
        let guard = Dec::ONE.times(self.hand.guard() / self.rules.guard_per_pixel);
        let lift = fx(guard + self.stat(BucketStat::Line)) - px(self.rules.line_below_rim);
        (self.vessel.rim + lift).clamp(self.vessel.rim / 2, self.vessel.rim)
    }

    pub fn danger(&self) -> Option<Danger> {
        let index = self.most_in_danger()?;
        let (fruit, of) = (&self.pile[index], self.danger_time());
        let ticks_left = of.saturating_sub(fruit.danger);
        Some(Danger {
            fruit: fruit.id,
            at: self.position(index),
            ticks_left,
            of,
        })
    }

    fn most_in_danger(&self) -> Option<usize> {
        let shown = (0..self.pile.len()).filter(|&index| self.pile[index].danger >= SHOWN_AFTER);
        shown.max_by_key(|&index| self.pile[index].danger)
    }

    fn danger_time(&self) -> u32 {
        ticks((self.rules.danger_time + self.stat(BucketStat::Grace)).max(LEAST_TIME))
    }

    pub(crate) fn watch_line(&mut self) {
        let line = self.line();
        let mut counting = false;
        for index in 0..self.pile.len() {
            let Some(body) = self.world.body(self.pile[index].body) else {
                continue;
            };
            if body.position().y + body.radius() <= line || self.pile[index].is(FruitStat::Calm) {
                self.pile[index].danger = 0;
            } else if self.is_in_pile(index) {
                self.count_down(index);
            }
            counting |= self.pile[index].danger > 0;
        }
        if counting || self.record.in_danger {
            self.stirred |= counting;
            self.react();
            self.judge();
        }
    }

    fn is_in_pile(&self, index: usize) -> bool {
        let body = self.pile[index].body;
        let mut near = self
            .world
            .bodies_within(self.position(index), self.radius(index) + TREMBLE);
        near.any(|other| other != body)
            || self
                .world
                .touching_body(body)
                .any(|other| self.fruit_of(other).is_some())
    }

    fn count_down(&mut self, index: usize) {
        self.pile[index].danger = self.pile[index].danger.saturating_add(1);
        // One alarm for one crisis, however many fruits are in it, so that it costs one snare.
        let half = self.danger_time() / 2;
        let at_half = self
            .pile
            .iter()
            .filter(|fruit| fruit.danger >= half)
            .count();
        if self.pile[index].danger == half && at_half == 1 {
            self.announce(Trigger::Danger, Some(index));
        }
    }

    fn judge(&mut self) {
        let danger = self.danger();
        if std::mem::replace(&mut self.record.in_danger, danger.is_some()) != danger.is_some() {
            self.events
                .push(danger.map_or(Event::DangerEnded, |_| Event::DangerStarted));
        }
        if let Some(Danger {
            fruit,
            ticks_left: 0,
            ..
        }) = danger
        {
            self.record.over = true;
            self.dealer.buffered = None;
            self.events.push(Event::Overflowed { fruit });
        }
    }
}
