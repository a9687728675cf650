//! The order of a round: how it is drawn, followed and paid.

use pomona_bucket::Fx;
use pomona_effects::{Happening, Source, Witness};

use super::goals::Pursuit;
use crate::stream::Stream;
use crate::{Content, Event, Gauge, Order, Phase, Reward, Run, Span};

/// An order does not come again until this many others have, if there are that many to be had.
const REMEMBERED: usize = 8;

/// Orders go by their place in the content.
#[derive(Clone, Debug, Default)]
pub(crate) struct Orders {
    /// That of the round in play or, in the shop, of the one to come.
    pub(crate) current: Option<(usize, Pursuit)>,
    /// The latest offered, oldest first.
    pub(crate) recent: Vec<usize>,
    pub(crate) filled: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct OrderView<'a> {
    pub order: &'a Order,
    /// Out of its goal's `reach`.
    pub progress: u64,
    pub filled: bool,
}

impl Orders {
    pub(super) fn follow(
        &mut self,
        content: &Content,
        happening: &Happening,
        witness: Witness,
    ) -> bool {
        (self.current.as_mut()).is_some_and(|(index, pursuit)| {
            pursuit.follow(&content.orders()[*index].goal, happening, witness)
        })
    }

    /// The effects of an order that is still open.
    pub(crate) fn twist(&self, content: &Content) -> Option<Source> {
        let (index, pursuit) = self.current?;
        let Order {
            id, goal, effect, ..
        } = &content.orders()[index];
        (!effect.is_empty() && !pursuit.is_done(goal))
            .then(|| Source::twist(&format!("order:{id}"), effect, 1))
    }
}

impl Run {
    /// The order of the round in play or, in the shop, of the one to come.
    pub fn order(&self) -> Option<OrderView<'_>> {
        let (index, pursuit) = self.goals.orders.current?;
        let order = &self.content.orders()[index];
        let filled = pursuit.is_done(&order.goal);
        // A span is closed by the next drop, but is plainly over once the pile is still.
        let has_lapsed = self.bucket.is_settled()
            && match order.goal.gauge {
                Gauge::Times(_, Span::Row) => !pursuit.extended,
                Gauge::Times(_, span) => span == Span::Drop,
                Gauge::Peak(_) | Gauge::Figure(_) => false,
            };
        let progress = if has_lapsed && !filled {
            0
        } else {
            order.goal.reach.min(pursuit.now.into())
        };
        Some(OrderView {
            order,
            progress,
            filled,
        })
    }

    pub fn orders_filled(&self) -> u32 {
        self.goals.orders.filled
    }

    /// Whether what the guide shows for a drop at `x` would count towards the open order.
    pub fn would_serve_order(&self, x: i16) -> bool {
        let open = self.order().filter(|it| !it.filled);
        let Some(OrderView {
            order, progress, ..
        }) = open.filter(|_| self.phase == Phase::Playing)
        else {
            return false;
        };
        let happenings = self.bucket.foresee(Fx::from_num(x));
        self.bucket.witness(|witness| {
            happenings.iter().any(|it| match &order.goal.gauge {
                Gauge::Times(occasion, _) => occasion.read(it, witness).is_some(),
                Gauge::Peak(occasion) => occasion.read(it, witness).map(u64::from) > Some(progress),
                Gauge::Figure(_) => false,
            })
        })
    }

    /// Draws the order of the round that has just been readied, if that is an ordinary one.
    pub(super) fn post_order(&mut self) {
        let round = self.round.number;
        let is_due = self.has_rounds() && round >= self.content.harvest().first_order;
        let is_ordinary =
            self.forecast.during(round).is_none() && self.infestation.during(round).is_none();
        let orders = &mut self.goals.orders;
        orders.current = None;
        if !is_due || !is_ordinary {
            return;
        }
        let all = self.content.orders().iter().enumerate();
        let ready = all.filter(|(_, order)| order.from <= round);
        let mut pool: Vec<_> = ready.map(|(index, _)| index).collect();
        for latest in orders.recent.iter().rev() {
            if pool.len() > 1 {
                pool.retain(|index| index != latest);
            }
        }
        let mut dice = Stream::new(self.forecast.stream.0, "orders").dice(round, 0);
        let drawn = dice.pick(pool);
        orders.current = drawn.map(|index| (index, Pursuit::default()));
        orders.recent.extend(drawn);
        (orders.recent).drain(..orders.recent.len().saturating_sub(REMEMBERED));
    }

    pub(super) fn advance_order(&mut self, events: &mut Vec<Event>) {
        let Some(filled) = self.order().filter(|it| it.filled) else {
            return events.push(Event::OrderAdvanced);
        };
        let reward = filled.order.pays.clone();
        self.goals.orders.filled = self.goals.orders.filled.saturating_add(1);
        let twists = self.twists();
        self.bucket.edit_hand(|tableau| tableau.twists = twists);
        events.push(Event::OrderFilled);
        if let Reward::Coins(coins) = reward {
            self.earn(coins.into());
        } else if let Some(Ok(ware)) = reward.ware(&self.content) {
            self.give(ware, events);
        }
    }
}
