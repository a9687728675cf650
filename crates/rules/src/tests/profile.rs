use super::*;

fn easy(content: &Arc<Content>, seed: u64) -> Recorder {
    start(
        content,
        Setup {
            seed,
            ..setup("easy", &[])
        },
    )
}

fn reloaded(profile: &Profile) -> Profile {
    Profile::from_bytes(&profile.to_bytes()).unwrap()
}

#[test]
fn a_lost_run_banks_gold_for_its_rounds_exactly_once() {
    let (mut profile, mut game) = (Profile::default(), easy(&ranked_content(&[]), 1));
    (0..4).for_each(|_| drop(finish_round(&mut game)));
    order(&mut game, Command::Abandon);
    assert_eq!(
        profile.bank(&game),
        Banked {
            gold: 4 * 3 + 5,
            new_best: true,
            ..Banked::default()
        }
    );
    let mut again = reloaded(&profile);
    assert_eq!(again.bank(&game), Banked::default());
    assert_eq!(again, profile);
    assert_eq!(
        (
            profile.gold(),
            profile.records().runs,
            profile.records().best_round
        ),
        (17, 1, 5)
    );
}

#[test]
fn two_runs_of_one_seed_are_both_banked() {
    let (mut profile, content) = (Profile::default(), ranked_content(&[]));
    let games = [1, 2].map(|nonce| {
        let mut game = Recorder::new(easy(&content, 1).run().clone(), RunId { started: 0, nonce });
        finish_round(&mut game);
        game
    });
    let gold: Vec<_> = games
        .iter()
        .chain(&games)
        .map(|game| profile.bank(game).gold)
        .collect();
    assert_eq!(gold, [3, 3, 0, 0]);
}

#[test]
fn a_win_unlocks_a_stake_and_endless_play_tops_it_up() {
    let content = ranked_content(&[]);
    let (mut profile, mut game) = (Profile::default(), easy(&content, 1));
    assert_eq!(profile.highest_stake(&content), 0);
    finish_run(&mut game);
    let (won, banked) = (game.clone(), profile.bank(&game));
    assert_eq!(
        (banked.gold, banked.stake_unlocked),
        (6 * 3 + 2 * 5 + 30, Some(1))
    );
    order(&mut game, Command::GoOn);
    finish_round(&mut game);
    order(&mut game, Command::Abandon);
    assert_eq!(
        [&game, &won, &game].map(|it| profile.bank(it).gold),
        [3, 0, 0]
    );
    let records = profile.records();
    assert_eq!(
        (records.runs, records.wins, records.gold_earned),
        (1, 1, 61)
    );
    assert_eq!(records.merges, u64::from(game.run().bucket().merges()));
}

#[test]
fn practice_of_every_kind_leaves_the_profile_untouched() {
    let ranked = ranked_content(&[]);
    let built_in = start(&Content::built_in(), Setup::classic(1));
    let games = [
        start(
            &ranked,
            Setup {
                practice: true,
                ..setup("easy", &[])
            },
        ),
        start(&ranked, setup("easy", &["pip"])),
        easy(&content(), 1),
        Playback::new(built_in.replay())
            .unwrap()
            .take_over(RunId::default()),
    ];
    for mut game in games {
        let mut profile = Profile::default();
        finish_round(&mut game);
        assert!(game.run().score() > 0 && !profile.note(&game));
        assert_eq!(
            (profile.bank(&game), game.run().summary().gold),
            (Banked::default(), 0)
        );
        assert_eq!(profile, Profile::default());
    }
}

#[test]
fn classic_sets_its_own_record_and_banks_no_gold() {
    let (mut profile, mut game) = (
        Profile::default(),
        start(&Content::built_in(), Setup::classic(2)),
    );
    finish_run(&mut game);
    assert_eq!(
        profile.bank(&game),
        Banked {
            new_best: true,
            ..Banked::default()
        }
    );
    let records = profile.records();
    assert_eq!(
        (records.best_classic, records.scores.best_harvest),
        (game.run().score(), 0)
    );
    assert!(records.best_tier > 3 && records.scores.best_merge > 0 && records.best_chain > 0);
}

#[test]
fn only_the_first_try_of_a_day_is_its_record_even_if_never_finished() {
    let (mut profile, content, date) = (Profile::default(), Content::built_in(), Date(20_000));
    let attempt = |nonce| {
        let run = Run::new(content.clone(), Setup::daily(date, &content)).unwrap();
        Recorder::new(run, RunId { started: 0, nonce })
    };
    let (mut first, mut second) = (attempt(1), attempt(2));
    assert!(profile.note(&first) && !profile.note(&first));
    finish_round(&mut second);
    let mut profile = reloaded(&profile);
    let before = profile.clone();
    assert!(second.run().score() > 0 && !second.run().is_practice());
    assert_eq!(profile.bank(&second), Banked::default());
    assert_eq!(profile, before);
    finish_round(&mut first);
    assert!(profile.bank(&first).daily_record && first.run().score() > 0);
    assert_eq!(
        profile.records().scores.dailies[&date].score,
        first.run().score()
    );
}

/// The run as the first release would have saved it, once it has been resumed.
fn from_the_release(game: &Recorder) -> Recorder {
    let mut replay = game.replay_so_far();
    let aged = replay.log.iter().cloned().map(|mut entry| {
        if let replay::Note::Segment { rules, .. } = &mut entry.note {
            *rules = 2;
        }
        entry
    });
    replay.log = aged.collect();
    Recorder::from_bytes(&Recorder::continuing(replay, game.run().clone()).to_bytes()).unwrap()
}

#[test]
fn a_daily_of_the_old_rules_neither_blocks_nor_becomes_that_day_s_new_one() {
    let (mut profile, content, date) = (Profile::default(), Content::built_in(), Date(20_000));
    let attempt = |nonce| {
        let run = Run::new(content.clone(), Setup::daily(date, &content)).unwrap();
        Recorder::new(run, RunId { started: 0, nonce })
    };
    let mut old = from_the_release(&attempt(1));
    finish_round(&mut old);
    assert!(profile.bank(&old).daily_record);
    assert!(!profile.ranks(&from_the_release(&attempt(2))));
    assert!(profile.records().scores.dailies.is_empty() && profile.bank(&attempt(3)).daily_record);
    let records = reloaded(&profile).records;
    let scores = [records.old_scores, records.scores].map(|it| it.dailies[&date].score);
    assert_eq!(scores, [old.run().score(), 0]);
}

#[test]
fn a_score_counts_with_the_old_ones_until_a_fruit_is_dropped_under_the_new_rules() {
    let mut game = start(&Content::built_in(), Setup::harvest(1));
    for x in [0, 0, 0, 40, 40, 40, 0, 0] {
        let _settling = game.apply(&Command::Drop { x }, &mut Vec::new());
        wait(&mut game, 60);
    }
    let bests = |game: &Recorder| {
        let mut profile = Profile::default();
        profile.bank(game);
        [profile.records.old_scores, profile.records.scores].map(|it| it.best_harvest)
    };
    let mut game = from_the_release(&game);
    assert!(game.run().score() > 0);
    assert_eq!(bests(&game), [game.run().score(), 0]);
    finish_round(&mut game);
    assert_eq!(bests(&game), [0, game.run().score()]);
}

#[test]
fn fusions_are_kept_and_a_rank_up_is_told_from_the_rest() {
    let kit = "[[kit]]\nid = 'trio'\nname = 'Trio'\ncards = ['pod', 'pip', 'plum']\n\
        effect = [{ on = 'drop', do = [{ score = 5000 }] }]";
    let content = ranked_content(&[("kit.toml", kit)]);
    let (mut profile, mut game) = (Profile::default(), start(&content, setup("trio", &[])));
    finish_round(&mut game);
    for _ in 0..2 {
        order(
            &mut game,
            Command::Fuse {
                slots: vec![0, 1],
                graft: 0,
            },
        );
        assert!(profile.note(&game));
    }
    let made: Vec<_> = profile
        .fusions()
        .map(|it| it.inputs.join("+") + "=" + &it.result)
        .collect();
    assert_eq!(made, ["pip+pod=plum", "plum+plum=plum"]);
    let rank_ups: Vec<_> = profile.fusions().map(Discovery::is_rank_up).collect();
    assert_eq!(rank_ups, [false, true]);
    assert!(profile.has_seen("plum") && !profile.has_seen("rite"));
}

#[test]
fn ids_that_the_content_lacks_are_kept_and_do_no_harm() {
    let (mut profile, content) = (Profile::with_gold(100_000), Content::built_in());
    profile.holdings.levels.insert("lost_upgrade".to_owned(), 3);
    profile.holdings.bucket = Some("lost_bucket".to_owned());
    let lost = Discovery {
        inputs: vec!["a".to_owned(), "b".to_owned()],
        result: "c".to_owned(),
    };
    profile.fusions.insert(lost.clone());
    profile.activate(&content, "nest_egg").unwrap();
    let game = start(
        &content,
        Setup {
            nursery: profile.holdings(),
            ..Setup::harvest(1)
        },
    );
    profile.bank(&game);
    let profile = reloaded(&profile);
    assert_eq!(profile.holdings().levels["lost_upgrade"], 3);
    assert_eq!(profile.fusions().collect::<Vec<_>>(), [&lost]);
    assert_eq!(game.run().bucket().shape().id.as_str(), "standard");
}
