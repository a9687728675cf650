//! What passes between the interface and the program that hosts it, besides input and frames.

use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use pomona_canvas::{Vec2, vec2};
use pomona_rules::{Content, Profile};
use pomona_session::Session;

use crate::Settings;
use crate::kit::ease::lerp;

/// At an interface scale of 100%, the viewport is fitted round this many units.
const FITTED: Vec2 = vec2(960.0, 720.0);
/// A tall window stacks what a wide one sets side by side, so it makes do with fewer units across,
/// and its text comes out larger. The change is complete at this many widths to the height.
const TALL_WIDTH: f32 = 768.0;
const TALL_FROM: std::ops::Range<f32> = 1.4..1.7;

/// All that an [`App`](crate::App) starts from.
pub struct Start {
    pub content: Arc<Content>,
    pub profile: Profile,
    pub settings: Settings,
    /// The run to offer as Continue. One that is already over is banked.
    pub saved: Option<Session>,
    /// Seconds since 1970.
    pub now: u64,
    /// Any number; the seeds of new runs come from it.
    pub entropy: u64,
    pub viewport: Viewport,
}

/// The window's inside, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: u32,
    pub height: u32,
    /// Physical pixels to a logical one. The interface fills the window whatever this is, but
    /// it tells how far a hand may slip in a tap.
    pub scale_factor: f32,
}

impl Viewport {
    /// Stands in until a window has a size.
    pub const USUAL: Viewport = Viewport {
        width: 1280,
        height: 720,
        scale_factor: 1.0,
    };

    /// The size in units, and the physical pixels to a unit.
    pub(crate) fn in_units(self, settings: &Settings) -> (Vec2, f32) {
        let pixels = vec2(self.width as f32, self.height as f32);
        let tallness = (pixels.y / pixels.x - TALL_FROM.start) / (TALL_FROM.end - TALL_FROM.start);
        let fitted = FITTED.with_x(lerp(FITTED.x, TALL_WIDTH, tallness.clamp(0.0, 1.0)));
        let unit = (pixels / fitted).min_element() * settings.interface_scale.fraction();
        (pixels / unit, unit)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }
}

/// Something for the host to do, in the order asked.
pub enum Request {
    /// Also apply the window's own settings: fullscreen and vsync.
    SaveSettings,
    /// Answer with [`App::set_replays`](crate::App::set_replays).
    ListReplays,
    /// Answer with [`App::watch`](crate::App::watch).
    LoadReplay(String),
    /// Read the mods again, and answer with [`App::set_mods`](crate::App::set_mods).
    ListMods,
    /// Keep this order, each folder with whether it is on, and answer as for `ListMods`.
    ArrangeMods(Vec<(String, bool)>),
    Copy(String),
    /// Answer with [`Input::Text`](crate::Input::Text).
    Paste,
    /// Quit if all is saved, or else answer with
    /// [`App::ask_before_quitting`](crate::App::ask_before_quitting).
    Quit,
    /// The player has been asked, and will leave all the same.
    QuitUnsaved,
}

/// The figures that F3 shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timings {
    pub frame: Duration,
    pub tick: Duration,
    pub passes: Vec<(String, Duration)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenId {
    Title,
    /// The choice of kit and stake.
    Setup,
    Challenges,
    Play,
    Pause,
    Shop,
    Fusion,
    /// Where the Sandbox's cards are chosen.
    Sandbox,
    /// Between a finale that was won and its summary.
    Ending,
    Summary,
    Nursery,
    Almanac,
    Replays,
    Options,
    Mods,
}

impl ScreenId {
    pub const ALL: [ScreenId; 15] = {
        use ScreenId::*;
        [
            Title, Setup, Play, Pause, Shop, Fusion, Summary, Nursery, Almanac, Replays, Options,
            Sandbox, Mods, Challenges, Ending,
        ]
    };

    pub fn name(self) -> &'static str {
        match self {
            ScreenId::Title => "title",
            ScreenId::Setup => "setup",
            ScreenId::Challenges => "challenges",
            ScreenId::Play => "play",
            ScreenId::Pause => "pause",
            ScreenId::Shop => "shop",
            ScreenId::Fusion => "fusion",
            ScreenId::Sandbox => "sandbox",
            ScreenId::Ending => "ending",
            ScreenId::Summary => "summary",
            ScreenId::Nursery => "nursery",
            ScreenId::Almanac => "almanac",
            ScreenId::Replays => "replays",
            ScreenId::Options => "options",
            ScreenId::Mods => "mods",
        }
    }
}

impl FromStr for ScreenId {
    type Err = String;

    fn from_str(name: &str) -> Result<ScreenId, String> {
        ScreenId::ALL
            .into_iter()
            .find(|screen| screen.name() == name)
            .ok_or_else(|| {
                format!(
                    "unknown screen `{name}`, expected one of {}",
                    ScreenId::ALL.map(ScreenId::name).join(", ")
                )
            })
    }
}
