//! What the market sells beside cards, and what has been bought of that.

use serde::{Deserialize, Serialize};

use crate::List;

#[derive(Default, Serialize, Deserialize)]
pub struct Market {
    /// Each with its price, and whether it has been sold.
    pub wares: List<(Ware, u32, bool), 16>,
    /// The month whose tool has been drawn.
    pub tool_month: u32,
    pub open_pack: Option<OpenPack>,
    /// Owed to the player, in markets to come.
    pub gifts: List<Ware, 16>,
    pub tools: List<String, 4096>,
    pub ranks_bought: u32,
    /// How far the last round went past its quota, in percent, and the coins for that.
    pub overshoot: [u32; 2],
}

/// By id.
#[derive(Serialize, Deserialize)]
pub enum Ware {
    Pack(String),
    Edit(String),
    Tool(String),
}

#[derive(Serialize, Deserialize)]
pub struct OpenPack {
    pub id: String,
    pub paid: u32,
    pub choices: List<Choice, 16>,
}

/// By id.
#[derive(Serialize, Deserialize)]
pub enum Choice {
    Card(String),
    Edit(String),
}
