//! A pest's moves and its weakness, in the words that rules are written in.

use serde::{Deserialize, Serialize};

use super::action::Changes;
use super::condition::Needs;
use super::{Action, Among, Company, Condition, Context, Selector, Trigger};
use crate::defs::validate_words;
use crate::invalid::{Invalid, require, within, within_if_set};
use crate::names::named;
use crate::{Dice, Facts, Firing, Happening, SourceId, View};

/// A `[[pest.move]]` table. The pest's head stands for the fruit concerned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PestMove {
    /// What it calls out, a drop in advance.
    #[serde(skip_serializing)]
    pub cry: String,
    #[serde(default)]
    pub go: Go,
    /// The pixels by which it comes down.
    #[serde(default)]
    pub sink: i32,
    /// Its prey, chosen a drop in advance. With none, it acts where it has gone to.
    pub to: Option<Selector>,
    #[serde(default, rename = "do")]
    pub actions: Vec<Action>,
}

named! {
    /// Where a move takes a pest before it acts.
    #[derive(Default)]
    Go {
        #[default]
        Stay = "stay",
        /// Over the first of its prey.
        Prey = "prey",
        /// As far to the other side.
        Across = "across",
        Anywhere = "anywhere",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weakness {
    pub by: Blow,
    /// The widest gap between the pest and the fruit that a merge makes. With none, any will do.
    pub within: Option<i32>,
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
}

named! {
    /// What can wound a pest.
    Blow {
        /// A drop that falls on its head.
        Drop = "drop",
        /// One merge between two drops.
        Merge = "merge",
    }
}

fn context<'a>(happening: &'a Happening, view: View<'a>) -> Context<'a> {
    Context {
        happening,
        view,
        copies: 1,
        tally: 0,
        company: Company::default(),
    }
}

impl PestMove {
    pub fn choose_prey(&self, head: Facts, view: View, dice: &mut Dice) -> Vec<Facts> {
        let happening = Happening::new(Trigger::Timer, Some(head));
        let context = context(&happening, view);
        let lead = self.actions.iter().find(|action| action.needs_target());
        let useful = |fruit: &Facts| lead.is_none_or(|it| it.is_useful_on(fruit, &context));
        self.to
            .map_or_else(Vec::new, |to| to.select(&context, dice, useful))
    }

    /// What it does to what is left of its prey. None if it has nothing to do.
    pub fn firing(
        &self,
        source: SourceId,
        head: Facts,
        prey: Vec<Facts>,
        view: View,
    ) -> Option<Firing> {
        let happening = Happening::new(Trigger::Timer, Some(head));
        let context = context(&happening, view);
        let targets = if self.to.is_some() { prey } else { vec![head] };
        let orders = self.actions.iter().map(|it| (*it, it.value(&context)));
        (!targets.is_empty() && !self.actions.is_empty()).then(|| Firing {
            source,
            targets,
            orders: orders.collect(),
            boosted: false,
        })
    }

    pub(crate) fn validate(&self) -> Result<(), Invalid> {
        validate_words("cry", &self.cry, 1..=16)?;
        within("sink", self.sink, -600..=600)?;
        require(self.actions.len() <= 8, "do", "may hold 8 actions at most")?;
        self.actions.iter().try_for_each(Action::validate)?;
        self.to.iter().try_for_each(Selector::validate)?;
        let changes = |what| self.actions.iter().any(|it| it.changes() == what);
        require(
            !changes(Changes::Payout),
            "do",
            "can use `mult`, `points` and `multiply` only on \"merge\" and \"pop\"",
        )?;
        require(
            self.to.is_some() || self.go != Go::Prey,
            "go",
            "is \"prey\", which needs a `to`",
        )?;
        require(
            self.to.is_some() || !changes(Changes::Fruit),
            "do",
            "acts on fruit, which needs a `to`",
        )?;
        require(
            self.to.is_none_or(|to| {
                !matches!(to.among, Among::Twins | Among::Juniors | Among::Struck)
            }),
            "among",
            "must be \"bucket\", \"touching\", \"column\" or \"row\" in a move",
        )
    }
}

impl Weakness {
    /// Whether a blow that has reached the pest meets the conditions.
    pub fn admits(&self, happening: &Happening, view: View, dice: &mut Dice) -> bool {
        let context = context(happening, view);
        self.conditions.iter().all(|it| it.holds(&context, dice))
    }

    pub(crate) fn validate(&self) -> Result<(), Invalid> {
        within_if_set("within", self.within, 1..=1000)?;
        let by_merge = self.by == Blow::Merge;
        require(
            by_merge || self.within.is_none(),
            "within",
            "is only for `by = \"merge\"`",
        )?;
        let fits = |condition: &Condition| match condition.needs() {
            Needs::Nothing | Needs::Subject => true,
            Needs::Trigger(trigger) => by_merge && trigger == Trigger::Merge,
        };
        require(
            self.conditions.len() <= 8,
            "if",
            "may hold 8 conditions at most",
        )?;
        require(
            self.conditions.iter().all(fits),
            "if",
            "has a condition that this kind of blow can never meet",
        )
    }
}
