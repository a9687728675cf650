//! Tests that the content drives: they cover whatever the deck holds.

use std::collections::BTreeSet;

use pomona_bucket::effects::{
    Action, CardDef, Dice, Effects, Family, Kind, Mark, Measure, Rarity, Signal, WeatherDef,
};
use pomona_bucket::{Event, Vec2};

use crate::content::{CARDS, SHAPES, WEATHERS, custom, of_kind};
use crate::stage::{InPlay, Stage};

/// What a player could tell two games apart by. It leaves out the cards' own state, which differs
/// as soon as a card is held.
#[derive(PartialEq)]
struct Outcome {
    score: u64,
    fruit: Vec<(u8, Vec2)>,
    grants: usize,
}

fn outcome(stage: &Stage) -> Outcome {
    Outcome {
        score: stage.score(),
        fruit: stage
            .fruits()
            .map(|fruit| (fruit.tier.get(), fruit.at))
            .collect(),
        grants: stage.count(|event| matches!(event, Event::Granted(_))),
    }
}

/// Buckets to try a weather in: empty, with large and bouncy fruit, and about to overflow.
fn stages() -> Vec<Stage> {
    let mut stages: Vec<_> = (1..=4)
        .map(|seed| Stage::shaped(&SHAPES[0], seed))
        .collect();
    for (rung, x) in [(6, -60), (5, 70)] {
        stages[1].rest(rung, x);
        stages[1].put(rung, x, 300);
    }
    stages[1].put_marked(0, 0, 600, Mark::Rubber);
    for row in 0..5 {
        stages[2].put_marked(1, -100, 100 + 60 * row, Mark::Rubber);
        stages[2].put_marked(0, 100, 100 + 60 * row, Mark::Rubber);
        for column in -2..=1 {
            stages[3].put_marked(1, 20 + column * 40, 480 - 40 * row, Mark::Rooted);
        }
    }
    stages[3].put_marked(2, 150, 480, Mark::Rooted);
    stages[3].put_marked(0, 150, 438, Mark::Rooted);
    stages
}

/// Plays each stage with and without `source`, each time beside a plain card for those that work
/// on their neighbours, until the outcomes differ.
fn changes_a_game(source: &InPlay) -> bool {
    let plain = custom(
        "plain",
        Kind::Sprite,
        &["bucket = { stat = 'points', by = 10 }"],
    );
    stages().into_iter().any(|stage| {
        let mut games = [stage.clone(), stage];
        games[0].set(vec![InPlay::card(&plain, 1)]);
        games[1].set(vec![source.clone(), InPlay::card(&plain, 1)]);
        (0..12).any(|round| {
            for game in &mut games {
                game.set_coins(10);
                game.play(&mut Dice::new(round, "aim"), 3, 80);
                for signal in [Signal::LastDrop, Signal::RoundEnd, Signal::Reroll] {
                    game.signal(signal);
                }
            }
            outcome(&games[0]) != outcome(&games[1])
        })
    })
}

#[test]
fn a_card_with_no_effects_changes_no_game() {
    let blank = custom("blank", Kind::Sprite, &["on = 'drop', do = [{ gain = 1 }]"]);
    assert!(!changes_a_game(&InPlay::card(&blank, 1)));
}

#[test]
fn every_weather_changes_a_staged_game() {
    for weather in WEATHERS.iter() {
        assert!(changes_a_game(&InPlay::weather(weather)), "{}", weather.id);
    }
}

#[test]
fn every_shape_plays_differently() {
    let scores = SHAPES.iter().map(|shape| {
        let mut stage = Stage::shaped(shape, 1);
        stage.play(&mut Dice::new(1, "aim"), 30, 60);
        stage.assert_contained();
        stage.score()
    });
    assert_eq!(scores.collect::<BTreeSet<_>>().len(), SHAPES.len());
}

#[test]
fn the_deck_is_valid_and_of_its_promised_size() {
    CARDS
        .iter()
        .for_each(|card| assert_eq!(card.validate(), Ok(()), "{}", card.id));
    assert_eq!(WEATHERS.iter().try_for_each(WeatherDef::validate), Ok(()));
    let sprites =
        |test: &dyn Fn(&CardDef) -> bool| of_kind(Kind::Sprite).filter(|it| test(it)).count();
    for family in Family::ALL {
        assert!(sprites(&|card| card.family == Some(family)) >= 16);
    }
    assert!(sprites(&|card| card.effect.changes_physics()) >= 80);
    assert!(sprites(&|card| card.recipe_only) >= 20);
    assert_eq!(
        sprites(&|card| card.rarity == Rarity::Mythic && !card.recipe_only),
        0
    );
    assert!(of_kind(Kind::Tonic).count() >= 24 && of_kind(Kind::Snare).count() >= 16);
    assert!(
        of_kind(Kind::Tonic)
            .filter(|card| card.ritual.is_some())
            .count()
            >= 4
    );
    assert!(WEATHERS.len() >= 12 && SHAPES.len() >= 4);
}

#[test]
fn a_fresh_profile_is_sold_cards_for_the_streak_the_bag_pests_ropes_and_grafts() {
    let is_sold = |kind: Kind, does: &dyn Fn(&Action) -> bool| {
        of_kind(kind)
            .filter(|card| card.pack.is_none() && !card.recipe_only)
            .flat_map(|card| card.effect.rules())
            .any(|rule| rule.actions.iter().any(does))
    };
    for measure in [Measure::Streak, Measure::Grafts, Measure::PestsBeaten] {
        let pays = |action: &Action| action.amount().is_some_and(|it| it.per == Some(measure));
        assert!(is_sold(Kind::Sprite, &pays), "{measure:?}");
    }
    assert!(is_sold(Kind::Sprite, &|it| matches!(it, Action::Swat(_))));
    assert!(is_sold(Kind::Sprite, &|it| matches!(it, Action::Tie(_))));
    assert!(is_sold(Kind::Tonic, &|it| matches!(it, Action::Bag(_))));
}

/// The effects with every number blanked, in no order.
fn skeleton(effects: &Effects) -> BTreeSet<String> {
    let blank = |text: String| text.replace(|c: char| c.is_ascii_digit() || c == '-', "");
    effects
        .iter()
        .map(|effect| blank(format!("{effect:?}")))
        .collect()
}

#[test]
fn no_two_cards_share_a_name_or_an_emblem_or_differ_only_in_numbers() {
    for (at, a) in CARDS.iter().enumerate() {
        for b in &CARDS[..at] {
            let distinct = a.id != b.id && a.name != b.name && a.emblem != b.emblem;
            let alike = a.ritual == b.ritual && skeleton(&a.effect) == skeleton(&b.effect);
            assert!(distinct && !alike, "{} and {}", a.id, b.id);
        }
    }
}
