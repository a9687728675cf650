//! The bucket's rules, its cards and its saved form, played on the game's own content.

mod actions;
mod bag;
mod chains;
mod content;
mod danger;
mod deck;
mod dropping;
mod founding;
mod merging;
mod modifiers;
mod pests;
mod places;
mod receipts;
mod rules;
mod saving;
mod soak;
mod stage;
mod streak;
