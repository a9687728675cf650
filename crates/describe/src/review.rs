//! A translation against its English: what would show wrongly, or not at all.

use std::collections::{BTreeMap, BTreeSet};

use pomona_locale::{Ftl, Locale, Outline, Remark, not_in_fonts};
use pomona_rules::UnknownName;

/// The forms of one amount, of which a message shows whichever suits it.
const AMOUNT: [&str; 8] = [
    "value",
    "size",
    "count",
    "percent",
    "percent_size",
    "factor",
    "sign",
    "plus",
];
/// What the phrases of these files may be given beyond what English uses.
const PHRASE_FILES: [&str; 2] = ["/cards.ftl", "/wares.ftl"];
const GRAMMAR: [&str; 10] = [
    "number",
    "gender",
    "form",
    "target",
    "n",
    "unit",
    "trigger",
    "timing",
    "sound",
    "adjective",
];
/// A phrase may leave the first to the second, which says it too.
const STAND_INS: [(&str, &str); 2] = [("n", "unit"), ("mark", "adjective")];
/// English words, which a translation selects on instead of showing them.
const KINDS_OF_FILE: [&str; 2] = ["found", "wanted"];
const MOST_NAMED: usize = 8;

/// What there is to translate: the game's own messages, and some content's words.
pub struct English<'a> {
    /// Each with whether it is a phrase of a rule.
    messages: BTreeMap<String, (Outline, bool)>,
    words: &'a BTreeMap<String, String>,
}

impl<'a> English<'a> {
    /// `words` are from [`content_words`](crate::content_words).
    pub fn new(words: &'a BTreeMap<String, String>) -> Self {
        let mut messages = BTreeMap::new();
        for file in Ftl::built_in(Locale::ENGLISH.tag()) {
            let is_phrase = PHRASE_FILES.iter().any(|it| file.name.ends_with(it));
            let outlines = file.outlines().into_iter();
            messages.extend(outlines.map(|it| (it.id.clone(), (it, is_phrase))));
        }
        Self { messages, words }
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        (self.messages.keys().chain(self.words.keys())).map(String::as_str)
    }

    /// Remarks on the `files` of one language, which may include messages from those `beneath` them.
    pub fn review(&self, files: &[Ftl], beneath: &[Ftl]) -> impl Iterator<Item = Remark> {
        let all = beneath.iter().chain(files).flat_map(Ftl::outlines);
        let all: BTreeMap<_, _> = all.map(|it| (it.id.clone(), it)).collect();
        let included: BTreeSet<_> = all.values().flat_map(|it| it.includes.clone()).collect();
        let outlines =
            (files.iter()).flat_map(|file| file.outlines().into_iter().map(move |it| (file, it)));
        let faults = outlines.filter_map(move |(file, outline)| {
            let is_known = self.messages.contains_key(&outline.id)
                || self.words.contains_key(&outline.id)
                || is_optional(&outline.id)
                || included.contains(&outline.id);
            let fault = if is_known {
                self.fault(&outline, &all)?
            } else {
                let unknown = UnknownName::among("id", &outline.id, self.ids());
                let nearest = unknown
                    .nearest()
                    .map(|it| format!("; did you mean `{it}`?"));
                format!("translates nothing{}", nearest.unwrap_or_default())
            };
            Some(file.remark(&outline, fault))
        });
        faults.chain(files.iter().filter_map(|file| {
            let outlines = file.outlines();
            let first = (outlines.iter()).find(|it| !not_in_fonts(&it.text).is_empty())?;
            let text: String = outlines.iter().map(|it| it.text.as_str()).collect();
            Some(file.remark(first, missing_glyphs(&text)?))
        }))
    }

    fn fault(&self, outline: &Outline, all: &BTreeMap<String, Outline>) -> Option<String> {
        if let Some(id) = outline.includes.iter().find(|id| !all.contains_key(*id)) {
            return Some(format!("includes `{id}`, which this language lacks"));
        }
        let nothing = (Outline::default(), false);
        let (english, is_phrase) = match (self.words.get(&outline.id), outline.id.as_str()) {
            (Some(words), id) => {
                let (wanted, found) = (brackets(words), brackets(&outline.text));
                if id.ends_with("-line") && wanted != found {
                    let listed = Vec::from_iter(wanted.iter().map(|it| format!(" [{it}]")));
                    let listed = listed.concat();
                    return Some(format!("should have the values of its English:{listed}"));
                }
                &nothing
            }
            (None, id) => self.messages.get(id)?,
        };
        let is_amount = |name: &str| *is_phrase && AMOUNT.contains(&name);
        let is_given = |name: &&String| {
            let is_grammar = *is_phrase && GRAMMAR.contains(&name.as_str());
            english.variables.contains(*name) || is_amount(name) || is_grammar
        };
        if let Some(name) = outline.variables.iter().find(|name| !is_given(name)) {
            return Some(format!("is given no `${name}`, so it shows in English"));
        }
        let shown = shown_by(outline, all);
        let is_said = |name: &&String| {
            let stood_for = |it: &(&str, &str)| it.0 == *name && shown.contains(it.1);
            shown.contains(name.as_str())
                || (KINDS_OF_FILE.contains(&name.as_str()) && outline.variables.contains(*name))
                || (is_amount(name) && shown.iter().any(|it| is_amount(it)))
                || (*is_phrase && STAND_INS.iter().any(stood_for))
        };
        let lacking = english.shown.iter().find(|name| !is_said(name));
        lacking.map(|name| format!("leaves out `${name}`"))
    }
}

/// "has characters that…", if the embedded fonts cannot draw all of `text`.
pub fn missing_glyphs(text: &str) -> Option<String> {
    let missing = not_in_fonts(text);
    let named: String = missing.iter().take(MOST_NAMED).collect();
    let more = if missing.len() > MOST_NAMED {
        "…"
    } else {
        ""
    };
    (!missing.is_empty()).then(|| {
        format!(
            "has characters that the game's fonts lack ({named}{more}); \
            they show as boxes where the system has no font for them"
        )
    })
}

/// Messages that the game reads, and that English has no need of.
fn is_optional(id: &str) -> bool {
    id == "number-group-four-digits" || id.ends_with("-gender") && id.contains("fruit-")
}

/// The variables that a message shows, itself or through those that it includes.
fn shown_by<'a>(outline: &'a Outline, all: &'a BTreeMap<String, Outline>) -> BTreeSet<&'a str> {
    let (mut shown, mut seen, mut open) = (BTreeSet::new(), BTreeSet::new(), vec![outline]);
    while let Some(outline) = open.pop() {
        shown.extend(outline.shown.iter().map(String::as_str));
        let unseen = outline.includes.iter().filter(|id| seen.insert(*id));
        open.extend(unseen.filter_map(|id| all.get(id)));
    }
    shown
}

/// The names in a line's square brackets, without their nouns.
fn brackets(line: &str) -> BTreeSet<&str> {
    let insides = line.split('[').skip(1);
    let names = insides.map(|it| it.split_once(']').map_or("", |it| it.0));
    (names.map(|it| it.split_once('|').map_or(it, |it| it.0).trim())).collect()
}
