//! The game runs at one speed, whatever the display does.

use std::time::Duration;

use pomona_ui::{Input, Key, ScreenId};

use super::{FRAME, classic, playing};

#[test]
fn every_refresh_rate_plays_the_same_game() {
    let hashes = [30, 60, 144].map(|hertz| {
        let mut driver = playing(classic(&[]));
        let before = driver.run().ticks();
        for _second in 0..3 {
            driver.key(Key::Space);
            for _ in 0..hertz {
                driver.app.advance(Duration::from_secs(1) / hertz);
            }
        }
        assert_eq!(driver.run().ticks() - before, 180, "at {hertz} Hz");
        driver.run().hash()
    });
    assert_eq!(hashes, [hashes[0]; 3]);
}

#[test]
fn a_stall_is_not_made_up_for() {
    let mut driver = playing(classic(&[]));
    let before = driver.run().ticks();
    driver.app.advance(Duration::from_secs(2));
    assert_eq!(driver.run().ticks() - before, 15);
    for _ in 0..60 {
        driver.app.advance(FRAME);
    }
    assert_eq!(driver.run().ticks() - before, 75);
}

#[test]
fn a_falling_fruit_moves_in_every_frame_between_ticks() {
    let mut driver = playing(classic(&[]));
    driver.key(Key::Space);
    driver.wait(0.2);
    let heights: Vec<f32> = (0..24)
        .map(|_| driver.app.advance(FRAME / 4).fruits[0].center.y)
        .collect();
    assert!(
        heights.windows(2).all(|pair| pair[1] < pair[0]),
        "{heights:?}"
    );
}

#[test]
fn a_paused_game_stands_still() {
    let mut driver = playing(classic(&[]));
    driver.key(Key::Space);
    driver.wait(0.3);
    driver.send(Input::Focus(false));
    assert_eq!(driver.app.screen(), ScreenId::Pause);
    let (hash, fruits) = (driver.run().hash(), driver.app.frame().fruits.clone());
    driver.wait(2.0);
    assert_eq!(
        (driver.run().hash(), &driver.app.frame().fruits),
        (hash, &fruits)
    );
    assert!(!driver.app.is_moving());
}
