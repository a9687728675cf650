//! The hand's counters as they are stored, naming content by id. Released files hold these structs
//! by position, so their fields must keep their order and types.

use serde::{Deserialize, Serialize};

use super::{ActiveBoost, Hand, RuleState, Source, SourceId};
use crate::CardDef;
use crate::vocabulary::ChargeState;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedHand {
    sources: Vec<SavedSource>,
    boosts: Vec<SavedBoost>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSource {
    id: SourceId,
    /// For the hash. On loading, copies come from the cards held.
    copies: u32,
    tally: u32,
    /// Only those that have moved from their start.
    rules: Vec<SavedRule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedRule {
    effect: u32,
    count: u32,
    fired: u32,
    charges_spent: u32,
    refill_merges: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedBoost {
    source: SourceId,
    effect: u32,
    drops: u32,
}

impl SavedRule {
    fn new((effect, state): (u32, &RuleState)) -> Self {
        let RuleState {
            count,
            fired,
            charges,
        } = *state;
        Self {
            effect,
            count,
            fired,
            charges_spent: charges.spent,
            refill_merges: charges.merges,
        }
    }

    fn state(self) -> RuleState {
        let charges = ChargeState {
            spent: self.charges_spent,
            merges: self.refill_merges,
        };
        RuleState {
            count: self.count,
            fired: self.fired,
            charges,
        }
    }
}

impl Hand {
    pub fn save(&self) -> SavedHand {
        let sources = self.held.iter().map(|held| {
            let moved = (0..)
                .zip(&held.states)
                .filter(|(_, it)| **it != RuleState::default());
            SavedSource {
                id: held.source.id.clone(),
                copies: held.source.copies,
                tally: held.tally,
                rules: moved.map(SavedRule::new).collect(),
            }
        });
        let boosts = self.boosts.iter().map(|boost| SavedBoost {
            source: boost.source.clone(),
            effect: boost.effect,
            drops: boost.drops,
        });
        SavedHand {
            sources: sources.collect(),
            boosts: boosts.collect(),
        }
    }

    /// Gives a fresh hand of sources its saved counters. `cards` supplies the tonics and snares
    /// whose boosts outlived them. Counters of effects that the content no longer has are dropped,
    /// and no saved number can make a rule misbehave.
    pub fn load(&mut self, saved: &SavedHand, cards: &[CardDef]) {
        for held in &mut self.held {
            let Some(stored) = saved.sources.iter().find(|it| it.id == held.source.id) else {
                continue;
            };
            held.tally = stored.tally;
            for rule in &stored.rules {
                if let Some(state) = held.states.get_mut(rule.effect as usize) {
                    *state = rule.state();
                }
            }
        }
        for stored in &saved.boosts {
            let same = |on: &ActiveBoost| on.source == stored.source && on.effect == stored.effect;
            if !self.boosts.iter().any(same) {
                self.boosts.extend(self.revive(stored, cards));
            }
        }
        self.recompute();
    }

    fn revive(&self, stored: &SavedBoost, cards: &[CardDef]) -> Option<ActiveBoost> {
        let SavedBoost {
            source,
            effect,
            drops,
        } = stored.clone();
        let owner = if source.origin.is_used_up() {
            Source::card(cards.iter().find(|card| card.id == source.id)?, 1)
        } else {
            self.held
                .iter()
                .find(|held| held.source.id == source)?
                .source
                .clone()
        };
        let modifier = owner.effects.get(effect as usize)?.rule()?.boost?.modifier;
        Some(ActiveBoost {
            source,
            effect,
            modifier,
            drops,
        })
    }
}
