//! A run's state to and from its stored form.

use std::sync::Arc;

use pomona_bucket::Bucket;
use pomona_effects::Tableau;
use pomona_formats::current as stored;
use pomona_fusion::MAX_RANK;

use super::encode;
use crate::run::{Forecast, Retired, Round, Shop, Totals};
use crate::stream::Stream;
use crate::{Content, HeldCard, Offer, Payout, Phase, Run, Setup, StoredError};

impl Run {
    pub(super) fn to_state(&self, with_solver: bool) -> stored::State {
        stored::State {
            cards: self.cards_form(),
            shop: self.shop_form(),
            progress: self.progress_form(),
            bucket: self.bucket.save(with_solver),
        }
    }

    pub(super) fn from_state(
        state: stored::State,
        content: &Arc<Content>,
        setup: &Arc<Setup>,
    ) -> Result<Self, StoredError> {
        let stored::State {
            cards,
            shop,
            progress,
            bucket,
        } = state;
        let coins = cards.coins;
        let (mut tableau, retired) = restore_cards(cards, content)?;
        let round = restore_round(&progress, content);
        let announced = progress.weathers.into_iter().filter_map(|(round, id)| {
            let mut known = content.weather_ids();
            Some((
                round,
                known.find(|&it| content.weather(it).id.as_str() == id)?,
            ))
        });
        let forecast = Forecast {
            stream: Stream(progress.weather_stream),
            announced: announced.collect(),
        };
        tableau.twists = setup.twists(content, forecast.during(round.number));
        let (fruit, shape) = (content.fruit().clone(), content.equipped(&setup.nursery));
        let bucket = Bucket::restore(&bucket, fruit, shape, tableau);
        let mut run = Run {
            content: content.clone(),
            setup: setup.clone(),
            bucket: bucket.map_err(StoredError::damaged)?,
            phase: match progress.phase {
                stored::Phase::Playing => Phase::Playing,
                stored::Phase::Shop => Phase::Shop,
                stored::Phase::Over(outcome) => Phase::Over(outcome.into()),
            },
            ticks: progress.ticks,
            coins,
            retired,
            round,
            shop: restore_shop(shop, content),
            forecast,
            totals: Totals {
                rounds_cleared: progress.rounds_cleared,
                coins_earned: progress.coins_earned,
                best_merge: progress.best_merge,
                best_tier: progress.best_tier.min(7),
                fusions: progress.fusions.into_iter().map(Into::into).collect(),
            },
        };
        run.set_coins(coins);
        Ok(run)
    }

    /// The encodings of the hand, the shop and the progress, which are the same on every processor
    /// and name content by id, not by place.
    pub(crate) fn encoded_parts(&self) -> [Vec<u8>; 3] {
        [
            encode(&self.cards_form()),
            encode(&self.shop_form()),
            encode(&self.progress_form()),
        ]
    }

    fn cards_form(&self) -> stored::Cards {
        let id = |held: &HeldCard| self.content.card(held.card).id.to_string();
        let held = self
            .hand()
            .tableau()
            .cards()
            .map(|held| (id(held), held.rank, held.paid));
        let retired = self
            .retired
            .iter()
            .map(|it| (it.id.clone(), it.rank, it.paid));
        stored::Cards {
            coins: self.coins,
            held: held.chain(retired).collect(),
        }
    }

    fn shop_form(&self) -> stored::Shop {
        let shop = &self.shop;
        let Payout {
            round,
            wage,
            unused_drops,
            for_drops,
            interest,
        } = shop.payout;
        let id = |offer: &Offer| self.content.card(offer.card).id.to_string();
        stored::Shop {
            stream: shop.stream.0,
            offers: shop
                .offers
                .iter()
                .map(|it| (id(it), it.price, it.sold))
                .collect(),
            payout: [round, wage, unused_drops, for_drops, interest],
            rerolls: shop.rerolls,
            paid_rerolls: shop.paid_rerolls,
            plucks: shop.plucks,
            spare_rerolls: shop.spare_rerolls,
        }
    }

    fn progress_form(&self) -> stored::Progress {
        let Self {
            round,
            forecast,
            totals,
            ..
        } = self;
        let id = |weather| self.content.weather(weather).id.to_string();
        stored::Progress {
            phase: match self.phase {
                Phase::Playing => stored::Phase::Playing,
                Phase::Shop => stored::Phase::Shop,
                Phase::Over(outcome) => stored::Phase::Over(outcome.into()),
            },
            ticks: self.ticks,
            round: round.number,
            opening_score: round.opening_score,
            drops_made: round.drops_made,
            extra_drops: round.extra_drops,
            ticks_since_drop: round.ticks_since_drop,
            quota_met: round.quota_met,
            weather_stream: forecast.stream.0,
            weathers: forecast
                .announced
                .iter()
                .map(|&(when, weather)| (when, id(weather)))
                .collect(),
            rounds_cleared: totals.rounds_cleared,
            coins_earned: totals.coins_earned,
            best_merge: totals.best_merge,
            best_tier: totals.best_tier,
            fusions: totals.fusions.iter().map(Into::into).collect(),
        }
    }
}

fn restore_cards(
    stored: stored::Cards,
    content: &Content,
) -> Result<(Tableau, Vec<Retired>), StoredError> {
    let (mut tableau, mut retired) = (Tableau::new(content.deck().clone()), Vec::new());
    for (id, rank, paid) in stored.held {
        StoredError::unless(
            (1..=MAX_RANK).contains(&rank),
            "a card's rank is out of range",
        )?;
        if let Some(card) = content.fusion().find(&id) {
            tableau.add(HeldCard { card, rank, paid });
        } else {
            retired.push(Retired { id, rank, paid });
        }
    }
    Ok((tableau, retired))
}

fn restore_shop(stored: stored::Shop, content: &Content) -> Shop {
    let [round, wage, unused_drops, for_drops, interest] = stored.payout;
    let offers = stored.offers.into_iter().filter_map(|(id, price, sold)| {
        Some(Offer {
            card: content.fusion().find(&id)?,
            price,
            sold,
        })
    });
    Shop {
        stream: Stream(stored.stream),
        offers: offers.collect(),
        payout: Payout {
            round,
            wage,
            unused_drops,
            for_drops,
            interest,
        },
        rerolls: stored.rerolls,
        paid_rerolls: stored.paid_rerolls,
        plucks: stored.plucks,
        spare_rerolls: stored.spare_rerolls,
    }
}

fn restore_round(stored: &stored::Progress, content: &Content) -> Round {
    Round {
        opening_score: stored.opening_score,
        drops_made: stored.drops_made,
        extra_drops: stored.extra_drops,
        ticks_since_drop: stored.ticks_since_drop,
        quota_met: stored.quota_met,
        ..Round::new(stored.round, content)
    }
}
