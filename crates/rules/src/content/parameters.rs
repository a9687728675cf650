//! A file of parameters, which a mod's file of the same name changes key by key.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use toml::de::DeTable;

use super::changes::{Changes, Fate, Override, Strictness};
use super::entry::Fault;
use super::error::ContentError;
use super::node::{File, Layer, Node};
use super::overlay::Overlay;

#[derive(Clone)]
pub(super) struct Parameters<'a, T> {
    table: DeTable<'a>,
    built_in: DeTable<'a>,
    /// The mod that last gave each dotted key.
    writers: BTreeMap<String, Layer>,
    /// The parameters so far, and the last file's part in them.
    latest: Option<(T, Node<'a>)>,
}

impl<T> Default for Parameters<'_, T> {
    fn default() -> Self {
        Self {
            table: DeTable::new(),
            built_in: DeTable::new(),
            writers: BTreeMap::new(),
            latest: None,
        }
    }
}

/// One file's keys, on their way into the parameters.
pub(super) struct Patch<'a, 'c> {
    pub(super) file: File<'a>,
    pub(super) table: DeTable<'a>,
    pub(super) strictness: Strictness,
    pub(super) changes: &'c mut Changes,
}

impl<'a, T: DeserializeOwned> Parameters<'a, T> {
    /// What lies beneath is sound, so a fault is this file's and its offset is into this file.
    pub(super) fn patch(
        &mut self,
        name: &'static str,
        patch: Patch<'a, '_>,
        check: impl Fn(&T) -> Result<(), Fault>,
    ) -> Result<(), ContentError> {
        let (file, strictness) = (patch.file, patch.strictness);
        let Some(start) = patch.table.keys().map(|key| key.span().start).min() else {
            return Ok(());
        };
        if let Some((_, other)) = &self.latest
            && other.file.layer == file.layer
            && strictness == Strictness::Strict
        {
            let other = other.file.name;
            let cause = format!("a mod has one {name}, and {other} is another; keep one of them");
            return Err(file.fault_at(start, cause));
        }
        let mut table = self.table.clone();
        let given = Overlay::lay(
            file,
            strictness,
            &mut table,
            patch.table.clone(),
            &self.built_in,
        )?;
        let parameters = Node::whole(file, table.clone()).read()?;
        let written = Node::whole(file, patch.table);
        check(&parameters).map_err(|fault| fault.within(&written))?;
        if file.layer == Layer::BuiltIn {
            self.built_in = table.clone();
        }
        for key in given {
            self.note_writer(name, key, file.layer, patch.changes);
        }
        self.table = table;
        self.latest = Some((parameters, written));
        Ok(())
    }

    /// Forgets a key that `patch` outdates, unless it gives that too.
    pub(super) fn unset(&mut self, name: &'static str, key: &str, patch: &mut Patch<'a, '_>) {
        if !patch.table.contains_key(key) && self.table.remove(key).is_some() {
            self.note_writer(name, key.to_owned(), patch.file.layer, patch.changes);
        }
    }

    fn note_writer(&mut self, kind: &'static str, id: String, by: Layer, changes: &mut Changes) {
        let of = self
            .writers
            .insert(id.clone(), by)
            .unwrap_or(Layer::BuiltIn);
        let fate = Fate::Replaced;
        changes.overrides.push(Override { kind, id, of, fate });
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.table.contains_key(key)
    }

    pub(super) fn get(&self, name: &str) -> Result<&(T, Node<'a>), ContentError> {
        let (text, layer) = ("", Layer::BuiltIn);
        let missing = || File { name, text, layer }.fault("the file is missing");
        self.latest.as_ref().ok_or_else(missing)
    }
}
