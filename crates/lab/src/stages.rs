//! `stages`: the stage of each card, played with the card and without its effects.

use anyhow::{Context, Result, ensure};
use pomona_rules::CardStage;
use serde::Serialize;

use crate::content::ContentFlag;
use crate::output::Output;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The cards [default: all that have a stage]
    #[arg(value_name = "ID")]
    cards: Vec<String>,
    #[command(flatten)]
    content: ContentFlag,
}

#[derive(Serialize)]
struct Line<'a> {
    id: &'a str,
    got: i64,
    without: i64,
    passed: bool,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<()> {
    let content = args.content.load()?;
    let named = args.cards.iter().map(|id| content.find_card(id));
    let mut cards = named.collect::<Result<Vec<_>, _>>()?;
    if cards.is_empty() {
        let staged = content.cards().filter(|(_, card)| card.stage.is_some());
        cards.extend(staged.map(|(card, _)| card));
    }
    let mut failed = Vec::new();
    for card in cards {
        let id = content.card(card).id.as_str();
        let verdict =
            CardStage::judge(&content, card).with_context(|| format!("`{id}` has no stage"))?;
        let verdict = verdict.with_context(|| format!("the stage of `{id}`"))?;
        out.json(&Line {
            id,
            got: verdict.got,
            without: verdict.without,
            passed: verdict.passed,
        })?;
        failed.extend((!verdict.passed).then_some(id));
    }
    ensure!(
        failed.is_empty(),
        "these stages do not hold: {}",
        failed.join(", ")
    );
    Ok(())
}
