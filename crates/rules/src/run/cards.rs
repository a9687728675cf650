//! How many cards may be held, and those that a run starts with.

use pomona_effects::{Hand, Kind, RunStat, Tableau};
use pomona_fusion::MAX_RANK;

use crate::{CardId, Content, DealError, HarvestRules, HeldCard, Holding, Refusal, Run, Setup};

/// The kit's or the challenge's cards and then those dealt, which are held even where there is no room.
pub(super) fn starting(content: &Content, setup: &Setup) -> Result<Tableau, DealError> {
    let from_kit = setup.kit(content).into_iter().flat_map(|kit| &kit.cards);
    let set = setup
        .challenge(content)
        .into_iter()
        .flat_map(|it| &it.cards);
    let mut tableau = Tableau::new(content.deck().clone());
    for id in from_kit.chain(set).chain(&setup.dealt) {
        tableau.add(content.dealt_card(id)?);
    }
    if tableau.slots.len() > usize::from(content.harvest().hand.slots) {
        stack_twins(&mut tableau.slots);
    }
    Ok(tableau)
}

/// Holds the same copies in fewer slots.
fn stack_twins(slots: &mut Vec<HeldCard>) {
    for held in std::mem::take(slots) {
        let has_room = |twin: &&mut HeldCard| {
            twin.card == held.card && held.graft.is_none() && twin.rank + held.rank <= MAX_RANK
        };
        match slots.iter_mut().find(has_room) {
            Some(twin) => {
                twin.rank += held.rank;
                twin.paid = twin.paid.saturating_add(held.paid);
            }
            None => slots.push(held),
        }
    }
}

fn count(row: &[HeldCard]) -> u8 {
    u8::try_from(row.len()).unwrap_or(u8::MAX)
}

impl Run {
    pub fn hand(&self) -> &Hand {
        self.bucket.hand()
    }

    pub fn slots(&self) -> &[HeldCard] {
        &self.hand().tableau().slots
    }

    pub fn pockets(&self) -> &[HeldCard] {
        &self.hand().tableau().pockets
    }

    /// How many slots to show. Dealing cards, or selling one that gave a slot, can leave more held
    /// than the rules allow; none is lost, and none can be bought until there is room.
    pub fn slot_count(&self) -> u8 {
        let allowed = self.figure(self.content.harvest().hand.slots, RunStat::Slots);
        (allowed.clamp(1, HarvestRules::MOST_SLOTS) as u8).max(count(self.slots()))
    }

    pub fn pocket_count(&self) -> u8 {
        let allowed = self.figure(self.content.harvest().hand.pockets, RunStat::Pockets);
        (allowed.min(HarvestRules::MOST_POCKETS) as u8).max(count(self.pockets()))
    }

    pub fn held(&self, holding: Holding) -> Result<HeldCard, Refusal> {
        let held = self.hand().tableau().get(holding);
        held.ok_or(Refusal::NoSuchCard)
    }

    pub(super) fn take(&mut self, holding: Holding) -> Result<HeldCard, Refusal> {
        let taken = self.bucket.edit_hand(|tableau| tableau.take(holding));
        taken.ok_or(Refusal::NoSuchCard)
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
