//! The physics testbed: plain input in, a frame out, and no window.
//!
//! This crate is part of Pomona's insides and promises no stable API. `docs/testbed.md` lists
//! the controls.

mod action;
mod attachments;
mod panel;
mod pointer;
mod readout;
mod simulation;
mod testbed;
mod timeline;
mod units;
mod view;
mod world_picture;

pub use testbed::Testbed;
