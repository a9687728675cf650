//! Following a run's happenings towards its order and the feats.

use pomona_effects::{Happening, Trigger, Witness};

use super::orders::Orders;
use crate::{Content, Event, Gauge, Goal, Phase, Run, Span};

#[derive(Clone, Debug, Default)]
pub(crate) struct Goals {
    pub(crate) orders: Orders,
    /// One for each of the content's feats, in order.
    pub(crate) feats: Vec<Pursuit>,
}

impl Goals {
    pub(super) fn new(content: &Content) -> Self {
        Self {
            orders: Orders::default(),
            feats: vec![Pursuit::default(); content.feats().len()],
        }
    }
}

/// How far one run has got with one goal. It stops at the goal, unless runs add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pursuit {
    /// In the present span.
    pub(crate) now: u32,
    pub(crate) best: u32,
    /// The latest drop has added to a row.
    pub(crate) extended: bool,
}

impl Pursuit {
    pub(super) fn is_done(self, goal: &Goal) -> bool {
        u64::from(self.best) >= goal.reach
    }

    /// Returns whether the happening took it further.
    pub(super) fn follow(&mut self, goal: &Goal, happening: &Happening, witness: Witness) -> bool {
        let now = match &goal.gauge {
            Gauge::Figure(_) => return false,
            _ if self.is_done(goal) && !goal.adds_up() => return false,
            Gauge::Peak(occasion) => occasion.read(happening, witness).unwrap_or(0),
            Gauge::Times(occasion, span) => {
                self.open_span(*span, happening.trigger);
                if self.extended || occasion.read(happening, witness).is_none() {
                    return false;
                }
                self.extended = *span == Span::Row;
                self.now.saturating_add(1)
            }
        };
        let is_further = now > self.now;
        self.now = self.now.max(now);
        self.best = self.best.max(now);
        is_further
    }

    fn open_span(&mut self, span: Span, trigger: Trigger) {
        let starts_again = match span {
            Span::Drop => trigger == Trigger::Drop,
            Span::Row => trigger == Trigger::Drop && !std::mem::take(&mut self.extended),
            Span::Round => trigger == Trigger::RoundStart,
            Span::Run | Span::Ever => false,
        };
        if starts_again {
            self.now = 0;
        }
    }
}

impl Run {
    /// Returns whether anything had happened, and so whether there may be more to react to.
    pub(super) fn pursue_goals(&mut self, events: &mut Vec<Event>) -> bool {
        let happenings = self.bucket.take_happenings();
        if happenings.is_empty() {
            return false;
        }
        let (content, goals) = (&self.content, &mut self.goals);
        let in_play = self.phase == Phase::Playing;
        let advanced = self.bucket.witness(|witness| {
            let mut advanced = false;
            for happening in &happenings {
                for (feat, pursuit) in content.feats().iter().zip(&mut goals.feats) {
                    pursuit.follow(&feat.goal, happening, witness);
                }
                advanced |= in_play && goals.orders.follow(content, happening, witness);
            }
            advanced
        });
        if advanced {
            self.advance_order(events);
        }
        true
    }
}
