//! The UTC day that a Daily belongs to.

use std::fmt;

/// A day of the Gregorian calendar, counted from 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(pub(crate) u32);

impl Date {
    pub fn from_unix_seconds(seconds: u64) -> Self {
        Self(u32::try_from(seconds / 86_400).unwrap_or(u32::MAX))
    }

    /// The year, the month from 1 and the day from 1.
    pub(crate) fn civil(self) -> (u32, u32, u32) {
        const DAYS_IN_400_YEARS: u32 = 146_097;
        let mut year = 1970 + self.0 / DAYS_IN_400_YEARS * 400;
        let mut day = self.0 % DAYS_IN_400_YEARS;
        let mut month = 1;
        while day >= days_in(year, month) {
            day -= days_in(year, month);
            year += month / 12;
            month = month % 12 + 1;
        }
        (year, month, day + 1)
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.civil();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}
