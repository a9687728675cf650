//! The bots, and the sweeps of whole games that they make possible.

mod habits;
mod sweeps;
