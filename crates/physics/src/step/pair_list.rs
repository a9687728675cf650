//! Changes a sorted list of pairs in place.

use super::buffers::make_room;
use super::moved::NO_ROW;
use super::rows::Rows;
use super::work::Local;
use crate::lanes::{LANES, Lanes, eight, kernel};
use crate::pair::{Pair, key_members};

/// Drops the pairs that neither touch nor are among these keys, and the keys that are listed.
/// Most are, so this leaves few keys to sort.
pub(super) fn drop_all_but<L: Lanes>(
    cpu: L::Cpu,
    pairs: &mut Vec<Pair>,
    keys: &mut Vec<u64>,
    rows: &mut Rows,
) {
    let (count, padded) = (pairs.len(), pairs.len() + LANES);
    let space: &mut [i32] =
        bytemuck::cast_slice_mut(rows.velocities.words(rows.blank + 3 * padded));
    let (starts, space) = space.split_at_mut(rows.blank);
    let (firsts, space) = space.split_at_mut(padded);
    let (seconds, is_kept) = space.split_at_mut(padded);
    starts.fill(count as i32);
    firsts[count..].fill(NO_ROW);
    for (index, pair) in pairs.iter().enumerate().rev() {
        starts[pair.a as usize] = index as i32;
        (firsts[index], seconds[index]) = (pair.a as i32, pair.b.cast_signed());
        is_kept[index] = pair.is_touching().into();
    }
    let mut new = 0;
    kernel!(L, cpu, {
        let keys = &mut keys[..];
        for at in 0..keys.len() {
            let (key, (a, b)) = (keys[at], key_members(keys[at]));
            let start = starts[a as usize] as usize;
            let is_own = L::load(cpu, eight(firsts, start)).eq(L::splat(cpu, a as i32));
            let hits = (L::load(cpu, eight(seconds, start)).eq(L::splat(cpu, b.cast_signed()))
                & is_own)
                .bits();
            // Whether it is listed is a matter of chance, so sums are quicker than branches.
            let mut index = if hits == 0 {
                count
            } else {
                start + hits.trailing_zeros() as usize
            };
            if is_own.bits() >> (LANES - 1) == 1 && hits == 0 {
                index = pairs.binary_search_by_key(&key, Pair::key).unwrap_or(count);
            }
            is_kept[index] = 1;
            keys[new] = key;
            new += usize::from(index == count);
        }
    });
    keys.truncate(new);
    let mut kept = 0;
    for (index, &is_kept) in is_kept[..count].iter().enumerate() {
        pairs[kept] = pairs[index];
        kept += is_kept as usize;
    }
    pairs.truncate(kept);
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
