//! Words for actions.

use pomona_locale::{msg, t};
use pomona_rules::effects::{
    Action, Dec, Mark, Relative, Rule, SpawnFrom, Tier, TierChoice, Toward,
};

use super::grammar::{agreeing, amount_arguments, whole};
use super::noun::Noun;
use super::{Writer, mark};

/// How a phrase refers to the rule's targets.
struct Target {
    noun: Noun,
    is_pronoun: bool,
}

impl Writer<'_> {
    /// A phrase for each action. The first to act on fruit names it, and the rest say "it".
    pub(super) fn actions(self, rule: &Rule) -> Vec<String> {
        let agreement = self.agreement(None, false);
        let text = t!(self.locale, "noun-subject", trigger = rule.on.id());
        let mut target = Target {
            noun: match &rule.to {
                Some(to) => self.selection(to, &text),
                None => Noun { text, agreement },
            },
            is_pronoun: false,
        };
        let phrase = |action: &Action| {
            let phrase = self.action(action, &target);
            if action.needs_target() {
                target.noun.text = agreeing!(self.locale, target.noun.agreement, "noun-pronoun");
                target.is_pronoun = true;
            }
            action
                .amount()
                .into_iter()
                .fold(phrase, |phrase, amount| self.per(phrase, amount))
        };
        rule.actions.iter().map(phrase).collect()
    }

    fn action(self, action: &Action, target: &Target) -> String {
        let value = action
            .amount()
            .map_or(Dec::ZERO, |amount| amount.rate(self.rank));
        let Noun { text, agreement } = &target.noun;
        let mut arguments = amount_arguments(value).to_vec();
        arguments.push(("target", text.into()));
        arguments.push((
            "form",
            if target.is_pronoun { "pronoun" } else { "noun" }.into(),
        ));
        let message = match *action {
            Action::Points(_) => msg!("action-points"),
            Action::Mult(_) => msg!("action-mult"),
            Action::Multiply(amount) if amount.per.is_some() => msg!("action-multiply-per"),
            Action::Multiply(_) => msg!("action-multiply"),
            Action::Score(_) => msg!("action-score"),
            Action::Blast { radius, .. } => {
                arguments.push(("radius", whole(radius).into()));
                msg!("action-blast")
            }
            Action::Implode { radius, .. } => {
                arguments.push(("radius", whole(radius).into()));
                msg!("action-implode")
            }
            Action::Push { toward, .. } => match toward {
                Toward::Up => msg!("action-push-up"),
                Toward::Down => msg!("action-push-down"),
                Toward::Left => msg!("action-push-left"),
                Toward::Right => msg!("action-push-right"),
                Toward::Twin => msg!("action-push-twin"),
            },
            Action::Shake(_) => msg!("action-shake"),
            Action::Tie(tie) => {
                arguments.push(("to", tie.to.id().into()));
                let what = agreement.write(self.locale, msg!("action-tie"), &arguments);
                let Some(drops) = tie.drops else { return what };
                return t!(self.locale, "text-lasting", what, drops);
            }
            Action::Swat(_) => msg!("action-swat"),
            Action::Remove => msg!("action-remove"),
            Action::Mark { mark, drops, limit } => {
                let mut what = agreement.write(self.locale, mark::messages(mark).1, &arguments);
                if let Some(drops) = drops {
                    what = t!(self.locale, "text-lasting", what, drops);
                }
                if limit.is_none() {
                    return what;
                }
                arguments.push(("what", what.into()));
                msg!("action-mark-limit")
            }
            Action::Unmark(Mark::Frozen) => msg!("action-thaw"),
            Action::Unmark(mark) => {
                arguments.push(("mark", self.adjective(mark, agreement).into()));
                msg!("action-unmark")
            }
            Action::Weigh(_) => msg!("action-weigh"),
            Action::Resize(_) => msg!("action-resize"),
            Action::Ripen => msg!("action-ripen"),
            Action::Wither => msg!("action-wither"),
            Action::Mimic(_) => {
                let top = Tier::FIRST.shifted(value.floor());
                arguments.push(("fruit", self.tier(top, false).into()));
                msg!("action-mimic")
            }
            Action::Split => msg!("action-split"),
            Action::Pop(_) if value == Dec::ONE => msg!("action-pop"),
            Action::Pop(_) => msg!("action-pop-for"),
            Action::Join => msg!("action-join"),
            Action::Carry => msg!("action-carry"),
            Action::Absorb => msg!("action-absorb"),
            Action::Spawn {
                tier, from, mark, ..
            } => {
                arguments.push((
                    "fruit",
                    self.spawned(tier, mark, value.count(), text).into(),
                ));
                match (from, tier) {
                    (SpawnFrom::Top, _) => msg!("action-spawn-top"),
                    (SpawnFrom::Floor, _) => msg!("action-spawn-floor"),
                    (SpawnFrom::Here, TierChoice::Relative(_)) => msg!("action-spawn-relative"),
                    (SpawnFrom::Here, TierChoice::Exactly(_)) => msg!("action-spawn-here"),
                }
            }
            Action::Deal(tier) => {
                arguments.push(("fruit", self.spawned(tier, None, 1, text).into()));
                msg!("action-deal")
            }
            Action::Bag(edit) => return self.bag_edit(edit, text),
            Action::Gain(_) => msg!("action-gain"),
            Action::Reset => msg!("action-reset"),
            Action::Recharge => msg!("action-recharge"),
            Action::Coins(_) => msg!("action-coins"),
            Action::Drops(_) => msg!("action-drops"),
            Action::Rerolls(_) => msg!("action-rerolls"),
        };
        agreement.write(self.locale, message, &arguments)
    }

    /// "2 rotten blueberries", "a twin of it".
    pub(super) fn spawned(
        self,
        tier: TierChoice,
        mark: Option<Mark>,
        count: u32,
        target: &str,
    ) -> String {
        let (locale, plural) = (self.locale, count != 1);
        let (noun, agreement) = match tier {
            TierChoice::Exactly(tier) => {
                (self.tier(tier, plural), self.agreement(Some(tier), plural))
            }
            TierChoice::Relative(relative) => {
                let agreement = self.agreement(None, plural);
                let noun = match relative {
                    Relative::Same => agreeing!(locale, agreement, "noun-twin", target),
                    Relative::Lower => agreeing!(locale, agreement, "noun-lower", target),
                };
                (noun, agreement)
            }
        };
        let text = self.marked(noun, mark, &agreement);
        if plural {
            agreeing!(
                locale,
                agreement,
                "noun-counted",
                count = whole(count),
                noun = text
            )
        } else {
            self.indefinite(&Noun { text, agreement })
        }
    }
}
