//! Where everything in play lies: sprites in slots, tonics and snares in pockets, and the twists.

use std::sync::Arc;

use pomona_fusion::CardId;

use super::Source;
use crate::{CardDef, Kind, PestDef};

/// Where a card is held, counted from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    Slot(u8),
    Pocket(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldCard {
    pub card: CardId,
    pub rank: u8,
    /// The coins that went into it, fusion fees included. A card dealt counts its list price.
    pub paid: u32,
    pub graft: Option<Graft>,
}

/// A sprite that lives on in the slot of what it was fused into, and fires just after that. It adds
/// no power, guard, family or selling price, and is no recipe's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graft {
    pub card: CardId,
    pub rank: u8,
}

impl HeldCard {
    pub fn new(card: CardId, rank: u8, paid: u32) -> Self {
        Self {
            card,
            rank,
            paid,
            graft: None,
        }
    }

    /// The card and then its graft, each with its rank.
    pub fn effects(&self) -> impl Iterator<Item = (CardId, u8)> + use<> {
        let graft = self.graft.map(|graft| (graft.card, graft.rank));
        [(self.card, self.rank)].into_iter().chain(graft)
    }

    pub fn sell_price(&self) -> u32 {
        self.paid / 2
    }
}

/// The part of a [`Hand`](super::Hand) that the player and the run arrange.
#[derive(Clone, Debug, Default)]
pub struct Tableau {
    /// Every card that there is, by [`CardId::index`].
    pub deck: Arc<[CardDef]>,
    pub slots: Vec<HeldCard>,
    pub pockets: Vec<HeldCard>,
    /// The weather, the kit and the like, which fire after the cards and in this order.
    pub twists: Vec<Source>,
    /// The pest in the bucket, whose effects fire after those. The bucket sets it.
    pub pest: Option<Arc<PestDef>>,
}

impl Tableau {
    pub fn new(deck: Arc<[CardDef]>) -> Self {
        Self {
            deck,
            ..Self::default()
        }
    }

    pub fn def(&self, card: CardId) -> &CardDef {
        &self.deck[card.index()]
    }

    /// Left to right, which is the order in which they fire.
    pub fn cards(&self) -> impl Iterator<Item = &HeldCard> {
        self.slots.iter().chain(&self.pockets)
    }

    pub fn get(&self, holding: Holding) -> Option<HeldCard> {
        match holding {
            Holding::Slot(slot) => self.slots.get(usize::from(slot)).copied(),
            Holding::Pocket(pocket) => self.pockets.get(usize::from(pocket)).copied(),
        }
    }

    /// Puts a card at the right of its row.
    pub fn add(&mut self, held: HeldCard) -> Holding {
        let (row, holding): (_, fn(u8) -> Holding) = match self.def(held.card).kind {
            Kind::Sprite => (&mut self.slots, Holding::Slot),
            Kind::Tonic | Kind::Snare => (&mut self.pockets, Holding::Pocket),
        };
        row.push(held);
        holding(u8::try_from(row.len() - 1).unwrap_or(u8::MAX))
    }

    /// Adds a card that was not bought.
    pub fn deal(&mut self, card: CardId, rank: u8) -> Holding {
        let paid = self.def(card).price;
        self.add(HeldCard::new(card, rank, paid))
    }

    pub fn take(&mut self, holding: Holding) -> Option<HeldCard> {
        self.get(holding)?;
        Some(match holding {
            Holding::Slot(slot) => self.slots.remove(slot.into()),
            Holding::Pocket(pocket) => self.pockets.remove(pocket.into()),
        })
    }

    /// Removes the leftmost card with an id.
    pub fn take_first(&mut self, id: &str) -> Option<HeldCard> {
        let is_it = |held: &HeldCard| self.deck[held.card.index()].id.as_str() == id;
        [&mut self.slots, &mut self.pockets]
            .into_iter()
            .find_map(|row| Some(row.remove(row.iter().position(is_it)?)))
    }

    pub(super) fn sources(&self) -> impl Iterator<Item = Source> {
        let effects = self.cards().flat_map(HeldCard::effects);
        let cards = effects.map(|(card, rank)| Source::card(self.def(card), rank.into()));
        let pest = self.pest.as_deref().map(Source::pest);
        cards.chain(self.twists.iter().cloned()).chain(pest)
    }
}
