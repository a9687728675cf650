//! What differs by operating system: gamepad drivers and the clipboard.
//!
//! This crate is part of Pomona's insides and promises no stable API.

mod clipboard;
pub mod gamepad;

pub use clipboard::Clipboard;
