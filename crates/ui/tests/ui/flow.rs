//! From screen to screen: starting, pausing, restarting and ending a run.

use pomona_rules::{Command, Content, Mode, Outcome, Phase, Run, Setup};
use pomona_session::Save;
use pomona_ui::{Input, Key, PadButton, PadEvent, Request, ScreenId, Shortcut, Start};

use crate::driver::{Driver, PAD, start, viewport};
use crate::runs::{begin, rich_shop, won};

fn classic() -> Driver {
    let mut driver = Driver::new(start());
    driver.click("Classic");
    driver.settle();
    driver.key(Key::Space);
    driver.wait(0.3);
    driver
}

#[test]
fn opening_menus_leaves_the_hash_alone() {
    for mut driver in [
        classic(),
        Driver::on(ScreenId::Shop, Some(rich_shop(&["wild_fruit"]))),
    ] {
        let (hash, screen) = (driver.run().hash(), driver.app.screen());
        driver.key(Key::Escape);
        let tour = [
            "Options",
            "Comfort",
            "High contrast",
            "BACK",
            "Restart",
            "Keep my run",
            "Save and leave",
            "Nursery",
            "CLOSE",
            "Almanac",
            "Records",
            "CLOSE",
            "Harvest",
            "Start",
            "Keep my run",
            "CLOSE",
        ];
        for label in tour {
            driver.click(label);
            driver.settle();
        }
        driver.click("Continue");
        assert_eq!((driver.run().hash(), driver.app.screen()), (hash, screen));
    }
}

#[test]
fn losing_focus_or_the_pad_in_use_pauses_and_a_pause_comes_to_rest() {
    for interruption in [Input::Focus(false), Input::Pad(PAD, PadEvent::Disconnected)] {
        let mut driver = classic();
        driver.pad(PadButton::Up);
        driver.send(interruption);
        let ticks = driver.run().ticks();
        driver.wait(1.0);
        assert_eq!(
            (driver.app.screen(), driver.run().ticks()),
            (ScreenId::Pause, ticks)
        );
        assert!(!driver.app.is_moving());
        driver.key(Key::Escape);
        driver.wait(0.5);
        assert_eq!(driver.run().ticks(), ticks + 30);
    }
}

#[test]
fn a_restart_shelves_the_old_run_and_hashes_as_a_fresh_start() {
    let mut driver = classic();
    let old = driver.run().setup().seed;
    driver.key(Key::Escape);
    driver.click("Restart");
    driver.settle();
    driver.app.career_mut().take_saves();
    driver.click("Restart");
    let seed = driver.run().setup().seed;
    let fresh = Run::new(Content::built_in(), Setup::classic(seed)).expect("it starts");
    assert_ne!(seed, old);
    assert_eq!(
        (driver.app.screen(), driver.run().hash()),
        (ScreenId::Play, fresh.hash())
    );
    let [Save::Finished(finished, _), Save::Run(begun)] = &driver.app.career_mut().take_saves()[..]
    else {
        panic!("the old run is finished before the new one is saved");
    };
    assert_eq!(
        (finished.run().setup().seed, begun.run().setup().seed),
        (old, seed)
    );
}

#[test]
fn a_run_that_ended_just_before_a_kill_is_banked_once_at_the_next_start() {
    let mut session = begin(Content::built_in(), Setup::harvest(3));
    session
        .apply(&Command::Abandon, &mut Vec::new())
        .expect("a run can be given up");
    let mut first = Driver::new(Start {
        saved: Some(session.clone().into()),
        ..start()
    });
    assert!(first.find("Continue").is_none());
    assert!(matches!(
        first.app.career_mut().take_saves()[..],
        [Save::Finished(..)]
    ));
    let second = Driver::new(Start {
        saved: Some(session.into()),
        profile: first.app.profile().clone(),
        ..start()
    });
    assert_eq!(second.app.profile().records().runs, 1);
}

#[test]
fn a_double_click_neither_gives_up_a_run_nor_fuses() {
    let mut driver = Driver::on(
        ScreenId::Shop,
        Some(rich_shop(&["wild_fruit", "cherry_bomb"])),
    );
    let hash = driver.run().hash();
    for (first, second) in [
        ("Fuse", "Confirm"),
        ("BACK", "Pause"),
        ("Give up", "Give up"),
    ] {
        driver.click(first);
        driver.wait(0.3);
        driver.click(second);
    }
    assert_eq!(driver.run().hash(), hash);
}

#[test]
fn a_won_run_can_go_on() {
    let mut driver = Driver::on(ScreenId::Summary, Some(won()));
    assert_eq!(driver.run().phase(), Phase::Over(Outcome::Won));
    driver.click("Go on");
    assert_eq!(
        (driver.app.screen(), driver.run().phase()),
        (ScreenId::Shop, Phase::Shop)
    );
}

#[test]
fn a_typed_seed_makes_a_practice_run_and_can_be_copied() {
    let mut driver = Driver::on(ScreenId::Setup, None);
    driver.click("Seed");
    for text in ["4", "x", "2", "9"] {
        driver.send(Input::Text(text.to_owned()));
    }
    driver.key(Key::Backspace);
    for label in ["7", "Use seed", "Start"] {
        driver.click(label);
    }
    assert_eq!(
        (driver.run().setup().seed, driver.run().is_practice()),
        (427, true)
    );
    driver.key(Key::Escape);
    driver.click("Copy seed");
    assert!(
        matches!(driver.app.take_requests().last(), Some(Request::Copy(seed)) if seed == "427")
    );
}

#[test]
fn a_pasted_seed_is_read_as_people_copy_it_or_refused_with_the_cause() {
    let mut driver = Driver::on(ScreenId::Setup, None);
    driver.click("Seed");
    driver.send(Input::Shortcut(Shortcut::Paste));
    assert!(matches!(driver.app.take_requests()[..], [Request::Paste]));
    for (pasted, shown) in [
        (" 1,234,567\r\n", "1234567"),
        ("apples", "digits only"),
        ("18446744073709551616", "too large"),
    ] {
        driver.send(Input::Text(pasted.to_owned()));
        assert!(driver.shows(shown), "{pasted}");
    }
    driver.send(Input::Shortcut(Shortcut::Copy));
    assert!(matches!(&driver.app.take_requests()[..], [Request::Copy(seed)] if seed == "1234567"));
    driver.click("Play Classic");
    assert_eq!(
        (driver.run().setup().mode, driver.run().setup().seed),
        (Mode::Classic, 1_234_567)
    );
}

#[test]
fn a_locked_kit_or_stake_cannot_be_played() {
    let mut driver = Driver::on(ScreenId::Setup, None);
    driver.key(Key::Left);
    driver.key(Key::Enter);
    assert!(driver.app.session().is_none() && driver.shows("Opened by the feat"));
    for key in [Key::Right, Key::Right, Key::Tab, Key::Enter] {
        driver.key(key);
    }
    let setup = driver.run().setup();
    assert_eq!(
        (setup.kit.as_ref(), setup.stake),
        (Some(&Content::built_in().kits()[1].id), 0)
    );
}

#[test]
fn a_notice_shows_once_and_goes_by_itself() {
    let mut driver = Driver::new(start());
    (0..3).for_each(|_| driver.app.notify("The disk is full."));
    driver.settle();
    assert_eq!(
        driver
            .texts()
            .iter()
            .filter(|text| *text == "The disk is full.")
            .count(),
        1
    );
    driver.wait(4.0);
    assert!(!driver.shows("The disk is full."));
}

#[test]
fn the_pointer_hits_what_it_points_at_after_the_scale_factor_changes() {
    let mut driver = Driver::new(start());
    for size in [
        viewport(1920, 1080, 1.5),
        viewport(2560, 1440, 2.0),
        viewport(1280, 720, 1.0),
    ] {
        driver.resize(viewport(0, 0, 1.0));
        driver.resize(size);
        let text = driver
            .app
            .frame()
            .texts()
            .find(|text| text.content() == "Almanac")
            .expect("it shows");
        driver.click_at(text.bounds().center() * driver.unit());
        assert_eq!(driver.app.screen(), ScreenId::Almanac);
        driver.key(Key::Escape);
    }
}
