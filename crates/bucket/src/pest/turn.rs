//! A pest's comings and goings. It answers each drop once, so the player's pace changes nothing.

use std::sync::Arc;

use pomona_effects::{Dice, Facts, Go, PestDef, Stance};
use pomona_physics::Vec2;

use super::{Pest, Plan, Post, highest};
use crate::Event;
use crate::access::Access;
use crate::units::{accepted, whole};

/// It answers a drop this many ticks later, when even one to the bare floor has landed.
pub(crate) const WAIT: u32 = 84;
/// A pest that goes anywhere keeps this many pixels from where it is and from the last drop.
const LEAST_WAY: i32 = 80;
/// A pest in the air ignores a change of fewer pixels than this in the pile under it.
const RESTLESS: i32 = 12;

/// Lends the pest beside the pile that holds it.
pub(crate) fn with_pest<T>(
    access: &mut Access,
    act: impl FnOnce(&mut Pest, &mut Access) -> T,
) -> Option<T> {
    let mut pest = access.pile.pest.take()?;
    let outcome = act(&mut pest, access);
    access.pile.pest = Some(pest);
    Some(outcome)
}

/// It comes down from the top, or up through the floor.
pub(crate) fn admit(access: &mut Access, def: Arc<PestDef>, dice: &mut Dice) {
    let body = def.body;
    let cleared = |y| Post { x: body.x, y }.cleared(body, access.pile, access.rulebook);
    let (start, goal) = (cleared(highest(body, access.rulebook)), cleared(body.y));
    let mut pest = Pest::new(def, start);
    let at_rest = pest.formation(start).map(|at| [at, Vec2::ZERO]);
    accepted(pest.embody(at_rest, &mut access.pile.world, access.rulebook));
    if body.stance != Stance::Loose {
        pest.set_off(goal, &mut access.pile.world);
    }
    access.agenda.report(Event::PestArrived {
        pest: pest.def.id.clone(),
        at: goal.point(),
    });
    pest.signal_if_due(access, dice);
    access.pile.pest = Some(pest);
    access.pile.dirty = true;
}

impl Pest {
    /// Answers a drop: sets off on its move, or comes a drop nearer to it.
    pub(crate) fn answer(&mut self, access: &mut Access, dice: &mut Dice) {
        self.wait = 0;
        self.until_move = self.until_move.saturating_sub(1);
        if self.until_move > 0 {
            self.keep_clear(access);
            return self.signal_if_due(access, dice);
        }
        let sunk = self.height - self.def.move_after(self.moves_made).sink;
        self.height = sunk.clamp(0, highest(self.def.body, access.rulebook));
        match self.plan.as_ref().and_then(|plan| plan.x) {
            Some(x) => self.go_to(x, access),
            None => self.keep_clear(access),
        }
    }

    /// Ends the move that it has set off on, and returns what is left of its prey.
    pub(crate) fn arrive(&mut self, access: &mut Access) -> Vec<Facts> {
        self.until_move = self.def.every;
        self.moves_made = self.moves_made.wrapping_add(1);
        let prey = self.plan.take().into_iter().flat_map(|plan| plan.prey);
        let left = prey.filter_map(|fruit| access.pile.find(fruit));
        left.map(|index| access.facts(index)).collect()
    }

    /// Where it is, or is on its way to.
    pub(super) fn bound_for(&self, access: &Access) -> Post {
        match self.trip {
            Some((goal, _)) => goal,
            None if self.def.body.stance == Stance::Loose => {
                let Facts { x, y, .. } = self.facts(&access.pile.world);
                Post { x, y }
            }
            None => self.post,
        }
    }

    pub(crate) fn signal_if_due(&mut self, access: &mut Access, dice: &mut Dice) {
        if self.until_move != 1 {
            return;
        }
        let (next, fruits) = (self.def.move_after(self.moves_made), access.all_facts());
        let head = self.facts(&access.pile.world);
        let prey = next.choose_prey(head, access.view(&fruits), dice);
        let x = match next.go {
            Go::Stay => None,
            Go::Prey => prey.first().map(|fruit| fruit.x),
            Go::Across => Some(-self.bound_for(access).x),
            Go::Anywhere => Some(self.somewhere_else(access, dice)),
        };
        let prey = prey.iter().map(|fruit| fruit.id).collect();
        self.plan = Some(Plan { prey, x });
        let at = self.head(&access.pile.world);
        access.agenda.report(Event::PestSignalled { at });
    }

    pub(super) fn flee(&mut self, access: &mut Access, dice: &mut Dice) {
        self.go_to(self.somewhere_else(access, dice), access);
    }

    fn somewhere_else(&self, access: &Access, dice: &mut Dice) -> i32 {
        let (left, right) = access.rulebook.container.span(access.rulebook.line() / 2);
        let [to_left, to_right] = self.def.body.extent();
        let (first, last) = (whole(left) + to_left, whole(right) - to_right);
        let here = self.bound_for(access).x;
        let is_far = |x: &i32| (x - here).abs().min((x - self.last_aim).abs()) >= LEAST_WAY;
        let places = (first..=last).filter(is_far);
        let farthest = if self.last_aim > 0 { first } else { last };
        dice.pick(places.collect()).unwrap_or(farthest)
    }

    fn go_to(&mut self, x: i32, access: &mut Access) {
        let wanted = Post { x, y: self.height };
        let goal = wanted.cleared(self.def.body, access.pile, access.rulebook);
        self.set_off(goal, &mut access.pile.world);
    }

    /// One that is in the air stays above the pile as that rises and falls.
    fn keep_clear(&mut self, access: &mut Access) {
        if !matches!(self.def.body.stance, Stance::Hanging | Stance::Perched) {
            return;
        }
        let Post { x, y } = self.bound_for(access);
        let wanted = Post { x, y: self.height };
        let goal = wanted.cleared(self.def.body, access.pile, access.rulebook);
        if (goal.y - y).abs() >= RESTLESS {
            self.set_off(goal, &mut access.pile.world);
        }
    }
}
