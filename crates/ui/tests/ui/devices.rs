//! Each device alone can do everything.

use std::collections::{BTreeMap, BTreeSet};

use pomona_canvas::vec2;
use pomona_rules::Phase;
use pomona_ui::{Action, ScreenId, Settings};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::driver::{Driver, SIZES, start, viewport};
use crate::runs::{rich_shop, won};

const DIRECTIONS: [Action; 4] = [Action::Left, Action::Right, Action::Up, Action::Down];

#[derive(Clone, Copy, PartialEq)]
enum Device {
    Mouse,
    Keyboard,
    Pad,
    Touch,
}

/// A player with one device.
struct Player {
    driver: Driver,
    device: Device,
    dice: Pcg32,
    departures: BTreeMap<String, usize>,
}

impl Player {
    fn new(device: Device) -> Player {
        Player {
            driver: Driver::new(start()),
            device,
            dice: Pcg32::seed_from_u64(1),
            departures: BTreeMap::new(),
        }
    }

    fn press(&mut self, action: Action) {
        match self.device {
            Device::Pad => self.driver.pad(Settings::default().pad.get(action)),
            _ => self.driver.key(Settings::default().keys.get(action)),
        }
    }

    /// Leaves the focused control by each direction in turn, a walk that comes to try every way.
    fn wander(&mut self) {
        // Controls may share a label, and a carousel's cards share an id.
        let control = self.driver.app.controls().iter().find(|it| it.focused);
        let place = control.map(|it| format!("{} {}", it.id, it.label));
        let departures = self
            .departures
            .entry(place.unwrap_or_default())
            .or_default();
        *departures += 1;
        let direction = DIRECTIONS[*departures % 4];
        self.press(direction);
    }

    /// Points at `label`, or presses its `shortcut`, or else walks the focus to it.
    fn activate(&mut self, label: &str, shortcut: Option<Action>) {
        self.driver.rect(label);
        match (self.device, shortcut) {
            (Device::Mouse, _) => self.driver.click(label),
            (Device::Touch, _) => self.driver.tap(label),
            (_, Some(action)) => self.press(action),
            (_, None) => {
                let arrived = (0..500).any(|_| {
                    self.wander();
                    self.driver.focused() == label
                });
                assert!(arrived, "`{label}` is out of reach");
                self.press(Action::Confirm);
            }
        }
        self.driver.settle();
    }

    fn activate_centre_card(&mut self) {
        self.activate(&self.driver.focused(), Some(Action::Confirm));
    }

    fn play_round(&mut self) {
        while self.driver.app.screen() == ScreenId::Play {
            let at = vec2(560.0 + (self.dice.next_u32() % 160) as f32, 300.0);
            match self.device {
                _ if self.driver.run().phase() != Phase::Playing => {}
                Device::Mouse => self.driver.click_at(at),
                Device::Touch => self.driver.tap_at(at),
                _ => self.press(Action::Confirm),
            }
            self.driver.wait(0.8);
        }
        self.driver.settle();
    }

    /// Buys an offer, fuses if that can be paid for, and goes on.
    fn shop(&mut self) {
        if self.driver.find("BUY").is_some() {
            self.activate("BUY", None);
        }
        let run = self.driver.run();
        if run
            .preview_fusion(&[0, 1])
            .is_ok_and(|fusion| fusion.fee <= run.coins())
        {
            self.activate("Fuse", Some(Action::Fuse));
            self.activate("Confirm", Some(Action::Fuse));
            self.driver.wait(2.0);
            self.activate("Keep it", Some(Action::Confirm));
        }
        self.activate("Next round", Some(Action::Proceed));
    }

    fn play_from_title_to_nursery(mut self) {
        self.activate("Harvest", None);
        self.activate("Start", Some(Action::Confirm));
        // Careless play may lose the first round, so it tries until it has seen a shop.
        for _ in 0..20 {
            self.play_round();
            match self.driver.app.screen() {
                ScreenId::Shop => self.shop(),
                _ if self.driver.run().summary().rounds_cleared == 0 => {
                    self.activate("Play again", None)
                }
                _ => break,
            }
        }
        assert!(matches!(self.driver.run().phase(), Phase::Over(_)));
        let gold = self.driver.run().summary().gold;
        assert!(gold > 0 && self.driver.app.profile().gold() == gold);
        self.activate("Nursery", None);
        self.activate_centre_card();
        self.activate("BACK", Some(Action::Back));
        self.activate("CLOSE", Some(Action::Back));
        assert_eq!(self.driver.app.screen(), ScreenId::Title);
    }

    /// Walks about, and checks that the focus has been on every control.
    #[track_caller]
    fn assert_reaches_all(&mut self) {
        for size in [SIZES[1], viewport(1280, 800, 1.0), SIZES[2]] {
            self.driver.resize(size);
            let mut unreached: BTreeSet<_> = self.driver.labels().into_iter().collect();
            for _ in 0..20_000 {
                unreached.remove(&self.driver.focused());
                if unreached.is_empty() {
                    break;
                }
                self.wander();
            }
            assert!(
                unreached.is_empty(),
                "{unreached:?} on {:?} at {size:?}",
                self.driver.app.screen()
            );
        }
    }
}

#[test]
fn a_whole_run_by_mouse() {
    Player::new(Device::Mouse).play_from_title_to_nursery();
}

#[test]
fn a_whole_run_by_keyboard() {
    Player::new(Device::Keyboard).play_from_title_to_nursery();
}

#[test]
fn a_whole_run_by_gamepad() {
    Player::new(Device::Pad).play_from_title_to_nursery();
}

#[test]
fn a_whole_run_by_touch() {
    Player::new(Device::Touch).play_from_title_to_nursery();
}

#[test]
fn the_pad_reaches_every_control() {
    let mut player = Player::new(Device::Pad);
    player.assert_reaches_all();
    player.driver.open(ScreenId::Summary, Some(won()));
    player.assert_reaches_all();
    for screen in [ScreenId::Challenges, ScreenId::Mods, ScreenId::Replays] {
        player.driver.open(screen, None);
        player.assert_reaches_all();
    }
    player.driver.open(ScreenId::Options, None);
    for _ in 0..4 {
        player.assert_reaches_all();
        player.press(Action::NextGroup);
    }
    player.driver.open(ScreenId::Setup, None);
    player.press(Action::Reroll);
    player.assert_reaches_all();
    for screen in [ScreenId::Pause, ScreenId::Fusion, ScreenId::Shop] {
        player
            .driver
            .open(screen, Some(rich_shop(&["wild_fruit", "cherry_bomb"])));
        player.press(Action::NextGroup);
        player.assert_reaches_all();
    }
}
