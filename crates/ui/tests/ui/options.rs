//! The options, and the settings file's form.

use pomona_canvas::Quality;
use pomona_ui::{
    Action, Bindings, Input, Key, PadButton, PadEvent, Percent, Request, ScreenId, Settings,
};
use proptest::prelude::*;

use crate::driver::{Driver, PAD, start};
use crate::runs::rich_shop;

#[test]
fn a_change_is_applied_and_saved_at_once() {
    let mut driver = Driver::on(ScreenId::Options, None);
    driver.click("Master volume");
    assert_eq!(driver.app.frame().sound.volumes.master, 0.5);
    assert!(matches!(
        driver.app.take_requests()[..],
        [Request::SaveSettings]
    ));
    driver.key(Key::Left);
    assert_eq!(driver.app.settings().master_volume, Percent::new(45));
    driver.click("Quality");
    assert_eq!(driver.app.frame().quality, Quality::Low);
    let width = driver.rect("CLOSE").width();
    driver.click("Interface scale");
    assert!((driver.rect("CLOSE").width() / width - 1.1).abs() < 1e-3);
}

#[test]
fn reduced_motion_stills_the_title() {
    let mut driver = Driver::on(ScreenId::Options, None);
    for label in ["Comfort", "Reduced motion", "CLOSE"] {
        driver.click(label);
    }
    driver.wait(1.0);
    let frame = driver.app.frame().clone();
    driver.wait(1.0);
    assert!(frame == *driver.app.frame() && !driver.app.is_moving());
}

#[test]
fn a_rebound_key_works_and_shows_and_the_old_one_does_not() {
    let mut driver = Driver::on(ScreenId::Options, None);
    driver.click("Keyboard");
    driver.click("Reroll");
    driver.key(Key::Char('z'));
    driver.open(ScreenId::Shop, Some(rich_shop(&[])));
    let hash = driver.run().hash();
    driver.key(Key::Char('r'));
    assert_eq!(driver.run().hash(), hash);
    driver.key(Key::Char('z'));
    assert!(driver.run().hash() != hash && driver.texts().contains(&"Z".to_owned()));
}

#[test]
fn the_question_for_a_button_is_cancelled_by_another_device_or_by_waiting() {
    let mut driver = Driver::on(ScreenId::Options, None);
    driver.click("Gamepad");
    driver.click("Fuse");
    driver.key(Key::Char('k'));
    driver.click("Fuse");
    driver.wait(5.3);
    assert_eq!(*driver.app.settings(), start().settings);
    driver.click("Fuse");
    driver.pad(PadButton::Select);
    assert_eq!(
        driver.app.settings().pad.get(Action::Fuse),
        PadButton::Select
    );
}

#[test]
fn a_resting_stick_moves_nothing() {
    let mut driver = Driver::on(ScreenId::Title, None);
    for (x, y) in [(0.15, 0.0), (0.0, -0.15), (-0.15, 0.15)] {
        driver.send(Input::Pad(PAD, PadEvent::Stick { x, y }));
        driver.wait(1.0);
        assert_eq!(driver.focused(), "Harvest");
    }
    // A stick that trembles round the threshold steps once.
    for y in [-0.6, -0.5, -0.6, -0.5] {
        driver.send(Input::Pad(PAD, PadEvent::Stick { x: 0.0, y }));
    }
    assert_eq!(driver.focused(), "Daily");
}

#[test]
fn settings_survive_toml_and_missing_keys_take_their_defaults() {
    let mut settings = Settings {
        quality: Some(Quality::Medium),
        shake: Percent::new(30),
        ..Settings::default()
    };
    settings.keys.bind(Action::Confirm, Key::Char('f'));
    settings.pad.bind(Action::Back, PadButton::West);
    let text = toml::to_string(&settings).expect("settings are plain data");
    assert_eq!(toml::from_str(&text), Ok(settings));
    let partial: Settings =
        toml::from_str("[keys]\nreroll = 'F'\npause = 'Esc'").expect("it is sound");
    let keys = [Action::Reroll, Action::Fuse, Action::Pause].map(|action| partial.keys.get(action));
    assert_eq!(keys, [Key::Char('f'), Key::Char('r'), Key::Escape]);
}

#[test]
fn a_faulty_settings_file_names_the_cause() {
    let faults = [
        ("volume = 3", "unknown field `volume`"),
        ("shake = 101", "from 0 to 100"),
        ("interface_scale = -5", "from 80 to 120"),
        ("learnt = ['juggling']", "unknown variant `juggling`"),
        ("[keys]\njump = 'j'", "unknown variant `jump`"),
        ("[keys]\nleft = 'lefty'", "unknown key `lefty`"),
        ("[keys]\nleft = 'j'\nright = 'j'", "J is bound to"),
    ];
    for (text, cause) in faults {
        let error = toml::from_str::<Settings>(text)
            .expect_err(text)
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_version_1_file_that_has_the_fourth_pockets_key_in_use_keeps_all_its_controls() {
    let released = include_str!("../../../../tests/fixtures/v1/settings.toml");
    let text = released.replacen("left = \"left\"", "left = \"4\"", 1);
    let settings: Settings = toml::from_str(&text).expect("it opens");
    let actions = [Action::Left, Action::Hold, Action::Pocket4];
    assert_eq!(
        actions.map(|action| settings.keys.get(action)),
        [Key::Char('4'), Key::Shift, Key::Char('0')]
    );
    assert_eq!(
        [Action::Pause, Action::Pocket4].map(|action| settings.pad.get(action)),
        [PadButton::Select, PadButton::Start]
    );
    let written = toml::to_string(&settings).expect("settings are plain data");
    assert!(written.starts_with("version = 2\n") && !settings.tips);
    assert_eq!(toml::from_str(&written), Ok(settings));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_rebinding_leaves_two_actions_of_a_screen_on_one_button(binds in prop::collection::vec((0..Action::ALL.len(), 0..Action::ALL.len()), 1..30)) {
        let usual = Bindings::<PadButton>::default();
        let mut bindings = usual;
        for (action, button) in binds {
            let button = usual.get(Action::ALL[button]);
            bindings.bind(Action::ALL[action], button);
            prop_assert_eq!(bindings.get(Action::ALL[action]), button);
        }
        let (everywhere, rest) = Action::ALL.split_at(9);
        for screen in rest.chunks(5) {
            let buttons: Vec<_> = everywhere.iter().chain(screen).map(|&action| bindings.get(action)).collect();
            prop_assert!(buttons.iter().enumerate().all(|(index, button)| !buttons[..index].contains(button)), "{buttons:?}");
        }
    }
}
