//! Keeping the mix on the system's default device, whatever becomes of that device.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use kira::backend::Renderer;

use crate::NoSound;

/// The mixer's output, shared between the game and whichever device is playing it.
pub(crate) struct Feed {
    /// With the sample rate that it is set to.
    renderer: Mutex<(Renderer, u32)>,
    is_heard: AtomicBool,
    is_closed: AtomicBool,
}

impl Feed {
    pub(crate) fn new(renderer: Renderer, sample_rate: u32) -> Self {
        Self {
            renderer: Mutex::new((renderer, sample_rate)),
            is_heard: AtomicBool::new(false),
            is_closed: AtomicBool::new(false),
        }
    }

    /// Mixes the next interleaved samples. One device calls it at a time, so it never waits.
    pub(crate) fn fill(&self, samples: &mut [f32], channels: u16, sample_rate: u32) {
        let mut locked = self.renderer.lock().unwrap_or_else(PoisonError::into_inner);
        let (renderer, rate) = &mut *locked;
        renderer.on_start_processing();
        if std::mem::replace(rate, sample_rate) != sample_rate {
            renderer.on_change_sample_rate(sample_rate);
        }
        renderer.process(samples, channels);
        self.is_heard.store(true, Ordering::Relaxed);
    }

    /// Whether a device is taking samples.
    pub(crate) fn is_heard(&self) -> bool {
        self.is_heard.load(Ordering::Relaxed)
    }

    pub(crate) fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::Relaxed)
    }
}

/// Until `feed` is closed, has `play` open the default device and play on it for as long as it
/// lasts, with a `pause` between tries. Each spell of silence is reported once.
pub(crate) fn keep_playing(
    feed: &Arc<Feed>,
    pause: Duration,
    mut play: impl FnMut(&Arc<Feed>) -> Result<(), NoSound>,
    report: impl Fn(NoSound),
) {
    let mut is_reported = false;
    while !feed.is_closed() {
        let result = play(feed);
        is_reported &= !feed.is_heard.swap(false, Ordering::Relaxed);
        if let Err(cause) = result
            && !std::mem::replace(&mut is_reported, true)
        {
            report(cause);
        }
        thread::sleep(pause);
    }
}
