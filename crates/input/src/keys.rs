//! Keys and gamepad buttons, with their names on screen and in the settings file.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A key of the keyboard, pressed bare or with Shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Enter,
    Space,
    Escape,
    Tab,
    Backspace,
    Delete,
    Shift,
    Control,
    F3,
    F11,
    /// A letter in lower case, a digit or a sign.
    Char(char),
}

const NAMED_KEYS: [Key; 14] = [
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::Enter,
    Key::Space,
    Key::Escape,
    Key::Tab,
    Key::Backspace,
    Key::Delete,
    Key::Shift,
    Key::Control,
    Key::F3,
    Key::F11,
];

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Key::Char(character) => write!(f, "{}", character.to_uppercase()),
            Key::Escape => f.write_str("Esc"),
            Key::Control => f.write_str("Ctrl"),
            named => write!(f, "{named:?}"),
        }
    }
}

impl From<Key> for String {
    fn from(key: Key) -> String {
        match key {
            Key::Char(character) => character.to_string(),
            named => format!("{named:?}").to_lowercase(),
        }
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(written: String) -> Result<Key, String> {
        let name = written.trim().to_lowercase();
        if let Ok(character) = name.parse() {
            return Ok(Key::Char(character));
        }
        NAMED_KEYS
            .into_iter()
            .find(|&key| String::from(key) == name || key.to_string().to_lowercase() == name)
            .ok_or_else(|| {
                let names = NAMED_KEYS.map(String::from).join(", ");
                format!("unknown key `{written}`, expected one character or one of {names}")
            })
    }
}

/// A gamepad button, named by its place on the pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

impl fmt::Display for PadButton {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            PadButton::South => "A",
            PadButton::East => "B",
            PadButton::West => "X",
            PadButton::North => "Y",
            PadButton::LeftShoulder => "LB",
            PadButton::RightShoulder => "RB",
            PadButton::LeftTrigger => "LT",
            PadButton::RightTrigger => "RT",
            other => return write!(f, "{other:?}"),
        })
    }
}
