//! Recipes: finding the most specific one for a pair, and finding two that tie.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::table::Sprite;
use crate::{CardId, FamilyId, Table};

/// What one input of a recipe or a ritual asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Side {
    /// This very card.
    Card(CardId),
    /// Any sprite of this family.
    Family(FamilyId),
}

impl Side {
    pub(crate) fn accepts(self, sprite: &Sprite) -> bool {
        self == Self::Card(sprite.card) || self == Self::Family(sprite.family)
    }
}

/// An unordered pair and what it gives. Two cards beat a card and a family, which beat two
/// families.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The sides, in the order written.
    pub inputs: [Side; 2],
    /// The sprite that they give.
    pub result: CardId,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Book {
    recipes: Vec<Recipe>,
    /// Indices of the recipes, by their sides in ascending order.
    by_sides: BTreeMap<(Side, Side), usize>,
}

impl Book {
    pub(crate) fn recipes(&self) -> &[Recipe] {
        &self.recipes
    }

    /// Adds a recipe, unless the book has one with the same sides.
    pub(crate) fn insert(&mut self, recipe: Recipe) -> bool {
        let [a, b] = recipe.inputs;
        let Entry::Vacant(entry) = self.by_sides.entry((a.min(b), a.max(b))) else {
            return false;
        };
        entry.insert(self.recipes.len());
        self.recipes.push(recipe);
        true
    }

    fn get(&self, a: Side, b: Side) -> Option<Recipe> {
        let index = self.by_sides.get(&(a.min(b), a.max(b)))?;
        Some(self.recipes[*index])
    }
}

impl Table {
    pub(crate) fn recipe_for(&self, a: &Sprite, b: &Sprite) -> Option<Recipe> {
        use Side::{Card, Family};
        let most_specific_first = [
            (Card(a.card), Card(b.card)),
            (Card(a.card), Family(b.family)),
            (Card(b.card), Family(a.family)),
            (Family(a.family), Family(b.family)),
        ];
        most_specific_first
            .into_iter()
            .filter_map(|(one, other)| self.book.get(one, other))
            .find(|recipe| !self.excludes(recipe.result, a, b))
    }

    /// Each recipe that ties with an earlier one, by index, with the cause.
    ///
    /// Recipes with equal sides never enter the book. That leaves one kind of tie: A with B's
    /// family, against B with A's family, where no recipe for A with B settles it.
    pub(crate) fn ties(&self) -> impl Iterator<Item = (usize, String)> {
        let mut earlier: BTreeMap<_, Vec<(&Sprite, CardId)>> = BTreeMap::new();
        self.recipes()
            .iter()
            .enumerate()
            .filter_map(move |(index, recipe)| {
                let ([Side::Card(card), Side::Family(family)]
                | [Side::Family(family), Side::Card(card)]) = recipe.inputs
                else {
                    return None;
                };
                let a = self.sprite(card).ok()?;
                let rivals = earlier.get(&(family, a.family)).into_iter().flatten();
                let rival = rivals.copied().find(|&(b, result)| {
                    let counts = |result| !self.excludes(result, a, b);
                    let named = self.book.get(Side::Card(a.card), Side::Card(b.card));
                    counts(result)
                        && counts(recipe.result)
                        && !named.is_some_and(|named| counts(named.result))
                });
                earlier
                    .entry((a.family, family))
                    .or_default()
                    .push((a, recipe.result));
                rival.map(|(b, _)| (index, self.tie_message(a, b)))
            })
    }

    fn tie_message(&self, a: &Sprite, b: &Sprite) -> String {
        let (a_family, b_family) = (self.family_name(a.family), self.family_name(b.family));
        let (a, b) = (&self.card(a.card).id, &self.card(b.card).id);
        format!(
            "the recipes `{a}` + `{b_family}` and `{b}` + `{a_family}` tie for `{a}` + `{b}`; \
             remove one, or add a recipe for those two cards"
        )
    }
}
