//! Keys as plain input. A key that is pressed with Ctrl, Alt or Cmd is a shortcut, or nothing.

use pomona_input::{Input, Key, Shortcut};
use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

const SHIFT: ModifiersState = ModifiersState::SHIFT;
const CONTROL: ModifiersState = ModifiersState::CONTROL;
const ALT: ModifiersState = ModifiersState::ALT;
/// Cmd on a Mac, and elsewhere the key with the system's logo.
const COMMAND: ModifiersState = ModifiersState::SUPER;

/// Whose habits the shortcuts follow.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Habits {
    Pc,
    Mac,
}

/// What a key asks of the program or of the window itself.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Meaning {
    Input(Input),
    Close,
    Minimise,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stroke {
    Press,
    Repeat,
    Release,
}

pub(super) struct Keyboard {
    pub(super) modifiers: ModifiersState,
    /// Ctrl does something by itself, so holding it leaves the other keys as they are.
    pub(super) control_is_bound: bool,
    habits: Habits,
}

impl Default for Keyboard {
    fn default() -> Self {
        let is_mac = cfg!(target_os = "macos");
        Self {
            modifiers: ModifiersState::empty(),
            control_is_bound: false,
            habits: if is_mac { Habits::Mac } else { Habits::Pc },
        }
    }
}

impl Keyboard {
    /// A press may also be typing, so an event has up to two meanings.
    pub(super) fn translate(&self, event: &KeyEvent) -> [Option<Meaning>; 2] {
        let stroke = match (event.state.is_pressed(), event.repeat) {
            (true, false) => Stroke::Press,
            (true, true) => Stroke::Repeat,
            (false, _) => Stroke::Release,
        };
        let text = typing(event).filter(|_| self.types());
        [
            key_of(event).and_then(|key| self.meaning(key, stroke)),
            text.map(Meaning::Input),
        ]
    }

    fn meaning(&self, key: Key, stroke: Stroke) -> Option<Meaning> {
        if stroke == Stroke::Press
            && let Some(shortcut) = self.shortcut(key)
        {
            return Some(shortcut);
        }
        Some(Meaning::Input(match stroke {
            // Always, or a key that went down before the modifier would stay down.
            Stroke::Release => Input::Key { key, down: false },
            _ if !self.is_bare(key) => return None,
            Stroke::Press => Input::Key { key, down: true },
            Stroke::Repeat => Input::KeyRepeat(key),
        }))
    }

    fn shortcut(&self, key: Key) -> Option<Meaning> {
        let is_mac = self.habits == Habits::Mac;
        let held = self.modifiers - SHIFT;
        let commands = held == if is_mac { COMMAND } else { CONTROL };
        let shortcut = match key {
            Key::Enter if held == ALT => Shortcut::Fullscreen,
            Key::Char('f') if is_mac && held == CONTROL | COMMAND => Shortcut::Fullscreen,
            Key::Char('c') if commands => Shortcut::Copy,
            Key::Char('v') if commands => Shortcut::Paste,
            // Cmd+Q and Cmd+H are in the menu that winit makes.
            Key::Char('w') if is_mac && commands => return Some(Meaning::Close),
            Key::Char('m') if is_mac && commands => return Some(Meaning::Minimise),
            _ => return None,
        };
        Some(Meaning::Input(Input::Shortcut(shortcut)))
    }

    /// Shift never counts: it can be bound, and some layouts need it for their digits.
    fn is_bare(&self, key: Key) -> bool {
        let mut held = self.modifiers - SHIFT;
        if key == Key::Control || self.control_is_bound {
            held -= CONTROL;
        }
        held.is_empty()
    }

    /// A Mac's Option types other signs, as AltGr does, which is not reported as Alt.
    fn types(&self) -> bool {
        let held = self.modifiers - SHIFT;
        held.is_empty() || (self.habits == Habits::Mac && held == ALT)
    }
}

fn key_of(event: &KeyEvent) -> Option<Key> {
    let named = key(&event.key_without_modifiers())?;
    Some(by_position(named, event.physical_key).unwrap_or(named))
}

/// The default bindings are digits and Latin letters. Where a layout needs Shift for its digits, as
/// French does, or has another alphabet, a key goes by what a US keyboard has in its place.
fn by_position(named: Key, place: PhysicalKey) -> Option<Key> {
    use KeyCode::*;
    const DIGITS: [KeyCode; 10] = [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ];
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let foreign = matches!(named, Key::Char(sign) if !sign.is_ascii());
    let letters = LETTERS.into_iter().zip('a'..).filter(|_| foreign);
    let mut keys = DIGITS.into_iter().zip('0'..).chain(letters);
    keys.find(|(code, _)| *code == place)
        .map(|(_, sign)| Key::Char(sign))
}

fn typing(event: &KeyEvent) -> Option<Input> {
    let text = event
        .text_with_all_modifiers()
        .filter(|_| event.state.is_pressed())?;
    (!text.contains(char::is_control)).then(|| Input::Text(text.to_owned()))
}

fn key(key: &keyboard::Key) -> Option<Key> {
    let named = match key {
        keyboard::Key::Character(text) => return text.to_lowercase().chars().next().map(Key::Char),
        keyboard::Key::Named(named) => named,
        _ => return None,
    };
    Some(match named {
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::Enter => Key::Enter,
        NamedKey::Space => Key::Space,
        NamedKey::Escape => Key::Escape,
        NamedKey::Tab => Key::Tab,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Delete => Key::Delete,
        NamedKey::Shift => Key::Shift,
        NamedKey::Control => Key::Control,
        NamedKey::F3 => Key::F3,
        NamedKey::F11 => Key::F11,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holding(modifiers: ModifiersState, habits: Habits) -> Keyboard {
        Keyboard {
            modifiers,
            control_is_bound: false,
            habits,
        }
    }

    fn plain(key: Key, down: bool) -> Option<Meaning> {
        Some(Meaning::Input(Input::Key { key, down }))
    }

    #[test]
    fn a_key_with_a_modifier_is_not_the_bare_key_but_is_still_let_go() {
        for habits in [Habits::Pc, Habits::Mac] {
            for modifiers in [ALT, CONTROL, COMMAND, CONTROL | ALT, ALT | SHIFT] {
                let keyboard = holding(modifiers, habits);
                for key in [Key::Space, Key::Tab, Key::Left, Key::Char('x'), Key::Escape] {
                    assert_eq!(keyboard.meaning(key, Stroke::Press), None, "{key}");
                    assert_eq!(keyboard.meaning(key, Stroke::Repeat), None, "{key}");
                    assert_eq!(keyboard.meaning(key, Stroke::Release), plain(key, false));
                }
            }
        }
    }

    #[test]
    fn each_system_has_its_own_shortcuts() {
        let asks = |shortcut| Some(Meaning::Input(Input::Shortcut(shortcut)));
        let [fullscreen, copy, paste] = [Shortcut::Fullscreen, Shortcut::Copy, Shortcut::Paste];
        for (modifiers, key, on_pc, on_mac) in [
            (ALT, Key::Enter, asks(fullscreen), asks(fullscreen)),
            (CONTROL | COMMAND, Key::Char('f'), None, asks(fullscreen)),
            (COMMAND, Key::Char('f'), None, None),
            (CONTROL, Key::Char('c'), asks(copy), None),
            (CONTROL | SHIFT, Key::Char('v'), asks(paste), None),
            (COMMAND, Key::Char('c'), None, asks(copy)),
            (COMMAND, Key::Char('v'), None, asks(paste)),
            (COMMAND, Key::Char('w'), None, Some(Meaning::Close)),
            (COMMAND, Key::Char('m'), None, Some(Meaning::Minimise)),
        ] {
            for (habits, expected) in [(Habits::Pc, on_pc), (Habits::Mac, on_mac)] {
                let keyboard = holding(modifiers, habits);
                assert_eq!(keyboard.meaning(key, Stroke::Press), expected, "{key}");
                assert_eq!(keyboard.meaning(key, Stroke::Repeat), None, "{key}");
            }
        }
    }

    #[test]
    fn shift_and_a_bound_control_leave_other_keys_alone() {
        let press = |keyboard: &Keyboard, key| keyboard.meaning(key, Stroke::Press);
        let shifted = holding(SHIFT, Habits::Pc);
        assert_eq!(press(&shifted, Key::Space), plain(Key::Space, true));
        let mut keyboard = holding(CONTROL, Habits::Pc);
        assert_eq!(press(&keyboard, Key::Control), plain(Key::Control, true));
        keyboard.control_is_bound = true;
        assert_eq!(press(&keyboard, Key::Space), plain(Key::Space, true));
    }

    #[test]
    fn only_shift_and_a_macs_option_type() {
        assert!(holding(SHIFT, Habits::Pc).types() && holding(ALT, Habits::Mac).types());
        assert!(!holding(ALT, Habits::Pc).types() && !holding(COMMAND, Habits::Mac).types());
    }

    #[test]
    fn a_letter_is_the_same_key_with_caps_lock_on() {
        assert_eq!(
            key(&keyboard::Key::Character("R".into())),
            Some(Key::Char('r'))
        );
        assert_eq!(key(&keyboard::Key::Named(NamedKey::MediaPlay)), None);
    }

    #[test]
    fn the_default_keys_work_in_french_and_russian_layouts() {
        let placed = |sign, code| by_position(Key::Char(sign), PhysicalKey::Code(code));
        assert_eq!(placed('&', KeyCode::Digit1), Some(Key::Char('1')));
        assert_eq!(placed('к', KeyCode::KeyR), Some(Key::Char('r')));
        assert_eq!(
            placed('a', KeyCode::KeyQ),
            None,
            "a Latin letter is what it says"
        );
    }
}
