//! Effects: the unit that content is written in.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::modifier::{WrittenCopies, WrittenFruit, WrittenStat};
use super::{
    Action, Boost, BucketStat, Charges, Condition, Measure, Modifier, Rule, RunStat, Selector,
    Trigger,
};
use crate::Marks;
use crate::invalid::{Invalid, require};

/// One `[[….effect]]` table, checked as it is read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Effect {
    /// Holds for as long as its source is in play.
    Standing(Modifier),
    Rule(Rule),
}

impl Effect {
    pub fn rule(&self) -> Option<&Rule> {
        if let Self::Rule(rule) = self {
            Some(rule)
        } else {
            None
        }
    }

    /// Its modifier, standing or boosted.
    pub fn modifier(&self) -> Option<Modifier> {
        match self {
            Self::Standing(modifier) => Some(*modifier),
            Self::Rule(rule) => rule.boost.map(|boost| boost.modifier),
        }
    }

    /// Every mark that it names.
    pub fn marks(&self) -> Marks {
        let mut marks = Vec::new();
        if let Some(Modifier::Fruit { filter, .. }) = self.modifier() {
            marks.push(filter.mark);
        }
        if let Self::Rule(rule) = self {
            marks.extend(rule.actions.iter().map(Action::mark));
            marks.extend(rule.conditions.iter().map(|it| it.filter()?.mark));
            marks.extend(rule.measures().map(Measure::mark));
            marks.extend(rule.to.iter().flat_map(|to| [to.mark, to.beside]));
        }
        marks.into_iter().flatten().collect()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    fruit: Option<WrittenFruit>,
    bucket: Option<WrittenStat<BucketStat>>,
    run: Option<WrittenStat<RunStat>>,
    copies: Option<WrittenCopies>,
    on: Option<Trigger>,
    #[serde(default, rename = "if")]
    conditions: Vec<Condition>,
    every: Option<u32>,
    per_drop: Option<u32>,
    charges: Option<Charges>,
    to: Option<Selector>,
    #[serde(default, rename = "do")]
    actions: Vec<Action>,
    lasts: Option<u32>,
}

impl Written {
    fn take_modifier(&mut self) -> Result<Option<Modifier>, Invalid> {
        let written = [
            self.fruit.take().map(Modifier::from),
            self.bucket.take().map(|it| Modifier::Bucket {
                stat: it.stat,
                by: it.by,
            }),
            self.run.take().map(|it| Modifier::Run {
                stat: it.stat,
                by: it.by,
            }),
            self.copies.take().map(|it| Modifier::Copies {
                of: it.of,
                by: it.by,
            }),
        ];
        let mut modifiers = written.into_iter().flatten();
        let first = modifiers.next();
        let alone = modifiers.next().is_none();
        require(
            alone,
            "effect",
            "holds two modifiers; give each an effect of its own",
        )?;
        first.iter().try_for_each(Modifier::validate)?;
        Ok(first)
    }

    fn has_rule_keys(&self) -> bool {
        self.every.or(self.per_drop).or(self.lasts).is_some()
            || self.charges.is_some()
            || self.to.is_some()
            || !self.conditions.is_empty()
            || !self.actions.is_empty()
    }
}

/// Checks an effect while its own table is being read, so that an error has that table's line and
/// not the list's.
struct EffectVisitor;

impl<'de> Visitor<'de> for EffectVisitor {
    type Value = Effect;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an effect's table")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Effect, A::Error> {
        let written = Written::deserialize(MapAccessDeserializer::new(map))?;
        written.try_into().map_err(Error::custom)
    }
}

impl<'de> Deserialize<'de> for Effect {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EffectVisitor)
    }
}

impl TryFrom<Written> for Effect {
    type Error = Invalid;

    fn try_from(mut written: Written) -> Result<Self, Invalid> {
        let modifier = written.take_modifier()?;
        let Some(on) = written.on else {
            require(
                !written.has_rule_keys(),
                "on",
                "is missing: a rule needs a trigger",
            )?;
            let empty =
                || Invalid::new("effect", "needs `on`, `fruit`, `bucket`, `run` or `copies`");
            return modifier.map(Self::Standing).ok_or_else(empty);
        };
        let boost = match (modifier, written.lasts) {
            (None, None) => None,
            (Some(Modifier::Copies { .. }), _) => {
                Err(Invalid::new("copies", "cannot have an `on`"))?
            }
            (Some(modifier), Some(drops)) => Some(Boost { modifier, drops }),
            (Some(_), None) => Err(Invalid::new("lasts", "is missing: for how many drops?"))?,
            (None, Some(_)) => Err(Invalid::new("lasts", "needs `fruit`, `bucket` or `run`"))?,
        };
        let Written {
            conditions,
            every,
            per_drop,
            charges,
            to,
            actions,
            ..
        } = written;
        let every = every.unwrap_or(1);
        let rule = Rule {
            on,
            conditions,
            every,
            per_drop,
            charges,
            to,
            actions,
            boost,
        };
        rule.validate()?;
        Ok(Self::Rule(rule))
    }
}

/// All that one source does, in order. Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Effects(Arc<[Effect]>);

impl Deref for Effects {
    type Target = [Effect];
    fn deref(&self) -> &[Effect] {
        &self.0
    }
}

impl Effects {
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.iter().filter_map(Effect::rule)
    }

    /// Checks the effects of anything but a tonic as a whole. Each was checked when it was read.
    pub fn validate(&self) -> Result<(), Invalid> {
        let usable = self.rules().any(|rule| rule.on == Trigger::Use);
        require(!usable, "on", "can be \"use\" only in a tonic")?;
        self.validate_length()
    }

    pub(crate) fn validate_length(&self) -> Result<(), Invalid> {
        require(self.len() <= 64, "effect", "may be given 64 times at most")
    }

    /// Whether any of them puts a step on a receipt.
    pub fn scores(&self) -> bool {
        let mut actions = self.rules().flat_map(|rule| &rule.actions);
        let mut modifiers = self.iter().filter_map(Effect::modifier);
        actions.any(Action::scores) || modifiers.any(|modifier| modifier.scores())
    }

    /// Whether they move fruit or change what merges, rather than only score or pay.
    pub fn changes_physics(&self) -> bool {
        self.iter()
            .filter_map(Effect::modifier)
            .any(|modifier| modifier.is_physical())
            || self
                .rules()
                .flat_map(|rule| &rule.actions)
                .any(Action::is_physical)
    }
}
