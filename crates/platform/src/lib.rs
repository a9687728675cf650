//! What differs by operating system: gamepad drivers, the clipboard and keeping the screen on.
//!
//! This crate is part of Pomona's insides and promises no stable API.

mod awake;
mod clipboard;
pub mod gamepad;

pub use awake::ScreenKeeper;
pub use clipboard::Clipboard;
