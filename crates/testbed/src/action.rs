//! What a key or a button does.

use pomona_input::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Pause,
    Step,
    StepBack,
    Rewind,
    Restart,
    AllowSleep,
    ZoomIn,
    ZoomOut,
    Fit,
    Toggle(Overlay),
    /// By its place in the list of scenes.
    Open(usize),
}

impl Action {
    /// Whether holding its key does it again and again.
    pub(crate) fn repeats(self) -> bool {
        matches!(
            self,
            Self::Step | Self::StepBack | Self::Rewind | Self::ZoomIn | Self::ZoomOut
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Overlay {
    Contacts,
    Islands,
    Sleep,
    Times,
    Hash,
}

/// An action, with the key and the words that its button shows.
#[derive(Clone, Copy)]
pub(crate) struct Control<'a> {
    pub action: Action,
    pub key: Key,
    pub label: &'a str,
}

const fn control(action: Action, key: Key, label: &str) -> Control<'_> {
    Control { action, key, label }
}

pub(crate) const TIME: [Control; 6] = [
    control(Action::Pause, Key::Space, "Pause"),
    control(Action::Step, Key::Right, "Step"),
    control(Action::StepBack, Key::Left, "Step back"),
    control(Action::Rewind, Key::Char('b'), "Rewind 1 s"),
    control(Action::Restart, Key::Char('r'), "Restart"),
    control(Action::AllowSleep, Key::Char('z'), "Allow sleep"),
];

pub(crate) const VIEW: [Control; 8] = [
    control(
        Action::Toggle(Overlay::Contacts),
        Key::Char('c'),
        "Contacts",
    ),
    control(Action::Toggle(Overlay::Islands), Key::Char('i'), "Islands"),
    control(Action::Toggle(Overlay::Sleep), Key::Char('s'), "Sleepers"),
    control(
        Action::Toggle(Overlay::Times),
        Key::Char('t'),
        "Phase times",
    ),
    control(Action::Toggle(Overlay::Hash), Key::Char('h'), "Hashes"),
    control(Action::ZoomIn, Key::Up, "Zoom in"),
    control(Action::ZoomOut, Key::Down, "Zoom out"),
    control(Action::Fit, Key::Char('f'), "Fit"),
];

/// Scenes answer to the digits, as they lie on the keyboard.
pub(crate) fn scenes<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Control<'a>> {
    let numbered = names.zip("1234567890".chars()).enumerate();
    numbered
        .map(|(index, (name, digit))| control(Action::Open(index), Key::Char(digit), name))
        .collect()
}
