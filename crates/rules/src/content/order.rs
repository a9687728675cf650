//! Orders: what a stall asks for in one round, and what it pays.

use pomona_effects::{Effects, validate_naming};
use serde::{Deserialize, Serialize};

use super::entry::{Entry, Fault};
use super::{Content, Goal, UnknownName, Ware};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub id: String,
    /// The stall's.
    #[serde(skip_serializing)]
    pub name: String,
    #[serde(default, skip_serializing)]
    pub text: String,
    #[serde(skip_serializing)]
    pub line: String,
    pub goal: Goal,
    pub pays: Reward,
    /// The first round in which it can be offered.
    #[serde(default)]
    pub from: u32,
    /// In play until the order is filled, to put its target in the bucket.
    #[serde(default)]
    pub effect: Effects,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reward {
    Coins(u16),
    /// These two wait in the next market, for nothing.
    Pack(String),
    Edit(String),
}

impl Reward {
    /// None for coins.
    pub fn ware(&self, content: &Content) -> Option<Result<Ware, UnknownName>> {
        match self {
            Self::Coins(_) => None,
            Self::Pack(id) => Some(content.find_pack(id).map(Ware::Pack)),
            Self::Edit(id) => Some(content.find_edit(id).map(Ware::Edit)),
        }
    }
}

impl Entry for Order {
    const KEY: &str = "order";

    fn identity(&self) -> String {
        self.id.clone()
    }

    fn check(&self) -> Result<(), Fault> {
        validate_naming(&self.id, &self.name, ("text", &self.text))?;
        Goal::check_line(&self.line)?;
        let fits_a_round = self.goal.occasion().is_some() && !self.goal.adds_up();
        let demand = "of an order needs `on`, and cannot be `within = \"ever\"`";
        Fault::unless(fits_a_round, "goal", demand)?;
        Ok(self.effect.validate()?)
    }
}

impl Content {
    pub fn orders(&self) -> &[Order] {
        &self.orders
    }
}
