//! The sources in play, with their charges, counters and boosts.

mod firing;
mod saved;
mod source;
mod standing;
mod status;

pub use firing::{Cursor, Firing, Luck};
pub use saved::SavedHand;
pub use source::{Origin, Source, SourceId};
pub use status::Status;

use standing::Standing;

use crate::vocabulary::ChargeState;
use crate::{CardDef, Modifier, Rule};

/// Everything that has effects, left to right. The default holds nothing and remembers nothing.
#[derive(Clone, Debug, Default)]
pub struct Hand {
    held: Vec<Held>,
    boosts: Vec<ActiveBoost>,
    /// Worked out from the two above whenever they change.
    standing: Standing,
}

/// All the sources with one id. They share their counters.
#[derive(Clone, Debug)]
struct Held {
    /// Its `copies` is the sum of their ranks, or for snares how many are in the pockets.
    source: Source,
    /// The copies that its effects work at.
    strength: u32,
    tally: u32,
    /// One for each effect.
    states: Vec<RuleState>,
    /// A tonic or snare that has fired in the present happening.
    sprung: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct RuleState {
    /// Progress towards `every`.
    count: u32,
    /// Firings since the last drop.
    fired: u32,
    charges: ChargeState,
}

#[derive(Clone, Debug)]
struct ActiveBoost {
    source: SourceId,
    /// Its place among the source's effects.
    effect: u32,
    modifier: Modifier,
    /// The further drops that it lasts for.
    drops: u32,
}

impl Held {
    fn new(source: Source) -> Self {
        let states = vec![RuleState::default(); source.effects.len()];
        Self {
            source,
            strength: 1,
            tally: 0,
            states,
            sprung: false,
        }
    }

    fn rules(&self) -> impl Iterator<Item = (&Rule, &RuleState)> {
        let effects = self.source.effects.iter().zip(&self.states);
        effects.filter_map(|(effect, state)| Some((effect.rule()?, state)))
    }
}

impl Hand {
    /// Replaces what is in play. An id keeps its counters for as long as one of its cards stays.
    /// Tonics do nothing until they are used, so they are left out.
    pub fn set_sources<'a>(&mut self, sources: impl IntoIterator<Item = &'a Source>) {
        let mut before = std::mem::take(&mut self.held);
        for source in sources {
            if source.copies == 0 || source.id.origin == Origin::Tonic {
                continue;
            }
            if let Some(held) = self
                .held
                .iter_mut()
                .find(|held| held.source.id == source.id)
            {
                held.source.copies = held.source.copies.saturating_add(source.copies);
                continue;
            }
            let same =
                |old: &Held| old.source.id == source.id && old.source.effects == source.effects;
            self.held.push(match before.iter().position(same) {
                Some(at) => Held {
                    source: source.clone(),
                    ..before.swap_remove(at)
                },
                None => Held::new(source.clone()),
            });
        }
        let stays = |id: &SourceId| self.held.iter().any(|held| held.source.id == *id);
        self.boosts
            .retain(|boost| boost.source.origin.is_used_up() || stays(&boost.source));
        self.recompute();
    }

    /// Puts a tonic in play for the one `use` happening that must follow.
    pub fn uncork(&mut self, tonic: &CardDef) {
        self.held.push(Held::new(Source::card(tonic, 1)));
        self.recompute();
    }

    /// Ends a happening: removes a used tonic, and one of each snare that went off.
    /// Returns those snares.
    pub fn discard_spent(&mut self) -> Vec<SourceId> {
        let is_spent = |held: &Held| held.sprung || held.source.id.origin == Origin::Tonic;
        let mut snares = Vec::new();
        if !self.held.iter().any(is_spent) {
            return snares;
        }
        for held in self.held.iter_mut().filter(|held| is_spent(held)) {
            if held.source.id.origin == Origin::Snare {
                snares.push(held.source.id.clone());
            }
            *held = Held::new(Source {
                copies: held.source.copies - 1,
                ..held.source.clone()
            });
        }
        self.held.retain(|held| held.source.copies > 0);
        self.recompute();
        snares
    }

    /// Starts a drop: per-drop caps begin again and boosts run down. Returns whether one ended.
    pub fn begin_drop(&mut self) -> bool {
        for state in self.held.iter_mut().flat_map(|held| &mut held.states) {
            state.fired = 0;
        }
        let before = self.boosts.len();
        self.boosts.retain_mut(|boost| {
            boost
                .drops
                .checked_sub(1)
                .inspect(|&left| boost.drops = left)
                .is_some()
        });
        let ended = self.boosts.len() < before;
        if ended {
            self.recompute();
        }
        ended
    }

    /// Counts a merge towards refilling empty charges.
    pub fn count_merge(&mut self) {
        for held in &mut self.held {
            for (effect, state) in held.source.effects.iter().zip(&mut held.states) {
                if let Some(charges) = effect.rule().and_then(|rule| rule.charges) {
                    charges.count_merge(&mut state.charges);
                }
            }
        }
    }

    /// The boosts that are on, with the further drops that each lasts for.
    pub fn boosts(&self) -> impl Iterator<Item = (&SourceId, u32)> {
        self.boosts.iter().map(|boost| (&boost.source, boost.drops))
    }

    /// The copies that a held card works at, or 0.
    pub fn copies(&self, card: &str) -> u32 {
        self.card(card).map_or(0, |held| held.strength)
    }

    fn card(&self, id: &str) -> Option<&Held> {
        self.held
            .iter()
            .find(|held| held.source.id.origin.is_card() && &*held.source.id.id == id)
    }
}
