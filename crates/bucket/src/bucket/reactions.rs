//! Showing happenings to the hand, in order, and to a stated depth.

use pomona_effects::{Cursor, Firing, MAX_DEPTH, Trigger};
use pomona_physics::{Fx, Vec2};

use super::{Bucket, access};
use crate::actions::Actor;
use crate::agenda::Cause;
use crate::pest::wounds;
use crate::scoring::{Award, AwardKind};
use crate::units::place_of;
use crate::{Event, zones};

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
            cause.happening.zones = zones::of(&cause.happening, &self.rulebook);
            self.agenda.answered.push(cause.happening);
            self.show_modifiers_at_work(&mut cause);
            self.mind_pest(&cause);
            let hand = &mut self.rulebook.hand;
            if cause.happening.trigger == Trigger::Merge {
                hand.count_merge();
            }
            if cause.depth <= MAX_DEPTH && acts < MAX_ACTS && hand.listens(cause.happening.trigger)
            {
                self.fire_rules(&mut cause, &mut acts);
            }
            if let Some(award) = cause.award.take()
                && let Some(event) = self.scorer.pay(award, &cause.happening, &mut self.rulebook)
            {
                // A merge is told before what it set off.
                self.agenda.events.insert(first_event, event);
            }
        }
        // A beaten pest stays until its own rules have had their say.
        if self.pile.pest.as_ref().is_some_and(|pest| pest.health == 0) {
            self.dismiss_pest();
        }
        self.pile.tidy(&self.rulebook);
    }

    fn mind_pest(&mut self, cause: &Cause) {
        if cause.happening.trigger == Trigger::Merge {
            let (streak, dice) = (self.scorer.streak, &mut self.dice.weather);
            wounds::feel_merge(access!(self), cause, streak, dice);
        } else if cause.happening.trigger == Trigger::PestBeaten {
            self.rulebook.pests_beaten = self.rulebook.pests_beaten.saturating_add(1);
        }
    }

    fn show_modifiers_at_work(&mut self, cause: &mut Cause) {
        let (hand, subject) = (&mut self.rulebook.hand, cause.happening.subject);
        let at_work: Vec<_> = hand.at_work(&cause.happening).cloned().collect();
        for source in at_work {
            let leader = hand.count_firing(&source);
            if let Some(award) = &mut cause.award {
                award.led_by.extend(leader);
            } else if let Some(index) = subject.and_then(|it| self.pile.find(it.id)) {
                self.pile[index].follow(leader.as_ref());
            }
            let at = subject.as_ref().map(place_of);
            self.agenda.report(Event::Fired { source, at });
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
            let view = self
                .rulebook
                .view(&fruits, self.scorer.streak, self.dealer.bag.as_ref());
            let hand = &mut self.rulebook.hand;
            let Some(firing) = hand.fire_next(&mut cursor, &cause.happening, view, &mut self.dice)
            else {
                break;
            };
            *acts += firing.orders.len().max(1) * firing.targets.len().max(1);
            self.carry_out(&firing, cause);
        }
        for card in self.rulebook.hand.discard_spent() {
            self.agenda.report(Event::Spent { card });
        }
    }

    pub(super) fn carry_out(&mut self, firing: &Firing, cause: &mut Cause) {
        let concerned = firing.targets.first().or(cause.happening.subject.as_ref());
        let (source, at) = (&firing.source, concerned.map(place_of));
        cause.acting = self.rulebook.hand.count_firing(source);
        if !source.is_fruit_rules() {
            let source = source.clone();
            self.agenda.report(Event::Fired { source, at });
        }
        if firing.boosted {
            self.apply_modifiers();
        }
        let mut actor = Actor {
            access: access!(self),
            scorer: &mut self.scorer,
            dealer: &mut self.dealer,
            dice: self.dice.of(source.origin),
        };
        for points in actor.carry_out(firing, cause) {
            let award = Award {
                kind: AwardKind::Lone(at.unwrap_or(Vec2::new(Fx::ZERO, self.line()))),
                receipt: self.rulebook.hand.open_lone_receipt(source, points),
                led_by: Vec::new(),
            };
            let scored = self.scorer.pay(award, &cause.happening, &mut self.rulebook);
            self.agenda.events.extend(scored);
        }
    }
}
