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

    pub(crate) fn name(&self, number: u16) -> &str {
        &self.list[usize::from(number)]
    }
}

/// The known name that `name` is most likely a misspelling of, if any is close.
pub(crate) fn nearest<'a>(
    name: &str,
    known: impl IntoIterator<Item = &'a String>,
) -> Option<&'a str> {
    let typed = name.to_lowercase();
    known
        .into_iter()
        .filter(|known| known.len().max(name.len()) <= LONGEST_SUGGESTED)
        .map(|known| (strsim::osa_distance(&typed, &known.to_lowercase()), known))
        .filter(|(distance, _)| *distance <= 1 + name.len() / 3)
        .min()
        .map(|(_, known)| known.as_str())
}

pub(crate) fn unknown(what: &str, name: &str, nearest: Option<&str>) -> String {
    match nearest {
        Some(nearest) => format!("unknown {what} `{name}`; did you mean `{nearest}`?"),
        None => format!("unknown {what} `{name}`"),
    }
}
