//! Feats: goals that outlast a run, and what each gives.

use pomona_effects::{Motif, validate_naming};
use serde::{Deserialize, Serialize};

use super::entry::{Entry, Fault};
use super::{Content, Goal, Unlock, Upgrade};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feat {
    pub id: String,
    #[serde(skip_serializing)]
    pub name: String,
    #[serde(default, skip_serializing)]
    pub text: String,
    #[serde(skip_serializing)]
    pub line: String,
    /// Struck on its medal.
    #[serde(skip_serializing)]
    pub motif: Option<Motif>,
    pub goal: Goal,
    pub unlocks: Option<Prize>,
    #[serde(default)]
    pub gold: u16,
}

/// What stays shut until a feat is earned, unless the Nursery sells it too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    Kit(String),
    Pack(String),
    Bucket(String),
    Challenge(String),
}

impl From<&Unlock> for Prize {
    fn from(unlock: &Unlock) -> Self {
        match unlock.clone() {
            Unlock::Kit(id) => Self::Kit(id),
            Unlock::Pack(id) => Self::Pack(id),
            Unlock::Bucket(id) => Self::Bucket(id),
        }
    }
}

impl Upgrade {
    pub fn prize(&self) -> Option<Prize> {
        self.unlocks.as_ref().map(Prize::from)
    }
}

impl Entry for Feat {
    const KEY: &str = "feat";

    fn identity(&self) -> String {
        self.id.clone()
    }

    fn check(&self) -> Result<(), Fault> {
        validate_naming(&self.id, &self.name, ("text", &self.text))?;
        Goal::check_line(&self.line)?;
        let gives = self.unlocks.is_some() || self.gold > 0;
        Fault::unless(gives, "unlocks", "or `gold` is needed")
    }

    fn inherit_looks(&mut self, replaced: &Self) {
        self.motif = self.motif.or(replaced.motif);
    }

    fn do_without(&mut self, key: &str) -> bool {
        key == "unlocks" && self.gold > 0 && self.unlocks.take().is_some()
    }
}

impl Content {
    pub fn feats(&self) -> &[Feat] {
        &self.feats
    }

    pub fn feat(&self, id: &str) -> Option<&Feat> {
        self.feats.iter().find(|feat| feat.id == id)
    }

    /// The first, if there are several.
    pub fn feat_that_unlocks(&self, prize: &Prize) -> Option<&Feat> {
        let mut feats = self.feats.iter();
        feats.find(|feat| feat.unlocks.as_ref() == Some(prize))
    }
}
