//! How much of an item is owned, and whether more of it is within reach.

use pomona_rules::{Content, Label, NurseryItem, Profile};

/// Of an upgrade's levels, or of all the upgrades in a category.
#[derive(Clone, Copy, Default)]
pub(super) struct Stock {
    pub(super) owned: u32,
    pub(super) count: u32,
    pub(super) affordable: u32,
}

impl Stock {
    pub(super) fn of(item: &NurseryItem, profile: &Profile, content: &Content) -> Stock {
        match *item {
            NurseryItem::Upgrade {
                level,
                levels,
                label,
                ..
            } => Stock {
                owned: level.into(),
                count: levels.into(),
                affordable: matches!(label, Label::Buy(_)).into(),
            },
            NurseryItem::Category { ref id, .. } => {
                let below = profile.nursery(content, Some(id)).items;
                below.iter().fold(Stock::default(), |sum, item| {
                    let more = Stock::of(item, profile, content);
                    let (owned, count) = match item {
                        NurseryItem::Category { .. } => (more.owned, more.count),
                        NurseryItem::Upgrade { .. } => ((more.owned >= more.count).into(), 1),
                    };
                    Stock {
                        owned: sum.owned + owned,
                        count: sum.count + count,
                        affordable: sum.affordable + more.affordable,
                    }
                })
            }
        }
    }
}
