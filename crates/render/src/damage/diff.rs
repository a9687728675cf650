//! What differs between two lists.

/// How many items may come or go at one place before the rest of a layer counts as changed.
const LOOKAHEAD: usize = 48;

/// Makes `old` equal to `new`, and calls `changed` as [`for_each_change`] does. What they share at
/// either end, which is most of a layer, is not copied.
pub(super) fn diff_and_update<T: Clone + PartialEq>(
    old: &mut Vec<T>,
    new: &[T],
    changed: impl FnMut(&T),
) {
    let same = |(was, is): &(&T, &T)| was == is;
    let start = old.iter().zip(new).take_while(same).count();
    let from_end = old[start..].iter().rev().zip(new[start..].iter().rev());
    let end = from_end.take_while(same).count();
    let (gone, come) = (start..old.len() - end, &new[start..new.len() - end]);
    for_each_change(&old[gone.clone()], come, changed);
    old.splice(gone, come.iter().cloned());
}

/// Calls `changed` with every item of either list that is left over when equal items are paired
/// in order. Since the pairs keep their order, the picture can differ only under those items.
fn for_each_change<T: PartialEq>(mut old: &[T], mut new: &[T], mut changed: impl FnMut(&T)) {
    while let ([was, old_rest @ ..], [is, new_rest @ ..]) = (old, new) {
        if was == is {
            (old, new) = (old_rest, new_rest);
            continue;
        }
        let (gone, come) = to_next_pair(old, new);
        old[..gone]
            .iter()
            .chain(&new[..come])
            .for_each(&mut changed);
        (old, new) = (&old[gone..], &new[come..]);
    }
    old.iter().chain(new).for_each(changed);
}

/// How many items to pass over in each list, whose first items differ.
fn to_next_pair<T: PartialEq>(old: &[T], new: &[T]) -> (usize, usize) {
    let window = LOOKAHEAD.min(old.len().max(new.len()));
    let mut steps = (1..window).flat_map(|count| [(count, 0), (0, count), (count, count)]);
    let is_pair = |&(gone, come): &(usize, usize)| {
        old.get(gone).is_some_and(|was| Some(was) == new.get(come))
    };
    // Lists of one length are most likely the same things, all moved.
    let unpaired = if old.len() == new.len() { window } else { 1 };
    steps.find(is_pair).unwrap_or((unpaired, unpaired))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changes(old: &str, new: &str) -> String {
        let mut changed = String::new();
        let mut shown = old.as_bytes().to_vec();
        diff_and_update(&mut shown, new.as_bytes(), |&letter| {
            changed.push(letter.into())
        });
        assert_eq!(shown, new.as_bytes());
        changed
    }

    #[test]
    fn only_what_came_went_or_changed_places_counts_as_changed() {
        assert_eq!(changes("abcd", "abcd"), "");
        assert_eq!(changes("abcd", "abXYcd"), "XY");
        assert_eq!(changes("abcd", "ad"), "bc");
        assert_eq!(changes("abcd", "aXcdY"), "bXY");
        assert_eq!(changes("abcd", "bcda"), "aa");
        assert_eq!(changes("abcde", "XYcdZ"), "abXYeZ");
        assert_eq!(changes("abc", "XYbcZ"), "aXYZ");
        assert_eq!(changes("abc", "XYZ"), "abcXYZ");
        assert_eq!(changes("", "ab"), "ab");
        assert_eq!(changes("aa", "aaa"), "a");
    }
}
