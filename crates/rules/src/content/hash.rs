//! The content hash, by which a replay knows that it can be played bit for bit.
//!
//! It is taken of the definitions as they were read, so comments, layout, the order of keys and
//! defaults that are written out make no difference. Every field of a definition counts unless it
//! is marked `#[serde(skip_serializing)]`, as words and looks are: a new field cannot be left out
//! by oversight.

use xxhash_rust::xxh3::xxh3_64;

use super::draft::Draft;
use super::error::ContentError;

impl Draft<'_> {
    pub(super) fn hash(&self) -> Result<u64, ContentError> {
        // With no `..`, a new list does not compile until it is named here.
        let Self {
            cards,
            recipes: _,
            weathers,
            pests,
            shapes,
            packs,
            edits,
            tools,
            kits,
            stakes,
            orders,
            challenges,
            feats,
            // They only arrange the Nursery's screen.
            categories: _,
            upgrades,
            fruit,
            harvest,
            fusion,
        } = self;
        // The order of recipes, of their sides and of kin decides nothing. That of the other lists
        // breaks ties and steers random picks.
        let mut fusion = fusion.get("fusion.toml")?.0.clone();
        fusion.families.values_mut().for_each(|kin| kin.sort());
        fusion.recipes = self.ranked_recipes();
        fusion.recipes.iter_mut().for_each(|it| it.inputs.sort());
        fusion.recipes.sort_by(|a, b| a.inputs.cmp(&b.inputs));
        let play = (
            &cards.entries,
            &weathers.entries,
            &pests.entries,
            &shapes.entries,
            (&packs.entries, &edits.entries, &tools.entries),
            &kits.entries,
            &stakes.entries,
            (&orders.entries, &challenges.entries, &feats.entries),
            &upgrades.entries,
            &fruit.get("fruit.toml")?.0,
            &harvest.get("harvest.toml")?.0,
            &fusion,
        );
        // JSON writes a variant by its name, so a new word in the vocabulary changes no hash.
        let json = serde_json::to_vec(&play).expect("plain data with text for keys always encodes");
        Ok(xxh3_64(&json))
    }
}
