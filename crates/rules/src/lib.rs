//! The rules of Pomona: commands in, events out. These are the game's insides, not a library.
//!
//! - [`Content`] is everything read from TOML, with any mods laid over it.
//! - A [`Run`] starts from a [`Setup`], takes [`Command`]s and ticks, and reports [`Event`]s.
//!   [`Run::check`] is the one judge of a command, for the interface, the bots and the run itself.
//! - A [`Recorder`] wraps a run and keeps its [`Replay`], which a [`Playback`] plays.
//! - A [`Profile`] outlives runs: gold, records, discoveries and the Nursery.
//!
//! Nothing here reads a clock or a file, or computes with floats: the same rules version, content,
//! setup and commands give the same [`Run::hash`] at every tick on every processor.

#![deny(clippy::float_arithmetic)]

mod command;
mod content;
mod date;
mod event;
mod profile;
mod replay;
mod run;
mod setup;
mod stored;
mod stream;
#[cfg(test)]
mod tests;

pub use pomona_bucket::{self as bucket, FruitId};
pub use pomona_effects::{self as effects, CardDef, Graft, HeldCard, Holding, WeatherDef};
pub use pomona_fusion::{self as fusion, CardId};

pub use command::{Command, Refusal};
pub use content::PestId;
pub use content::{
    Category, Content, ContentError, ContentErrors, DealError, Edit, EditId, Evolution,
    HarvestRules, Holds, Kit, ModFile, Pack, PackId, Stake, Tool, ToolId, UnknownName, Unlock,
    Upgrade, Ware, WeatherId,
};
pub use content::{Challenge, Feat, Figure, Gauge, Goal, Order, Prize, Reward, Span, Trade};
pub use content::{Changes, Fate, Layer, Mod, Override, Stack, lookalike_hint, reword};
pub use date::Date;
pub use event::Event;
pub use profile::{
    Activated, Banked, DailyRecord, FeatView, Label, NurseryItem, NurseryRefusal, NurseryView,
    Profile, Records, Scores,
};
pub use replay::{
    Mismatch, Playback, Recorder, Replay, ReplayHeader, RunId, Trust, Verdict, VerifyError,
};
pub use run::Finale;
pub use run::{
    CardStage, Choice, Discovery, FusionPreview, FusionStep, Helper, LastCall, MergePreview, Offer,
    OpenPack, OrderView, Outcome, Part, PartHashes, Payout, Phase, RitualPreview, RoundView, Run,
    ScoredMerge, ShopView, Stage, StageError, StageVerdict, Summary, WareOffer,
};
pub use setup::{Holdings, Mode, Setup, SetupError};
pub use stored::{MAX_STORED_BYTES, StoredError};

/// Goes up with any change of code after which the same commands could give another state, in the
/// solver too. Saves and replays from another version then open by their portable parts.
pub const RULES_VERSION: u32 = 6;

pub use pomona_bucket::TICKS_PER_SECOND;
