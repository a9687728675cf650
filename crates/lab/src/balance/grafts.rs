//! What fusing is worth: two sprites against their fusion, with the better of its grafts.

use std::ops::RangeInclusive;

use anyhow::{Result, anyhow};
use pomona_rules::HeldCard;
use serde::Serialize;

use super::sandbox::{Findings, Sandbox, as_dealt};
use super::study::Study;
use super::verdict::{Target, Verdict};
use crate::output::rounded;

const RANK: u8 = 3;

#[derive(Serialize)]
struct Pair {
    study: Study,
    cards: Vec<String>,
    fusion: String,
    /// The fusion's score over that of the two cards.
    ratio: f64,
}

pub(super) fn measure(sandbox: &Sandbox) -> Result<Findings> {
    // A graft that is chosen and judged on the same seeds would be flattered by its luck.
    let runs = sandbox.args.runs;
    let other_seeds = sandbox.args.player.seeds(runs + runs.div_ceil(2))?;
    let other_seeds = sandbox.seeds.end() + 1..=*other_seeds.end();
    let inputs = sandbox.random_sets(sandbox.args.pairs, 2, RANK);
    let pairs = sandbox.each(&inputs, |pair| compare(sandbox, pair, &other_seeds))?;
    let losses = pairs.iter().filter(|pair| pair.ratio < 1.0).count();
    Ok(Findings {
        details: pairs
            .iter()
            .map(serde_json::to_value)
            .collect::<Result<_, _>>()?,
        verdict: Verdict::new(
            Study::Grafts,
            "Pairs at rank 3 whose fusion scores less than the two did",
            losses as f64 / pairs.len() as f64,
            Target::Under(0.2),
            format!("{} pairs, {}", pairs.len(), sandbox.sample()),
        ),
    })
}

fn compare(
    sandbox: &Sandbox,
    pair: &[HeldCard],
    other_seeds: &RangeInclusive<u64>,
) -> Result<Pair> {
    let aiming = sandbox.args.player.style().aiming;
    let score = |deck: &[HeldCard], seeds: &RangeInclusive<u64>| {
        sandbox.score(deck, aiming, seeds.clone(), |_| {})
    };
    let cards = sandbox.dealt(pair);
    let preview = sandbox.start(pair, 0)?.preview_fusion(&[0, 1]);
    let preview = preview.map_err(|_| anyhow!("{} do not fuse", cards.join(" and ")))?;
    let (mut fusion, mut best) = (HeldCard::new(preview.card, preview.rank, 0), 0.0);
    for &graft in &preview.grafts {
        let choice = HeldCard {
            graft: Some(graft),
            ..fusion
        };
        let tried = score(&[choice], other_seeds)?;
        if tried > best {
            (fusion, best) = (choice, tried);
        }
    }
    Ok(Pair {
        study: Study::Grafts,
        cards,
        fusion: as_dealt(sandbox.content, &fusion),
        ratio: rounded(score(&[fusion], &sandbox.seeds)? / score(pair, &sandbox.seeds)?),
    })
}
