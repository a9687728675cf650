use super::*;

const SET: &str = r#"
[[challenge]]
id = "set"
name = "Set"
quotas = [10, 20]
cards = ["pip:3+pod"]
bucket = "bowl"
bag = [0, 3, 3, 3, 3]
families = ["frost"]
bans = ["selling", "rerolling"]
gold = 11
effect = [{ on = "drop", do = [{ score = 5000 }] }]
"#;

#[test]
fn a_challenge_sets_the_run_whatever_else_was_chosen() {
    let content = ranked_content(&[("set.toml", SET)]);
    let mut chosen = Setup {
        kit: Some("easy".into()),
        stake: 2,
        ..Setup::of_challenge("set", 1)
    };
    chosen.nursery.levels.insert("long_days".into(), 1);
    let mut game = start(&content, chosen);
    let (run, round) = (game.run(), game.run().round().unwrap());
    assert_eq!(*run.setup(), Setup::of_challenge("set", 1));
    assert_eq!((round.quota, round.last, round.forecast), (10, 2, None));
    assert_eq!(run.summary().cards, [("pip".to_owned(), 3)]);
    assert_eq!(run.bucket().shape().id.as_str(), "bowl");
    assert_eq!(run.bucket().bag().unwrap().full().len(), 12);

    finish_round(&mut game);
    let run = game.run();
    let refused = [Command::Reroll, Command::Sell(Holding::Slot(0))].map(|it| run.check(&it));
    assert_eq!(
        refused,
        [Trade::Rerolling, Trade::Selling].map(|it| Err(Refusal::Banned(it)))
    );
    let offers = run.shop().unwrap().offers.iter();
    let mut families: Vec<_> = offers
        .filter_map(|it| content.card(it.card).family)
        .collect();
    families.dedup();
    assert_eq!(families, [effects::Family::Frost]);
}

#[test]
fn a_win_is_recorded_and_paid_once_and_is_no_harvest_won() {
    let content = ranked_content(&[("set.toml", SET)]);
    let mut profile = Profile::default();
    let gold = [1, 2].map(|seed| {
        let mut game = start(&content, Setup::of_challenge("set", seed));
        finish_run(&mut game);
        assert_eq!(game.run().outcome(), Some(Outcome::Won));
        profile.bank(&game).gold
    });
    assert_eq!((gold, profile.gold()), ([6 + 11, 6], 23));
    let profile = Profile::from_bytes(&profile.to_bytes()).unwrap();
    assert!(profile.has_beaten("set"));
    let records = profile.records();
    assert_eq!(
        (
            records.wins,
            records.best_round,
            records.scores.best_harvest
        ),
        (0, 0, 0)
    );
    assert_eq!(profile.highest_stake(&content), 0);
}

#[test]
fn a_challenge_is_saved_and_replayed_as_itself() {
    let content = modded(&[("set.toml", SET)]);
    let mut game = start(&content, Setup::of_challenge("set", 1));
    finish_round(&mut game);
    let mut resumed = Recorder::from_bytes(&game.to_bytes()).unwrap();
    assert_eq!(resumed.run().hash(), game.run().hash());
    finish_run(&mut resumed);
    assert_eq!(resumed.run().summary().rounds_cleared, 2);
    let replay = Replay::from_bytes(&resumed.replay().to_bytes()).unwrap();
    assert_eq!(replay.header().challenge.as_deref(), Some("set"));
    assert!(replay.verify().unwrap().verified);
}

#[test]
fn what_a_challenge_names_is_checked() {
    for (wrong, line) in [("\"bowl\"", 7), ("pip:3", 6), ("\"selling\"", 10)] {
        let text = SET.replace(wrong, &wrong.replace(['l', 'p'], "x"));
        let fault = Content::with_mods(vec![("set.toml", text).into()]).unwrap_err();
        assert!(
            fault.to_string().contains(&format!("set.toml:{line}: ")),
            "{fault}"
        );
    }
}

#[test]
fn the_kits_take_turns_at_the_daily_and_a_saved_one_keeps_its_kit() {
    let content = Content::built_in();
    let kit = |day| Setup::daily(Date(day), &content).kit.unwrap();
    let turns: Vec<_> = (0..content.kits().len() as u32).map(kit).collect();
    assert!(turns.iter().eq(content.kits().iter().map(|it| &it.id)));

    // With eight kits, this day was the first kit's.
    let mut released = Run::new(content.clone(), Setup::harvest(19_700_109)).unwrap();
    Arc::make_mut(&mut released.setup).mode = Mode::Daily(Date(8));
    assert_ne!(released.setup().kit, Some(kit(8)));
    let saved = Recorder::new(released.clone(), RunId::default()).to_bytes();
    let resumed = Recorder::from_bytes(&saved).unwrap();
    assert_eq!(resumed.run().setup(), released.setup());
    assert!(Profile::default().ranks(&resumed));
}
