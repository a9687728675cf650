//! Showing happenings to the hand, in order, and to a stated depth.

use pomona_effects::{Cursor, Facts, Happening, MAX_DEPTH, Trigger, View};

use crate::fruit::Flight;
use crate::scoring::{Award, Link, Payout};
use crate::units::{place_of, whole};
use crate::{Bucket, Event};

/// Rules stop answering one batch of happenings once they have acted on this many fruits. It bounds
/// the time and memory that a mod can take.
const MAX_ACTS: usize = 2000;

/// A happening with what led to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cause {
    pub happening: Happening,
    /// How many rules lie between it and the player or the solver.
    pub depth: u32,
    /// The merge that it follows from.
    pub link: Option<Link>,
    /// The score that it pays once its rules have had their say.
    pub award: Option<(Award, Payout)>,
}

impl Cause {
    pub(crate) fn new(trigger: Trigger, subject: Option<Facts>) -> Self {
        Self {
            happening: Happening::new(trigger, subject),
            depth: 0,
            link: None,
            award: None,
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

impl Bucket {
    pub(crate) fn facts(&self, index: usize) -> Facts {
        let (fruit, at) = (&self.pile[index], self.position(index));
        Facts {
            id: fruit.id,
            tier: fruit.tier,
            marks: fruit.marks,
            x: whole(at.x),
            y: whole(at.y),
            radius: whole(fruit.full_radius),
            age: fruit.age,
            bounces: fruit.bounces,
            // It can merge across a gap before it lands.
            fall: if fruit.flight == Flight::Dropped {
                self.fall_to(at)
            } else {
                fruit.fall
            },
            landed: fruit.flight == Flight::Landed,
        }
    }

    pub(crate) fn all_facts(&self) -> Vec<Facts> {
        (0..self.pile.len())
            .map(|index| self.facts(index))
            .collect()
    }

    pub(crate) fn view<'a>(&self, fruits: &'a [Facts]) -> View<'a> {
        View {
            fruits,
            line: whole(self.line()),
            coins: self.record.coins,
        }
    }

    /// Queues a happening that no rule caused.
    pub(crate) fn announce(&mut self, trigger: Trigger, subject: Option<usize>) {
        self.causes
            .push_back(Cause::new(trigger, subject.map(|index| self.facts(index))));
    }

    /// Answers every queued happening, and those that the answers cause.
    pub(crate) fn react(&mut self) {
        let mut acts = 0;
        while let Some(mut cause) = self.causes.pop_front() {
            let first_event = self.events.len();
            let at = cause.happening.subject.as_ref().map(place_of);
            let at_work = self.hand.at_work(&cause.happening);
            self.events.extend(at_work.map(|source| Event::Fired {
                source: source.clone(),
                at,
            }));
            if cause.happening.trigger == Trigger::Merge {
                self.hand.count_merge();
            }
            let may_fire = cause.depth <= MAX_DEPTH && acts < MAX_ACTS;
            if may_fire && self.hand.listens(cause.happening.trigger) {
                self.fire_rules(&mut cause, &mut acts);
            }
            if let Some((award, payout)) = cause.award
                && let Some(event) = self.award(award, payout, &cause.happening)
            {
                // A merge is told before what it set off.
                self.events.insert(first_event, event);
            }
        }
    }

    fn fire_rules(&mut self, cause: &mut Cause, acts: &mut usize) {
        let mut cursor = Cursor::default();
        while *acts < MAX_ACTS {
            let fruits = self.all_facts();
            self.update_subject(&mut cause.happening);
            let view = self.view(&fruits);
            let Some(firing) =
                self.hand
                    .fire_next(&mut cursor, &cause.happening, view, &mut self.luck)
            else {
                break;
            };
            *acts += firing.orders.len().max(1) * firing.targets.len().max(1);
            self.carry_out(&firing, cause);
        }
        let spent = self.hand.discard_spent();
        self.events.extend(
            spent
                .into_iter()
                .map(|snare| Event::Spent { card: snare.id }),
        );
    }

    /// Lets a card see the marks that those to its left have put on the fruit concerned.
    fn update_subject(&self, happening: &mut Happening) {
        if let Some(subject) = &mut happening.subject
            && let Some(index) = self.pile.find(subject.id)
        {
            subject.marks = self.pile[index].marks;
        }
    }
}
