//! Why a table cannot be built.

use std::fmt;

use toml::de::DeTable;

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
    /// The barred pair at this index.
    Bar(usize),
}

impl Place {
    pub(crate) fn offset_in(&self, document: &DeTable<'_>) -> Option<usize> {
        let item = |list: &str, index: usize| document.get(list)?.get_ref().get(index);
        let value = match self {
            Self::Table => None,
            Self::Stars => document.get("stars"),
            Self::Family(name) => document.get("families")?.get_ref().get(name.as_str()),
            Self::Card(index) => item("card", *index),
            Self::Recipe(index) => item("recipe", *index),
            Self::Ritual(index) => item("ritual", *index),
            Self::Bar(index) => item("barred", *index),
        };
        Some(value?.span().start)
    }
}

/// A key of a [`RecipeDef`](crate::RecipeDef).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecipeKey {
    /// One of its two sides, or the pair.
    Inputs,
    /// The sprite that it gives.
    Result,
}

pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&b| b == b'\n').count()
}

/// Names what a line that looks right, but does not parse, has picked up from a web page, as a
/// clause to add to the parser's message. It is empty if the line has nothing of the kind.
pub fn lookalike_hint(line: &str) -> &'static str {
    if line.contains('\u{a0}') {
        "; the line has a no-break space, where TOML needs a plain one"
    } else if line.contains(['“', '”', '‘', '’']) {
        "; the line has curly quotes, where TOML needs straight ones"
    } else if line.trim_start().starts_with("```") {
        "; the line is a Markdown fence, copied with the example"
    } else {
        ""
    }
}

/// One fault in a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableError {
    /// Where it is.
    pub place: Place,
    /// The key at fault, if the place is a recipe.
    pub recipe_key: Option<RecipeKey>,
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

impl std::error::Error for TableError {}

/// The faults found in a table: at least one. The search for more stops at 50.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableErrors(pub(crate) Vec<TableError>);

impl TableErrors {
    pub(crate) const LIMIT: usize = 50;

    pub(crate) fn whole(message: String, line: Option<usize>) -> Self {
        let place = Place::Table;
        Self(vec![TableError {
            place,
            recipe_key: None,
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
