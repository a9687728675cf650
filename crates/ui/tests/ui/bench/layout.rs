//! The bench is tidy and legible whatever is on it, and its button is never covered.

use pomona_canvas::Item;
use pomona_rules::{Content, Recorder};
use pomona_ui::{Locale, Percent, ScreenId, Settings, Start};

use super::{REVEAL, id, ritual_shop};
use crate::driver::{Driver, SIZES, languages_and_scales, start};
use crate::layout::assert_tidy_at;
use crate::runs::{easy_content, first_shop, rich_shop};

/// Checks the bench after each click, and then the reveal, in both locales and the least room.
#[track_caller]
fn tour(shop: &Recorder, clicks: &[&str]) {
    for (locale, percent) in languages_and_scales() {
        let settings = Settings {
            interface_scale: Percent::new(percent),
            ..start().settings
        };
        let mut driver = Driver::new(Start {
            settings,
            ..start()
        })
        .speaking(locale);
        driver.open(ScreenId::Fusion, Some(shop.clone()));
        for &name in clicks
            .iter()
            .chain(&["bench-figures", "close", "bench-confirm"])
        {
            driver.click(name);
            if name == "bench-confirm" {
                driver.wait(REVEAL);
                assert!(driver.find("bench-keep").is_some());
            }
            assert_tidy_at(&mut driver, &SIZES[..3]);
            if locale == Locale::ENGLISH {
                driver.assert_legible();
            }
        }
    }
}

/// The most slots and pockets, with a graft on every sprite.
fn fullest_shop() -> Recorder {
    let content = easy_content("[hand]\nslots = 8\npockets = 4\n[coins]\nstart = 500");
    let sprites: Vec<_> = content.fusion().sprites().step_by(5).map(id).collect();
    let grafted = sprites
        .chunks(2)
        .map(|it| format!("{}:9+{}:5", it[0], it[1]));
    let pocketed = content.deck().iter().filter(|card| card.family.is_none());
    let pocketed = pocketed.take(4).map(|card| card.id.to_string());
    let cards: Vec<_> = grafted.take(8).chain(pocketed).collect();
    first_shop(
        content,
        &cards.iter().map(String::as_str).collect::<Vec<_>>(),
    )
}

#[test]
fn the_fullest_bench_is_tidy_from_a_pair_to_the_longest_chain() {
    let slots: Vec<_> = (0..8).map(|slot| format!("slot:{slot}")).collect();
    let mut clicks = vec!["bench-pair:27", "bench-clear"];
    clicks.extend(slots.iter().map(String::as_str));
    tour(&fullest_shop(), &clicks);
}

#[test]
fn a_ritual_and_an_evolution_are_tidy() {
    tour(&ritual_shop(), &["pocket:0", "bench-graft:2"]);
    let [a, b] = Content::built_in().evolutions()[0].inputs.map(id);
    tour(&rich_shop(&[&a, &b]), &["bench-graft:1"]);
}

/// Twins give their own card, so half of the sprites are also checked as the result.
#[test]
fn every_sprite_is_legible_as_one_of_four_grafts() {
    let content = Content::built_in();
    let mut driver = Driver::new(start());
    let sprites: Vec<_> = content.fusion().sprites().map(id).collect();
    for four in sprites
        .windows(4)
        .step_by(4)
        .chain(sprites.windows(4).last())
    {
        let grafted = [0, 2].map(|at| format!("{}:9+{}:5", four[at], four[at + 1]));
        let mut dealt = vec![&*grafted[0], &grafted[1]];
        dealt.extend([1, 1, 3, 3].map(|at| four[at].as_str()));
        let shop = first_shop(easy_content("[hand]\nslots = 6"), &dealt);
        driver.open(ScreenId::Fusion, Some(shop));
        for pair in [
            "Slots 1 and 2",
            "Graft 2",
            "Graft 3",
            "Slots 3 and 4",
            "Slots 5 and 6",
        ] {
            driver.click(pair);
            driver.assert_legible();
        }
        for slot in 0..6 {
            driver.point(driver.rect(&format!("slot:{slot}")).center());
            driver.assert_legible();
        }
    }
}

#[test]
fn nothing_that_is_pointed_at_covers_the_button() {
    let mut driver = Driver::on(ScreenId::Fusion, Some(fullest_shop()));
    for size in &SIZES[..3] {
        driver.resize(*size);
        let controls = driver.app.controls().to_vec();
        let button = driver.rect("bench-confirm").center() / driver.unit();
        let panes = |driver: &Driver| {
            let items = driver.app.frame().ui.items.iter();
            let is_over = |item: &&Item| {
                matches!(item, Item::Shape(pane)
                    if pane.color.a > 0.9 && pane.stroke.is_none() && pane.bounds().contains(button))
            };
            items.filter(is_over).count()
        };
        let at_rest = panes(&driver);
        for control in controls {
            driver.point(control.rect.center());
            assert_eq!(panes(&driver), at_rest, "{} at {size:?}", control.label);
        }
    }
}
