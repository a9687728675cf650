//! Reads files into a draft of the content, a mod's over the built-in ones.

use pomona_effects::{CardDef, FruitRules, PestDef, ShapeDef, WeatherDef};
use pomona_fusion::{RecipeDef, TableDef};
use toml::de::DeTable;

use super::changes::{Changes, Strictness};
use super::entry::Fault;
use super::error::{ContentError, ContentErrors, UnknownName};
use super::list::{EntryList, List};
use super::node::{File, Layer};
use super::parameters::{Parameters, Patch};
use super::{
    Category, Challenge, Edit, Feat, HarvestRules, Kit, Order, Pack, Stake, Tool, Upgrade,
};

const FRUIT: &str = "fruit.toml";
const HARVEST: &str = "harvest.toml";
const FUSION: &str = "fusion.toml";

/// Content whose parts are each sound, but have not been checked against one another.
#[derive(Clone, Default)]
pub(super) struct Draft<'a> {
    pub(super) cards: EntryList<'a, CardDef>,
    pub(super) recipes: EntryList<'a, RecipeDef>,
    pub(super) weathers: EntryList<'a, WeatherDef>,
    pub(super) pests: EntryList<'a, PestDef>,
    pub(super) shapes: EntryList<'a, ShapeDef>,
    pub(super) packs: EntryList<'a, Pack>,
    pub(super) edits: EntryList<'a, Edit>,
    pub(super) tools: EntryList<'a, Tool>,
    pub(super) kits: EntryList<'a, Kit>,
    pub(super) stakes: EntryList<'a, Stake>,
    pub(super) orders: EntryList<'a, Order>,
    pub(super) challenges: EntryList<'a, Challenge>,
    pub(super) feats: EntryList<'a, Feat>,
    pub(super) categories: EntryList<'a, Category>,
    pub(super) upgrades: EntryList<'a, Upgrade>,
    pub(super) fruit: Parameters<'a, FruitRules>,
    pub(super) harvest: Parameters<'a, HarvestRules>,
    pub(super) fusion: Parameters<'a, TableDef>,
}

impl<'a> Draft<'a> {
    pub(super) fn lists(&mut self) -> Vec<&mut dyn List<'a>> {
        vec![
            &mut self.cards,
            &mut self.recipes,
            &mut self.weathers,
            &mut self.pests,
            &mut self.shapes,
            &mut self.packs,
            &mut self.edits,
            &mut self.tools,
            &mut self.kits,
            &mut self.stakes,
            &mut self.orders,
            &mut self.challenges,
            &mut self.feats,
            &mut self.categories,
            &mut self.upgrades,
        ]
    }

    /// Any file may hold any list. Its other keys are parameters, if its name says which.
    pub(super) fn add(
        &mut self,
        file: File<'a>,
        strictness: Strictness,
        errors: &mut ContentErrors,
        changes: &mut Changes,
    ) {
        let Some(mut table) = errors.note(file.parse()) else {
            return;
        };
        for list in self.lists() {
            list.take_from(file, &mut table, errors, changes);
        }
        let last_part = file.name.rsplit('/').next().unwrap_or_default();
        let mut patch = Patch {
            file,
            table,
            strictness,
            changes,
        };
        let outcome = match last_part.to_lowercase().as_str() {
            FRUIT => {
                // A file that says what is dealt means it for every mode, unless it brings a bag.
                if patch.table.contains_key("dealt") {
                    self.fruit.unset(FRUIT, "bag", &mut patch);
                }
                self.fruit
                    .patch(FRUIT, patch, |fruit| Ok(fruit.validate()?))
            }
            HARVEST => self.harvest.patch(HARVEST, patch, HarvestRules::check),
            FUSION => self.fusion.patch(FUSION, patch, check_book),
            _ => self.refuse_unknown_keys(file, &patch.table),
        };
        errors.note(outcome);
    }

    /// Lets what lies beneath `top` give way where it is at fault. Returns whether anything did.
    pub(super) fn give_way(
        &mut self,
        errors: &ContentErrors,
        top: Layer,
        changes: &mut Changes,
    ) -> bool {
        let before = changes.overrides.len();
        // A part that is at fault twice has gone the first time, and the rest of its entry stays.
        let mut seen = Vec::new();
        for error in errors.errors() {
            let entry = (
                &error.file,
                error.blame.as_ref().map(|it| (it.layer, &it.span)),
            );
            if !seen.contains(&entry) {
                seen.push(entry);
                let mut lists = self.lists().into_iter();
                changes
                    .overrides
                    .extend(lists.find_map(|list| list.give_way(error, top)));
            }
        }
        changes.overrides.len() > before
    }

    fn refuse_unknown_keys(
        &mut self,
        file: File<'a>,
        table: &DeTable<'a>,
    ) -> Result<(), ContentError> {
        let Some(unknown) = table.keys().min_by_key(|key| key.span().start) else {
            return Ok(());
        };
        let key = unknown.get_ref().as_ref();
        let homes = [
            (self.fruit.has(key), FRUIT),
            (self.harvest.has(key), HARVEST),
            (self.fusion.has(key), FUSION),
        ];
        let cause = match homes.into_iter().find(|&(is_home, _)| is_home) {
            Some((_, home)) => format!("`{key}` belongs in a file named {home}"),
            None => {
                let lists = self.lists().into_iter().map(|list| list.key());
                UnknownName::among("key", key, lists).to_string()
            }
        };
        Err(file.fault_at(unknown.span().start, cause))
    }
}

fn check_book(book: &TableDef) -> Result<(), Fault> {
    const ALWAYS: &str = "is for other games' tables: any two of Pomona's sprites fuse";
    Fault::unless(book.barred.is_empty(), "barred", ALWAYS)?;
    Fault::unless(!book.recipes_only, "recipes_only", ALWAYS)?;
    Fault::unless(
        book.rituals.is_empty(),
        "ritual",
        "belongs on its tonic's card",
    )
}
