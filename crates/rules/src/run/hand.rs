//! The cards that a player holds: sprites in slots, tonics and snares in pockets.

use pomona_effects::{Kind, RunStat};
use pomona_fusion::MAX_RANK;

use crate::{CardId, Content, HarvestRules, Holding, Refusal, Run, Setup, UnknownName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub card: CardId,
    pub rank: u8,
    /// The coins that went into it, fusion fees included. A card dealt counts its list price.
    pub paid: u32,
}

impl Held {
    pub fn sell_price(&self) -> u32 {
        self.paid / 2
    }

    pub(super) fn dealt(card: CardId, content: &Content) -> Self {
        Self {
            card,
            rank: 1,
            paid: content.card(card).price,
        }
    }
}

/// A saved card that the content no longer has. It takes no room and does nothing, but is saved
/// again, so it comes back if the content does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Retired {
    pub(crate) id: String,
    pub(crate) rank: u8,
    pub(crate) paid: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Hand {
    pub(crate) slots: Vec<Held>,
    pub(crate) pockets: Vec<Held>,
    pub(crate) retired: Vec<Retired>,
}

impl Hand {
    /// The kit's cards and then those dealt, which are held even where there is no room.
    pub(super) fn starting(content: &Content, setup: &Setup) -> Result<Self, UnknownName> {
        let from_kit = setup.kit(content).into_iter().flat_map(|kit| &kit.cards);
        let mut hand = Self::default();
        for id in from_kit.chain(&setup.dealt) {
            hand.add(Held::dealt(content.find_card(id)?, content), content);
        }
        if hand.slots.len() > usize::from(content.harvest().hand.slots) {
            hand.stack_twins();
        }
        Ok(hand)
    }

    pub(crate) fn add(&mut self, held: Held, content: &Content) -> Holding {
        let (row, holding): (_, fn(u8) -> Holding) = match content.card(held.card).kind {
            Kind::Sprite => (&mut self.slots, Holding::Slot),
            Kind::Tonic | Kind::Snare => (&mut self.pockets, Holding::Pocket),
        };
        row.push(held);
        holding(count(row) - 1)
    }

    pub(super) fn get(&self, holding: Holding) -> Result<Held, Refusal> {
        let held = match holding {
            Holding::Slot(slot) => self.slots.get(usize::from(slot)),
            Holding::Pocket(pocket) => self.pockets.get(usize::from(pocket)),
        };
        held.copied().ok_or(Refusal::NoSuchCard)
    }

    pub(super) fn take(&mut self, holding: Holding) -> Result<Held, Refusal> {
        self.get(holding)?;
        Ok(match holding {
            Holding::Slot(slot) => self.slots.remove(slot.into()),
            Holding::Pocket(pocket) => self.pockets.remove(pocket.into()),
        })
    }

    /// Removes the leftmost of a card.
    pub(super) fn take_one(&mut self, card: CardId) -> Option<Held> {
        [&mut self.slots, &mut self.pockets]
            .into_iter()
            .find_map(|row| {
                let index = row.iter().position(|held| held.card == card)?;
                Some(row.remove(index))
            })
    }

    /// Left to right, which is the order in which they fire.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Held> {
        self.slots.iter().chain(&self.pockets)
    }

    /// Holds the same copies in fewer slots.
    fn stack_twins(&mut self) {
        for held in std::mem::take(&mut self.slots) {
            let has_room = |twin: &&mut Held| twin.card == held.card && twin.rank < MAX_RANK;
            match self.slots.iter_mut().find(has_room) {
                Some(twin) => {
                    twin.rank += 1;
                    twin.paid = twin.paid.saturating_add(held.paid);
                }
                None => self.slots.push(held),
            }
        }
    }
}

fn count(row: &[Held]) -> u8 {
    u8::try_from(row.len()).unwrap_or(u8::MAX)
}

impl Run {
    pub fn slots(&self) -> &[Held] {
        &self.hand.slots
    }

    pub fn pockets(&self) -> &[Held] {
        &self.hand.pockets
    }

    /// How many slots to show. Dealing cards, or selling one that gave a slot, can leave more held
    /// than the rules allow; none is lost, and none can be bought until there is room.
    pub fn slot_count(&self) -> u8 {
        let allowed = self.figure(self.content.harvest().hand.slots, RunStat::Slots);
        (allowed.clamp(1, HarvestRules::MOST_SLOTS) as u8).max(count(&self.hand.slots))
    }

    pub fn pocket_count(&self) -> u8 {
        let allowed = self.figure(self.content.harvest().hand.pockets, RunStat::Pockets);
        (allowed.min(HarvestRules::MOST_POCKETS) as u8).max(count(&self.hand.pockets))
    }

    /// The ranks of all held cards with this id, summed.
    pub fn copies(&self, card: CardId) -> u32 {
        let twins = self.hand.all().filter(|held| held.card == card);
        twins.map(|held| u32::from(held.rank)).sum()
    }

    pub(super) fn check_room(&self, card: CardId) -> Result<(), Refusal> {
        let (row, room, refusal) = match self.content.card(card).kind {
            Kind::Sprite => (self.slots(), self.slot_count(), Refusal::SlotsFull),
            Kind::Tonic | Kind::Snare => {
                (self.pockets(), self.pocket_count(), Refusal::PocketsFull)
            }
        };
        if count(row) < room {
            Ok(())
        } else {
            Err(refusal)
        }
    }
}
