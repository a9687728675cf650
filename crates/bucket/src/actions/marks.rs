//! Actions that change what a fruit is like until it merges.

use pomona_effects::{Dec, Mark, Trigger};

use crate::Event;
use crate::access::Access;
use crate::agenda::Cause;
use crate::units::ticks;

/// Actions add up to no more than this many times a fruit's own mass or radius.
const MOST_ADDED: Dec = Dec::whole(1000);

pub(super) fn mark(
    access: &mut Access,
    index: usize,
    mark: Mark,
    drops: Option<u8>,
    cause: &Cause,
) {
    let at = access.pile.position(index);
    let fruit = &mut access.pile[index];
    fruit.follow(cause.acting.as_ref());
    if !fruit.marks.has(mark) {
        fruit.marks = fruit.marks.with(mark);
        // The drop that gave the mark counts as the first that it lasts for.
        let later = u8::from(cause.happening.trigger != Trigger::Drop);
        fruit.wears_off[mark as usize] = drops.map_or(0, |drops| drops + later);
        if mark == Mark::Wild {
            fruit.arming = ticks(access.rulebook.fruit.arming_time);
        }
        let fruit = fruit.id;
        access.agenda.report(Event::Marked { fruit, mark, at });
    }
    access.pile.refresh(index, access.rulebook);
}

pub(super) fn unmark(access: &mut Access, index: usize, mark: Mark, cause: &Cause) {
    access.pile[index].unmark(mark);
    access.chain_in(index, cause);
    access.show_change(index);
}

pub(super) fn weigh(access: &mut Access, index: usize, fraction: Dec, cause: &Cause) {
    let fruit = &mut access.pile[index];
    fruit.added_mass = (fruit.added_mass + fraction).clamp(-Dec::ONE, MOST_ADDED);
    mark(access, index, Mark::Heavy, None, cause);
}

pub(super) fn resize(access: &mut Access, index: usize, fraction: Dec, cause: &Cause) {
    let fruit = &mut access.pile[index];
    fruit.follow(cause.acting.as_ref());
    fruit.added_size = (fruit.added_size + fraction).clamp(-Dec::ONE, MOST_ADDED);
    access.show_change(index);
}
