use super::*;
use crate::replay::{Entry, Log, Note};

/// A run with rounds of several drops and shops with money to spend, played at random.
pub(super) fn busy_game(seed: u64, more: &[(&str, &str)]) -> Recorder {
    let figures = ("more/harvest.toml", "quotas = [20000]\ncoins.start = 40");
    let content = modded(&[&[figures], more].concat());
    let dealt = ["cherry_bomb", "wild_fruit", "heavy_hitter", "tip"];
    start(
        &content,
        Setup {
            seed,
            ..setup("easy", &dealt)
        },
    )
}

pub(super) fn fumbled(mut game: Recorder, seed: u64, times: u32) -> Recorder {
    let mut dice = dice(seed);
    (0..times).for_each(|_| fumble(&mut game, &mut dice));
    game
}

pub(super) fn through_bytes(game: &Recorder) -> Replay {
    Replay::from_bytes(&game.replay().to_bytes()).unwrap()
}

fn assert_verifies(game: &Recorder) {
    let run = game.run();
    let verdict = Verdict {
        ticks: run.ticks(),
        score: run.score(),
        hash: run.hash(),
        verified: true,
    };
    assert_eq!(through_bytes(game).verify(), Ok(verdict));
}

#[test]
fn a_replay_plays_to_the_same_state_with_the_mods_that_it_carries() {
    let game = fumbled(busy_game(1, &[]), 1, 600);
    assert!(game.run().summary().rounds_cleared > 3);
    assert_verifies(&game);
    let header = Replay::read_header(&game.replay().to_bytes()).unwrap();
    assert_eq!(
        (header.score, header.ticks),
        (game.run().score(), game.run().ticks())
    );
}

#[test]
fn saving_and_resuming_anywhere_changes_nothing_and_keeps_one_replay() {
    let (mut straight, mut resumed) = (busy_game(2, &[]), busy_game(2, &[]));
    for leg in 0..25 {
        straight = fumbled(straight, leg, 15);
        resumed = Recorder::from_bytes(&fumbled(resumed, leg, 15).to_bytes()).unwrap();
        assert_eq!(resumed.run().hashes(), straight.run().hashes(), "leg {leg}");
    }
    assert_eq!(resumed.replay().to_bytes(), straight.replay().to_bytes());
}

#[test]
fn any_altered_drop_or_purchase_fails_verification_at_its_tick() {
    let replay = fumbled(busy_game(3, &[]), 3, 150).replay();
    let mut tried = [0, 0];
    for (index, (tick, command)) in replay.commands().enumerate() {
        let (forged, kind) = match *command {
            Command::Drop { x } if x.abs() < 100 => (Command::Drop { x: x + 1 }, 0),
            Command::Buy { offer } => (
                Command::Buy {
                    offer: (offer + 1) % 4,
                },
                1,
            ),
            _ => continue,
        };
        let Err(VerifyError::Mismatch(found)) = replay.with_command(index, forged).verify() else {
            panic!("command {index} was altered unnoticed");
        };
        assert_eq!(found.tick, tick);
        assert_eq!(found.part == Part::Hand, kind == 1, "{found}");
        tried[kind] += 1;
    }
    assert!(tried[0] > 2 && tried[1] > 0, "{tried:?}");
}

#[test]
fn a_playback_that_diverges_says_so_and_still_reaches_the_recorded_end() {
    let game = fumbled(busy_game(4, &[]), 4, 200);
    let mut playback = Playback::new(game.replay().with_command(0, Command::Abandon)).unwrap();
    playback.seek(u32::MAX);
    assert!(matches!(playback.trust(), Trust::Diverged(_)) && playback.finished());
    assert_eq!(playback.run().summary(), game.run().summary());
}

#[test]
fn seeking_in_any_order_gives_the_state_that_playing_does() {
    let replay = fumbled(busy_game(5, &[]), 5, 300).replay();
    let mut played = Playback::new(replay.clone()).unwrap();
    let mut hashes = vec![played.run().hash()];
    while !played.finished() {
        played.step(&mut Vec::new());
        if played.position() as usize == hashes.len() {
            hashes.push(played.run().hash());
        }
    }
    let (mut playback, mut dice) = (Playback::new(replay).unwrap(), dice(5));
    assert!(playback.shops().len() > 1 && playback.drops().len() > 5);
    let anywhere: Vec<_> = (0..20).map(|_| dice.below(hashes.len() as u32)).collect();
    for tick in [&anywhere, playback.shops(), playback.drops(), &[0]].concat() {
        playback.seek(tick);
        assert_eq!(
            (playback.position(), playback.run().hash()),
            (tick, hashes[tick as usize])
        );
    }
    playback.seek(playback.shops()[0]);
    assert_eq!(
        (playback.run().phase(), playback.trust()),
        (Phase::Shop, Trust::Exact)
    );
}

#[test]
fn taking_over_goes_on_from_a_drop_as_practice_with_a_replay_that_verifies() {
    let game = fumbled(start(&Content::built_in(), Setup::classic(6)), 6, 100);
    let mut playback = Playback::new(game.replay()).unwrap();
    playback.seek(playback.drops()[5]);
    let taken = playback.take_over(RunId {
        started: 1,
        nonce: 2,
    });
    assert_eq!(taken.run().hash(), playback.run().hash());
    assert!(taken.run().is_practice() && !playback.run().is_practice());
    let taken = fumbled(Recorder::from_bytes(&taken.to_bytes()).unwrap(), 7, 100);
    assert!(taken.run().is_practice());
    assert_verifies(&taken);
}

/// As long as a Harvest can be: every drop of all 18 rounds, 35 minutes, a full bucket and hand.
#[test]
fn the_replay_of_the_longest_harvest_is_under_500_kb() {
    let figures = "months = 6\ndrops = 25\nquotas = [900000]";
    let kit = "[[kit]]\nid = 'long'\nname = 'Long'\neffect = [\
        { on = 'last_drop', do = [{ score = 1000000 }, { score = 1000000 }] },\
        { on = 'danger', do = [{ pop = 1 }] }]";
    let content = modded(&[("more/harvest.toml", figures), ("kit.toml", kit)]);
    let levels = content
        .upgrades()
        .iter()
        .map(|it| (it.id.clone(), 1))
        .collect();
    let dealt = [
        "cherry_bomb",
        "wild_fruit",
        "heavy_hitter",
        "bouncy_berry",
        "pip",
    ];
    let nursery = Holdings {
        levels,
        ..Holdings::default()
    };
    let mut game = start(
        &content,
        Setup {
            nursery,
            ..setup("long", &dealt)
        },
    );
    let mut dice = dice(2);
    while !game.run().is_over() {
        let x = dice.below(340) as i16 - 170;
        for command in [Command::NextRound, Command::Drop { x }] {
            let _out_of_turn = game.apply(&command, &mut Vec::new());
        }
        wait(&mut game, 280);
    }
    let (summary, bytes) = (game.run().summary(), game.replay().to_bytes().len());
    assert!(
        summary.won && summary.drops >= 450 && summary.ticks > 120_000,
        "{summary:?}"
    );
    assert!(bytes < 500_000, "{bytes}");
    println!(
        "{bytes} bytes, {} drops, {} ticks",
        summary.drops, summary.ticks
    );
}

#[test]
fn recording_can_start_in_the_middle_of_a_run() {
    let run = fumbled(busy_game(8, &[]), 8, 50).run().clone();
    let joined = run.ticks();
    let game = fumbled(Recorder::new(run, RunId::default()), 9, 50);
    assert_verifies(&game);
    assert_eq!(Playback::new(game.replay()).unwrap().position(), joined);
}

#[test]
fn a_run_that_outgrows_its_file_goes_on_undisturbed_with_a_shorter_replay() {
    let game = fumbled(busy_game(9, &[]), 9, 30);
    let mut replay = game.replay_so_far();
    let filler = Entry {
        tick: game.run().ticks(),
        note: Note::Check([0; 8]),
    };
    (0..Log::MOST_ENTRIES + 128).for_each(|_| replay.log.push(filler.clone()));
    let long = fumbled(Recorder::continuing(replay, game.run().clone()), 1, 60);
    assert_eq!(long.run().hash(), fumbled(game, 1, 60).run().hash());
    assert!(long.replay().log.iter().count() < 200);
    assert_verifies(&long);
}

#[test]
fn every_cards_state_survives_saving() {
    let content = Content::built_in();
    let ids: Vec<_> = content
        .cards()
        .map(|(_, card)| card.id.to_string())
        .collect();
    let hands = ids.len().div_ceil(6);
    for hand in 0..hands {
        let dealt: Vec<_> = ids.iter().skip(hand).step_by(hands).cloned().collect();
        let mut straight = start(
            &content,
            Setup {
                dealt: dealt.clone(),
                ..Setup::classic(hand as u64)
            },
        );
        let mut resumed = straight.clone();
        for leg in 0..8 {
            straight = fumbled(straight, leg, 12);
            resumed = Recorder::from_bytes(&fumbled(resumed, leg, 12).to_bytes()).unwrap();
            assert_eq!(resumed.run().hashes(), straight.run().hashes(), "{dealt:?}");
        }
    }
}
