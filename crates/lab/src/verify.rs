//! `verify`: a replay played again and held against its hashes.

use std::path::PathBuf;

use anyhow::{Context, Result};
use pomona_rules::{MAX_STORED_BYTES, Replay};
use serde::Serialize;

use crate::output::{Output, hex, tell};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The replay, from the game or from `sim --record`
    file: PathBuf,
}

#[derive(Serialize)]
struct Report {
    ticks: u32,
    score: u64,
    hash: String,
    verified: bool,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<()> {
    let name = args.file.display();
    let bytes = pomona_store::read_bytes(&args.file, MAX_STORED_BYTES)?;
    let replay = Replay::from_bytes(&bytes).with_context(|| name.to_string())?;
    let verdict = replay.verify().with_context(|| name.to_string())?;
    if !verdict.verified {
        tell(format_args!(
            "{name}: unverified: it was made with other rules or content, so it was played by its keyframes"
        ));
    }
    out.json(&Report {
        ticks: verdict.ticks,
        score: verdict.score,
        hash: hex(verdict.hash),
        verified: verdict.verified,
    })
}
