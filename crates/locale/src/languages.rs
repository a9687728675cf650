//! The languages to choose from: the built-in ones, with what mods add and correct.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};
use std::{fmt, ptr};

use crate::catalog::Catalog;
use crate::{Ftl, Language, Locale, Tag};

/// One mod's messages in one language.
#[derive(Debug, PartialEq)]
pub struct Translation {
    pub tag: Tag,
    pub files: Vec<Ftl>,
    /// By id, the English of the content that its messages translate.
    pub originals: BTreeMap<String, String>,
}

/// The default has only the built-in languages.
#[derive(Clone, Debug, Default)]
pub struct Languages {
    /// Later ones win.
    translations: Vec<Arc<Translation>>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown language `{wanted}`, expected one of {known}")]
pub struct UnknownLanguage {
    wanted: Tag,
    known: String,
}

impl Languages {
    pub fn add(&mut self, translation: Translation) {
        self.translations.push(Arc::new(translation));
    }

    /// Those that a player may pick, which the pseudo-locale is not.
    pub fn tags(&self) -> Vec<Tag> {
        let built_in = Locale::all().filter(|&it| it != Locale::PSEUDO);
        let mut tags: Vec<_> = built_in.map(Locale::tag).collect();
        tags.extend(self.translations.iter().map(|it| it.tag));
        tags.sort_unstable();
        tags.dedup();
        tags
    }

    /// The nearest to `wanted` of the same language: `es` for `es-MX`.
    pub fn find(&self, wanted: Tag) -> Result<Locale, UnknownLanguage> {
        if wanted == Locale::PSEUDO.tag() {
            return Ok(Locale::PSEUDO);
        }
        let found = nearest(wanted, self.tags()).ok_or_else(|| UnknownLanguage {
            wanted,
            known: Vec::from_iter(self.tags().iter().map(Tag::to_string)).join(", "),
        });
        found.map(|tag| self.locale(tag))
    }

    /// The first of the `wanted` that there is, or else English.
    pub fn choose(&self, wanted: impl IntoIterator<Item = Tag>) -> Locale {
        let found = wanted.into_iter().find_map(|tag| self.find(tag).ok());
        found.unwrap_or_else(|| self.locale(Locale::ENGLISH.tag()))
    }

    /// All that make up a language, later ones winning. A mod's `es-MX` lies over the built-in `es`,
    /// so it need only say what differs.
    pub fn files(&self, tag: Tag) -> Vec<Ftl> {
        let base = nearest(tag, Languages::default().tags());
        let mut files = base.map(Ftl::built_in).unwrap_or_default();
        let layers = self.translations.iter().filter(|it| it.tag == tag);
        files.extend(layers.flat_map(|it| it.files.clone()));
        files
    }

    fn locale(&self, tag: Tag) -> Locale {
        let layers = self.translations.iter().filter(|it| it.tag == tag);
        let layers: Vec<_> = layers.cloned().collect();
        match Locale::all().find(|it| it.tag() == tag) {
            Some(built_in) if layers.is_empty() => built_in,
            _ => Locale(Language::Modded(Modded::new(tag, layers, || {
                self.files(tag)
            }))),
        }
    }
}

fn nearest(wanted: Tag, offered: Vec<Tag>) -> Option<Tag> {
    let scored = (offered.into_iter()).filter_map(|tag| Some((wanted.likeness(tag)?, tag)));
    scored.max().map(|(_, tag)| tag)
}

/// A language that mods have a part in. It is never freed, so that a [`Locale`] can be `Copy`; reading
/// the same files again gives the same one.
#[derive(Clone, Copy)]
pub(crate) struct Modded(pub(crate) &'static Layered);

pub(crate) struct Layered {
    pub(crate) tag: Tag,
    pub(crate) catalog: Catalog,
    layers: Vec<Arc<Translation>>,
}

impl Modded {
    fn new(tag: Tag, layers: Vec<Arc<Translation>>, files: impl FnOnce() -> Vec<Ftl>) -> Modded {
        static MADE: Mutex<Vec<Modded>> = Mutex::new(Vec::new());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&same) = made.iter().find(|it| it.0.layers == layers) {
            return same;
        }
        let modded = Modded(Box::leak(Box::new(Layered {
            tag,
            catalog: Catalog::new(tag, &files(), false),
            layers,
        })));
        made.push(modded);
        modded
    }

    pub(crate) fn original(self, id: &str) -> Option<&'static str> {
        let mut layers = self.0.layers.iter().rev();
        layers.find_map(|it| it.originals.get(id).map(String::as_str))
    }
}

impl PartialEq for Modded {
    fn eq(&self, other: &Modded) -> bool {
        ptr::eq(self.0, other.0)
    }
}

impl Eq for Modded {}

impl Hash for Modded {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self.0, state);
    }
}

impl fmt::Debug for Modded {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0.tag, f)
    }
}
