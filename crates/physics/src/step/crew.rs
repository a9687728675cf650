//! Shares work out among threads. No result depends on how.

use crate::{Phase, Pool};

/// Who takes a step.
pub(crate) enum Crew<'a> {
    /// The calling thread, which is told as each phase ends.
    Alone(&'a mut dyn FnMut(Phase)),
    Pool(&'a dyn Pool),
}

impl<'a> Crew<'a> {
    pub(super) fn pool(&self) -> Option<&'a dyn Pool> {
        match *self {
            Self::Alone(_) => None,
            Self::Pool(pool) => Some(pool),
        }
    }

    pub(super) fn end(&mut self, phase: Phase) {
        if let Self::Alone(observer) = self {
            observer(phase);
        }
    }
}

/// Does some work on each item that is wanted.
pub(super) fn each<T: Send>(
    pool: Option<&dyn Pool>,
    items: &mut [T],
    is_wanted: &(impl Fn(&T) -> bool + Sync),
    work: &(impl Fn(&mut T) + Sync),
) {
    if let Some(threads) = pool {
        let mut wanted = (0..items.len()).filter(|&at| is_wanted(&items[at]));
        let half = wanted.clone().count() / 2;
        if half > 0
            && let Some(middle) = wanted.nth(half)
        {
            let (first, second) = items.split_at_mut(middle);
            return threads.join(&mut || each(pool, first, is_wanted, work), &mut || {
                each(pool, second, is_wanted, work)
            });
        }
    }
    items
        .iter_mut()
        .filter(|item| is_wanted(item))
        .for_each(work);
}

/// The same, but one thread goes from the last to the first. After [`each`], it then begins with the
/// items that are still in its cache.
pub(super) fn each_back<T: Send>(
    pool: Option<&dyn Pool>,
    items: &mut [T],
    is_wanted: &(impl Fn(&T) -> bool + Sync),
    work: &(impl Fn(&mut T) + Sync),
) {
    if pool.is_some() {
        return each(pool, items, is_wanted, work);
    }
    let wanted = items.iter_mut().rev().filter(|item| is_wanted(item));
    wanted.for_each(work);
}
