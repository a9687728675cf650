//! Picking out of a stage's events what one card did.

use pomona_canvas::{Vec2, vec2};
use pomona_rules::bucket::Event as BucketEvent;
use pomona_rules::effects::{Change, Condition, Credit, FruitStat, Grant, Mark, Modifier, Receipt};
use pomona_rules::{CardDef, CardId, Event, FruitId, Run};

use crate::play::units::point;

/// The place of something that has none of its own: over the fruit.
const MID_AIR: Vec2 = vec2(0.0, 200.0);
/// A falling fruit below this height is in sight, however little of the bucket is shown.
const IN_SIGHT: f32 = 130.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Words {
    Step(Change),
    Mark(Mark),
    Grant(Grant),
    /// Ranks, to the neighbour that has just scored.
    Lent(u32),
    Blast,
    Bullseye,
    /// None: the bucket shows what it did.
    Fired,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Callout {
    pub(super) card: CardId,
    pub(super) words: Words,
    /// In the world.
    pub(super) at: Vec2,
}

pub(super) struct Watch {
    card: CardId,
    /// A tonic or a snare that has yet to be spent.
    pocketed: bool,
    /// Marks that were given to fruit as it was dropped. They are called out once it can be seen.
    falling: Vec<(FruitId, Callout)>,
}

fn is_pocketed(run: &Run, card: CardId) -> bool {
    run.pockets().iter().any(|held| held.card == card)
}

impl Watch {
    pub(super) fn new(run: &Run, card: CardId) -> Watch {
        Watch {
            card,
            pocketed: is_pocketed(run, card),
            falling: Vec::new(),
        }
    }

    /// For one tick's `events`.
    pub(super) fn callouts(&mut self, run: &Run, events: &[Event]) -> Vec<Callout> {
        let (card, def) = (self.card, run.content().card(self.card));
        let own = |words, at| Callout { card, words, at };
        let events = events.iter().filter_map(|event| match event {
            Event::Bucket(event) => Some(event),
            _ => None,
        });
        let fired = events.clone().find_map(|event| match event {
            BucketEvent::Fired { source, at } if source.id == def.id => {
                Some(at.map_or(MID_AIR, point))
            }
            BucketEvent::Impact { glow: true, at, .. } if adds_bounce(def) => Some(point(*at)),
            _ => None,
        });
        let was_pocketed = std::mem::replace(&mut self.pocketed, is_pocketed(run, card));
        let fired = fired.or((was_pocketed && !self.pocketed).then_some(MID_AIR));

        let (mut callouts, falling_before) = (Vec::new(), self.falling.len());
        for event in events {
            match (event, fired) {
                (
                    BucketEvent::Merged {
                        at,
                        receipt,
                        bullseye,
                        ..
                    },
                    _,
                ) => {
                    if *bullseye && asks_for_a_bullseye(def) {
                        callouts.push(own(Words::Bullseye, point(*at)));
                    }
                    self.add_steps(run, receipt, point(*at), &mut callouts);
                }
                (BucketEvent::Popped { at, receipt, .. }, _)
                | (BucketEvent::Scored { at, receipt, .. }, _) => {
                    self.add_steps(run, receipt, point(*at), &mut callouts)
                }
                (&BucketEvent::Marked { fruit, mark, at }, Some(_)) => self
                    .falling
                    .push((fruit, own(Words::Mark(mark), point(at)))),
                (
                    &BucketEvent::Blast {
                        at, inward: false, ..
                    },
                    Some(_),
                ) => callouts.push(own(Words::Blast, point(at))),
                (&BucketEvent::Granted(grant), Some(at)) => {
                    callouts.push(own(Words::Grant(grant), at))
                }
                _ => {}
            }
        }
        let has_marked = self.falling.len() > falling_before;
        self.falling.retain_mut(|(fruit, callout)| {
            let fruit = run.bucket().fruit(*fruit);
            callout.at = fruit.map_or(callout.at, |fruit| point(fruit.at));
            let is_unseen = fruit.is_some_and(|fruit| !fruit.landed && callout.at.y > IN_SIGHT);
            callouts.extend((!is_unseen).then_some(*callout));
            is_unseen
        });
        if !has_marked && callouts.iter().all(|it| it.words == Words::Bullseye) {
            callouts.extend(fired.map(|at| own(Words::Fired, at)));
        }
        callouts
    }

    /// The card's own steps, and those of a neighbour that it has made stronger.
    fn add_steps(&self, run: &Run, receipt: &Receipt, at: Vec2, callouts: &mut Vec<Callout>) {
        let own = &run.content().card(self.card).id;
        for step in receipt.steps() {
            let Credit::Source(source) = &step.source else {
                continue;
            };
            let strength = run.hand().strength(&source.id);
            let mut loans = strength.iter().flat_map(|strength| &strength.loans);
            let loan = loans.find(|loan| loan.from.id == *own);
            if let Some(loan) = loan {
                let (card, words) = (self.card, Words::Lent(loan.ranks));
                callouts.push(Callout { card, words, at });
            }
            if let Ok(card) = run.content().find_card(&source.id)
                && (card == self.card || loan.is_some())
            {
                let words = Words::Step(step.change);
                callouts.push(Callout { card, words, at });
            }
        }
    }
}

/// Such a card never fires, so each bounce is put down to it.
fn adds_bounce(card: &CardDef) -> bool {
    let mut modifiers = card.effect.iter().filter_map(|effect| effect.modifier());
    modifiers.any(|it| {
        matches!(
            it,
            Modifier::Fruit {
                stat: FruitStat::Bounce,
                ..
            }
        )
    })
}

fn asks_for_a_bullseye(card: &CardDef) -> bool {
    let mut rules = card.effect.rules();
    rules.any(|rule| rule.conditions.contains(&Condition::Bullseye))
}
