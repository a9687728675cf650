//! The rules' tests, and what they share. They bring their own figures, kits and cards.

mod bench;
mod book;
mod challenges;
mod classic;
mod content_hash;
mod content_ids;
mod deck;
mod every_feat;
mod evolutions;
mod fairness;
mod feats;
mod grafts;
mod last_call;
mod merges;
mod mods;
mod nursery;
mod old_mods;
mod orders;
mod pests;
mod profile;
mod replays;
mod rounds;
mod sandbox;
mod shop;
mod stacks;
mod stages;
mod versions;
mod ware_content;
mod wares;

use std::sync::{Arc, LazyLock};

use crate::effects::Dice;
use crate::*;

/// The tests' files over the game's, and `more` over those as a second mod.
fn modded(more: &[(&str, &str)]) -> Arc<Content> {
    let own = [
        ("harvest.toml", include_str!("figures.toml")),
        ("deck.toml", include_str!("deck.toml")),
    ];
    let stack = [Mod::new("own", own), Mod::new("more", more.iter().copied())];
    Content::with_stack(&stack).unwrap_or_else(|errors| panic!("{errors}"))
}

fn content() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| modded(&[]));
    CONTENT.clone()
}

/// The tests' content, passed off as built in so that its runs are not practice.
fn ranked_content(more: &[(&str, &str)]) -> Arc<Content> {
    let mut content = Arc::into_inner(modded(more)).unwrap();
    content.mods = Arc::new([]);
    Arc::new(content)
}

fn setup(kit: &str, dealt: &[&str]) -> Setup {
    Setup {
        kit: Some(kit.to_owned()),
        dealt: dealt.iter().map(|&id| id.to_owned()).collect(),
        ..Setup::harvest(1)
    }
}

fn start(content: &Arc<Content>, setup: Setup) -> Recorder {
    let id = RunId {
        started: 0,
        nonce: setup.seed,
    };
    Recorder::new(Run::new(content.clone(), setup).unwrap(), id)
}

/// A run of the easy kit in its first shop, with 15 coins.
fn in_shop(dealt: &[&str]) -> Run {
    let mut game = start(&content(), setup("easy", dealt));
    finish_round(&mut game);
    game.run().clone()
}

fn card(id: &str) -> CardId {
    content().find_card(id).unwrap()
}

fn apply(run: &mut Run, command: Command) -> Vec<Event> {
    let mut events = Vec::new();
    run.apply(&command, &mut events)
        .unwrap_or_else(|refusal| panic!("{command:?}: {refusal:?}"));
    events
}

fn order(game: &mut Recorder, command: Command) -> Vec<Event> {
    let mut events = Vec::new();
    game.apply(&command, &mut events)
        .unwrap_or_else(|refusal| panic!("{command:?}: {refusal:?}"));
    events
}

fn wait(game: &mut Recorder, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| game.tick(&mut events));
    events
}

/// Drops once a second, each size in a place of its own, until the round or the run ends.
fn finish_round(game: &mut Recorder) -> Vec<Event> {
    let mut events = Vec::new();
    if game.run().phase() == Phase::Shop {
        let _none_open = game.apply(&Command::SkipPack, &mut events);
        events = order(game, Command::NextRound);
    }
    while game.run().phase() == Phase::Playing {
        let x = i16::from(game.run().bucket().held().tier.get()) * 60 - 120;
        let _settling = game.apply(&Command::Drop { x }, &mut events);
        events.extend(wait(game, 60));
    }
    events
}

fn finish_run(game: &mut Recorder) {
    while !game.run().is_over() {
        finish_round(game);
    }
}

fn dice(seed: u64) -> Dice {
    Dice::new(seed, "test")
}

/// Any command but `Abandon`, with numbers that are often out of range.
fn any_command(dice: &mut Dice) -> Command {
    let mut small = |bound| dice.below(bound) as u8;
    let (a, b) = (small(5), small(4));
    match small(30) {
        0 => Command::Swap,
        1 | 2 => Command::UseTonic { pocket: b },
        3..=6 => Command::Buy { offer: a },
        7 => Command::BuyOnto { offer: b, slot: a },
        8 => Command::Sell(if b < 2 {
            Holding::Slot(a)
        } else {
            Holding::Pocket(a)
        }),
        9 => Command::Reroll,
        10 => Command::Reorder { from: a, to: b },
        11..=13 => Command::Fuse {
            slots: [a, b, small(5)][..usize::from(small(4))].to_vec(),
            graft: small(3),
        },
        14 => Command::Pluck {
            fruit: FruitId::new(small(20).into()),
        },
        15 => Command::SellFruit,
        16 => Command::NextRound,
        17 => Command::GoOn,
        18 | 19 => Command::BuyWare { ware: a },
        20 | 21 => Command::Pick { choice: b },
        22 => Command::SkipPack,
        23 => Command::BuyRank { slot: a },
        _ => Command::Drop {
            x: i16::from(small(255)) * 2 - 255,
        },
    }
}

/// Tries one command at random, and then lets a few ticks pass.
fn fumble(game: &mut Recorder, dice: &mut Dice) {
    let _refused = game.apply(&any_command(dice), &mut Vec::new());
    wait(game, dice.below(30));
}

/// Stages a fruit, and lets no time pass.
fn place(run: &mut Run, tier: u8, [x, y]: [i32; 2], mark: Option<effects::Mark>) {
    let (tier, at) = (
        effects::Tier::ALL[usize::from(tier)],
        bucket::Vec2::from_ints(x, y),
    );
    run.bucket
        .place(tier, at, mark.into_iter().collect())
        .unwrap();
}

fn pass(run: &mut Run, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| run.tick(&mut events));
    events
}

/// Drops a blueberry at `x`, and waits for it to come to rest.
fn drop_blueberry(run: &mut Run, x: i32) -> Vec<Event> {
    let x = bucket::Fx::from_num(x);
    run.bucket.stage_drop(x, effects::Tier::FIRST).unwrap();
    pass(run, 130)
}

/// Empties the bucket, and drops a blueberry on its twin at `x`.
fn bullseye(run: &mut Run, x: i32) -> Vec<Event> {
    run.bucket.sell_all();
    place(run, 0, [x, 15], None);
    drop_blueberry(run, x)
}

/// A file that gives every order these keys, so that a test need not care which is drawn.
fn every_order(keys: &str) -> String {
    let content = Content::built_in();
    let entry = |it: &Order| {
        format!(
            "[[order]]\nid = '{}'\nname = 'O'\nline = 'Do it.'\n{keys}\n",
            it.id
        )
    };
    content.orders().iter().map(entry).collect()
}
