//! Version 1 files open for good. Every expected value is one that the file holds, so none of these
//! tests minds a later solver or other numbers in the content.

use pomona_rules::{
    Command, Date, Discovery, Holding, Mode, Outcome, Phase, Playback, Profile, Recorder, Replay,
    Run, Trust,
};

use crate::{fixture, play};

fn tiers(run: &Run) -> Vec<u8> {
    run.bucket()
        .fruits()
        .map(|fruit| fruit.tier.get())
        .collect()
}

fn first_fusion() -> Discovery {
    Discovery {
        inputs: vec!["cherry_bomb".to_owned(), "short_fuse".to_owned()],
        result: "powder_keg".to_owned(),
    }
}

fn day() -> Date {
    Date::from_unix_seconds(1_798_200_000)
}

fn played_through(replay: Replay) -> Playback {
    let mut playback = Playback::new(replay).unwrap();
    playback.seek(u32::MAX);
    assert!(playback.finished());
    playback
}

/// Plays a resumed run out, and checks that its replay, old part and new, ends where it did.
fn assert_plays_to_the_end(mut game: Recorder) {
    let drops = game.run().bucket().drops();
    play(&mut game, 3600);
    assert!(game.run().is_over() && game.run().bucket().drops() > drops);
    let playback = played_through(Replay::from_bytes(&game.replay().to_bytes()).unwrap());
    assert_eq!(playback.run().summary(), game.run().summary());
}

#[test]
fn the_profile_opens() {
    let profile = Profile::from_bytes(&fixture("player.profile")).unwrap();
    let (holdings, records) = (profile.holdings(), profile.records());
    assert_eq!(
        (
            profile.gold(),
            holdings.levels.len(),
            holdings.levels["nest_egg"]
        ),
        (1841, 4, 2)
    );
    assert!(holdings.switched_off.contains("storm_pack"));
    assert_eq!(holdings.bucket.as_deref(), Some("bowl_bucket"));
    assert_eq!(
        (
            records.runs,
            records.wins,
            records.merges,
            records.gold_earned
        ),
        (2, 0, 63, 23)
    );
    assert_eq!(
        (
            records.best_classic,
            records.old_scores.best_harvest,
            records.old_scores.best_merge
        ),
        (0, 24_960, 6425)
    );
    assert_eq!(
        (records.best_round, records.best_chain, records.best_tier),
        (6, 4, 7)
    );
    assert_eq!(records.old_scores.dailies[&day()].score, 24_960);
    assert_eq!(records.scores, pomona_rules::Scores::default());
    assert_eq!(profile.fusions().collect::<Vec<_>>(), [&first_fusion()]);
    assert!(profile.has_seen("wild_fruit"));
}

#[test]
fn a_harvest_resumes_in_its_shop_and_is_known_to_have_been_banked() {
    let game = Recorder::from_bytes(&fixture("harvest.save")).unwrap();
    let (run, summary) = (game.run(), game.run().summary());
    assert_eq!(
        (run.phase(), run.coins(), run.score(), run.ticks()),
        (Phase::Shop, 11, 1736, 811)
    );
    assert_eq!(
        (summary.kit.as_deref(), summary.round, summary.practice),
        (Some("fireworks"), 2, false)
    );
    assert_eq!(
        (tiers(run), summary.fusions),
        (vec![5, 3, 1, 4, 3], vec![first_fusion()])
    );
    assert_eq!(
        (
            run.shop().unwrap().payout.total(),
            run.bucket().shape().id.as_str()
        ),
        (9, "bowl")
    );
    let mut profile = Profile::from_bytes(&fixture("player.profile")).unwrap();
    profile.bank(&game);
    assert_eq!(profile.records().runs, 2);
    assert_plays_to_the_end(game);
}

#[test]
fn a_modded_run_resumes_in_mid_fall_whichever_solver_saved_it() {
    for (name, ticks) in [("modded.save", 682), ("other-solver.save", 684)] {
        let game = Recorder::from_bytes(&fixture(name)).unwrap();
        let run = game.run();
        assert_eq!(
            (run.phase(), run.ticks(), run.coins(), run.score()),
            (Phase::Playing, ticks, 81, 53_335)
        );
        assert_eq!(tiers(run), [0, 5, 2, 3, 4, 1]);
        let cards = [("wild_fruit", 2), ("cherry_bomb", 1), ("heavy_hitter", 1)];
        assert_eq!(
            run.summary().cards,
            cards.map(|(id, rank)| (id.to_owned(), rank))
        );
        let bucket = run.bucket();
        assert!(
            bucket.drop_buffered()
                && bucket.stashed().is_some()
                && bucket.hand().boosts().count() == 1
        );
        assert!(run.content().find_card("fixture_tonic").is_ok());
        assert_plays_to_the_end(game);
    }
}

#[test]
fn each_replay_plays_to_its_recorded_end() {
    let endings = [
        (
            "daily.replay",
            Mode::Daily(day()),
            Outcome::Overflow,
            4233,
            24_960,
        ),
        (
            "modded.replay",
            Mode::Harvest,
            Outcome::Stopped,
            2131,
            146_660,
        ),
        (
            "other-solver.replay",
            Mode::Harvest,
            Outcome::Stopped,
            2113,
            145_920,
        ),
    ];
    for (name, mode, outcome, ticks, score) in endings {
        let header = Replay::read_header(&fixture(name)).unwrap();
        let expected = (mode, Some(outcome), ticks, score);
        assert_eq!(
            (header.mode, header.outcome, header.ticks, header.score),
            expected
        );
        let end = played_through(Replay::from_bytes(&fixture(name)).unwrap())
            .run()
            .summary();
        assert_eq!((end.mode, end.outcome, end.ticks, end.score), expected);
    }
}

#[test]
fn a_replay_from_another_solver_is_unverified_and_not_refused() {
    let replay = Replay::from_bytes(&fixture("other-solver.replay")).unwrap();
    assert!(!replay.verify().unwrap().verified);
    let playback = played_through(replay);
    assert_eq!(
        (playback.trust(), tiers(playback.run())),
        (Trust::Unverified, vec![0, 3, 1, 6, 4, 4, 3])
    );
}

#[test]
fn every_kind_of_command_reads_as_it_was_written() {
    use Command::*;
    let replay = Replay::from_bytes(&fixture("modded.replay")).unwrap();
    let mut commands: Vec<_> = replay
        .commands()
        .map(|(_, command)| command.clone())
        .collect();
    assert!(
        commands
            .windows(2)
            .any(|pair| pair == [Drop { x: 33 }, Drop { x: -40 }])
    );
    commands.retain(|command| !matches!(command, Drop { .. }));
    commands.dedup();
    let expected = [
        Swap,
        UseTonic { pocket: 1 },
        Reroll,
        Buy { offer: 1 },
        Sell(Holding::Slot(4)),
        Sell(Holding::Pocket(0)),
        Fuse {
            slots: vec![3, 2],
            graft: 0,
        },
        Reorder { from: 2, to: 0 },
        Pluck {
            fruit: pomona_rules::FruitId::new(0),
        },
        NextRound,
        SellFruit,
        NextRound,
        GoOn,
        NextRound,
        Abandon,
    ];
    assert_eq!(commands, expected);
}
