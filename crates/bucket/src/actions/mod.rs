//! Carrying out what rules ask for.

mod form;
mod marks;
mod motion;
mod spawn;
mod tie;

use pomona_effects::{Action, Bag, BagEdit, Change, Dec, Dice, Facts, Firing, Grant, factor};

use crate::Event;
use crate::access::Access;
use crate::agenda::Cause;
use crate::dealer::Dealer;
use crate::pest::wounds;
use crate::scoring::Scorer;

/// All that an action can change.
pub(crate) struct Actor<'a, 'b> {
    pub access: &'a mut Access<'b>,
    pub scorer: &'a mut Scorer,
    pub dealer: &'a mut Dealer,
    /// The stream of the source that fired.
    pub dice: &'a mut Dice,
}

impl Actor<'_, '_> {
    /// Returns the points that it scores by itself, which the caller pays.
    pub(crate) fn carry_out(&mut self, firing: &Firing, cause: &mut Cause) -> Vec<Dec> {
        let (source, targets, mut scored) = (&firing.source, &firing.targets[..], Vec::new());
        for &(action, value) in &firing.orders {
            let mut add_step = |change| {
                if let Some(award) = &mut cause.award {
                    award.receipt.add(source, change);
                }
            };
            match action {
                Action::Points(_) => add_step(Change::Points(value)),
                Action::Mult(_) => add_step(Change::Mult(value)),
                Action::Multiply(_) => add_step(Change::Times(factor(value))),
                Action::Score(_) => scored.push(value),

                Action::Blast { radius, .. } => self.blast(targets, radius, value, cause),
                Action::Implode { radius, .. } => self.blast(targets, radius, -value, cause),
                Action::Push { toward, .. } => {
                    self.each(targets, |it, at| motion::push(it, at, toward, value, cause));
                }
                Action::Shake(_) => motion::shake(self.access, value, self.dice, cause),
                Action::Tie(rope) => self.each(targets, |it, at| tie::tie(it, at, rope, cause)),
                Action::Swat(_) => wounds::swat(self.access, value.count(), cause, self.dice),
                Action::Carry => self.each(targets, |it, at| motion::carry(it, at, cause)),

                Action::Mark { mark, drops, .. } => {
                    self.each(targets, |it, at| marks::mark(it, at, mark, drops, cause));
                }
                Action::Unmark(mark) => {
                    self.each(targets, |it, at| marks::unmark(it, at, mark, cause));
                }
                Action::Weigh(_) => self.each(targets, |it, at| marks::weigh(it, at, value, cause)),
                Action::Resize(_) => {
                    self.each(targets, |it, at| marks::resize(it, at, value, cause))
                }

                Action::Ripen => self.each(targets, |it, at| form::ripen(it, at, cause)),
                Action::Wither => self.each(targets, |it, at| form::wither(it, at, cause)),
                Action::Mimic(_) => self.each(targets, |it, at| form::mimic(it, at, value, cause)),
                Action::Pop(_) => {
                    self.each(targets, |it, at| form::pop(it, at, value, source, cause))
                }
                Action::Remove => self.each(targets, |it, at| _ = it.discard(at)),
                Action::Absorb => self.each(targets, |it, at| form::absorb(it, at, cause)),
                Action::Join => {
                    for target in targets {
                        form::join(self.access, self.scorer, target.id, cause);
                    }
                }

                Action::Split => self.each(targets, |it, at| spawn::split(it, at, cause)),
                Action::Spawn {
                    tier, from, mark, ..
                } => {
                    let order = spawn::Order {
                        tier,
                        from,
                        mark,
                        count: value.count(),
                    };
                    spawn::spawn(self.access, order, targets, self.dice, cause);
                }
                Action::Deal(tier) => self.dealer.queue[0].tier = tier.resolve(targets.first()),
                Action::Bag(edit) => self.edit_bag(edit, value.count(), targets.first()),

                Action::Coins(_) => self.grant(Grant::Coins, value),
                Action::Drops(_) => self.grant(Grant::Drops, value),
                Action::Rerolls(_) => self.grant(Grant::Rerolls, value),
                // The hand has already changed its own counters.
                Action::Gain(_) | Action::Reset | Action::Recharge => {}
            }
        }
        scored
    }

    /// Acts on the index of each target that is still in the bucket.
    fn each(&mut self, targets: &[Facts], act: impl Fn(&mut Access, usize)) {
        for target in targets {
            if let Some(index) = self.access.pile.find(target.id) {
                act(self.access, index);
            }
        }
    }

    fn blast(&mut self, centres: &[Facts], radius: i32, impulse: Dec, cause: &Cause) {
        for centre in centres {
            motion::blast(self.access, centre, radius, impulse, cause);
            self.scorer.blasts = self.scorer.blasts.saturating_add(1);
        }
    }

    fn edit_bag(&mut self, edit: BagEdit, count: u32, concerned: Option<&Facts>) {
        let Some(bag) = &mut self.dealer.bag else {
            return;
        };
        let times = 0..(count as usize).min(Bag::MOST_FRUIT);
        for step in times.map_while(|_| bag.edit_one(edit, concerned, self.dice)) {
            self.access.agenda.report(Event::BagEdited(step));
        }
    }

    fn grant(&mut self, grant: fn(i32) -> Grant, value: Dec) {
        if value.floor() != 0 {
            let event = Event::Granted(grant(value.floor()));
            self.access.agenda.report(event);
        }
    }
}
