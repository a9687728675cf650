//! The held fruit: aiming it and letting it go.

use pomona_effects::{Dec, FruitId, FruitStat, Mark, Marks, Tier, Trigger};
use pomona_physics::{Collider, Fx, Groups, STEPS_PER_SECOND, Vec2};

use crate::fruit::Flight;
use crate::physique::tier_group;
use crate::pile::{MAX_FRUIT, Seed};
use crate::units::{px, ticks};
use crate::{Bucket, Event, Refusal};

/// The fruit about to be dropped. It is not in the physics world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub tier: Tier,
    pub radius: Fx,
    /// The marks that it is sure to get as it is dropped.
    pub marks: Marks,
    /// Whether it will have extra bounce.
    pub glow: bool,
}

/// The aim guide: straight down to the first thing that the held fruit would touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub from: Vec2,
    /// The fruit's centre at that touch.
    pub to: Vec2,
    pub hits: Option<FruitId>,
}

impl Bucket {
    pub fn held(&self) -> Held {
        self.as_held(self.dealer.queue[0])
    }

    fn as_held(&self, tier: Tier) -> Held {
        let marks = self.hand.foresee(tier);
        let stats = self.hand.fruit_stats(tier, marks.without(Mark::Wild), 0);
        let radius = self.radius_of(tier, &stats, Dec::ZERO);
        Held {
            tier,
            radius,
            marks,
            glow: stats[FruitStat::Bounce].is_positive(),
        }
    }

    /// The nearest place to `x` from which the held fruit can fall.
    pub fn clamp_x(&self, x: Fx) -> Fx {
        self.drop_point(x, self.held().radius).x
    }

    /// A pixel clear of the glass, so that the fruit starts in free flight.
    pub(crate) fn drop_point(&self, x: Fx, radius: Fx) -> Vec2 {
        let height = self.drop_height();
        Vec2::new(
            self.vessel
                .keep_inside(Vec2::new(x, height), radius + px(1))
                .x,
            height,
        )
    }

    pub fn aim(&self, x: Fx) -> Aim {
        let Held {
            tier,
            radius,
            marks,
            ..
        } = self.held();
        let from = self.drop_point(x, radius);
        let floor = Vec2::new(from.x, Fx::ZERO);
        let phasing = self.hand.fruit_stats(tier, marks, 0)[FruitStat::Phasing].is_positive();
        let groups = if phasing {
            tier_group(tier)
        } else {
            Groups::ALL
        };
        let hit = self
            .world
            .cast_circle(from, floor, radius, groups)
            .ok()
            .flatten();
        let hits = hit.as_ref().and_then(|hit| self.fruit_of(hit.collider));
        Aim {
            from,
            to: hit.map_or(floor, |hit| hit.center),
            hits: hits.map(|at| self.pile[at].id),
        }
    }

    pub(crate) fn fruit_of(&self, collider: Collider) -> Option<usize> {
        match collider {
            Collider::Body(body) => self.pile.owner(body),
            Collider::Wall(_) => None,
        }
    }

    pub fn can_drop(&self) -> Result<(), Refusal> {
        self.check_open()?;
        if self.pile.len() < MAX_FRUIT {
            Ok(())
        } else {
            Err(Refusal::Full)
        }
    }

    /// Drops the held fruit at the nearest place to `x`. Too soon after the last drop, it waits
    /// its turn, and a further call only changes its aim.
    pub fn drop_at(&mut self, x: Fx) -> Result<(), Refusal> {
        self.can_drop()?;
        self.dealer.buffered = Some(x.clamp(px(-1000), px(1000)));
        self.release_if_due();
        Ok(())
    }

    /// Drops a fruit of any tier at once, leaving the held fruit where it is.
    pub fn stage_drop(&mut self, x: Fx, tier: Tier) -> Result<(), Refusal> {
        self.can_drop()?;
        self.fire_timer();
        self.release(x, tier);
        Ok(())
    }

    /// Whether a drop is waiting its turn.
    pub fn drop_buffered(&self) -> bool {
        self.dealer.buffered.is_some()
    }

    pub fn cancel_buffered(&mut self) {
        self.dealer.buffered = None;
    }

    /// The ticks until a drop would fall at once.
    pub fn cooldown(&self) -> u32 {
        self.dealer.cooldown
    }

    pub(crate) fn run_drop_clocks(&mut self) {
        match self.dealer.timer {
            0 | 1 => self.fire_timer(),
            _ => self.dealer.timer -= 1,
        }
        self.dealer.cooldown = self.dealer.cooldown.saturating_sub(1);
        self.release_if_due();
    }

    fn fire_timer(&mut self) {
        if std::mem::take(&mut self.dealer.timer) > 0 {
            self.announce(Trigger::Timer, None);
            self.react();
        }
    }

    fn release_if_due(&mut self) {
        if self.dealer.cooldown == 0
            && let Some(x) = self.dealer.buffered.take()
        {
            let tier = self.take_held();
            self.fire_timer();
            self.release(x, tier);
        }
    }

    fn release(&mut self, x: Fx, tier: Tier) {
        self.record.drops = self.record.drops.saturating_add(1);
        self.dealer.cooldown = ticks(self.rules.drop_interval);
        self.dealer.timer = STEPS_PER_SECOND;
        self.dealer.swapped = false;
        if self.last_drop_is_falling() {
            self.break_chains();
        }
        self.age_everything();

        let at = self.drop_point(x, self.as_held(tier).radius);
        let Some(index) = self.add(Seed {
            flight: Flight::Dropped,
            ..Seed::new(tier, at)
        }) else {
            return;
        };
        self.events.push(Event::Dropped {
            fruit: self.pile[index].id,
            tier,
            at,
        });
        self.announce(Trigger::Drop, Some(index));
        self.announce(Trigger::Spawn, Some(index));
        self.react();
    }

    fn last_drop_is_falling(&self) -> bool {
        let mut fruits = self.pile.iter();
        fruits.any(|fruit| fruit.flight == Flight::Dropped && fruit.age == 0)
    }

    /// Things age by drops and not by the clock, so that waiting pays nothing.
    fn age_everything(&mut self) {
        let boost_ended = self.hand.begin_drop();
        let minds_age = self.hand.minds_age();
        for index in 0..self.pile.len() {
            self.pile[index].link = self.live(self.pile[index].link);
            if self.pile[index].grow_older() || minds_age {
                self.refresh(index);
            }
        }
        if boost_ended {
            self.retune();
        }
    }
}
