//! The replay list and player.

use pomona_canvas::vec2;
use pomona_rules::{Command, Content, Recorder, Replay, Setup, TICKS_PER_SECOND};
use pomona_ui::{Key, ReplayEntry, Request, ScreenId};

use crate::driver::{Driver, SIZES, start};
use crate::runs::{begin, rich_shop};

const TICKS_A_DROP: u32 = 100;
const LENGTH: u32 = 2000;

/// The first `ticks` of one and the same Classic game.
fn recorded(ticks: u32) -> Recorder {
    let mut session = begin(Content::built_in(), Setup::classic(5));
    for tick in 0..ticks {
        if tick % TICKS_A_DROP == 0 {
            let x = (tick * 7 % 240) as i16 - 120;
            session
                .apply(&Command::Drop { x }, &mut Vec::new())
                .unwrap();
        }
        session.tick(&mut Vec::new());
    }
    session
}

fn watching(replay: Replay) -> Driver {
    let mut driver = Driver::new(start());
    driver.app.watch(replay);
    driver.app.advance(std::time::Duration::ZERO);
    driver
}

#[test]
fn the_list_shows_its_rule_pages_and_asks_for_the_chosen_replay() {
    let mut driver = Driver::on(ScreenId::Replays, None);
    assert!(driver.shows("No replays yet"));
    let header = recorded(10).replay().header().clone();
    let entries = (1..=30).map(|number| ReplayEntry {
        id: format!("file {number}"),
        header: header.clone(),
    });
    driver
        .app
        .set_replays(entries.collect(), "The newest are kept.");
    for size in SIZES {
        driver.resize(size);
        assert!(driver.shows("The newest are kept."));
        driver.assert_tidy();
    }
    assert!(driver.shows("Undated") && !driver.shows("1970"));
    assert_eq!(driver.focused(), "Replay 1");
    driver.click("Previous page");
    driver.click("Replay 30");
    let requests = driver.app.take_requests();
    assert!(matches!(requests.last(), Some(Request::LoadReplay(id)) if id == "file 30"));
}

#[test]
fn it_plays_pauses_and_runs_up_to_sixteen_times() {
    let mut driver = watching(recorded(LENGTH).replay());
    driver.wait(2.05);
    assert!(driver.shows("0:02 / 0:33") && driver.shows("Verified"));
    driver.click("Play or pause");
    driver.wait(2.0);
    assert!(driver.shows("0:02 / 0:33"));
    (0..9).for_each(|_| driver.click("Faster"));
    driver.click("Play or pause");
    driver.wait(1.0);
    assert!(driver.shows("16×") && driver.shows("0:18 / 0:33"));
    for size in SIZES {
        driver.resize(size);
        driver.assert_tidy();
    }
}

#[test]
fn the_timeline_seeks_both_ways() {
    let mut driver = watching(recorded(LENGTH).replay());
    driver.click("Play or pause");
    let timeline = driver.rect("Timeline");
    driver.click_at(timeline.at(1.0, 0.5) - vec2(1.0, 0.0));
    driver.wait(0.5);
    assert_eq!(
        driver.app.frame().fruits.len(),
        recorded(LENGTH).run().bucket().fruits().len() + 1
    );
    driver.click_at(timeline.at(0.0, 0.5) + vec2(1.0, 0.0));
    driver.wait(0.1);
    assert!(driver.shows("0:00 / 0:33"));
    assert_eq!(driver.app.frame().fruits.len(), 1);
}

#[test]
fn taking_over_at_a_drop_goes_on_from_that_very_state_as_practice() {
    let mut driver = watching(recorded(LENGTH).replay());
    (0..8).for_each(|_| driver.click("Next drop"));
    driver.click("Previous drop");
    driver.click("Take over");
    assert_eq!(driver.app.screen(), ScreenId::Play);
    assert!(driver.run().is_practice());
    assert_eq!(
        driver.run().bucket().hash(),
        recorded(7 * TICKS_A_DROP).run().bucket().hash()
    );
}

#[test]
fn taking_over_does_not_silently_end_a_run_in_progress() {
    let mut driver = Driver::on(ScreenId::Play, Some(recorded(300)));
    let hash = driver.run().hash();
    driver.app.watch(recorded(LENGTH).replay());
    driver.settle();
    driver.click("Take over");
    assert_eq!(
        (driver.app.screen(), driver.run().hash()),
        (ScreenId::Replays, hash)
    );
}

#[test]
fn an_altered_replay_plays_on_as_unverified() {
    let mut driver = watching(
        recorded(LENGTH)
            .replay()
            .with_command(2, Command::Drop { x: 99 }),
    );
    (0..4).for_each(|_| driver.click("Faster"));
    driver.wait(2.5);
    assert!(driver.shows("Unverified") && driver.shows("0:33 / 0:33"));
}

#[test]
fn a_replay_of_another_rules_version_shows_as_unverified_and_plays_to_its_end() {
    let file = include_bytes!("../../../../tests/fixtures/v1/other-solver.replay");
    let replay = Replay::from_bytes(file).unwrap();
    let seconds = replay.header().ticks / TICKS_PER_SECOND;
    let length = format!("{}:{:02}", seconds / 60, seconds % 60);
    let mut driver = watching(replay);
    (0..4).for_each(|_| driver.click("Faster"));
    let ended = (0..200).any(|_| {
        assert!(driver.shows("Unverified") && !driver.shows("Verified"));
        driver.wait(0.1);
        driver.texts().contains(&"Play".to_owned())
    });
    assert!(ended && driver.shows(&format!("{length} / {length}")));
    assert!(!driver.find("Take over").unwrap().enabled);
    driver.point(driver.rect("Unverified").center());
    assert!(driver.shows("Recorded with other rules"));
}

#[test]
fn the_chain_dial_cools_when_a_replay_stops_in_mid_chain() {
    let mut session = begin(Content::built_in(), Setup::classic(5));
    while session
        .run()
        .bucket()
        .chain()
        .is_none_or(|chain| chain.multiplier < 2)
    {
        if session.run().ticks().is_multiple_of(TICKS_A_DROP) {
            session
                .apply(&Command::Drop { x: 0 }, &mut Vec::new())
                .unwrap();
        }
        session.tick(&mut Vec::new());
    }
    session.apply(&Command::Abandon, &mut Vec::new()).unwrap();
    let mut driver = watching(session.replay());
    (0..4).for_each(|_| driver.click("Faster"));
    driver.wait(session.run().ticks() as f32 / (16 * TICKS_PER_SECOND) as f32 + 1.0);
    assert!(driver.shows("Run abandoned") && driver.shows("×1"));
}

#[test]
fn the_shops_business_is_shown_and_back_returns_to_the_list() {
    let mut session = rich_shop(&[]);
    session
        .apply(&Command::Buy { offer: 0 }, &mut Vec::new())
        .unwrap();
    session.apply(&Command::NextRound, &mut Vec::new()).unwrap();
    let mut driver = watching(session.replay());
    assert!((0..200).any(|_| {
        driver.wait(0.25);
        driver.shows("Bought")
    }));
    driver.key(Key::Escape);
    assert!(driver.shows("No replays yet"));
}
