//! The solver's promises, tested through its public interface. Random cases are seeded.

#![allow(
    clippy::disallowed_types,
    reason = "expected values are worked out in floats, apart from the solver"
)]

mod bouncing;
mod caches;
mod determinism;
mod events;
mod forces;
mod fuzzer;
mod impacts;
mod joints;
mod motion;
mod patches;
mod piles;
mod queries;
mod ranges;
mod rollback;
mod seams;
mod sensors;
mod sleeping;
mod slowing;
mod snapshots;
mod solidity;
mod support;
mod threads;
