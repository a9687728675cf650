//! Pomona's screens, animation and settings: input to commands, and state to a frame.
//!
//! This crate is part of the game's insides and has no stable API. It knows no window, GPU or file:
//! [`App`] takes plain [`Input`] and gives back a frame and [`Request`]s.

mod app;
mod bag;
mod cards;
mod carousel;
mod demo;
mod emblem;
mod figures;
mod game;
mod goals;
mod host;
mod input;
mod keywords;
mod kit;
mod language;
mod omen;
mod pest;
mod play;
mod portrait;
mod replays;
mod screens;
mod settings;
mod wares;

pub use app::{App, Learnt, Lesson};
pub use host::{Request, ScreenId, Start, Timings, Viewport};
pub use input::{
    Action, Bindable, Bindings, Input, Key, MouseButton, PadButton, PadEvent, PadFamily, PadId,
    Shortcut, TouchPhase,
};
pub use kit::{Control, Id};
pub use pomona_locale::{Languages, Locale, Tag};
pub use pomona_portraits::Gallery;
pub use replays::ReplayEntry;
pub use screens::{ModEntry, ModList, ModReport, ModSwitch};
pub use settings::{Percent, Settings, WindowShape};
