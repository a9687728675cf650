//! Buying sprites: each way of getting one is tried on a clone of the shop.
//!
//! Points, added mult and each card's factor multiply one another, while gains of one kind add. So
//! a bot spreads its coins over the kinds. Search also saves for interest while the rounds are easy.

use std::collections::BTreeMap;

use pomona_rules::effects::Kind;
use pomona_rules::{CardId, Command, HeldCard, Holding, Run};

use crate::appraisal::Appraisals;
use crate::{Strategy, Style};

/// A weak card can be fused into a strong one later, so each coin of its list price is taken to
/// add this many thousandths to the score.
const GAIN_A_COIN: u128 = 30;
const CHOSEN_FAMILY_FACTOR: u128 = 3;
/// It waits for a better offer rather than gain strength at a dearer rate than this.
const MOST_COINS_TO_DOUBLE: u128 = 150;
/// The coins kept back for interest.
const SAVINGS: u32 = 15;
/// It saves only after a round with this many drops to spare, and not for the last few rounds.
const EASY_ROUND_DROPS: u32 = 9;
const LAST_ROUNDS: u32 = 3;
/// The strength of an empty hand, and so the precision of the others.
const UNIT: u128 = 1 << 16;

/// The first command of the plan that gains the most strength for each coin.
pub(crate) fn get_sprite(run: &Run, style: Style, appraisals: &mut Appraisals) -> Option<Command> {
    let (before, savings) = (strength(run, style, appraisals), savings(run, style));
    let imagined = run.imagined(0);
    let rated = plans(run, style).into_iter().filter_map(|plan| {
        let mut after = imagined.clone();
        plan.iter()
            .try_for_each(|command| after.apply(command, &mut Vec::new()))
            .ok()?;
        let gain = strength(&after, style, appraisals)
            .checked_sub(before)
            .filter(|&gain| gain > 0)?;
        let cost = run.coins().saturating_sub(after.coins()).max(1);
        (after.coins() >= savings).then(|| (gain / u128::from(cost), plan))
    });
    let worthwhile = rated.filter(|(rate, _)| *rate >= before / MOST_COINS_TO_DOUBLE);
    worthwhile
        .max_by_key(|(rate, _)| *rate)?
        .1
        .into_iter()
        .next()
}

pub(crate) fn savings(run: &Run, style: Style) -> u32 {
    let easy = run
        .shop()
        .is_some_and(|shop| shop.payout.unused_drops >= EASY_ROUND_DROPS);
    let early = run
        .round()
        .is_some_and(|round| round.number + LAST_ROUNDS <= round.last);
    let full = run.slots().len() >= usize::from(run.slot_count());
    if style.shopping == Some(Strategy::Search) && easy && early && full {
        SAVINGS
    } else {
        0
    }
}

/// Each sprite on offer: bought outright, onto its twin, or after each way of freeing a slot.
fn plans(run: &Run, style: Style) -> Vec<Vec<Command>> {
    let held = run.slots().len() as u8;
    let mut openings = vec![None];
    if held >= run.slot_count() {
        openings.extend((0..held).map(|slot| Some(Command::Sell(Holding::Slot(slot)))));
        let pairs = (0..held).flat_map(|b| (0..b).map(move |a| vec![a, b]));
        for slots in pairs.filter(|_| style.fuses) {
            let choices = run
                .preview_fusion(&slots)
                .map_or(0, |it| it.grafts.len().max(1));
            openings.extend((0..choices as u8).map(|graft| {
                let slots = slots.clone();
                Some(Command::Fuse { slots, graft })
            }));
        }
    }
    let offers = (0..).zip(run.shop().map_or(&[][..], |shop| shop.offers));
    let sprites =
        offers.filter(|(_, it)| !it.sold && run.content().card(it.card).kind == Kind::Sprite);
    let mut plans = Vec::new();
    for (offer, _) in sprites {
        let buy = |opening: &Option<_>| {
            opening
                .iter()
                .cloned()
                .chain([Command::Buy { offer }])
                .collect()
        };
        plans.extend(openings.iter().map(buy));
        let onto = (0..held).map(|slot| Command::BuyOnto { offer, slot });
        let onto = onto.filter(|command| style.fuses && run.check(command).is_ok());
        plans.extend(onto.map(|command| vec![command]));
    }
    plans
}

/// What the hand is expected to multiply the score by, times [`UNIT`], once it is in order.
fn strength(run: &Run, style: Style, appraisals: &mut Appraisals) -> u128 {
    let (mut points, mut mult) = (0, 0);
    let mut factors: BTreeMap<CardId, u128> = BTreeMap::new();
    for (id, rank) in run.slots().iter().flat_map(HeldCard::effects) {
        let (card, gain) = (run.content().card(id), appraisals.gain(run.content(), id));
        let ranks = u128::from(rank)
            * if card.family == style.family {
                CHOSEN_FAMILY_FACTOR
            } else {
                1
            };
        points += ranks * gain.points;
        mult += ranks * gain.mult;
        *factors.entry(id).or_default() +=
            ranks * (gain.times + GAIN_A_COIN * u128::from(card.price));
    }
    let gains = factors.into_values().chain([points, mult]);
    gains.fold(UNIT, |product, gain| {
        product.saturating_mul(1000 + gain) / 1000
    })
}
