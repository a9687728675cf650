//! Runs that outlive the rules, the solver or the content that they were played with.

use super::replays::{busy_game, fumbled, through_bytes};
use super::*;
use crate::replay::Note;

/// Other settings for the solver, and a card that no longer exists.
const OLD_WORLD: [(&str, &str); 2] = [
    (
        "old/fruit.toml",
        "gravity = 1300\ndamping = 0.1\nfriction = 0.3",
    ),
    (
        "old/card.toml",
        "[[card]]\nid = 'medlar'\nname = 'Medlar'\nkind = 'snare'\nrarity = 'rare'\nprice = 9\n\
        emblem = ['leaf', 'sun']\neffect = [{ on = 'drop', every = 999, do = ['ripen'] }]",
    ),
];

/// The game as an earlier version, with `OLD_WORLD` built in, would have left it.
fn from_an_earlier_version(times: u32) -> Recorder {
    let content = busy_game(1, &OLD_WORLD).run().content().clone();
    let mut game = start(&content, setup("easy", &["cherry_bomb", "medlar"]));
    let mut dice = dice(1);
    for _ in 0..times {
        let x = dice.below(300) as i16 - 150;
        for command in [
            Command::Buy { offer: 0 },
            Command::NextRound,
            Command::Drop { x },
        ] {
            let _out_of_turn = game.apply(&command, &mut Vec::new());
        }
        wait(&mut game, 50);
    }
    let mut replay = game.replay_so_far();
    let aged = replay.log.iter().cloned().map(|mut entry| {
        if let Note::Segment { rules, .. } = &mut entry.note {
            *rules = RULES_VERSION - 1;
        }
        entry
    });
    replay.log = aged.collect();
    let is_kept = |file: &&ModFile| !file.name.starts_with("old/");
    let kept = |it: &Mod| Mod::new(&it.name, it.files.iter().filter(is_kept).cloned());
    replay.mods = replay.mods.iter().map(kept).collect();
    Recorder::continuing(replay, game.run().clone())
}

fn fruit(run: &Run) -> Vec<(FruitId, u8)> {
    run.bucket()
        .fruits()
        .map(|it| (it.id, it.tier.get()))
        .collect()
}

#[test]
fn an_old_replay_plays_through_its_keyframes_unverified() {
    let old = from_an_earlier_version(200);
    assert_eq!(old.run().outcome(), Some(Outcome::Won));
    let replay = through_bytes(&old);
    let verdict = replay.verify().unwrap();
    assert_eq!(
        (verdict.ticks, verdict.score),
        (old.run().ticks(), old.run().score())
    );
    assert!(!verdict.verified);

    let (mut playback, mut events) = (Playback::new(replay).unwrap(), Vec::new());
    while !playback.finished() {
        playback.step(&mut events);
    }
    let drops = events
        .iter()
        .filter(|it| matches!(it, Event::Bucket(bucket::Event::Dropped { .. })));
    assert_eq!(drops.count() as u32, old.run().bucket().drops());
    assert_eq!(
        (playback.trust(), playback.run().outcome()),
        (Trust::Unverified, Some(Outcome::Won))
    );
    assert_eq!(fruit(playback.run()), fruit(old.run()));
}

#[test]
fn an_old_save_plays_to_the_end_in_a_new_segment_that_is_checked() {
    let old = from_an_earlier_version(30);
    let mut game = Recorder::from_bytes(&old.to_bytes()).unwrap();
    assert_eq!(
        (game.run().summary(), game.run().round()),
        (old.run().summary(), old.run().round())
    );
    assert_eq!(
        (game.run().coins(), fruit(game.run())),
        (old.run().coins(), fruit(old.run()))
    );
    finish_run(&mut game);
    assert_eq!(game.run().outcome(), Some(Outcome::Won));

    let replay = through_bytes(&game);
    let verdict = replay.verify().unwrap();
    assert_eq!((verdict.hash, verdict.verified), (game.run().hash(), false));
    let last = replay.commands().count() - 1;
    assert!(matches!(
        replay.with_command(last, Command::Abandon).verify(),
        Err(VerifyError::Mismatch(_))
    ));
}

#[test]
fn a_card_that_the_content_has_lost_comes_back_with_it() {
    let old = from_an_earlier_version(10);
    let game = Recorder::from_bytes(&old.to_bytes()).unwrap();
    assert!(game.run().pockets().is_empty());
    assert!(game.run().restarted().pockets().is_empty());
    let mut replay = game.replay_so_far();
    replay.mods = old.run().content().mods.clone();
    let saved = Recorder::continuing(replay, game.run().clone()).to_bytes();
    assert_eq!(
        Recorder::from_bytes(&saved).unwrap().run().pockets(),
        old.run().pockets()
    );
}

#[test]
fn an_old_replay_can_be_taken_over() {
    let mut playback = Playback::new(through_bytes(&from_an_earlier_version(40))).unwrap();
    playback.seek(playback.drops()[7]);
    let game = fumbled(playback.take_over(RunId::default()), 2, 60);
    assert_eq!(
        through_bytes(&game).verify().unwrap().hash,
        game.run().hash()
    );
}

#[test]
fn a_run_whose_mod_no_longer_loads_opens_without_it() {
    let game = fumbled(busy_game(1, &[]), 1, 40);
    let mut replay = game.replay_so_far();
    replay.mods = Arc::new([Mod::new("", [("broken.toml", "[[card]]")])]);
    let saved = Recorder::continuing(replay, game.run().clone()).to_bytes();
    let resumed = Recorder::from_bytes(&saved).unwrap();
    assert_eq!(fruit(resumed.run()), fruit(game.run()));
    assert!(resumed.run().is_practice() && !resumed.run().content().is_modded());
}
