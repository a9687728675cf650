//! Faults in content, worded for a mod's author.

use std::fmt;
use std::ops::Range;

pub use pomona_fusion::UnknownName;

use super::node::Layer;

/// One fault in a content file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ContentError {
    pub file: String,
    /// Counted from 1. A fault of the whole file has none.
    pub line: Option<usize>,
    pub cause: String,
    pub(super) blame: Option<Box<Blame>>,
}

/// The entry that a fault is in, and its key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Blame {
    pub(super) layer: Layer,
    pub(super) span: Range<usize>,
    pub(super) key: String,
}

impl fmt::Display for ContentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}

/// The faults of a set of files, displayed one a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ContentErrors(Vec<ContentError>);

impl ContentErrors {
    /// Beyond this many, more faults would only bury the first.
    const LIMIT: usize = 50;

    pub fn errors(&self) -> &[ContentError] {
        &self.0
    }

    pub(super) fn is_full(&self) -> bool {
        self.0.len() >= Self::LIMIT
    }

    /// Keeps a fault, and passes a success on.
    pub(super) fn note<T>(&mut self, outcome: Result<T, ContentError>) -> Option<T> {
        outcome.map_err(|error| self.push(error)).ok()
    }

    pub(super) fn push(&mut self, error: ContentError) {
        if !self.is_full() {
            self.0.push(error);
        }
    }

    pub(super) fn stop_if_any(&self) -> Result<(), Self> {
        if self.0.is_empty() {
            Ok(())
        } else {
            Err(self.clone())
        }
    }
}

impl From<ContentError> for ContentErrors {
    fn from(error: ContentError) -> Self {
        Self(vec![error])
    }
}

impl fmt::Display for ContentErrors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(ToString::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for ContentErrors {}

/// Rewords serde's "unknown field `a`, expected one of `b`, `c`" to name the nearest choice alone.
/// serde reports these only as text. A message in any other form is passed on.
pub fn reword(message: &str) -> String {
    let what = match message.split(" `").next() {
        Some("unknown field") => "key",
        Some("unknown variant") => "word",
        _ => return without_jargon(message),
    };
    let mut quoted = message.split('`').skip(1).step_by(2);
    let name = quoted.next().unwrap_or_default();
    let choices: Vec<_> = quoted.collect();
    let unknown = UnknownName::among(what, name, choices.iter().copied());
    if unknown.nearest().is_some() || choices.is_empty() {
        unknown.to_string()
    } else {
        format!("{unknown}; the choices are {}", choices.join(", "))
    }
}

/// People who write content have keys and numbers, not fields and `u16`s.
fn without_jargon(message: &str) -> String {
    const WORDS: [(&str, &str); 9] = [
        ("missing field", "missing key"),
        ("invalid type: string", "found the quoted text"),
        ("invalid type: ", "found "),
        ("invalid value: ", "found "),
        ("expected u8", "expected a whole number from 0 to 255"),
        ("expected u16", "expected a whole number from 0 to 65535"),
        (
            "expected u32",
            "expected a whole number from 0 to 4294967295",
        ),
        ("expected u64", "expected a whole number of 0 or more"),
        ("expected i32", "expected a whole number"),
    ];
    let reworded = |message: String, (jargon, plain)| message.replace(jargon, plain);
    WORDS
        .into_iter()
        .fold(message.trim_end().to_owned(), reworded)
}
