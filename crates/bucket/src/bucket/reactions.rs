//! Showing happenings to the hand, in order, and to a stated depth.

use pomona_effects::{Cursor, MAX_DEPTH, Trigger};

use super::{Bucket, access};
use crate::Event;
use crate::actions::Actor;
use crate::agenda::Cause;
use crate::rulebook::FRUIT_RULES;
use crate::units::place_of;

/// Rules stop answering one batch of happenings once they have acted on this many fruits. It bounds
/// the time and memory that a mod can take.
const MAX_ACTS: usize = 2000;

impl Bucket {
    /// Answers a happening that concerns no one fruit.
    pub(super) fn fire(&mut self, trigger: Trigger) {
        self.agenda.queue(Cause::new(trigger, None));
        self.react();
    }

    /// Answers every queued happening, and those that the answers cause.
    pub(super) fn react(&mut self) {
        let mut acts = 0;
        while let Some(mut cause) = self.agenda.next_cause() {
            let first_event = self.agenda.events.len();
            let at = cause.happening.subject.as_ref().map(place_of);
            let hand = &mut self.rulebook.hand;
            for source in hand.at_work(&cause.happening).cloned() {
                self.agenda.report(Event::Fired { source, at });
            }
            if cause.happening.trigger == Trigger::Merge {
                hand.count_merge();
            }
            if cause.depth <= MAX_DEPTH && acts < MAX_ACTS && hand.listens(cause.happening.trigger)
            {
                self.fire_rules(&mut cause, &mut acts);
            }
            if let Some(award) = cause.award
                && let Some(event) = self.scorer.award(award, &cause.happening, &self.rulebook)
            {
                // A merge is told before what it set off.
                self.agenda.events.insert(first_event, event);
            }
        }
    }

    fn fire_rules(&mut self, cause: &mut Cause, acts: &mut usize) {
        let mut cursor = Cursor::default();
        while *acts < MAX_ACTS {
            let fruits = self.pile.all_facts(&self.rulebook);
            // A card sees the marks that those to its left have put on the fruit concerned.
            if let Some(subject) = &mut cause.happening.subject
                && let Some(index) = self.pile.find(subject.id)
            {
                subject.marks = self.pile[index].marks;
            }
            let view = self.rulebook.view(&fruits);
            let hand = &mut self.rulebook.hand;
            let Some(firing) = hand.fire_next(&mut cursor, &cause.happening, view, &mut self.dice)
            else {
                break;
            };
            *acts += firing.orders.len().max(1) * firing.targets.len().max(1);
            let concerned = firing.targets.first().or(cause.happening.subject.as_ref());
            let at = concerned.map(place_of);
            if firing.source.id.as_str() != FRUIT_RULES {
                let source = firing.source.clone();
                self.agenda.report(Event::Fired { source, at });
            }
            if firing.boosted {
                self.apply_modifiers();
            }
            let mut actor = Actor {
                access: access!(self),
                scorer: &mut self.scorer,
                dealer: &mut self.dealer,
                dice: self.dice.of(firing.source.origin),
            };
            actor.carry_out(&firing, cause, at);
        }
        for card in self.rulebook.hand.discard_spent() {
            self.agenda.report(Event::Spent { card });
        }
    }
}
