//! Pomona's words in each language, as [Fluent](https://projectfluent.org) messages.
//!
//! Every `assets/locales/<tag>/*.ftl` is built in. [`t!`] writes a message, and does not compile
//! unless English has it. What a language lacks comes out in English. [`Languages`] lays mods'
//! translations over them.

mod catalog;
mod ftl;
mod languages;
mod memo;
mod message;
mod number;
mod outline;
mod pseudo;
mod script;
mod tag;

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use catalog::{Catalog, FOLDERS};
pub use ftl::{Ftl, Remark};
use languages::Modded;
pub use languages::{Languages, Translation, UnknownLanguage};
pub use message::{Argument, Message};
pub use number::{Thousandths, Ungrouped};
pub use outline::Outline;
pub use script::{is_unspaced, not_in_fonts, reading_length};
pub use tag::{NotATag, Tag};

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
    Modded(Modded),
}

impl Locale {
    pub const ENGLISH: Locale = Locale(Language::English);
    /// English made 40% longer, accented and put «between marks», to show what a translation would
    /// miss or overflow.
    pub const PSEUDO: Locale = Locale(Language::Pseudo);

    /// English, the built-in translations, and the pseudo-locale.
    pub fn all() -> impl Iterator<Item = Locale> {
        let translations = (0..FOLDERS.len())
            .filter(|&index| FOLDERS[index].0 != "en")
            .map(|index| Locale(Language::Translation(index)));
        [Locale::ENGLISH]
            .into_iter()
            .chain(translations)
            .chain([Locale::PSEUDO])
    }

    pub fn tag(self) -> Tag {
        let tag = match self.0 {
            Language::English => "en",
            Language::Pseudo => "en-XA",
            Language::Translation(index) => FOLDERS[index].0,
            Language::Modded(modded) => return modded.0.tag,
        };
        tag.parse().expect("each folder is named by a tag")
    }

    /// What its speakers call it, or else its tag.
    pub fn name(self) -> String {
        let name = self.optional("language-name", &[]);
        name.unwrap_or_else(|| self.to_string())
    }

    /// Writes a message that has no variables.
    pub fn text(self, message: Message) -> String {
        self.format(message, &[])
    }

    /// Writes `message`. Where the message is known in advance, [`t!`] also checks the arguments.
    pub fn format(self, message: Message, arguments: &[(&str, Argument)]) -> String {
        memo::recall(self, message.id(), arguments, || {
            let english = Locale::ENGLISH.catalog();
            debug_assert!(
                !matches!(self.0, Language::Translation(_))
                    || !self.catalog().has(message.id())
                    || self.optional(message.id(), arguments).is_some(),
                "in {self}, {message:?} needs more than {arguments:?}"
            );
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
            Language::Translation(_) | Language::Modded(_) => self
                .optional(&format!("{kind}-{id}-{field}"), &[])
                .map_or(original.into(), Cow::Owned),
        }
    }

    /// The English that a mod's message `id` was translated from.
    pub fn original(self, id: &str) -> Option<&'static str> {
        match self.0 {
            Language::Modded(modded) => modded.original(id),
            Language::English | Language::Pseudo | Language::Translation(_) => None,
        }
    }

    /// `12345` as `12,345`.
    pub fn number(self, value: impl Into<i128>) -> String {
        self.catalog().marks.write(&value.into().to_string())
    }

    fn catalog(self) -> &'static Catalog {
        static CATALOGS: [OnceLock<Catalog>; 2 + FOLDERS.len()] =
            [const { OnceLock::new() }; 2 + FOLDERS.len()];
        let (index, written_in) = match self.0 {
            Language::English => (0, self),
            Language::Pseudo => (1, Locale::ENGLISH),
            Language::Translation(index) => (2 + index, self),
            Language::Modded(modded) => return &modded.0.catalog,
        };
        CATALOGS[index].get_or_init(|| {
            let tag = written_in.tag();
            Catalog::new(tag, &Ftl::built_in(tag), self == Locale::PSEUDO)
        })
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.tag().fmt(f)
    }
}
