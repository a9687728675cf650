//! Finding the keywords and the amounts of points and mult in a text.

use std::ops::Range;
use std::sync::Arc;

use pomona_canvas::{Color, Tint};

use super::{Keyword, Role};
use crate::kit::theme::{KEYWORD, MULT, POINTS};

/// Ranges are of bytes, in order.
#[derive(Clone, Debug)]
pub(crate) struct Spans {
    pub(crate) keywords: Arc<[(Range<usize>, Arc<Keyword>)]>,
    pub(crate) tints: Arc<[Tint]>,
}

impl Spans {
    pub(super) fn of(text: &str, all: &[Arc<Keyword>], names: &[String]) -> Spans {
        let mut keywords = find_keywords(text, all);
        for (start, name) in names.iter().flat_map(|name| text.match_indices(name)) {
            let named = start..start + name.len();
            keywords
                .retain(|(bytes, _)| bytes.len() >= name.len() || !named.contains(&bytes.start));
        }
        let mut tints: Vec<_> = (keywords.iter())
            .map(|(bytes, keyword)| Tint {
                bytes: bytes.clone(),
                color: keyword.score_colour().unwrap_or(KEYWORD),
            })
            .collect();
        let scores =
            || (keywords.iter()).filter_map(|(bytes, it)| Some((bytes.start, it.score_colour()?)));
        for bytes in find_amounts(text) {
            // In "+2 mult. Now +6" the first amount is named, and the second is more of the same.
            let named = scores().find(|&(start, _)| (bytes.end..=bytes.end + 1).contains(&start));
            let earlier = scores().rfind(|&(start, _)| start < bytes.start);
            let factor = text[bytes.clone()].starts_with('×').then_some(MULT);
            let color = (named.map(|it| it.1).or(factor)).or(earlier.map(|it| it.1));
            tints.extend(color.map(|color| Tint { bytes, color }));
        }
        Spans {
            keywords: keywords.into(),
            tints: tints.into(),
        }
    }
}

impl Keyword {
    /// `None` unless it is one of the two halves of a score.
    pub(crate) fn score_colour(&self) -> Option<Color> {
        match self.role {
            Role::Points => Some(POINTS),
            Role::Mult => Some(MULT),
            Role::Everyday | Role::Term | Role::Mark(_) => None,
        }
    }
}

fn find_keywords(text: &str, all: &[Arc<Keyword>]) -> Vec<(Range<usize>, Arc<Keyword>)> {
    let mut found: Vec<(Range<usize>, Arc<Keyword>)> = Vec::new();
    for (start, _) in text.char_indices() {
        let is_taken = found.last().is_some_and(|(last, _)| start < last.end);
        if is_taken || !is_word_boundary(text, start) {
            continue;
        }
        let forms = (all.iter()).flat_map(|it| it.forms.iter().map(move |form| (form, it)));
        let longest = forms
            .filter_map(|(form, it)| Some((start + match_length(&text[start..], form)?, it)))
            .filter(|&(end, _)| is_word_boundary(text, end))
            .max_by_key(|&(end, _)| end);
        found.extend(longest.map(|(end, keyword)| (start..end, keyword.clone())));
    }
    found
}

/// The bytes at the start of `text` that are the lower-case `form`, in any case.
fn match_length(text: &str, form: &str) -> Option<usize> {
    let mut rest = form.chars();
    for (index, letter) in text.char_indices() {
        if !letter.to_lowercase().all(|it| rest.next() == Some(it)) {
            return None;
        }
        if rest.as_str().is_empty() {
            return Some(index + letter.len_utf8());
        }
    }
    None
}

/// Scripts with no letter case, such as Chinese, put no spaces between words, so in them any place is one.
fn is_word_boundary(text: &str, at: usize) -> bool {
    let is_cased = |letter: char| letter.is_lowercase() || letter.is_uppercase();
    !(text[..at].ends_with(is_cased) && text[at..].starts_with(is_cased))
}

/// Figures with a sign, such as `+3.5`, `+20%` and `×2`.
fn find_amounts(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices(['+', '×']).filter_map(|(start, sign)| {
        let rest = &text[start + sign.len()..];
        let end = rest.find(|it: char| !it.is_ascii_digit() && !".,%".contains(it));
        let figure = rest[..end.unwrap_or(rest.len())].trim_end_matches(['.', ',']);
        (!figure.is_empty()).then(|| start..start + sign.len() + figure.len())
    })
}

#[cfg(test)]
mod tests {
    use pomona_locale::Locale;
    use pomona_rules::Content;

    use super::super::Keywords;
    use super::*;

    fn spans(text: &str) -> Spans {
        let mut keywords = Keywords::default();
        keywords.follow(Locale::ENGLISH, &Content::built_in());
        keywords.spans(text)
    }

    fn terms(text: &str) -> Vec<(&str, String)> {
        let keywords = spans(text).keywords;
        let pair =
            |(bytes, it): &(Range<usize>, Arc<Keyword>)| (&text[bytes.clone()], it.term.clone());
        keywords.iter().map(pair).collect()
    }

    fn tinted(text: &str, color: Color) -> Vec<&str> {
        let tints = spans(text).tints;
        let those = tints.iter().filter(|tint| tint.color == color);
        those.map(|tint| &text[tint.bytes.clone()]).collect()
    }

    #[test]
    fn a_keyword_is_a_whole_word_in_any_case_and_its_longest_form() {
        assert_eq!(
            terms("BULLSEYES split a carrot. Low merges freeze İt, 把wild变"),
            [
                ("BULLSEYES", "Bullseye".into()),
                ("Low merges", "Low".into()),
                ("freeze", "Frozen".into()),
                ("wild", "Wild".into())
            ]
        );
    }

    #[test]
    fn keywords_and_amounts_are_found_in_every_language() {
        for locale in Locale::all().filter(|&it| it != Locale::PSEUDO) {
            let (content, mut keywords) = (Content::built_in(), Keywords::default());
            keywords.follow(locale, &content);
            let card = content.find_card("sunbeam").unwrap();
            let line = pomona_describe::Describer::new(locale, &content).card_line(card, 1, 0);
            let tints = keywords.spans(&line).tints;
            let count = |color| tints.iter().filter(|tint| tint.color == color).count();
            assert_eq!([count(KEYWORD), count(MULT)], [1, 2], "{line}");
        }
    }

    #[test]
    fn part_of_a_cards_name_is_no_keyword() {
        let found = terms("Heavy Hitter makes drops heavy");
        assert_eq!(found, [("heavy", "Heavy".into())]);
    }

    #[test]
    fn an_amount_takes_the_colour_of_what_it_adds_to() {
        let line = "Gets +50% bounce, +1,200 points and +0.5 mult. Now +4.5, or ×2.";
        assert_eq!(tinted(line, POINTS), ["points", "+1,200"]);
        assert_eq!(tinted(line, MULT), ["mult", "+0.5", "+4.5", "×2"]);
    }
}
