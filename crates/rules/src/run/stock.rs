//! Draws the shop's offers.

use pomona_effects::{CardDef, Kind, RunStat};

use crate::{CardId, HarvestRules, Offer, Run, Unlock};

type Pool = Vec<(CardId, u64)>;

impl Run {
    pub(super) fn draw_offers(&self) -> Vec<Offer> {
        let rules = &self.content.harvest().shop;
        let count = self
            .figure(rules.offers, RunStat::Offers)
            .clamp(1, HarvestRules::MOST_OFFERS);
        let mut dice = self.shop.stream.dice(self.round.number, self.shop.rerolls);
        let weights = self
            .content
            .cards()
            .map(|(id, card)| (id, self.weight(id, card)));
        let (mut pool, mut others): (Pool, Pool) = weights
            .filter(|&(_, weight)| weight > 0)
            .partition(|&(card, _)| self.content.card(card).kind == Kind::Sprite);

        let mut offers = Vec::new();
        if self.totals.rounds_cleared == 1 && self.shop.rerolls == 0 {
            // The first shop leads with a sprite that can be paid for, marked down if need be.
            let prices = pool.iter().map(|&(card, _)| self.price_of(card));
            let reach = self.coins.max(prices.min().unwrap_or(0));
            let mut cheap = pool.clone();
            cheap.retain(|&(card, _)| self.price_of(card) <= reach);
            if let Some(card) = dice.take(&mut cheap) {
                pool.retain(|&(other, _)| other != card);
                let price = self.price_of(card).min(self.coins);
                offers.push(Offer {
                    card,
                    price,
                    sold: false,
                });
            }
        }
        for place in offers.len() as u32..count {
            if place >= u32::from(rules.sprites_at_least) || pool.is_empty() {
                pool.append(&mut others);
            }
            if let Some(card) = dice.take(&mut pool) {
                offers.push(Offer {
                    card,
                    price: self.price_of(card),
                    sold: false,
                });
            }
        }
        offers
    }

    fn price_of(&self, card: CardId) -> u32 {
        let price = self.scaled(self.content.card(card).price.into(), RunStat::CardPrice);
        u32::try_from(price).unwrap_or(u32::MAX)
    }

    /// The shop leans towards what is already held, or a build would drown in a deck this large.
    pub(super) fn weight(&self, id: CardId, card: &CardDef) -> u64 {
        if !self.is_stocked(card) {
            return 0;
        }
        let odds = &self.content.harvest().odds;
        let favoured = self.setup.kit(&self.content).and_then(|kit| kit.favours);
        let is_kin = |family| card.family.is_some() && card.family == family;
        let leanings = [
            (
                odds.held_card,
                self.slots().iter().any(|held| held.card == id),
            ),
            (
                odds.held_family,
                self.held_sprites().any(|held| is_kin(held.family)),
            ),
            (odds.favoured_family, is_kin(favoured)),
        ];
        let applying = leanings.into_iter().filter(|&(_, applies)| applies);
        applying.fold(odds.of(card), |weight, (factor, _)| {
            weight * u64::from(factor)
        })
    }

    fn is_stocked(&self, card: &CardDef) -> bool {
        let in_play = card.pack.as_ref().is_none_or(|pack| {
            self.content
                .is_unlocked(&Unlock::Pack(pack.to_string()), &self.setup.nursery)
        });
        // A ritual is only worth its place once something that it asks for is held.
        let wanted = card.ritual.as_ref().is_none_or(|ritual| {
            self.held_sprites().any(|held| {
                let family = held.family.map(|family| family.id());
                (ritual.inputs.iter()).any(|side| *side == held.id || Some(side.as_str()) == family)
            })
        });
        !card.recipe_only && in_play && wanted && self.challenge_stocks(card)
    }

    pub(super) fn held_sprites(&self) -> impl Iterator<Item = &CardDef> {
        self.slots().iter().map(|held| self.content.card(held.card))
    }
}
