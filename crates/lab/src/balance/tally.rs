//! What one group's runs come to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use pomona_rules::effects::Family;
use pomona_rules::{Content, Outcome};
use serde::Serialize;

use super::runner::{Record, Sample};
use super::stats::{Estimate, mean};
use super::study::Study;
use crate::output::rounded;

const COMMONEST_SHOWN: usize = 5;
const TENSE_PERCENT: u32 = 60;

#[derive(Serialize)]
pub(super) struct Tally<'a> {
    pub study: Study,
    pub group: &'a str,
    pub name: &'a str,
    pub runs: usize,
    pub won: usize,
    pub quota: usize,
    pub overflow: usize,
    pub stopped: usize,
    pub win_rate: Estimate,
    pub mean_rounds: f64,
    /// For each round, how many runs cleared it.
    pub cleared: Vec<usize>,
    /// The share of the wins' rounds that used [`TENSE_PERCENT`] of their drops. None with no win.
    pub tense_rounds: Option<f64>,
    /// The sprites in most winning decks.
    pub commonest: Vec<Common<'a>>,
    /// Wins in which one family made up over half of the deck, by rank times price.
    pub carried_by: BTreeMap<Family, usize>,
}

#[derive(Serialize)]
pub(super) struct Common<'a> {
    card: &'a str,
    pub name: &'a str,
    /// The winning decks that hold it.
    pub decks: usize,
}

impl<'a> Tally<'a> {
    pub(super) fn new(content: &'a Content, sample: &'a Sample) -> Self {
        let records = &sample.records;
        let ended = |outcome| {
            records
                .iter()
                .filter(move |record| record.outcome == outcome)
        };
        let cleared = |round| {
            records
                .iter()
                .filter(|r| r.summary.rounds_cleared >= round)
                .count()
        };
        let furthest = records
            .iter()
            .map(|record| record.summary.round)
            .max()
            .unwrap_or(0);
        let wins = ended(Outcome::Won);
        let carriers = wins.clone().filter_map(|win| carrier(content, win));
        Self {
            study: sample.group.study,
            group: &sample.group.id,
            name: &sample.group.name,
            runs: records.len(),
            won: wins.clone().count(),
            quota: ended(Outcome::Quota).count(),
            overflow: ended(Outcome::Overflow).count(),
            stopped: ended(Outcome::Stopped).count(),
            win_rate: Estimate::share(wins.clone().count(), records.len()),
            mean_rounds: rounded(mean(records.iter().map(|record| record.progress))),
            cleared: (1..=furthest).map(cleared).collect(),
            tense_rounds: tense_share(wins.clone()),
            carried_by: counted(carriers),
            commonest: commonest(content, wins),
        }
    }
}

fn tense_share<'a>(wins: impl Iterator<Item = &'a Record>) -> Option<f64> {
    let rounds = wins.flat_map(|it| {
        it.rounds
            .drops_by_round
            .iter()
            .zip(&it.rounds.drops_allowed)
    });
    let tense: Vec<_> = rounds
        .map(|(used, allowed)| 100 * used >= TENSE_PERCENT * allowed)
        .collect();
    (!tense.is_empty()).then(|| rounded(mean(tense.into_iter().map(f64::from))))
}

fn counted<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

fn commonest<'a>(content: &'a Content, wins: impl Iterator<Item = &'a Record>) -> Vec<Common<'a>> {
    let sprites = |win: &Record| -> BTreeSet<_> { win.deck.iter().map(|held| held.card).collect() };
    let mut counts: Vec<_> = counted(wins.flat_map(sprites)).into_iter().collect();
    counts.sort_by_key(|&(_, decks)| Reverse(decks));
    let commonest = counts.into_iter().take(COMMONEST_SHOWN);
    commonest
        .map(|(card, decks)| Common {
            card: &content.card(card).id,
            name: &content.card(card).name,
            decks,
        })
        .collect()
}

fn carrier(content: &Content, record: &Record) -> Option<Family> {
    let worth = |only: Option<Family>| -> u64 {
        let cards = record
            .deck
            .iter()
            .map(|held| (content.card(held.card), held.rank));
        let counted = cards.filter(|(card, _)| only.is_none() || card.family == only);
        counted
            .map(|(card, rank)| u64::from(card.price) * u64::from(rank))
            .sum()
    };
    Family::ALL
        .iter()
        .copied()
        .find(|&family| 2 * worth(Some(family)) > worth(None))
}
