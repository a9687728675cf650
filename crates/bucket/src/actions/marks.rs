//! Actions that change what a fruit is like until it merges.

use pomona_effects::{Dec, Mark, Trigger};

use crate::reacting::Cause;
use crate::units::ticks;
use crate::{Bucket, Event};

/// Actions add up to no more than this many times a fruit's own mass or radius.
const MOST_ADDED: Dec = Dec::whole(1000);

impl Bucket {
    pub(super) fn mark(&mut self, index: usize, mark: Mark, drops: Option<u8>, cause: &Cause) {
        let fruit = &mut self.pile[index];
        if !fruit.marks.has(mark) {
            fruit.marks = fruit.marks.with(mark);
            // The drop that gave the mark counts as the first that it lasts for.
            let later = u8::from(cause.happening.trigger != Trigger::Drop);
            fruit.wears_off[mark as usize] = drops.map_or(0, |drops| drops + later);
            if mark == Mark::Wild {
                fruit.shimmer = ticks(self.rules.arming_time);
            }
            let fruit = fruit.id;
            self.events.push(Event::Marked {
                fruit,
                mark,
                at: self.position(index),
            });
        }
        self.refresh(index);
    }

    pub(super) fn unmark(&mut self, index: usize, mark: Mark, cause: &Cause) {
        self.pile[index].unmark(mark);
        self.chain_in(index, cause.link);
        self.show_change(index);
    }

    pub(super) fn weigh(&mut self, index: usize, fraction: Dec, cause: &Cause) {
        let fruit = &mut self.pile[index];
        fruit.ballast = (fruit.ballast + fraction).clamp(-Dec::ONE, MOST_ADDED);
        self.mark(index, Mark::Heavy, None, cause);
    }

    pub(super) fn resize(&mut self, index: usize, fraction: Dec) {
        let fruit = &mut self.pile[index];
        fruit.swell = (fruit.swell + fraction).clamp(-Dec::ONE, MOST_ADDED);
        self.show_change(index);
    }

    pub(super) fn show_change(&mut self, index: usize) {
        self.refresh(index);
        let (fruit, at) = (&self.pile[index], self.position(index));
        self.events.push(Event::Changed {
            fruit: fruit.id,
            tier: fruit.tier,
            at,
        });
    }
}
