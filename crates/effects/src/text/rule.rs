//! Words for rules: "when: what".

use super::noun::{per, quantity};
use super::{Writer, counted, listed, percent, with_article};
use crate::{Condition, Measure, Rule, Tier, Trigger};

impl Writer<'_> {
    /// "each merge of two cherries", or nothing for a tonic's plain rule.
    pub(super) fn when(self, rule: &Rule) -> String {
        let conditions = rule.conditions.iter().map(|it| self.condition(it, rule.on));
        let when = self.occasion(rule) + &conditions.collect::<String>() + &limits(rule);
        when.trim_start_matches([' ', ',']).to_owned()
    }

    /// A clause for the actions and one for the boost, where the rule has them.
    pub(super) fn what(self, rule: &Rule) -> impl Iterator<Item = String> {
        let actions = (!rule.actions.is_empty()).then(|| listed(self.actions(rule)));
        let boost = rule.boost.map(|boost| {
            format!(
                "{} for {}",
                self.modifiers(&[boost.modifier]),
                counted(boost.drops, "drop")
            )
        });
        actions.into_iter().chain(boost)
    }

    fn occasion(self, rule: &Rule) -> String {
        let (lead, noun) = match rule.on {
            Trigger::Use => return String::new(),
            Trigger::Drop => ("", "drop"),
            Trigger::Land => ("", "landing"),
            Trigger::Impact => ("", "bounce"),
            Trigger::Spawn => ("", "new fruit"),
            Trigger::Merge => ("", "merge"),
            Trigger::Pop => ("", "pop"),
            Trigger::Blast => ("", "blast"),
            Trigger::Timer => ("after ", "drop"),
            Trigger::Danger => ("", "near overflow"),
            Trigger::RoundStart => ("before ", "round"),
            Trigger::RoundEnd => ("after ", "round"),
            Trigger::LastDrop => ("on the last drop of ", "round"),
            Trigger::Purchase => ("", "purchase"),
            Trigger::Sale => ("", "sale"),
            Trigger::Reroll => ("", "reroll"),
            Trigger::Fusion => ("", "fusion"),
        };
        let lead = if self.once && lead.is_empty() {
            "on "
        } else {
            lead
        };
        match (rule.every, self.once) {
            (1, false) => format!("{lead}each {noun}"),
            (1, true) => format!("{lead}the next {noun}"),
            (every, false) => format!("{lead}every {}", counted(every, noun)),
            (every, true) => format!("once, after {}", counted(every, noun)),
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
            Condition::AtLeast {
                of: Measure::Fall,
                is: 1,
            } => " straight from a drop".into(),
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

    fn bound(self, measure: Measure, n: u32, end: &str) -> String {
        let quantity = quantity(measure, n);
        match (measure, u8::try_from(n).ok().and_then(Tier::new)) {
            (Measure::Tier, Some(tier)) => format!(" of at {end} {} size", self.tier(tier, false)),
            (Measure::Chain, _) => format!(" at {end} {n} deep in a chain"),
            (Measure::Height, _) => format!(" at {end} {n} px above the floor"),
            (Measure::Bounces, _) => format!(" after at {end} {quantity}"),
            (Measure::Marked(_), _) => format!(" while the bucket holds at {end} {quantity}"),
            (Measure::Headroom, _) => format!(" while the pile is at {end} {n} px below the line"),
            _ => format!(" with at {end} {quantity}"),
        }
    }
}

/// ", twice a drop", " (3 charges, refilled by 5 merges)".
fn limits(rule: &Rule) -> String {
    let cap = rule.per_drop.map(|times| match times {
        1 => ", once a drop".to_owned(),
        2 => ", up to twice a drop".to_owned(),
        _ => format!(", up to {times} times a drop"),
    });
    let charges = rule.charges.map(|it| {
        format!(
            " ({}, refilled by {})",
            counted(it.max, "charge"),
            counted(it.refill, "merge")
        )
    });
    cap.into_iter().chain(charges).collect()
}
