//! Plain input events, and their translation into what the player means by them.

mod bindings;
mod devices;
mod keys;

pub use bindings::{Action, Bindable, Bindings};
pub(crate) use devices::{Device, Devices, Gesture, Intent, Switch};
pub use keys::{Key, PadButton};

/// One event from the window or a gamepad. Positions are physical pixels from the top left.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    PointerMoved {
        x: f32,
        y: f32,
    },
    PointerLeft,
    Mouse {
        button: MouseButton,
        down: bool,
    },
    /// Positive is up, away from the player.
    Wheel {
        lines: f32,
    },
    Touch {
        id: u64,
        phase: TouchPhase,
        x: f32,
        y: f32,
    },
    /// The system's key repeat may be passed on: it is ignored.
    Key {
        key: Key,
        down: bool,
    },
    /// Typed or pasted characters.
    Text(String),
    Pad {
        button: PadButton,
        down: bool,
    },
    /// The left stick, from -1 to 1 with no dead zone applied. Positive `y` is up.
    Stick {
        x: f32,
        y: f32,
    },
    PadConnected(bool),
    /// The window gained or lost the keyboard focus.
    Focus(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Start,
    Move,
    End,
    Cancel,
}
