//! The Nursery's views and labels.

use pomona_canvas::Form;
use pomona_rules::{Content, Profile};
use pomona_session::Save;
use pomona_ui::{Key, ScreenId, Start};

use crate::driver::{Driver, start};

fn nursery(gold: u32) -> Driver {
    let mut driver = Driver::new(Start {
        profile: Profile::with_gold(gold),
        ..start()
    });
    driver.open(ScreenId::Nursery, None);
    driver
}

/// Brings `label` to the centre and activates it.
fn choose(driver: &mut Driver, label: &str) {
    for _ in 0..30 {
        if driver.focused() == label {
            driver.key(Key::Enter);
            return driver.settle();
        }
        driver.key(Key::Right);
    }
    panic!("no `{label}` in this view");
}

/// The centre card's label, and whether it stands on a pill.
fn tag(driver: &Driver) -> (String, bool) {
    let foot = driver.rect(&driver.focused()).split_bottom(55.0).0;
    let frame = driver.app.frame();
    let text = frame
        .texts()
        .find(|text| foot.contains_rect(text.bounds()))
        .expect("the card has a label");
    let pill = frame.ui.shapes().any(|shape| {
        matches!(shape.form, Form::Rect { half, corner } if corner >= half.y - 0.01)
            && shape.bounds().contains_rect(text.bounds())
    });
    (text.content().to_owned(), pill)
}

#[test]
fn close_leaves_the_root_and_back_climbs_to_where_the_player_was() {
    let mut driver = nursery(0);
    assert!(driver.rect("CLOSE").max.cmplt([200.0, 80.0].into()).all());
    choose(&mut driver, "Pollinators");
    choose(&mut driver, "Moths");
    assert!(driver.find("CLOSE").is_none());
    driver.click("BACK");
    assert_eq!(driver.focused(), "Moths");
    driver.settle();
    choose(&mut driver, "Back");
    assert_eq!(driver.focused(), "Pollinators");
    driver.click("CLOSE");
    assert_eq!(driver.app.screen(), ScreenId::Title);
}

#[test]
fn only_an_affordable_price_stands_on_a_pill() {
    let price = Content::built_in().upgrades()[0].base;
    let (mut poor, mut rich) = (nursery(price - 1), nursery(price));
    choose(&mut poor, "Grower");
    choose(&mut rich, "Grower");
    assert_eq!(tag(&poor), (format!("{price} gold"), false));
    assert_eq!(tag(&rich), (format!("BUY · {price} gold"), true));
    poor.key(Key::Enter);
    rich.key(Key::Enter);
    assert_eq!(
        (poor.app.profile().gold(), rich.app.profile().gold()),
        (price - 1, 0)
    );
    assert!(matches!(
        rich.app.career_mut().take_saves()[..],
        [Save::Profile(_)]
    ));
}

#[test]
fn what_is_bought_reads_max_owned_active_or_select() {
    let mut driver = nursery(1_000_000);
    let word = |word: &str| (word.to_owned(), false);
    choose(&mut driver, "Grower");
    (0..9).for_each(|_| choose(&mut driver, "Nest Egg"));
    assert_eq!(tag(&driver), word("MAX"));
    choose(&mut driver, "Back");
    choose(&mut driver, "Seed Bank");
    choose(&mut driver, "Quarry Kit");
    assert_eq!(tag(&driver), word("OWNED"));
    choose(&mut driver, "Storm Pack");
    assert_eq!(tag(&driver), word("ACTIVE"));
    choose(&mut driver, "Storm Pack");
    assert_eq!(tag(&driver), word("SELECT"));
}
