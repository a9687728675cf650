//! The Sandbox's one command of its own: taking a card for nothing.

use pomona_effects::Kind;
use pomona_fusion::MAX_RANK;

use crate::{CardId, Event, HeldCard, Holding, Mode, Refusal, Run};

impl Run {
    pub(super) fn is_sandbox(&self) -> bool {
        self.setup.mode == Mode::Sandbox
    }

    /// The card, and the slot of the twin that it would rank up.
    pub(super) fn check_take(&self, id: &str) -> Result<(CardId, Option<u8>), Refusal> {
        let card = self.content.fusion().find(id).ok_or(Refusal::NoSuchCard)?;
        let is_sprite = self.content.card(card).kind == Kind::Sprite;
        let has_room = |held: &HeldCard| is_sprite && held.card == card && held.rank < MAX_RANK;
        let twin = self.slots().iter().position(has_room);
        if twin.is_none() {
            self.check_room(card)?;
        }
        Ok((card, twin.map(|slot| slot as u8)))
    }

    pub(super) fn take_free(&mut self, id: &str, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (card, twin) = self.check_take(id)?;
        let to = self.bucket.edit_hand(|tableau| match twin {
            Some(slot) => {
                tableau.slots[usize::from(slot)].rank += 1;
                Holding::Slot(slot)
            }
            None => tableau.add(HeldCard::new(card, 1, 0)),
        });
        events.push(Event::Bought { card, to, price: 0 });
        Ok(())
    }
}
