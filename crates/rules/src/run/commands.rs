//! Command, check, event: one pure judge, and one place that acts.

use pomona_bucket::Fx;
use pomona_effects::Kind;

use super::bench::chosen;
use crate::{Command, Event, Holding, Outcome, Phase, Refusal, Run};

impl Run {
    /// Whether [`Run::apply`] would carry the command out.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.check_phase(command)?;
        self.check_bans(command)?;
        match *command {
            Command::Drop { .. } => {
                self.check_drops_left()?;
                Ok(self.bucket.can_drop()?)
            }
            Command::Swap => Ok(self.bucket.can_swap()?),
            Command::UseTonic { pocket } => self.check_tonic(pocket),
            Command::Buy { offer } => {
                let offer = self.offer(offer)?;
                self.check_price(offer.price)?;
                self.check_room(offer.card)
            }
            Command::Sell(holding) => self.held(holding).map(drop),
            Command::Reroll => self.check_price(self.reroll_price()),
            Command::Reorder { from, to } => self.held(Holding::Slot(from.max(to))).map(drop),
            Command::Fuse { ref slots, graft } => {
                let preview = self.preview_fusion(slots)?;
                chosen(&preview.grafts, graft)?;
                self.check_price(preview.fee)
            }
            Command::HoldRitual { pocket, graft } => {
                chosen(&self.preview_ritual(pocket)?.grafts, graft).map(drop)
            }
            Command::BuyOnto { offer, slot } => self.check_price(self.price_onto(offer, slot)?),
            Command::BuyWare { ware } => self.check_price(self.ware_on_offer(ware)?.price),
            Command::Pick { choice } => self.check_pick(choice).map(drop),
            Command::SkipPack if self.market.open_pack.is_none() => Err(Refusal::NoPackOpen),
            Command::SkipPack => Ok(()),
            Command::BuyRank { slot } => self.check_price(self.rank_price(slot)?),
            Command::Take { ref card } => self.check_take(card).map(drop),
            Command::Pluck { fruit } => {
                self.bucket.fruit(fruit).ok_or(Refusal::NoSuchFruit)?;
                self.check_price(self.pluck_price())
            }
            Command::SellFruit => self.fruit_sale().map(drop),
            Command::NextRound | Command::GoOn | Command::Abandon => Ok(()),
        }
    }

    /// Carries a command out, or refuses it and changes nothing.
    pub fn apply(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.check(command)?;
        match *command {
            Command::Drop { x } => {
                self.bucket.drop_at(Fx::from_num(x))?;
                if self.bucket.drop_buffered() {
                    events.push(Event::DropBuffered);
                }
            }
            Command::Swap => self.bucket.swap_held()?,
            Command::UseTonic { pocket } => self.use_tonic(pocket, events)?,
            Command::Buy { offer } => self.buy(offer, events)?,
            Command::Sell(holding) => self.sell(holding, events)?,
            Command::Reroll => self.reroll(events),
            Command::Reorder { from, to } => {
                self.bucket.edit_hand(|tableau| {
                    let held = tableau.slots.remove(from.into());
                    tableau.slots.insert(to.into(), held);
                });
                events.push(Event::Reordered);
            }
            Command::Fuse { ref slots, graft } => self.fuse(slots, graft, events)?,
            Command::HoldRitual { pocket, graft } => self.hold_ritual(pocket, graft, events)?,
            Command::BuyOnto { offer, slot } => self.buy_onto(offer, slot, events)?,
            Command::BuyWare { ware } => self.buy_ware(ware, events)?,
            Command::Pick { choice } => self.pick(choice, events)?,
            Command::SkipPack => self.skip_pack(events),
            Command::BuyRank { slot } => self.buy_rank(slot, events)?,
            Command::Take { ref card } => self.take_free(card, events)?,
            Command::Pluck { fruit } => self.pluck(fruit, events)?,
            Command::SellFruit => self.sell_fruit(events)?,
            Command::NextRound => self.start_round(events),
            Command::GoOn => self.move_on(0, events),
            Command::Abandon => self.end(Outcome::Stopped, events),
        }
        self.react(events);
        Ok(())
    }

    fn check_phase(&self, command: &Command) -> Result<(), Refusal> {
        match (command, self.phase) {
            (Command::GoOn, Phase::Over(Outcome::Won)) => Ok(()),
            (Command::GoOn, _) => Err(Refusal::NotWon),
            (_, Phase::Over(_)) => Err(Refusal::Over),
            (Command::UseTonic { .. } | Command::Reorder { .. } | Command::Abandon, _) => Ok(()),
            (Command::Drop { .. } | Command::Swap, _) => self.require(Phase::Playing),
            (Command::Take { .. }, _) if self.is_sandbox() => Ok(()),
            (Command::Take { .. }, _) => Err(Refusal::NotInSandbox),
            (Command::Sell(_) | Command::Fuse { .. } | Command::HoldRitual { .. }, _) => {
                self.require_bench()
            }
            (Command::Pick { .. } | Command::SkipPack, _) => self.require(Phase::Shop),
            (_, Phase::Shop) if self.market.open_pack.is_some() => Err(Refusal::PackOpen),
            _ => self.require(Phase::Shop),
        }
    }

    fn require(&self, phase: Phase) -> Result<(), Refusal> {
        match phase {
            _ if phase == self.phase => Ok(()),
            Phase::Shop => Err(Refusal::NotInShop),
            _ => Err(Refusal::NotInPlay),
        }
    }

    /// The Sandbox has no shop, so its cards can be sold and fused at any time.
    fn require_bench(&self) -> Result<(), Refusal> {
        if self.is_sandbox() {
            Ok(())
        } else {
            self.require(Phase::Shop)
        }
    }

    fn check_price(&self, price: u32) -> Result<(), Refusal> {
        let coins = self.coins;
        if price <= coins {
            Ok(())
        } else {
            Err(Refusal::TooDear { price, coins })
        }
    }

    fn check_tonic(&self, pocket: u8) -> Result<(), Refusal> {
        let card = self.content.card(self.held(Holding::Pocket(pocket))?.card);
        if card.kind != Kind::Tonic {
            Err(Refusal::NotATonic)
        } else if card.ritual.is_some() {
            self.require_bench()?;
            self.preview_ritual(pocket).map(drop)
        } else {
            self.require(Phase::Playing)?;
            Ok(self.bucket.can_use(card)?)
        }
    }

    fn use_tonic(&mut self, pocket: u8, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let card = self.held(Holding::Pocket(pocket))?.card;
        if self.content.card(card).ritual.is_some() {
            return self.hold_ritual(pocket, 0, events);
        }
        // Taken first, since a snare that it springs would move it to another pocket.
        self.take(Holding::Pocket(pocket))?;
        self.bucket.use_tonic(self.content.card(card))?;
        events.push(Event::TonicUsed { card });
        Ok(())
    }
}
