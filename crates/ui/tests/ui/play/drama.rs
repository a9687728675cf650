//! The moments that decide a round.

use pomona_canvas::Cue;
use pomona_rules::{Content, Phase, Setup};
use pomona_ui::Settings;

use super::{FRAME, above, classic, drop_and_rest, heard, play_until, playing_with};
use crate::driver::Driver;
use crate::runs::begin;

fn comfort(reduced_motion: bool) -> Settings {
    Settings {
        reduced_motion,
        tips: false,
        ..Settings::default()
    }
}

/// A round of five blueberries.
fn round(quota: u64, reduced_motion: bool) -> Driver {
    let harvest = format!("quotas = [{quota}]\ndrops = 5");
    let files = [
        ("harvest.toml", harvest.as_str()),
        ("fruit.toml", "dealt = [0, 0]"),
    ];
    let content = Content::with_mods(files.map(Into::into).into()).unwrap();
    playing_with(comfort(reduced_motion), begin(content, Setup::harvest(1)))
}

/// Plays for `ticks`, and counts the frames in which none fell due.
fn idle_frames(driver: &mut Driver, ticks: u32) -> u32 {
    let (end, mut idle) = (driver.run().ticks() + ticks, 0);
    while driver.run().ticks() < end && driver.run().phase() == Phase::Playing {
        let before = driver.run().ticks();
        driver.app.advance(FRAME);
        idle += u32::from(driver.run().ticks() == before);
    }
    idle
}

#[test]
fn the_last_drops_are_slowed_lit_and_tense_and_play_out_the_same() {
    let [(slowed, lit, hash), (unslowed, unlit, same_hash)] = [false, true].map(|reduced| {
        let mut driver = round(1000, reduced);
        let dim = driver.app.frame().backdrop.dim;
        let idle = [-100.0, -50.0, 0.0, 50.0].map(|x| {
            driver.click_at(above(&driver, x));
            idle_frames(&mut driver, 150) > 15
        });
        let frame = driver.app.frame();
        assert_eq!(frame.sound.tension, 1.0);
        (idle, frame.backdrop.dim > dim, driver.run().hash())
    });
    assert_eq!((slowed, lit), ([false, false, true, true], true));
    assert_eq!((unslowed, unlit), ([false; 4], false));
    assert_eq!(hash, same_hash);
}

#[test]
fn the_quota_falls_slowly_and_is_announced_when_the_score_on_show_gets_there() {
    let mut driver = round(10, false);
    drop_and_rest(&mut driver, 0.0);
    super::drop_until(&mut driver, 0.0, |cue| matches!(cue, Cue::Merge { .. }));
    assert!(!driver.shows("Quota met!"));
    assert!(idle_frames(&mut driver, 12) > 10);
    let won = (0..90).any(|_| heard(driver.app.advance(FRAME), |cue| *cue == Cue::RoundWon));
    assert!(won && driver.shows("Quota met!") && driver.shows("Quota of 10 met"));
}

#[test]
fn as_a_round_is_cleared_the_board_leaves_the_banner_and_last_call_keeps_its_length() {
    // Fruit this large makes the board hang where the banner will.
    let tier = |at| {
        format!(
            "{{ name = 'F{at}', plural = 'F{at}s', radius = {}, mass = 1 }},",
            103 + at
        )
    };
    let fruit = format!(
        "dealt = [0, 0]\ntier = [{}]",
        (0..8).map(tier).collect::<String>()
    );
    let files = [
        ("harvest.toml", "quotas = [10, 99]"),
        ("fruit.toml", fruit.as_str()),
    ];
    let content = Content::with_mods(files.map(Into::into).into()).unwrap();
    let mut driver = playing_with(comfort(false), begin(content, Setup::harvest(1)));
    drop_and_rest(&mut driver, 0.0);
    super::drop_until(&mut driver, 0.0, |cue| matches!(cue, Cue::Merge { .. }));
    let (mut together, mut held_over) = (0, 0);
    for _ in 0..400 {
        driver.app.advance(FRAME);
        let frame = driver.app.frame();
        let find = |words: &str| frame.texts().find(|it| it.content() == words);
        if let Some((banner, plate)) = find("Quota met!").zip(find("points")) {
            // In its first frame the banner is all but invisible. The plate is 50 px over its word, and the total 50 under.
            let is_clear = !plate.bounds().inset(-50.0).overlaps(banner.bounds());
            assert!(together == 0 || is_clear, "frame {together}");
            together += 1;
        }
        let is_badge = |words: &str| words.starts_with("Last ") && words.ends_with("×6");
        let mut words = frame.texts().map(|it| it.content());
        assert!(words.all(|words| !is_badge(words) || words == "Last 10 ×6"));
        let is_on_show = find("Quota of 10 met").is_some();
        held_over += u32::from(is_on_show && driver.run().phase() != Phase::Playing);
    }
    assert!(together > 1 && held_over > 0, "{together} and {held_over}");
}

#[test]
fn a_near_overflow_is_slowed_unless_motion_is_reduced() {
    for reduced in [false, true] {
        let mut driver = playing_with(comfort(reduced), classic(&[]));
        play_until(&mut driver, |driver| {
            let danger = driver.run().bucket().danger();
            danger.is_some_and(|it| it.ticks_left < 45)
        });
        assert_eq!(idle_frames(&mut driver, 6) > 3, !reduced);
    }
}
