//! What the guide foretells.

use pomona_canvas::{Cue, Shape};
use pomona_rules::{Content, Setup};
use pomona_ui::Key;

use super::{above, drop_and_rest, drop_until, has_in_a_row, playing, sandbox, texts_beside};
use crate::driver::Driver;
use crate::runs::{begin, dealt};

fn is_lit(driver: &Driver, slot: usize) -> bool {
    let cell = driver.rect(&format!("hud-slot:{slot}"));
    let frames_it = |it: &Shape| it.stroke == Some(3.0) && it.center.distance(cell.center()) < 1.0;
    driver.app.frame().ui.shapes().any(frames_it)
}

#[test]
fn the_guide_tells_the_score_and_lights_the_cards_that_then_fire() {
    for (x, lit, points, total) in [
        (-100.0, [true, true], "121", 242),
        (100.0, [true, false], "120", 240),
    ] {
        let mut driver = sandbox(&["adder", "lefty"]);
        drop_and_rest(&mut driver, x);
        driver.point(above(&driver, 0.0));
        assert!(!driver.shows("= ") && !is_lit(&driver, 0));

        let hash = driver.run().hash();
        driver.point(above(&driver, x));
        assert_eq!(driver.run().hash(), hash);
        assert!(has_in_a_row(
            &driver,
            &[points, "×", "2", &format!("= {total}")]
        ));
        assert_eq!([0, 1].map(|slot| is_lit(&driver, slot)), lit);
        assert_eq!(texts_beside(&driver, "hud-slot:0"), ["+100"]);
        driver.assert_legible();

        drop_until(&mut driver, x, |cue| matches!(cue, Cue::Merge { .. }));
        assert_eq!(driver.run().score(), total);
    }
}

#[test]
fn the_preview_follows_a_change_of_cards_under_a_still_aim() {
    let mut driver = sandbox(&["adder"]);
    drop_and_rest(&mut driver, 0.0);
    driver.key(Key::Right);
    assert!(driver.shows("= 240"));
    let sell = pomona_rules::Command::Sell(pomona_rules::Holding::Slot(0));
    driver.app.career_mut().command(&sell).unwrap();
    driver.wait(0.01);
    assert!(driver.shows("= 40"));
}

#[test]
fn a_score_that_hangs_on_chance_is_told_without_it() {
    let card = "[[card]]\nid = 'dicey'\nname = 'Dicey'\nkind = 'sprite'\nrarity = 'rare'\nprice = 9\n\
                level = 1\nfamily = 'prism'\nemblem = ['eye', 'prism']\n\
                effect = [{ on = 'merge', if = [{ chance = 0.99 }], do = [{ points = 100 }] }]";
    let files = [("dicey.toml", card), ("fruit.toml", "dealt = [0, 0]")];
    let content = Content::with_mods(files.map(Into::into).into()).unwrap();
    let mut driver = playing(begin(content, dealt(Setup::classic(1), &["dicey"])));
    drop_and_rest(&mut driver, 0.0);
    assert!(driver.shows("= 20, luck aside") && !is_lit(&driver, 0));
}
