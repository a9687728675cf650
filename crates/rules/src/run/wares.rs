//! Stocking and selling wares: packs, edits to the bag and the month's tool.

use pomona_effects::{RunStat, Signal};

use super::OpenPack;
use crate::stream::Stream;
use crate::{Event, HarvestRules, Refusal, Run, ToolId, Ware};

/// Gifts beyond this many are not kept.
const MOST_GIFTS: usize = 16;

/// It stays in its place once sold, so that the others keep their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WareOffer {
    pub ware: Ware,
    /// Only a gift costs nothing.
    pub price: u32,
    pub sold: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Market {
    /// A reroll leaves them as they are.
    pub(crate) wares: Vec<WareOffer>,
    /// The month whose tool has been drawn.
    pub(crate) tool_month: u32,
    pub(crate) open_pack: Option<OpenPack>,
    /// Each market hands over the first of them.
    pub(crate) gifts: Vec<Ware>,
    /// In the order bought.
    pub(crate) tools: Vec<ToolId>,
    pub(crate) ranks_bought: u32,
}

impl Run {
    /// Puts a ware in the next market for nothing, if the run has markets.
    pub fn give(&mut self, ware: Ware, events: &mut Vec<Event>) {
        if self.has_rounds() && self.market.gifts.len() < MOST_GIFTS {
            self.market.gifts.push(ware);
            events.push(Event::Gifted(ware));
        }
    }

    /// A stream of its own for each purpose, so that none moves the cards on offer.
    pub(super) fn market_stream(&self, purpose: &str) -> Stream {
        Stream::new(self.shop.stream.0, purpose)
    }

    pub(super) fn stock_wares(&mut self) {
        let (content, rules) = (&self.content, &self.content.harvest().shop);
        let packs = content.pack_ids().filter(|&it| self.can_fill(it));
        let packs = packs.map(|it| (Ware::Pack(it), content.pack(it).odds));
        let count = self.figure(rules.packs, RunStat::Packs);
        let mut wares = self.draw_wares("packs", packs, count.min(HarvestRules::MOST_PACKS));

        let edits = content.edit_ids().filter(|&it| self.plan_edit(it).is_ok());
        let edits = edits.map(|it| (Ware::Edit(it), content.edit(it).odds));
        wares.extend(self.draw_wares("edits", edits, rules.edits.into()));

        let month = (self.round.number - 1) / content.harvest().rounds_a_month + 1;
        if month == self.market.tool_month {
            let is_the_tool = |it: &&WareOffer| matches!(it.ware, Ware::Tool(_)) && it.price > 0;
            wares.extend(self.market.wares.iter().find(is_the_tool));
        } else {
            let tools = content.tool_ids().filter(|&it| self.would_help(it));
            let tools = tools.map(|it| (Ware::Tool(it), content.tool(it).odds));
            wares.extend(self.draw_wares("tools", tools, rules.tools.into()));
        }

        if !self.market.gifts.is_empty() {
            wares.push(WareOffer {
                ware: self.market.gifts.remove(0),
                price: 0,
                sold: false,
            });
        }
        (self.market.wares, self.market.tool_month) = (wares, month);
    }

    fn draw_wares(
        &self,
        purpose: &str,
        odds: impl Iterator<Item = (Ware, u8)>,
        count: u32,
    ) -> Vec<WareOffer> {
        let mut dice = self.market_stream(purpose).dice(self.round.number, 0);
        let mut pool = odds.map(|(ware, odds)| (ware, odds.into())).collect();
        let offer = |ware| {
            let price = self.scaled(self.content.list_price(ware).into(), RunStat::WarePrice);
            WareOffer {
                ware,
                price: u32::try_from(price).unwrap_or(u32::MAX),
                sold: false,
            }
        };
        let drawn = (0..count).map_while(|_| dice.take(&mut pool));
        drawn.map(offer).collect()
    }

    /// The offer, if nothing but its price could stand in the way of buying it.
    pub(super) fn ware_on_offer(&self, index: u8) -> Result<WareOffer, Refusal> {
        let offer = self.market.wares.get(usize::from(index));
        let &offer = offer.filter(|it| !it.sold).ok_or(Refusal::NoSuchWare)?;
        match offer.ware {
            Ware::Pack(pack) if !self.can_fill(pack) => Err(Refusal::EmptyPack),
            Ware::Edit(edit) => self.plan_edit(edit).map(|_| offer),
            Ware::Tool(tool) if self.tools().contains(&tool) => Err(Refusal::NoSuchWare),
            Ware::Pack(_) | Ware::Tool(_) => Ok(offer),
        }
    }

    pub(super) fn buy_ware(&mut self, index: u8, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let WareOffer { ware, price, .. } = self.ware_on_offer(index)?;
        self.market.wares[usize::from(index)].sold = true;
        self.spend(price);
        events.push(Event::WareBought { ware, price });
        // Cards that answer a purchase may edit the bag, so the edit that was shown goes first,
        // and a pack is filled afterwards. A tool does not fire on its own purchase.
        if let Ware::Edit(edit) = ware {
            self.make_edit(edit)?;
        }
        self.bucket.signal(Signal::Purchase);
        match ware {
            Ware::Pack(pack) => self.open_pack(pack, index, price),
            Ware::Tool(tool) => self.take_up(tool),
            Ware::Edit(_) => {}
        }
        Ok(())
    }
}
