//! No unfair loss: whatever two cards do, a bucket overflows only when it is well filled.

use std::sync::{Arc, Mutex};

use pomona_bots::{Strategy, Style, play};
use pomona_rules::effects::{Dice, Kind};
use pomona_rules::{Content, ModFile, Outcome, Run, Setup};

use crate::for_each_seed;

/// An honest pile is seldom at the line by then, so the games stay short.
const DROPS: u32 = 30;
/// Each drop has landed before the next.
const PACE: u32 = 75;
/// A pile is low if its fruit covers less than this much of the bucket.
const LOW_PERCENT: i32 = 30;

/// The percentage of the bucket's area that its fruit covers.
fn fill(run: &Run) -> i32 {
    let outline = &run.bucket().shape().outline;
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let area = edges
        .map(|([ax, ay], [bx, by])| ax * by - bx * ay)
        .sum::<i32>()
        / 2;
    let radii = run.bucket().fruits().map(|it| it.radius.to_num::<i32>());
    314 * radii.map(|radius| radius * radius).sum::<i32>() / area
}

/// Describes the game if it overflows with a low pile. Odd seeds are aimed, and even ones are not.
fn unfair_loss(content: &Arc<Content>, dealt: &[String], seed: u64) -> Option<String> {
    let setup = Setup {
        dealt: dealt.into(),
        ..Setup::sandbox(seed)
    };
    let bot = [Strategy::Random, Strategy::Greedy][seed as usize % 2];
    let style = Style {
        pace: PACE,
        ..Style::new(bot)
    };
    let run = play(content.clone(), setup, style, DROPS).unwrap();
    (run.outcome() == Some(Outcome::Overflow) && fill(&run) < LOW_PERCENT).then(|| {
        format!(
            "{}% full: sim --mode sandbox --bot {bot} --pace {PACE} --seed {seed} --cards {}",
            fill(&run),
            dealt.join(",")
        )
    })
}

fn modded(files: &[(&str, &str)]) -> Arc<Content> {
    let file = |&(name, text): &(&str, &str)| ModFile {
        name: name.into(),
        text: text.into(),
    };
    Content::with_mods(files.iter().map(file).collect()).unwrap()
}

#[test]
fn no_pair_of_cards_overflows_a_low_pile() {
    const PARTNERS: usize = 4;
    let content = Content::built_in();
    let cards = content.cards().map(|(_, card)| card);
    let physical: Vec<_> = cards
        .filter(|card| card.kind == Kind::Sprite && card.effect.changes_physics())
        .collect();
    let losses = Mutex::new(Vec::new());
    for_each_seed((PARTNERS * physical.len()) as u64, |seed| {
        let mut dice = Dice::new(seed, "pairs");
        let first = physical[(seed as usize - 1) / PARTNERS];
        let partner = dice.pick(physical.clone()).unwrap();
        let dealt = [first, partner].map(|card| format!("{}:{}", card.id, dice.between(1, 5)));
        let loss = unfair_loss(&content, &dealt, seed);
        losses.lock().unwrap().extend(loss);
    });
    let losses = losses.into_inner().unwrap();
    assert!(losses.is_empty(), "{}", losses.join("\n"));
}

#[test]
fn the_released_cards_that_left_fruit_in_the_air_overflow_no_low_pile() {
    macro_rules! released {
        ($($family:literal),*) => {
            [$((
                concat!("cards/", $family, ".toml"),
                include_str!(concat!("../../../../tests/fixtures/v1/content/cards/", $family, ".toml")),
            )),*]
        };
    }
    let content = modded(&released!("anvil", "bloom", "gale", "honey"));
    for pair in [["soap_bubble", "flypaper"], ["trellis", "quarry"]] {
        for_each_seed(6, |seed| {
            assert_eq!(unfair_loss(&content, &pair.map(String::from), seed), None);
        });
    }
}

#[test]
fn fruit_that_stays_where_it_lands_under_a_low_line_is_caught() {
    let effects = "effect = [
        { bucket = { stat = 'line', by = -400 } },
        { fruit = { mark = 'rooted', stat = 'pinned', by = 1 } },
        { on = 'land', do = [{ mark = { as = 'rooted' } }] },
    ]";
    assert!(unfair_loss(&modded(&[("fruit.toml", effects)]), &[], 2).is_some());
}
