//! What the player can ask for, and which key or button asks for it.

use std::collections::BTreeMap;
use std::fmt::Display;

use pomona_locale::{Locale, Message, msg};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::legends::legend;
use super::{Key, PadButton, PadFamily};

/// Declares [`Action`] from a table of each action's name in the options, its scope, and the key and
/// the gamepad button that it starts with.
macro_rules! actions {
    ($($action:ident: $name:literal, $scope:ident, $key:expr, $button:ident;)+) => {
        /// Something that a key or a gamepad button can be bound to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Action {
            $($action),+
        }

        impl Action {
            pub const ALL: [Action; [$($name),+].len()] = [$(Action::$action),+];

            fn row(self) -> Row {
                match self {
                    $(Action::$action => Row {
                        name: msg!($name),
                        scope: Scope::$scope,
                        key: $key,
                        button: PadButton::$button,
                    }),+
                }
            }
        }
    };
}

actions! {
    Left:          "binding-left",          Everywhere, Key::Left,      Left;
    Right:         "binding-right",         Everywhere, Key::Right,     Right;
    Up:            "binding-up",            Everywhere, Key::Up,        Up;
    Down:          "binding-down",          Everywhere, Key::Down,      Down;
    Confirm:       "binding-confirm",       Everywhere, Key::Space,     South;
    Back:          "binding-back",          Everywhere, Key::Escape,    East;
    Pause:         "binding-pause",         Everywhere, Key::Char('p'), Start;
    NextGroup:     "binding-next-group",    Everywhere, Key::Tab,       RightShoulder;
    PreviousGroup: "binding-previous-group",Everywhere, Key::Char('q'), LeftShoulder;
    Pocket1:       "binding-pocket-1",      Play,       Key::Char('1'), West;
    Pocket2:       "binding-pocket-2",      Play,       Key::Char('2'), North;
    Pocket3:       "binding-pocket-3",      Play,       Key::Char('3'), LeftTrigger;
    Pocket4:       "binding-pocket-4",      Play,       Key::Char('4'), Select;
    Hold:          "binding-hold",          Play,       Key::Char('c'), RightTrigger;
    Reroll:        "binding-reroll",        Shop,       Key::Char('r'), West;
    Sell:          "binding-sell",          Shop,       Key::Char('x'), LeftTrigger;
    Fuse:          "binding-fuse",          Shop,       Key::Char('f'), North;
    Proceed:       "binding-proceed",       Shop,       Key::Char('n'), RightTrigger;
}

struct Row {
    name: Message,
    scope: Scope,
    key: Key,
    button: PadButton,
}

/// Where an action means something. Play and the shop never show together, so they share buttons.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Everywhere,
    Play,
    Shop,
}

impl Action {
    pub(crate) const DIRECTIONS: [Action; 4] =
        [Action::Left, Action::Right, Action::Up, Action::Down];

    pub(crate) const POCKETS: [Action; 4] = [
        Action::Pocket1,
        Action::Pocket2,
        Action::Pocket3,
        Action::Pocket4,
    ];

    /// Its name in the options.
    pub fn name(self) -> Message {
        self.row().name
    }

    fn clashes_with(self, other: Action) -> bool {
        let scopes = [self.row().scope, other.row().scope];
        self != other && (scopes[0] == scopes[1] || scopes.contains(&Scope::Everywhere))
    }
}

/// A key or a gamepad button.
pub trait Bindable: Copy + PartialEq + Display {
    /// The binding that `action` starts with.
    fn usual(action: Action) -> Self;

    /// What the player calls it, whose pad is of this `family`.
    fn name(self, locale: Locale, family: PadFamily) -> String;

    /// What an action may take if a settings file has given its usual one away.
    fn spares() -> impl Iterator<Item = Self> {
        std::iter::empty()
    }

    /// What it does while nothing is bound to it.
    fn fallback_action(self) -> Option<Action> {
        None
    }
}

impl Bindable for Key {
    fn usual(action: Action) -> Key {
        action.row().key
    }

    fn name(self, locale: Locale, _: PadFamily) -> String {
        locale.text(match self {
            Key::Left => msg!("key-left"),
            Key::Right => msg!("key-right"),
            Key::Up => msg!("key-up"),
            Key::Down => msg!("key-down"),
            Key::Enter => msg!("key-enter"),
            Key::Space => msg!("key-space"),
            Key::Escape => msg!("key-escape"),
            Key::Tab => msg!("key-tab"),
            Key::Backspace => msg!("key-backspace"),
            Key::Delete => msg!("key-delete"),
            Key::Shift => msg!("key-shift"),
            Key::Control => msg!("key-control"),
            Key::F3 | Key::F11 | Key::Char(_) => return self.to_string(),
        })
    }

    fn spares() -> impl Iterator<Item = Key> {
        "09zvbmghjkl".chars().map(Key::Char)
    }

    fn fallback_action(self) -> Option<Action> {
        match self {
            Key::Left | Key::Char('a') => Some(Action::Left),
            Key::Right | Key::Char('d') => Some(Action::Right),
            Key::Up | Key::Char('w') => Some(Action::Up),
            Key::Down | Key::Char('s') => Some(Action::Down),
            Key::Enter => Some(Action::Confirm),
            Key::Escape => Some(Action::Back),
            Key::Char('e') => Some(Action::NextGroup),
            _ => None,
        }
    }
}

impl Bindable for PadButton {
    fn usual(action: Action) -> PadButton {
        action.row().button
    }

    fn name(self, locale: Locale, family: PadFamily) -> String {
        locale.text(legend(family, self))
    }
}

/// One key or button for every action. No two actions that show together share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindings<T>([T; Action::ALL.len()]);

impl<T: Bindable> Default for Bindings<T> {
    fn default() -> Self {
        Bindings(Action::ALL.map(T::usual))
    }
}

impl<T: Bindable> Bindings<T> {
    pub fn get(&self, action: Action) -> T {
        self.0[action as usize]
    }

    /// Binds `action` to `switch`. An action in the way takes the one given up, so none is lost.
    pub fn bind(&mut self, action: Action, switch: T) {
        let given_up = self.get(action);
        let mut moving = vec![action];
        // Whoever is moved may in turn be in the way of an action of another scope.
        let mut next = 0;
        while let Some(&mover) = moving.get(next) {
            let wanted = if self.get(mover) == given_up {
                switch
            } else {
                given_up
            };
            for other in Action::ALL {
                if mover.clashes_with(other)
                    && self.get(other) == wanted
                    && !moving.contains(&other)
                {
                    moving.push(other);
                }
            }
            self.0[mover as usize] = wanted;
            next += 1;
        }
    }

    pub fn is_free(&self, switch: T) -> bool {
        !self.0.contains(&switch)
    }

    pub(crate) fn means(&self, switch: T, action: Action) -> bool {
        self.get(action) == switch
            || (switch.fallback_action() == Some(action) && self.is_free(switch))
    }
}

impl<T: Bindable + Serialize> Serialize for Bindings<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Action::ALL.iter().zip(&self.0))
    }
}

impl<'de, T: Bindable + Deserialize<'de>> Deserialize<'de> for Bindings<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = BTreeMap::<Action, T>::deserialize(deserializer)?;
        let mut bindings = Bindings::default();
        for (&action, &switch) in &written {
            bindings.bind(action, switch);
        }
        // Version 1 has no fourth pocket. Left with an arrow that was given up, it would drink a
        // tonic where the player has always moved.
        let fourth = Action::Pocket4;
        if !written.contains_key(&fourth)
            && bindings.get(fourth) != T::usual(fourth)
            && let Some(spare) = T::spares().find(|&spare| bindings.is_free(spare))
        {
            bindings.bind(fourth, spare);
        }
        match written
            .iter()
            .find(|&(&action, &switch)| bindings.get(action) != switch)
        {
            Some((action, switch)) => Err(de::Error::custom(format!(
                "{switch} is bound to \"{}\" and to another action as well",
                Locale::ENGLISH.text(action.name())
            ))),
            None => Ok(bindings),
        }
    }
}
