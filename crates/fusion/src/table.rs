//! The checked table, and looking things up in it.

use std::collections::{BTreeMap, BTreeSet};

use toml::de::DeTable;

use crate::error::line_at;
use crate::general::Candidates;
use crate::names::{Names, UnknownName};
use crate::recipe::Book;
use crate::{CardDef, Recipe, Refusal, Ritual, Side, TableDef, TableErrors, Weights};

/// A card of one [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardId(pub(crate) u16);

impl CardId {
    /// The card's position in [`TableDef::cards`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A family of one [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FamilyId(pub(crate) u16);

/// An element of one [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ElementId(pub(crate) u16);

/// A star of one [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StarId(pub(crate) u16);

/// A sprite's figures, with its names resolved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sprite {
    pub card: CardId,
    pub power: u32,
    pub guard: u32,
    pub level: u32,
    pub family: FamilyId,
    pub element: Option<ElementId>,
    pub star: Option<StarId>,
}

/// Cards and the rules by which they fuse, checked and ready to query.
///
/// Ids belong to the table that gave them out. Like an index into the wrong slice, an id from
/// another table means something else here, or panics.
#[derive(Clone, Debug, Default)]
pub struct Table {
    pub(crate) exclude_inputs: bool,
    pub(crate) symmetric: bool,
    pub(crate) recipes_only: bool,
    pub(crate) weights: Weights,
    pub(crate) cards: Vec<CardDef>,
    /// By card; `None` for a tonic or a snare.
    pub(crate) figures: Vec<Option<Sprite>>,
    pub(crate) ids: Names,
    pub(crate) families: Names,
    pub(crate) elements: Names,
    pub(crate) stars: Names,
    /// By element.
    pub(crate) strengths: Vec<u32>,
    /// A family, and one that it lists.
    pub(crate) kin: BTreeSet<(FamilyId, FamilyId)>,
    pub(crate) book: Book,
    /// The sides of each barred pair, in ascending order.
    pub(crate) bars: BTreeSet<(Side, Side)>,
    pub(crate) rituals: BTreeMap<CardId, Ritual>,
    pub(crate) candidates: Candidates,
}

impl Table {
    /// The most cards that a table holds, and likewise families, elements, stars and rituals.
    pub const MAX_CARDS: usize = 10_000;
    /// The most recipes that a table holds, and likewise barred pairs.
    pub const MAX_RECIPES: usize = 100_000;
    /// The longest text that [`Table::from_toml`] reads.
    pub const MAX_TOML_BYTES: usize = 8 << 20;

    /// Reads a [`TableDef`] from TOML and checks it. Errors name their line.
    pub fn from_toml(text: &str) -> Result<Self, TableErrors> {
        if text.len() > Self::MAX_TOML_BYTES {
            let message = format!("a table is {} bytes at most", Self::MAX_TOML_BYTES);
            return Err(TableErrors::whole(message, None));
        }
        let definition: TableDef = toml::from_str(text).map_err(|error| {
            let line = error.span().map(|span| line_at(text, span.start));
            let written = line.and_then(|line| text.lines().nth(line - 1));
            let hint = written.map_or("", crate::lookalike_hint);
            TableErrors::whole(format!("{}{hint}", error.message()), line)
        })?;
        Self::new(&definition).map_err(|mut errors| {
            if let Ok(document) = DeTable::parse(text) {
                for error in &mut errors.0 {
                    let offset = error.place.offset_in(document.get_ref());
                    error.line = offset.map(|offset| line_at(text, offset));
                }
            }
            errors
        })
    }

    /// The card with this id.
    pub fn find(&self, id: &str) -> Option<CardId> {
        self.ids.number(id).map(CardId)
    }

    /// Like [`Table::find`], for an id that a person typed: the refusal suggests the nearest.
    pub fn look_up(&self, id: &str) -> Result<CardId, Refusal> {
        self.find(id).ok_or_else(|| Refusal::Unknown {
            id: id.to_owned(),
            nearest: UnknownName::among("card", id, self.ids.iter())
                .nearest()
                .map(str::to_owned),
        })
    }

    /// A card as it was defined.
    pub fn card(&self, card: CardId) -> &CardDef {
        &self.cards[card.index()]
    }

    /// Every card, in table order.
    pub fn cards(&self) -> impl Iterator<Item = CardId> + Clone {
        self.cards.iter().zip(0..).map(|(_, number)| CardId(number))
    }

    /// Every sprite, in table order.
    pub fn sprites(&self) -> impl Iterator<Item = CardId> + Clone {
        self.figures.iter().flatten().map(|sprite| sprite.card)
    }

    /// Every recipe, in the order defined.
    pub fn recipes(&self) -> &[Recipe] {
        self.book.recipes()
    }

    /// A family's name.
    pub fn family_name(&self, family: FamilyId) -> &str {
        self.families.name(family.0)
    }

    /// An element's name.
    pub fn element_name(&self, element: ElementId) -> &str {
        self.elements.name(element.0)
    }

    /// A star's name.
    pub fn star_name(&self, star: StarId) -> &str {
        self.stars.name(star.0)
    }

    /// The id of the card, or the name of the family, that a side asks for.
    pub fn side_name(&self, side: Side) -> &str {
        match side {
            Side::Card(card) => &self.card(card).id,
            Side::Family(family) => self.family_name(family),
        }
    }

    pub(crate) fn sprite(&self, card: CardId) -> Result<&Sprite, Refusal> {
        self.figures[card.index()].as_ref().ok_or_else(|| {
            let CardDef { id, kind, .. } = self.card(card);
            Refusal::NotASprite {
                id: id.clone(),
                kind: *kind,
            }
        })
    }
}
