//! What each card is worth: how much further a run gets with it than the same seed with none.

use pomona_rules::Content;
use pomona_rules::effects::Kind;
use serde::Serialize;

use super::runner::{Record, Sample};
use super::stats::{Estimate, mean};
use super::study::Study;
use crate::output::rounded;

#[derive(Serialize)]
pub(super) struct Gain<'a> {
    study: Study,
    pub card: &'a str,
    pub name: &'a str,
    pub kind: Kind,
    pub price: u32,
    /// Whether the shop offers it. Only then is its price a choice that a player makes.
    pub sold: bool,
    pub runs: usize,
    /// Extra rounds survived.
    pub rounds: Estimate,
    /// Extra coins earned for each round played.
    pub coins: f64,
    /// The dearer cards that it beats.
    pub beats: Vec<&'a str>,
}

impl Gain<'_> {
    /// Clear of the uncertainty of both, and with no fewer coins to make up for it.
    fn beats_dearer(&self, other: &Self) -> bool {
        let rivals = self.sold && other.sold && self.kind == other.kind && self.price < other.price;
        rivals && self.rounds.low > other.rounds.high && self.coins >= other.coins
    }
}

/// `samples` is the cards study: the group with no card, then one for each card.
pub(super) fn measure<'a>(content: &'a Content, samples: &[&Sample]) -> Vec<Gain<'a>> {
    let Some((bare, dealt)) = samples.split_first() else {
        return Vec::new();
    };
    let mut gains: Vec<_> = dealt
        .iter()
        .filter_map(|sample| gain(content, bare, sample))
        .collect();
    for index in 0..gains.len() {
        let beaten = gains
            .iter()
            .filter(|other| gains[index].beats_dearer(other));
        gains[index].beats = beaten.map(|other| other.card).collect();
    }
    gains
}

fn gain<'a>(content: &'a Content, bare: &Sample, dealt: &Sample) -> Option<Gain<'a>> {
    let card = content.card(content.find_card(&dealt.group.id).ok()?);
    let pairs = dealt.records.iter().zip(&bare.records);
    let rounds: Vec<_> = pairs
        .clone()
        .map(|(with, without)| with.progress - without.progress)
        .collect();
    let income = |record: &Record| {
        f64::from(record.summary.coins_earned) / f64::from(record.summary.rounds_cleared.max(1))
    };
    Some(Gain {
        study: Study::Cards,
        card: card.id.as_str(),
        name: &card.name,
        kind: card.kind,
        price: card.price,
        sold: !card.recipe_only,
        runs: rounds.len(),
        rounds: Estimate::mean(&rounds),
        coins: rounded(mean(
            pairs.map(|(with, without)| income(with) - income(without)),
        )),
        beats: Vec::new(),
    })
}
