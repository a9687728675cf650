#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![deny(missing_docs, clippy::float_arithmetic)]

mod bar;
mod build;
mod definition;
mod error;
mod fuse;
mod general;
mod hint;
mod names;
mod recipe;
mod refusal;
mod ritual;
mod table;

pub use definition::{BarDef, CardDef, Kind, RecipeDef, RitualDef, TableDef, Weights};
pub use error::{Place, RecipeKey, TableError, TableErrors, lookalike_hint};
pub use fuse::{Fusion, Reason};
pub use general::{Score, Target};
pub use hint::{Held, Hint, MAX_RANK};
pub use names::UnknownName;
pub use recipe::{Recipe, Side};
pub use refusal::Refusal;
pub use ritual::{Offering, Ritual};
pub use table::{CardId, ElementId, FamilyId, StarId, Table};
