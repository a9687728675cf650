use std::collections::BTreeSet;

use super::*;

const OUT_OF_REACH: (&str, &str) = ("more/harvest.toml", "quotas = [99000000]");

fn with_twist(twist: &str, dealt: &[&str]) -> Recorder {
    let kit = format!("[[kit]]\nid = 'odd'\nname = 'Odd'\neffect = [{twist}]");
    start(
        &modded(&[OUT_OF_REACH, ("kit.toml", &kit)]),
        setup("odd", dealt),
    )
}

#[test]
fn meeting_the_quota_early_ends_the_round_and_pays() {
    let mut game = start(&content(), setup("easy", &[]));
    order(&mut game, Command::Drop { x: 0 });
    order(&mut game, Command::Drop { x: 50 });
    assert!(wait(&mut game, 2).contains(&Event::QuotaMet));
    assert_eq!(
        game.run().check(&Command::Drop { x: 0 }),
        Err(Refusal::QuotaMet)
    );
    assert!(game.run().round().unwrap().settling);
    wait(&mut game, 50);
    assert_eq!(
        game.run().phase(),
        Phase::Playing,
        "the fruit is still falling"
    );

    let mut events = wait(&mut game, 250);
    events.retain(|event| !matches!(event, Event::Bucket(_)));
    let payout = Payout {
        round: 1,
        wage: 5,
        unused_drops: 9,
        for_drops: 3,
        interest: 1,
        ..game.run().shop().unwrap().payout
    };
    assert_eq!(events, [Event::RoundCleared(payout), Event::ShopOpened]);
    assert!(game.run().ticks() < 300, "a settled pile is judged at once");
    assert_eq!(game.run().coins(), 15);
    let next = game.run().round().unwrap();
    assert_eq!((next.number, next.score, next.drops_left), (2, 0, 10));
    assert_eq!(
        game.run().bucket().fruits().len(),
        1,
        "the bucket carries over"
    );
}

#[test]
fn interest_stops_at_its_cap() {
    let mut game = start(&content(), setup("easy", &[]));
    let mut interest = || {
        finish_round(&mut game);
        game.run().shop().unwrap().payout.interest
    };
    assert_eq!([interest(), interest()], [1, 3]);
    let rich = modded(&[("more/harvest.toml", "coins.start = 500")]);
    let mut game = start(&rich, setup("easy", &[]));
    finish_round(&mut game);
    assert_eq!(game.run().shop().unwrap().payout.interest, 3);
}

#[test]
fn a_missed_quota_ends_the_run_after_the_last_drop() {
    let mut game = with_twist("", &[]);
    let events = finish_round(&mut game);
    assert_eq!(events.last(), Some(&Event::Ended(Outcome::Quota)));
    assert_eq!(
        (
            game.run().summary().drops,
            game.run().summary().rounds_cleared
        ),
        (10, 0)
    );
}

#[test]
fn clicking_fast_gets_no_extra_drop() {
    let mut game = with_twist("", &[]);
    let mut refusal = None;
    while !game.run().is_over() {
        refusal = game.apply(&Command::Drop { x: 0 }, &mut Vec::new()).err();
        wait(&mut game, 1);
    }
    assert_eq!(
        (game.run().bucket().drops(), refusal),
        (10, Some(Refusal::NoDropsLeft))
    );
}

#[test]
fn a_pile_that_never_settles_is_judged_five_seconds_after_the_last_drop() {
    let restless = "{ run = { stat = 'drops', by = -9 } }, \
        { on = 'impact', per_drop = 100, do = [{ push = { toward = 'up', speed = 600 } }] }";
    let mut game = with_twist(restless, &[]);
    order(&mut game, Command::Drop { x: 0 });
    wait(&mut game, 1000);
    assert_eq!(
        (game.run().outcome(), game.run().ticks()),
        (Some(Outcome::Quota), 300)
    );
}

#[test]
fn an_overflow_ends_a_harvest() {
    let mut game = with_twist("{ run = { stat = 'drops', by = 900 } }", &[]);
    finish_round(&mut game);
    assert_eq!(game.run().outcome(), Some(Outcome::Overflow));
}

#[test]
fn a_snare_springs_once_by_itself() {
    let mut game = with_twist("", &["encore"]);
    assert_eq!(
        game.run().check(&Command::UseTonic { pocket: 0 }),
        Err(Refusal::NotATonic)
    );
    let events = finish_round(&mut game);
    assert!(events.contains(&Event::SnareSprung {
        card: card("encore")
    }));
    assert!(events.contains(&Event::DropsGained { drops: 2 }));
    assert_eq!(
        (game.run().bucket().drops(), game.run().pockets()),
        (12, &[][..])
    );
}

#[test]
fn a_tonic_is_used_once_and_only_in_play() {
    let mut run = in_shop(&["tip"]);
    let tip = Command::UseTonic { pocket: 0 };
    assert_eq!(run.check(&tip), Err(Refusal::NotInPlay));
    apply(&mut run, Command::NextRound);
    assert!(apply(&mut run, tip.clone()).contains(&Event::CoinsGained { coins: 4 }));
    assert_eq!(
        (run.coins(), run.check(&tip)),
        (19, Err(Refusal::NoSuchCard))
    );
}

#[test]
fn drops_handed_back_cannot_make_a_round_endless() {
    let mut game = with_twist("{ on = 'drop', do = [{ drops = 1 }] }", &[]);
    finish_round(&mut game);
    assert_eq!(
        (game.run().outcome(), game.run().bucket().drops()),
        (Some(Outcome::Quota), 14)
    );
}

#[test]
fn quotas_follow_the_list_and_then_compound_without_wrapping() {
    let content = modded(&[(
        "more/harvest.toml",
        "quotas = [300, 1234]\nquota_growth = 1.5",
    )]);
    let quotas = [1, 2, 3, 4].map(|round| setup("plain", &[]).base_quota(&content, round));
    assert_eq!(quotas, [300, 1234, 1850, 2770]);
    assert_eq!(
        setup("plain", &[]).base_quota(&content, 9999),
        18_400_000_000_000_000_000
    );
}

#[test]
fn the_last_round_wins_and_play_may_go_on() {
    let mut game = start(&content(), setup("easy", &[]));
    finish_run(&mut game);
    let summary = game.run().summary();
    assert_eq!(
        (summary.outcome, summary.round, summary.rounds_cleared),
        (Some(Outcome::Won), 6, 6)
    );
    assert!(order(&mut game, Command::GoOn).contains(&Event::ShopOpened));
    finish_round(&mut game);
    let round = game.run().round().unwrap();
    assert_eq!(
        (round.number, round.month, round.of_month, round.endless),
        (8, 3, 2, true)
    );
    order(&mut game, Command::Abandon);
    assert!(game.run().summary().won);
    assert_eq!(game.run().check(&Command::GoOn), Err(Refusal::NotWon));
}

#[test]
fn each_third_round_has_the_weather_announced_a_month_before() {
    let mut game = start(&content(), setup("easy", &[]));
    let mut rounds = Vec::new();
    while !game.run().is_over() {
        rounds.extend(game.run().round());
        finish_round(&mut game);
    }
    let stormy = rounds.iter().filter(|round| round.weather.is_some());
    assert_eq!(stormy.map(|round| round.number).collect::<Vec<_>>(), [3, 6]);
    assert_eq!(rounds[0].forecast, Some((3, rounds[2].weather.unwrap())));
    assert_eq!(rounds[2].forecast, Some((6, rounds[5].weather.unwrap())));
}

#[test]
fn no_weather_comes_again_until_all_have() {
    let mut run = in_shop(&[]);
    let count = run.content().weathers().len();
    let mut seen = Vec::new();
    while seen.len() < 3 * count {
        seen.extend(run.round().unwrap().weather.map(WeatherId::index));
        run.phase = Phase::Over(Outcome::Won);
        apply(&mut run, Command::GoOn);
    }
    assert!(
        seen.windows(count)
            .all(|them| BTreeSet::from_iter(them).len() == count),
        "{seen:?}"
    );
}

#[test]
fn stakes_add_up() {
    let base = content().stakes().len() as u8;
    let stakes = "[[stake]]\nid = 'a'\nname = 'A'\neffect = [{ run = { stat = 'drops', by = 7 } }]\n\
        [[stake]]\nid = 'b'\nname = 'B'\nextra_weather = 2";
    let content = modded(&[("stakes.toml", stakes)]);
    let round = |stake| {
        start(
            &content,
            Setup {
                stake,
                ..setup("plain", &[])
            },
        )
        .run()
        .round()
        .unwrap()
    };
    assert_eq!(round(base).drops, round(base - 1).drops + 7);
    assert_eq!(round(base + 1).drops, round(base).drops);
    assert_eq!(
        (round(0).weather, round(base + 1).weather.is_some()),
        (None, true)
    );
}

#[test]
fn dates_are_those_of_the_calendar() {
    let date = |seconds| Date::from_unix_seconds(seconds).to_string();
    assert_eq!(date(0), "1970-01-01");
    assert_eq!(date(951_868_799), "2000-02-29");
    assert_eq!(date(1_798_761_599), "2026-12-31");
    assert_eq!(date(4_107_542_400), "2100-03-01");
    assert_eq!(date(13_569_465_600), "2400-01-01");
}

#[test]
fn everyone_plays_the_same_daily() {
    let content = Content::built_in();
    let daily = Setup::daily(Date::from_unix_seconds(1_798_761_599), &content);
    assert_eq!((daily.seed, daily.stake), (20_261_231, 0));
    let levels = content
        .upgrades()
        .iter()
        .map(|it| (it.id.clone(), it.levels))
        .collect();
    let veteran = Setup {
        nursery: Holdings {
            levels,
            ..Holdings::default()
        },
        ..daily.clone()
    };
    let [fresh, veteran] = [daily.clone(), veteran].map(|setup| start(&content, setup));
    assert_eq!(fresh.run().hash(), veteran.run().hash());
    assert!(!veteran.run().is_practice());
    assert!(
        start(&content, Setup { seed: 5, ..daily })
            .run()
            .is_practice()
    );
    let days = 0..content.kits().len() as u32;
    let kits: BTreeSet<_> = days
        .map(|day| Setup::daily(Date(day), &content).kit)
        .collect();
    assert_eq!(kits.len(), content.kits().len());
}

#[test]
fn a_stakes_growth_compounds_from_the_second_round() {
    let steep = "[[stake]]\nid = 'seedling'\nname = 'Steep'\nquota_growth = 0.5";
    let content = modded(&[("steep.toml", steep)]);
    let quotas = [1, 2, 3].map(|round| setup("plain", &[]).base_quota(&content, round));
    assert_eq!(quotas, [100, 150, 225]);
}
