//! What the order of the slots is worth: the same receipts, scored again with the slots reversed.

use anyhow::Result;
use pomona_rules::HeldCard;
use serde_json::json;

use super::sandbox::{Findings, Sandbox};
use super::study::Study;
use super::verdict::{Target, Verdict};
use crate::output::rounded;

/// A deck counts if its score moves up or down by this share.
const TELLING: f64 = 0.15;

pub(super) fn measure(sandbox: &Sandbox) -> Result<Findings> {
    let decks = sandbox.random_decks();
    let changes = sandbox.each(&decks, |deck| change_when_reversed(sandbox, deck))?;
    let moved = changes.iter().filter(|it| it.abs() >= TELLING).count();
    let details = decks.iter().zip(changes).map(|(deck, change)| {
        json!({"study": Study::Order, "cards": sandbox.dealt(deck), "change": rounded(change)})
    });
    Ok(Findings {
        details: details.collect(),
        verdict: Verdict::new(
            Study::Order,
            "Decks of five random sprites whose score moves by 15% with the slots reversed",
            moved as f64 / decks.len() as f64,
            Target::AtLeast(0.5),
            format!("{} decks, {}", decks.len(), sandbox.sample()),
        ),
    })
}

fn change_when_reversed(sandbox: &Sandbox, deck: &[HeldCard]) -> Result<f64> {
    let id = |held: &HeldCard| sandbox.content.card(held.card).id.clone();
    let reversed: Vec<_> = deck.iter().rev().map(id).collect();
    let aiming = sandbox.args.player.style().aiming;
    let (mut as_dealt, mut as_reversed) = (0.0, 0.0);
    sandbox.score(deck, aiming, sandbox.seeds.clone(), |receipt| {
        as_dealt += receipt.total() as f64;
        as_reversed += receipt.total_in_order(&reversed) as f64;
    })?;
    Ok((as_reversed - as_dealt) / f64::max(as_dealt, 1.0))
}
