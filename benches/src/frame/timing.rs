//! What one frame costs.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;
use cpu_time::ThreadTime;
use pomona_canvas::{Frame, Vec2};
use pomona_render::{OffscreenRenderer, PassTime};
use pomona_ui::App;

use crate::FRAME;

/// One frame in so many is also timed shaken, by the farthest that the game ever shakes it.
const SHAKEN_EVERY: u32 = 5;
const JOLT: Vec2 = Vec2::splat(13.0);

/// Each time is a median.
pub(crate) struct Timing {
    /// The clock's time for a frame that only clears, from submission until it is drawn.
    pub clear: Duration,
    /// The same for the game's frame.
    pub whole: Duration,
    /// The same while the world shakes.
    pub shaken: Duration,
    /// This thread's CPU time to run a tick and lay out the frame.
    pub build: Duration,
    /// This thread's CPU time to plan, record and submit it.
    pub submit: Duration,
    pub passes: Vec<PassTime>,
    fruits: usize,
    items: usize,
    draw_calls: u32,
}

impl Timing {
    /// Frames that only clear alternate with the game's, so that a busy machine slows both.
    pub(crate) fn of(
        renderer: &mut OffscreenRenderer,
        open: impl Fn() -> Result<App>,
        size: [u32; 2],
        frames: u32,
    ) -> Result<Self> {
        // The same frames are drawn once before, for the passes' times, which also warms the caches.
        let passes = pass_times(renderer, &mut open()?, size, frames)?;
        let app = &mut open()?;
        let (mut samples, mut jolted) = (Vec::new(), Vec::new());
        for index in 1..=frames {
            let (clear, _) = timed(|| renderer.clear(size))?;
            let started = ThreadTime::now();
            let frame = app.advance(FRAME);
            let build = started.elapsed();
            let (whole, submit) = timed(|| renderer.draw(frame, size))?;
            samples.push([clear, whole, build, submit]);
            if index % SHAKEN_EVERY == 0 {
                jolted.push(shaken(renderer, frame, size)?);
            }
        }
        let [clear, whole, build, submit] =
            std::array::from_fn(|part| median(samples.iter().map(|sample| sample[part])));
        let frame = app.advance(FRAME);
        renderer.draw(frame, size)?;
        Ok(Self {
            clear,
            whole,
            build,
            submit,
            fruits: frame.fruits.len(),
            items: frame.stage.items.len() + frame.ui.items.len(),
            draw_calls: renderer.stats().draw_calls,
            passes,
            shaken: median(jolted.into_iter()),
        })
    }
}

/// The clock's time and this thread's CPU time.
fn timed<E>(work: impl FnOnce() -> Result<(), E>) -> Result<(Duration, Duration), E> {
    let (clock, cpu) = (Instant::now(), ThreadTime::now());
    work()?;
    Ok((clock.elapsed(), cpu.elapsed()))
}

/// These get frames of their own, because a timestamp between passes slows the whole.
fn pass_times(
    renderer: &mut OffscreenRenderer,
    app: &mut App,
    size: [u32; 2],
    frames: u32,
) -> Result<Vec<PassTime>> {
    renderer.set_timing(true);
    let mut samples = Vec::new();
    for _ in 0..frames {
        renderer.draw(app.advance(FRAME), size)?;
        samples.push(renderer.stats().passes.clone());
    }
    renderer.set_timing(false);
    let typical = |(index, pass): (usize, &PassTime)| PassTime {
        gpu: median(samples.iter().map(|sample| sample[index].gpu)),
        ..*pass
    };
    Ok(samples[0].iter().enumerate().map(typical).collect())
}

/// Times `frame` jolted, and leaves the renderer as it was.
fn shaken(renderer: &mut OffscreenRenderer, frame: &Frame, size: [u32; 2]) -> Result<Duration> {
    let mut jolted = frame.clone();
    jolted.shake = JOLT;
    let (time, _) = timed(|| renderer.draw(&jolted, size))?;
    renderer.draw(frame, size)?;
    Ok(time)
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<_> = times.collect();
    times.sort();
    times[times.len() / 2]
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "{} fruit, {} other items, {} draw calls",
            self.fruits, self.items, self.draw_calls
        )?;
        let totals = [
            ("clock", "clear only", self.clear),
            ("clock", "whole frame", self.whole),
            ("clock", "shaken", self.shaken),
            ("CPU", "build", self.build),
            ("CPU", "submit", self.submit),
        ];
        let passes = self.passes.iter().map(|pass| ("GPU", pass.name, pass.gpu));
        for (kind, name, time) in totals.into_iter().chain(passes) {
            writeln!(
                f,
                "  {kind:<6}{name:<12}{:>9.3} ms",
                time.as_secs_f64() * 1e3
            )?;
        }
        Ok(())
    }
}
