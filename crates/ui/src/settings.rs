//! The player's options, as the settings file holds them.

use pomona_canvas::Quality;
use pomona_locale::{Locale, Tag, t};
use serde::{Deserialize, Deserializer, Serialize};

use crate::input::{Bindings, Key, PadButton};
use crate::{Learnt, Lesson};

/// A whole percentage from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Percent<const MIN: u8 = 0, const MAX: u8 = 100>(u8);

impl<const MIN: u8, const MAX: u8> Percent<MIN, MAX> {
    /// The nearest value in range.
    pub fn new(percent: u8) -> Self {
        Percent(percent.clamp(MIN, MAX))
    }

    /// 1 for 100%.
    pub fn fraction(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    pub(crate) fn text(self, locale: Locale) -> String {
        t!(locale, "option-percent", percent = self.0)
    }

    /// How far along its range it lies, from 0 to 1.
    pub(crate) fn position(self) -> f32 {
        f32::from(self.0 - MIN) / f32::from(MAX - MIN)
    }

    /// The value at `position` along the range, to the nearest `step`.
    pub(crate) fn at(position: f32, step: u8) -> Self {
        let steps = (position * f32::from(MAX - MIN) / f32::from(step)).round() as u8;
        Self::new(MIN.saturating_add(steps.saturating_mul(step)))
    }
}

impl<const MIN: u8, const MAX: u8> TryFrom<i64> for Percent<MIN, MAX> {
    type Error = String;

    fn try_from(written: i64) -> Result<Self, String> {
        u8::try_from(written)
            .ok()
            .filter(|percent| (MIN..=MAX).contains(percent))
            .map(Percent)
            .ok_or_else(|| {
                format!("{written} is out of range, expected a percentage from {MIN} to {MAX}")
            })
    }
}

impl<const MIN: u8, const MAX: u8> From<Percent<MIN, MAX>> for i64 {
    fn from(percent: Percent<MIN, MAX>) -> i64 {
        percent.0.into()
    }
}

/// The window as it was left, when it is not fullscreen. Sizes are logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WindowShape {
    pub width: u32,
    pub height: u32,
    pub maximised: bool,
}

impl Default for WindowShape {
    fn default() -> Self {
        WindowShape {
            width: 1280,
            height: 720,
            maximised: false,
        }
    }
}

/// Every option. A missing key takes its default and an unknown key is an error.
/// None of them reaches the rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The version of the file's format. An older file is brought up to date as it is read.
    #[serde(deserialize_with = "upgraded")]
    pub version: u32,
    /// `None` follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Tag>,
    pub master_volume: Percent,
    pub music_volume: Percent,
    pub effects_volume: Percent,
    pub fullscreen: bool,
    pub vsync: bool,
    /// `None` leaves it to the graphics adapter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quality: Option<Quality>,
    pub interface_scale: Percent<80, 120>,
    pub game_speed: Percent<50, 200>,
    pub shake: Percent,
    /// No shake, flashes or idle movement.
    pub reduced_motion: bool,
    /// A darker backdrop, brighter text, and tier numbers on the fruit.
    pub high_contrast: bool,
    /// Whether the first-run prompts are still to be shown.
    pub tips: bool,
    /// Those of them that are not to be shown again.
    pub learnt: Learnt,
    pub window: WindowShape,
    pub keys: Bindings<Key>,
    pub pad: Bindings<PadButton>,
}

impl Settings {
    /// The version of the format that this build writes.
    pub const VERSION: u32 = 2;

    /// After the last lesson the tips go off, and switching them on brings all of them back.
    pub(crate) fn learn(&mut self, lesson: Lesson) {
        self.learnt.add(lesson);
        if self.learnt.is_complete() {
            (self.tips, self.learnt) = (false, Learnt::default());
        }
    }
}

/// Each version has only added keys.
fn upgraded<'de, D: Deserializer<'de>>(written: D) -> Result<u32, D::Error> {
    u32::deserialize(written).map(|_| Settings::VERSION)
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            version: Settings::VERSION,
            language: None,
            master_volume: Percent::new(80),
            music_volume: Percent::new(60),
            effects_volume: Percent::new(100),
            fullscreen: false,
            vsync: true,
            quality: None,
            interface_scale: Percent::new(100),
            game_speed: Percent::new(100),
            shake: Percent::new(100),
            reduced_motion: false,
            high_contrast: false,
            tips: true,
            learnt: Learnt::default(),
            window: WindowShape::default(),
            keys: Bindings::default(),
            pad: Bindings::default(),
        }
    }
}
