//! Every pocket has a key.

use pomona_rules::{Content, Recorder, Setup};
use pomona_ui::{Action, Input, Key, PadButton, PadEvent, ScreenId};

use crate::driver::{Driver, PAD, start};
use crate::runs::begin;

/// A kit's longest list of cards, with its one tonic in `pocket` and snares in the others.
fn tonic_in(pocket: usize) -> Recorder {
    tonic_among(8, pocket)
}

fn tonic_among(pockets: usize, pocket: usize) -> Recorder {
    let mut cards = vec!["safety_net"; pockets];
    cards[pocket] = "second_wind";
    let kit = format!("[[kit]]\nid = 'laden'\nname = 'Laden'\ncards = {cards:?}");
    let content = Content::with_mods(vec![("kit.toml".to_owned(), kit).into()]);
    let setup = Setup {
        kit: Some("laden".to_owned()),
        ..Setup::harvest(1)
    };
    begin(content.expect("the mod is sound"), setup)
}

#[test]
fn each_pocket_that_a_kit_can_fill_shows_and_answers_to_its_digit() {
    for (pocket, digit) in ('1'..='8').enumerate() {
        let mut driver = Driver::on(ScreenId::Play, Some(tonic_in(pocket)));
        assert!(driver.texts().contains(&digit.to_string()));
        driver.key(Key::Char(digit));
        assert_eq!(driver.run().pockets().len(), 7, "{digit}");
    }
}

#[test]
fn the_fourth_pocket_has_a_button() {
    let mut driver = Driver::on(ScreenId::Play, Some(tonic_among(4, 3)));
    driver.pad(PadButton::Left);
    assert!(driver.shows("Select"));
    driver.pad(PadButton::Select);
    assert_eq!(driver.run().pockets().len(), 3);
}

#[test]
fn a_held_shoulder_turns_the_pads_buttons_to_the_pockets_after_the_fourth() {
    use PadButton::{LeftShoulder, LeftTrigger, North, Select, West};
    let buttons = [
        (West, "X"),
        (North, "Y"),
        (LeftTrigger, "LT"),
        (Select, "Select"),
    ];
    for (pocket, (button, name)) in buttons.repeat(2).into_iter().enumerate() {
        for down in [false, true] {
            let mut driver = Driver::on(ScreenId::Play, Some(tonic_in(pocket)));
            driver.pad(PadButton::Up);
            assert_eq!(driver.texts().contains(&"LB".to_owned()), pocket >= 4);
            driver.send(Input::Pad(
                PAD,
                PadEvent::Button {
                    button: LeftShoulder,
                    down,
                },
            ));
            let is_its_turn = down == (pocket >= 4);
            // The word "Select" would cover its neighbours, so a sign is drawn for it.
            let is_named = is_its_turn && button != Select;
            assert_eq!(driver.texts().contains(&name.to_owned()), is_named);
            assert!(!driver.shows("POCKETS"), "the caps would cover it");
            driver.pad(button);
            assert_eq!(driver.run().pockets().len(), 8 - usize::from(is_its_turn));
        }
    }
}

#[test]
fn a_digit_that_is_bound_to_something_else_uses_no_tonic() {
    let mut start = start();
    start.settings.keys.bind(Action::Pause, Key::Char('5'));
    let mut driver = Driver::new(start);
    driver.open(ScreenId::Play, Some(tonic_in(4)));
    driver.key(Key::Char('5'));
    assert_eq!(
        (driver.app.screen(), driver.run().pockets().len()),
        (ScreenId::Pause, 8)
    );
}
