//! Occasions: the half of a rule that says when, by itself, for goals to watch for.

use serde::Serialize;

use super::condition::Needs;
use super::{Company, Condition, Context, Measure, Trigger, Zone};
use crate::invalid::{Invalid, require};
use crate::{Dice, Happening, Luck, View};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Occasion {
    pub on: Trigger,
    pub conditions: Vec<Condition>,
    /// What is read from it, if it is not merely counted.
    pub measure: Option<Measure>,
}

/// All that an occasion's measures can read, beside the happening.
#[derive(Clone, Copy, Debug)]
pub struct Witness<'a> {
    pub view: View<'a>,
    pub grafts: u32,
}

impl Occasion {
    /// None unless `happening` is such an occasion. Then its measure, or 1 if it has none.
    pub fn read(&self, happening: &Happening, witness: Witness) -> Option<u32> {
        if happening.trigger != self.on {
            return None;
        }
        let context = Context {
            happening,
            view: witness.view,
            copies: 1,
            tally: 0,
            company: Company {
                grafts: witness.grafts,
                ..Company::default()
            },
        };
        let mut unused = Dice::loaded(Luck::Worst);
        let mut conditions = self.conditions.iter();
        (conditions.all(|condition| condition.holds(&context, &mut unused)))
            .then(|| self.measure.map_or(1, |measure| measure.read(&context)))
    }

    /// The places that it asks for, all at once.
    pub fn zones(&self) -> impl Iterator<Item = Zone> {
        self.conditions.iter().filter_map(Condition::zone)
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let is_open = !matches!(self.on, Trigger::Impact | Trigger::Use);
        require(is_open, "on", "cannot be \"impact\" or \"use\" in a goal")?;
        let conditions = &self.conditions;
        require(conditions.len() <= 8, "if", "may hold 8 conditions at most")?;
        let is_certain = conditions.iter().all(|it| it.chance().is_none());
        require(is_certain, "if", "cannot use `chance` in a goal")?;
        let fits = |condition: &Condition| match condition.needs() {
            Needs::Nothing => true,
            Needs::Subject => self.on.has_subject(),
            Needs::Trigger(trigger) => self.on == trigger,
        };
        let misfit = format!("asks for what \"{}\" does not have", self.on.id());
        require(conditions.iter().all(fits), "if", &misfit)?;
        let measures = conditions.iter().filter_map(Condition::measure);
        measures.chain(self.measure).try_for_each(|measure| {
            use Measure::{Kin, Left, Right, Tally};
            let is_a_cards = matches!(measure, Tally | Left | Right | Kin);
            require(!is_a_cards, "of", "is a measure that only a card has")?;
            let has_fruit = self.on.has_subject() || !measure.needs_subject();
            require(has_fruit, "of", &misfit)
        })
    }
}
