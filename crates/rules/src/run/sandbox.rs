//! The Sandbox's one command of its own: taking a card for nothing.

use crate::{CardId, Event, Mode, Refusal, Run};

impl Run {
    pub(super) fn is_sandbox(&self) -> bool {
        self.setup.mode == Mode::Sandbox
    }

    pub(super) fn check_take(&self, id: &str) -> Result<CardId, Refusal> {
        let card = self.content.fusion().find(id).ok_or(Refusal::NoSuchCard)?;
        self.check_welcome(card).map(|()| card)
    }

    pub(super) fn take_free(&mut self, id: &str, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let card = self.check_take(id)?;
        let to = self.welcome(card, 0);
        events.push(Event::Bought { card, to, price: 0 });
        Ok(())
    }
}
