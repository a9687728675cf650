//! The order in which the rules of fusion are tried.

use crate::table::Sprite;
use crate::{CardId, Recipe, Refusal, Score, Side, Table, Target};

/// What two cards give, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fusion {
    /// The resulting sprite.
    pub card: CardId,
    /// The rule that chose it.
    pub reason: Reason,
}

/// The rule that chose a fusion's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Two of a card give that card, in a table with `exclude_inputs`.
    Same,
    /// This recipe is the most specific for the pair.
    Recipe(Recipe),
    /// The result came nearest to the pair's average.
    #[non_exhaustive]
    General {
        /// What was aimed at.
        target: Target,
        /// How the result scored against it.
        score: Score,
    },
    /// Nothing scored above the threshold, so the result is a weak sprite.
    #[non_exhaustive]
    Fallback {
        /// What was aimed at.
        target: Target,
    },
}

impl Reason {
    /// `same`, `recipe`, `general` or `fallback`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Same => "same",
            Self::Recipe(_) => "recipe",
            Self::General { .. } => "general",
            Self::Fallback { .. } => "fallback",
        }
    }
}

impl Table {
    /// What `a` and `b` give. It is refused only if one of them is not a sprite, or the table says
    /// that they do not fuse.
    pub fn fuse(&self, a: CardId, b: CardId) -> Result<Fusion, Refusal> {
        let refusal = move || Refusal::DoNotFuse {
            a: self.card(a).id.clone(),
            b: self.card(b).id.clone(),
        };
        let (mut a, mut b) = (self.sprite(a)?, self.sprite(b)?);
        if self.symmetric && b.card < a.card {
            (a, b) = (b, a);
        }
        if self.exclude_inputs && a.card == b.card {
            let twins = (Side::Card(a.card), Side::Card(a.card));
            let (card, reason) = (a.card, Reason::Same);
            let allowed = !self.bars.contains(&twins);
            return allowed
                .then_some(Fusion { card, reason })
                .ok_or_else(refusal);
        }
        let recipe = self.recipe_for(a, b);
        if (self.recipes_only && recipe.is_none()) || self.is_barred(a, b, recipe.as_ref()) {
            return Err(refusal());
        }
        let (card, reason) = if let Some(recipe) = recipe {
            (recipe.result, Reason::Recipe(recipe))
        } else {
            let target = self.target(a, b);
            match self.nearest(&target, a, b) {
                Some((card, score)) => (card, Reason::General { target, score }),
                None => (self.fallback(a, b), Reason::Fallback { target }),
            }
        };
        Ok(Fusion { card, reason })
    }

    /// Whether `result` is passed over for being one of the inputs.
    pub(crate) fn excludes(&self, result: CardId, a: &Sprite, b: &Sprite) -> bool {
        self.exclude_inputs && (result == a.card || result == b.card)
    }
}
