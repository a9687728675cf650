//! Fusing cards that have ranks: hints and chains.

use crate::{CardId, Reason, Refusal, Table};

/// The highest rank that a fusion gives.
pub const MAX_RANK: u8 = 9;

/// A card in a player's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Held {
    /// Which card.
    pub card: CardId,
    /// How many copies it stands for, from 1 to [`MAX_RANK`].
    pub rank: u8,
}

/// One fusion, as the player sees it before confirming.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What goes in.
    pub inputs: [Held; 2],
    /// What comes out.
    pub result: Held,
    /// The rule that chose it.
    pub reason: Reason,
}

impl Table {
    /// What `a` and `b` give, at what rank, and why.
    ///
    /// Fusing keeps value: the rank is the inputs' `rank × price`, summed, over the result's
    /// price, rounded half up, from 1 to [`MAX_RANK`].
    pub fn hint(&self, a: Held, b: Held) -> Result<Hint, Refusal> {
        let fusion = self.fuse(a.card, b.card)?;
        Ok(Hint {
            inputs: [a, b],
            result: self.ranked(fusion.card, &[a, b]),
            reason: fusion.reason,
        })
    }

    /// Fuses two or more cards from left to right, each result with the next card. There is a
    /// hint for each step, and the last holds the outcome.
    pub fn chain(&self, cards: &[Held]) -> Result<Vec<Hint>, Refusal> {
        let [first, _, ..] = cards else {
            return Err(Refusal::TooFew);
        };
        let mut so_far = *first;
        let step = |&next| self.hint(so_far, next).inspect(|hint| so_far = hint.result);
        cards[1..].iter().map(step).collect()
    }

    pub(crate) fn ranked(&self, card: CardId, inputs: &[Held]) -> Held {
        let price = |card| u64::from(self.card(card).price);
        let worth: u64 = inputs
            .iter()
            .map(|held| u64::from(held.rank) * price(held.card))
            .sum();
        let rounded = (2 * worth + price(card)) / (2 * price(card));
        let rank = u8::try_from(rounded).map_or(MAX_RANK, |rank| rank.clamp(1, MAX_RANK));
        Held { card, rank }
    }
}
