//! Orders, feats and challenges, each by its id.

use serde::{Deserialize, Serialize};

use super::RunId;
use crate::List;

type Counts = List<(String, u64), 4096>;

/// A run's part.
#[derive(Default, Serialize, Deserialize)]
pub struct Goals {
    pub order: Option<(String, Pursuit)>,
    /// Oldest first.
    pub recent_orders: List<String, 64>,
    pub orders_filled: u32,
    /// Those that the run has made a start on.
    pub feats: List<(String, Pursuit), 4096>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Pursuit {
    pub now: u32,
    pub best: u32,
    /// The latest drop has added to a row.
    pub extended: bool,
}

/// A profile's part.
#[derive(Default, Serialize, Deserialize)]
pub struct Feats {
    pub earned: List<String, 4096>,
    pub progress: Counts,
    /// The latest runs, each with what it has added to the feats that sum over runs.
    pub counted: List<(RunId, Counts), 256>,
    /// Those beaten.
    pub challenges: List<String, 4096>,
}
