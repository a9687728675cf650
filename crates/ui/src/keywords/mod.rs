//! Keywords: the words of a sentence that explain themselves. They are found in plain text, so
//! they work in a mod's lines, in generated rules and in any language, with no markup.

mod list;
mod spans;

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use pomona_describe::{Describer, Named};
use pomona_locale::Locale;
use pomona_rules::Content;
use pomona_rules::effects::Mark;

use crate::kit::Ui;
use list::Role;
pub(crate) use spans::Spans;

/// Texts whose spans are remembered. Live values keep changing, so at this many it starts again.
const MOST_REMEMBERED: usize = 256;

#[derive(Debug)]
pub(crate) struct Keyword {
    pub(crate) term: String,
    pub(crate) meaning: String,
    role: Role,
    /// In lower case.
    forms: Vec<String>,
}

/// The keywords of one language, with the meanings that they have in one content.
#[derive(Default)]
pub(crate) struct Keywords {
    made_for: Option<(Locale, Arc<Content>)>,
    all: Vec<Arc<Keyword>>,
    /// The cards' names. A keyword that is part of one, as in Heavy Hitter, is no keyword there.
    names: Vec<String>,
    remembered: RefCell<HashMap<String, Spans>>,
}

impl Keywords {
    /// Call before every pass.
    pub(crate) fn follow(&mut self, locale: Locale, content: &Arc<Content>) {
        let is_current =
            |it: &(Locale, Arc<Content>)| it.0 == locale && Arc::ptr_eq(&it.1, content);
        if !self.made_for.as_ref().is_some_and(is_current) {
            let keyword = |row| Arc::new(Keyword::new(row, locale, content));
            *self = Keywords {
                made_for: Some((locale, content.clone())),
                all: list::all().map(keyword).collect(),
                names: (content.deck().iter())
                    .map(|card| card.name_in(locale).into_owned())
                    .collect(),
                remembered: RefCell::default(),
            };
        }
    }

    pub(crate) fn spans(&self, text: &str) -> Spans {
        let mut remembered = self.remembered.borrow_mut();
        if let Some(spans) = remembered.get(text) {
            return spans.clone();
        }
        if remembered.len() == MOST_REMEMBERED {
            remembered.clear();
        }
        let spans = Spans::of(text, &self.all, &self.names);
        remembered.insert(text.to_owned(), spans.clone());
        spans
    }

    pub(crate) fn of_mark(&self, mark: Mark) -> &str {
        let keyword = self.all.iter().find(|it| it.role == Role::Mark(mark));
        keyword.map_or("", |it| &it.meaning)
    }
}

impl Keyword {
    fn new((role, forms, meaning): list::Row, locale: Locale, content: &Content) -> Keyword {
        let forms = locale.text(forms);
        let forms = forms
            .split([',', '，', '、'])
            .map(str::trim)
            .filter(|it| !it.is_empty());
        let changed_by_mod = match role {
            Role::Mark(mark) => {
                let rule = |content: &Content| Describer::new(locale, content).mark(mark);
                Some(rule(content)).filter(|it| *it != rule(&Content::built_in()))
            }
            Role::Points | Role::Mult | Role::Everyday | Role::Term => None,
        };
        Keyword {
            term: forms.clone().next().unwrap_or_default().to_owned(),
            meaning: changed_by_mod.unwrap_or_else(|| locale.text(meaning)),
            role,
            forms: forms.map(str::to_lowercase).collect(),
        }
    }
}

/// The keywords of `text` as terms and meanings, once each, for a player who cannot point at them.
pub(crate) fn glossary(ui: &Ui, text: &str) -> Vec<(String, String)> {
    let mut entries = Vec::new();
    for (_, keyword) in ui.keywords.spans(text).keywords.iter() {
        let is_listed = matches!(keyword.role, Role::Term | Role::Mark(_));
        let entry = (keyword.term.clone(), keyword.meaning.clone());
        if is_listed && !keyword.meaning.is_empty() && !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    entries
}
