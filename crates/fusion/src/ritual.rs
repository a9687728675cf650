//! Rituals: a tonic that consumes three sprites for a fourth.

use crate::{CardId, Held, Refusal, Side, Table};

/// What a ritual tonic asks for, and what it gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ritual {
    /// The tonic that performs it.
    pub tonic: CardId,
    /// Each side takes a different held sprite.
    pub inputs: [Side; 3],
    /// The sprite that they give.
    pub result: CardId,
}

/// What a ritual would do to a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offering {
    /// The positions in the hand of the sprites that it takes, ascending.
    pub consumed: [usize; 3],
    /// What it gives, ranked by the worth of all three as in [`Table::hint`].
    pub result: Held,
}

impl Table {
    /// The ritual that this card performs, if it is a ritual tonic.
    pub fn ritual(&self, tonic: CardId) -> Option<&Ritual> {
        self.rituals.get(&tonic)
    }

    /// Every ritual, in the table order of the tonics.
    pub fn rituals(&self) -> impl Iterator<Item = &Ritual> {
        self.rituals.values()
    }

    /// What `tonic` would take from `hand`, and give. Of several sprites that fit a side, it takes
    /// the leftmost.
    pub fn offer(&self, tonic: CardId, hand: &[Held]) -> Result<Offering, Refusal> {
        let ritual = self.ritual(tonic).ok_or_else(|| Refusal::NotARitual {
            id: self.card(tonic).id.clone(),
        })?;
        // Cards sort before families, so a family never takes the card that another side names.
        let mut sides = ritual.inputs;
        sides.sort();
        let mut consumed = [0; 3];
        for (done, side) in sides.into_iter().enumerate() {
            let fits = |position: &usize| {
                let sprite = self.figures[hand[*position].card.index()];
                !consumed[..done].contains(position) && sprite.is_some_and(|s| side.accepts(&s))
            };
            consumed[done] = (0..hand.len()).find(fits).ok_or_else(|| Refusal::Missing {
                side: self.side_name(side).to_owned(),
            })?;
        }
        consumed.sort_unstable();
        let result = self.ranked(ritual.result, &consumed.map(|position| hand[position]));
        Ok(Offering { consumed, result })
    }
}
