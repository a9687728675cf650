//! Why a table cannot be built, and why cards cannot be fused.

use std::fmt;

use toml::de::DeTable;

use crate::Kind;

/// Why these cards cannot be fused or offered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The table has no card with that id.
    #[error("{message}")]
    Unknown {
        /// Names the id, and the nearest known one.
        message: String,
    },
    /// A tonic or a snare was put in.
    #[error("`{id}` is a {kind}, and only sprites fuse")]
    NotASprite {
        /// The card.
        id: String,
        /// What it is.
        kind: Kind,
    },
    /// A chain had fewer than two cards.
    #[error("a fusion takes at least two sprites")]
    TooFew,
    /// The card starts no ritual.
    #[error("`{id}` is not a ritual")]
    NotARitual {
        /// The card.
        id: String,
    },
    /// The hand has nothing left for one side of a ritual.
    #[error("the ritual still needs `{side}`")]
    Missing {
        /// The name of the card or family.
        side: String,
    },
}

/// The part of a [`TableDef`](crate::TableDef) that is at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// No one part.
    Table,
    /// The ring of stars.
    Stars,
    /// This family's list of kin.
    Family(String),
    /// The card at this index.
    Card(usize),
    /// The recipe at this index.
    Recipe(usize),
    /// The ritual at this index.
    Ritual(usize),
}

impl Place {
    /// The line, from 1, on which this part starts in a table's TOML.
    pub fn line_in(&self, text: &str) -> Option<usize> {
        let document = DeTable::parse(text).ok()?;
        Some(line_at(text, self.offset_in(document.get_ref())?))
    }

    pub(crate) fn offset_in(&self, document: &DeTable<'_>) -> Option<usize> {
        let item = |list: &str, index: usize| document.get(list)?.get_ref().get(index);
        let value = match self {
            Self::Table => None,
            Self::Stars => document.get("stars"),
            Self::Family(name) => document.get("families")?.get_ref().get(name.as_str()),
            Self::Card(index) => item("card", *index),
            Self::Recipe(index) => item("recipe", *index),
            Self::Ritual(index) => item("ritual", *index),
        };
        Some(value?.span().start)
    }
}

pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&b| b == b'\n').count()
}

/// One fault in a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableError {
    /// Where it is.
    pub place: Place,
    /// The cause, with the nearest known name where one is misspelt.
    pub message: String,
    /// The line, from 1, if the table was read from text.
    pub line: Option<usize>,
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// The faults found in a table: at least one, and 50 at most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableErrors(pub(crate) Vec<TableError>);

impl TableErrors {
    pub(crate) const LIMIT: usize = 50;

    pub(crate) fn whole(message: String, line: Option<usize>) -> Self {
        let place = Place::Table;
        Self(vec![TableError {
            place,
            message,
            line,
        }])
    }

    /// Each fault, in the order found.
    pub fn errors(&self) -> &[TableError] {
        &self.0
    }
}

impl fmt::Display for TableErrors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(ToString::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for TableErrors {}

/// Names longer than this are not compared for a suggestion, which costs length squared.
const LONGEST_SUGGESTED: usize = 64;

pub(crate) fn unknown<'a>(
    what: &str,
    name: &str,
    known: impl Iterator<Item = &'a String>,
) -> String {
    let nearest = known
        .filter(|known| known.len().max(name.len()) <= LONGEST_SUGGESTED)
        .map(|known| {
            (
                strsim::osa_distance(&name.to_lowercase(), &known.to_lowercase()),
                known,
            )
        })
        .filter(|(distance, _)| *distance <= 1 + name.len() / 3)
        .min();
    match nearest {
        Some((_, nearest)) => format!("unknown {what} `{name}`; did you mean `{nearest}`?"),
        None => format!("unknown {what} `{name}`"),
    }
}
