//! Buying sprites and ranks: each way of getting one is tried on a clone of the shop.
//!
//! Points, added mult and each card's factor multiply one another, while gains of one kind add. So
//! a bot spreads its coins over the kinds. Search also saves for interest while the rounds are easy.

use std::collections::BTreeMap;

use pomona_rules::effects::Kind;
use pomona_rules::{CardId, Choice, Command, Content, HeldCard, Holding, Run};

use crate::appraisal::{Appraisals, Gain};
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
const EASY_ROUND_DROPS: u32 = 22;
const LAST_ROUNDS: u32 = 3;
/// The strength of an empty hand, and so the precision of the others.
const UNIT: u128 = 1 << 16;
const MILLION: u128 = 1_000_000;

/// Something to buy.
pub(crate) struct Bargain {
    /// The first command on the way to it.
    pub command: Command,
    /// The millionths that it adds to the score for each coin.
    pub rate: u128,
}

impl Bargain {
    /// None unless it is worth its coins.
    pub(crate) fn new(command: Command, millionths: u128, coins: u32) -> Option<Self> {
        let rate = millionths / u128::from(coins.max(1));
        (rate >= MILLION / MOST_COINS_TO_DOUBLE).then_some(Self { command, rate })
    }
}

/// How much stronger `after` is than `before`.
pub(crate) fn millionths_gained(before: u128, after: u128) -> u128 {
    after.saturating_sub(before).saturating_mul(MILLION) / before.max(1)
}

/// The sprite or the rank that gains the most strength for each coin.
pub(crate) fn best_buy(run: &Run, style: Style, appraisals: &mut Appraisals) -> Option<Bargain> {
    let savings = savings(run, style);
    let tried = try_plans(run, purchases(run, style), style, appraisals).into_iter();
    tried
        .filter(|it| it.coins_left >= savings)
        .filter_map(|it| Bargain::new(it.first, it.gain, run.coins().saturating_sub(it.coins_left)))
        .max_by_key(|bargain| bargain.rate)
}

/// The first command on the way to the best sprite in the open pack, if any is a gain.
pub(crate) fn best_pick(run: &Run, style: Style, appraisals: &mut Appraisals) -> Option<Command> {
    let (mut plans, openings) = (Vec::new(), openings(run, style));
    for (choice, &thing) in (0..).zip(&run.shop()?.open_pack?.choices) {
        match thing {
            Choice::Card(card) if run.twin_slot(card).is_some() => {
                plans.push(vec![Command::Pick { choice }]);
            }
            Choice::Card(card) if run.content().card(card).kind == Kind::Sprite => {
                plans.extend(after_each(&openings, &Command::Pick { choice }));
            }
            Choice::Card(_) | Choice::Edit(_) => {}
        }
    }
    let tried = try_plans(run, plans, style, appraisals).into_iter();
    Some(tried.max_by_key(|it| it.gain)?.first)
}

struct Tried {
    first: Command,
    /// In millionths, and above 0.
    gain: u128,
    coins_left: u32,
}

fn try_plans(
    run: &Run,
    plans: Vec<Vec<Command>>,
    style: Style,
    appraisals: &mut Appraisals,
) -> Vec<Tried> {
    let content = run.content();
    let mut strength_of = |run: &Run| {
        strength(run.slots(), content, style, |card| {
            appraisals.gain(content, card)
        })
    };
    let (before, imagined) = (strength_of(run), run.imagined(0));
    let tried = plans.into_iter().filter_map(|plan| {
        run.check(&plan[0]).ok()?;
        let mut after = imagined.clone();
        plan.iter()
            .try_for_each(|command| after.apply(command, &mut Vec::new()))
            .ok()?;
        Some(Tried {
            gain: millionths_gained(before, strength_of(&after)),
            coins_left: after.coins(),
            first: plan.into_iter().next()?,
        })
    });
    tried.filter(|it| it.gain > 0).collect()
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

/// Doing nothing and, if the slots are full, each way of freeing one.
fn openings(run: &Run, style: Style) -> Vec<Option<Command>> {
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
    openings
}

fn after_each(openings: &[Option<Command>], last: &Command) -> Vec<Vec<Command>> {
    let plan = |opening: &Option<Command>| opening.iter().chain([last]).cloned().collect();
    openings.iter().map(plan).collect()
}

/// Each rank, and each sprite on offer: bought outright, onto its twin, or after an opening.
fn purchases(run: &Run, style: Style) -> Vec<Vec<Command>> {
    let (held, openings) = (run.slots().len() as u8, openings(run, style));
    let offers = (0..).zip(run.shop().map_or(&[][..], |shop| shop.offers));
    let sprites =
        offers.filter(|(_, it)| !it.sold && run.content().card(it.card).kind == Kind::Sprite);
    let mut plans: Vec<_> = (0..held)
        .map(|slot| vec![Command::BuyRank { slot }])
        .collect();
    for (offer, _) in sprites {
        plans.extend(after_each(&openings, &Command::Buy { offer }));
        let onto = (0..held).map(|slot| Command::BuyOnto { offer, slot });
        let onto = onto.filter(|command| style.fuses && run.check(command).is_ok());
        plans.extend(onto.map(|command| vec![command]));
    }
    plans
}

/// What the hand is expected to multiply the score by, times [`UNIT`], once it is in order.
pub(crate) fn strength(
    slots: &[HeldCard],
    content: &Content,
    style: Style,
    mut appraise: impl FnMut(CardId) -> Gain,
) -> u128 {
    let (mut points, mut mult) = (0, 0);
    let mut factors: BTreeMap<CardId, u128> = BTreeMap::new();
    for (id, rank) in slots.iter().flat_map(HeldCard::effects) {
        let (card, gain) = (content.card(id), appraise(id));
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
