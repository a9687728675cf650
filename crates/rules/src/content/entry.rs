//! Lists such as `[[card]]`, whose entries a mod adds to or replaces.

use pomona_effects::{CardDef, Invalid, ShapeDef, WeatherDef};
use pomona_fusion::RecipeDef;
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

use super::error::{ContentError, ContentErrors};
use super::node::{File, Node};

const USUAL_LIMIT: usize = 100;

/// What is wrong with a definition that has parsed.
pub(super) struct Fault {
    key: String,
    cause: String,
}

impl Fault {
    pub(super) fn unless(holds: bool, key: &str, demand: &str) -> Result<(), Self> {
        if holds {
            return Ok(());
        }
        Err(Self {
            key: key.to_owned(),
            cause: format!("`{key}` {demand}"),
        })
    }

    pub(super) fn within(self, node: &Node<'_>) -> ContentError {
        node.fault(&self.key, self.cause)
    }
}

impl From<Invalid> for Fault {
    fn from(invalid: Invalid) -> Self {
        Self {
            key: invalid.key().to_owned(),
            cause: invalid.to_string(),
        }
    }
}

pub(super) trait Entry: DeserializeOwned {
    /// The name in the double brackets.
    const KEY: &str;
    /// How many there may be, the built-in ones included.
    const LIMIT: usize = USUAL_LIMIT;

    /// A mod's entry replaces the one with the same identity.
    fn identity(&self) -> String;
    fn check(&self) -> Result<(), Fault>;

    /// Takes the optional looks that it leaves out from the entry that it replaces.
    fn inherit_looks(&mut self, _replaced: &Self) {}
}

/// For the definitions of `pomona_effects`, which have an id and check themselves.
macro_rules! entry {
    ($definition:ty, $key:literal, $limit:expr) => {
        impl Entry for $definition {
            const KEY: &str = $key;
            const LIMIT: usize = $limit;

            fn identity(&self) -> String {
                self.id.to_string()
            }

            fn check(&self) -> Result<(), Fault> {
                Ok(self.validate()?)
            }
        }
    };
}

entry!(CardDef, "card", 1000);
entry!(WeatherDef, "weather", USUAL_LIMIT);
entry!(ShapeDef, "bucket", USUAL_LIMIT);

impl Entry for RecipeDef {
    const KEY: &str = "recipe";
    const LIMIT: usize = 5000;

    fn identity(&self) -> String {
        let [a, b] = &self.inputs;
        format!("{} + {}", a.min(b), a.max(b))
    }

    /// Only the whole table can tell whether a recipe is sound.
    fn check(&self) -> Result<(), Fault> {
        Ok(())
    }
}

/// The entries of one list, in the order first written, with where each came from.
pub(super) struct EntryList<'a, T> {
    pub(super) entries: Vec<T>,
    pub(super) nodes: Vec<Node<'a>>,
    identities: Vec<(String, Layer)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    BuiltIn,
    Mod,
}

impl<T> Default for EntryList<'_, T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            nodes: Vec::new(),
            identities: Vec::new(),
        }
    }
}

impl<'a, T: Entry> EntryList<'a, T> {
    /// Takes this list out of a file's table.
    pub(super) fn take_from(
        &mut self,
        (file, layer): (File<'a>, Layer),
        table: &mut DeTable<'a>,
        errors: &mut ContentErrors,
    ) {
        let Some(list) = table.remove(T::KEY) else {
            return;
        };
        let start = list.span().start;
        let DeValue::Array(items) = list.into_inner() else {
            let cause = format!("write each {0} under `[[{0}]]`, in double brackets", T::KEY);
            return errors.push(file.fault_at(start, cause));
        };
        if items.len() > T::LIMIT {
            return errors.push(file.fault_at(start, Self::over_limit()));
        }
        for value in items {
            if errors.is_full() {
                return;
            }
            errors.note(self.add(Node { file, value }, layer));
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&T, &Node<'a>)> {
        self.entries.iter().zip(&self.nodes)
    }

    fn add(&mut self, node: Node<'a>, layer: Layer) -> Result<(), ContentError> {
        let mut entry: T = node.read()?;
        entry.check().map_err(|fault| fault.within(&node))?;
        let identity = entry.identity();
        match self
            .identities
            .iter()
            .position(|(known, _)| *known == identity)
        {
            Some(index) if self.identities[index].1 == layer => {
                let first = self.nodes[index].fault("id", "the other is here");
                let cause = format!("{} `{identity}` is defined twice ({first})", T::KEY);
                return Err(node.fault("id", cause));
            }
            Some(index) => {
                self.identities[index].1 = layer;
                entry.inherit_looks(&self.entries[index]);
                self.entries[index] = entry;
                self.nodes[index] = node;
            }
            None if self.entries.len() == T::LIMIT => {
                return Err(node.fault("id", Self::over_limit()));
            }
            None => {
                self.identities.push((identity, layer));
                self.entries.push(entry);
                self.nodes.push(node);
            }
        }
        Ok(())
    }

    fn over_limit() -> String {
        format!(
            "over the limit of {} `[[{}]]` entries in all",
            T::LIMIT,
            T::KEY
        )
    }
}
