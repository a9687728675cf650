//! `fuse`: what pairs of sprites give.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use pomona_rules::fusion::{CardId, Refusal, Table};

use crate::content::ContentFlag;
use crate::output::{Output, csv};

#[derive(clap::Args)]
#[command(override_usage = "pomona-lab fuse [--table FILE | --content DIR...] (A B | --all)")]
pub(crate) struct Args {
    /// The first sprite's id
    #[arg(required_unless_present = "all")]
    a: Option<String>,
    /// The second sprite's id
    #[arg(required_unless_present = "all")]
    b: Option<String>,
    /// Every ordered pair of sprites, in table order
    #[arg(long, conflicts_with_all = ["a", "b"])]
    all: bool,
    /// Use this table and not the game's
    #[arg(long, value_name = "FILE", conflicts_with = "content")]
    table: Option<PathBuf>,
    #[command(flatten)]
    content: ContentFlag,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<()> {
    let table = &match &args.table {
        Some(path) => read_table(path)?,
        None => args.content.load()?.fusion().clone(),
    };
    if let (Some(a), Some(b)) = (&args.a, &args.b) {
        let (a, b) = (table.look_up(a)?, table.look_up(b)?);
        return out.bytes(&csv([row(table, a, b)?])?);
    }
    for a in table.sprites() {
        let rows = table.sprites().map(|b| match row(table, a, b) {
            Err(Refusal::DoNotFuse { .. }) => {
                let [a, b] = [a, b].map(|card| table.card(card).id.as_str());
                Ok([a, b, "", "none"])
            }
            row => row,
        });
        let rows: Result<Vec<_>, _> = rows.collect();
        out.bytes(&csv(rows?)?)?;
    }
    Ok(())
}

fn read_table(path: &Path) -> Result<Table> {
    let text = pomona_store::read_text(path, Table::MAX_TOML_BYTES as u64)?;
    let table = Table::from_toml(&text).map_err(|errors| {
        let lines = errors
            .errors()
            .iter()
            .map(|error| format!("{}: {error}", path.display()));
        anyhow!(lines.collect::<Vec<_>>().join("\n"))
    })?;
    ensure!(
        table.sprites().next().is_some(),
        "{}: the table has no sprites",
        path.display()
    );
    Ok(table)
}

fn row(table: &Table, a: CardId, b: CardId) -> Result<[&str; 4], Refusal> {
    let fusion = table.fuse(a, b)?;
    let [a, b, result] = [a, b, fusion.card].map(|card| table.card(card).id.as_str());
    Ok([a, b, result, fusion.reason.name()])
}
