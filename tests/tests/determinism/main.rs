//! The determinism contract of `docs/determinism.md`.

mod pinned;
mod rewind;
