//! Pairs that do not fuse.

use crate::recipe::{coverings, in_order};
use crate::table::Sprite;
use crate::{Recipe, Side, Table};

impl Table {
    /// Whether the table bars the pair, in terms at least as specific as those of the recipe that
    /// would else decide it.
    pub(crate) fn is_barred(&self, a: &Sprite, b: &Sprite, recipe: Option<&Recipe>) -> bool {
        let needed = recipe.map_or(0, |recipe| cards_named(recipe.inputs));
        coverings(a, b)
            .into_iter()
            .any(|sides| cards_named(sides) >= needed && self.bars.contains(&in_order(sides)))
    }
}

fn cards_named(sides: [Side; 2]) -> usize {
    let is_card = |side: &&Side| matches!(side, Side::Card(_));
    sides.iter().filter(is_card).count()
}
