//! Events are seen and heard, and the options that tone them down do so.

use pomona_canvas::{Cue, Face, Item, OutlinePaint, Vec2};
use pomona_rules::effects::Mark;
use pomona_ui::{Key, ScreenId, Settings};

use super::{FRAME, classic, heard, play_until, playing, playing_with};
use crate::driver::Driver;

#[test]
fn a_landing_squashes_and_is_heard() {
    let mut driver = playing(classic(&[]));
    driver.key(Key::Space);
    let landed = (0..120).any(|_| {
        heard(driver.app.advance(FRAME), |cue| {
            matches!(cue, Cue::Impact { .. })
        })
    });
    assert!(landed);
    let fruit = driver.app.frame().fruits[0];
    assert!(fruit.squash > 0.1 && fruit.face == Face::Wince, "{fruit:?}");
    driver.wait(20.0);
    assert_eq!(driver.app.frame().fruits[0].face, Face::Asleep);
}

#[test]
fn a_merge_pops_with_juice_and_its_points_then_all_clears() {
    let mut driver = playing(classic(&[]));
    play_until(&mut driver, |driver| {
        heard(driver.app.frame(), |cue| matches!(cue, Cue::Merge { .. }))
    });
    assert!(driver.app.frame().particles.len() > 10);
    let total = format!("+{}", driver.run().score());
    driver.wait(0.25);
    assert!(driver.shows(&total));
    driver.wait(8.0);
    assert!(driver.app.frame().particles.is_empty() && !driver.shows("+"));
    let score = driver.run().score().to_string();
    assert!(
        driver
            .texts()
            .iter()
            .any(|text| text.replace(',', "") == score)
    );
    assert_eq!(
        driver.app.frame().fruits.len(),
        driver.run().bucket().fruits().len() + 1
    );
}

#[test]
fn a_rushed_drop_that_breaks_a_chain_is_told() {
    let mut driver = playing(classic(&[]));
    play_until(&mut driver, |driver| driver.shows("Rushed!"));
    assert!(driver.run().bucket().merges() > 0);
}

#[test]
fn cherry_bombs_ring_grows_to_exactly_its_radius_and_shakes() {
    let mut driver = playing(classic(&["cherry_bomb"]));
    assert_eq!(driver.app.frame().shake, Vec2::ZERO);
    play_until(&mut driver, |driver| {
        heard(driver.app.frame(), |cue| matches!(cue, Cue::Blast { .. }))
    });
    assert_ne!(driver.app.frame().shake, Vec2::ZERO);
    let centre = driver.app.frame().shockwaves.last().expect("a ring").center;
    let radii: Vec<f32> = (0..60)
        .filter_map(|_| {
            Some(
                driver
                    .app
                    .advance(FRAME)
                    .shockwaves
                    .iter()
                    .find(|wave| wave.center == centre)?
                    .radius,
            )
        })
        .collect();
    assert!(radii.is_sorted() && radii[0] < 100.0);
    assert_eq!(radii.last(), Some(&200.0));
}

#[test]
fn heavy_hitter_darkens_the_held_fruit_and_counts_its_charges() {
    let mut driver = playing(classic(&["heavy_hitter"]));
    assert!(driver.shows("3/3"));
    assert_eq!(driver.app.frame().fruits[0].dark, 1.0);
    driver.key(Key::Space);
    driver.wait(0.3);
    assert!(driver.shows("2/3"));
    assert_eq!(driver.app.frame().fruits[0].dark, 1.0);
    driver.wait(2.0);
    assert!(driver.app.frame().fruits[0].dark < 0.5);
}

#[test]
fn a_wild_fruit_wears_a_rainbow_at_four_fifths_of_a_hertz() {
    let phase = |frame: &pomona_canvas::Frame| {
        frame
            .outlines
            .iter()
            .find_map(|outline| match outline.paint {
                OutlinePaint::Rainbow { phase } => Some(phase),
                OutlinePaint::Plain(_) => None,
            })
    };
    let mut driver = playing(classic(&["wild_fruit"]));
    play_until(&mut driver, |driver| phase(driver.app.frame()).is_some());
    let before = phase(driver.app.frame()).unwrap();
    driver.wait(0.25);
    assert!((phase(driver.app.frame()).unwrap() - before - 0.2).abs() < 1e-3);
}

#[test]
fn a_wild_fruit_keeps_its_rainbow_in_the_summarys_bucket() {
    let mut driver = playing(classic(&["wild_fruit"]));
    play_until(&mut driver, |driver| {
        let mut fruits = driver.run().bucket().fruits();
        fruits.any(|fruit| fruit.marks.has(Mark::Wild))
    });
    driver.open(ScreenId::Summary, None);
    let layer = &driver.app.frame().ui;
    let is_rainbow_on_fruit = |item: &Item| match item {
        Item::Outline(band) => {
            matches!(band.paint, OutlinePaint::Rainbow { .. })
                && layer.fruits().any(|fruit| fruit.center == band.center)
        }
        _ => false,
    };
    assert!(layer.items.iter().any(is_rainbow_on_fruit));
}

#[test]
fn bouncy_berry_lights_only_the_small_fruit_and_flashes_it_on_impact() {
    let mut driver = playing(classic(&["bouncy_berry"]));
    play_until(&mut driver, |driver| {
        let frame = driver.app.frame();
        let flashed = frame
            .fruits
            .iter()
            .any(|fruit| fruit.tier <= 2 && fruit.flash > 0.4);
        flashed && driver.run().bucket().merges() == 0
    });
    driver.wait(1.0);
    for fruit in driver
        .app
        .frame()
        .fruits
        .iter()
        .filter(|fruit| fruit.alpha == 1.0)
    {
        assert_eq!(fruit.glow.a > 0.0, fruit.tier <= 2, "{fruit:?}");
    }
}

#[test]
fn an_overflow_is_warned_of_counted_down_and_leads_to_the_summary() {
    let mut driver = playing(classic(&[]));
    play_until(&mut driver, |driver| {
        heard(
            driver.app.frame(),
            |cue| matches!(cue, Cue::Warning { urgency } if *urgency > 0.5),
        )
    });
    let frame = driver.app.frame();
    assert_eq!(frame.sound.tension, 1.0);
    assert!(frame.fruits.iter().any(|fruit| fruit.face == Face::Worried));
    assert!(
        driver
            .texts()
            .iter()
            .any(|text| text.starts_with("0.") || text == "1.0")
    );
    play_until(&mut driver, |driver| driver.shows("Overflow!"));
    driver.key(Key::Space);
    assert_eq!(
        driver.app.screen(),
        ScreenId::Play,
        "a stray drop does not skip the ending"
    );
    driver.wait(2.5);
    assert_eq!(driver.app.screen(), ScreenId::Summary);
}

#[test]
fn reduced_motion_never_shakes_flashes_or_wobbles() {
    let settings = Settings {
        reduced_motion: true,
        ..Settings::default()
    };
    let mut driver = playing_with(settings, classic(&["cherry_bomb", "bouncy_berry"]));
    let rest: Vec2 = driver.app.frame().camera.origin;
    play_until(&mut driver, |driver| {
        let frame = driver.app.frame();
        assert_eq!((frame.camera.origin, frame.shake), (rest, Vec2::ZERO));
        assert!(
            frame
                .fruits
                .iter()
                .all(|fruit| fruit.flash == 0.0 && fruit.squash == 0.0 && !fruit.blink)
        );
        driver.run().bucket().blasts() > 0
    });
}

#[test]
fn high_contrast_numbers_the_fruit() {
    let numerals = |high_contrast| {
        let driver = playing_with(
            Settings {
                high_contrast,
                ..Settings::default()
            },
            classic(&[]),
        );
        let numeral = (driver.run().bucket().held().tier.get() + 1).to_string();
        let frame = driver.app.frame();
        let held = frame.camera.to_screen(frame.fruits[0].center);
        frame
            .texts()
            .filter(|text| {
                text.content() == numeral && text.bounds().center().distance(held) < 40.0
            })
            .count()
    };
    assert_eq!((numerals(false), numerals(true)), (0, 1));
}

#[test]
fn a_card_that_fires_lights_up_within_its_slot_and_is_heard() {
    let mut driver = playing(classic(&["heavy_hitter"]));
    let slot = driver.rect("Slot 1");
    let plates = |driver: &Driver| {
        let shapes = driver.app.frame().ui.shapes();
        let plates: Vec<_> = shapes
            .filter(|it| {
                it.center.distance(slot.center()) < 1.0 && it.bounds().width() > 0.9 * slot.width()
            })
            .collect();
        assert!(
            plates
                .iter()
                .all(|it| it.glow == 0.0 && slot.contains_rect(it.bounds()))
        );
        plates.len()
    };
    let rest = plates(&driver);
    driver.key(Key::Space);
    assert!(heard(driver.app.frame(), |cue| *cue == Cue::CardFired { slot: 0 }));
    driver.wait(0.12);
    assert!(plates(&driver) > rest);
    driver.wait(0.5);
    assert_eq!(plates(&driver), rest);
}

#[test]
fn a_riot_of_cards_keeps_the_frame_bounded_and_tidy() {
    let riot = [
        "popcorn",
        "firecracker",
        "wildfire",
        "chain_lightning",
        "shrapnel",
        "mitosis",
        "pinball",
        "midas",
    ];
    let mut driver = playing(classic(&riot.repeat(3)));
    play_until(&mut driver, |driver| {
        let frame = driver.app.frame();
        assert!(
            frame.particles.len() < 2000
                && frame.shockwaves.len() <= 8
                && frame.sound.cues.len() <= 26
        );
        driver.assert_tidy();
        driver.run().bucket().drops() >= 25 || driver.run().is_over()
    });
    assert!(driver.run().bucket().blasts() > 0);
}
