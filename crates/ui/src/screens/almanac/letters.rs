//! Which letters the search offers on screen.

use std::collections::BTreeSet;

use super::fold::folded;

/// More than this are no keyboard, and do not fit on one page.
pub(super) const A_PAGE: usize = 45;

/// An alphabet is offered whole, so that its letters keep their places. Of a script such as
/// Chinese, only those that can come next: first what a name or a line begins with, and then what
/// follows the `query`'s last word. Each of `entries` is the words of one, [`folded`].
pub(super) fn offered(entries: &[String], query: &str) -> Vec<char> {
    let is_letter = |letter: &char| letter.is_alphabetic();
    let all = entries.iter().flat_map(|words| words.chars());
    let alphabet: BTreeSet<_> = all.filter(is_letter).collect();
    if alphabet.len() <= A_PAGE {
        return alphabet.into_iter().collect();
    }
    let query = folded(query);
    let word = query.rsplit(char::is_whitespace).next().unwrap_or_default();
    let most = if word.is_empty() { 1 } else { usize::MAX };
    let lines = entries.iter().flat_map(|words| words.lines());
    let next = lines.flat_map(|words| {
        let matches = words.match_indices(word).take(most);
        matches.filter_map(|(at, _)| words[at + word.len()..].chars().next())
    });
    let next: BTreeSet<_> = next.filter(is_letter).collect();
    next.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alphabet_stays_whole_and_a_large_script_offers_what_can_come_next() {
        let mut entries = vec!["bad cab 7".to_owned()];
        assert_eq!(offered(&entries, "ba"), ['a', 'b', 'c', 'd']);
        entries = ["樱桃炸弹\n炸开", "野果", ""].map(str::to_owned).into();
        entries.push(('ぁ'..='ん').collect());
        assert_eq!(offered(&entries, ""), ['ぁ', '樱', '炸', '野']);
        assert_eq!(offered(&entries, "樱桃"), ['炸']);
        assert_eq!(offered(&entries, "樱 炸"), ['开', '弹']);
        assert!(offered(&entries, "炸弹").is_empty());
    }
}
