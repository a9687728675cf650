//! Letting fruit go: when a drop may fall, and what it does to the pile.

use pomona_effects::{BagFruit, Trigger};
use pomona_physics::{Fx, STEPS_PER_SECOND};

use crate::access::Access;
use crate::chains::Chains;
use crate::pile::{Flight, NewFruit};
use crate::rulebook::Rulebook;
use crate::streak::Shot;
use crate::units::{px, ticks};
use crate::{Chain, Event, HeldFruit};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DropClock {
    pub drops: u32,
    /// Ticks until the next drop may fall.
    pub cooldown: u32,
    /// Where to drop as soon as that is allowed.
    pub buffered: Option<Fx>,
    /// Ticks until the last drop's timer trigger, or 0 once that has fired.
    pub timer: u32,
}

impl DropClock {
    pub(crate) fn buffer(&mut self, x: Fx) {
        self.buffered = Some(x.clamp(px(-1000), px(1000)));
    }

    /// Returns whether the timer trigger is due.
    pub(crate) fn tick(&mut self) -> bool {
        let due = self.timer == 1;
        self.timer = self.timer.saturating_sub(1);
        self.cooldown = self.cooldown.saturating_sub(1);
        due
    }

    /// Runs the timer out early. Returns whether its trigger was still to come.
    pub(crate) fn expire_timer(&mut self) -> bool {
        std::mem::take(&mut self.timer) > 0
    }

    /// The buffered drop, if it may fall now.
    pub(crate) fn take_due(&mut self) -> Option<Fx> {
        self.buffered.take_if(|_| self.cooldown == 0)
    }

    pub(crate) fn count_drop(&mut self, rulebook: &Rulebook) {
        self.drops = self.drops.saturating_add(1);
        self.cooldown = ticks(rulebook.fruit.drop_interval);
        self.timer = STEPS_PER_SECOND;
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.buffered.is_none() && self.timer == 0
    }
}

/// A drop made while the last is still falling ends every chain. Otherwise a stream of fruit would
/// keep them all alive, and pay better than aiming.
pub(crate) fn break_chains_if_rushed(access: &mut Access, chains: &mut Chains) {
    let mut fruits = access.pile.iter();
    if !fruits.any(|fruit| fruit.flight == Flight::Dropped && fruit.age == 0) {
        return;
    }
    if let Some(Chain { depth, .. }) = chains.current(access.now, access.rulebook) {
        access.agenda.report(Event::ChainBroken { depth });
    }
    chains.running = None;
    access.pile.iter_mut().for_each(|fruit| fruit.link = None);
}

/// Things age by drops and not by the clock, so that waiting pays nothing.
pub(crate) fn age_pile(access: &mut Access) {
    let (minds_age, clock) = (access.rulebook.hand.minds_age(), access.clock());
    for index in 0..access.pile.len() {
        let fruit = &mut access.pile[index];
        fruit.link = clock.live(fruit.link);
        if fruit.grow_older() || minds_age {
            access.pile.refresh(index, access.rulebook);
        }
    }
}

pub(crate) fn release(access: &mut Access, x: Fx, held: BagFruit, shot: Shot) {
    let (rulebook, tier) = (access.rulebook, held.tier);
    let at = rulebook.drop_point(x, HeldFruit::new(held, rulebook).radius);
    let dropped = NewFruit {
        flight: Flight::Dropped,
        marks: held.marks(),
        ..NewFruit::new(tier, at)
    };
    if let Some(index) = access.pile.add(dropped, rulebook) {
        access.pile[index].shot = Some(shot);
        let fruit = access.pile[index].id;
        access.agenda.report(Event::Dropped { fruit, tier, at });
        access.announce(Trigger::Drop, Some(index));
        access.announce(Trigger::Spawn, Some(index));
    }
}
