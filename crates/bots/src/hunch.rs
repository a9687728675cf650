//! Greedy's guess at what a sprite is worth: its list price, in whichever way its effects score.
//!
//! It plays no practice game, so its results show whether prices are fair.

use pomona_rules::effects::Action;
use pomona_rules::{CardDef, CardId, HeldCard, Run};

use crate::appraisal::Gain;

/// The thousandths that a fairly priced card adds to the score for each coin.
const GAIN_A_COIN: u128 = 240;
/// A card is idle if it has earned under a part in so many of what the best one has.
const IDLE_BELOW: u64 = 8;
/// An idle card may yet find its partner, so it keeps a part in so many of its worth.
const IDLE_WORTH: u128 = 5;

pub(crate) fn gain(card: &CardDef, is_idle: bool) -> Gain {
    let does = |is_it: fn(&Action) -> bool| {
        let mut actions = card.effect.rules().flat_map(|rule| &rule.actions);
        u128::from(actions.any(is_it))
    };
    let points = does(|it| matches!(it, Action::Points(_) | Action::Score(_)));
    let mult = does(|it| matches!(it, Action::Mult(_)));
    let times = does(|it| matches!(it, Action::Multiply(_)));
    let parts = (points + mult + times).max(1) * if is_idle { IDLE_WORTH } else { 1 };
    let part = GAIN_A_COIN * u128::from(card.price) / parts;
    Gain {
        points: points * part,
        mult: mult * part,
        times: times * part,
    }
}

/// The held sprites and grafts that have earned little.
pub(crate) fn idle_cards(run: &Run) -> Vec<CardId> {
    let earned = |card| run.hand().earnings(&run.content().card(card).id).run.points;
    let held = || {
        run.slots()
            .iter()
            .flat_map(HeldCard::effects)
            .map(|(card, _)| card)
    };
    let best = held().map(earned).max().unwrap_or(0);
    held()
        .filter(|&card| earned(card) < best / IDLE_BELOW)
        .collect()
}
