//! The pseudo-locale: `Buy a card` becomes `«Büüý áá çárð»`.
//!
//! Every word gets a letter that is not ASCII, so a plain word on screen did not come from a
//! message. Each message is put between marks, so a sentence joined from several shows its seams.

use std::borrow::Cow;

const OPEN: char = '«';
const CLOSE: char = '»';
/// Translations from English run up to about this much longer.
const GROWTH_PERCENT: usize = 40;

/// Plain letters and their accented forms, which the game's own fonts have in both cases.
const PLAIN: &str = "aeiouycndAEIOUYCND";
const ACCENTED: &str = "áéìöüýçñðÁÉÌÖÜÝÇÑÐ";

pub(crate) fn accent(text: &str) -> Cow<'_, str> {
    let accented = |letter| (PLAIN.find(letter)).and_then(|index| ACCENTED.chars().nth(index));
    let mut result = String::new();
    for piece in text.split_inclusive(|letter: char| !letter.is_alphabetic()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphabetic());
        result.extend(word.chars().map(|plain| accented(plain).unwrap_or(plain)));
        if !word.is_empty() && !word.contains(|letter| PLAIN.contains(letter)) {
            result.push('ø');
        }
        result += &piece[word.len()..];
    }
    result.into()
}

/// Adds the marks, and repeats accented letters evenly for the rest of the growth. Messages nested
/// in `text` have grown already.
pub(crate) fn lengthen(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let mut depth = 0;
    let letters: Vec<_> = (text.chars())
        .map(|letter| {
            depth += i32::from(letter == OPEN);
            let own = depth == 0;
            depth -= i32::from(letter == CLOSE);
            (letter, own, own && ACCENTED.contains(letter))
        })
        .collect();
    let own = letters.iter().filter(|(_, own, _)| *own).count();
    let mut repeatable = letters.iter().filter(|(.., repeats)| *repeats).count();
    let mut extra = (own * GROWTH_PERCENT).div_ceil(100).saturating_sub(2);
    let mut result = String::from(OPEN);
    for (letter, _, repeats) in letters {
        result.push(letter);
        if repeats {
            let share = (extra + repeatable / 2) / repeatable;
            result.extend(std::iter::repeat_n(letter, share));
            (extra, repeatable) = (extra - share, repeatable - 1);
        }
    }
    result.push(CLOSE);
    result
}
