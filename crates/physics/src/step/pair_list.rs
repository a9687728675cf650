//! Changes a sorted list of pairs in place.

use super::buffers::make_room;
use super::work::Local;
use crate::pair::{Pair, key_members};

/// Drops the pairs that neither touch nor are among these sorted keys, and the keys that are listed.
pub(super) fn drop_all_but(pairs: &mut Vec<Pair>, keys: &mut Vec<u64>) {
    let (mut old, mut kept, mut next, mut new) = (0, 0, 0, 0);
    // Which list goes on is a matter of chance, so sums are quicker than branches.
    while let Some(&pair) = pairs.get(old) {
        let key = keys.get(next).copied().unwrap_or(u64::MAX);
        pairs[kept] = pair;
        if let Some(place) = keys.get_mut(new) {
            *place = key;
        }
        let (is_passed, is_reached) = (pair.key() <= key, key <= pair.key());
        kept += usize::from(is_passed & (is_reached | pair.is_touching()));
        new += usize::from(!is_passed);
        old += usize::from(is_passed);
        next += usize::from(is_reached);
    }
    pairs.truncate(kept);
    keys.drain(new..next);
}

pub(super) fn add_pairs(local: &mut Local<'_>, keys: &[u64]) {
    let rate = local.settings.rate();
    insert_new(local.pairs, keys, |pair| {
        pair.mix(local.bodies, local.walls, rate)
    });
}

/// Adds the pairs of these sorted keys, none of which is listed, moving each old pair once at most.
pub(super) fn insert_new(pairs: &mut Vec<Pair>, keys: &[u64], mix: impl Fn(&mut Pair)) {
    let mut unmoved = pairs.len();
    // One more is for the blank pair that fills unused lanes.
    make_room(pairs, unmoved + keys.len() + 1);
    pairs.resize(unmoved + keys.len(), Pair::new(0, 0));
    for (earlier, &key) in keys.iter().enumerate().rev() {
        while unmoved > 0 && pairs[unmoved - 1].key() > key {
            unmoved -= 1;
            pairs[unmoved + earlier + 1] = pairs[unmoved];
        }
        let (a, b) = key_members(key);
        let pair = &mut pairs[unmoved + earlier];
        *pair = Pair::new(a, b);
        mix(pair);
    }
}
