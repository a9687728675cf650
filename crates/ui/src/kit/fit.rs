//! Fitting a translation into a place that was laid out for English.

use pomona_canvas::{Rect, Text, TextStyle};
use pomona_locale::is_unspaced;

/// For text that would be too small to read in `rect`. It is wrapped, with room for two lines at
/// its least size, and if that is not enough, its longest words are split.
pub(crate) fn reflowed(text: &str, rect: Rect, style: TextStyle) -> Text {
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
    let split = |word: &str| {
        if smallest.measure_wrapped(word, rect.width()).x <= rect.width() {
            word.to_owned()
        } else {
            halved(word)
        }
    };
    let words: Vec<_> = text.split(' ').map(split).collect();
    Text::fit(&words.join(" "), rect, style.wrapped())
}

/// Breaks a word at the start of the syllable nearest its middle, by the rules of Spanish, which
/// are near enough for other alphabets. Japanese and Chinese take no hyphen.
fn halved(word: &str) -> String {
    let is_vowel = |it: char| "aeiouáéíóúü".contains(it);
    let letters: Vec<_> = word.chars().collect();
    let starts_syllable = |&at: &usize| {
        let lower = |at: usize| letters.get(at).and_then(|it| it.to_lowercase().next());
        let [before, first, next] = [at - 1, at, at + 1].map(|at| lower(at).unwrap_or(' '));
        let is_pair = |a: char, b: char| {
            ("lr".contains(b) && "bcdfgpt".contains(a))
                || matches!((a, b), ('c', 'h') | ('l', 'l') | ('r', 'r'))
        };
        if is_unspaced(first) {
            first.is_alphabetic() && !"ーぁぃぅぇぉっゃゅょァィゥェォッャュョ".contains(first)
        } else {
            !is_vowel(first) && !is_pair(before, first) && (is_vowel(next) || is_pair(first, next))
        }
    };
    let middle = letters.len() / 2;
    let near = middle.saturating_sub(1).max(1)..(middle + 2).min(letters.len());
    let at = near
        .filter(starts_syllable)
        .min_by_key(|at| at.abs_diff(middle));
    let (head, tail) = letters.split_at(at.unwrap_or(middle));
    let hyphen = if word.contains(is_unspaced) { "" } else { "-" };
    let [head, tail] = [head, tail].map(String::from_iter);
    let (head, tail) = (head.trim_end_matches('-'), tail.trim_start_matches('-'));
    format!("{head}{hyphen}\n{tail}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_breaks_between_syllables_and_kana_take_no_hyphen() {
        assert_eq!(
            ["Herramienta", "Malabarista", "Cernícalo", "ブルーベリー"].map(halved),
            [
                "Herra-\nmienta",
                "Mala-\nbarista",
                "Cer-\nnícalo",
                "ブルー\nベリー"
            ]
        );
    }
}
