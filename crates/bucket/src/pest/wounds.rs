//! What wounds a pest.

use pomona_effects::{Blow, Dice, Facts, Grant, Happening, Luck, Trigger};
use pomona_physics::{BodyId, Collider, Impact};

use super::Pest;
use super::turn::with_pest;
use crate::access::Access;
use crate::agenda::Cause;
use crate::pile::{Flight, Pile};
use crate::rulebook::Rulebook;
use crate::streak::StreakLevel;
use crate::units::{place_of, px, whole};
use crate::{Aim, Event, HeldFruit, zones};

impl Pest {
    /// Whether a blow wounds it. A drop must already be known to have touched its head.
    pub(crate) fn is_weak_to(
        &self,
        (blow, mut happening): (Blow, Happening),
        (pile, rulebook): (&Pile, &Rulebook),
        streak: StreakLevel,
        dice: &mut Dice,
    ) -> bool {
        let weakness = &self.def.weakness;
        let reaches = |fruit: Facts| {
            let gap = self.gap_to(place_of(&fruit), px(fruit.radius), &pile.world);
            weakness.within.is_none_or(|within| gap <= px(within))
        };
        let is_open = weakness.by == blow && self.health > 0;
        if !is_open || !happening.subject.is_some_and(reaches) {
            return false;
        }
        happening.zones = zones::of(&happening, rulebook);
        let fruits = pile.all_facts(rulebook);
        weakness.admits(&happening, rulebook.view(&fruits, streak, None), dice)
    }

    /// Whether a drop's first touch is sure to wound it.
    pub(crate) fn fears(
        &self,
        (held, aim): (HeldFruit, Aim),
        (pile, rulebook): (&Pile, &Rulebook),
        streak: StreakLevel,
    ) -> bool {
        let dropped = Facts {
            tier: held.tier,
            marks: held.marks,
            x: whole(aim.to.x),
            y: whole(aim.to.y),
            radius: whole(held.radius),
            fall: rulebook.fall_to(aim.to),
            ..self.facts(&pile.world)
        };
        let partner = aim.hits.filter(|_| aim.merges).and_then(|it| pile.find(it));
        let blow = match partner.map(|index| pile.facts(index, rulebook)) {
            Some(partner) => {
                let tier = dropped.tier.max(partner.tier).shifted(1);
                let made = Facts {
                    tier,
                    x: dropped.x.midpoint(partner.x),
                    y: dropped.y.midpoint(partner.y),
                    radius: rulebook.fruit.of(tier).radius.floor(),
                    ..dropped
                };
                let merge = Happening {
                    parents: Some([dropped, partner]),
                    chain: 1,
                    bullseye: aim.bullseye,
                    ..Happening::new(Trigger::Merge, Some(made))
                };
                (Blow::Merge, merge)
            }
            None if aim.on_head => (Blow::Drop, Happening::new(Trigger::PestHit, Some(dropped))),
            None => return false,
        };
        let dice = &mut Dice::loaded(Luck::Worst);
        self.is_weak_to(blow, (pile, rulebook), streak, dice)
    }

    fn touches(segment: BodyId, index: usize, pile: &Pile) -> bool {
        let own = pile[index].body;
        // A fruit that bounces is clear again by the end of the step.
        let bounced = |hit: &Impact| {
            let mut orders = [(own, segment), (segment, own)].into_iter();
            orders.any(|(a, b)| hit.body == a && hit.other == Collider::Body(b))
        };
        let is_near = pile.world.body(segment).is_some_and(|it| {
            it.position().distance(pile.position(index)) <= it.radius() + pile.radius(index) + px(1)
        });
        is_near || pile.world.impacts().iter().any(bounced)
    }

    pub(crate) fn wound(&mut self, access: &mut Access, by: &Cause, dice: &mut Dice) {
        if self.health == 0 {
            return;
        }
        self.health -= 1;
        let head = self.facts(&access.pile.world);
        let (pest, at) = (self.def.id.clone(), place_of(&head));
        let subject = by.happening.subject.unwrap_or(head);
        access.agenda.report(Event::PestHit {
            at,
            from: place_of(&subject),
            health: self.health,
        });
        access.agenda.queue(by.then(Trigger::PestHit, subject));
        if self.health == 0 {
            access.agenda.report(Event::PestBeaten { pest, at });
            access.agenda.queue(by.then(Trigger::PestBeaten, subject));
            if self.def.reward > 0 {
                let reward = Grant::Coins(self.def.reward.into());
                access.agenda.report(Event::Granted(reward));
            }
        } else if self.def.flees {
            self.flee(access, dice);
        }
    }
}

/// A drop that touches the pest costs no streak. One that falls on its head may wound it.
pub(crate) fn feel_drops(access: &mut Access, streak: StreakLevel, dice: &mut Dice) {
    with_pest(access, |pest, access| {
        for index in 0..access.pile.len() {
            let (pile, fruit) = (&*access.pile, &access.pile[index]);
            let touches = |&segment: &BodyId| Pest::touches(segment, index, pile);
            let Some(mut shot) = fruit.shot.filter(|_| pest.bodies.iter().any(touches)) else {
                continue;
            };
            let is_blow = fruit.flight == Flight::Dropped
                && Some(fruit.id) > pest.struck_by
                && touches(&pest.bodies[0]);
            shot.can_miss = false;
            access.pile[index].shot = Some(shot);
            if !is_blow {
                continue;
            }
            pest.struck_by = Some(access.pile[index].id);
            let cause = Cause::new(Trigger::PestHit, Some(access.facts(index)));
            let scene = (&*access.pile, access.rulebook);
            if pest.is_weak_to((Blow::Drop, cause.happening), scene, streak, dice) {
                pest.wound(access, &cause, dice);
            }
        }
    });
}

pub(crate) fn feel_merge(access: &mut Access, merge: &Cause, streak: StreakLevel, dice: &mut Dice) {
    with_pest(access, |pest, access| {
        let scene = (&*access.pile, access.rulebook);
        if !pest.reeling && pest.is_weak_to((Blow::Merge, merge.happening), scene, streak, dice) {
            pest.reeling = true;
            pest.wound(access, merge, dice);
        }
    });
}

pub(crate) fn swat(access: &mut Access, wounds: u32, cause: &Cause, dice: &mut Dice) {
    with_pest(access, |pest, access| {
        for _ in 0..wounds.min(pest.health) {
            pest.wound(access, cause, dice);
        }
    });
}
