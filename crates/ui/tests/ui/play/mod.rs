//! The play screen.

mod input;
mod looks;
mod panels;
mod scoring;
mod signs;
mod timing;

use std::time::Duration;

use pomona_canvas::{Cue, Frame, Vec2, vec2};
use pomona_rules::{Content, Recorder, Setup, TICKS_PER_SECOND};
use pomona_ui::{ScreenId, Settings, Start};

use crate::driver::{Driver, start};
use crate::runs::{begin, dealt};

const FRAME: Duration = Duration::from_nanos(1_000_000_000u64.div_ceil(TICKS_PER_SECOND as u64));

fn classic(cards: &[&str]) -> Recorder {
    begin(Content::built_in(), dealt(Setup::classic(3), cards))
}

fn playing(session: Recorder) -> Driver {
    playing_with(Settings::default(), session)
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
