//! Letting a pest in and out, and the order of its turn.

use std::sync::Arc;

use pomona_effects::{PestDef, Source, Trigger};
use pomona_physics::Fx;

use super::{Bucket, access};
use crate::agenda::Cause;
use crate::pest::turn::{self, with_pest};
use crate::units::{place_of, whole};
use crate::{Event, PestView};

impl Bucket {
    pub fn pest(&self) -> Option<PestView> {
        let pest = self.pile.pest.as_ref()?;
        Some(pest.view(&self.pile, &self.rulebook))
    }

    pub fn has_pest(&self) -> bool {
        self.pile.pest.is_some()
    }

    /// In the whole game.
    pub fn pests_beaten(&self) -> u32 {
        self.rulebook.pests_beaten
    }

    /// Lets a pest in, in place of any other. It must be valid.
    pub fn admit(&mut self, pest: Arc<PestDef>) {
        self.dismiss_pest();
        turn::admit(access!(self), pest.clone(), &mut self.dice.weather);
        self.edit_hand(|tableau| tableau.pest = Some(pest));
    }

    pub fn dismiss_pest(&mut self) {
        let Some(pest) = self.pile.pest.take() else {
            return;
        };
        if pest.health > 0 {
            let at = pest.head(&self.pile.world);
            self.agenda.report(Event::PestLeft { at });
        }
        pest.disembody(&mut self.pile.world);
        self.edit_hand(|tableau| tableau.pest = None);
    }

    /// Keeps the pest from answering the last drop, which the player could not answer in turn.
    pub fn lull_pest(&mut self) {
        if let Some(pest) = &mut self.pile.pest {
            pest.wait = 0;
        }
    }

    pub(super) fn move_pest(&mut self) {
        if let Some(pest) = self.pile.pest.as_mut().filter(|pest| pest.trip.is_some()) {
            pest.travel(&mut self.pile.world, &self.rulebook);
            self.pile.dirty = true;
        }
    }

    /// Runs its clock for a tick.
    pub(super) fn tick_pest(&mut self) {
        let Some(pest) = &mut self.pile.pest else {
            return;
        };
        let is_due = pest.wait == 1;
        pest.wait = pest.wait.saturating_sub(1);
        if is_due {
            self.answer_drop();
        }
        if self.pile.pest.as_ref().is_some_and(|it| it.trip.is_none()) {
            self.finish_move();
        }
    }

    /// A drop that comes early finds the pest's answer to the last one already given.
    pub(super) fn tell_pest_of_drop(&mut self, x: Fx) {
        if self.pile.pest.as_ref().is_some_and(|pest| pest.wait > 0) {
            self.answer_drop();
        }
        self.finish_move();
        if let Some(pest) = &mut self.pile.pest {
            (pest.wait, pest.reeling) = (turn::WAIT, false);
            pest.last_aim = whole(self.rulebook.drop_point(x, Fx::ZERO).x);
        }
    }

    fn answer_drop(&mut self) {
        let dice = &mut self.dice.weather;
        with_pest(access!(self), |pest, access| pest.answer(access, dice));
    }

    fn finish_move(&mut self) {
        let Some(pest) = self.pile.pest.as_ref().filter(|it| it.until_move == 0) else {
            return;
        };
        let (def, made) = (pest.def.clone(), pest.moves_made);
        let mut head = pest.facts(&self.pile.world);
        if let Some((goal, _)) = pest.trip {
            (head.x, head.y) = (goal.x, goal.y);
        }
        let prey = with_pest(access!(self), |pest, access| pest.arrive(access));
        let (prey, next) = (prey.unwrap_or_default(), def.move_after(made));
        self.agenda.report(Event::PestActed {
            at: place_of(&head),
            prey: prey.iter().map(place_of).collect(),
            foiled: next.to.is_some() && prey.is_empty(),
        });
        let fruits = self.pile.all_facts(&self.rulebook);
        let view = self.rulebook.view(&fruits, self.scorer.streak, self.bag());
        if let Some(firing) = next.firing(Source::pest(&def).id().clone(), head, prey, view) {
            self.carry_out(&firing, &mut Cause::new(Trigger::Timer, Some(head)));
            self.react();
        }
        let dice = &mut self.dice.weather;
        with_pest(access!(self), |pest, access| {
            pest.signal_if_due(access, dice);
        });
    }
}
