//! Where recipes from two layers tie, the higher layer's wins.

use std::collections::{BTreeMap, BTreeSet};

use pomona_effects::Family;
use pomona_fusion::RecipeDef;

use super::draft::Draft;
use super::entry::bare;
use super::node::Layer;

impl Draft<'_> {
    /// The recipes, with a priority for each that could tie with one from another layer. The rest
    /// have none, so that the content hash does not tell which layer they came from.
    pub(super) fn ranked_recipes(&self) -> Vec<RecipeDef> {
        let cards = self.cards.entries.iter();
        let families: BTreeMap<_, _> = cards
            .filter_map(|card| Some((card.id.as_str(), card.family?.id())))
            .collect();
        // A with B's family can tie only with B with A's family: both join the same two families.
        let joined = |recipe: &RecipeDef| {
            let [a, b] = recipe.inputs.each_ref().map(|side| bare(side));
            [(a, b), (b, a)].into_iter().find_map(|(card, family)| {
                let family = Family::ALL.iter().find(|it| it.id() == family)?.id();
                let own = *families.get(card)?;
                Some((own.min(family), own.max(family)))
            })
        };
        let mut layers: BTreeMap<_, BTreeSet<Layer>> = BTreeMap::new();
        for (recipe, node) in self.recipes.iter() {
            if let Some(pair) = joined(recipe) {
                layers.entry(pair).or_default().insert(node.file.layer);
            }
        }
        let mut recipes = self.recipes.entries.clone();
        for (recipe, node) in recipes.iter_mut().zip(&self.recipes.nodes) {
            if let Some(pair) = joined(recipe) {
                recipe.priority = layers[&pair].range(..node.file.layer).count() as u8;
            }
        }
        recipes
    }
}
