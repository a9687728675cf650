//! The command line. Scripts rely on these names, so they are only ever added to.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, ValueEnum};
use pomona_input::PadFamily;
use pomona_rules::Content;
use pomona_ui::{Locale, Tag, Viewport};

use crate::Mods;
use crate::shot::Subject;

/// Pomona, a fruit-merge roguelike. With no command, it opens the game.
#[derive(Debug, Parser)]
#[command(name = "pomona", version, args_conflicts_with_subcommands = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub(crate) play: PlayOptions,
}

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Draw a screen of a bot-played game to a PNG file, with no window
    Shot(ShotOptions),
    /// Open the physics testbed
    Testbed(TestbedOptions),
}

#[derive(Debug, Args)]
pub(crate) struct PlayOptions {
    /// Play this seed, as practice
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Start straight in play. A saved run is kept for later
    #[arg(long)]
    pub(crate) mode: Option<ModeName>,
    /// Start straight in this challenge, as practice if it is still locked
    #[arg(long, value_name = "ID", conflicts_with_all = ["mode", "replay"])]
    pub(crate) challenge: Option<String>,
    #[command(flatten)]
    pub(crate) deck: DeckOptions,
    /// The window's size in logical pixels [default: as it was left, or 1280x720 if that fits]
    #[arg(long, value_name = "WxH")]
    pub(crate) size: Option<Size>,
    #[command(flatten)]
    pub(crate) words: LanguageOptions,
    /// Keep the profile, saves, settings and replays here [default: the system's data folder]
    #[arg(long, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    /// Watch a replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["mode", "seed", "cards"])]
    pub(crate) replay: Option<PathBuf>,
    /// Keep this JSON file up to date with the screen, its controls and the run, for scripts
    #[arg(long, value_name = "FILE")]
    pub(crate) report: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct ShotOptions {
    /// The screen to draw
    #[arg(value_parser = PossibleValuesParser::new(Subject::all().map(Subject::name))
        .try_map(|name| name.parse::<Subject>()))]
    pub(crate) screen: Subject,
    /// The picture to write
    #[arg(long, value_name = "FILE.png")]
    pub(crate) out: PathBuf,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = Size::DEFAULT)]
    pub(crate) size: Size,
    #[command(flatten)]
    pub(crate) words: LanguageOptions,
    /// Show the prompts of this kind of gamepad
    #[arg(long, value_name = "FAMILY", value_parser = PossibleValuesParser::new(PadFamily::ALL.map(PadFamily::name))
        .try_map(|name| name.parse::<PadFamily>()))]
    pub(crate) pad: Option<PadFamily>,
    /// The seed of the bot's game
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) seed: u64,
    #[command(flatten)]
    pub(crate) deck: DeckOptions,
}

#[derive(Debug, Args)]
pub(crate) struct TestbedOptions {
    /// A scene file [default: the benchmark's scenes]
    #[arg(value_name = "SCENE.json")]
    pub(crate) scene: Option<PathBuf>,
    /// The window's size in logical pixels [default: 1280x720, if that fits]
    #[arg(long, value_name = "WxH")]
    pub(crate) size: Option<Size>,
    /// How many threads a large scene is spread over
    #[arg(long, value_name = "N", default_value_t)]
    pub(crate) threads: pomona_scenes::Threads,
}

#[derive(Debug, Args)]
pub(crate) struct LanguageOptions {
    /// The language of every screen: en, es, ja, zh-Hans, or one that a mod brings
    #[arg(long, value_name = "TAG")]
    language: Option<Tag>,
}

impl LanguageOptions {
    pub(crate) fn given(&self, mods: &Mods) -> anyhow::Result<Option<Locale>> {
        let found = self.language.map(|tag| mods.languages.find(tag));
        found.transpose().context("--language")
    }
}

#[derive(Debug, Args)]
pub(crate) struct DeckOptions {
    /// Deal these cards, as practice. Each is ID[:RANK], and may add +ID[:RANK] as its graft
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    cards: Vec<String>,
    /// Lay a folder of TOML over the built-in content, as practice. Repeat it to lay one over another
    #[arg(long, value_name = "DIR")]
    pub(crate) content: Vec<PathBuf>,
}

impl DeckOptions {
    /// The cards to deal, which `content` is known to have.
    pub(crate) fn dealt(&self, content: &Content) -> anyhow::Result<Vec<String>> {
        let ids = self
            .cards
            .iter()
            .map(|id| id.trim())
            .filter(|id| !id.is_empty());
        let cards = ids.map(|id| {
            content
                .dealt_card(id)
                .map(|_| id.to_owned())
                .context("--cards")
        });
        cards.collect()
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum ModeName {
    Harvest,
    Classic,
    Daily,
    Sandbox,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Size {
    pub(crate) width: u32,
    pub(crate) height: u32,
}

impl Size {
    const DEFAULT: &str = "1280x720";
    /// The largest texture that desktop adapters are all expected to take.
    pub(crate) const MAX: u32 = 8192;

    pub(crate) fn viewport(self) -> Viewport {
        Viewport {
            width: self.width,
            height: self.height,
            scale_factor: 1.0,
        }
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |side: &str| {
            side.trim()
                .parse()
                .ok()
                .filter(|side| (1..=Self::MAX).contains(side))
        };
        text.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| {
                Some(Self {
                    width: side(width)?,
                    height: side(height)?,
                })
            })
            .ok_or_else(|| {
                format!(
                    "give WIDTHxHEIGHT, each from 1 to {}, such as {}",
                    Self::MAX,
                    Self::DEFAULT
                )
            })
    }
}
