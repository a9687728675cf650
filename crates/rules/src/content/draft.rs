//! Reads files into a draft of the content, a mod's over the built-in ones.

use pomona_effects::{CardDef, FruitRules, ShapeDef, WeatherDef};
use pomona_fusion::{RecipeDef, TableDef};
use serde::de::DeserializeOwned;
use toml::de::DeTable;

use super::entry::{Entry, EntryList, Fault, Layer};
use super::error::{ContentError, ContentErrors, UnknownName};
use super::node::{File, Node};
use super::{Category, Edit, HarvestRules, Kit, Pack, Stake, Tool, Upgrade};

const LISTS: [&str; 11] = [
    CardDef::KEY,
    RecipeDef::KEY,
    WeatherDef::KEY,
    ShapeDef::KEY,
    Pack::KEY,
    Edit::KEY,
    Tool::KEY,
    Kit::KEY,
    Stake::KEY,
    Category::KEY,
    Upgrade::KEY,
];

/// Content whose parts are each sound, but have not been checked against one another.
#[derive(Default)]
pub(super) struct Draft<'a> {
    pub(super) cards: EntryList<'a, CardDef>,
    pub(super) recipes: EntryList<'a, RecipeDef>,
    pub(super) weathers: EntryList<'a, WeatherDef>,
    pub(super) shapes: EntryList<'a, ShapeDef>,
    pub(super) packs: EntryList<'a, Pack>,
    pub(super) edits: EntryList<'a, Edit>,
    pub(super) tools: EntryList<'a, Tool>,
    pub(super) kits: EntryList<'a, Kit>,
    pub(super) stakes: EntryList<'a, Stake>,
    pub(super) categories: EntryList<'a, Category>,
    pub(super) upgrades: EntryList<'a, Upgrade>,
    pub(super) fruit: Parameters<'a, FruitRules>,
    pub(super) harvest: Parameters<'a, HarvestRules>,
    pub(super) fusion: Parameters<'a, TableDef>,
}

impl<'a> Draft<'a> {
    /// Any file may hold any list. Its other keys are parameters, if its name says which.
    pub(super) fn add(&mut self, file: File<'a>, layer: Layer, errors: &mut ContentErrors) {
        let Some(mut table) = errors.note(file.parse()) else {
            return;
        };
        let from = (file, layer);
        self.cards.take_from(from, &mut table, errors);
        self.recipes.take_from(from, &mut table, errors);
        self.weathers.take_from(from, &mut table, errors);
        self.shapes.take_from(from, &mut table, errors);
        self.packs.take_from(from, &mut table, errors);
        self.edits.take_from(from, &mut table, errors);
        self.tools.take_from(from, &mut table, errors);
        self.kits.take_from(from, &mut table, errors);
        self.stakes.take_from(from, &mut table, errors);
        self.categories.take_from(from, &mut table, errors);
        self.upgrades.take_from(from, &mut table, errors);
        let last_part = file.name.rsplit('/').next().unwrap_or_default();
        let outcome = match last_part.to_lowercase().as_str() {
            "fruit.toml" => {
                // A file that says what is dealt means it for every mode, unless it brings a bag.
                if table.contains_key("dealt") {
                    self.fruit.table.remove("bag");
                }
                self.fruit.patch(file, table, |fruit| Ok(fruit.validate()?))
            }
            "harvest.toml" => self.harvest.patch(file, table, HarvestRules::check),
            "fusion.toml" => self.fusion.patch(file, table, |book| {
                Fault::unless(
                    book.rituals.is_empty(),
                    "ritual",
                    "belongs on its tonic's card",
                )
            }),
            _ => self.refuse_unknown_keys(file, &table),
        };
        errors.note(outcome);
    }

    fn refuse_unknown_keys(&self, file: File<'a>, table: &DeTable<'a>) -> Result<(), ContentError> {
        let Some(unknown) = table.keys().min_by_key(|key| key.span().start) else {
            return Ok(());
        };
        let key = unknown.get_ref().as_ref();
        let parameters = [&self.fruit.table, &self.harvest.table, &self.fusion.table];
        let mut homes = parameters
            .iter()
            .zip(["fruit.toml", "harvest.toml", "fusion.toml"]);
        let cause = match homes.find(|(table, _)| table.contains_key(key)) {
            Some((_, home)) => format!("`{key}` belongs in a file named {home}"),
            None => UnknownName::among("key", key, LISTS).to_string(),
        };
        Err(file.fault_at(unknown.span().start, cause))
    }
}

/// A file of parameters, which a mod's file of the same name changes key by key.
pub(super) struct Parameters<'a, T> {
    table: DeTable<'a>,
    /// The parameters so far, and the last file's part in them.
    latest: Option<(T, Node<'a>)>,
}

impl<T> Default for Parameters<'_, T> {
    fn default() -> Self {
        Self {
            table: DeTable::new(),
            latest: None,
        }
    }
}

impl<'a, T: DeserializeOwned> Parameters<'a, T> {
    /// What lies beneath is sound, so a fault is this file's and its offset is into this file.
    fn patch(
        &mut self,
        file: File<'a>,
        patch: DeTable<'a>,
        check: impl Fn(&T) -> Result<(), Fault>,
    ) -> Result<(), ContentError> {
        let mut table = self.table.clone();
        file.overlay(&mut table, patch.clone())?;
        let parameters = Node::whole(file, table.clone()).read()?;
        let written = Node::whole(file, patch);
        check(&parameters).map_err(|fault| fault.within(&written))?;
        self.table = table;
        self.latest = Some((parameters, written));
        Ok(())
    }

    pub(super) fn get(&self, name: &str) -> Result<&(T, Node<'a>), ContentError> {
        let missing = || File { name, text: "" }.fault("the file is missing");
        self.latest.as_ref().ok_or_else(missing)
    }
}
