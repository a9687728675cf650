//! Pools: all the copies of one id fire once, with their ranks summed and one set of counters.

use super::{Earnings, Origin, Source};
use crate::vocabulary::{ChargeState, Company};
use crate::{Effect, MAX_FIRINGS_PER_DROP, Modifier, Rule};

#[derive(Clone, Debug)]
pub(super) struct Pool {
    /// Its `copies` is the sum of their ranks, or for snares how many are in the pockets.
    pub source: Source,
    /// The rank that its effects work at, with what is lent to it.
    pub strength: u32,
    pub company: Company,
    pub tally: u32,
    /// Whether it can put a step on a receipt.
    pub adds_steps: bool,
    pub earnings: Earnings,
    /// One for each effect.
    pub states: Vec<RuleState>,
    /// A tonic or snare that has fired in the present happening.
    pub sprung: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct RuleState {
    /// Progress towards `every`.
    pub count: u32,
    /// Firings since the last drop.
    pub fired: u32,
    pub charges: ChargeState,
}

impl RuleState {
    pub(super) fn is_ready(&self, rule: &Rule) -> bool {
        self.fired < rule.per_drop.unwrap_or(MAX_FIRINGS_PER_DROP)
            && rule
                .charges
                .is_none_or(|charges| charges.left(self.charges) > 0)
    }
}

impl Pool {
    pub(super) fn new(source: Source) -> Self {
        let states = vec![RuleState::default(); source.effects.len()];
        Self {
            adds_steps: source.effects.scores(),
            source,
            strength: 1,
            company: Company::default(),
            earnings: Earnings::default(),
            tally: 0,
            states,
            sprung: false,
        }
    }

    pub(super) fn is_sprite(&self) -> bool {
        self.source.id.origin == Origin::Sprite
    }

    pub(super) fn is_card(&self, id: &str) -> bool {
        self.source.id.origin.is_card() && self.source.id.id.as_str() == id
    }

    pub(super) fn rules(&self) -> impl Iterator<Item = (&Rule, &RuleState)> {
        let effects = self.source.effects.iter().zip(&self.states);
        effects.filter_map(|(effect, state)| Some((effect.rule()?, state)))
    }

    /// Those that hold for as long as it is in play.
    pub(super) fn modifiers(&self) -> impl Iterator<Item = Modifier> {
        let effects = self.source.effects.iter();
        effects.filter_map(|effect| match effect {
            Effect::Standing(modifier) => Some(*modifier),
            Effect::Rule(_) => None,
        })
    }

    pub(super) fn count_merge(&mut self) {
        for (effect, state) in self.source.effects.iter().zip(&mut self.states) {
            if let Some(charges) = effect.rule().and_then(|rule| rule.charges) {
                charges.count_merge(&mut state.charges);
            }
        }
    }
}
