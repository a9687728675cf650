//! Keyboard, pointer and gamepad events as plain data.
//!
//! The window and the gamepad drivers produce them, and the interface and the testbed read them.
//! This crate is part of Pomona's insides and promises no stable API.

mod family;
mod keys;

pub use family::PadFamily;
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
    Key {
        key: Key,
        down: bool,
    },
    /// The system repeats a key that is held down.
    KeyRepeat(Key),
    Shortcut(Shortcut),
    /// Typed or pasted characters.
    Text(String),
    Pad(PadId, PadEvent),
    /// The window gained or lost the keyboard focus.
    Focus(bool),
}

/// What a key with a modifier asks for. Which keys those are depends on the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// Switches it on or off.
    Fullscreen,
    Copy,
    Paste,
}

/// Tells the connected gamepads apart. A pad that is plugged in again may get another id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Connected(PadFamily),
    /// It lets go of all that it held.
    Disconnected,
    Button {
        button: PadButton,
        down: bool,
    },
    /// The left stick, from -1 to 1 with no dead zone applied. Positive `y` is up.
    Stick {
        x: f32,
        y: f32,
    },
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
