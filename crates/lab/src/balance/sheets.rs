//! The CSV files: a row for each run, and a row for each card.

use anyhow::Result;
use pomona_bots::Strategy;
use pomona_rules::{Content, HeldCard};

use super::gain::Gain;
use super::runner::{Record, Sample};
use super::sandbox::as_dealt;
use super::study::Group;
use crate::output::{csv, rounded};

/// A heading, and how to fill the cell under it.
type Column<'a, Row> = (&'static str, &'a dyn Fn(&Row) -> String);

fn sheet<Row>(columns: &[Column<Row>], rows: impl Iterator<Item = Row>) -> Result<Vec<u8>> {
    let header: Vec<_> = columns.iter().map(|(name, _)| name.to_string()).collect();
    let rows = rows.map(|row| columns.iter().map(|(_, cell)| cell(&row)).collect());
    csv([header].into_iter().chain(rows))
}

fn spaced(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(" ")
}

pub(super) fn runs(content: &Content, samples: &[Sample]) -> Result<Vec<u8>> {
    let held = |held: &HeldCard| as_dealt(content, held);
    let columns: &[Column<(&Group, &Record)>] = &[
        ("study", &|(group, _)| group.study.name()),
        ("group", &|(group, _)| group.id.clone()),
        ("bot", &|(group, _)| group.bot.to_string()),
        ("kit", &|(_, it)| it.summary.kit.clone().unwrap_or_default()),
        ("stake", &|(_, it)| {
            (u32::from(it.summary.stake) + 1).to_string()
        }),
        ("seed", &|(_, it)| it.summary.seed.to_string()),
        ("outcome", &|(_, it)| it.outcome.name().to_owned()),
        ("round", &|(_, it)| it.summary.round.to_string()),
        ("progress", &|(_, it)| rounded(it.progress).to_string()),
        ("score", &|(_, it)| it.summary.score.to_string()),
        ("drops", &|(_, it)| it.summary.drops.to_string()),
        ("drops_by_round", &|(_, it)| {
            spaced(it.rounds.drops_by_round.iter().map(u32::to_string))
        }),
        ("ticks", &|(_, it)| it.summary.ticks.to_string()),
        ("coins_earned", &|(_, it)| {
            it.summary.coins_earned.to_string()
        }),
        ("gold", &|(_, it)| it.summary.gold.to_string()),
        ("fusions", &|(_, it)| it.summary.fusions.len().to_string()),
        ("deck", &|(_, it)| spaced(it.deck.iter().map(held))),
        ("drops_allowed", &|(_, it)| {
            spaced(it.rounds.drops_allowed.iter().map(u32::to_string))
        }),
        ("aim", &|(group, _)| group.style.aiming.name().to_owned()),
        ("shop", &|(group, _)| {
            group
                .style
                .shopping
                .map_or("none", Strategy::name)
                .to_owned()
        }),
    ];
    let runs = samples
        .iter()
        .flat_map(|s| s.records.iter().map(move |record| (&s.group, record)));
    sheet(columns, runs)
}

pub(super) fn cards(gains: &[Gain]) -> Result<Vec<u8>> {
    let columns: &[Column<&Gain>] = &[
        ("card", &|it| it.card.to_owned()),
        ("name", &|it| it.name.to_owned()),
        ("kind", &|it| it.kind.id().to_owned()),
        ("price", &|it| it.price.to_string()),
        ("sold", &|it| it.sold.to_string()),
        ("runs", &|it| it.runs.to_string()),
        ("rounds", &|it| it.rounds.value.to_string()),
        ("rounds_low", &|it| it.rounds.low.to_string()),
        ("rounds_high", &|it| it.rounds.high.to_string()),
        ("coins", &|it| it.coins.to_string()),
        ("beats", &|it| it.beats.join(" ")),
    ];
    sheet(columns, gains.iter())
}
