//! A piece of parsed TOML that remembers where it was written.

use pomona_fusion::lookalike_hint;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::error::{Blame, ContentError, reword};

/// Where in a stack something was written. Higher layers sort later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    BuiltIn,
    /// Counted from 0, the lowest.
    Mod(usize),
}

#[derive(Clone, Copy)]
pub(super) struct File<'a> {
    pub(super) name: &'a str,
    pub(super) text: &'a str,
    pub(super) layer: Layer,
}

impl<'a> File<'a> {
    pub(super) fn parse(self) -> Result<DeTable<'a>, ContentError> {
        let table = DeTable::parse(self.text).map_err(|error| {
            let mut fault = self.toml_fault(&error, 0);
            let line = fault.line.and_then(|line| self.text.lines().nth(line - 1));
            fault.cause.push_str(line.map_or("", lookalike_hint));
            fault
        })?;
        Ok(table.into_inner())
    }

    pub(super) fn fault_at(self, offset: usize, cause: impl ToString) -> ContentError {
        let breaks = self.text.bytes().take(offset).filter(|&byte| byte == b'\n');
        ContentError {
            line: Some(1 + breaks.count()),
            ..self.fault(cause)
        }
    }

    pub(super) fn fault(self, cause: impl ToString) -> ContentError {
        ContentError {
            file: self.name.to_owned(),
            line: None,
            cause: cause.to_string(),
            blame: None,
        }
    }

    fn toml_fault(self, error: &toml::de::Error, otherwise_at: usize) -> ContentError {
        let offset = error.span().map_or(otherwise_at, |span| span.start);
        self.fault_at(offset, reword(error.message()))
    }
}

#[derive(Clone)]
pub(super) struct Node<'a> {
    pub(super) file: File<'a>,
    pub(super) value: Spanned<DeValue<'a>>,
}

impl<'a> Node<'a> {
    pub(super) fn whole(file: File<'a>, table: DeTable<'a>) -> Self {
        let value = Spanned::new(0..0, DeValue::Table(table));
        Self { file, value }
    }

    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T, ContentError> {
        T::deserialize(ValueDeserializer::from(self.value.clone()))
            .map_err(|error| self.file.toml_fault(&error, self.value.span().start))
    }

    /// A fault on the line of `key`, however deep that lies, or else on the node's first line.
    pub(super) fn fault(&self, key: &str, cause: impl ToString) -> ContentError {
        let offset = offset_of(self.value.get_ref(), key).unwrap_or(self.value.span().start);
        ContentError {
            blame: Some(Box::new(Blame {
                layer: self.file.layer,
                span: self.value.span(),
                key: key.to_owned(),
            })),
            ..self.file.fault_at(offset, cause)
        }
    }

    /// The key that `error` finds fault with, if it is one of this node's faults.
    pub(super) fn key_at_fault<'e>(&self, error: &'e ContentError) -> Option<&'e str> {
        let blame = error.blame.as_ref()?;
        let is_here = blame.layer == self.file.layer
            && blame.span == self.value.span()
            && error.file == self.file.name;
        is_here.then_some(&blame.key)
    }
}

fn offset_of(value: &DeValue<'_>, key: &str) -> Option<usize> {
    let inside = |inner: &Spanned<DeValue<'_>>| offset_of(inner.get_ref(), key);
    match value {
        DeValue::Table(table) => match table.get_key_value(key) {
            Some((found, _)) => Some(found.span().start),
            None => table.values().filter_map(inside).min(),
        },
        DeValue::Array(items) => items.iter().find_map(inside),
        _ => None,
    }
}
