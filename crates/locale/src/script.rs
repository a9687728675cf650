//! What differs between writing systems.

use std::collections::BTreeSet;
use std::sync::LazyLock;

/// Kana, Han characters and their punctuation, which are written without spaces.
pub fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{3001}'..='\u{9fff}' | '\u{ff01}'..='\u{ff9f}')
}

/// How long `text` takes to read, in Latin letters. A kana or a Han character says as much as three.
pub fn reading_length(text: &str) -> usize {
    let length = |letter| if is_unspaced(letter) { 3 } else { 1 };
    text.chars().map(length).sum()
}

/// The characters of `text` that no embedded font has.
pub fn not_in_fonts(text: &str) -> BTreeSet<char> {
    static DRAWN: LazyLock<BTreeSet<char>> = LazyLock::new(|| {
        let list = include_str!("../../../assets/fonts/characters.list");
        list.chars().collect()
    });
    let needs_glyph = |it: &char| {
        !it.is_whitespace() && !matches!(it, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}')
    };
    let letters = text.chars().filter(needs_glyph);
    letters.filter(|it| !DRAWN.contains(it)).collect()
}
