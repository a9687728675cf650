//! Everything that is read from TOML: the built-in files, and any mods laid over them.

mod dealt;
mod draft;
mod entry;
mod error;
mod evolution;
mod harvest;
mod hash;
mod kit;
mod link;
mod node;
mod nursery;
mod overlay;
mod ware;

use std::sync::{Arc, LazyLock};

use pomona_effects::{CardDef, FruitRules, ShapeDef, WeatherDef};
use pomona_fusion::{CardId, Table};

use crate::Holdings;
pub use dealt::DealError;
use draft::Draft;
use entry::Layer;
pub use error::{ContentError, ContentErrors, UnknownName};
pub use evolution::Evolution;
pub use harvest::HarvestRules;
pub use kit::{Kit, Stake};
use node::File;
pub use nursery::{Category, Unlock, Upgrade};
pub use ware::{Edit, EditId, Holds, Pack, PackId, Tool, ToolId, Ware};

/// Each file of `assets/content`, as its name and its text.
const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/content.rs"));

/// One file of a mod. The name is its path in the mod's folder, with `/` between the parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModFile {
    pub name: String,
    pub text: String,
}

impl ModFile {
    pub(crate) const MOST: usize = 512;
    const MOST_BYTES: usize = 4 << 20;

    fn as_file(&self) -> File<'_> {
        File {
            name: &self.name,
            text: &self.text,
        }
    }
}

impl<A: Into<String>, B: Into<String>> From<(A, B)> for ModFile {
    fn from((name, text): (A, B)) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
        }
    }
}

/// A weather's place in one [`Content`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeatherId(u16);

impl WeatherId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Content that has been checked: every name in it resolves, and it has a kit, a stake and a
/// bucket, since a mod can replace entries but not remove them.
#[derive(Debug)]
pub struct Content {
    fruit: Arc<FruitRules>,
    harvest: HarvestRules,
    fusion: Table,
    evolutions: Vec<Evolution>,
    cards: Arc<[CardDef]>,
    weathers: Vec<WeatherDef>,
    shapes: Vec<ShapeDef>,
    packs: Vec<Pack>,
    edits: Vec<Edit>,
    tools: Vec<Tool>,
    kits: Vec<Kit>,
    stakes: Vec<Stake>,
    categories: Vec<Category>,
    upgrades: Vec<Upgrade>,
    pub(crate) mods: Arc<[ModFile]>,
    hash: u64,
}

impl Content {
    pub fn built_in() -> Arc<Self> {
        static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| match Content::load(&[]) {
            Ok(content) => Arc::new(content),
            Err(errors) => panic!("the built-in content is broken:\n{errors}"),
        });
        CONTENT.clone()
    }

    /// The built-in content with these files laid over it, in order.
    pub fn with_mods(files: Vec<ModFile>) -> Result<Arc<Self>, ContentErrors> {
        if files.is_empty() {
            return Ok(Self::built_in());
        }
        let mut bytes = 0;
        for (index, file) in files.iter().enumerate() {
            bytes += file.name.len() + file.text.len();
            if index == ModFile::MOST || bytes > ModFile::MOST_BYTES {
                let (most, megabytes) = (ModFile::MOST, ModFile::MOST_BYTES >> 20);
                let cause = format!("a mod may have {most} files and {megabytes} MB at most");
                return Err(file.as_file().fault(cause).into());
            }
        }
        Self::load(&files).map(Arc::new)
    }

    pub(crate) fn load(mods: &[ModFile]) -> Result<Self, ContentErrors> {
        let built_in = BUILT_IN
            .iter()
            .map(|&(name, text)| (File { name, text }, Layer::BuiltIn));
        let mut draft = Draft::default();
        let mut errors = ContentErrors::default();
        for (file, layer) in built_in.chain(mods.iter().map(|file| (file.as_file(), Layer::Mod))) {
            draft.add(file, layer, &mut errors);
        }
        errors.stop_if_any()?;
        draft.link(mods.to_vec())
    }

    pub(crate) fn is_modded(&self) -> bool {
        !self.mods.is_empty()
    }

    /// The same for any two sets of content that play alike, whatever their words and looks.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    pub fn fruit(&self) -> &Arc<FruitRules> {
        &self.fruit
    }

    pub fn harvest(&self) -> &HarvestRules {
        &self.harvest
    }

    pub fn fusion(&self) -> &Table {
        &self.fusion
    }

    pub fn cards(&self) -> impl Iterator<Item = (CardId, &CardDef)> {
        self.fusion.cards().zip(self.cards.iter())
    }

    pub fn deck(&self) -> &Arc<[CardDef]> {
        &self.cards
    }

    pub fn card(&self, card: CardId) -> &CardDef {
        &self.cards[card.index()]
    }

    pub fn find_card(&self, id: &str) -> Result<CardId, UnknownName> {
        let known = self.cards.iter().map(|card| card.id.as_str());
        (self.fusion.find(id)).ok_or_else(|| UnknownName::among("card", id, known))
    }

    pub fn weathers(&self) -> &[WeatherDef] {
        &self.weathers
    }

    pub fn weather(&self, weather: WeatherId) -> &WeatherDef {
        &self.weathers[weather.index()]
    }

    pub(crate) fn weather_ids(&self) -> impl Iterator<Item = WeatherId> {
        (0..).map(WeatherId).take(self.weathers.len())
    }

    /// The standard shape is the first.
    pub fn shapes(&self) -> &[ShapeDef] {
        &self.shapes
    }

    pub fn shape(&self, id: &str) -> Option<&ShapeDef> {
        self.shapes.iter().find(|shape| shape.id.as_str() == id)
    }

    pub fn kits(&self) -> &[Kit] {
        &self.kits
    }

    pub fn find_kit(&self, id: &str) -> Result<&Kit, UnknownName> {
        let known = self.kits.iter().map(|kit| kit.id.as_str());
        let kit = self.kits.iter().find(|kit| kit.id == id);
        kit.ok_or_else(|| UnknownName::among("kit", id, known))
    }

    pub fn stakes(&self) -> &[Stake] {
        &self.stakes
    }

    pub fn upgrades(&self) -> &[Upgrade] {
        &self.upgrades
    }

    pub fn categories(&self) -> &[Category] {
        &self.categories
    }

    pub fn category(&self, id: &str) -> Option<&Category> {
        self.categories.iter().find(|category| category.id == id)
    }

    pub fn upgrade(&self, id: &str) -> Option<&Upgrade> {
        self.upgrades.iter().find(|upgrade| upgrade.id == id)
    }

    /// Whether a kit or a pack is in play. One that no upgrade unlocks always is.
    pub(crate) fn is_unlocked(&self, unlock: &Unlock, holdings: &Holdings) -> bool {
        let mut keys = self
            .upgrades
            .iter()
            .filter(|key| key.unlocks.as_ref() == Some(unlock));
        keys.clone().next().is_none() || keys.any(|key| key.is_on(holdings))
    }

    /// The shape that the Nursery has equipped.
    pub(crate) fn equipped(&self, holdings: &Holdings) -> &ShapeDef {
        let chosen = self
            .upgrades
            .iter()
            .find_map(|upgrade| match &upgrade.unlocks {
                Some(Unlock::Bucket(shape)) if holdings.bucket.as_ref() == Some(&upgrade.id) => {
                    self.shape(shape)
                }
                _ => None,
            });
        chosen.unwrap_or(&self.shapes[0])
    }
}
