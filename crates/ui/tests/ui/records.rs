//! The Almanac's grid of kits by stakes, and the records of the old rules.

use std::collections::BTreeSet;

use pomona_canvas::Form;
use pomona_rules::{Content, Profile, Records};
use pomona_ui::{Locale, ScreenId, Start};

use crate::driver::{Driver, SIZES, start};
use crate::layout::assert_tidy_at;

pub(crate) fn released_profile() -> Profile {
    Profile::from_bytes(include_bytes!(
        "../../../../tests/fixtures/v1/player.profile"
    ))
    .unwrap()
}

fn on_tab(tab: &str, start: Start) -> Driver {
    let mut driver = Driver::new(start);
    driver.open(ScreenId::Almanac, None);
    driver.click(tab);
    driver
}

#[test]
fn a_kit_s_row_has_a_star_on_its_best_stake() {
    let content = Content::built_in();
    let (won, unwon) = (&content.kits()[1], &content.kits()[0]);
    let wins_by_kit = [(won.id.clone(), 2), ("a_lost_kit".to_owned(), 1)].into();
    let profile = Profile::default().with_records(Records {
        wins_by_kit,
        ..Records::default()
    });
    let mut driver = on_tab("almanac-stakes", Start { profile, ..start() });
    let frame = driver.app.frame();
    let stars = frame
        .ui
        .shapes()
        .filter(|it| matches!(it.form, Form::Star { .. }));
    let [star] = stars.map(|it| it.center).collect::<Vec<_>>()[..] else {
        panic!("one kit has a win");
    };
    let third = frame
        .texts()
        .find(|it| it.content() == "3")
        .unwrap()
        .bounds();
    assert!(driver.rect(&won.name).contains(star) && (star.x - third.center().x).abs() < 2.0);
    assert!(driver.shows("3 of "));
    driver.assert_legible();
    for (kit, tip) in [(won, "Best win: stake 3"), (unwon, "No win with this kit")] {
        driver.point(driver.rect(&kit.name).center());
        assert!(driver.shows(tip));
    }
}

#[test]
fn the_pages_reach_every_kit_and_stake_that_mods_add() {
    let entries =
        |list| (0..30).map(move |it| format!("[[{list}]]\nid = 'm{it}'\nname = 'Mý {it}'\n"));
    let text: String = entries("kit").chain(entries("stake")).collect();
    let content = Content::with_mods(vec![("a.toml", text).into()]).unwrap();
    let (kits, stakes) = (content.kits().len(), content.stakes().len());
    let mut driver =
        on_tab("almanac-stakes", Start { content, ..start() }).speaking(Locale::PSEUDO);
    assert_tidy_at(&mut driver, &SIZES);
    let mut seen = BTreeSet::new();
    for _ in 0..30 {
        let numbers: Vec<usize> = driver
            .texts()
            .iter()
            .filter_map(|it| it.parse().ok())
            .collect();
        let shown = (0..kits).filter(|kit| driver.find(&format!("stakes-kit:{kit}")).is_some());
        seen.extend(shown.flat_map(|kit| numbers.iter().map(move |&stake| (kit, stake))));
        driver.click("next-page");
    }
    assert_eq!(seen.len(), kits * stakes);
}

#[test]
fn an_old_profile_s_scores_stand_apart() {
    assert!(!on_tab("almanac-records", start()).shows("OLD RULES"));
    let mut driver = on_tab(
        "almanac-records",
        Start {
            profile: released_profile(),
            ..start()
        },
    );
    let texts = driver.texts();
    let (new, old) = texts.split_at(
        texts
            .iter()
            .position(|it| it == "UNDER THE OLD RULES")
            .unwrap(),
    );
    let has = |texts: &[String], entry: [&str; 2]| texts.windows(2).any(|pair| pair == entry);
    assert!(has(new, ["0", "Harvest score"]) && has(new, ["6", "Furthest round"]));
    assert!(has(old, ["24,960", "Harvest score"]) && has(old, ["6,425", "Best merge"]));
    driver.assert_legible();
    assert_tidy_at(&mut driver, &SIZES);
    assert_tidy_at(&mut driver.speaking(Locale::PSEUDO), &SIZES);
}
