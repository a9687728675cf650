//! Pests and ropes within a state.

use serde::{Deserialize, Serialize};

use crate::List;

#[derive(Serialize, Deserialize)]
pub struct Infestation {
    /// Rounds, each with the id of its pest.
    pub announced: List<(u32, String), 256>,
    /// The phases beaten, once the finale has begun.
    pub finale: Option<u32>,
}

/// What a bucket holds beside fruit.
#[derive(Default, Serialize, Deserialize)]
pub struct Joined {
    pub pest: Option<Pest>,
    pub pests_beaten: u32,
    pub ropes: Vec<Rope>,
}

/// Places are in pixels, and times in ticks.
#[derive(Serialize, Deserialize)]
pub struct Pest {
    pub id: String,
    /// The place and the velocity of each, in 256ths of a pixel.
    pub segments: Vec<[[i32; 2]; 2]>,
    pub health: u32,
    pub post: [i32; 2],
    /// The post that it is on its way to, and the time left.
    pub trip: Option<([i32; 2], u32)>,
    pub height: i32,
    pub moves_made: u32,
    /// In drops.
    pub until_move: u32,
    pub wait: u32,
    /// The ids of its prey, and the x that it will go to.
    pub plan: Option<(Vec<u32>, Option<i32>)>,
    pub last_aim: i32,
    pub struck_by: Option<u32>,
    pub reeling: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Rope {
    pub fruit: u32,
    pub end: RopeEnd,
    /// In 256ths of a pixel.
    pub length: i32,
    /// The pixels that it winds in to.
    pub span: i32,
}

#[derive(Serialize, Deserialize)]
pub enum RopeEnd {
    Fruit(u32),
    /// Its x, in pixels.
    Ceiling(i32),
}
