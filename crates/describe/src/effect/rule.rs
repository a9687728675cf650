//! Words for rules: "when: what".

use pomona_locale::{msg, t};
use pomona_rules::effects::{Action, Condition, Measure, Rule, Trigger};

use super::Writer;
use super::grammar::{agreeing, amount_arguments, verb_list};

impl Writer<'_> {
    /// "each merge of two cherries", or nothing for a tonic's plain rule.
    pub(super) fn when(self, rule: &Rule) -> String {
        let mut when = self.occasion(rule);
        for condition in &rule.conditions {
            when = self.condition(when, condition, rule.on);
        }
        // Targets that no action is done to are only a condition.
        if let Some(to) = rule
            .to
            .as_ref()
            .filter(|_| !rule.actions.iter().any(Action::needs_target))
        {
            let subject = t!(self.locale, "noun-subject", trigger = rule.on.id());
            let noun = self.selection(to, &subject).text;
            when = t!(self.locale, "when-found", when, noun);
        }
        if let Some(times) = rule.per_drop {
            when = t!(self.locale, "when-per-drop", when, times);
        }
        if let Some(it) = rule.charges {
            when = t!(
                self.locale,
                "when-charges",
                when,
                max = it.max,
                refill = it.refill
            );
        }
        // A tonic has no occasion, which leaves the separator that would have followed it.
        when.trim_start_matches([' ', ',', '，', '、']).to_owned()
    }

    /// A clause for the actions and one for the boost, where the rule has them.
    pub(super) fn what(self, rule: &Rule) -> impl Iterator<Item = String> {
        let boost = rule.boost.map(|boost| {
            let what = self.modifiers(&[boost.modifier]);
            t!(self.locale, "text-lasting", what, drops = boost.drops)
        });
        [verb_list(self.locale, self.actions(rule))]
            .into_iter()
            .chain(boost)
    }

    fn occasion(self, rule: &Rule) -> String {
        let (timing, event) = match rule.on {
            Trigger::Use => return String::new(),
            Trigger::Drop => ("during", msg!("event-drop")),
            Trigger::Land => ("during", msg!("event-landing")),
            Trigger::Impact => ("during", msg!("event-bounce")),
            Trigger::Spawn => ("during", msg!("event-new-fruit")),
            Trigger::Merge => ("during", msg!("event-merge")),
            Trigger::Pop => ("during", msg!("event-pop")),
            Trigger::Blast => ("during", msg!("event-blast")),
            Trigger::Timer => ("after", msg!("event-drop")),
            Trigger::Danger => ("during", msg!("event-near-overflow")),
            Trigger::RoundStart => ("before", msg!("event-round")),
            Trigger::RoundEnd => ("after", msg!("event-round")),
            Trigger::LastDrop => ("last-drop", msg!("event-round")),
            Trigger::Purchase => ("during", msg!("event-purchase")),
            Trigger::Sale => ("during", msg!("event-sale")),
            Trigger::Reroll => ("during", msg!("event-reroll")),
            Trigger::PestHit => ("during", msg!("event-pest-hit")),
            Trigger::PestBeaten => ("during", msg!("event-pest-beaten")),
            Trigger::Fusion => ("during", msg!("event-fusion")),
        };
        let message = match (rule.every, self.once) {
            (1, false) => msg!("when-each"),
            (1, true) => msg!("when-next"),
            (_, false) => msg!("when-every"),
            (_, true) => msg!("when-once-after"),
        };
        let n = ("n", rule.every.into());
        let event = (
            "event",
            self.locale.format(event, std::slice::from_ref(&n)).into(),
        );
        let (timing, trigger) = (("timing", timing.into()), ("trigger", rule.on.id().into()));
        self.locale.format(message, &[n, event, timing, trigger])
    }

    fn condition(self, when: String, condition: &Condition, on: Trigger) -> String {
        let locale = self.locale;
        let one = |filter| self.indefinite(&self.noun(filter, false));
        match *condition {
            Condition::Fruit(filter) if on == Trigger::Merge => {
                t!(locale, "when-into", when, noun = one(filter))
            }
            Condition::Fruit(filter) => t!(locale, "when-of", when, noun = one(filter)),
            Condition::Both(filter) => {
                let two = self.noun(filter, true);
                agreeing!(locale, two.agreement, "when-both", when, noun = two.text)
            }
            Condition::Either(filter) => t!(locale, "when-either", when, noun = one(filter)),
            Condition::Mixed => t!(locale, "when-mixed", when),
            Condition::Bullseye => t!(locale, "when-bullseye", when),
            Condition::In(zone) => t!(locale, "when-in", when, zone = zone.id()),
            Condition::Hits(filter) => t!(locale, "when-hits", when, noun = one(filter)),
            Condition::After(size) => t!(locale, "when-after", when, size = size.id()),
            Condition::AtLeast {
                of: Measure::Fall,
                is: 1,
            } => t!(locale, "when-dropped", when),
            Condition::AtLeast { of, is } => self.bound(when, of, t!(locale, "when-at-least"), is),
            Condition::AtMost { of, is } => self.bound(when, of, t!(locale, "when-at-most"), is),
            Condition::Chance(chance) => {
                let mut arguments = amount_arguments(chance.rate(self.rank)).to_vec();
                arguments.push(("when", when.into()));
                self.per(locale.format(msg!("when-chance"), &arguments), chance)
            }
        }
    }
}
