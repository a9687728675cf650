//! Names as numbers, and what to say of a name that is not known.

use std::collections::BTreeMap;

/// Names longer than this are not compared for a suggestion, which costs length squared.
const LONGEST_SUGGESTED: usize = 64;

/// Distinct names, numbered in the order given.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    pub list: Vec<String>,
    numbers: BTreeMap<String, u16>,
}

impl Names {
    /// Of a repeated name, the first is the one found.
    pub(crate) fn new<'a>(names: impl Iterator<Item = &'a String>) -> Self {
        let list: Vec<String> = names.cloned().collect();
        let mut numbers = BTreeMap::new();
        for (name, number) in list.iter().zip(0..) {
            numbers.entry(name.clone()).or_insert(number);
        }
        Self { list, numbers }
    }

    pub(crate) fn number(&self, name: &str) -> Option<u16> {
        self.numbers.get(name).copied()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        self.list.iter().map(String::as_str)
    }

    pub(crate) fn name(&self, number: u16) -> &str {
        &self.list[usize::from(number)]
    }
}

/// A name that is not among those known. It displays with the one that was probably meant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", unknown(what, name, self.nearest()))]
pub struct UnknownName {
    what: &'static str,
    name: String,
    nearest: Option<String>,
}

impl UnknownName {
    /// `what` is the sort of thing that `name` should have been, such as `"card"`.
    pub fn among<'a>(
        what: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let (typed, length) = (name.to_lowercase(), name.chars().count());
        let nearest = known
            .into_iter()
            .filter(|known| known.chars().count().max(length) <= LONGEST_SUGGESTED)
            .map(|known| (strsim::osa_distance(&typed, &known.to_lowercase()), known))
            .filter(|(distance, _)| *distance <= 1 + length / 3)
            .min();
        Self {
            what,
            name: name.to_owned(),
            nearest: nearest.map(|(_, known)| known.to_owned()),
        }
    }

    /// The sort of thing that it should have been.
    pub fn what(&self) -> &str {
        self.what
    }

    /// The name as it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The known name that it is most likely a misspelling of, if any is close.
    pub fn nearest(&self) -> Option<&str> {
        self.nearest.as_deref()
    }
}

pub(crate) fn unknown(what: &str, name: &str, nearest: Option<&str>) -> String {
    match nearest {
        Some(nearest) => format!("unknown {what} `{name}`; did you mean `{nearest}`?"),
        None => format!("unknown {what} `{name}`"),
    }
}
