//! Words for actions.

use super::noun::per;
use super::{Writer, by_sign, compared, counted, gained, percent, with_article};
use crate::{Action, Dec, Mark, Relative, Rule, SpawnFrom, Tier, TierChoice, Toward, Trigger};

/// How a phrase refers to the rule's targets.
struct Object {
    words: String,
    many: bool,
}

impl Object {
    fn twin(&self) -> &'static str {
        if self.many { "their twins" } else { "its twin" }
    }
}

impl Writer<'_> {
    /// A phrase for each action. The first to act on fruit names it, and the rest say "it".
    pub(super) fn actions(self, rule: &Rule) -> Vec<String> {
        let subject = match rule.on {
            Trigger::Drop => "the dropped fruit",
            Trigger::Merge => "the new fruit",
            Trigger::Spawn => "it",
            _ => "that fruit",
        };
        let (words, many) = rule
            .to
            .map_or((subject.into(), false), |to| self.selection(&to, subject));
        let mut object = Object { words, many };
        let phrase = |action: &Action| {
            let value = action
                .amount()
                .map_or(Dec::ZERO, |amount| amount.rate(self.copies));
            let phrase = self.action(action, value, &object);
            if action.needs_target() {
                object.words = if many { "them" } else { "it" }.into();
            }
            phrase + &action.amount().map_or_else(String::new, per)
        };
        rule.actions.iter().map(phrase).collect()
    }

    fn action(self, action: &Action, value: Dec, object: &Object) -> String {
        let (it, twin) = (&object.words, object.twin());
        match *action {
            Action::Points(_) => gained(value, "point"),
            Action::Multiply(amount) if amount.per.is_some() => {
                format!("score {:+}%", percent(value))
            }
            Action::Multiply(_) => format!("score ×{}", Dec::ONE + value),
            Action::Score(_) => format!("score {}", counted(value, "point")),
            Action::Blast { radius, .. } => {
                format!("blast {radius} px around {it} with force {value}")
            }
            Action::Implode { radius, .. } => {
                format!("suck in fruit {radius} px around {it} with force {value}")
            }
            Action::Push {
                toward: Toward::Twin,
                ..
            } => {
                format!("fling {it} towards {twin} at {value} px/s")
            }
            Action::Push { toward, .. } => format!("fling {it} {} at {value} px/s", toward.id()),
            Action::Shake(_) => format!("shake the bucket with force {value}"),
            Action::Mark { mark, drops, limit } => {
                let time = drops.map(|drops| format!(" for {}", counted(drops, "drop")));
                let cap = limit.map(|_| format!(" ({} at most)", value.count()));
                marking(mark, it) + &time.unwrap_or_default() + &cap.unwrap_or_default()
            }
            Action::Unmark(Mark::Frozen) => format!("thaw {it}"),
            Action::Unmark(mark) => format!("make {it} no longer {}", mark.id()),
            Action::Weigh(_) => format!("make {it} {}", compared(value, "heavier", "lighter")),
            Action::Resize(_) => {
                format!(
                    "{} {it} by {}%",
                    by_sign(value, "swell", "shrink"),
                    percent(value.abs())
                )
            }
            Action::Ripen => format!("raise {it} by a tier"),
            Action::Wither => format!("lower {it} by a tier"),
            Action::Mimic(_) => {
                let top = self.tier(Tier::FIRST.shifted(value.floor()), false);
                format!("turn {it} into a twin of a neighbour, up to {top}")
            }
            Action::Split => format!("split {it} in two"),
            Action::Pop(_) if value == Dec::ONE => format!("pop {it}"),
            Action::Pop(_) => format!("pop {it} for ×{value} points"),
            Action::Join => format!("merge {it} with {twin} at any distance"),
            Action::Carry => format!("carry {it} over {twin}"),
            Action::Absorb => format!("swallow {it} to rise a tier"),
            Action::Spawn {
                tier, from, mark, ..
            } => {
                let fruit = self.spawned(tier, mark, value.count(), it);
                match from {
                    SpawnFrom::Top => format!("rain {fruit}"),
                    SpawnFrom::Floor => format!("sprout {fruit} from the floor"),
                    SpawnFrom::Here if matches!(tier, TierChoice::Relative(_)) => {
                        format!("add {fruit}")
                    }
                    SpawnFrom::Here => format!("add {fruit} above {it}"),
                }
            }
            Action::Deal(tier) => {
                format!("make the held fruit {}", self.spawned(tier, None, 1, it))
            }
            Action::Gain(_) => format!("add {value} to the tally"),
            Action::Reset => "empty the tally".into(),
            Action::Recharge => "refill all charges".into(),
            Action::Coins(_) => gained(value, "coin"),
            Action::Drops(_) => gained(value, "drop"),
            Action::Rerolls(_) => gained(value, "free reroll"),
        }
    }

    /// "2 rotten blueberries", "a twin of it".
    fn spawned(self, tier: TierChoice, mark: Option<Mark>, count: u32, it: &str) -> String {
        let many = count != 1;
        let ending = if many { "s" } else { "" };
        let noun = match tier {
            TierChoice::Exactly(tier) => self.tier(tier, many),
            TierChoice::Relative(Relative::Same) => format!("twin{ending} of {it}"),
            TierChoice::Relative(Relative::Lower) => format!("fruit{ending} one tier below {it}"),
        };
        let noun = mark.map_or_else(String::new, |mark| format!("{} ", mark.id())) + &noun;
        if many {
            format!("{count} {noun}")
        } else {
            with_article(&noun)
        }
    }
}

fn marking(mark: Mark, it: &str) -> String {
    match mark {
        Mark::Frozen => format!("freeze {it}"),
        Mark::Stone | Mark::Rubber => format!("turn {it} to {}", mark.id()),
        Mark::Rotten => format!("rot {it}"),
        Mark::Floating => format!("float {it}"),
        Mark::Lit => format!("light {it}"),
        Mark::Charged => format!("charge {it}"),
        Mark::Rooted => format!("root {it}"),
        Mark::Ghost => format!("make {it} ghostly"),
        Mark::Wild | Mark::Golden => format!("turn {it} {}", mark.id()),
        Mark::Heavy | Mark::Sticky | Mark::Ripe => format!("make {it} {}", mark.id()),
    }
}
