//! The Sandbox: taking, removing, reordering and fusing cards.

use pomona_rules::{Content, Mode, Profile, Setup};
use pomona_ui::{Key, Locale, ScreenId, Start};

use crate::driver::{CHOOSERS, Driver, SIZES, start};
use crate::layout::assert_tidy_at;
use crate::runs::{begin, play_round};

/// A player who has seen the first shops of `runs` Harvests.
fn veteran(runs: u64) -> Driver {
    let mut profile = Profile::default();
    for seed in 0..runs {
        let mut session = begin(Content::built_in(), Setup::harvest(seed));
        play_round(&mut session);
        profile.note(&session);
    }
    Driver::new(Start { profile, ..start() })
}

fn names(driver: &Driver, sprites_only: bool) -> Vec<String> {
    let content = Content::built_in();
    let cards = content.cards().map(|(_, card)| card);
    cards
        .filter(|card| driver.app.profile().has_seen(&card.id))
        .filter(|card| card.family.is_some() || !sprites_only)
        .map(|card| card.name.clone())
        .collect()
}

fn held(driver: &Driver) -> Vec<(String, u8)> {
    let (content, slots) = (driver.run().content(), driver.run().slots().iter());
    slots
        .map(|it| (content.card(it.card).name.clone(), it.rank))
        .collect()
}

#[test]
fn each_device_takes_ranks_up_and_fuses_cards_and_goes_back_to_play() {
    for (device, choose) in CHOOSERS.into_iter().enumerate() {
        let mut driver = veteran(4);
        let (profile, sprites) = (driver.app.profile().clone(), names(&driver, true));
        choose(&mut driver, "Sandbox");
        driver.settle();
        assert_eq!(driver.run().setup().mode, Mode::Sandbox);
        match device {
            2 => driver.key(Key::Char('q')),
            3 => driver.pad(pomona_ui::PadButton::LeftShoulder),
            _ => choose(&mut driver, "Cards"),
        }
        for name in [&sprites[0], &sprites[1], &sprites[0]] {
            choose(&mut driver, name);
        }
        assert_eq!(
            held(&driver),
            [(sprites[0].clone(), 2), (sprites[1].clone(), 1)]
        );
        for name in ["Fuse", "Confirm", "Keep it", "Play"] {
            choose(&mut driver, name);
            driver.wait(2.0);
        }
        assert_eq!(driver.app.screen(), ScreenId::Play);
        assert!(matches!(driver.run().slots(), [fused] if fused.graft.is_some()));
        driver.app.career_mut().abandon();
        assert_eq!(driver.app.profile(), &profile);
    }
}

#[test]
fn only_seen_cards_are_offered_and_they_are_reordered_and_removed() {
    let mut driver = veteran(4);
    for name in ["Sandbox", "Pause", "Cards"] {
        driver.click(name);
    }
    let controls = driver.app.controls().iter();
    let offered = controls.filter(|it| it.id.to_string().starts_with("sandbox-card:"));
    let offered: Vec<_> = offered.map(|it| it.label.clone()).collect();
    assert_eq!(offered, names(&driver, false));

    names(&driver, true)[..3]
        .iter()
        .for_each(|name| driver.click(name));
    let mut wanted = held(&driver);
    driver.drag(
        driver.rect("Slot 1").center(),
        driver.rect("Slot 3").center(),
    );
    wanted.rotate_left(1);
    assert_eq!(held(&driver), wanted);
    driver.click("Slot 2");
    driver.click("Remove");
    wanted.remove(1);
    assert_eq!(held(&driver), wanted);

    driver.reach("Slot 1", Driver::arrow);
    for key in [Key::Space, Key::Right, Key::Space, Key::Char('x')] {
        driver.key(key);
    }
    assert_eq!(held(&driver), wanted[1..]);
}

#[test]
fn it_is_tidy_with_no_cards_seen_and_with_pages_of_them() {
    for (runs, locale) in [
        (0, Locale::PSEUDO),
        (16, Locale::PSEUDO),
        (16, Locale::ENGLISH),
    ] {
        let mut driver = veteran(runs).speaking(locale);
        for id in [
            "menu-sandbox",
            "sandbox-cards",
            "sandbox-card:0",
            "sandbox-card:1",
            "next-page",
            "shop-fuse",
        ] {
            if driver.find(id).is_some() {
                driver.click(id);
                assert_tidy_at(&mut driver, &SIZES);
            }
        }
        assert_ne!(driver.app.screen(), ScreenId::Play);
    }
}

#[test]
fn a_fresh_profile_is_told_how_to_come_by_cards() {
    let mut driver = veteran(0);
    for name in ["Sandbox", "Cards"] {
        driver.click(name);
    }
    driver.settle();
    assert!(driver.shows("No cards to take yet") && driver.shows("Clear one round of a Harvest"));
    driver.assert_legible();
}

#[test]
fn every_card_can_be_read_before_it_is_taken() {
    let content = Content::built_in();
    let all = content.deck().iter().map(|card| card.id.to_string());
    let profile = Profile::with_finds(all, Vec::new());
    let mut driver = Driver::new(Start { profile, ..start() });
    for name in ["Sandbox", "Cards"] {
        driver.click(name);
    }
    for card in content.deck().iter() {
        if driver.find(&card.name).is_none() {
            driver.click("next-page");
        }
        driver.point(driver.rect(&card.name).center());
        assert!(driver.shows(&format!("{} · ", card.name)), "{}", card.name);
        driver.assert_legible();
    }
    assert!(driver.run().slots().is_empty());
}

#[test]
fn no_other_mode_has_free_cards() {
    let mut driver = Driver::on(
        ScreenId::Play,
        Some(begin(Content::built_in(), Setup::harvest(1))),
    );
    driver.key(Key::Char('q'));
    driver.app.open(ScreenId::Sandbox, None);
    assert!(driver.app.screen() == ScreenId::Play && driver.find("Cards").is_none());
}
