//! The Nursery as the player meets it: views of the tree, and what activating a card does.

use crate::content::Category;
use crate::{Content, Profile, Unlock, Upgrade};

/// One list of cards. The interface adds the Back card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NurseryView {
    /// The category above this one, or none if that is the root.
    pub parent: Option<String>,
    pub items: Vec<NurseryItem>,
}

/// Its words and looks are the content's, under its `id`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NurseryItem {
    Category {
        id: String,
        /// How many cards its view has.
        count: u32,
    },
    Upgrade {
        id: String,
        level: u8,
        levels: u8,
        label: Label,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// For sale at this price, which the player can pay.
    Buy(u32),
    /// For sale at this price, which the player cannot.
    Short(u32),
    /// Not for sale: a feat gives it.
    Locked,
    Max,
    Owned,
    /// The bucket in use, or a pack that is switched on.
    Active,
    /// An owned bucket or pack that is not in use.
    Select,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activated {
    Bought { price: u32 },
    Selected,
    SwitchedOff,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NurseryRefusal {
    Unknown,
    TooDear { price: u32, gold: u32 },
    Maxed,
    Locked,
    Owned,
    InUse,
}

impl Profile {
    /// The view of a category, or of the root. Categories with nothing in them are left out.
    pub fn nursery(&self, content: &Content, category: Option<&str>) -> NurseryView {
        let here = content
            .categories()
            .iter()
            .find(|it| Some(it.id.as_str()) == category);
        let below = subcategories(content, category).map(|below| NurseryItem::Category {
            id: below.id.clone(),
            count: count(content, &below.id),
        });
        let upgrades = upgrades(content, category).map(|upgrade| NurseryItem::Upgrade {
            id: upgrade.id.clone(),
            level: upgrade.level(&self.holdings),
            levels: upgrade.levels,
            label: self.label(content, upgrade),
        });
        NurseryView {
            parent: here.and_then(|here| here.parent.clone()),
            items: below.chain(upgrades).collect(),
        }
    }

    /// Does what the upgrade's label offers. A bucket that is bought is also equipped.
    pub fn activate(&mut self, content: &Content, id: &str) -> Result<Activated, NurseryRefusal> {
        let upgrade = content.upgrades().iter().find(|upgrade| upgrade.id == id);
        let upgrade = upgrade.ok_or(NurseryRefusal::Unknown)?;
        let is_bucket = matches!(upgrade.unlocks, Some(Unlock::Bucket(_)));
        let activated = match self.label(content, upgrade) {
            Label::Short(price) => {
                return Err(NurseryRefusal::TooDear {
                    price,
                    gold: self.gold,
                });
            }
            Label::Locked => return Err(NurseryRefusal::Locked),
            Label::Max => return Err(NurseryRefusal::Maxed),
            Label::Owned => return Err(NurseryRefusal::Owned),
            Label::Active if is_bucket => return Err(NurseryRefusal::InUse),
            Label::Active => {
                self.holdings.switched_off.insert(upgrade.id.clone());
                Activated::SwitchedOff
            }
            Label::Select => {
                self.holdings.switched_off.remove(id);
                Activated::Selected
            }
            Label::Buy(price) => {
                self.gold -= price;
                *self.holdings.levels.entry(upgrade.id.clone()).or_default() += 1;
                Activated::Bought { price }
            }
        };
        if is_bucket {
            self.holdings.bucket = Some(upgrade.id.clone());
        }
        Ok(activated)
    }

    fn label(&self, content: &Content, upgrade: &Upgrade) -> Label {
        let level = upgrade.level(&self.holdings);
        let in_use = |in_use| if in_use { Label::Active } else { Label::Select };
        if level < upgrade.levels {
            return match upgrade.price(level) {
                Some(price) if price <= self.gold => Label::Buy(price),
                Some(price) => Label::Short(price),
                None => Label::Locked,
            };
        }
        match &upgrade.unlocks {
            Some(Unlock::Bucket(shape)) => in_use(*content.equipped(&self.holdings).id == **shape),
            Some(Unlock::Pack(_)) => in_use(upgrade.is_on(&self.holdings)),
            None if upgrade.levels > 1 => Label::Max,
            Some(Unlock::Kit(_)) | None => Label::Owned,
        }
    }
}

fn subcategories<'a>(
    content: &'a Content,
    parent: Option<&str>,
) -> impl Iterator<Item = &'a Category> {
    let children = content
        .categories()
        .iter()
        .filter(move |it| it.parent.as_deref() == parent);
    children.filter(|child| count(content, &child.id) > 0)
}

fn upgrades<'a>(content: &'a Content, category: Option<&str>) -> impl Iterator<Item = &'a Upgrade> {
    content
        .upgrades()
        .iter()
        .filter(move |it| Some(it.category.as_str()) == category)
}

fn count(content: &Content, category: &str) -> u32 {
    let here = Some(category);
    (subcategories(content, here).count() + upgrades(content, here).count()) as u32
}
