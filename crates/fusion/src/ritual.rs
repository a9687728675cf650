//! Rituals: a tonic that consumes three to six sprites for another.

use crate::{CardId, Held, Refusal, Side, Table};

/// What a ritual tonic asks for, and what it gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ritual {
    /// The tonic that performs it.
    pub tonic: CardId,
    /// Its first three sides. [`Ritual::all_inputs`] has those of a larger ritual too.
    pub inputs: [Side; 3],
    pub(crate) more_inputs: [Option<Side>; 3],
    /// The sprite that they give.
    pub result: CardId,
}

impl Ritual {
    /// Its three to six sides, in the order written. Each takes a different held sprite.
    pub fn all_inputs(&self) -> impl Iterator<Item = Side> + use<> {
        let more = self.more_inputs.into_iter().flatten();
        self.inputs.into_iter().chain(more)
    }

    pub(crate) fn check_size(inputs: usize) -> Result<(), String> {
        match inputs {
            3..=6 => Ok(()),
            _ => Err(format!("needs 3 to 6 inputs, not {inputs}")),
        }
    }
}

/// What a ritual would do to a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offering {
    /// The positions in the hand of the first three sprites that it takes, ascending.
    /// [`Offering::all_consumed`] has those of a larger ritual too.
    pub consumed: [usize; 3],
    more_consumed: [Option<usize>; 3],
    /// What it gives, ranked by the worth of all that it takes, as in [`Table::hint`].
    pub result: Held,
}

impl Offering {
    /// The positions in the hand of all the sprites that it takes, ascending.
    pub fn all_consumed(&self) -> impl Iterator<Item = usize> + use<> {
        let more = self.more_consumed.into_iter().flatten();
        self.consumed.into_iter().chain(more)
    }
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
        let mut sides: Vec<_> = ritual.all_inputs().collect();
        sides.sort();
        let mut taken = Vec::new();
        for side in sides {
            let fits = |position: &usize| {
                let sprite = self.figures[hand[*position].card.index()];
                !taken.contains(position) && sprite.is_some_and(|s| side.accepts(&s))
            };
            let position = (0..hand.len()).find(fits).ok_or_else(|| Refusal::Missing {
                side: self.side_name(side).to_owned(),
            })?;
            taken.push(position);
        }
        taken.sort_unstable();
        let inputs: Vec<_> = taken.iter().map(|&position| hand[position]).collect();
        Ok(Offering {
            consumed: [taken[0], taken[1], taken[2]],
            more_consumed: [3, 4, 5].map(|index| taken.get(index).copied()),
            result: self.ranked(ritual.result, &inputs),
        })
    }
}
