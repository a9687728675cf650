//! Language tags, as a player, a system or a mod's folder writes them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;
use unic_langid::subtags::{Language, Region, Script};

/// A BCP 47 tag without its variants: `es`, `es-MX` or `zh-Hans`. It reads `es_mx` too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Tag {
    language: Language,
    script: Option<Script>,
    region: Option<Region>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a language tag, such as en, es, ja or zh-Hans")]
pub struct NotATag(String);

impl Tag {
    /// Its first part: the `zh` of `zh-Hans`.
    pub fn language(&self) -> &str {
        self.language.as_str()
    }

    /// How well `offered` serves a reader of this tag, higher being better. `None` for another language.
    pub(crate) fn likeness(self, offered: Tag) -> Option<impl Ord> {
        (self.language == offered.language).then(|| {
            (
                self == offered,
                self.writing() == offered.writing(),
                self.region == offered.region,
                offered.region.is_none(),
            )
        })
    }

    /// Systems name Chinese by its region, which implies the script.
    fn writing(&self) -> Option<&str> {
        let region = self.region.as_ref().map(Region::as_str);
        match (&self.script, self.language(), region) {
            (Some(script), ..) => Some(script.as_str()),
            (None, "zh", Some("TW" | "HK" | "MO")) => Some("Hant"),
            (None, "zh", _) => Some("Hans"),
            _ => None,
        }
    }

    pub(crate) fn identifier(self) -> LanguageIdentifier {
        LanguageIdentifier::from_parts(self.language, self.script, self.region, &[])
    }
}

impl FromStr for Tag {
    type Err = NotATag;

    fn from_str(text: &str) -> Result<Tag, NotATag> {
        let parsed = text.trim().parse::<LanguageIdentifier>().ok();
        // BCP 47 reserves longer ones, which would let a name such as `Spanish` pass for a tag.
        let parsed = parsed.filter(|it| it.language.as_str().len() <= 3);
        let parsed = parsed.ok_or_else(|| NotATag(text.to_owned()))?;
        Ok(Tag {
            language: parsed.language,
            script: parsed.script,
            region: parsed.region,
        })
    }
}

impl TryFrom<String> for Tag {
    type Error = NotATag;

    fn try_from(text: String) -> Result<Tag, NotATag> {
        text.parse()
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.identifier().fmt(f)
    }
}

impl From<Tag> for String {
    fn from(tag: Tag) -> String {
        tag.to_string()
    }
}
