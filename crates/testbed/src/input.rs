//! What the window tells the testbed.

use pomona_canvas::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// In logical pixels.
    PointerMoved(Vec2),
    Pressed(Button),
    Released(Button),
    /// In notches. Above zero zooms in.
    Wheel(f32),
    Key(Key),
    /// The system repeats a key that is held down.
    Repeat(Key),
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// In lower case. The space bar is `' '`.
    Char(char),
    Left,
    Right,
    Up,
    Down,
}
