//! The Nursery's views and labels.

use pomona_canvas::Form;
use pomona_rules::{Content, Profile};
use pomona_session::Save;
use pomona_ui::{Key, PadButton, ScreenId, Start};

use crate::driver::{CHOOSERS, Driver, SIZES, start};
use crate::layout::assert_tidy_at;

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
    let price = Content::built_in().upgrades()[0].base.unwrap();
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

/// What the strip writes for the item called `name`, and whether that stands on a pill.
fn on_strip(driver: &Driver, name: &str) -> (String, bool) {
    let (cell, frame) = (driver.rect(&format!("Go to {name}")), driver.app.frame());
    let mut texts = frame.texts();
    let text = texts.find(|text| cell.contains_rect(text.bounds()) && text.content() != name);
    let text = text.expect("the cell says how it stands");
    let pill = frame.ui.shapes().any(|shape| {
        cell.inset(1.0).contains_rect(shape.bounds()) && shape.bounds().contains_rect(text.bounds())
    });
    (text.content().to_owned(), pill)
}

#[test]
fn the_strip_shows_what_is_owned_and_affordable_in_the_whole_category() {
    let content = Content::built_in();
    let mut kits: Vec<_> = content.upgrades().iter().collect();
    kits.retain(|upgrade| upgrade.category == "seed_bank" && upgrade.base.is_some());
    kits.sort_by_key(|upgrade| upgrade.base);
    let (bought, gold) = (kits[0], kits[3].base.unwrap());
    let mut driver = nursery(bought.base.unwrap() + gold);
    choose(&mut driver, "Seed Bank");
    choose(&mut driver, &bought.name);
    assert!(["OWNED", "ACTIVE"].contains(&&*on_strip(&driver, &bought.name).0));
    for kit in &kits[1..] {
        let expected = (kit.base.unwrap().to_string(), kit.base.unwrap() <= gold);
        assert_eq!(on_strip(&driver, &kit.name), expected);
    }
    driver.key(Key::Escape);
    let affordable = kits[1..]
        .iter()
        .filter(|kit| kit.base.unwrap() <= gold)
        .count();
    assert!(affordable < kits.len() - 1);
    assert_eq!(
        on_strip(&driver, "Seed Bank"),
        (format!("{affordable} to buy"), true)
    );
    assert_eq!(
        on_strip(&nursery(0), "Buckets"),
        ("1/6 owned".to_owned(), false)
    );
}

#[test]
fn each_device_jumps_by_the_strip_and_buys_nothing() {
    let ways_in: [fn(&mut Driver); 4] = [
        |_| {},
        |_| {},
        |driver| driver.key(Key::Tab),
        |driver| driver.pad(PadButton::RightShoulder),
    ];
    for (enter, choose_cell) in ways_in.into_iter().zip(CHOOSERS) {
        let mut driver = nursery(9999);
        choose(&mut driver, "Grower");
        let centre = driver.rect("Nest Egg");
        for name in ["Light Touch", "Light Touch", "Long Days"] {
            enter(&mut driver);
            choose_cell(&mut driver, &format!("Go to {name}"));
            driver.settle();
            assert_eq!(
                (driver.focused(), driver.rect(name)),
                (name.to_owned(), centre)
            );
        }
        assert_eq!(driver.app.profile().gold(), 9999);
    }
}

#[test]
fn back_leaves_the_strip_before_it_leaves_the_category() {
    let mut driver = nursery(0);
    choose(&mut driver, "Grower");
    for key in [Key::Tab, Key::Left] {
        driver.key(key);
    }
    assert_eq!(driver.focused(), "Go to Wide Stall");
    driver.key(Key::Escape);
    assert_eq!(driver.focused(), "Nest Egg");
}

#[test]
fn down_and_up_change_rows_in_a_strip_of_two() {
    let mut driver = nursery(0);
    choose(&mut driver, "Grower");
    driver.resize(SIZES[2]);
    driver.key(Key::Tab);
    let first = driver.rect(&driver.focused());
    driver.key(Key::Down);
    let second = driver.rect(&driver.focused());
    assert!(second.min.x == first.min.x && second.min.y > first.max.y);
    driver.key(Key::Up);
    assert_eq!(driver.focused(), "Go to Nest Egg");
}

#[test]
fn a_mods_long_category_is_tidy_and_wholly_reached() {
    let upgrade = |number| {
        format!(
            "[[upgrade]]\nid = 'plot_{number}'\nname = 'Plot {number}'\ncategory = 'grower'\n\
             base = 5\neffect = [{{ run = {{ stat = 'drops', by = 1 }} }}]\n"
        )
    };
    let file = (
        "plots.toml".to_owned(),
        (0..40).map(upgrade).collect::<String>(),
    );
    let content = Content::with_mods(vec![file.into()]).expect("the mod is sound");
    let mut driver = Driver::new(Start { content, ..start() });
    driver.open(ScreenId::Nursery, None);
    choose(&mut driver, "Grower");
    assert_tidy_at(&mut driver, &SIZES);
    for key in [Key::Tab, Key::Left, Key::Space] {
        driver.key(key);
    }
    assert_eq!(driver.focused(), "Plot 39");
}

#[test]
fn a_keyword_on_the_centre_card_is_explained_and_not_acted_on() {
    let mut driver = Driver::on(ScreenId::Setup, None);
    driver.key(Key::Right);
    driver.settle();
    let plain = driver.texts().len();
    driver.key(Key::Char('f'));
    assert!(driver.shows("Explain") && driver.texts().len() > plain + 2);

    let line = (driver.app.frame().texts()).find(|it| it.content().starts_with("Chains last"));
    let word = line.and_then(|line| line.boxes(0..6).next());
    driver.click_at(word.expect("the kit's line shows").center());
    assert!(driver.app.session().is_none() && driver.texts().contains(&"Chain".to_owned()));
}
