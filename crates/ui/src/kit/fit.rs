//! Fitting a translation into a place that was laid out for English.

use pomona_canvas::{Rect, Text, TextStyle};

/// For text that would be too small to read in `rect`. It is wrapped, with room for two lines at
/// its least size, and if that is not enough, its longest words are hyphenated.
pub(super) fn reflowed(text: &str, rect: Rect, style: TextStyle) -> Text {
    let smallest = style.size(style.min_size);
    let two_lines = 2.0 * smallest.measure("x").y + 0.5;
    let rect = Rect::from_center(
        rect.center(),
        rect.size().with_y(rect.height().max(two_lines)),
    );
    let wrapped = Text::fit(text, rect, style.wrapped());
    if wrapped.fits() {
        return wrapped;
    }
    let hyphenated = |word: &str| {
        if smallest.measure(word).x <= rect.width() {
            return word.to_owned();
        }
        // Hyphenation rules differ by language, and the middle leaves the narrowest halves.
        let middle = word.char_indices().nth(word.chars().count() / 2);
        let (head, tail) = word.split_at(middle.map_or(0, |(index, _)| index));
        format!(
            "{}-\n{}",
            head.trim_end_matches('-'),
            tail.trim_start_matches('-')
        )
    };
    let words: Vec<_> = text.split(' ').map(hyphenated).collect();
    Text::fit(&words.join(" "), rect, style.wrapped())
}
