//! Two cards in, a card and its reason out.
//!
//! A [`Table`] holds cards, recipes and weights. Any two of its sprites fuse:
//!
//! 1. The most specific [`Recipe`] for the pair wins.
//! 2. With no recipe, the pair is averaged into a [`Target`], and the sprite with the best
//!    [`Score`] against it wins.
//! 3. If even that one scores badly, a weak sprite is picked by a hash of the pair.
//!
//! Every query is pure and uses integers only, so it is the same on every processor, and showing
//! the player a [`Hint`] is the same call as fusing.
//!
//! ```
//! use pomona_fusion::{Held, Reason, Table};
//!
//! let table = Table::from_toml(
//!     r#"
//!     exclude_inputs = true
//!     families = { bird = [], flame = [] }
//!     card = [
//!         { id = "wren", kind = "sprite", family = "bird", power = 300, guard = 200, level = 1, price = 4 },
//!         { id = "ember", kind = "sprite", family = "flame", power = 500, guard = 100, level = 1, price = 4 },
//!         { id = "phoenix", kind = "sprite", family = "bird", power = 2400, guard = 1800, level = 7, price = 10 },
//!     ]
//!     recipe = [{ inputs = ["bird", "ember"], result = "phoenix" }]
//!     "#,
//! )?;
//! let held = |id, rank| Held { card: table.find(id).expect("in the table"), rank };
//!
//! // 3 × 4 + 2 × 4 coins went in, which is two of a card that costs 10.
//! let hint = table.hint(held("wren", 3), held("ember", 2))?;
//! assert_eq!(hint.result, held("phoenix", 2));
//! assert!(matches!(hint.reason, Reason::Recipe(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To build a table in code, fill a [`TableDef`] and call [`Table::new`].

#![deny(missing_docs, clippy::float_arithmetic)]

mod build;
mod definition;
mod error;
mod fuse;
mod general;
mod hint;
mod recipe;
mod ritual;
mod table;

pub use definition::{CardDef, Kind, RecipeDef, RitualDef, TableDef, Weights};
pub use error::{Place, Refusal, TableError, TableErrors};
pub use fuse::{Fusion, Reason};
pub use general::{Score, Target};
pub use hint::{Held, Hint, MAX_RANK};
pub use recipe::{Recipe, Side};
pub use ritual::{Offering, Ritual};
pub use table::{CardId, ElementId, FamilyId, StarId, Table};
