//! The last effect on the main track: keeps any number of sounds below full scale.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// No sample leaves the limiter louder than this.
pub(crate) const CEILING: f32 = 0.89;
const RELEASE_SECONDS: f32 = 0.25;
/// Samples by which the signal is delayed, so that the gain can fall before a peak: about 1.3 ms.
const LOOK_AHEAD: usize = 64;

/// Turns the whole mix down just ahead of a peak, so that the wave keeps its shape.
pub(crate) struct Limiter {
    delayed: [Frame; LOOK_AHEAD],
    cursor: usize,
    /// The loudest recent input, decaying.
    peak: f32,
    gain: f32,
}

impl Limiter {
    pub(crate) fn new() -> Self {
        Self {
            delayed: [Frame::ZERO; LOOK_AHEAD],
            cursor: 0,
            peak: 0.0,
            gain: 1.0,
        }
    }
}

fn level(frame: Frame) -> f32 {
    frame.left.abs().max(frame.right.abs())
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let release = (-dt as f32 / RELEASE_SECONDS).exp();
        // Five time constants fit in the look-ahead, so the gain is within 1% when the peak arrives.
        let attack = 5.0 / LOOK_AHEAD as f32;
        for frame in frames {
            self.peak = level(*frame).max(self.peak * release).max(CEILING);
            self.gain += (CEILING / self.peak - self.gain) * attack;
            let heard = std::mem::replace(&mut self.delayed[self.cursor], *frame);
            self.cursor = (self.cursor + 1) % LOOK_AHEAD;
            *frame = heard * self.gain.min(CEILING / level(heard).max(CEILING));
        }
    }
}
