//! The screen of mods.

use pomona_rules::Content;
use pomona_ui::{Gallery, Locale, ModEntry, ModList, ModReport, ModSwitch, Request, ScreenId};

use crate::driver::{CHOOSERS, Driver, SIZES};
use crate::layout::assert_tidy_at;

/// Their words have accents, as the pseudo-locale's must.
fn with_mods(count: usize) -> Driver {
    let content = Content::built_in();
    let report = ModReport {
        cards: content.deck()[..12].to_vec(),
        overrides: vec![("é".repeat(60), vec!["mélon".to_owned(); 40]); 9],
        displaced: vec!["pogó".to_owned()],
        messages: 2_500,
        ..ModReport::default()
    };
    let entry = |index: usize| ModEntry {
        name: format!("mód {index}{}", " verý lóng".repeat(index / 3)),
        switch: match index {
            _ if index + 1 == count => ModSwitch::Given,
            0 => ModSwitch::On,
            _ => ModSwitch::Off,
        },
        report: match index {
            1 => Err(format!("{}\n", "fáult ".repeat(60)).repeat(50)),
            _ => Ok(report.clone()),
        },
    };
    let list = ModList {
        folder: "/é".repeat(90),
        entries: (0..count).map(entry).collect(),
    };
    let mut driver = Driver::on(ScreenId::Mods, None);
    assert!(matches!(
        driver.app.take_requests()[..],
        [Request::ListMods]
    ));
    driver.app.set_mods(list, content, Gallery::default());
    driver
}

#[test]
fn every_device_switches_and_orders_all_but_those_of_the_command_line() {
    for choose in CHOOSERS {
        let mut driver = with_mods(3);
        for label in ["Switch mód 1", "Move mód 0 later", "Move mód 0 later"] {
            choose(&mut driver, label);
        }
        let requests = driver.app.take_requests();
        let [_, Request::ArrangeMods(order)] = &requests[..] else {
            panic!("{} requests", requests.len());
        };
        assert_eq!(
            *order,
            ["mód 1", "mód 0"].map(|name| (name.to_owned(), true))
        );
        assert!(driver.find("Switch mód 2").is_none() && driver.find("mód 2").is_some());
    }
}

#[test]
fn long_names_faults_and_lists_stay_tidy() {
    for locale in Locale::all() {
        for (count, name) in [(0, "mods-reload"), (20, "mód 0"), (20, "mód 1")] {
            let mut driver = with_mods(count).speaking(locale);
            driver.tap(name);
            driver.tap_at(pomona_canvas::Vec2::ONE);
            assert_tidy_at(&mut driver, &SIZES);
            if locale == Locale::ENGLISH {
                driver.assert_legible();
                assert_eq!(driver.shows("fáult"), name == "mód 1");
            }
        }
    }
}
