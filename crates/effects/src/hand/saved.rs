//! The hand's counters to and from their stored form, which names sources by id and rules by key.

use pomona_formats::current as stored;

use super::pool::RuleState;
use super::{ActiveBoost, Earnings, Hand, Origin, SourceId, Takings};
use crate::vocabulary::ChargeState;

impl Hand {
    pub fn save(&self) -> stored::Pools {
        let sources = self.pools.iter().map(|pool| {
            let states = pool.states.iter().enumerate();
            let moved = states.filter(|(_, state)| **state != RuleState::default());
            let keyed = moved.filter_map(|(place, &state)| {
                Some((pool.source.effects.key(place)?.to_string(), state.into()))
            });
            stored::Source {
                id: (&pool.source.id).into(),
                copies: pool.source.copies,
                tally: pool.tally,
                earnings: [pool.earnings.round, pool.earnings.run].map(Into::into),
                rules: keyed.collect(),
            }
        });
        let boosts = self.boosts.iter().map(|boost| stored::Boost {
            source: (&boost.source).into(),
            rule: boost.rule.to_string(),
            drops: boost.drops,
        });
        stored::Pools {
            sources: sources.collect(),
            boosts: boosts.collect(),
        }
    }

    /// Gives what is in play its saved counters. Those of rules that the content no longer has are
    /// dropped, and no saved number can make a rule misbehave.
    pub fn load(&mut self, saved: &stored::Pools) {
        for pool in &mut self.pools {
            let id = stored::SourceId::from(&pool.source.id);
            let Some(source) = saved.sources.iter().find(|it| it.id == id) else {
                continue;
            };
            pool.tally = source.tally;
            let [round, run] = source.earnings.map(Into::into);
            pool.earnings = Earnings { round, run };
            for (key, counters) in &source.rules {
                if let Some(place) = pool.source.effects.place_of(key) {
                    pool.states[place] = (*counters).into();
                }
            }
        }
        for boost in &saved.boosts {
            if let Some(boost) = self.load_boost(boost)
                && self.boost_mut(&boost.source, boost.rule).is_none()
            {
                self.boosts.push(boost);
            }
        }
        self.recompute();
    }

    /// The boost of a tonic or a snare outlives its card, which is then found in the deck.
    fn load_boost(&self, saved: &stored::Boost) -> Option<ActiveBoost> {
        let source = SourceId::from(&saved.source);
        let effects = if source.origin.is_used_up() {
            let mut deck = self.tableau.deck.iter();
            &deck.find(|card| card.id == source.id)?.effect
        } else {
            let mut in_play = self.pools.iter().map(|pool| &pool.source);
            &in_play.find(|it| it.id == source)?.effects
        };
        let place = effects.place_of(&saved.rule)?;
        Some(ActiveBoost {
            rule: effects.key(place)?,
            modifier: effects[place].rule()?.boost?.modifier,
            drops: saved.drops,
            source,
        })
    }
}

impl From<RuleState> for stored::Counters {
    fn from(state: RuleState) -> Self {
        Self {
            count: state.count,
            fired: state.fired,
            charges_spent: state.charges.spent,
            refill_merges: state.charges.merges,
        }
    }
}

impl From<stored::Counters> for RuleState {
    fn from(saved: stored::Counters) -> Self {
        Self {
            count: saved.count,
            fired: saved.fired,
            charges: ChargeState {
                spent: saved.charges_spent,
                merges: saved.refill_merges,
            },
        }
    }
}

impl From<&SourceId> for stored::SourceId {
    fn from(source: &SourceId) -> Self {
        let origin = match source.origin {
            Origin::Sprite => stored::Origin::Sprite,
            Origin::Tonic => stored::Origin::Tonic,
            Origin::Snare => stored::Origin::Snare,
            Origin::Weather => stored::Origin::Weather,
            Origin::Twist => stored::Origin::Twist,
        };
        let id = source.id.to_string();
        Self { origin, id }
    }
}

impl From<&stored::SourceId> for SourceId {
    fn from(saved: &stored::SourceId) -> Self {
        let origin = match saved.origin {
            stored::Origin::Sprite => Origin::Sprite,
            stored::Origin::Tonic => Origin::Tonic,
            stored::Origin::Snare => Origin::Snare,
            stored::Origin::Weather => Origin::Weather,
            stored::Origin::Twist => Origin::Twist,
        };
        let id = saved.id.as_str().into();
        Self { origin, id }
    }
}

impl From<Takings> for stored::Takings {
    fn from(
        Takings {
            points,
            firings,
            merges,
        }: Takings,
    ) -> Self {
        Self {
            points,
            firings,
            merges,
        }
    }
}

impl From<stored::Takings> for Takings {
    fn from(
        stored::Takings {
            points,
            firings,
            merges,
        }: stored::Takings,
    ) -> Self {
        Self {
            points,
            firings,
            merges,
        }
    }
}
