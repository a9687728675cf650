//! What portraits cost before they are on screen.

use std::time::{Duration, Instant};

use anyhow::Result;
use cpu_time::ThreadTime;
use pomona_canvas::{Frame, Item, Quality};
use pomona_render::OffscreenRenderer;
use pomona_ui::Gallery;

use crate::{SMALL, games};

/// Far more frames than it takes to draw every portrait.
const FRAMES: u32 = 240;

/// The time to list the built-in portraits. Call it before anything else has.
pub(crate) fn listing() -> Duration {
    let started = Instant::now();
    std::hint::black_box(Gallery::default());
    started.elapsed()
}

/// How long a new renderer takes to show the portraits of `frame`, once it has drawn the rest.
pub(crate) fn first_sight(frame: &Frame) -> Result<Duration> {
    let mut renderer = warmed_for(frame)?;
    let started = Instant::now();
    renderer.render(frame, SMALL)?;
    Ok(started.elapsed())
}

/// The most CPU time that this thread spends on one frame, while every portrait comes at once.
pub(crate) fn longest_frame() -> Result<Duration> {
    let mut app = games::app(Quality::Low, SMALL);
    app.draw_contact_sheet();
    let mut frame = app.frame().clone();
    frame.quality = Quality::Low;
    let mut renderer = warmed_for(&frame)?;
    let mut longest = Duration::ZERO;
    for _ in 0..FRAMES {
        let started = ThreadTime::now();
        renderer.draw(&frame, SMALL)?;
        longest = longest.max(started.elapsed());
        std::thread::sleep(crate::FRAME / 2);
    }
    Ok(longest)
}

fn warmed_for(frame: &Frame) -> Result<OffscreenRenderer> {
    let mut bare = frame.clone();
    (bare.ui.items).retain(|item| !matches!(item, Item::Picture(_)));
    let mut renderer = OffscreenRenderer::new()?;
    renderer.render(&bare, SMALL)?;
    Ok(renderer)
}
