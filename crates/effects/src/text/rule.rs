//! Words for rules: "when: what".

use super::noun::{per, quantity};
use super::{Writer, counted, listed, percent, with_article};
use crate::{Condition, Measure, Rule, Tier, Trigger};

impl Writer<'_> {
    pub(super) fn rule(self, rule: &Rule) -> String {
        let conditions = rule.conditions.iter().map(|it| self.condition(it, rule.on));
        let when = occasion(rule) + &conditions.collect::<String>() + &limits(rule);
        let mut what = self.actions(rule);
        what.extend(rule.boost.map(|boost| {
            format!(
                "{} for {}",
                self.modifiers(&[boost.modifier]),
                counted(boost.drops, "drop")
            )
        }));
        match when.trim_start_matches([' ', ',']) {
            "" => listed(what),
            when => format!("{when}: {}", listed(what)),
        }
    }

    fn condition(self, condition: &Condition, on: Trigger) -> String {
        let one = |filter| with_article(&self.noun(filter, false));
        match *condition {
            Condition::Fruit(filter) if on == Trigger::Merge => format!(" into {}", one(filter)),
            Condition::Fruit(filter) => format!(" of {}", one(filter)),
            Condition::Both(filter) => format!(" of two {}", self.noun(filter, true)),
            Condition::Either(filter) => format!(" with {}", one(filter)),
            Condition::Mixed => " of two different tiers".into(),
            Condition::AtLeast { of, is } => self.bound(of, is, "least"),
            Condition::AtMost { of, is } => self.bound(of, is, "most"),
            Condition::Chance(chance) => {
                format!(
                    ", {}% of the time{}",
                    percent(chance.rate(self.copies)),
                    per(chance)
                )
            }
        }
    }

    fn bound(self, measure: Measure, value: u32, end: &str) -> String {
        match (measure, u8::try_from(value).ok().and_then(Tier::new)) {
            (Measure::Tier, Some(tier)) => format!(" of at {end} {} size", self.tier(tier, false)),
            _ => format!(" with at {end} {}", quantity(measure, value)),
        }
    }
}

/// "each merge", "every 5 merges".
fn occasion(rule: &Rule) -> String {
    let (lead, noun) = match rule.on {
        Trigger::Use => return String::new(),
        Trigger::Drop => ("", "drop"),
        Trigger::Land => ("", "landing"),
        Trigger::Impact => ("", "bounce"),
        Trigger::Spawn => ("", "arrival"),
        Trigger::Merge => ("", "merge"),
        Trigger::Pop => ("", "pop"),
        Trigger::Blast => ("", "blast"),
        Trigger::Timer => ("after ", "drop"),
        Trigger::Danger if rule.every == 1 => return "when the bucket is about to overflow".into(),
        Trigger::Danger => ("", "near overflow"),
        Trigger::RoundStart => ("before ", "round"),
        Trigger::RoundEnd => ("after ", "round"),
        Trigger::LastDrop => ("on the last drop of ", "round"),
        Trigger::Purchase => ("", "purchase"),
        Trigger::Sale => ("", "sale"),
        Trigger::Reroll => ("", "reroll"),
        Trigger::Fusion => ("", "fusion"),
    };
    match rule.every {
        1 => format!("{lead}each {noun}"),
        every => format!("{lead}every {}", counted(every, noun)),
    }
}

/// " (3 charges, refilled by 5 merges)".
fn limits(rule: &Rule) -> String {
    let charges = rule.charges.map(|charges| {
        format!(
            "{}, refilled by {}",
            counted(charges.max, "charge"),
            counted(charges.refill, "merge")
        )
    });
    let cap = rule.per_drop.map(|times| match times {
        1 => "once a drop".to_owned(),
        2 => "twice a drop".to_owned(),
        _ => format!("{times} times a drop"),
    });
    let limits: Vec<String> = charges.into_iter().chain(cap).collect();
    if limits.is_empty() {
        String::new()
    } else {
        format!(" ({})", limits.join("; "))
    }
}
