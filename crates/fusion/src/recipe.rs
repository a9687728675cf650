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
    /// As [`RecipeDef::priority`](crate::RecipeDef::priority).
    pub priority: u8,
}

/// Every way to write a pair, the most specific first.
pub(crate) fn coverings(a: &Sprite, b: &Sprite) -> [[Side; 2]; 4] {
    use Side::{Card, Family};
    [
        [Card(a.card), Card(b.card)],
        [Card(a.card), Family(b.family)],
        [Card(b.card), Family(a.family)],
        [Family(a.family), Family(b.family)],
    ]
}

pub(crate) fn in_order([a, b]: [Side; 2]) -> (Side, Side) {
    (a.min(b), a.max(b))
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
        let Entry::Vacant(entry) = self.by_sides.entry(in_order(recipe.inputs)) else {
            return false;
        };
        entry.insert(self.recipes.len());
        self.recipes.push(recipe);
        true
    }

    pub(crate) fn get(&self, sides: [Side; 2]) -> Option<Recipe> {
        let index = self.by_sides.get(&in_order(sides))?;
        Some(self.recipes[*index])
    }
}

impl Table {
    pub(crate) fn recipe_for(&self, a: &Sprite, b: &Sprite) -> Option<Recipe> {
        let counts = |recipe: &Recipe| !self.excludes(recipe.result, a, b);
        let look_up = |sides| self.book.get(sides).filter(counts);
        let [cards, one_way, other_way, families] = coverings(a, b);
        let mixed = [other_way, one_way].into_iter().filter_map(look_up);
        look_up(cards)
            .or_else(|| mixed.max_by_key(|recipe| recipe.priority))
            .or_else(|| look_up(families))
    }

    /// Each recipe that ties with an earlier one, by index, with the cause.
    ///
    /// Recipes with equal sides never enter the book. That leaves one kind of tie: A with B's
    /// family, against B with A's family, where neither a priority nor a recipe for A with B
    /// settles it.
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
                let rivals = earlier
                    .get(&(family, a.family, recipe.priority))
                    .into_iter()
                    .flatten();
                let rival = rivals.copied().find(|&(b, result)| {
                    let counts = |result| !self.excludes(result, a, b);
                    let named = self.book.get([Side::Card(a.card), Side::Card(b.card)]);
                    counts(result)
                        && counts(recipe.result)
                        && !self.is_barred(a, b, Some(recipe))
                        && !named.is_some_and(|named| counts(named.result))
                });
                earlier
                    .entry((a.family, family, recipe.priority))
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
