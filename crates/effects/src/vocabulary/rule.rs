//! Rules: when something happens, and the conditions hold, do something.

use serde::Serialize;

use super::action::Changes;
use super::condition::Needs;
use super::{Action, Among, Charges, Condition, Measure, Modifier, Selector, Trigger};
use crate::invalid::{Invalid, require, within, within_if_set};

/// Rules may set each other off this many times over. A happening that lies deeper still scores,
/// but fires no rule.
pub const MAX_DEPTH: u32 = 4;

/// No rule fires more often than this between two drops. It ends loops that pass through the
/// solver, such as a merge that spawns twins.
pub const MAX_FIRINGS_PER_DROP: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Rule {
    pub on: Trigger,
    pub conditions: Vec<Condition>,
    /// It fires on every so-manyth happening that meets the conditions. If there is nothing to act
    /// on then, the count waits.
    pub every: u32,
    pub per_drop: Option<u32>,
    pub charges: Option<Charges>,
    /// The targets; without one, the fruit concerned.
    pub to: Option<Selector>,
    pub actions: Vec<Action>,
    pub boost: Option<Boost>,
}

/// A modifier that a rule switches on for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Boost {
    pub modifier: Modifier,
    pub drops: u32,
}

impl Rule {
    pub(crate) fn measures(&self) -> impl Iterator<Item = Measure> {
        let amounts = self.actions.iter().filter_map(Action::amount);
        let amounts = amounts.chain(self.to.and_then(|to| to.count));
        amounts
            .filter_map(|it| it.per)
            .chain(self.conditions.iter().filter_map(Condition::measure))
    }

    pub(crate) fn validate(&self) -> Result<(), Invalid> {
        let acts = !self.actions.is_empty() || self.boost.is_some();
        require(
            acts,
            "do",
            "is missing: a rule needs actions, or a modifier with `lasts`",
        )?;
        require(self.actions.len() <= 8, "do", "may hold 8 actions at most")?;
        require(
            self.conditions.len() <= 8,
            "if",
            "may hold 8 conditions at most",
        )?;
        within("every", self.every, 1..=999)?;
        within_if_set("per_drop", self.per_drop, 1..=MAX_FIRINGS_PER_DROP)?;
        within_if_set("lasts", self.boost.map(|boost| boost.drops), 1..=200)?;
        self.charges.map_or(Ok(()), Charges::validate)?;
        self.to.iter().try_for_each(Selector::validate)?;
        self.actions.iter().try_for_each(Action::validate)?;
        self.validate_trigger()
    }

    /// Refuses parts that could never work under this rule's trigger.
    fn validate_trigger(&self) -> Result<(), Invalid> {
        let does = |test: fn(&Action) -> bool| self.actions.iter().any(test);
        let capped = self.on != Trigger::Impact || self.per_drop.is_some();
        require(
            capped,
            "per_drop",
            "is needed on \"impact\", or waiting would pay",
        )?;
        let asks = |needs| self.conditions.iter().any(|it| it.needs() == needs);
        let fits = |trigger| self.on == trigger || !asks(Needs::Trigger(trigger));
        require(
            fits(Trigger::Merge),
            "if",
            "can use `bullseye`, `after`, `both`, `either` and `mixed` only on \"merge\"",
        )?;
        require(fits(Trigger::Land), "if", "can use `hits` only on \"land\"")?;
        let strikes = self.to.is_some_and(|to| to.among == Among::Struck);
        require(
            self.on == Trigger::Land || !strikes,
            "among",
            "can be \"struck\" only on \"land\"",
        )?;
        let paid = self.on.pays() || !does(|it| it.changes() == Changes::Payout);
        require(
            paid,
            "do",
            "can use `mult`, `points` and `multiply` only on \"merge\" and \"pop\"",
        )?;
        let absorbs = does(|it| *it == Action::Absorb);
        require(
            !absorbs || self.to.is_some(),
            "to",
            "is needed, to say what is absorbed",
        )?;

        let pairs = does(Action::pairs_fruit);
        require(
            !pairs || self.to.is_some(),
            "to",
            "is needed, to say what is tied",
        )?;

        let needs_subject = pairs
            || self
                .to
                .map_or(does(Action::needs_target), |to| to.needs_subject())
            || asks(Needs::Subject)
            || self.measures().any(Measure::needs_subject);
        if needs_subject && !self.on.has_subject() {
            let cause = format!(
                "is \"{}\", which concerns no one fruit; choose fruit from the whole bucket with `to`",
                self.on.id()
            );
            return Err(Invalid::new("on", cause));
        }
        Ok(())
    }
}
