//! The entries of one list, such as `[[card]]`, which each mod adds to or replaces.

use toml::de::{DeTable, DeValue};

use super::changes::{Changes, Fate, Override};
use super::entry::Entry;
use super::error::{ContentError, ContentErrors};
use super::node::{File, Layer, Node};

/// In the order first written, with where each came from.
#[derive(Clone)]
pub(super) struct EntryList<'a, T> {
    pub(super) entries: Vec<T>,
    pub(super) nodes: Vec<Node<'a>>,
    identities: Vec<String>,
    /// How many the game itself has written.
    built_in: usize,
}

impl<T> Default for EntryList<'_, T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            nodes: Vec::new(),
            identities: Vec::new(),
            built_in: 0,
        }
    }
}

/// An [`EntryList`], whatever it is of.
pub(super) trait List<'a> {
    fn key(&self) -> &'static str;

    fn identities(&self) -> &[String];

    /// Takes this list out of a file's table.
    fn take_from(
        &mut self,
        file: File<'a>,
        table: &mut DeTable<'a>,
        errors: &mut ContentErrors,
        changes: &mut Changes,
    );

    /// Trims or drops the entry that `error` is in, if it lies beneath `top` and can be spared.
    fn give_way(&mut self, error: &ContentError, top: Layer) -> Option<Override>;
}

impl<'a, T: Entry> List<'a> for EntryList<'a, T> {
    fn key(&self) -> &'static str {
        T::KEY
    }

    fn identities(&self) -> &[String] {
        &self.identities
    }

    fn take_from(
        &mut self,
        file: File<'a>,
        table: &mut DeTable<'a>,
        errors: &mut ContentErrors,
        changes: &mut Changes,
    ) {
        let Some(list) = table.remove(T::KEY) else {
            return;
        };
        let start = list.span().start;
        let DeValue::Array(items) = list.into_inner() else {
            let cause = format!("write each {0} under `[[{0}]]`, in double brackets", T::KEY);
            return errors.push(file.fault_at(start, cause));
        };
        if items.len() > self.limit() {
            return errors.push(file.fault_at(start, Self::over_limit()));
        }
        for value in items {
            if errors.is_full() {
                return;
            }
            errors.note(self.add(Node { file, value }, changes));
        }
    }

    fn give_way(&mut self, error: &ContentError, top: Layer) -> Option<Override> {
        let mut nodes = self.nodes.iter().enumerate();
        let (index, key) = nodes.find_map(|(index, it)| Some((index, it.key_at_fault(error)?)))?;
        let (id, of) = (self.identities[index].clone(), self.nodes[index].file.layer);
        if of >= top {
            return None;
        }
        let fate = if self.entries[index].do_without(key) {
            Fate::Trimmed(error.cause.clone())
        } else if index == 0 && T::FIRST_IS_DEFAULT {
            return None;
        } else {
            self.entries.remove(index);
            self.nodes.remove(index);
            self.identities.remove(index);
            Fate::Dropped(error.cause.clone())
        };
        let kind = T::KEY;
        Some(Override { kind, id, of, fate })
    }
}

impl<'a, T: Entry> EntryList<'a, T> {
    pub(super) fn iter(&self) -> impl Iterator<Item = (&T, &Node<'a>)> {
        self.entries.iter().zip(&self.nodes)
    }

    fn add(&mut self, node: Node<'a>, changes: &mut Changes) -> Result<(), ContentError> {
        let mut entry: T = node.read()?;
        entry.check().map_err(|fault| fault.within(&node))?;
        let (kind, id, layer) = (T::KEY, entry.identity(), node.file.layer);
        match self.identities.iter().position(|known| *known == id) {
            Some(index) if self.nodes[index].file.layer == layer => {
                let first = self.nodes[index].fault("id", "the other is here");
                let cause = format!("{kind} `{id}` is defined twice ({first})");
                return Err(node.fault("id", cause));
            }
            Some(index) => {
                let (of, fate) = (self.nodes[index].file.layer, Fate::Replaced);
                changes.overrides.push(Override { kind, id, of, fate });
                entry.inherit_looks(&self.entries[index]);
                self.entries[index] = entry;
                self.nodes[index] = node;
            }
            None if self.entries.len() >= self.limit() => {
                return Err(node.fault("id", Self::over_limit()));
            }
            None => {
                self.built_in += usize::from(layer == Layer::BuiltIn);
                self.identities.push(id.clone());
                changes.added.push((kind, id));
                self.entries.push(entry);
                self.nodes.push(node);
            }
        }
        Ok(())
    }

    fn limit(&self) -> usize {
        self.built_in + T::LIMIT
    }

    fn over_limit() -> String {
        let (limit, key) = (T::LIMIT, T::KEY);
        format!("over the limit of {limit} `[[{key}]]` entries beyond the built-in ones")
    }
}
