//! The happenings that rules have yet to answer, and the events that the caller has yet to read.

use std::collections::VecDeque;

use pomona_effects::{Facts, Happening, Id, Trigger};

use crate::Event;
use crate::chains::Link;
use crate::scoring::Award;

#[derive(Clone, Debug, Default)]
pub(crate) struct Agenda {
    /// Empty between calls to the bucket.
    causes: VecDeque<Cause>,
    pub events: Vec<Event>,
    /// Output only, as the events are.
    pub answered: Vec<Happening>,
}

impl Agenda {
    pub(crate) fn queue(&mut self, cause: Cause) {
        self.causes.push_back(cause);
    }

    pub(crate) fn next_cause(&mut self) -> Option<Cause> {
        self.causes.pop_front()
    }

    pub(crate) fn report(&mut self, event: Event) {
        self.events.push(event);
    }
}

/// A happening with what led to it.
#[derive(Clone, Debug)]
pub(crate) struct Cause {
    pub happening: Happening,
    /// How many rules lie between it and the player or the solver.
    pub depth: u32,
    /// The merge that it follows from.
    pub link: Option<Link>,
    /// The score that it pays once its rules have had their say.
    pub award: Option<Award>,
    /// The sprite whose rule is being carried out, if it is to be credited with what follows.
    pub acting: Option<Id>,
}

impl Cause {
    pub(crate) fn new(trigger: Trigger, subject: Option<Facts>) -> Self {
        Self {
            happening: Happening::new(trigger, subject),
            depth: 0,
            link: None,
            award: None,
            acting: None,
        }
    }

    /// A happening that follows from this one, a level deeper and in the same chain.
    pub(crate) fn then(&self, trigger: Trigger, subject: Facts) -> Self {
        let mut next = Self::new(trigger, Some(subject));
        (next.depth, next.link) = (self.depth + 1, self.link);
        next.happening.chain = self.happening.chain;
        next
    }
}
