//! The play screen.

mod aiming;
mod drama;
mod input;
mod looks;
mod panels;
mod pests;
mod receipts;
mod scoring;
mod show;
mod signs;
mod timing;

use std::time::Duration;

use pomona_canvas::{Cue, Frame, Vec2, vec2};
use pomona_rules::{Content, Recorder, Setup, TICKS_PER_SECOND};
use pomona_ui::{ScreenId, Settings, Start};

use crate::driver::{Driver, start};
use crate::runs::{begin, dealt, own_content};

const FRAME: Duration = Duration::from_nanos(1_000_000_000u64.div_ceil(TICKS_PER_SECOND as u64));

fn classic(cards: &[&str]) -> Recorder {
    begin(Content::built_in(), dealt(Setup::classic(3), cards))
}

fn playing(session: Recorder) -> Driver {
    playing_with(start().settings, session)
}

fn playing_with(settings: Settings, session: Recorder) -> Driver {
    let mut driver = Driver::new(Start {
        settings,
        ..start()
    });
    driver.open(ScreenId::Play, Some(session));
    driver
}

/// The window's pixel over world `x`, half way up the bucket.
fn above(driver: &Driver, x: f32) -> Vec2 {
    driver.app.frame().camera.to_screen(vec2(x, 300.0)) * driver.unit()
}

fn drops(driver: &Driver) -> u32 {
    driver.run().bucket().drops()
}

/// Drops fruit about the middle, frame by frame, until `seen` is true of the driver.
#[track_caller]
fn play_until(driver: &mut Driver, mut seen: impl FnMut(&Driver) -> bool) {
    for frame in 0..6000 {
        if frame % 14 == 0 {
            driver.click_at(above(driver, (frame * 37 % 160 - 80) as f32));
        }
        driver.app.advance(2 * FRAME);
        if seen(driver) {
            return;
        }
        assert_eq!(driver.app.screen(), ScreenId::Play, "play ended first");
    }
    panic!("it never happened");
}

fn heard(frame: &Frame, wanted: impl Fn(&Cue) -> bool) -> bool {
    frame.sound.cues.iter().any(wanted)
}

fn sandbox(cards: &[&str]) -> Driver {
    playing(begin(own_content(), dealt(Setup::sandbox(1), cards)))
}

fn drop_and_rest(driver: &mut Driver, x: f32) {
    driver.click_at(above(driver, x));
    driver.wait(4.0);
}

/// Stops on the frame in which `wanted` sounds.
#[track_caller]
fn wait_for(driver: &mut Driver, wanted: impl Fn(&Cue) -> bool) {
    assert!((0..600).any(|_| heard(driver.app.advance(FRAME), &wanted)));
}

#[track_caller]
fn drop_until(driver: &mut Driver, x: f32, wanted: impl Fn(&Cue) -> bool) {
    driver.click_at(above(driver, x));
    wait_for(driver, wanted);
}

fn bullseye(driver: &mut Driver, x: f32) {
    drop_and_rest(driver, x);
    drop_until(driver, x, |cue| matches!(cue, Cue::Bullseye { .. }));
}

fn has_in_a_row(driver: &Driver, wanted: &[&str]) -> bool {
    let texts = driver.texts();
    texts.windows(wanted.len()).any(|run| run == wanted)
}

/// The texts that lie within a control, at the default size.
fn texts_in(driver: &Driver, control: &str) -> Vec<String> {
    let (rect, texts) = (driver.rect(control), driver.app.frame().texts());
    let inside = texts.filter(|text| rect.contains(text.bounds().center()));
    inside.map(|text| text.content().to_owned()).collect()
}

/// The texts level with a control, between it and the bucket.
fn texts_beside(driver: &Driver, control: &str) -> Vec<String> {
    let (rect, frame) = (driver.rect(control), driver.app.frame());
    let is_beside = |at: Vec2| {
        let reach = (at.x - rect.center().x).abs() - rect.width() / 2.0;
        (rect.min.y..rect.max.y).contains(&at.y) && (0.0..90.0).contains(&reach)
    };
    let beside = frame.texts().filter(|it| is_beside(it.bounds().center()));
    beside.map(|text| text.content().to_owned()).collect()
}
