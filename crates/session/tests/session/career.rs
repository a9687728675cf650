//! What is saved and banked, and when.

use std::time::Duration;

use pomona_rules::{Command, Content, Mode, Phase, Profile, Recorder, Run, RunId, Setup};
use pomona_session::{Career, Kept, Save};

use crate::{NOW, TENTH, begin, classic, drop_and_wait, fresh_career, run};

/// Piles fruit against alternate walls until play stops. No save is left from the last drop.
fn play_until_it_stops(career: &mut Career) {
    for frame in 0.. {
        if frame % 5 == 0 {
            let x = if frame % 2 == 0 { -150 } else { 150 };
            career.command(&Command::Drop { x }).ok();
            career.take_saves();
        }
        career.advance(TENTH, 1.0, |_, _| {});
        if run(career).phase() != Phase::Playing {
            return;
        }
    }
}

#[test]
fn commands_are_saved_once_a_frame_and_ticks_are_not() {
    let mut career = fresh_career();
    begin(&mut career, Mode::Classic, None);
    career.command(&Command::Drop { x: 0 }).unwrap();
    let [Save::Run(saved)] = &career.take_saves()[..] else {
        panic!("the later save replaces the earlier");
    };
    assert_eq!(saved.run().hash(), run(&career).hash());

    career.advance(TENTH, 1.0, |_, _| {});
    career.command(&Command::Reroll).unwrap_err();
    assert!(career.take_saves().is_empty());
}

#[test]
fn a_shop_is_saved_as_it_opens_after_the_cards_that_it_shows() {
    let mut career = fresh_career();
    begin(&mut career, Mode::Harvest, None);
    play_until_it_stops(&mut career);
    let [Save::Profile(profile), Save::Run(saved)] = &career.take_saves()[..] else {
        panic!("the profile and then the run are saved");
    };
    let offer = saved.run().shop().expect("it is open").offers[0].card;
    assert!(profile.has_seen(&saved.run().content().card(offer).id));
}

#[test]
fn a_run_that_ends_is_banked_once_even_if_it_is_found_again_at_the_next_start() {
    let mut career = fresh_career();
    begin(&mut career, Mode::Classic, None);
    play_until_it_stops(&mut career);
    career.advance(TENTH, 1.0, |_, _| {});
    let [Save::Finished(finished, profile)] = &career.take_saves()[..] else {
        panic!("it is finished once");
    };
    assert_eq!(profile.records().best_classic, run(&career).score());
    assert!(career.banked().is_some_and(|banked| banked.new_best));

    // The process may be killed before or after the profile is written.
    for on_disk in [Profile::default(), Profile::clone(profile)] {
        let mut next = Career::new(on_disk, Some((**finished).clone().into()), NOW, 2);
        assert_eq!(next.profile(), &**profile);
        assert!(matches!(next.take_saves()[..], [Save::Finished(..)]));
    }
}

#[test]
fn practice_leaves_the_profile_as_it_was() {
    let mut career = fresh_career();
    begin(&mut career, Mode::Harvest, Some(7));
    play_until_it_stops(&mut career);
    career.abandon();
    assert_eq!(career.profile(), &Profile::default());
}

#[test]
fn a_demo_beside_a_career_saves_and_banks_nothing() {
    let mut career = fresh_career();
    begin(&mut career, Mode::Classic, None);
    career.take_saves();
    let before = (run(&career).hash(), career.profile().clone());

    let mut demo = classic(5);
    drop_and_wait(&mut demo);
    demo.command(&Command::Abandon).unwrap();
    assert!(demo.run().is_over() && career.take_saves().is_empty());
    assert_eq!((run(&career).hash(), career.profile().clone()), before);
}

#[test]
fn an_upgrade_is_saved_only_if_it_is_bought() {
    let content = Content::built_in();
    let bought = content.upgrades().iter().filter(|upgrade| {
        let mut career = Career::new(Profile::with_gold(100_000), None, NOW, 1);
        let outcome = career.activate(&content, &upgrade.id);
        match &career.take_saves()[..] {
            [Save::Profile(saved)] => assert!(outcome.is_ok() && **saved == *career.profile()),
            saves => assert!(outcome.is_err() && saves.is_empty()),
        }
        outcome.is_ok()
    });
    assert!(bought.count() > 0);

    let mut poor = fresh_career();
    poor.activate(&content, "no such upgrade").unwrap_err();
    assert!(poor.take_saves().is_empty());
}

#[test]
fn only_a_ranked_run_with_a_drop_in_it_waits_and_it_returns_after_the_next() {
    let mut career = fresh_career();
    for (seed, kept) in [(Some(7), Kept::AsReplay), (None, Kept::Waiting)] {
        begin(&mut career, Mode::Classic, seed);
        assert_eq!(career.set_aside(), None);
        career.command(&Command::Drop { x: 0 }).unwrap();
        career.advance(TENTH, 1.0, |_, _| {});
        assert_eq!(career.set_aside(), Some(kept));
    }
    let Some(Save::Waiting(waiting)) = career.take_saves().pop() else {
        panic!("it is written as waiting");
    };
    begin(&mut career, Mode::Classic, None);
    assert!(!career.resume_waiting());

    career.abandon();
    let generation = career.generation();
    assert!(career.resume_waiting());
    assert_eq!(run(&career).hash(), waiting.run().hash());
    assert!(career.generation() > generation && career.banked().is_none());
}

#[test]
fn a_second_try_at_a_daily_banks_nothing_and_sets_no_record_however_it_is_begun() {
    let tries: [fn(&mut Career, Mode); 4] = [
        |career, _| career.restart().unwrap(),
        |career, daily| begin(career, daily, None),
        |career, daily| {
            *career = Career::new(career.profile().clone(), None, NOW, 2);
            begin(career, daily, None);
        },
        |career, daily| {
            assert_eq!(career.set_aside(), Some(Kept::Waiting));
            begin(career, daily, None);
        },
    ];
    for try_again in tries {
        let mut career = fresh_career();
        let daily = Mode::Daily(career.today());
        begin(&mut career, daily, None);
        career.command(&Command::Drop { x: 0 }).unwrap();
        career.advance(TENTH, 1.0, |_, _| {});
        try_again(&mut career, daily);
        let before = career.profile().clone();
        play_until_it_stops(&mut career);
        career.abandon();
        assert!(run(&career).score() > 0);
        assert_eq!(career.profile(), &before);

        career.now += 86_400;
        let tomorrow = Mode::Daily(career.today());
        begin(&mut career, tomorrow, None);
        assert!(!run(&career).is_practice());
    }
}

#[test]
fn a_second_try_that_was_saved_as_ranked_goes_on_as_practice() {
    let mut first = fresh_career();
    let today = first.today();
    begin(&mut first, Mode::Daily(today), None);
    let (profile, content) = (first.profile(), Content::built_in());
    let ranked = Run::new(content.clone(), Setup::daily(today, &content)).unwrap();
    let second = Recorder::new(ranked, RunId::default());

    let continued = Career::new(profile.clone(), Some(second.clone().into()), NOW, 2);
    let mut waited = Career::new(profile.clone(), None, NOW, 2);
    waited.add_waiting([second.into()]);
    assert!(waited.resume_waiting());
    for mut career in [continued, waited] {
        play_until_it_stops(&mut career);
        career.abandon();
        assert!(run(&career).score() > 0 && run(&career).is_practice());
        assert_eq!(career.profile(), profile);
        let replay = career.session().unwrap().recorder().replay();
        assert!(replay.verify().unwrap().verified);
    }

    let resumed = Career::new(profile.clone(), first.session().cloned(), NOW, 2);
    assert!(!run(&resumed).is_practice());
}

fn seconds_played(career: &Career) -> f32 {
    career.session().unwrap().time_played().as_secs_f32()
}

fn play_a_second(career: &mut Career, speed: f32) {
    for _ in 0..10 {
        career.add_time_played(TENTH);
        career.advance(TENTH, speed, |_, _| {});
    }
}

#[test]
fn the_time_played_is_real_outlasts_a_save_and_is_in_no_hash() {
    let mut career = fresh_career();
    begin(&mut career, Mode::Classic, None);
    play_a_second(&mut career, 2.0);
    let saved = Recorder::from_bytes(&career.session().unwrap().recorder().to_bytes()).unwrap();
    let mut career = Career::new(Profile::default(), Some(saved.into()), NOW, 2);
    play_a_second(&mut career, 0.5);
    assert_eq!((run(&career).ticks(), seconds_played(&career)), (150, 2.0));

    let hash = run(&career).hash();
    career.add_time_played(Duration::MAX);
    assert_eq!(
        (run(&career).hash(), seconds_played(&career)),
        (hash, 122.0)
    );
    career.abandon();
    play_a_second(&mut career, 1.0);
    assert_eq!(seconds_played(&career), 122.0);
}

#[test]
fn a_released_save_starts_from_the_time_of_its_ticks() {
    let bytes = include_bytes!("../../../../tests/fixtures/v1/harvest.save");
    let saved = Recorder::from_bytes(bytes).unwrap();
    let simulated = saved.run().ticks() as f32 / 60.0;
    let mut career = Career::new(Profile::default(), Some(saved.into()), NOW, 2);
    play_a_second(&mut career, 2.0);
    assert!(simulated > 1.0 && (seconds_played(&career) - simulated - 1.0).abs() < 1e-3);
}

#[test]
fn a_feat_is_earned_in_mid_run_told_once_and_saved() {
    let (mut career, content) = (fresh_career(), Content::built_in());
    begin(&mut career, Mode::Classic, None);
    let mut fresh = Vec::new();
    while fresh.is_empty() {
        let x = i16::from(run(&career).bucket().held().tier.get()) * 20 - 40;
        career.command(&Command::Drop { x }).expect("it goes on");
        career.take_saves();
        (0..12).for_each(|_| career.advance(TENTH, 1.0, |_, _| {}));
        fresh = career.take_fresh_feats();
    }
    assert!(career.live_run().is_some() && career.take_fresh_feats().is_empty());
    assert_eq!(career.earned(), fresh);
    let feat = content.feat(&fresh[0]).expect("it is built in");
    let has_it = |save: &Save| matches!(save, Save::Profile(it) if it.feat(&content, feat).earned);
    assert!(career.take_saves().iter().any(has_it));
}
