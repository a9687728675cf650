//! Hashes, clones and the saved form.

use pomona_bucket::effects::{Dice, Mark, Status, Tableau};
use pomona_bucket::{Bucket, Ruleset};

use crate::content::{FRUIT, SHAPES, WEATHERS, card};
use crate::stage::{InPlay, Stage, px};

/// A game with something of everything: forces, magnets, boosts, marks and charges.
fn busy_game() -> Stage {
    let mut stage = Stage::aimed(1);
    let ids = [
        "bouncy_berry",
        "bouncy_berry",
        "heavy_hitter",
        "wild_fruit",
        "cherry_bomb",
    ];
    let more = ["live_wire", "raisin", "cold_snap", "last_gasp"];
    let cards = ids.iter().chain(&more).map(|id| InPlay::card(card(id), 1));
    stage.set(cards.chain([InPlay::weather(&WEATHERS[0])]).collect());
    stage.play(&mut Dice::new(3, "aim"), 20, 40);
    stage.use_tonic(card("shrinking_violet")).unwrap();
    stage
}

/// One tick of a fixed script, which clicks faster than drops may fall.
fn advance(stage: &mut Stage) {
    if stage.ticks() % 70 < 2 {
        let x = (stage.ticks() * 37 % 300) as i32 - 150;
        stage.drop_at(px(x)).unwrap();
    }
    stage.tick();
}

#[test]
fn saving_and_loading_at_every_tick_changes_nothing() {
    let mut straight = busy_game();
    let mut reloaded = straight.clone();
    for _ in 0..900 {
        reloaded = reloaded.reloaded(true);
        assert_eq!(
            reloaded.hash_parts(),
            straight.hash_parts(),
            "at tick {}",
            straight.ticks()
        );
        straight.drain_events().for_each(drop);
        advance(&mut straight);
        advance(&mut reloaded);
        assert_eq!(reloaded.events(), straight.events());
    }
}

#[test]
fn the_scalar_path_gives_the_same_bits() {
    let mut vector = busy_game();
    let mut scalar = vector.clone();
    scalar.set_scalar(true);
    for _ in 0..600 {
        advance(&mut vector);
        advance(&mut scalar);
    }
    assert_eq!(
        (scalar.world().backend_name(), scalar.hash()),
        ("scalar", vector.hash())
    );
}

#[test]
fn the_portable_part_keeps_all_but_the_solvers_bits_and_plays_on() {
    let mut stage = busy_game();
    stage.run(4);
    let mut loaded = stage.reloaded(false);
    let (before, after) = (stage.hash_parts(), loaded.hash_parts());
    assert_eq!(
        (after.cards, after.streams, after.play),
        (before.cards, before.streams, before.play)
    );
    for (old, new) in stage.fruits().zip(loaded.fruits()) {
        assert_eq!(
            (old.id, old.tier, old.marks, old.mass),
            (new.id, new.tier, new.marks, new.mass)
        );
        assert!(
            old.at.distance(new.at) < px(1) / 100 && (old.radius - new.radius).abs() < px(1) / 10
        );
    }
    (0..300).for_each(|_| advance(&mut loaded));
    assert!(loaded.merges() > stage.merges());
}

#[test]
fn a_save_opens_with_other_cards_and_another_shape() {
    let stage = busy_game();
    let mut moved = Bucket::restore(
        &stage.save(true),
        Ruleset::Classic,
        FRUIT.clone(),
        &SHAPES[1],
        Tableau::default(),
    )
    .unwrap();
    assert_eq!(
        (moved.fruits().len(), moved.hand().boosts().count()),
        (stage.fruits().len(), 0)
    );
    (0..120).for_each(|_| moved.tick());
    assert!(
        moved
            .fruits()
            .all(|fruit| moved.contains(fruit.at) && !fruit.glow)
    );
}

#[test]
fn a_change_shows_in_its_own_part_of_the_hash() {
    let changed = |change: fn(&mut Stage)| {
        let mut stage = Stage::new();
        stage.rest(0, 0);
        let a = stage.hash_parts();
        change(&mut stage);
        let b = stage.hash_parts();
        [
            a.physics != b.physics,
            a.fruit != b.fruit,
            a.cards != b.cards,
            a.streams != b.streams,
            a.play != b.play,
        ]
    };
    assert_eq!(
        changed(|it| it.set_coins(1)),
        [false, false, false, false, true]
    );
    assert_eq!(
        changed(|it| it.reseed_hidden(5)),
        [false, false, false, true, false]
    );
    assert_eq!(
        changed(|it| it.hold(&["cherry_bomb"])),
        [false, false, true, false, false]
    );
    let gild = |it: &mut Stage| it.drink("to = {}, do = [{ mark = { as = 'golden' } }]");
    assert_eq!(changed(gild), [false, true, false, false, false]);
    assert!(changed(|it| _ = it.put_marked(1, 50, 50, Mark::Lit))[0]);
}

#[test]
fn damaged_saves_give_an_error_or_a_game_that_plays() {
    let stage = busy_game();
    let mut dice = Dice::new(1, "damage");
    let (mut refused, mut played) = (0, 0);
    for with_solver in [false, true].repeat(600) {
        let mut bytes = postcard::to_stdvec(&stage.save(with_solver)).unwrap();
        for _ in 0..dice.between(1, 3) {
            let at = dice.below(bytes.len() as u32) as usize;
            bytes[at] ^= 1 << dice.below(8);
        }
        let Ok(saved) = postcard::from_bytes(&bytes) else {
            continue;
        };
        match Bucket::restore(
            &saved,
            Ruleset::Classic,
            FRUIT.clone(),
            &SHAPES[0],
            stage.hand().tableau().clone(),
        ) {
            Err(_) => refused += 1,
            Ok(mut bucket) => {
                played += 1;
                _ = bucket.drop_at(px(0));
                (0..20).for_each(|_| bucket.tick());
                _ = (
                    bucket.hash(),
                    bucket.aim(px(0)),
                    bucket.chain(),
                    bucket.danger(),
                );
            }
        }
    }
    assert!(refused > 0 && played > 0);
}

#[test]
fn counters_find_their_rule_after_the_card_has_been_edited() {
    let charged = "on = 'drop', charges = { max = 3, refill = 5 }, do = [{ weigh = 1 }]";
    let mut stage = Stage::with(&[charged]);
    stage.waste_drop();
    let edited = Stage::with(&[
        "bucket = { stat = 'points', by = 5 }",
        "on = 'drop', do = [{ score = 1 }]",
        "on = 'drop', charges = { max = 4, refill = 2 }, do = ['ripen']",
    ]);
    let tableau = edited.hand().tableau().clone();
    let loaded = Bucket::restore(
        &stage.save(false),
        Ruleset::Classic,
        FRUIT.clone(),
        &SHAPES[0],
        tableau,
    )
    .unwrap();
    assert_eq!(
        loaded.hand().status("test"),
        Status::Charges { left: 3, max: 4 }
    );
}
