//! Everything that is read from TOML: the built-in files, and any mods laid over them.

mod challenge;
mod changes;
mod dealt;
mod draft;
mod entry;
mod error;
mod evolution;
mod feat;
mod goal;
mod harvest;
mod hash;
mod kit;
mod link;
mod link_goals;
mod list;
mod node;
mod nursery;
mod order;
mod overlay;
mod parameters;
mod pests;
mod stack;
mod ties;
mod ware;

use std::sync::{Arc, LazyLock};

use pomona_effects::{CardDef, FruitRules, PestDef, ShapeDef, WeatherDef};
use pomona_fusion::{CardId, Table};

use crate::Holdings;
pub use challenge::{Challenge, Trade};
pub use changes::{Changes, Fate, Override};
pub use dealt::DealError;
use draft::Draft;
pub use error::{ContentError, ContentErrors, UnknownName, reword};
pub use evolution::Evolution;
pub use feat::{Feat, Prize};
pub use goal::{Figure, Gauge, Goal, Span};
pub use harvest::HarvestRules;
pub(crate) use harvest::{MonthEnd, grown_quota};
pub use kit::{Kit, Stake};
pub use node::Layer;
pub use nursery::{Category, Unlock, Upgrade};
pub use order::{Order, Reward};
pub use pests::PestId;
pub use pomona_fusion::lookalike_hint;
pub use stack::{Mod, ModFile, Stack};
pub use ware::{Edit, EditId, Holds, Pack, PackId, Tool, ToolId, Ware};

/// Each file of `assets/content`, as its name and its text.
const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/content.rs"));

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
    pests: Vec<Arc<PestDef>>,
    shapes: Vec<ShapeDef>,
    packs: Vec<Pack>,
    edits: Vec<Edit>,
    tools: Vec<Tool>,
    kits: Vec<Kit>,
    stakes: Vec<Stake>,
    orders: Vec<Order>,
    challenges: Vec<Challenge>,
    feats: Vec<Feat>,
    categories: Vec<Category>,
    upgrades: Vec<Upgrade>,
    pub(crate) mods: Arc<[Mod]>,
    subjects: Vec<String>,
    hash: u64,
}

impl Content {
    pub fn built_in() -> Arc<Self> {
        static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| match Content::unmodded() {
            Ok(content) => Arc::new(content),
            Err(errors) => panic!("the built-in content is broken:\n{errors}"),
        });
        CONTENT.clone()
    }

    fn unmodded() -> Result<Self, ContentErrors> {
        Draft::built_in()?.link(Vec::new())
    }

    /// The mods that are laid over it, the lowest first.
    pub fn mods(&self) -> &[Mod] {
        &self.mods
    }

    /// Everything that a picture can be of: a card by its id, and any other entry as `KIND-ID`.
    pub fn subjects(&self) -> &[String] {
        &self.subjects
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
