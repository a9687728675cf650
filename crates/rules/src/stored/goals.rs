//! A run's goals and a profile's feats, to and from their stored forms.

use pomona_formats::current as stored;

use crate::profile::Feats;
use crate::run::{Goals, Orders, Pursuit};
use crate::{Content, Feat};

impl Goals {
    pub(super) fn save(&self, content: &Content) -> stored::Goals {
        let (orders, id) = (&self.orders, |at: usize| content.orders()[at].id.clone());
        let feats = content.feats().iter().zip(&self.feats);
        stored::Goals {
            order: orders.current.map(|(at, it)| (id(at), it.into())),
            recent_orders: orders.recent.iter().copied().map(id).collect(),
            orders_filled: orders.filled,
            feats: feats
                .filter(|(_, pursuit)| **pursuit != Pursuit::default())
                .map(|(feat, &pursuit)| (feat.id.clone(), pursuit.into()))
                .collect(),
        }
    }

    /// An order or a feat that the content has lost is left out.
    pub(super) fn load(stored: stored::Goals, content: &Content) -> Self {
        let place = |id: String| content.orders().iter().position(|it| it.id == id);
        let saved: Vec<_> = stored.feats.into_iter().collect();
        let pursuit = |feat: &Feat| {
            let found = saved.iter().find(|(id, _)| *id == feat.id);
            found.map_or_else(Pursuit::default, |&(_, it)| it.into())
        };
        Self {
            orders: Orders {
                current: (stored.order).and_then(|(id, it)| Some((place(id)?, it.into()))),
                recent: stored.recent_orders.into_iter().filter_map(place).collect(),
                filled: stored.orders_filled,
            },
            feats: content.feats().iter().map(pursuit).collect(),
        }
    }
}

impl From<Pursuit> for stored::Pursuit {
    fn from(live: Pursuit) -> Self {
        Self {
            now: live.now,
            best: live.best,
            extended: live.extended,
        }
    }
}

impl From<stored::Pursuit> for Pursuit {
    fn from(stored: stored::Pursuit) -> Self {
        Self {
            now: stored.now,
            best: stored.best,
            extended: stored.extended,
        }
    }
}

impl From<&Feats> for stored::Feats {
    fn from(live: &Feats) -> Self {
        let counted = live.counted.iter().cloned();
        Self {
            earned: live.earned.iter().cloned().collect(),
            progress: live.progress.clone().into_iter().collect(),
            counted: counted
                .map(|(run, sums)| (run.into(), sums.into_iter().collect()))
                .collect(),
            challenges: live.challenges.iter().cloned().collect(),
        }
    }
}

impl From<stored::Feats> for Feats {
    fn from(stored: stored::Feats) -> Self {
        let counted = stored.counted.into_iter();
        Self {
            earned: stored.earned.into_iter().collect(),
            progress: stored.progress.into_iter().collect(),
            counted: counted
                .map(|(run, sums)| (run.into(), sums.into_iter().collect()))
                .collect(),
            challenges: stored.challenges.into_iter().collect(),
        }
    }
}
