//! Ranks that come with no fusion: bought, or with a twin that is picked or taken.

use pomona_effects::{Kind, RunStat, Signal};
use pomona_fusion::MAX_RANK;

use crate::{CardId, Event, HeldCard, Holding, Refusal, Run};

impl Run {
    /// In the whole run.
    pub fn ranks_bought(&self) -> u32 {
        self.market.ranks_bought
    }

    /// What [`Command::BuyRank`](crate::Command::BuyRank) costs: as much as a twin and its fusion
    /// at list prices, and a premium that rises with each rank bought.
    pub fn rank_price(&self, slot: u8) -> Result<u32, Refusal> {
        let held = self.held(Holding::Slot(slot))?;
        if held.rank >= MAX_RANK {
            return Err(Refusal::TopRank);
        }
        let rules = &self.content.harvest().shop;
        let twin = self.content.card(held.card).price + u32::from(rules.fusion_fee);
        let premium = u64::from(rules.rank_step) * (u64::from(self.ranks_bought()) + 1);
        let price = u64::from(twin) + u64::from(held.rank + 1) + premium;
        Ok(u32::try_from(self.scaled(price, RunStat::RankPrice)).unwrap_or(u32::MAX))
    }

    pub(super) fn buy_rank(&mut self, slot: u8, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let price = self.rank_price(slot)?;
        self.spend(price);
        self.market.ranks_bought = self.ranks_bought().saturating_add(1);
        self.bucket.signal(Signal::Purchase);
        let rank = self.rank_up(slot, price);
        events.push(Event::RankBought { slot, rank, price });
        Ok(())
    }

    /// The slot that would rank up, were `card` picked from a pack or taken in the Sandbox.
    pub fn twin_slot(&self, card: CardId) -> Option<u8> {
        let is_sprite = self.content.card(card).kind == Kind::Sprite;
        let has_room = |held: &HeldCard| is_sprite && held.card == card && held.rank < MAX_RANK;
        self.slots()
            .iter()
            .position(has_room)
            .map(|slot| slot as u8)
    }

    pub(super) fn check_welcome(&self, card: CardId) -> Result<(), Refusal> {
        match self.twin_slot(card) {
            Some(_) => Ok(()),
            None => self.check_room(card),
        }
    }

    /// Ranks up the card's twin, or else adds it to its row.
    pub(super) fn welcome(&mut self, card: CardId, paid: u32) -> Holding {
        let Some(slot) = self.twin_slot(card) else {
            let held = HeldCard::new(card, 1, paid);
            return self.bucket.edit_hand(|tableau| tableau.add(held));
        };
        self.rank_up(slot, paid);
        Holding::Slot(slot)
    }

    fn rank_up(&mut self, slot: u8, paid: u32) -> u8 {
        self.bucket.edit_hand(|tableau| {
            let held = &mut tableau.slots[usize::from(slot)];
            held.paid = held.paid.saturating_add(paid);
            held.rank += 1;
            held.rank
        })
    }
}
