//! Where Japanese and Chinese lines had better not break. Unicode allows it between nearly any two
//! characters, and the shaper already keeps closing marks and small kana off the start of a line.

use cosmic_text::{ShapeGlyph, ShapeWord};

/// In ems. A longer phrase may break, so that it can never outgrow a narrow box by much.
const LONGEST_PHRASE: f32 = 5.0;
const LONGEST_ENDING: f32 = 7.5;
const LONGEST_LOANWORD: f32 = 8.0;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Hiragana,
    Katakana,
    Han,
    Figure,
    Other,
}

fn kind(character: char) -> Kind {
    match character {
        '\u{3041}'..='\u{309f}' => Kind::Hiragana,
        '\u{30a1}'..='\u{30fa}' | 'ー' => Kind::Katakana,
        '\u{3400}'..='\u{9fff}' | '々' => Kind::Han,
        '0'..='9' | '+' | '-' | '×' | '%' => Kind::Figure,
        _ => Kind::Other,
    }
}

pub(super) fn is_kana(character: char) -> bool {
    matches!(kind(character), Kind::Hiragana | Kind::Katakana)
}

pub(super) fn is_kana_or_han(character: char) -> bool {
    is_kana(character) || kind(character) == Kind::Han
}

/// Lets a line break between a comma and the signed figure after it, which Unicode takes for one number.
pub(super) fn split(words: &mut Vec<ShapeWord>, text: &str) {
    let starts_clause = |glyph: &ShapeGlyph| {
        let (before, after) = text.split_at(glyph.start);
        before.ends_with(['，', '、', '。', '：', '；']) && after.starts_with(['+', '-'])
    };
    for mut word in std::mem::take(words) {
        while let Some(at) = word.glyphs.iter().skip(1).position(starts_clause) {
            let glyphs = word.glyphs.drain(..=at).collect();
            words.push(ShapeWord { glyphs, ..word });
        }
        words.push(word);
    }
}

/// Joins the `words` of a paragraph that belong on one line: a loanword, a Japanese word and its
/// ending, a figure and its counter, and a last character that would be left alone.
pub(super) fn join(words: &mut Vec<ShapeWord>, text: &str, is_japanese: bool) {
    let written = |word: &ShapeWord| match (word.glyphs.first(), word.glyphs.last()) {
        (Some(first), Some(last)) => text.get(first.start..last.end).unwrap_or(""),
        _ => "",
    };
    let width = |word: &ShapeWord| word.glyphs.iter().map(|it| it.x_advance).sum::<f32>();
    words.dedup_by(|next, before| {
        let last = written(before).chars().next_back().map(kind);
        let is_left_alone = next.glyphs.last().is_some_and(|it| it.end == text.len())
            && written(next).matches(char::is_alphanumeric).count() == 1;
        let longest = match (last, written(next).chars().next().map(kind)) {
            (None | Some(Kind::Other), _) | (_, None | Some(Kind::Other)) => return false,
            (Some(Kind::Figure), Some(Kind::Figure)) => return false,
            (Some(Kind::Katakana), Some(Kind::Katakana | Kind::Hiragana)) => LONGEST_LOANWORD,
            (Some(Kind::Figure), _) => LONGEST_LOANWORD,
            _ if is_left_alone => LONGEST_LOANWORD,
            (Some(Kind::Hiragana), Some(Kind::Hiragana)) => LONGEST_ENDING,
            (_, Some(Kind::Hiragana)) => LONGEST_PHRASE,
            // Japanese names a thing before its amount: 倍率+3.
            _ if is_japanese && written(next).starts_with(['+', '-', '×']) => LONGEST_LOANWORD,
            (Some(Kind::Han), Some(Kind::Han)) if is_japanese => LONGEST_PHRASE,
            _ => return false,
        };
        let is_joined = width(before) + width(next) <= longest;
        if is_joined {
            before.glyphs.append(&mut next.glyphs);
        }
        is_joined
    });
}
