//! Evolutions: the recipes that are marked and chased.

use pomona_effects::CardDef;
use pomona_fusion::{CardId, Side, Table};

use super::Content;

/// A recipe that names two cards and gives one that is rarer than both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evolution {
    /// In the order of the deck.
    pub inputs: [CardId; 2],
    pub result: CardId,
}

impl Content {
    /// In the order of their inputs.
    pub fn evolutions(&self) -> &[Evolution] {
        &self.evolutions
    }

    /// What `a` and `b` evolve into, in either order, if fusing them is an evolution.
    pub fn evolution(&self, a: CardId, b: CardId) -> Option<CardId> {
        let inputs = [a.min(b), a.max(b)];
        let found = (self.evolutions).binary_search_by_key(&inputs, |it| it.inputs);
        found.ok().map(|index| self.evolutions[index].result)
    }
}

pub(super) fn find(table: &Table, cards: &[CardDef]) -> Vec<Evolution> {
    let rarity = |card: CardId| cards[card.index()].rarity;
    let recipes = table.recipes().iter();
    let mut evolutions: Vec<_> = recipes
        .filter_map(|recipe| {
            let [Side::Card(a), Side::Card(b)] = recipe.inputs else {
                return None;
            };
            let result = recipe.result;
            // A table may overrule a recipe, as it does one for twins, which only rank up.
            let is_given = table.fuse(a, b).is_ok_and(|fusion| fusion.card == result);
            (is_given && rarity(result) > rarity(a).max(rarity(b))).then_some(Evolution {
                inputs: [a.min(b), a.max(b)],
                result,
            })
        })
        .collect();
    evolutions.sort_by_key(|evolution| evolution.inputs);
    evolutions
}
