//! The vocabulary by itself, with no physics: reading it, firing it on plain views, and its text.

mod conditions;
mod guide;
mod reading;
mod selectors;
mod table;
mod text;
