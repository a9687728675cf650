//! Pomona's screens, animation and settings: input to commands, and state to a frame.
//!
//! This crate is part of the game's insides and has no stable API. It knows no window, GPU or file.

mod carousel;
mod input;
mod kit;
mod settings;

pub use input::{Action, Bindable, Bindings, Input, Key, MouseButton, PadButton, TouchPhase};
pub use kit::Control;
pub use settings::{Percent, Settings};
