//! Numbers, with each language's marks between thousands and before the fraction.

use fluent_bundle::FluentValue;
use fluent_bundle::types::FluentNumber;

use crate::Argument;

/// Fluent's hook for writing numbers cannot be told the language, so it leaves these
/// noncharacters where the marks go, and [`Marks::fill`] replaces them.
const GROUP: &str = "\u{fdd0}";
const DECIMAL: &str = "\u{fdd1}";
const GROUP_OF_FOUR: &str = "\u{fdd2}";

/// Fluent keeps numbers as `f64`, which holds whole numbers exactly up to here.
const LARGEST_EXACT: u128 = 1 << 53;

/// A number with up to three decimals: `Thousandths(1500)` is written `1.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thousandths(pub i64);

impl From<Thousandths> for Argument<'_> {
    fn from(number: Thousandths) -> Self {
        Argument((number.0 as f64 / 1000.0).into())
    }
}

/// As [`Thousandths`], with no marks between thousands: `Ungrouped(1_600_000)` is written `1600`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ungrouped(pub i64);

impl From<Ungrouped> for Argument<'_> {
    fn from(number: Ungrouped) -> Self {
        let mut number = FluentNumber::from(number.0 as f64 / 1000.0);
        number.options.use_grouping = false;
        Argument(number.into())
    }
}

macro_rules! whole_numbers {
    ($($whole:ty),*) => {$(
        impl From<$whole> for Argument<'_> {
            fn from(number: $whole) -> Self {
                whole(number as i128)
            }
        }
    )*};
}
whole_numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

fn whole(number: i128) -> Argument<'static> {
    if number.unsigned_abs() <= LARGEST_EXACT {
        Argument((number as f64).into())
    } else {
        // As text it keeps every digit, and takes a plural's default form.
        marked(&number.to_string(), [GROUP; 2], DECIMAL).into()
    }
}

/// Writes the numbers in a message, leaving their marks to [`Marks::fill`].
pub(crate) fn formatter<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let group = if number.options.use_grouping {
        [GROUP, GROUP_OF_FOUR]
    } else {
        [""; 2]
    };
    Some(marked(&number.as_string(), group, DECIMAL))
}

pub(crate) struct Marks {
    pub(crate) group: String,
    /// In a number of four digits, which Spanish leaves whole.
    pub(crate) group_of_four: String,
    pub(crate) decimal: String,
}

impl Marks {
    /// Rewrites `digits`, a number as Rust prints it.
    pub(crate) fn write(&self, digits: &str) -> String {
        marked(digits, [&self.group, &self.group_of_four], &self.decimal)
    }

    pub(crate) fn fill(&self, text: String) -> String {
        if text.is_ascii() {
            return text;
        }
        text.replace(GROUP, &self.group)
            .replace(GROUP_OF_FOUR, &self.group_of_four)
            .replace(DECIMAL, &self.decimal)
    }
}

fn marked(digits: &str, [group, group_of_four]: [&str; 2], decimal: &str) -> String {
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let is_four = whole.trim_start_matches('-').len() == 4;
    let group = if is_four { group_of_four } else { group };
    let mut text = String::with_capacity(2 * digits.len());
    for (index, digit) in whole.char_indices() {
        text.push(digit);
        let after = whole.len() - index - 1;
        if digit != '-' && after > 0 && after % 3 == 0 {
            text += group;
        }
    }
    if !fraction.is_empty() {
        text.extend([decimal, fraction]);
    }
    text
}
