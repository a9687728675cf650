//! What a sprite is worth, by greedy's hunch or by the receipts of search's short practice game.

use std::collections::BTreeMap;
use std::sync::Arc;

use pomona_rules::bucket::Event::{Merged, Popped, Scored};
use pomona_rules::effects::{Change, Credit, Dec, Receipt};
use pomona_rules::{CardId, Content, Event, HeldCard, Run, Setup};

use crate::{Aiming, Bot, Strategy, Style, hunch, plan};

const DROPS: u32 = 30;
/// Long enough for most drops to land, so that chains and the streak run as in a real game.
const PACE: u32 = 70;
/// A card is tried at about this many coins of list price, as a deck holds it in mid-run.
const WORTH_TRIED: u32 = 24;
/// Every merge is taken to be this deep in a chain. That takes out the luck of how many chains
/// there were, which in so short a game would drown the card.
const USUAL_CHAIN: Dec = Dec::from_milli(2500);
/// In percent: how far one round moves a card's worth towards what it earned, and the most that it
/// is believed to have earned of what was expected.
const LEARNING: u128 = 30;
const MOST_SURPRISE: u128 = 300;

/// The thousandths that one rank of a card adds to the score, in each of three ways.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gain {
    /// This adds to the same gain of other cards.
    pub points: u128,
    /// So does this.
    pub mult: u128,
    /// This multiplies theirs.
    pub times: u128,
}

impl Gain {
    fn scaled(self, percent: u128) -> Self {
        let [points, mult, times] =
            [self.points, self.mult, self.times].map(|it| it * percent / 100);
        Self {
            points,
            mult,
            times,
        }
    }

    /// One short game is a noisy measure, and shows nothing of a card that needs a partner.
    fn tempered_by(self, hunch: Self) -> Self {
        let blend = |seen: u128, guessed: u128| (3 * seen + guessed) / 4;
        Self {
            points: blend(self.points, hunch.points),
            mult: blend(self.mult, hunch.mult),
            times: blend(self.times, hunch.times),
        }
    }
}

/// What the bot has learnt of cards in this run.
#[derive(Clone, Debug)]
pub(crate) struct Appraisals {
    seed: u64,
    aiming: Aiming,
    practises: bool,
    gains: BTreeMap<CardId, Gain>,
    idle: Vec<CardId>,
}

impl Appraisals {
    /// Practice is aimed as the game is, except that greedy stands in for search, which is slow.
    pub(crate) fn new(seed: u64, style: Style) -> Self {
        Self {
            seed,
            aiming: match style.aiming {
                Aiming::Search => Aiming::Greedy,
                quick => quick,
            },
            practises: style.shopping == Some(Strategy::Search),
            gains: BTreeMap::new(),
            idle: Vec::new(),
        }
    }

    /// To be called as a shop opens, before it holds any card that has not been played.
    pub(crate) fn review_earnings(&mut self, run: &Run) {
        self.idle = hunch::idle_cards(run);
        if self.practises {
            self.learn_from_the_round(run);
        }
    }

    /// Practice tries a card alone. The round just played shows it among its partners, and grown.
    fn learn_from_the_round(&mut self, run: &Run) {
        let content = run.content();
        let score = u128::from(run.shop().map_or(0, |shop| shop.last_round_score)).max(1);
        let mut held: Vec<_> = run
            .slots()
            .iter()
            .flat_map(HeldCard::effects)
            .map(|it| it.0)
            .collect();
        held.sort_unstable();
        held.dedup();
        held.retain(|&card| content.card(card).effect.scores());
        let mut strength_without = |left_out| {
            plan::strength(run.slots(), content, Style::new(Strategy::Search), |card| {
                let gain = self.gain(content, card);
                if Some(card) == left_out {
                    Gain::default()
                } else {
                    gain
                }
            })
        };
        let whole = strength_without(None);
        // Both are what the card adds to the score of the rest, in thousandths.
        let expected: Vec<_> = held
            .iter()
            .map(|&card| 1000 * whole / strength_without(Some(card)) - 1000)
            .collect();
        for (card, expected) in held.into_iter().zip(expected) {
            let earned = u128::from(run.hand().earnings(&content.card(card).id).round.points);
            let seen = 1000 * earned / score.saturating_sub(earned).max(1);
            let percent = (100 * seen / expected.max(1)).min(MOST_SURPRISE);
            self.gains
                .entry(card)
                .and_modify(|gain| *gain = gain.scaled(100 - LEARNING + LEARNING * percent / 100));
        }
    }

    /// As [`Appraisals::gain`], with a hunch in place of a new practice game.
    pub(crate) fn guess(&self, content: &Content, card: CardId) -> Gain {
        let hunch = || hunch::gain(content.card(card), self.idle.contains(&card));
        self.gains.get(&card).copied().unwrap_or_else(hunch)
    }

    pub(crate) fn gain(&mut self, content: &Arc<Content>, card: CardId) -> Gain {
        if !self.practises {
            return self.guess(content, card);
        }
        let tried = || {
            let seen = try_out(content, card, self.seed, self.aiming).unwrap_or_default();
            seen.tempered_by(hunch::gain(content.card(card), false))
        };
        *self.gains.entry(card).or_insert_with(tried)
    }
}

fn try_out(content: &Arc<Content>, card: CardId, seed: u64, aiming: Aiming) -> Option<Gain> {
    let card = content.card(card);
    let rank = (WORTH_TRIED / card.price.max(1)).clamp(1, 9);
    let setup = Setup {
        dealt: vec![format!("{}:{rank}", card.id)],
        ..Setup::sandbox(seed)
    };
    let style = Style {
        aiming,
        pace: PACE,
        ..Style::new(Strategy::Greedy)
    };
    let mut run = Run::new(content.clone(), setup).ok()?;
    let mut bot = Bot::new(style, seed);
    let (mut sums, mut events) = (Sums::default(), Vec::new());
    while run.bucket().drops() < DROPS && bot.step(&mut run, &mut events) {
        for event in events.drain(..) {
            match event {
                Event::Bucket(Merged { made: None, .. }) => {}
                Event::Bucket(Merged { receipt, .. }) => sums.add(&receipt, true),
                Event::Bucket(Popped { receipt, .. } | Scored { receipt, .. }) => {
                    sums.add(&receipt, false);
                }
                _ => {}
            }
        }
    }
    let a_rank = |after: Dec, before: Dec| {
        let [after, before] = [after, before].map(|it| u128::try_from(it.milli()).unwrap_or(0));
        let thousandths = (1000 * after).checked_div(before)?;
        Some(thousandths.saturating_sub(1000) / u128::from(rank))
    };
    Some(Gain {
        points: a_rank(sums.with_points, sums.plain)?,
        mult: a_rank(sums.with_mult, sums.with_points)?,
        times: a_rank(sums.with_times, sums.with_mult)?,
    })
}

/// A game's score with no card's steps, and then with each further kind of step.
#[derive(Default)]
struct Sums {
    plain: Dec,
    with_points: Dec,
    with_mult: Dec,
    with_times: Dec,
}

impl Sums {
    fn add(&mut self, receipt: &Receipt, is_merge: bool) {
        let chain = if is_merge { USUAL_CHAIN } else { Dec::ONE };
        let (mut mult, mut times) = (chain, Dec::ONE);
        for step in receipt.steps() {
            match (step.source, step.change) {
                (Credit::Fruit, Change::Points(points)) if is_merge => self.plain += points * chain,
                (Credit::Chain | Credit::LastCall | Credit::Streak, _) | (_, Change::Points(_)) => {
                }
                (_, Change::Mult(added)) => mult += added,
                (_, Change::Times(factor)) => times = times * factor,
            }
        }
        self.with_points += receipt.points() * chain;
        self.with_mult += receipt.points() * mult;
        self.with_times += receipt.points() * mult * times;
    }
}
