//! The CSV files: a row for each run, and a row for each card.

use anyhow::Result;
use pomona_rules::Content;

use super::gain::Gain;
use super::runner::{Record, Sample};
use super::study::Group;
use crate::output::{csv, rounded};

/// Each row names its own columns, so a header cannot drift from its cells.
fn sheet<const N: usize>(
    rows: impl Iterator<Item = [(&'static str, String); N]>,
) -> Result<Vec<u8>> {
    let mut rows = rows.peekable();
    let header = rows
        .peek()
        .map(|row| row.each_ref().map(|(name, _)| name.to_string()));
    csv(header
        .into_iter()
        .chain(rows.map(|row| row.map(|(_, cell)| cell))))
}

pub(super) fn runs(content: &Content, samples: &[Sample]) -> Result<Vec<u8>> {
    let row = |group: &Group, record: &Record| {
        let summary = &record.summary;
        let deck = record
            .deck
            .iter()
            .map(|&(card, rank)| format!("{}:{rank}", content.card(card).id));
        let drops = record.drops_by_round.iter().map(u32::to_string);
        [
            ("study", group.study.name()),
            ("group", group.label.clone()),
            ("bot", group.style.strategy.to_string()),
            ("kit", summary.kit.clone().unwrap_or_default()),
            ("stake", (u32::from(summary.stake) + 1).to_string()),
            ("seed", summary.seed.to_string()),
            ("outcome", record.outcome.name().to_owned()),
            ("round", summary.round.to_string()),
            ("progress", rounded(record.progress).to_string()),
            ("score", summary.score.to_string()),
            ("drops", summary.drops.to_string()),
            ("drops_by_round", drops.collect::<Vec<_>>().join(" ")),
            ("ticks", summary.ticks.to_string()),
            ("coins_earned", summary.coins_earned.to_string()),
            ("fusions", summary.fusions.len().to_string()),
            ("deck", deck.collect::<Vec<_>>().join(" ")),
        ]
    };
    let runs = samples
        .iter()
        .flat_map(|s| s.records.iter().map(move |record| (&s.group, record)));
    sheet(runs.map(|(group, record)| row(group, record)))
}

pub(super) fn cards(gains: &[Gain]) -> Result<Vec<u8>> {
    sheet(gains.iter().map(|gain| {
        [
            ("card", gain.card.to_owned()),
            ("name", gain.name.to_owned()),
            ("kind", gain.kind.id().to_owned()),
            ("price", gain.price.to_string()),
            ("sold", gain.sold.to_string()),
            ("runs", gain.runs.to_string()),
            ("rounds", gain.rounds.value.to_string()),
            ("rounds_low", gain.rounds.low.to_string()),
            ("rounds_high", gain.rounds.high.to_string()),
            ("coins", gain.coins.to_string()),
            ("beats", gain.beats.join(" ")),
        ]
    }))
}
