//! The garden behind the Nursery's carousel.

use std::sync::Arc;

use pomona_canvas::{Item, Rect};
use pomona_rules::{Content, Profile};
use pomona_ui::{Key, Locale, ScreenId, Settings, Start};

use crate::driver::{CHOOSERS, Driver, SIZES, start};
use crate::layout::assert_tidy_at;

const UPGRADE: &str = "[[upgrade]]\nid = 'ID'\nname = 'Mulch ID'\ncategory = 'grower'\nlevels = 9\n\
    base = 1\ngrowth = 1\neffect = [{ run = { stat = 'drops', by = 1 } }]\n";

fn with_upgrades(count: usize) -> Arc<Content> {
    let text: String = (0..count)
        .map(|it| UPGRADE.replace("ID", &it.to_string()))
        .collect();
    Content::with_mods(vec![("a.toml", text).into()]).unwrap()
}

fn in_the_garden(content: &Arc<Content>, profile: &Profile) -> Driver {
    let mut driver = Driver::new(Start {
        content: content.clone(),
        profile: profile.clone(),
        settings: Settings {
            reduced_motion: true,
            ..start().settings
        },
        ..start()
    });
    driver.open(ScreenId::Nursery, None);
    driver.click("garden-visit");
    driver
}

/// How many shapes, fruits and pictures stand on a plot, clear of the grass.
fn standing_on(driver: &Driver, plot: Rect) -> usize {
    let plot = plot.split_bottom(12.0).1;
    let is_on = |item: &&Item| match item {
        Item::Shape(shape) => !shape.additive && plot.contains(shape.center),
        Item::Fruit(fruit) => plot.contains(fruit.center),
        Item::Picture(picture) => plot.contains(picture.rect.center()),
        Item::Text(_) | Item::Outline(_) => false,
    };
    driver.app.frame().stage.items.iter().filter(is_on).count()
}

#[test]
fn every_upgrade_that_is_bought_fills_its_own_plot() {
    let content = Content::built_in();
    let fresh = Profile::with_gold(u32::MAX);
    let bare = in_the_garden(&content, &fresh);
    let mut bought = 0;
    for (index, upgrade) in content.upgrades().iter().enumerate() {
        let mut profile = fresh.clone();
        if profile.activate(&content, &upgrade.id).is_ok() {
            let (grown, plot) = (in_the_garden(&content, &profile), bare.rect(&upgrade.name));
            let [before, after] = [&bare, &grown].map(|it| standing_on(it, plot));
            assert_ne!(before, after, "upgrade {index}, {}", upgrade.id);
            bought += 1;
        }
    }
    assert!(bought > 20);
}

#[test]
fn a_mod_s_upgrade_bears_a_fruit_for_each_level() {
    let (content, mut profile) = (with_upgrades(1), Profile::with_gold(9));
    for level in 0..=9 {
        let driver = in_the_garden(&content, &profile);
        let tree = driver.rect("Mulch 0").inset_xy(-40.0, 0.0);
        let fruits = driver.app.frame().stage.fruits();
        assert_eq!(fruits.filter(|it| tree.contains(it.center)).count(), level);
        let _maxed = profile.activate(&content, "0");
    }
}

#[test]
fn every_device_visits_the_garden_and_a_chosen_plant_comes_to_the_centre() {
    let content = with_upgrades(1);
    for (device, choose) in CHOOSERS.into_iter().enumerate() {
        let mut driver = in_the_garden(&content, &Profile::default());
        choose(&mut driver, "Mulch 0");
        if device == 1 {
            assert!(driver.shows("Not planted yet"), "a tap reads");
        } else {
            assert!(!driver.shows("Your garden") && driver.focused() == "Mulch 0");
        }
    }
    let mut driver = Driver::on(ScreenId::Nursery, None);
    driver.pad(pomona_ui::Bindings::default().get(pomona_ui::Action::Reroll));
    assert!(driver.shows("Your garden"));
    driver.assert_legible();
    driver.key(Key::Escape);
    assert!(driver.find("carousel-card:0").is_some());
}

#[test]
fn a_garden_of_any_size_is_tidy() {
    for locale in Locale::all() {
        for count in [1, 200] {
            let content = with_upgrades(count);
            let mut driver = in_the_garden(&content, &Profile::default()).speaking(locale);
            driver.point(pomona_canvas::Vec2::ONE);
            let plots = driver.app.controls().len() - 1;
            assert_eq!(plots, content.upgrades().len());
            assert_tidy_at(&mut driver, &SIZES);
        }
    }
}
