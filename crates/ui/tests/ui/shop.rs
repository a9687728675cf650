//! The shop.

use pomona_rules::{CardId, Recorder};
use pomona_session::Save;
use pomona_ui::{Key, PadButton, ScreenId, Start};

use crate::driver::{Driver, start};
use crate::runs::rich_shop;

const THREE: [&str; 3] = ["heavy_hitter", "wild_fruit", "cherry_bomb"];

fn shop(dealt: &[&str]) -> Driver {
    Driver::on(ScreenId::Shop, Some(rich_shop(dealt)))
}

fn slots(driver: &Driver) -> Vec<CardId> {
    driver.run().slots().iter().map(|held| held.card).collect()
}

fn offers(driver: &Driver) -> Vec<(CardId, bool)> {
    driver
        .run()
        .shop()
        .expect("the shop is open")
        .offers
        .iter()
        .map(|offer| (offer.card, offer.sold))
        .collect()
}

#[test]
fn buy_quit_and_resume_gives_the_same_coins_and_offers() {
    let mut driver = shop(&[]);
    let (coins, price) = (
        driver.run().coins(),
        driver.run().shop().expect("it is open").offers[0].price,
    );
    driver.click("shop-buy:0");
    let Some(Save::Run(saved)) = driver.app.career_mut().take_saves().pop() else {
        panic!("a purchase is saved")
    };
    let saved = Recorder::from_bytes(&saved.to_bytes()).expect("the save opens");
    let mut resumed = Driver::new(Start {
        saved: Some(saved.into()),
        ..start()
    });
    resumed.click("Continue");
    assert_eq!(resumed.app.screen(), ScreenId::Shop);
    assert_eq!(resumed.run().coins(), coins - price);
    assert_eq!(offers(&resumed), offers(&driver));
    assert!(offers(&resumed)[0].1);
}

#[test]
fn each_button_shows_the_key_of_the_device_in_use() {
    let mut driver = shop(&THREE);
    let cap_on = |driver: &Driver, label: &str| {
        let rect = driver.rect(label);
        let first = driver
            .app
            .frame()
            .texts()
            .find(|text| rect.contains_rect(text.bounds()));
        first
            .map(|text| text.content().to_owned())
            .unwrap_or_default()
    };
    let caps = |driver: &Driver| {
        ["Reroll", "Sell", "Fuse", "Next round", "Pause"].map(|label| cap_on(driver, label))
    };
    assert_eq!(caps(&driver), ["R", "X", "F", "N", "Esc"]);
    driver.pad(PadButton::Up);
    assert_eq!(caps(&driver), ["X", "LT", "Y", "RT", "B"]);
    driver.tap("Slot 1");
    assert_eq!(cap_on(&driver, "Next round"), "Next round");
}

#[test]
fn tab_and_the_right_shoulder_move_between_offers_and_held_cards() {
    let mut driver = shop(&THREE);
    let offer = driver.focused();
    driver.key(Key::Tab);
    assert_eq!(driver.focused(), "Slot 1");
    driver.pad(PadButton::Right);
    assert_eq!(driver.focused(), "Slot 2");
    driver.pad(PadButton::RightShoulder);
    assert_eq!(driver.focused(), offer);
}

#[test]
fn selling_needs_a_chosen_card_and_pays_what_the_button_says() {
    let mut driver = shop(&THREE);
    let (mut held, coins) = (slots(&driver), driver.run().coins());
    driver.key(Key::Char('x'));
    assert_eq!(slots(&driver), held);
    driver.click("Slot 3");
    let price = driver.run().slots()[2].sell_price();
    assert!(driver.shows(&format!("+{price}")));
    driver.click("Sell");
    held.remove(2);
    assert_eq!(
        (slots(&driver), driver.run().coins()),
        (held, coins + price)
    );
}

#[test]
fn sprites_are_reordered_by_dragging_or_by_lifting() {
    let mut driver = shop(&THREE);
    let mut held = slots(&driver);
    driver.drag(
        driver.rect("Slot 1").center(),
        driver.rect("Slot 3").center(),
    );
    held[..3].rotate_left(1);
    assert_eq!(slots(&driver), held);
    for key in [
        Key::Left,
        Key::Left,
        Key::Enter,
        Key::Left,
        Key::Right,
        Key::Right,
        Key::Enter,
        Key::Left,
    ] {
        driver.key(key);
    }
    held[..3].rotate_left(1);
    assert_eq!(
        (slots(&driver), driver.focused()),
        (held, "Slot 2".to_owned())
    );
}

#[test]
fn plucking_takes_the_chosen_fruit_for_its_price() {
    let mut driver = shop(&[]);
    let (fruit, coins) = (driver.run().bucket().fruits().len(), driver.run().coins());
    let price = driver.run().shop().expect("it is open").pluck_price;
    driver.click("Pluck");
    driver.key(Key::Escape);
    assert_eq!(
        (driver.app.screen(), driver.run().coins()),
        (ScreenId::Shop, coins)
    );
    driver.click("Pluck");
    driver.click("Pluck it");
    assert_eq!(
        (driver.run().bucket().fruits().len(), driver.run().coins()),
        (fruit - 1, coins - price)
    );
}

#[test]
fn a_hundred_previews_change_nothing() {
    let mut driver = shop(&THREE);
    let hash = driver.run().hash();
    driver.click("Fuse");
    for pick in 0..100 {
        driver.tap(&format!("Slot {}", pick * 7 % 5 % 3 + 1));
    }
    assert_eq!(driver.run().hash(), hash);
}
