//! The `--content` flag and the `check` command.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use pomona_locale::{Locale, Tag};
use pomona_rules::{Content, Fate, Layer};
use pomona_store::ModStack;
use serde::Serialize;

use crate::output::{Output, hex};

#[derive(clap::Args)]
pub(crate) struct ContentFlag {
    /// Lay this folder of TOML over the built-in content. Repeat it to lay one over another
    #[arg(long, value_name = "DIR")]
    content: Vec<PathBuf>,
}

impl ContentFlag {
    pub(crate) fn load(&self) -> Result<Arc<Content>> {
        Ok(ModStack::of(&self.content)?.content)
    }

    /// With a `language`, which the folders may bring or correct.
    pub(crate) fn load_in(&self, language: Tag) -> Result<(Arc<Content>, Locale)> {
        let stack = ModStack::of(&self.content)?;
        Ok((stack.content, stack.languages.find(language)?))
    }
}

#[derive(clap::Args)]
pub(crate) struct CheckArgs {
    /// The folders, as they would be given to --content, the lowest first
    #[arg(value_name = "DIR", required_unless_present = "content")]
    dirs: Vec<PathBuf>,
    #[command(flatten)]
    beneath: ContentFlag,
}

/// What the game holds with the folders laid over it.
#[derive(Serialize)]
struct Totals {
    cards: usize,
    recipes: usize,
    weathers: usize,
    /// Without the finale's phases.
    pests: usize,
    finale_phases: usize,
    tools: usize,
    packs: usize,
    edits: usize,
    kits: usize,
    stakes: usize,
    orders: usize,
    challenges: usize,
    feats: usize,
    /// Only those that the folders bring.
    portraits: usize,
    /// The messages that they bring, by language.
    translations: BTreeMap<Tag, usize>,
    hash: String,
    overrides: Vec<Overridden>,
}

/// Something of an earlier folder's that a later one replaces, or anything that gives way to one.
#[derive(Serialize)]
struct Overridden {
    by: String,
    /// A folder, or `built-in`.
    of: String,
    kind: &'static str,
    id: String,
    fate: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
}

fn overrides(stack: &ModStack, folders: &[PathBuf]) -> Vec<Overridden> {
    let name = |place: usize| folders[place].display().to_string();
    let mut found = Vec::new();
    for (place, laid) in stack.mods.iter().enumerate() {
        for beneath in &laid.changes.overrides {
            let (fate, cause) = match &beneath.fate {
                Fate::Replaced if beneath.of == Layer::BuiltIn => continue,
                Fate::Replaced => ("replaced", None),
                Fate::Dropped(cause) => ("dropped", Some(cause.clone())),
                Fate::Trimmed(cause) => ("trimmed", Some(cause.clone())),
            };
            found.push(Overridden {
                by: name(place),
                of: match beneath.of {
                    Layer::BuiltIn => "built-in".to_owned(),
                    Layer::Mod(place) => name(place),
                },
                kind: beneath.kind,
                id: beneath.id.clone(),
                fate,
                cause,
            });
        }
    }
    found
}

pub(crate) fn check(args: &CheckArgs, out: &mut Output) -> Result<()> {
    let folders = [&args.beneath.content[..], &args.dirs].concat();
    let stack = ModStack::of(&folders)?;
    let content = &stack.content;
    for warning in stack.mods.iter().flat_map(|it| &it.warnings) {
        eprintln!("warning: {warning}");
    }
    let mut translations = BTreeMap::new();
    for (&tag, count) in stack.mods.iter().flat_map(|it| &it.translations) {
        *translations.entry(tag).or_default() += count;
    }
    out.json(&Totals {
        cards: content.cards().count(),
        recipes: content.fusion().recipes().len(),
        weathers: content.weathers().len(),
        pests: content.monthly_pests().count(),
        finale_phases: content.finale().len(),
        tools: content.tools().len(),
        packs: content.packs().len(),
        edits: content.edits().len(),
        kits: content.kits().len(),
        stakes: content.stakes().len(),
        orders: content.orders().len(),
        challenges: content.challenges().len(),
        feats: content.feats().len(),
        portraits: stack.mods.iter().map(|it| it.portraits).sum(),
        translations,
        hash: hex(content.hash()),
        overrides: overrides(&stack, &folders),
    })
}
