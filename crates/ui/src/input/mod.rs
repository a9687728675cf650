//! The translation of input events into what the player means by them.

mod bindings;
mod devices;
mod legends;

pub use bindings::{Action, Bindable, Bindings};
pub(crate) use devices::{Device, Devices, Gesture, Intent, Switch};
pub use pomona_input::{
    Input, Key, MouseButton, PadButton, PadEvent, PadFamily, PadId, Shortcut, TouchPhase,
};
