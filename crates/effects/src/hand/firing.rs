//! Turning a happening into firings, one rule at a time, left to right.

use super::pool::RuleState;
use super::{ActiveBoost, Hand, Origin, SourceId};
use crate::vocabulary::{ChargeState, Context};
use crate::{
    Action, BagFruit, Condition, Dec, Dice, Facts, Happening, Marks, Measure, Rule, RuleKey, TieTo,
    Trigger, View,
};

/// The random streams that rules draw on. Weather has its own, so that the cards held do not
/// change its luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleDice {
    pub effects: Dice,
    pub weather: Dice,
}

impl RuleDice {
    pub fn new(seed: u64) -> Self {
        Self {
            effects: Dice::new(seed, "effects"),
            weather: Dice::new(seed, "weather"),
        }
    }

    pub fn of(&mut self, origin: Origin) -> &mut Dice {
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

impl Hand {
    /// Whether any rule could fire on a trigger now. When none could, no view need be built.
    pub fn listens(&self, trigger: Trigger) -> bool {
        let mut rules = self.pools.iter().flat_map(|pool| pool.rules());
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
        dice: &mut RuleDice,
    ) -> Option<Firing> {
        while let Some(pool) = self.pools.get(cursor.source) {
            let Some(effect) = pool.source.effects.get(cursor.effect) else {
                *cursor = Cursor {
                    source: cursor.source + 1,
                    effect: 0,
                };
                continue;
            };
            let at = *cursor;
            cursor.effect += 1;
            let answers =
                |rule: &Rule| rule.on == happening.trigger && pool.states[at.effect].is_ready(rule);
            if effect.rule().is_some_and(answers)
                && let Some(firing) = self.try_rule(at, happening, view, dice)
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
        dice: &mut RuleDice,
    ) -> Option<Firing> {
        let pool = &mut self.pools[at.source];
        let effects = pool.source.effects.clone();
        let rule = effects[at.effect].rule()?;
        let dice = dice.of(pool.source.id.origin);
        let context = Context {
            happening,
            view,
            copies: pool.strength,
            tally: pool.tally,
            company: pool.company,
        };
        if !rule
            .conditions
            .iter()
            .all(|condition| condition.holds(&context, dice))
        {
            return None;
        }
        let count = &mut pool.states[at.effect].count;
        *count = count.saturating_add(1).min(rule.every);
        if *count < rule.every {
            return None;
        }
        let targets = self.targets(rule, &context, dice)?;
        let admitted = |edit| view.bag.is_some_and(|it| it.admits(edit, targets.first()));
        let is_refused = |action: &Action| matches!(action, Action::Bag(edit) if !admitted(*edit));
        let orders: Vec<_> = rule
            .actions
            .iter()
            .filter(|action| !(targets.is_empty() && action.needs_target()))
            .filter(|action| !is_refused(action))
            .map(|action| (*action, action.value(&context)))
            .collect();
        if rule.boost.is_none() && orders.iter().all(|(_, value)| *value == Dec::ZERO) {
            return None;
        }
        let source = self.pools[at.source].source.id.clone();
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
        let mark = lead.and_then(|lead| lead.mark().filter(|&it| lead.limit_on(it).is_some()));
        let room = mark.map_or(u32::MAX, |mark| {
            let marked = Measure::Marked(mark).read(context);
            self.mark_limit(mark).saturating_sub(marked)
        });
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
        let pool = &mut self.pools[at.source];
        pool.sprung = pool.source.id.origin.is_used_up();
        let state = &mut pool.states[at.effect];
        state.count = 0;
        state.fired += 1;
        state.charges.spent += u32::from(rule.charges.is_some());
        for (action, value) in orders {
            let tally = &mut self.pools[at.source].tally;
            if let Action::Gain(_) = action {
                *tally = tally.saturating_add_signed(value.floor());
            } else if *action == Action::Reset {
                *tally = 0;
            } else if *action == Action::Recharge {
                let states = self.pools.iter_mut().flat_map(|pool| &mut pool.states);
                states.for_each(|state| state.charges = ChargeState::default());
            }
        }
        let source = &self.pools[at.source].source;
        if let (Some(boost), Some(key)) = (rule.boost, source.effects.key(at.effect)) {
            self.start_boost(ActiveBoost {
                source: source.id.clone(),
                rule: key,
                modifier: boost.modifier,
                drops: boost.drops - u32::from(rule.on == Trigger::Drop),
            });
        }
    }

    /// A sprite's boost that is already on starts again. A second tonic or snare lengthens the
    /// first, so that neither is wasted.
    fn start_boost(&mut self, boost: ActiveBoost) {
        match self.boost_mut(&boost.source, boost.rule) {
            Some(on) if boost.source.origin.is_used_up() => {
                on.drops = on.drops.saturating_add(boost.drops);
            }
            Some(on) => on.drops = boost.drops,
            None => self.boosts.push(boost),
        }
        self.recompute();
    }

    pub(super) fn boost_mut(
        &mut self,
        source: &SourceId,
        rule: RuleKey,
    ) -> Option<&mut ActiveBoost> {
        let mut boosts = self.boosts.iter_mut();
        boosts.find(|on| on.source == *source && on.rule == rule)
    }

    /// The marks that the next drop is sure to have, so that the held fruit can show them.
    pub fn foresee(&self, held: BagFruit) -> Marks {
        let is_sure = |condition: &Condition| matches!(condition, Condition::Fruit(filter) if filter.admits(held.tier, held.marks(), 0));
        let is_due = |&(rule, state): &(&Rule, &RuleState)| {
            rule.on == Trigger::Drop
                && rule.to.is_none()
                && state.count >= rule.every - 1
                && RuleState { fired: 0, ..*state }.is_ready(rule)
                && rule.conditions.iter().all(is_sure)
        };
        let due = self
            .pools
            .iter()
            .flat_map(|pool| pool.rules())
            .filter(is_due);
        due.flat_map(|(rule, _)| &rule.actions)
            .filter(|action| {
                matches!(action, Action::Mark { limit: None, .. } | Action::Weigh(_))
                    || matches!(action, Action::Tie(tie) if tie.to == TieTo::Ceiling)
            })
            .filter_map(Action::mark)
            .chain(held.mark)
            .collect()
    }
}
