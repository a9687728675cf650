//! Keys: the names under which a rule's counters are saved.

use std::fmt;

use super::{Effect, Effects, Rule, Trigger};

/// Names a rule within its source by its trigger and the counters that it keeps, such as
/// `drop+charges`. So saved counters find their rule after its numbers, conditions or actions have
/// been edited, and after other effects have been added, removed or moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleKey {
    kind: RuleKind,
    /// How many rules of the same kind come before it.
    earlier: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct RuleKind {
    on: Trigger,
    has_charges: bool,
    counts: bool,
    boosts: bool,
}

impl RuleKind {
    fn of(rule: &Rule) -> Self {
        Self {
            on: rule.on,
            has_charges: rule.charges.is_some(),
            counts: rule.every > 1,
            boosts: rule.boost.is_some(),
        }
    }
}

/// Saved runs hold this text.
impl fmt::Display for RuleKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.on.id())?;
        for (keeps, word) in [
            (self.kind.has_charges, "+charges"),
            (self.kind.counts, "+every"),
            (self.kind.boosts, "+lasts"),
        ] {
            if keeps {
                f.write_str(word)?;
            }
        }
        if self.earlier > 0 {
            write!(f, "#{}", self.earlier + 1)?;
        }
        Ok(())
    }
}

impl Effects {
    /// The key of the effect at a place, if that is a rule.
    pub fn key(&self, place: usize) -> Option<RuleKey> {
        let kind = RuleKind::of(self.get(place)?.rule()?);
        let before = self[..place].iter().filter_map(Effect::rule);
        let earlier = before.filter(|rule| RuleKind::of(rule) == kind).count();
        Some(RuleKey { kind, earlier })
    }

    pub(crate) fn place_of(&self, key: &str) -> Option<usize> {
        (0..self.len()).find(|&place| self.key(place).is_some_and(|it| it.to_string() == key))
    }
}
