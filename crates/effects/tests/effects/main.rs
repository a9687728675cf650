//! The vocabulary by itself, with no physics: reading it, and firing it on plain views.

mod conditions;
mod guide;
mod numbers;
mod reading;
mod selectors;
mod table;
