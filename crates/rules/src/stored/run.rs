//! A run's state to and from its stored form.

use std::sync::Arc;

use pomona_bucket::Bucket;
use pomona_effects::{CardId, Kind, Receipt, Tableau, Tier};
use pomona_formats::current as stored;
use pomona_fusion::MAX_RANK;

use super::encode;
use super::market::restore_market;
use crate::run::{Forecast, Goals, Infestation, Round, Shop, Totals, tool_sources};
use crate::stream::Stream;
use crate::{Content, Graft, HeldCard, Offer, Payout, Phase, Run, ScoredMerge, Setup, StoredError};

impl Run {
    pub(super) fn to_state(&self, with_solver: bool) -> stored::State {
        stored::State {
            cards: self.cards_form(),
            shop: self.shop_form(),
            market: self.market_form(),
            last_round_score: self.shop.last_round_score,
            progress: self.progress_form(),
            infestation: self.infestation_form(),
            goals: self.goals.save(&self.content),
            bucket: self.bucket.save(with_solver),
            best_merge: self.best_merge().map(|merge| stored::Merge {
                tier: merge.tier.get(),
                link: merge.link,
                bullseye: merge.bullseye,
                receipt: merge.receipt.save(),
            }),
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
            market,
            last_round_score,
            progress,
            infestation,
            goals,
            bucket,
            best_merge,
        } = state;
        let coins = cards.coins;
        let (mut tableau, retired) = restore_cards(cards, content)?;
        let round = restore_round(&progress, content, setup);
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
        let (overshoot, market) = (market.overshoot, restore_market(market, content));
        tableau.twists.extend(tool_sources(content, &market.tools));
        let goals = Goals::load(goals, content);
        tableau.twists.extend(goals.orders.twist(content));
        let has_bag = !bucket.aim.bag.full.is_empty();
        let pest = bucket.joined.pest.as_ref();
        let pest = pest.and_then(|it| content.find_pest(&it.id).ok());
        tableau.pest = pest.map(|it| content.pest(it).clone());
        let (fruit, shape) = (content.fruit().clone(), setup.shape(content));
        let bucket = Bucket::restore(&bucket, setup.mode.ruleset(), fruit, shape, tableau);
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
            shop: restore_shop(shop, overshoot, last_round_score, content),
            market,
            forecast,
            infestation: restore_infestation(infestation, content),
            goals,
            totals: Totals {
                rounds_cleared: progress.rounds_cleared,
                coins_earned: progress.coins_earned,
                best_merge: progress.best_merge,
                best_tier: progress.best_tier.min(7),
                fusions: progress.fusions.into_iter().map(Into::into).collect(),
                last_receipt: None,
                best_receipt: best_merge.and_then(restore_merge).map(Arc::new),
            },
        };
        run.set_coins(coins);
        run.tell_bucket_of_last_call();
        if !has_bag {
            run.fill_starting_bag();
        }
        Ok(run)
    }

    /// The encodings of the hand, the shop and the progress, which are the same on every processor
    /// and name content by id, not by place.
    pub(crate) fn encoded_parts(&self) -> [Vec<u8>; 3] {
        [
            encode(&self.cards_form()),
            encode(&(self.shop_form(), self.market_form())),
            encode(&(
                self.progress_form(),
                self.infestation_form(),
                self.goals.save(&self.content),
            )),
        ]
    }

    fn cards_form(&self) -> stored::Cards {
        let id = |card| self.content.card(card).id.to_string();
        let held = self.hand().tableau().cards().map(|held| stored::Card {
            id: id(held.card),
            rank: held.rank,
            paid: held.paid,
            graft: held.graft.map(|graft| (id(graft.card), graft.rank)),
        });
        let retired = self.retired.iter().cloned();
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
            ..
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

    fn infestation_form(&self) -> stored::Infestation {
        let id = |pest| self.content.pest(pest).id.to_string();
        let announced = self.infestation.announced.iter();
        stored::Infestation {
            announced: announced.map(|&(when, pest)| (when, id(pest))).collect(),
            finale: self.infestation.finale,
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
) -> Result<(Tableau, Vec<stored::Card>), StoredError> {
    let (mut tableau, mut retired) = (Tableau::new(content.deck().clone()), Vec::new());
    let find = |id: &str| content.fusion().find(id);
    let is_sprite = |&card: &CardId| content.card(card).kind == Kind::Sprite;
    for saved in stored.held {
        let mut ranks = saved.graft.iter().map(|it| it.1).chain([saved.rank]);
        let in_range = ranks.all(|rank| (1..=MAX_RANK).contains(&rank));
        StoredError::unless(in_range, "a card's rank is out of range")?;
        let Some(card) = find(&saved.id) else {
            retired.push(saved);
            continue;
        };
        let graft = saved
            .graft
            .filter(|_| is_sprite(&card))
            .and_then(|(id, rank)| {
                let card = find(&id).filter(is_sprite)?;
                Some(Graft { card, rank })
            });
        tableau.add(HeldCard {
            graft,
            ..HeldCard::new(card, saved.rank, saved.paid)
        });
    }
    Ok((tableau, retired))
}

fn restore_shop(
    stored: stored::Shop,
    [overshoot_percent, for_overshoot]: [u32; 2],
    last_round_score: u64,
    content: &Content,
) -> Shop {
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
            overshoot_percent,
            for_overshoot,
        },
        last_round_score,
        rerolls: stored.rerolls,
        paid_rerolls: stored.paid_rerolls,
        plucks: stored.plucks,
        spare_rerolls: stored.spare_rerolls,
    }
}

fn restore_round(stored: &stored::Progress, content: &Content, setup: &Setup) -> Round {
    Round {
        opening_score: stored.opening_score,
        drops_made: stored.drops_made,
        extra_drops: stored.extra_drops,
        ticks_since_drop: stored.ticks_since_drop,
        quota_met: stored.quota_met,
        ..Round::new(stored.round, content, setup)
    }
}

fn restore_infestation(stored: stored::Infestation, content: &Content) -> Infestation {
    let known = |(round, id): (u32, String)| Some((round, content.find_pest(&id).ok()?));
    Infestation {
        announced: stored.announced.into_iter().filter_map(known).collect(),
        finale: stored.finale,
    }
}

fn restore_merge(stored: stored::Merge) -> Option<ScoredMerge> {
    Some(ScoredMerge {
        tier: Tier::new(stored.tier)?,
        link: stored.link,
        bullseye: stored.bullseye,
        receipt: Receipt::load(stored.receipt)?,
    })
}
