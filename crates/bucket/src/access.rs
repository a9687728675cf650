//! What a drop, a merge or an action may touch: it reads the rulebook, changes the pile, and writes
//! on the agenda.

use pomona_effects::{Facts, Tier, Trigger, View};

use crate::Event;
use crate::agenda::{Agenda, Cause};
use crate::chains::ChainClock;
use crate::pile::{Fruit, Pile};
use crate::rulebook::Rulebook;
use crate::streak::StreakLevel;

pub(crate) struct Access<'a> {
    pub rulebook: &'a Rulebook,
    pub pile: &'a mut Pile,
    pub agenda: &'a mut Agenda,
    /// The ticks played.
    pub now: u64,
}

impl Access<'_> {
    pub(crate) fn facts(&self, index: usize) -> Facts {
        self.pile.facts(index, self.rulebook)
    }

    pub(crate) fn all_facts(&self) -> Vec<Facts> {
        self.pile.all_facts(self.rulebook)
    }

    /// For looking at the fruit. It leaves out the streak and the bag, which only rules read.
    pub(crate) fn view<'f>(&self, fruits: &'f [Facts]) -> View<'f> {
        self.rulebook.view(fruits, StreakLevel::default(), None)
    }

    pub(crate) fn clock(&self) -> ChainClock {
        ChainClock::new(self.now, self.rulebook)
    }

    /// Queues a happening that no rule caused.
    pub(crate) fn announce(&mut self, trigger: Trigger, subject: Option<usize>) {
        let subject = subject.map(|index| self.facts(index));
        self.agenda.queue(Cause::new(trigger, subject));
    }

    /// Makes a fruit that a rule has moved or changed a part of the cause's chain.
    pub(crate) fn chain_in(&mut self, index: usize, cause: &Cause) {
        self.pile[index].link = self.clock().live(self.pile[index].link).max(cause.link);
        self.pile[index].follow(cause.acting.as_ref());
    }

    /// Takes a fruit out with no score.
    pub(crate) fn discard(&mut self, index: usize) -> Tier {
        let at = self.pile.position(index);
        let Fruit { id, tier, .. } = self.pile.remove(index);
        self.agenda.report(Event::Removed {
            fruit: id,
            tier,
            at,
        });
        tier
    }

    /// Brings a changed fruit's body up to date, and reports it.
    pub(crate) fn show_change(&mut self, index: usize) {
        self.pile.refresh(index, self.rulebook);
        self.agenda.report(Event::Changed {
            fruit: self.pile[index].id,
            tier: self.pile[index].tier,
            at: self.pile.position(index),
        });
    }
}
