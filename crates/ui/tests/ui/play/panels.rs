//! The panels, and the way from one round to the next.

use crate::driver::Driver;
use pomona_rules::{Content, Phase, Setup};
use pomona_ui::{Key, ScreenId};

use super::{classic, dealt, play_until, playing};
use crate::driver::{DEFAULT_SIZE, SIZES};
use crate::runs::{begin, easy_content, own_content};

#[test]
fn every_panel_explains_itself_and_is_tidy_at_every_size() {
    let hand = [
        "heavy_hitter",
        "back_pocket",
        "crystal_ball",
        "second_wind",
        "safety_net",
    ];
    let harvest = begin(Content::built_in(), dealt(Setup::harvest(u64::MAX), &hand));
    let grafted = ["heavy_hitter:9+wild_fruit:5", "bouncy_berry+heavy_hitter"];
    let sandbox = begin(Content::built_in(), dealt(Setup::sandbox(1), &grafted));
    for session in [classic(&[]), classic(&hand), harvest, sandbox] {
        let mut driver = playing(session);
        for size in SIZES {
            driver.resize(size);
            driver.point(pomona_canvas::Vec2::ZERO);
            let unexplained = driver.texts().len();
            for label in driver.labels().iter().filter(|label| *label != "Pause") {
                driver.point(driver.rect(label).center());
                assert!(
                    driver.texts().len() >= unexplained + 2,
                    "`{label}` has no tooltip"
                );
                driver.assert_tidy();
                if size == DEFAULT_SIZE {
                    driver.assert_legible();
                }
            }
        }
    }
}

#[test]
fn every_weather_is_named_seen_and_tidy() {
    let content = easy_content("rounds_a_month = 1\nmonth_ends = ['weather']");
    let mut unseen: Vec<_> = content
        .weathers()
        .iter()
        .map(|weather| weather.name.clone())
        .collect();
    for seed in 0..400 {
        let session = begin(content.clone(), Setup::harvest(seed));
        let weather = session
            .run()
            .round()
            .and_then(|round| round.weather)
            .expect("every round ends a month");
        let name = &content.weather(weather).name;
        if !unseen.contains(name) {
            continue;
        }
        unseen.retain(|other| other != name);
        let mut driver = playing(session);
        assert!(
            driver.shows(name) && driver.app.frame().particles.len() >= 10,
            "{name}"
        );
        for size in SIZES {
            driver.resize(size);
            driver.point(driver.rect(name).center());
            driver.assert_tidy();
        }
    }
    assert_eq!(unseen, [""; 0]);
}

#[test]
fn a_cleared_round_stays_in_view_before_the_shop() {
    let mut driver = playing(begin(easy_content(""), Setup::harvest(1)));
    assert!(driver.shows("Score 1 in"));
    play_until(&mut driver, |driver| driver.run().phase() == Phase::Shop);
    driver.wait(1.0);
    assert!(
        driver.shows("Round cleared!")
            && driver.shows("Round 1/")
            && driver.shows("Quota of 1 met")
    );
    driver.wait(1.5);
    assert_eq!(driver.app.screen(), ScreenId::Shop);
    driver.key(Key::Char('n'));
    driver.settle();
    assert!(driver.shows("Round 2/") && !driver.shows("Round cleared!"));
}

#[test]
fn a_win_is_announced_on_its_own_round() {
    let mut driver = playing(begin(
        easy_content("months = 1\nrounds_a_month = 1"),
        Setup::harvest(1),
    ));
    play_until(&mut driver, |driver| driver.run().is_over());
    driver.wait(1.0);
    assert!(driver.shows("Harvest home!") && driver.shows("Round 1/1"));
}

#[test]
fn practice_is_not_promised_a_record() {
    assert!(playing(classic(&[])).shows("record"));
    assert!(!playing(classic(&["cherry_bomb"])).shows("record"));
}

fn pointing_at(slot: u8, cards: &[&str]) -> Driver {
    let mut driver = playing(begin(own_content(), dealt(Setup::classic(3), cards)));
    driver.point(driver.rect(&format!("Slot {slot}")).center());
    driver.wait(1.0);
    driver
}

#[test]
fn a_cards_text_counts_the_ranks_lent_to_it_and_names_the_lender() {
    let lent = pointing_at(2, &["mirror", "adder"]);
    for words in ["300 points", "Mirror lends it 2 ranks", "works at rank 3"] {
        assert!(lent.shows(words), "{words}: {:?}", lent.texts());
    }
    let passed_over = pointing_at(1, &["adder", "mirror"]);
    assert!(passed_over.shows("100 points") && !passed_over.shows("rank"));
}

#[test]
fn each_of_two_copies_names_its_value_as_the_total() {
    for slot in [1, 2] {
        let driver = pointing_at(slot, &["adder", "adder"]);
        assert!(driver.shows("200 points") && driver.shows("total of all 2 copies"));
    }
}

#[test]
fn a_later_copy_points_to_the_slot_that_it_fires_from() {
    let cards = ["doubler", "booster+adder", "adder"];
    let driver = pointing_at(3, &cards);
    assert!(driver.shows("fire as one from slot 2") && driver.shows("Adds 200 points."));
    let texts = driver.texts();
    let pointers = texts.iter().filter(|text| text.starts_with("fires from"));
    assert_eq!(pointers.collect::<Vec<_>>(), ["fires from slot 2"]);
}

#[test]
fn a_tooltip_gives_the_line_and_the_exact_rule_of_a_card_and_of_its_graft() {
    let driver = pointing_at(1, &["booster:2+adder:3"]);
    for words in [
        "Adds 6 mult.",
        "Graft: Adder · rank 3",
        "Adds 300 points.",
        "Exactly: Each merge",
    ] {
        assert!(driver.shows(words), "{words}: {:?}", driver.texts());
    }
}
