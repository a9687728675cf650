//! Random play with random decks: no panic, no overflowed integer, no fruit outside the glass.

use pomona_bucket::effects::{CardDef, Dice, Kind};

use crate::content::{CARDS, SHAPES, WEATHERS, of_kind};
use crate::stage::{InPlay, Stage};

fn any<'a, T>(dice: &mut Dice, items: &'a [T]) -> &'a T {
    &items[dice.below(items.len() as u32) as usize]
}

/// `POMONA_SOAK_GAMES` asks for a longer soak.
#[test]
fn random_decks_keep_all_fruit_in_and_survive_a_reload() {
    let tonics: Vec<_> = of_kind(Kind::Tonic).collect();
    let games = std::env::var("POMONA_SOAK_GAMES").map_or(60, |games| games.parse().unwrap());
    for seed in 0..games {
        let mut dice = Dice::new(seed, "soak");
        let mut stage = Stage::shaped(any(&mut dice, &SHAPES), seed);
        for _ in 0..4 {
            let mut hand = vec![InPlay::weather(any(&mut dice, &WEATHERS))];
            hand.extend(
                (0..8).map(|_| InPlay::card(any(&mut dice, &CARDS), 1 + dice.below(9) as u8)),
            );
            stage.set(hand.clone());
            for _ in 0..12 {
                stage.play(&mut dice, 1, 30);
                stage.assert_contained();
            }
            _ = stage.use_tonic(any::<&CardDef>(&mut dice, &tonics));
            // Puts back any snare that went off, since a reload takes its cards from this list.
            stage.set(hand);
            let mut twin = stage.reloaded(true);
            stage.run(30);
            twin.run(30);
            assert_eq!(twin.hash_parts(), stage.hash_parts(), "seed {seed}");
        }
    }
}

#[test]
fn the_whole_deck_at_once_at_absurd_ranks_stays_in_range() {
    let mut stage = Stage::new();
    stage.set(
        CARDS
            .iter()
            .map(|card| InPlay::card(card, u8::MAX))
            .collect(),
    );
    let mut dice = Dice::new(1, "soak");
    for _ in 0..30 {
        stage.play(&mut dice, 1, 30);
        stage.assert_contained();
    }
    assert!(stage.merges() > 0);
}
