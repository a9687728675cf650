//! A visit to the shop, by greedy or search.
//!
//! They know no card by name, so they play modded cards as they play the rest.

use pomona_rules::effects::Kind;
use pomona_rules::{CardId, Command, Graft, HeldCard, Offer, Run, ShopView, fusion};

use crate::appraisal::Appraisals;
use crate::pile::Pile;
use crate::{Style, order, plan, wares};

/// At a month's end it sells its fruit if the pile is within this many pixels of the line.
const SELL_FRUIT_HEADROOM: i32 = 200;
const PLUCK_HEADROOM: i32 = 30;
/// Tonics, snares and rerolls never take it below this.
const COINS_FOR_A_SPRITE: u32 = 9;

/// The free rerolls that it takes before it spends on anything else.
const LOOKS: u32 = 3;

/// Percentages of the list price at which a ritual values a sprite.
const STRANGER: i64 = 100;
const FAMILY_IN_HAND: i64 = 120;
const CHOSEN_FAMILY: i64 = 300;

/// The next command, or `None` to leave.
pub(crate) fn choose(run: &Run, style: Style, appraisals: &mut Appraisals) -> Option<Command> {
    let shopper = Shopper {
        run,
        style,
        shop: run.shop()?,
    };
    if shopper.shop.open_pack.is_some() {
        return plan::best_pick(run, style, appraisals).or_else(|| wares::best_pick(run, style));
    }
    tidy_bucket(run)
        .or_else(|| shopper.hold_ritual())
        .or_else(|| shopper.buy_the_best(appraisals))
        .or_else(|| shopper.fill_pocket())
        .or_else(|| order::next_move(run))
        .or_else(|| shopper.reroll())
}

/// Sells or plucks fruit if the pile is high.
pub(crate) fn tidy_bucket(run: &Run) -> Option<Command> {
    let pile = Pile::new(run.bucket());
    let &(fruit, _) = pile.fruits.iter().max_by_key(|(_, circle)| circle.top())?;
    [
        (SELL_FRUIT_HEADROOM, Command::SellFruit),
        (PLUCK_HEADROOM, Command::Pluck { fruit }),
    ]
    .into_iter()
    .find(|(headroom, command)| pile.headroom() < *headroom && run.check(command).is_ok())
    .map(|(_, command)| command)
}

struct Shopper<'a> {
    run: &'a Run,
    style: Style,
    shop: ShopView<'a>,
}

impl Shopper<'_> {
    fn legal(&self, command: Command) -> Option<Command> {
        self.run.check(&command).is_ok().then_some(command)
    }

    /// Whether paying `price` would still leave enough for a sprite.
    fn can_spare(&self, price: u32) -> bool {
        let savings = plan::savings(self.run, self.style);
        self.run.coins().saturating_sub(price) >= COINS_FOR_A_SPRITE + savings
    }

    /// Ranks and wares are still there after a reroll, so a free one goes before them.
    fn buy_the_best(&self, appraisals: &mut Appraisals) -> Option<Command> {
        let card = plan::best_buy(self.run, self.style, appraisals);
        let ware = wares::best_buy(self.run, self.style, appraisals);
        let wants_an_offer =
            (card.as_ref()).is_some_and(|it| !matches!(it.command, Command::BuyRank { .. }));
        let best = card.into_iter().chain(ware).max_by_key(|it| it.rate)?;
        // Content can make every reroll free, and then looking first would never end.
        let looks_first =
            !wants_an_offer && self.shop.reroll_price == 0 && self.shop.rerolls < LOOKS;
        Some(if looks_first {
            Command::Reroll
        } else {
            best.command
        })
    }

    /// A ritual is bought only when the hand is ready for it, and held at once.
    fn hold_ritual(&self) -> Option<Command> {
        let hand = self.run.slots().iter().map(|held| fusion::Held {
            card: held.card,
            rank: held.rank,
        });
        let hand: Vec<_> = hand.collect();
        let worthwhile = |tonic| {
            self.run
                .content()
                .fusion()
                .offer(tonic, &hand)
                .is_ok_and(|offering| {
                    let lost = offering
                        .consumed
                        .map(|slot| self.value(hand[slot].card, hand[slot].rank));
                    self.value(offering.result.card, offering.result.rank)
                        >= lost.iter().sum::<i64>()
                })
        };
        let pockets = (0..)
            .zip(self.run.pockets())
            .filter(|(_, held)| worthwhile(held.card));
        let offers = self.offers().filter(|(_, offer, _)| worthwhile(offer.card));
        let hold = |(pocket, _)| {
            let graft = self.best_graft(&self.run.preview_ritual(pocket).ok()?.grafts);
            Some(Command::HoldRitual { pocket, graft })
        };
        (pockets.filter_map(hold))
            .chain(offers.map(|(offer, ..)| Command::Buy { offer }))
            .find_map(|command| self.legal(command))
            .filter(|_| self.style.fuses)
    }

    /// In hundredths of a coin.
    fn value(&self, card: CardId, rank: u8) -> i64 {
        let family_of = |card| self.run.content().card(card).family;
        let family = family_of(card);
        let related = |held: &HeldCard| held.card != card && family_of(held.card) == family;
        let percent = match self.style.family {
            Some(chosen) if family == Some(chosen) => CHOSEN_FAMILY,
            None if self.run.slots().iter().any(related) => FAMILY_IN_HAND,
            _ => STRANGER,
        };
        percent * i64::from(self.run.content().card(card).price) * i64::from(rank)
    }

    /// The choice that would have earned the most in the last round, or else the dearest.
    fn best_graft(&self, grafts: &[Graft]) -> u8 {
        let merit = |graft: &Graft| {
            let (hand, id) = (self.run.hand(), &self.run.content().card(graft.card).id);
            let a_rank = hand.earnings(id).round.points / u64::from(hand.rank(id).max(1));
            (
                a_rank.saturating_mul(graft.rank.into()),
                self.value(graft.card, graft.rank),
            )
        };
        let best = (0..).zip(grafts).max_by_key(|(_, graft)| merit(graft));
        best.map_or(0, |(choice, _)| choice)
    }

    fn offers(&self) -> impl Iterator<Item = (u8, &Offer, Kind)> {
        let unsold = (0..).zip(self.shop.offers).filter(|(_, offer)| !offer.sold);
        unsold.map(|(index, offer)| (index, offer, self.run.content().card(offer.card).kind))
    }

    fn fill_pocket(&self) -> Option<Command> {
        let is_ritual = |offer: &Offer| self.run.content().card(offer.card).ritual.is_some();
        self.offers()
            .filter(|&(_, offer, kind)| {
                kind != Kind::Sprite && !is_ritual(offer) && self.can_spare(offer.price)
            })
            .find_map(|(offer, ..)| self.legal(Command::Buy { offer }))
    }

    fn reroll(&self) -> Option<Command> {
        self.legal(Command::Reroll)
            .filter(|_| self.can_spare(self.shop.reroll_price))
    }
}
