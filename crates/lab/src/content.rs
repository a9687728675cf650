//! The `--content` flag and the `check` command.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow};
use pomona_rules::{Content, ModFile};
use serde::Serialize;

use crate::output::{Output, hex};

#[derive(clap::Args)]
pub(crate) struct ContentFlag {
    /// Lay this folder of TOML over the built-in content
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
}

impl ContentFlag {
    pub(crate) fn load(&self) -> Result<Arc<Content>> {
        self.content
            .as_deref()
            .map_or_else(|| Ok(Content::built_in()), load_folder)
    }
}

fn load_folder(folder: &Path) -> Result<Arc<Content>> {
    let files = pomona_store::read_content_folder(folder)?;
    Content::with_mods(files.into_iter().map(ModFile::from).collect()).map_err(|errors| {
        anyhow!(
            "the content in {} is not valid:\n{errors}",
            folder.display()
        )
    })
}

#[derive(clap::Args)]
pub(crate) struct CheckArgs {
    /// The folder, as it would be given to --content
    dir: PathBuf,
}

/// What the game holds with the folder laid over it.
#[derive(Serialize)]
struct Totals {
    cards: usize,
    recipes: usize,
    weathers: usize,
    tools: usize,
    packs: usize,
    edits: usize,
    /// Only those that the folder brings.
    portraits: usize,
    hash: String,
}

pub(crate) fn check(args: &CheckArgs, out: &mut Output) -> Result<()> {
    let content = load_folder(&args.dir)?;
    let portraits = pomona_store::read_portraits(&args.dir, &content)?;
    for warning in &portraits.warnings {
        eprintln!("warning: {warning}");
    }
    out.json(&Totals {
        cards: content.cards().count(),
        recipes: content.fusion().recipes().len(),
        weathers: content.weathers().len(),
        tools: content.tools().len(),
        packs: content.packs().len(),
        edits: content.edits().len(),
        portraits: portraits.count,
        hash: hex(content.hash()),
    })
}
