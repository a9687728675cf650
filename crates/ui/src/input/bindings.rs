//! What the player can ask for, and which key or button asks for it.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Key, PadButton};

/// Something that a key or a gamepad button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    /// Activates the focused control, or drops the fruit.
    Confirm,
    Back,
    Pause,
    NextGroup,
    PreviousGroup,
    Pocket1,
    Pocket2,
    Pocket3,
    Hold,
    Reroll,
    Sell,
    Fuse,
    Proceed,
}

/// Where an action means something. Play and the shop never show together, so they share buttons.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Everywhere,
    Play,
    Shop,
}

impl Action {
    pub const ALL: [Action; 17] = {
        use Action::*;
        [
            Left,
            Right,
            Up,
            Down,
            Confirm,
            Back,
            Pause,
            NextGroup,
            PreviousGroup,
            Pocket1,
            Pocket2,
            Pocket3,
            Hold,
            Reroll,
            Sell,
            Fuse,
            Proceed,
        ]
    };
    pub(crate) const DIRECTIONS: [Action; 4] =
        [Action::Left, Action::Right, Action::Up, Action::Down];

    /// Its name in the options.
    pub fn name(self) -> &'static str {
        match self {
            Action::Left => "Left",
            Action::Right => "Right",
            Action::Up => "Up",
            Action::Down => "Down",
            Action::Confirm => "Drop, confirm",
            Action::Back => "Go back",
            Action::Pause => "Pause",
            Action::NextGroup => "Next group",
            Action::PreviousGroup => "Previous group",
            Action::Pocket1 => "Pocket 1",
            Action::Pocket2 => "Pocket 2",
            Action::Pocket3 => "Pocket 3",
            Action::Hold => "Hold fruit",
            Action::Reroll => "Reroll",
            Action::Sell => "Sell",
            Action::Fuse => "Fuse",
            Action::Proceed => "Next round",
        }
    }

    fn scope(self) -> Scope {
        match self {
            Action::Pocket1 | Action::Pocket2 | Action::Pocket3 | Action::Hold => Scope::Play,
            Action::Reroll | Action::Sell | Action::Fuse | Action::Proceed => Scope::Shop,
            _ => Scope::Everywhere,
        }
    }

    fn clashes_with(self, other: Action) -> bool {
        let scopes = [self.scope(), other.scope()];
        self != other && (scopes[0] == scopes[1] || scopes.contains(&Scope::Everywhere))
    }
}

/// A key or a gamepad button.
pub trait Bindable: Copy + PartialEq + Display {
    /// The binding that `action` starts with.
    fn usual(action: Action) -> Self;

    /// What it does while nothing is bound to it.
    fn spare_use(self) -> Option<Action> {
        None
    }
}

impl Bindable for Key {
    fn usual(action: Action) -> Key {
        match action {
            Action::Left => Key::Left,
            Action::Right => Key::Right,
            Action::Up => Key::Up,
            Action::Down => Key::Down,
            Action::Confirm => Key::Space,
            Action::Back => Key::Escape,
            Action::Pause => Key::Char('p'),
            Action::NextGroup => Key::Tab,
            Action::PreviousGroup => Key::Char('q'),
            Action::Pocket1 => Key::Char('1'),
            Action::Pocket2 => Key::Char('2'),
            Action::Pocket3 => Key::Char('3'),
            Action::Hold => Key::Char('c'),
            Action::Reroll => Key::Char('r'),
            Action::Sell => Key::Char('x'),
            Action::Fuse => Key::Char('f'),
            Action::Proceed => Key::Char('n'),
        }
    }

    fn spare_use(self) -> Option<Action> {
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
        match action {
            Action::Left => PadButton::Left,
            Action::Right => PadButton::Right,
            Action::Up => PadButton::Up,
            Action::Down => PadButton::Down,
            Action::Confirm => PadButton::South,
            Action::Back => PadButton::East,
            Action::Pause => PadButton::Start,
            Action::NextGroup => PadButton::RightShoulder,
            Action::PreviousGroup => PadButton::LeftShoulder,
            Action::Pocket1 | Action::Reroll => PadButton::West,
            Action::Pocket2 | Action::Fuse => PadButton::North,
            Action::Pocket3 | Action::Sell => PadButton::LeftTrigger,
            Action::Hold | Action::Proceed => PadButton::RightTrigger,
        }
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

    pub(crate) fn means(&self, switch: T, action: Action) -> bool {
        self.get(action) == switch
            || (switch.spare_use() == Some(action) && !self.0.contains(&switch))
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
        match written
            .iter()
            .find(|&(&action, &switch)| bindings.get(action) != switch)
        {
            Some((action, switch)) => Err(de::Error::custom(format!(
                "{switch} is bound to \"{}\" and to another action as well",
                action.name()
            ))),
            None => Ok(bindings),
        }
    }
}
