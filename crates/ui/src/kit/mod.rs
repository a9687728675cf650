//! The toolkit that every screen is written in.
//!
//! It works in immediate mode. A screen has one function that lays it out, draws it and reacts to
//! input. That function runs in *passes*: one for each input event, with no time passing, and one
//! for the frame. Only the last pass's picture is kept.
//!
//! Layout is in *units*, y down: the default window is 1280×720 of them, and so is a 4K screen.
//! There are never fewer than 800×600, or 640 across in a tall window.

mod button;
mod chrome;
mod controls;
pub(crate) mod ease;
pub(crate) mod fit;
mod icon;
mod id;
pub(crate) mod layout;
mod navigation;
mod pad_sign;
mod paint;
mod pass;
mod prompt;
mod prose;
mod slider;
pub(crate) mod theme;
mod tooltip;

pub(crate) use button::Button;
pub(crate) use chrome::wrapped_index;
pub use controls::Control;
pub(crate) use controls::Response;
pub(crate) use icon::Icon;
pub use id::Id;
pub(crate) use pass::Ui;
pub(crate) use tooltip::Tip;

pub(crate) use crate::input::{Action, Device, Gesture};
