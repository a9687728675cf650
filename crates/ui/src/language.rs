//! Which language the screens are in.

use pomona_canvas::Han;
use pomona_locale::{Languages, Locale, Tag};

/// All that has a say besides the settings.
#[derive(Default)]
pub(crate) struct LanguageChoice {
    pub(crate) offered: Languages,
    /// The system's, best first.
    pub(crate) system: Vec<Tag>,
    /// From the command line. It holds until the player picks one, and is not stored.
    pub(crate) given: Option<Tag>,
}

impl LanguageChoice {
    /// A `stored` language whose mod is off is passed over, and comes back with its mod.
    pub(crate) fn locale(&self, stored: Option<Tag>) -> Locale {
        let wanted = self.given.into_iter().chain(stored);
        (self.offered).choose(wanted.chain(self.system.iter().copied()))
    }

    /// The language that has been picked, or `None` while it follows the system's.
    pub(crate) fn picked(&self, stored: Option<Tag>) -> Option<Tag> {
        let mut wanted = self.given.into_iter().chain(stored);
        wanted.find_map(|tag| self.offered.find(tag).ok().map(Locale::tag))
    }
}

/// The forms that a reader of `locale` expects Han characters to have.
pub(crate) fn han_forms(locale: Locale) -> Option<Han> {
    match locale.tag().language() {
        "ja" => Some(Han::Japanese),
        "zh" => Some(Han::Chinese),
        _ => None,
    }
}
