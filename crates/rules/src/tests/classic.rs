use pomona_bucket::{Event as Happening, Fx, Vec2};

use super::*;

const FOUNDERS: [&str; 4] = ["bouncy_berry", "heavy_hitter", "wild_fruit", "cherry_bomb"];

fn classic(seed: u64, dealt: &[&str]) -> Recorder {
    let dealt = dealt.iter().map(|&id| id.to_owned()).collect();
    start(
        &Content::built_in(),
        Setup {
            dealt,
            ..Setup::classic(seed)
        },
    )
}

fn drops(events: &[Event]) -> usize {
    events
        .iter()
        .filter(|it| matches!(it, Event::Bucket(Happening::Dropped { .. })))
        .count()
}

#[test]
fn classic_has_no_rounds_and_ends_once_by_overflow() {
    let mut game = classic(1, &[]);
    assert_eq!(
        (game.run().round(), game.run().shop(), game.run().coins()),
        (None, None, 0)
    );
    assert_eq!(game.run().check(&Command::Reroll), Err(Refusal::NotInShop));
    let mut events = finish_round(&mut game);
    let hash = game.run().hash();
    events.extend(wait(&mut game, 100));
    events.retain(|event| !matches!(event, Event::Bucket(_)));
    assert_eq!(events, [Event::Ended(Outcome::Overflow)]);
    assert_eq!(game.run().hash(), hash);
    assert_eq!(
        game.run().check(&Command::Drop { x: 0 }),
        Err(Refusal::Over)
    );
    assert_eq!(game.run().check(&Command::GoOn), Err(Refusal::NotWon));
}

#[test]
fn a_drop_in_the_cooldown_waits_its_turn() {
    let mut game = classic(1, &[]);
    let first = order(&mut game, Command::Drop { x: -100 });
    assert!(!first.contains(&Event::DropBuffered));
    assert_eq!(drops(&first) + drops(&wait(&mut game, 1)), 1);
    assert_eq!(
        order(&mut game, Command::Drop { x: 0 }),
        [Event::DropBuffered]
    );
    assert_eq!(
        order(&mut game, Command::Drop { x: i16::MAX }),
        [Event::DropBuffered]
    );
    assert_eq!(drops(&wait(&mut game, 21)), 0);
    assert_eq!(drops(&wait(&mut game, 200)), 1);
}

#[test]
fn a_restart_is_a_fresh_start() {
    let mut game = classic(7, &FOUNDERS);
    let fresh = game.run().hash();
    finish_run(&mut game);
    let mut again = Recorder::new(game.run().restarted(), RunId::default());
    assert_eq!(again.run().hash(), fresh);
    finish_run(&mut again);
    assert_eq!(again.run().hash(), game.run().hash());
}

#[test]
fn scalar_and_vector_runs_agree() {
    let mut vector = classic(3, &FOUNDERS);
    let mut run = vector.run().clone();
    run.use_scalar(true);
    let mut scalar = Recorder::new(run, RunId::default());
    for game in [&mut vector, &mut scalar] {
        let mut dice = dice(3);
        (0..150).for_each(|_| fumble(game, &mut dice));
    }
    assert!(vector.run().score() > 0);
    assert_eq!(vector.run().hashes(), scalar.run().hashes());
}

#[test]
fn dealt_cards_make_practice_and_stack_when_they_do_not_fit() {
    assert!(!classic(1, &[]).run().is_practice());
    let game = classic(1, &FOUNDERS.repeat(3));
    assert!(game.run().is_practice());
    assert_eq!(
        game.run()
            .slots()
            .iter()
            .map(|it| it.rank)
            .collect::<Vec<_>>(),
        [3; 4]
    );
    assert!(FOUNDERS.iter().all(|id| game.run().hand().rank(id) == 3));
}

#[test]
fn a_bad_setup_names_its_fault() {
    let fault = |setup| Run::new(content(), setup).unwrap_err().to_string();
    assert_eq!(
        fault(setup("easy", &["chery_bomb"])),
        "unknown card `chery_bomb`; did you mean `cherry_bomb`?"
    );
    assert_eq!(
        fault(setup("eesy", &[])),
        "unknown kit `eesy`; did you mean `easy`?"
    );
    assert!(
        fault(Setup {
            stake: 99,
            ..Setup::harvest(1)
        })
        .starts_with("there is no stake 100")
    );
    assert_eq!(
        fault(setup("easy", &["pip"; 201])),
        "at most 200 cards can be dealt"
    );
}

#[test]
fn an_imagined_run_keeps_what_is_seen_and_redraws_the_rest() {
    let run = start(&content(), setup("easy", &[])).run().clone();
    let seen = |run: &Run| {
        (
            run.bucket().held().tier,
            run.bucket().upcoming().to_vec(),
            run.round(),
        )
    };
    let future = |run: Run| {
        let mut game = Recorder::new(run, RunId::default());
        finish_round(&mut game);
        let offers = game.run().shop().unwrap().offers.to_vec();
        (0..3).for_each(|_| drop(finish_round(&mut game)));
        (
            offers,
            game.run().bucket().upcoming().to_vec(),
            game.run().round().unwrap().forecast,
        )
    };
    let real = future(run.clone());
    let dreams: Vec<_> = (1..=5).map(|seed| run.imagined(seed + 100)).collect();
    assert!(dreams.iter().all(|dream| seen(dream) == seen(&run)));
    let dreams: Vec<_> = dreams.into_iter().map(future).collect();
    assert!(dreams.iter().any(|dream| dream.0 != real.0));
    assert!(dreams.iter().any(|dream| dream.1 != real.1));
    assert!(dreams.iter().any(|dream| dream.2 != real.2));
}

#[test]
fn a_stage_places_fruit_and_hands_out_cards() {
    let mut stage = Stage::new(Content::built_in(), 1, &["cherry_bomb".to_owned()]).unwrap();
    for x in [-26, 26] {
        stage
            .place(2, Vec2::from_ints(x, 27), Default::default())
            .unwrap();
    }
    stage.add_card("bouncy_berry").unwrap();
    stage.remove_card("bouncy_berry").unwrap();
    stage.drop(Fx::ZERO, Some(7)).unwrap();
    (0..5).for_each(|_| stage.tick(&mut Vec::new()));
    let bucket = stage.run().bucket();
    assert_eq!(
        (
            bucket.merges(),
            bucket.blasts(),
            bucket.hand().rank("bouncy_berry")
        ),
        (1, 1, 0)
    );
    assert_eq!(
        bucket.fruits().map(|it| it.tier.get()).collect::<Vec<_>>(),
        [7, 3]
    );
    assert!(matches!(
        stage.remove_card("wild_fruit"),
        Err(StageError::NotHeld(_))
    ));
    assert!(matches!(
        stage.drop(Fx::ZERO, Some(8)),
        Err(StageError::NoSuchTier(8))
    ));
}

#[test]
fn check_agrees_with_apply_and_a_refusal_changes_nothing() {
    let (mut refused, mut done) = (0, 0);
    for seed in 0..4 {
        let setup = Setup {
            seed,
            ..setup("easy", &["pip", "pod", "plum", "rite", "tip"])
        };
        let (mut run, mut dice) = (Run::new(content(), setup).unwrap(), dice(seed));
        for _ in 0..500 {
            let (command, before, mut events) = (any_command(&mut dice), run.hash(), Vec::new());
            let verdict = run.check(&command);
            assert_eq!(run.apply(&command, &mut events), verdict, "{command:?}");
            if verdict.is_err() {
                assert_eq!((run.hash(), events.len()), (before, 0), "{command:?}");
            }
            *if verdict.is_ok() {
                &mut done
            } else {
                &mut refused
            } += 1;
            (0..40).for_each(|_| run.tick(&mut events));
        }
    }
    assert!(
        done > 100 && refused > 100,
        "{done} done, {refused} refused"
    );
}

#[test]
fn each_part_of_the_hash_answers_for_its_own_state() {
    let run = in_shop(&["pip"]);
    let differs = |change: fn(&mut Run)| {
        let mut changed = run.clone();
        change(&mut changed);
        assert_ne!(changed.hash(), run.hash());
        changed.hashes().first_difference(&run.hashes())
    };
    assert_eq!(
        differs(|run| run.bucket.edit_hand(|it| it.slots[0].paid += 1)),
        Some(Part::Hand)
    );
    assert_eq!(differs(|run| run.shop.stream.0 ^= 1), Some(Part::Shop));
    assert_eq!(
        differs(|run| run.bucket.reseed_hidden(9)),
        Some(Part::Streams)
    );
    assert_eq!(
        differs(|run| run.forecast.stream.0 ^= 1),
        Some(Part::Progress)
    );
}
