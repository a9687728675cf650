//! Cards as data: a happening and a read-only view of the bucket in, actions out.
//!
//! This crate is part of Pomona's insides and has no stable interface. It never sees the physics
//! world.
//!
//! - The *vocabulary* ([`Effect`] and its parts) is all that a card, weather, kit or pollinator can
//!   say. No code branches on an id.
//! - The *definitions* ([`CardDef`], [`WeatherDef`], [`ShapeDef`], [`FruitRules`]) are read from TOML.
//! - A [`Hand`] holds the cards and twists in play with their counters, and turns a [`Happening`] into
//!   [`Firing`]s for the bucket to carry out.
//! - A [`Receipt`] holds the steps of one score.
//! - Card text is generated from the same data, by `pomona-describe`.

#![deny(clippy::float_arithmetic)]
// A new action, trigger or condition must not compile until every match has said what it means.
#![deny(
    clippy::wildcard_enum_match_arm,
    clippy::match_wildcard_for_single_variants
)]

mod bag;
mod defs;
mod dice;
mod hand;
mod id;
mod invalid;
mod line;
mod mark;
mod names;
mod number;
mod receipt;
mod tier;
mod view;
mod vocabulary;

pub use bag::{Bag, BagFruit, BagStep};
pub use defs::{
    CardDef, Expectation, FruitRules, Peg, Reading, Ritual, ShapeDef, StageCue, StageDef,
    StagedDrop, StagedFruit, StreakRules, TierDef, WeatherDef, validate_naming,
};
pub use defs::{PestBody, PestDef, Stance};
pub use dice::{CounterRng, Dice, Luck};
pub use hand::{
    Cursor, Earnings, Firing, Graft, Hand, HeldCard, Holding, Loan, Origin, RuleDice, Source,
    SourceId, Status, Strength, Tableau, Takings, UsedFruit,
};
pub use id::{FruitId, Id};
pub use invalid::Invalid;
pub use mark::{Mark, Marks};
pub use names::{Element, Family, Kind, Motif, Rarity, Species, Star, Tint, WeatherLook};
pub use number::Dec;
pub use pomona_fusion::CardId;
pub use receipt::{Change, Closing, Credit, Receipt, Step, factor};
pub use tier::{Tier, Tiers};
pub use view::{Facts, Happening, View};
pub use vocabulary::{
    Action, Among, Amount, BagChange, BagEdit, BagPick, BagRank, Boost, BucketStat, Charges,
    Comparison, Condition, CopiesOf, Effect, Effects, Filter, FruitStat, FruitStats, Grant,
    MAX_DEPTH, MAX_FIRINGS_PER_DROP, Measure, Modifier, Occasion, Pick, Relative, Rule, RuleKey,
    RunStat, Selector, Signal, SpawnFrom, TierChoice, Toward, Trigger, Witness, Zone, Zones,
};
pub use vocabulary::{Blow, Go, PestMove, Tie, TieTo, Weakness};
