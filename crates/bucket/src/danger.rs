//! The countdown of fruit above the line, and the overflow that ends it.

use pomona_effects::{BucketStat, Dec, FruitId, FruitStat, Trigger};
use pomona_physics::Vec2;

use crate::Event;
use crate::access::Access;
use crate::pile::Pile;
use crate::rulebook::Rulebook;
use crate::support::{is_in_pile, neighbours};
use crate::units::ticks;

/// A countdown is shown once it has run this long, so that a fruit rolling off the top of the
/// pile sets off no alarm.
const SHOWN_AFTER: u32 = 10;
/// No card makes the countdown shorter than this.
const LEAST_TIME: Dec = Dec::from_milli(500);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Alarm {
    /// Whether a countdown is being shown.
    pub raised: bool,
    pub overflowed: bool,
}

/// The fruit nearest to ending the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Danger {
    pub fruit: FruitId,
    pub at: Vec2,
    pub ticks_left: u32,
    /// The countdown's whole length.
    pub of: u32,
}

impl Danger {
    pub(crate) fn worst(pile: &Pile, rulebook: &Rulebook) -> Option<Self> {
        let shown = (0..pile.len()).filter(|&index| pile[index].danger >= SHOWN_AFTER);
        let index = shown.max_by_key(|&index| pile[index].danger)?;
        let of = countdown_ticks(rulebook);
        Some(Self {
            fruit: pile[index].id,
            at: pile.position(index),
            ticks_left: of.saturating_sub(pile[index].danger),
            of,
        })
    }
}

impl Alarm {
    /// Reports the start and the end of a countdown, and an overflow.
    pub(crate) fn update(&mut self, danger: Option<Danger>, events: &mut Vec<Event>) {
        if std::mem::replace(&mut self.raised, danger.is_some()) != danger.is_some() {
            events.push(danger.map_or(Event::DangerEnded, |_| Event::DangerStarted));
        }
        if let Some(Danger { fruit, .. }) = danger.filter(|it| it.ticks_left == 0) {
            self.overflowed = true;
            events.push(Event::Overflowed { fruit });
        }
    }
}

fn countdown_ticks(rulebook: &Rulebook) -> u32 {
    ticks((rulebook.fruit.danger_time + rulebook.stat(BucketStat::Grace)).max(LEAST_TIME))
}

/// Runs each fruit's countdown for a tick. Returns whether any is under way.
pub(crate) fn run_countdowns(access: &mut Access) -> bool {
    let line = access.rulebook.line();
    let mut counting = false;
    for index in 0..access.pile.len() {
        let pile = &mut *access.pile;
        let Some(body) = pile.world.body(pile[index].body) else {
            continue;
        };
        let is_safe = body.position().y + body.radius() <= line
            || pile[index].is(FruitStat::Calm)
            || pile.is_hung(index);
        let is_still = body.is_asleep();
        if is_safe {
            pile[index].danger = 0;
        } else if neighbours(pile, index).next().is_some()
            && is_in_pile(pile, access.rulebook, index)
        {
            count_down(access, index);
        } else if is_still {
            // In flight its countdown only waits, or a bounce would clear it.
            pile[index].danger = 0;
        }
        counting |= access.pile[index].danger > 0;
    }
    access.pile.dirty |= counting;
    counting
}

fn count_down(access: &mut Access, index: usize) {
    let pile = &mut *access.pile;
    pile[index].danger = pile[index].danger.saturating_add(1);
    // One alarm for one crisis, however many fruits are in it, so that it costs one snare.
    let half = countdown_ticks(access.rulebook) / 2;
    let at_half = pile.iter().filter(|fruit| fruit.danger >= half).count();
    if pile[index].danger == half && at_half == 1 {
        access.announce(Trigger::Danger, Some(index));
    }
}
