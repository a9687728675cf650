//! A frame to pixels, in a window or offscreen.
//!
//! This crate is part of Pomona's insides and promises no stable API.
//!
//! Each pass in `passes` turns its part of a [`Frame`](pomona_canvas::Frame) into steps of a plan,
//! and `gpu` carries the plan out. `docs/rendering.md` describes the passes.

mod adapters;
mod damage;
mod error;
mod gpu;
mod image;
mod offscreen;
mod passes;
mod portraits;
mod presenter;
mod renderer;
mod scenery;
mod stats;
mod surface;
mod text;
mod window;

pub use error::RenderError;
pub use image::Image;
pub use offscreen::{OffscreenOptions, OffscreenRenderer};
pub use stats::{AdapterSummary, FrameStats, PassTime};
pub use wgpu::Backends;
pub use window::{Drawn, WindowRenderer};
