//! Cards and profiles that show the bench and the Almanac at their best. The seed picks among them.

use pomona_rules::effects::Rarity;
use pomona_rules::{CardId, Content, Discovery, Profile};

/// Five sprites with two evolutions and a pair of twins among them, as `--cards` would give them.
pub(super) fn bench_hand(content: &Content, seed: u64) -> Vec<String> {
    let is_rare = |card: CardId| content.card(card).rarity == Rarity::Rare;
    let evolutions = content.evolutions().iter();
    let rare: Vec<_> = evolutions.filter(|it| is_rare(it.result)).collect();
    let Some(first) = seed.checked_rem(rare.len() as u64) else {
        return Vec::new();
    };
    let [[a, b], [c, d]] =
        [0, rare.len() / 2].map(|on| rare[(first as usize + on) % rare.len()].inputs);
    [(a, 3), (c, 1), (b, 2), (d, 1), (c, 2)]
        .map(|(card, rank)| format!("{}:{rank}", content.card(card).id))
        .into()
}

/// A player who has seen three cards in four, and made one evolution in three.
pub(super) fn collector(content: &Content, seed: u64) -> Profile {
    let on_sale = content.deck().iter().filter(|card| !card.recipe_only);
    let seen = (seed % 4..).zip(on_sale).filter(|(index, _)| index % 4 > 0);
    let made = content.evolutions().iter().skip((seed % 3) as usize);
    let made = made
        .step_by(3)
        .map(|it| Discovery::new(content, &it.inputs, it.result));
    Profile::with_finds(seen.map(|(_, card)| card.id.to_string()), made.collect())
}
