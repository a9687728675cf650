//! Agreement, numbers and lists: what every kind of phrase is put together with.

use pomona_locale::{Argument, Locale, Message, Ungrouped, msg, t};
use pomona_rules::effects::Dec;

/// What the words around a noun must agree with.
#[derive(Clone)]
pub(super) struct Agreement {
    pub(super) plural: bool,
    /// In the language's own terms, and empty in one that has no genders.
    pub(super) gender: String,
}

impl Agreement {
    /// Writes `message`, which is also given `$number` and `$gender`.
    pub(super) fn write(
        &self,
        locale: Locale,
        message: Message,
        more: &[(&str, Argument)],
    ) -> String {
        let number = if self.plural { "other" } else { "one" };
        let own = [("number", number.into()), ("gender", (&self.gender).into())];
        locale.format(message, &[&own, more].concat())
    }
}

/// As [`t!`], for a message that agrees with a noun.
macro_rules! agreeing {
    ($locale:expr, $agreement:expr, $id:literal $(, $name:ident $(= $value:expr)?)*) => {
        $agreement.write(
            $locale,
            const {
                pomona_locale::Message::new($id).given(&["number", "gender", $(stringify!($name)),*])
            },
            &[$((stringify!($name), pomona_locale::t!(@value $name $($value)?).into())),*],
        )
    };
}
pub(super) use agreeing;

/// A card's numbers are written with no marks between thousands, to keep its text short.
pub(super) fn whole(number: impl Into<i64>) -> Ungrouped {
    Ungrouped(number.into() * 1000)
}

/// The ways in which a message may write an amount. `cards.ftl` explains each.
pub(super) fn amount_arguments(value: Dec) -> [(&'static str, Argument<'static>); 8] {
    let negative = value < Dec::ZERO;
    let number = |value: Dec| Ungrouped(value.milli()).into();
    [
        ("value", number(value)),
        ("size", number(value.abs())),
        ("count", whole(value.count()).into()),
        ("percent", number(value.times(100))),
        ("percent_size", number(value.abs().times(100))),
        ("factor", number(Dec::ONE + value)),
        (
            "sign",
            if negative { "negative" } else { "positive" }.into(),
        ),
        ("plus", if negative { "" } else { "+" }.into()),
    ]
}

/// What chooses between "a" and "an".
pub(crate) fn initial(word: &str) -> &'static str {
    let vowel = word.starts_with(|first: char| "aeiou".contains(first.to_ascii_lowercase()));
    if vowel { "vowel" } else { "other" }
}

/// With a capital, if the first word is not a number.
pub(super) fn capitalised(sentence: &str) -> String {
    let (marks, words) = sentence.split_at(sentence.find(char::is_alphanumeric).unwrap_or(0));
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    marks.chars().chain(first).chain(letters).collect()
}

/// Joins those of `parts` that are not empty, two at a time.
pub(super) fn joined(
    parts: impl IntoIterator<Item = String>,
    join: impl FnMut(String, String) -> String,
) -> String {
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    parts.reduce(join).unwrap_or_default()
}

/// Sentences one after another, with the space between them that the language puts there.
pub fn paragraph(locale: Locale, sentences: impl IntoIterator<Item = String>) -> String {
    joined(sentences, |first, next| {
        t!(locale, "text-sentences", first, next)
    })
}

/// "a, b, c".
pub fn comma_list(locale: Locale, items: impl IntoIterator<Item = String>) -> String {
    joined(items, |first, next| t!(locale, "text-list", first, next))
}

/// "a", "a and b", "a, b and c".
pub(crate) fn and_list(locale: Locale, items: Vec<String>) -> String {
    list(locale, items, [msg!("text-list"), msg!("text-list-end")])
}

/// As [`and_list`], of things that are done. Some languages join verbs and nouns with different words.
pub(super) fn verb_list(locale: Locale, items: Vec<String>) -> String {
    list(locale, items, [msg!("text-verbs"), msg!("text-verbs-end")])
}

fn list(locale: Locale, mut items: Vec<String>, [comma, and]: [Message; 2]) -> String {
    let join = |message, first: String, next: String| {
        let sound = ("sound", sound(&next).into());
        locale.format(
            message,
            &[("first", first.into()), ("next", next.into()), sound],
        )
    };
    let last = items.pop().unwrap_or_default();
    let others = joined(items, |first, next| join(comma, first, next));
    joined([others, last], |first, next| join(and, first, next))
}

/// What turns the Spanish "y" into "e": the vowel of "imán" and "hincha", but not the glide of "hielo".
fn sound(word: &str) -> &'static str {
    let word = word.to_lowercase();
    let rest = word.trim_start_matches('h').strip_prefix(['i', 'í']);
    let is_vowel = rest.is_some_and(|it| !it.starts_with(['a', 'e', 'o']));
    if is_vowel { "i" } else { "other" }
}
