//! Pomona's words in each language, as [Fluent](https://projectfluent.org) messages.
//!
//! Every `assets/locales/<tag>/*.ftl` is built in. [`t!`] writes a message, and does not compile
//! unless English has it. What a language lacks comes out in English.

mod catalog;
mod memo;
mod message;
mod number;
mod pseudo;

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use catalog::{Catalog, FOLDERS};
pub use message::{Argument, Message};
pub use number::{Thousandths, Ungrouped};

/// A language to write in. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Locale(Language);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Language {
    #[default]
    English,
    Pseudo,
    /// An index into [`FOLDERS`].
    Translation(usize),
}

impl Locale {
    pub const ENGLISH: Locale = Locale(Language::English);
    /// English made 40% longer, accented and put «between marks», to show what a translation would
    /// miss or overflow.
    pub const PSEUDO: Locale = Locale(Language::Pseudo);

    /// English, the translations, and the pseudo-locale.
    pub fn all() -> impl Iterator<Item = Locale> {
        let translations = (0..FOLDERS.len())
            .filter(|&index| FOLDERS[index].0 != Locale::ENGLISH.tag())
            .map(|index| Locale(Language::Translation(index)));
        [Locale::ENGLISH]
            .into_iter()
            .chain(translations)
            .chain([Locale::PSEUDO])
    }

    /// The BCP 47 language tag.
    pub fn tag(self) -> &'static str {
        match self.0 {
            Language::English => "en",
            Language::Pseudo => "en-XA",
            Language::Translation(index) => FOLDERS[index].0,
        }
    }

    /// Writes a message that has no variables.
    pub fn text(self, message: Message) -> String {
        self.format(message, &[])
    }

    /// Writes `message`. Where the message is known in advance, [`t!`] also checks the arguments.
    pub fn format(self, message: Message, arguments: &[(&str, Argument)]) -> String {
        memo::recall(self, message.id(), arguments, || {
            let english = Locale::ENGLISH.catalog();
            self.catalog().format_or(english, message.id(), arguments)
        })
    }

    /// Writes the message `id` if this very language has it.
    pub fn optional(self, id: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        self.catalog().format(id, arguments)
    }

    /// Words from the game's content, which is written in English: the message `KIND-ID-FIELD`,
    /// such as `card-pogo-name`, or else the `original`.
    pub fn content<'a>(self, kind: &str, id: &str, field: &str, original: &'a str) -> Cow<'a, str> {
        match self.0 {
            Language::English => original.into(),
            Language::Pseudo => pseudo::lengthen(&pseudo::accent(original)).into(),
            Language::Translation(_) => self
                .optional(&format!("{kind}-{id}-{field}"), &[])
                .map_or(original.into(), Cow::Owned),
        }
    }

    /// `12345` as `12,345`.
    pub fn number(self, value: impl Into<i128>) -> String {
        self.catalog().marks.write(&value.into().to_string())
    }

    fn catalog(self) -> &'static Catalog {
        static CATALOGS: [OnceLock<Catalog>; 2 + FOLDERS.len()] =
            [const { OnceLock::new() }; 2 + FOLDERS.len()];
        match self.0 {
            Language::English => CATALOGS[0].get_or_init(|| Catalog::built_in(self.tag(), false)),
            Language::Pseudo => CATALOGS[1].get_or_init(|| Catalog::built_in("en", true)),
            Language::Translation(index) => {
                CATALOGS[2 + index].get_or_init(|| Catalog::built_in(self.tag(), false))
            }
        }
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.tag())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown language `{0}`, expected one of {tags}", tags = Vec::from_iter(Locale::all().map(Locale::tag)).join(", "))]
pub struct UnknownLanguage(String);

impl FromStr for Locale {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Locale, UnknownLanguage> {
        Locale::all()
            .find(|locale| locale.tag().eq_ignore_ascii_case(tag))
            .ok_or_else(|| UnknownLanguage(tag.to_owned()))
    }
}
