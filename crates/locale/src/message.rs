//! Messages and their arguments, checked against English while the game compiles.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

/// Each English message's id and variables, sorted by id.
static ENGLISH: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/english.rs"));

/// Writes a message as a `String`: `t!(locale, "shop-buy", price = 3)`. A bare `price` stands for
/// `price = price`.
#[macro_export]
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($locale:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $locale.format(
            const { $crate::Message::new($id).given(&[$(stringify!($name)),*]) },
            &[$((stringify!($name), $crate::Argument::from($crate::t!(@value $name $($value)?)))),*],
        )
    };
}

/// A [`Message`] to keep in a table or choose in a `match`, and write later.
#[macro_export]
macro_rules! msg {
    ($id:literal) => {
        const { $crate::Message::new($id) }
    };
}

/// A message that English has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Message(&'static str);

impl Message {
    #[doc(hidden)]
    pub const fn new(id: &'static str) -> Message {
        variables(id);
        Message(id)
    }

    #[doc(hidden)]
    pub const fn given(self, arguments: &[&str]) -> Message {
        let mut wanted = variables(self.0);
        while let [variable, others @ ..] = wanted {
            let mut index = 0;
            while index < arguments.len() && compare(arguments[index], variable) != 0 {
                index += 1;
            }
            assert!(
                index < arguments.len(),
                "the message has a variable that is not given"
            );
            wanted = others;
        }
        self
    }

    pub const fn id(self) -> &'static str {
        self.0
    }
}

/// A binary search, written out because the standard one cannot run at compile time.
const fn variables(id: &str) -> &'static [&'static str] {
    let (mut low, mut high) = (0, ENGLISH.len());
    while low < high {
        let middle = (low + high) / 2;
        match compare(ENGLISH[middle].0, id) {
            ..0 => low = middle + 1,
            0 => return ENGLISH[middle].1,
            1.. => high = middle,
        }
    }
    panic!("no file in assets/locales/en has this message")
}

/// Below, at or above zero as `a` sorts before, with or after `b`.
const fn compare(a: &str, b: &str) -> isize {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let ([x, rest_a @ ..], [y, rest_b @ ..]) = (a, b) {
        if *x != *y {
            return *x as isize - *y as isize;
        }
        (a, b) = (rest_a, rest_b);
    }
    a.len() as isize - b.len() as isize
}

/// The value of a message's variable: text, or a number that can choose a plural.
#[derive(Clone, Debug)]
pub struct Argument<'a>(pub(crate) FluentValue<'a>);

impl<'a> From<Cow<'a, str>> for Argument<'a> {
    fn from(text: Cow<'a, str>) -> Self {
        Argument(FluentValue::String(text))
    }
}

impl From<String> for Argument<'_> {
    fn from(text: String) -> Self {
        Cow::from(text).into()
    }
}

impl<'a, T: AsRef<str> + ?Sized> From<&'a T> for Argument<'a> {
    fn from(text: &'a T) -> Self {
        Cow::from(text.as_ref()).into()
    }
}
