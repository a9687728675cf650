//! A run's state to and from its stored form.

use std::sync::Arc;

use pomona_bucket::Bucket;
use pomona_fusion::MAX_RANK;

use super::{decode, encode, v1};
use crate::dice::Stream;
use crate::run::{Hand, Retired, Round, Shop, Sky, Tally};
use crate::{Content, Held, Offer, Payout, Phase, Run, Setup, StoredError};

/// A run's state, encoded. Thousands are kept and few are read, so they stay as bytes.
#[derive(Clone, Debug)]
pub(crate) struct Keyframe(pub(super) Arc<[u8]>);

impl Keyframe {
    const MOST_BYTES: usize = 1 << 20;

    /// Any later version can play on from this, though not bit for bit as this run will.
    pub(crate) fn portable(run: &Run) -> Self {
        Self::of(run, false)
    }

    /// With the solver's cache, from which this version plays on exactly.
    pub(crate) fn exact(run: &Run) -> Self {
        Self::of(run, true)
    }

    fn of(run: &Run, with_solver: bool) -> Self {
        let state = v1::State {
            hand: run.hand_form(),
            shop: run.shop_form(),
            progress: run.progress_form(),
            bucket: run.bucket.save(with_solver),
        };
        Self(encode(&state).into())
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn without_solver(&self) -> Result<Self, StoredError> {
        let mut state = self.state()?;
        state.bucket.drop_solver();
        Ok(Self(encode(&state).into()))
    }

    fn state(&self) -> Result<v1::State, StoredError> {
        StoredError::unless(self.len() <= Self::MOST_BYTES, "a state in it is over 1 MB")?;
        decode(&self.0)
    }

    pub(crate) fn restore(
        &self,
        content: &Arc<Content>,
        setup: &Arc<Setup>,
    ) -> Result<Run, StoredError> {
        let v1::State {
            hand,
            shop,
            progress,
            bucket,
        } = self.state()?;
        let coins = hand.coins;
        let hand = restore_hand(hand, content)?;
        let round = restore_round(&progress, content);
        let announced = progress.weathers.into_iter().filter_map(|(round, id)| {
            let mut known = content.weather_ids();
            Some((
                round,
                known.find(|&it| content.weather(it).id.as_str() == id)?,
            ))
        });
        let sky = Sky {
            stream: Stream(progress.weather_stream),
            announced: announced.collect(),
        };
        let sources = setup.sources(content, &hand, sky.during(round.number));
        let (fruit, shape) = (content.fruit().clone(), content.equipped(&setup.nursery));
        let bucket = Bucket::restore(&bucket, fruit, shape, &sources, content.card_list());
        let mut run = Run {
            content: content.clone(),
            setup: setup.clone(),
            bucket: bucket.map_err(StoredError::damaged)?,
            phase: match progress.phase {
                v1::Phase::Playing => Phase::Playing,
                v1::Phase::Shop => Phase::Shop,
                v1::Phase::Over(outcome) => Phase::Over(outcome.into()),
            },
            ticks: progress.ticks,
            coins,
            hand,
            round,
            shop: restore_shop(shop, content),
            sky,
            tally: Tally {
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
}

impl Run {
    /// The encodings of the hand, the shop and the progress, which are the same on every processor
    /// and name content by id, not by place.
    pub(crate) fn encoded_parts(&self) -> [Vec<u8>; 3] {
        [
            encode(&self.hand_form()),
            encode(&self.shop_form()),
            encode(&self.progress_form()),
        ]
    }

    fn hand_form(&self) -> v1::Hand {
        let id = |held: &Held| self.content.card(held.card).id.to_string();
        let held = self.hand.all().map(|held| (id(held), held.rank, held.paid));
        let retired = self
            .hand
            .retired
            .iter()
            .map(|it| (it.id.clone(), it.rank, it.paid));
        v1::Hand {
            coins: self.coins,
            cards: held.chain(retired).collect(),
        }
    }

    fn shop_form(&self) -> v1::Shop {
        let shop = &self.shop;
        let Payout {
            round,
            wage,
            unused_drops,
            for_drops,
            interest,
        } = shop.payout;
        let id = |offer: &Offer| self.content.card(offer.card).id.to_string();
        v1::Shop {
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

    fn progress_form(&self) -> v1::Progress {
        let Self {
            round, sky, tally, ..
        } = self;
        let id = |weather| self.content.weather(weather).id.to_string();
        v1::Progress {
            phase: match self.phase {
                Phase::Playing => v1::Phase::Playing,
                Phase::Shop => v1::Phase::Shop,
                Phase::Over(outcome) => v1::Phase::Over(outcome.into()),
            },
            ticks: self.ticks,
            round: round.number,
            opening_score: round.opening_score,
            drops_made: round.drops_made,
            extra_drops: round.extra_drops,
            ticks_since_drop: round.ticks_since_drop,
            quota_met: round.quota_met,
            weather_stream: sky.stream.0,
            weathers: sky
                .announced
                .iter()
                .map(|&(when, weather)| (when, id(weather)))
                .collect(),
            rounds_cleared: tally.rounds_cleared,
            coins_earned: tally.coins_earned,
            best_merge: tally.best_merge,
            best_tier: tally.best_tier,
            fusions: tally.fusions.iter().map(Into::into).collect(),
        }
    }
}

fn restore_hand(stored: v1::Hand, content: &Content) -> Result<Hand, StoredError> {
    let mut hand = Hand::default();
    for (id, rank, paid) in stored.cards {
        StoredError::unless(
            (1..=MAX_RANK).contains(&rank),
            "a card's rank is out of range",
        )?;
        if let Some(card) = content.fusion().find(&id) {
            hand.add(Held { card, rank, paid }, content);
        } else {
            hand.retired.push(Retired { id, rank, paid });
        }
    }
    Ok(hand)
}

fn restore_shop(stored: v1::Shop, content: &Content) -> Shop {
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

fn restore_round(stored: &v1::Progress, content: &Content) -> Round {
    Round {
        opening_score: stored.opening_score,
        drops_made: stored.drops_made,
        extra_drops: stored.extra_drops,
        ticks_since_drop: stored.ticks_since_drop,
        quota_met: stored.quota_met,
        ..Round::new(stored.round, content)
    }
}
