//! The shop between rounds: its prices and its trades.

use pomona_effects::{RunStat, Signal};
use pomona_fusion::MAX_RANK;

use crate::stream::Stream;
use crate::{
    CardId, Event, FruitId, HeldCard, Holding, OpenPack, Payout, Phase, Refusal, Run, WareOffer,
};

/// An offer stays in its place once sold, so that the others keep their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub card: CardId,
    pub price: u32,
    pub sold: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Shop {
    pub(crate) stream: Stream,
    pub(crate) offers: Vec<Offer>,
    pub(crate) payout: Payout,
    pub(crate) last_round_score: u64,
    /// The next three count this visit only.
    pub(crate) rerolls: u32,
    pub(crate) paid_rerolls: u32,
    pub(crate) plucks: u32,
    /// Granted by effects, and kept from shop to shop.
    pub(crate) spare_rerolls: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShopView<'a> {
    pub offers: &'a [Offer],
    pub wares: &'a [WareOffer],
    pub open_pack: Option<&'a OpenPack>,
    /// Those made in this visit.
    pub rerolls: u32,
    pub reroll_price: u32,
    pub pluck_price: u32,
    /// What the whole bucket would fetch, at a month's end and with fruit in it.
    pub fruit_sale: Option<u32>,
    /// What the last round paid.
    pub payout: Payout,
    /// What it scored, which its cards' earnings are shares of.
    pub last_round_score: u64,
}

impl Run {
    pub fn shop(&self) -> Option<ShopView<'_>> {
        (self.phase == Phase::Shop).then(|| ShopView {
            offers: &self.shop.offers,
            wares: &self.market.wares,
            open_pack: self.market.open_pack.as_ref(),
            rerolls: self.shop.rerolls,
            reroll_price: self.reroll_price(),
            pluck_price: self.pluck_price(),
            fruit_sale: self.fruit_sale().ok(),
            payout: self.shop.payout,
            last_round_score: self.shop.last_round_score,
        })
    }

    pub(super) fn open_shop(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Shop;
        self.shop.rerolls = 0;
        self.shop.paid_rerolls = 0;
        self.shop.plucks = 0;
        self.shop.offers = self.draw_offers();
        self.stock_wares();
        events.push(Event::ShopOpened);
    }

    pub(super) fn offer(&self, index: u8) -> Result<Offer, Refusal> {
        let offer = self.shop.offers.get(usize::from(index));
        offer
            .copied()
            .filter(|offer| !offer.sold)
            .ok_or(Refusal::NoSuchOffer)
    }

    pub(super) fn buy(&mut self, index: u8, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let Offer { card, price, .. } = self.offer(index)?;
        self.shop.offers[usize::from(index)].sold = true;
        self.spend(price);
        // A card does not fire on its own purchase, nor on its own sale.
        self.bucket.signal(Signal::Purchase);
        let held = HeldCard::new(card, 1, price);
        let to = self.bucket.edit_hand(|tableau| tableau.add(held));
        events.push(Event::Bought { card, to, price });
        Ok(())
    }

    /// What [`Command::BuyOnto`](crate::Command::BuyOnto) costs: the price and the fusion's fee.
    pub fn price_onto(&self, offer: u8, slot: u8) -> Result<u32, Refusal> {
        let (offer, held) = (self.offer(offer)?, self.held(Holding::Slot(slot))?);
        if held.card != offer.card {
            return Err(Refusal::NotATwin);
        }
        if held.rank >= MAX_RANK {
            return Err(Refusal::TopRank);
        }
        let fusion = self.preview(&[held, HeldCard::new(offer.card, 1, 0)])?;
        Ok(offer.price.saturating_add(fusion.fee))
    }

    pub(super) fn buy_onto(
        &mut self,
        offer: u8,
        slot: u8,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let bought = self.slots().len() as u8;
        self.buy(offer, events)?;
        if let Some(Event::Bought { to, .. }) = events.last_mut() {
            *to = Holding::Slot(slot);
        }
        self.fuse(&[slot, bought], 0, events)
    }

    pub(super) fn sell(&mut self, from: Holding, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let held = self.take(from)?;
        let coins = if self.is_sandbox() {
            0
        } else {
            held.sell_price()
        };
        self.earn(coins);
        self.bucket.signal(Signal::Sale);
        events.push(Event::Sold {
            card: held.card,
            coins,
        });
        Ok(())
    }

    /// Each visit's free rerolls go first, then the spare ones, which would have kept.
    fn has_free_reroll(&self) -> bool {
        self.shop.rerolls < self.figure(0_u32, RunStat::FreeRerolls)
    }

    pub(super) fn reroll_price(&self) -> u32 {
        if self.has_free_reroll() || self.shop.spare_rerolls > 0 {
            return 0;
        }
        let rules = &self.content.harvest().shop;
        let price = rising(rules.reroll, rules.reroll_step, self.shop.paid_rerolls);
        self.figure(price, RunStat::RerollPrice)
    }

    pub(super) fn reroll(&mut self, events: &mut Vec<Event>) {
        self.spend(self.reroll_price());
        if !self.has_free_reroll() {
            match self.shop.spare_rerolls.checked_sub(1) {
                Some(left) => self.shop.spare_rerolls = left,
                None => self.shop.paid_rerolls = self.shop.paid_rerolls.saturating_add(1),
            }
        }
        self.shop.rerolls = self.shop.rerolls.saturating_add(1);
        self.shop.offers = self.draw_offers();
        self.bucket.signal(Signal::Reroll);
        events.push(Event::Rerolled);
    }

    pub(super) fn pluck_price(&self) -> u32 {
        let rules = &self.content.harvest().shop;
        self.figure(
            rising(rules.pluck, rules.pluck_step, self.shop.plucks),
            RunStat::PluckPrice,
        )
    }

    pub(super) fn pluck(&mut self, fruit: FruitId, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.bucket.pluck(fruit)?;
        self.spend(self.pluck_price());
        self.shop.plucks = self.shop.plucks.saturating_add(1);
        events.push(Event::Plucked);
        Ok(())
    }

    pub(super) fn fruit_sale(&self) -> Result<u32, Refusal> {
        let rules = self.content.harvest();
        if !(self.round.number - 1).is_multiple_of(rules.rounds_a_month) {
            return Err(Refusal::NotMonthEnd);
        }
        if self.bucket.fruits().len() == 0 {
            return Err(Refusal::NoFruit);
        }
        let prices = self
            .bucket
            .fruits()
            .map(|fruit| rules.coins.fruit[fruit.tier.index()]);
        let thousandths: i64 = prices.map(|price| price.milli()).sum();
        Ok(u32::try_from((thousandths + 500) / 1000).unwrap_or(u32::MAX))
    }

    pub(super) fn sell_fruit(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let coins = self.fruit_sale()?;
        self.bucket.sell_all();
        self.earn(coins);
        events.push(Event::FruitSold { coins });
        Ok(())
    }
}

fn rising(first: u16, step: u16, times: u32) -> u32 {
    u32::from(step)
        .saturating_mul(times)
        .saturating_add(first.into())
}
