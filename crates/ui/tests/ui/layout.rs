//! Nothing is clipped, overlaps or leaves the window, on any screen, for any card, at any size.

use pomona_rules::{Content, NurseryItem, Profile, Setup};
use pomona_ui::{Key, Percent, ScreenId, Settings, Start, Viewport};

use crate::driver::{DEFAULT_SIZE, Driver, SIZES, start};
use crate::runs::{begin, easy_content, first_shop, rich_shop, won};

const HAND: [&str; 4] = ["heavy_hitter", "wild_fruit", "cherry_bomb", "bouncy_berry"];

/// A player at the usual interface scale, and one at each end of its range.
fn players() -> [Driver; 3] {
    [100, 120, 80].map(|percent| {
        let settings = Settings {
            interface_scale: Percent::new(percent),
            ..Settings::default()
        };
        Driver::new(Start {
            settings,
            profile: Profile::with_gold(1_234_567),
            ..start()
        })
    })
}

#[track_caller]
fn assert_tidy_at(driver: &mut Driver, sizes: &[Viewport]) {
    driver.settle();
    for &size in sizes {
        driver.resize(size);
        driver.assert_tidy();
    }
    driver.resize(DEFAULT_SIZE);
}

/// Checks the screen as it is, and again after each click.
#[track_caller]
fn tour(driver: &mut Driver, clicks: &[&str]) {
    assert_tidy_at(driver, &SIZES);
    for label in clicks {
        driver.click(label);
        assert_tidy_at(driver, &SIZES);
    }
}

#[test]
fn every_screen_and_dialog_is_tidy() {
    for mut driver in players() {
        driver.wait(1.0);
        tour(
            &mut driver,
            &[
                "Options", "Comfort", "Keyboard", "Gamepad", "Fuse", "Cancel", "CLOSE", "Replays",
            ],
        );
        driver.open(ScreenId::Almanac, None);
        tour(
            &mut driver,
            &["Fusions", "Records", "CLOSE", "Harvest", "Seed", "BACK"],
        );
        driver.open(
            ScreenId::Play,
            Some(begin(Content::built_in(), Setup::harvest(1))),
        );
        tour(&mut driver, &["Pause", "Give up", "Give up", "Title"]);
        driver.open(ScreenId::Shop, Some(rich_shop(&HAND)));
        tour(
            &mut driver,
            &[
                "Slot 2",
                "Pluck",
                "BACK",
                "CLOSE",
                "Save and leave",
                "Continue",
                "Fuse",
            ],
        );
        tour(
            &mut driver,
            &["Clear", "Slot 1", "Slot 2", "Slot 3", "Slot 4"],
        );
        driver.click("Confirm");
        driver.wait(2.0);
        tour(&mut driver, &[]);
        driver.open(ScreenId::Summary, Some(won()));
        tour(&mut driver, &["Go on", "Sell fruit"]);
    }
}

#[test]
fn the_largest_hand_is_tidy() {
    let session = first_shop(
        easy_content("[hand]\nslots = 7\npockets = 4"),
        &[&HAND[..], &HAND[..2]].concat(),
    );
    for mut driver in players() {
        driver.open(ScreenId::Shop, Some(session.clone()));
        tour(
            &mut driver,
            &["Fuse", "Slot 3", "Slot 4", "Slot 5", "Slot 6"],
        );
    }
}

#[test]
fn every_kit_and_every_nursery_card_is_tidy() {
    fn browse(driver: &mut Driver, category: Option<&str>) {
        for item in driver
            .app
            .profile()
            .nursery(&Content::built_in(), category)
            .items
        {
            assert_tidy_at(driver, &SIZES);
            if let NurseryItem::Category { id, .. } = item {
                driver.key(Key::Enter);
                browse(driver, Some(&id));
                driver.key(Key::Escape);
            }
            driver.key(Key::Right);
        }
        assert_tidy_at(driver, &SIZES);
    }
    for mut driver in players() {
        driver.open(ScreenId::Nursery, None);
        browse(&mut driver, None);
        driver.open(ScreenId::Setup, None);
        for _ in Content::built_in().kits() {
            driver.key(Key::Right);
            assert_tidy_at(&mut driver, &SIZES);
        }
    }
}

/// Each card as a chip, a tooltip, a pane and a whole hologram: a sprite fused with its twin gives
/// itself, so the bench shows it in every form.
#[test]
fn every_card_is_tidy_in_every_form() {
    let mut driver = Driver::new(start());
    for (_, card) in Content::built_in().cards() {
        let is_sprite = card.family.is_some();
        let mut dealt = vec![&*card.id; 1 + usize::from(is_sprite)];
        dealt.push("wild_fruit");
        driver.open(ScreenId::Fusion, Some(rich_shop(&dealt)));
        let slots = driver.run().slots();
        let places: Vec<_> = (1..=slots.len())
            .filter(|slot| driver.run().content().card(slots[slot - 1].card).id == card.id)
            .collect();
        driver.click("Clear");
        for place in &places {
            driver.tap(&format!("Slot {place}"));
        }
        if driver.find("Pocket 1").is_some() {
            driver.tap("Pocket 1");
        }
        assert_tidy_at(&mut driver, &SIZES);
    }
}

#[test]
fn every_card_is_tidy_on_offer() {
    let content = Content::built_in();
    let mut unseen: Vec<_> = content
        .cards()
        .filter(|(_, card)| !card.recipe_only && card.pack.is_none() && card.ritual.is_none())
        .map(|(id, _)| id)
        .collect();
    let free_rerolls = easy_content("[shop]\nreroll = 0\nreroll_step = 0");
    let mut driver = Driver::on(ScreenId::Shop, Some(first_shop(free_rerolls, &[])));
    for _ in 0..2000 {
        let offers: Vec<_> = driver
            .run()
            .shop()
            .expect("it is open")
            .offers
            .iter()
            .map(|offer| offer.card)
            .collect();
        if offers.iter().any(|card| unseen.contains(card)) {
            for card in offers {
                if unseen.contains(&card) {
                    assert_tidy_at(&mut driver, &SIZES[..3]);
                    unseen.retain(|&other| other != card);
                }
                driver.key(Key::Right);
            }
        }
        if unseen.is_empty() {
            return;
        }
        driver.key(Key::Char('r'));
    }
    panic!("never offered: {unseen:?}");
}
