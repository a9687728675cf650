//! Finding pests, and the finale among them.

use std::collections::BTreeMap;
use std::sync::Arc;

use pomona_effects::PestDef;

use super::{Content, UnknownName};

/// A pest's place in one [`Content`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PestId(u16);

impl PestId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Content {
    /// With the phases of the finale.
    pub fn pests(&self) -> &[Arc<PestDef>] {
        &self.pests
    }

    pub fn pest(&self, pest: PestId) -> &Arc<PestDef> {
        &self.pests[pest.index()]
    }

    pub fn find_pest(&self, id: &str) -> Result<PestId, UnknownName> {
        let known = self.pests.iter().map(|pest| pest.id.as_str());
        let found = self.pest_ids().find(|&it| self.pest(it).id.as_str() == id);
        found.ok_or_else(|| UnknownName::among("pest", id, known))
    }

    /// Those that can end an ordinary month.
    pub fn monthly_pests(&self) -> impl Iterator<Item = PestId> {
        self.pest_ids().filter(|&it| self.pest(it).phase.is_none())
    }

    /// Its phases in order. Of two pests with one `phase`, the later takes the part.
    pub fn finale(&self) -> Vec<PestId> {
        let mut phases = BTreeMap::new();
        phases.extend((self.pest_ids()).filter_map(|it| Some((self.pest(it).phase?, it))));
        phases.into_values().collect()
    }

    fn pest_ids(&self) -> impl Iterator<Item = PestId> + use<> {
        (0..).map(PestId).take(self.pests.len())
    }
}
