//! Wares: the packs, edits to the bag and tools that the market sells beside cards.

use pomona_effects::{BagEdit, Effects, Rarity, validate_naming};
use serde::{Deserialize, Serialize};

use super::entry::{Entry, Fault};
use super::{Content, UnknownName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    Pack(PackId),
    Edit(EditId),
    Tool(ToolId),
}

/// It is opened as it is bought, and one thing in it is picked.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    pub id: String,
    #[serde(skip_serializing)]
    pub name: String,
    #[serde(default, skip_serializing)]
    pub flavor: String,
    pub price: u32,
    /// Its weight among the packs. At 0 it is only ever given.
    #[serde(default = "usual_odds")]
    pub odds: u8,
    pub holds: Holds,
    #[serde(default = "three")]
    pub choices: u8,
    /// The lowest rarity of its cards.
    pub rarity: Option<Rarity>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holds {
    Sprites,
    /// Sprites of the families held, or of any while none is.
    Kin,
    /// Tonics and snares.
    Pockets,
    Edits,
}

/// Changes to the bag, which are made in full or not at all.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edit {
    pub id: String,
    #[serde(skip_serializing)]
    pub name: String,
    #[serde(default, skip_serializing)]
    pub flavor: String,
    pub price: u32,
    /// Its weight among the edits. At 0 it is only ever given.
    #[serde(default = "usual_odds")]
    pub odds: u8,
    #[serde(rename = "do")]
    pub changes: Vec<BagEdit>,
}

/// It takes no slot, and lasts the run.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tool {
    pub id: String,
    #[serde(skip_serializing)]
    pub name: String,
    #[serde(default, skip_serializing)]
    pub flavor: String,
    /// What players read. Left out, they read the sentence that is generated from its effects.
    #[serde(default, skip_serializing)]
    pub line: String,
    pub price: u32,
    /// Its weight among the tools. At 0 it is only ever given.
    #[serde(default = "usual_odds")]
    pub odds: u8,
    #[serde(default)]
    pub effect: Effects,
}

fn usual_odds() -> u8 {
    10
}

fn three() -> u8 {
    3
}

impl Pack {
    pub const MOST_CHOICES: u8 = 5;

    fn check_own_keys(&self) -> Result<(), Fault> {
        let range = format!("must be from 2 to {}", Self::MOST_CHOICES);
        let fits = (2..=Self::MOST_CHOICES).contains(&self.choices);
        Fault::unless(fits, "choices", &range)?;
        let applies = self.rarity.is_none() || self.holds != Holds::Edits;
        Fault::unless(applies, "rarity", "is only for a pack of cards")
    }
}

impl Edit {
    fn check_own_keys(&self) -> Result<(), Fault> {
        let listed = (1..=4).contains(&self.changes.len());
        Fault::unless(listed, "do", "must list 1 to 4 changes")?;
        Fault::unless(
            self.changes.iter().all(BagEdit::is_sure),
            "do",
            "is shown before it is bought, so each change needs a plain `count` from 1 to 200, \
             and cannot use \"random\", \"same\" or \"lower\"",
        )
    }
}

impl Tool {
    fn check_own_keys(&self) -> Result<(), Fault> {
        let acts = !self.effect.is_empty();
        Fault::unless(acts, "effect", "is missing: a tool must do something")?;
        self.effect.validate_line(&self.line)?;
        Ok(self.effect.validate()?)
    }
}

/// What the three lists have in common: their entry, their id, and the ways to look one up.
macro_rules! ware_list {
    ($ware:ident, $id:ident, $key:literal, $list:ident, $ids:ident, $get:ident, $find:ident) => {
        /// Its place in one [`Content`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $id(u16);

        impl Entry for $ware {
            const KEY: &str = $key;

            fn identity(&self) -> String {
                self.id.clone()
            }

            fn check(&self) -> Result<(), Fault> {
                validate_naming(&self.id, &self.name, ("flavor", &self.flavor))?;
                let priced = (1..=999).contains(&self.price);
                Fault::unless(priced, "price", "must be from 1 to 999")?;
                self.check_own_keys()
            }
        }

        impl Content {
            pub fn $list(&self) -> &[$ware] {
                &self.$list
            }

            pub fn $ids(&self) -> impl Iterator<Item = $id> + use<> {
                (0..=u16::MAX).map($id).take(self.$list.len())
            }

            pub fn $get(&self, id: $id) -> &$ware {
                &self.$list[usize::from(id.0)]
            }

            pub fn $find(&self, id: &str) -> Result<$id, UnknownName> {
                let known = self.$list.iter().map(|it| it.id.as_str());
                let found = self.$ids().find(|&it| self.$get(it).id == id);
                found.ok_or_else(|| UnknownName::among($key, id, known))
            }
        }
    };
}

ware_list!(Pack, PackId, "pack", packs, pack_ids, pack, find_pack);
ware_list!(Edit, EditId, "edit", edits, edit_ids, edit, find_edit);
ware_list!(Tool, ToolId, "tool", tools, tool_ids, tool, find_tool);

impl Content {
    /// Before any effect.
    pub fn list_price(&self, ware: Ware) -> u32 {
        match ware {
            Ware::Pack(pack) => self.pack(pack).price,
            Ware::Edit(edit) => self.edit(edit).price,
            Ware::Tool(tool) => self.tool(tool).price,
        }
    }
}
