//! Reads files into a draft of the content, a mod's over the built-in ones.

use pomona_effects::{CardDef, FruitRules, ShapeDef, WeatherDef};
use pomona_fusion::{RecipeDef, TableDef};
use serde::de::DeserializeOwned;
use toml::de::DeTable;

use super::entry::{Entry, Fault, Layer, Shelf};
use super::error::{ContentError, ContentErrors, UnknownName};
use super::node::{File, Node};
use super::{Category, HarvestRules, Kit, Stake, Upgrade};

const LISTS: [&str; 8] = [
    CardDef::KEY,
    RecipeDef::KEY,
    WeatherDef::KEY,
    ShapeDef::KEY,
    Kit::KEY,
    Stake::KEY,
    Category::KEY,
    Upgrade::KEY,
];

/// Content whose parts are each sound, but have not been checked against one another.
#[derive(Default)]
pub(super) struct Draft<'a> {
    pub(super) cards: Shelf<'a, CardDef>,
    pub(super) recipes: Shelf<'a, RecipeDef>,
    pub(super) weathers: Shelf<'a, WeatherDef>,
    pub(super) shapes: Shelf<'a, ShapeDef>,
    pub(super) kits: Shelf<'a, Kit>,
    pub(super) stakes: Shelf<'a, Stake>,
    pub(super) categories: Shelf<'a, Category>,
    pub(super) upgrades: Shelf<'a, Upgrade>,
    pub(super) fruit: Figures<'a, FruitRules>,
    pub(super) harvest: Figures<'a, HarvestRules>,
    pub(super) fusion: Figures<'a, TableDef>,
}

impl<'a> Draft<'a> {
    /// Any file may hold any list. Its other keys are figures, if its name says which.
    pub(super) fn add(&mut self, file: File<'a>, layer: Layer, errors: &mut ContentErrors) {
        let Some(mut table) = errors.note(file.parse()) else {
            return;
        };
        let from = (file, layer);
        self.cards.take_from(from, &mut table, errors);
        self.recipes.take_from(from, &mut table, errors);
        self.weathers.take_from(from, &mut table, errors);
        self.shapes.take_from(from, &mut table, errors);
        self.kits.take_from(from, &mut table, errors);
        self.stakes.take_from(from, &mut table, errors);
        self.categories.take_from(from, &mut table, errors);
        self.upgrades.take_from(from, &mut table, errors);
        let last_part = file.name.rsplit('/').next().unwrap_or_default();
        let outcome = match last_part.to_lowercase().as_str() {
            "fruit.toml" => self.fruit.patch(file, table, |fruit| Ok(fruit.validate()?)),
            "harvest.toml" => self.harvest.patch(file, table, HarvestRules::check),
            "fusion.toml" => self.fusion.patch(file, table, |book| {
                Fault::unless(
                    book.rituals.is_empty(),
                    "ritual",
                    "belongs on its tonic's card",
                )
            }),
            _ => self.refuse_strays(file, &table),
        };
        errors.note(outcome);
    }

    fn refuse_strays(&self, file: File<'a>, table: &DeTable<'a>) -> Result<(), ContentError> {
        let Some(stray) = table.keys().min_by_key(|key| key.span().start) else {
            return Ok(());
        };
        let key = stray.get_ref().as_ref();
        let figures = [&self.fruit.table, &self.harvest.table, &self.fusion.table];
        let mut homes = figures
            .iter()
            .zip(["fruit.toml", "harvest.toml", "fusion.toml"]);
        let cause = match homes.find(|(table, _)| table.contains_key(key)) {
            Some((_, home)) => format!("`{key}` belongs in a file named {home}"),
            None => UnknownName::among("key", key, LISTS).to_string(),
        };
        Err(file.fault_at(stray.span().start, cause))
    }
}

/// A file of figures, which a mod's file of the same name changes key by key.
pub(super) struct Figures<'a, T> {
    table: DeTable<'a>,
    /// The figures so far, and the last file's part in them.
    latest: Option<(T, Node<'a>)>,
}

impl<T> Default for Figures<'_, T> {
    fn default() -> Self {
        Self {
            table: DeTable::new(),
            latest: None,
        }
    }
}

impl<'a, T: DeserializeOwned> Figures<'a, T> {
    /// What lies beneath is sound, so a fault is this file's and its offset is into this file.
    fn patch(
        &mut self,
        file: File<'a>,
        patch: DeTable<'a>,
        check: impl Fn(&T) -> Result<(), Fault>,
    ) -> Result<(), ContentError> {
        let mut table = self.table.clone();
        file.overlay(&mut table, patch.clone())?;
        let figures = Node::whole(file, table.clone()).read()?;
        let written = Node::whole(file, patch);
        check(&figures).map_err(|fault| fault.within(&written))?;
        self.table = table;
        self.latest = Some((figures, written));
        Ok(())
    }

    pub(super) fn get(&self, name: &str) -> Result<&(T, Node<'a>), ContentError> {
        let missing = || File { name, text: "" }.fault("the file is missing");
        self.latest.as_ref().ok_or_else(missing)
    }
}
