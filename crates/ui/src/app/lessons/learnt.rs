//! The lessons by name, and the set of them that the settings remember.

use serde::{Deserialize, Serialize};

/// One idea of the game. Where several matter at once, the earliest here is taught first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lesson {
    Drop,
    Merge,
    Streak,
    /// Points × mult.
    Score,
    Pest,
    Quota,
    LastCall,
    Line,
    Chain,
    Inspect,
    Order,
    Graft,
    /// A stall's order.
    Stall,
    Bag,
    /// Packs, edits and tools.
    Wares,
    Rank,
}

impl Lesson {
    pub const ALL: [Lesson; 16] = {
        use Lesson::*;
        [
            Drop, Merge, Streak, Score, Pest, Quota, LastCall, Line, Chain, Inspect, Order, Graft,
            Stall, Bag, Wares, Rank,
        ]
    };
}

/// A set of lessons, written as a list of their names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Lesson>", into = "Vec<Lesson>")]
pub struct Learnt([bool; Lesson::ALL.len()]);

impl Learnt {
    pub fn has(self, lesson: Lesson) -> bool {
        self.0[lesson as usize]
    }

    pub(crate) fn add(&mut self, lesson: Lesson) {
        self.0[lesson as usize] = true;
    }

    pub(crate) fn is_complete(self) -> bool {
        !self.0.contains(&false)
    }
}

impl From<Vec<Lesson>> for Learnt {
    fn from(lessons: Vec<Lesson>) -> Learnt {
        Learnt(Lesson::ALL.map(|lesson| lessons.contains(&lesson)))
    }
}

impl From<Learnt> for Vec<Lesson> {
    fn from(learnt: Learnt) -> Vec<Lesson> {
        let all = Lesson::ALL.into_iter();
        all.filter(|&lesson| learnt.has(lesson)).collect()
    }
}
