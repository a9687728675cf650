//! What drew a frame, and what it cost.

use std::time::Duration;

use pomona_canvas::Quality;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AdapterSummary {
    pub name: String,
    pub backend: String,
    /// Whether it draws on the CPU.
    pub software: bool,
}

impl AdapterSummary {
    /// The quality to start on.
    pub fn default_quality(&self) -> Quality {
        if self.software {
            Quality::Low
        } else {
            Quality::High
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FrameStats {
    /// Planning and submitting the last frame, without waiting for it to be drawn.
    pub cpu: Duration,
    pub draw_calls: u32,
    /// Those that drew the world's fruit.
    pub fruit_draw_calls: u32,
    /// Of the latest frame that has been timed. Empty while timing is off, or if the adapter has
    /// no timestamps.
    pub passes: Vec<PassTime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PassTime {
    pub name: &'static str,
    pub gpu: Duration,
}
