//! Buying a twin onto its card.

use pomona_rules::{Command, Recorder, Setup};
use pomona_ui::{Key, Locale, ScreenId};

use crate::driver::{CHOOSERS, Driver, SIZES};
use crate::layout::assert_tidy_at;
use crate::runs::{easy_content, shop_on};

/// A shop with `slots` slots whose first offer is the twin of the only card held.
fn shop_with_a_twin(slots: u8, rank: u8) -> Recorder {
    let figures = "[shop]\nreroll = 0\nreroll_step = 0\n[coins]\nstart = 500";
    let content = easy_content(&format!("{figures}\n[hand]\nslots = {slots}"));
    let mut shop = shop_on(content, Setup::harvest(1), &[&format!("wild_fruit:{rank}")]);
    for _ in 0..5000 {
        let run = shop.run();
        if run.shop().expect("it is open").offers[0].card == run.slots()[0].card {
            return shop;
        }
        shop.apply(&Command::Reroll, &mut Vec::new())
            .expect("it is free");
    }
    panic!("the twin is never offered");
}

fn ranks(driver: &Driver) -> Vec<u8> {
    driver.run().slots().iter().map(|held| held.rank).collect()
}

#[test]
fn with_the_slots_full_a_twin_is_bought_onto_its_card_for_the_price_shown() {
    let mut driver = Driver::on(ScreenId::Shop, Some(shop_with_a_twin(1, 2)));
    let (coins, price) = (driver.run().coins(), driver.run().price_onto(0, 0).unwrap());
    assert!(driver.shows(&format!("RANK UP · {price} coins")));
    for locale in [Locale::PSEUDO, Locale::ENGLISH] {
        driver = driver.speaking(locale);
        assert_tidy_at(&mut driver, &SIZES);
    }
    driver.key(Key::Space);
    assert_eq!(
        (ranks(&driver), driver.run().coins()),
        (vec![3], coins - price)
    );
}

#[test]
fn with_a_slot_free_each_device_can_buy_a_twin_either_way() {
    let shop = shop_with_a_twin(2, 2);
    for choose in CHOOSERS {
        let mut driver = Driver::on(ScreenId::Shop, Some(shop.clone()));
        driver.key(Key::Tab);
        choose(&mut driver, "Rank up");
        assert!(ranks(&driver) == [3] && driver.find("Rank up").is_none());
    }
    let mut driver = Driver::on(ScreenId::Shop, Some(shop));
    driver.key(Key::Space);
    assert_eq!(ranks(&driver), [2, 1]);
}

#[test]
fn the_top_rank_is_offered_no_rank_up() {
    let driver = Driver::on(ScreenId::Shop, Some(shop_with_a_twin(1, 9)));
    assert!(driver.find("Rank up").is_none() && !driver.shows("RANK UP"));
}

#[test]
fn an_offers_figures_are_off_its_face_and_looking_at_them_buys_nothing() {
    let shop = shop_with_a_twin(2, 1);
    let readers: [fn(&mut Driver); 3] = [
        |driver| driver.click("Details"),
        |driver| driver.tap("Details"),
        |driver| driver.key(Key::Down),
    ];
    for read in readers {
        let mut driver = Driver::on(ScreenId::Shop, Some(shop.clone()));
        assert!(!driver.shows("Guard"));
        read(&mut driver);
        assert!(driver.shows("Guard") && driver.run().hash() == shop.run().hash());
    }
}
