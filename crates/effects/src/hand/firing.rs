//! Turning a happening into firings, one rule at a time, left to right.

use serde::{Deserialize, Serialize};

use super::{ActiveBoost, Hand, Origin, RuleState, SourceId};
use crate::vocabulary::{ChargeState, Context};
use crate::{
    Action, Boost, Condition, Dec, Dice, Facts, Happening, MAX_FIRINGS_PER_DROP, Marks, Measure,
    Rule, Tier, Trigger, View,
};

/// The random streams that rules draw on. Weather has its own, so that the cards held do not
/// change its luck. Saved runs hold the fields by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Luck {
    effects: Dice,
    weather: Dice,
}

impl Luck {
    pub fn new(seed: u64) -> Self {
        Self {
            effects: Dice::new(seed, "effects"),
            weather: Dice::new(seed, "weather"),
        }
    }

    pub fn dice(&mut self, origin: Origin) -> &mut Dice {
        if origin == Origin::Weather {
            &mut self.weather
        } else {
            &mut self.effects
        }
    }
}

/// How far through the hand a happening has got. The default is the start.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    source: usize,
    effect: usize,
}

/// A rule that has fired, with all its numbers worked out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Firing {
    pub source: SourceId,
    pub targets: Vec<Facts>,
    /// Each action with the value of its amount. The hand has already dealt with those that only
    /// change its own counters.
    pub orders: Vec<(Action, Dec)>,
    /// Whether the modifiers in play have changed.
    pub boosted: bool,
}

impl RuleState {
    fn is_ready(&self, rule: &Rule) -> bool {
        self.fired < rule.per_drop.unwrap_or(MAX_FIRINGS_PER_DROP)
            && rule
                .charges
                .is_none_or(|charges| charges.left(self.charges) > 0)
    }
}

impl Hand {
    /// Whether any rule could fire on a trigger now. When none could, no view need be built.
    pub fn listens(&self, trigger: Trigger) -> bool {
        let mut rules = self.held.iter().flat_map(|held| held.rules());
        self.standing.triggers & 1 << trigger as u32 != 0
            && rules.any(|(rule, state)| rule.on == trigger && state.is_ready(rule))
    }

    /// Fires the next rule that answers `happening`. The caller carries it out and asks again with
    /// a fresh view, so each card sees what those to its left have done.
    pub fn fire_next(
        &mut self,
        cursor: &mut Cursor,
        happening: &Happening,
        view: View,
        luck: &mut Luck,
    ) -> Option<Firing> {
        while let Some(held) = self.held.get(cursor.source) {
            let Some(effect) = held.source.effects.get(cursor.effect) else {
                *cursor = Cursor {
                    source: cursor.source + 1,
                    effect: 0,
                };
                continue;
            };
            let at = *cursor;
            cursor.effect += 1;
            let answers =
                |rule: &Rule| rule.on == happening.trigger && held.states[at.effect].is_ready(rule);
            if effect.rule().is_some_and(answers)
                && let Some(firing) = self.try_rule(at, happening, view, luck)
            {
                return Some(firing);
            }
        }
        None
    }

    fn try_rule(
        &mut self,
        at: Cursor,
        happening: &Happening,
        view: View,
        luck: &mut Luck,
    ) -> Option<Firing> {
        let held = &mut self.held[at.source];
        let effects = held.source.effects.clone();
        let rule = effects[at.effect].rule()?;
        let dice = luck.dice(held.source.id.origin);
        let context = Context {
            happening,
            view,
            copies: held.strength,
            tally: held.tally,
        };
        if !rule
            .conditions
            .iter()
            .all(|condition| condition.holds(&context, dice))
        {
            return None;
        }
        let count = &mut held.states[at.effect].count;
        *count = count.saturating_add(1).min(rule.every);
        if *count < rule.every {
            return None;
        }
        let targets = self.targets(rule, &context, dice)?;
        let value = |action: &Action| action.amount().map_or(Dec::ONE, |it| it.value(&context));
        let orders: Vec<_> = rule
            .actions
            .iter()
            .filter(|action| !(targets.is_empty() && action.needs_target()))
            .map(|action| (*action, value(action)))
            .collect();
        if rule.boost.is_none() && orders.iter().all(|(_, value)| *value == Dec::ZERO) {
            return None;
        }
        let source = self.held[at.source].source.id.clone();
        self.record(at, rule, &orders);
        Some(Firing {
            source,
            targets,
            orders,
            boosted: rule.boost.is_some(),
        })
    }

    /// The fruit to act on, or `None` if the rule must wait: its selector finds nothing, or its
    /// mark is at the limit.
    fn targets(&self, rule: &Rule, context: &Context, dice: &mut Dice) -> Option<Vec<Facts>> {
        let lead = rule.actions.iter().find(|action| action.needs_target());
        let room = match lead {
            Some(&Action::Mark {
                mark,
                limit: Some(_),
                ..
            }) => self
                .mark_limit(mark)
                .saturating_sub(Measure::Marked(mark).read(context)),
            _ => u32::MAX,
        };
        if room == 0 {
            return None;
        }
        let useful = |fruit: &Facts| lead.is_none_or(|action| action.is_useful_on(fruit, context));
        let mut targets = match rule.to {
            Some(selector) => selector.select(context, dice, useful),
            None => context
                .happening
                .subject
                .into_iter()
                .filter(useful)
                .collect(),
        };
        targets.truncate(room as usize);
        (rule.to.is_none() || !targets.is_empty()).then_some(targets)
    }

    /// Updates the hand's own counters for a rule that has fired.
    fn record(&mut self, at: Cursor, rule: &Rule, orders: &[(Action, Dec)]) {
        let held = &mut self.held[at.source];
        held.sprung = held.source.id.origin.is_used_up();
        let state = &mut held.states[at.effect];
        state.count = 0;
        state.fired += 1;
        state.charges.spent += u32::from(rule.charges.is_some());
        for (action, value) in orders {
            let tally = &mut self.held[at.source].tally;
            match action {
                Action::Gain(_) => *tally = tally.saturating_add_signed(value.floor()),
                Action::Reset => *tally = 0,
                Action::Recharge => self
                    .held
                    .iter_mut()
                    .flat_map(|held| &mut held.states)
                    .for_each(|state| state.charges = ChargeState::default()),
                _ => {}
            }
        }
        if let Some(boost) = rule.boost {
            self.start_boost(at, boost, rule.on);
        }
    }

    /// A sprite's boost that is already on starts again. A second tonic or snare lengthens the
    /// first, so that neither is wasted.
    fn start_boost(&mut self, at: Cursor, boost: Boost, trigger: Trigger) {
        let source = self.held[at.source].source.id.clone();
        let effect = at.effect as u32;
        let drops = boost.drops - u32::from(trigger == Trigger::Drop);
        match self
            .boosts
            .iter_mut()
            .find(|on| on.source == source && on.effect == effect)
        {
            Some(on) if source.origin.is_used_up() => on.drops = on.drops.saturating_add(drops),
            Some(on) => on.drops = drops,
            None => {
                self.boosts.push(ActiveBoost {
                    source,
                    effect,
                    modifier: boost.modifier,
                    drops,
                });
            }
        }
        self.recompute();
    }

    /// The marks that the next drop is sure to get, so that the held fruit can show them.
    pub fn foresee(&self, tier: Tier) -> Marks {
        let is_sure = |condition: &Condition| matches!(condition, Condition::Fruit(filter) if filter.admits(tier, Marks::NONE, 0));
        let is_due = |&(rule, state): &(&Rule, &RuleState)| {
            rule.on == Trigger::Drop
                && rule.to.is_none()
                && state.count >= rule.every - 1
                && RuleState { fired: 0, ..*state }.is_ready(rule)
                && rule.conditions.iter().all(is_sure)
        };
        let due = self
            .held
            .iter()
            .flat_map(|held| held.rules())
            .filter(is_due);
        due.flat_map(|(rule, _)| &rule.actions)
            .filter(|action| matches!(action, Action::Mark { limit: None, .. } | Action::Weigh(_)))
            .filter_map(Action::mark)
            .collect()
    }
}
