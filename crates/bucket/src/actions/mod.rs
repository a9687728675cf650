//! Carrying out what rules ask for.

mod form;
mod marks;
mod motion;
mod spawn;

use pomona_effects::{Action, Dec, Facts, Firing, Grant};
use pomona_physics::Vec2;

use crate::cards::FRUIT_RULES;
use crate::reacting::Cause;
use crate::scoring::{Payout, factor};
use crate::units::place_of;
use crate::{Bucket, Event};

impl Bucket {
    pub(crate) fn carry_out(&mut self, firing: &Firing, cause: &mut Cause) {
        let place = firing
            .targets
            .first()
            .or(cause.happening.subject.as_ref())
            .map(place_of);
        if firing.source.id.as_str() != FRUIT_RULES {
            self.events.push(Event::Fired {
                source: firing.source.clone(),
                at: place,
            });
        }
        if firing.boosted {
            self.retune();
        }
        for &(action, value) in &firing.orders {
            let payout = cause.award.as_mut().map(|(_, payout)| payout);
            match (action, payout) {
                (Action::Points(_), Some(payout)) => payout.points += value,
                (Action::Multiply(_), Some(it)) => it.multiplier = it.multiplier * factor(value),
                (Action::Score(_), _) => self.score_alone(value, place),
                (Action::Shake(_), _) => self.shake(value, firing, cause),
                (
                    Action::Spawn {
                        tier, from, mark, ..
                    },
                    _,
                ) => {
                    self.spawn(
                        spawn::Order {
                            tier,
                            from,
                            mark,
                            count: value.count(),
                        },
                        firing,
                        cause,
                    );
                }
                (Action::Deal(tier), _) => {
                    self.dealer.queue[0] = tier.resolve(firing.targets.first())
                }
                (Action::Coins(_), _) => self.grant(Grant::Coins, value),
                (Action::Drops(_), _) => self.grant(Grant::Drops, value),
                (Action::Rerolls(_), _) => self.grant(Grant::Rerolls, value),
                _ => firing
                    .targets
                    .iter()
                    .for_each(|it| self.act_on(it, action, value, cause)),
            }
        }
    }

    /// A blast needs only a place. Every other action passes over a fruit that has gone.
    fn act_on(&mut self, target: &Facts, action: Action, value: Dec, cause: &Cause) {
        match (action, self.pile.find(target.id)) {
            (Action::Blast { radius, .. }, _) => self.blast(target, radius, value, cause),
            (Action::Implode { radius, .. }, _) => self.blast(target, radius, -value, cause),
            (Action::Push { toward, .. }, Some(index)) => self.push(index, toward, value, cause),
            (Action::Carry, Some(index)) => self.carry(index, cause),
            (Action::Mark { mark, drops, .. }, Some(index)) => self.mark(index, mark, drops, cause),
            (Action::Unmark(mark), Some(index)) => self.unmark(index, mark, cause),
            (Action::Weigh(_), Some(index)) => self.weigh(index, value, cause),
            (Action::Resize(_), Some(index)) => self.resize(index, value),
            (Action::Ripen, Some(index)) => self.retier(index, self.pile[index].tier.next(), cause),
            (Action::Wither, Some(index)) => {
                self.retier(index, self.pile[index].tier.previous(), cause);
            }
            (Action::Mimic(_), Some(index)) => self.mimic(index, value, cause),
            (Action::Split, Some(index)) => self.split(index, cause),
            (Action::Pop(_), Some(index)) => self.pop(index, value, cause),
            (Action::Join, Some(index)) => self.join(index, cause),
            (Action::Absorb, Some(index)) => self.absorb(index, cause),
            _ => {}
        }
    }

    fn score_alone(&mut self, base: Dec, place: Option<Vec2>) {
        let points = self.pay(
            Payout {
                points: Dec::ZERO,
                ..self.payout(base, &[])
            },
            1,
        );
        let at = place.unwrap_or(Vec2::new(Default::default(), self.line()));
        self.events.push(Event::Scored { at, points });
    }

    fn grant(&mut self, grant: fn(i32) -> Grant, value: Dec) {
        if value.floor() != 0 {
            self.events.push(Event::Granted(grant(value.floor())));
        }
    }
}
