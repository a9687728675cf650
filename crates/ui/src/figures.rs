//! Points, mult and earnings, written short enough for a small place.

use pomona_locale::{Locale, Thousandths, t};
use pomona_rules::effects::Dec;

/// Up to two decimals, which a figure of 100 or more does without.
pub(crate) fn decimal(locale: Locale, value: Dec) -> String {
    match value.milli() {
        large @ 100_000.. => short(locale, large.unsigned_abs() / 1000),
        milli => {
            let value = Thousandths(milli.saturating_add(5 * milli.signum()) / 10 * 10);
            t!(locale, "score-figure", value)
        }
    }
}

/// Every digit below a million, and from there on in the language's own units: `12.3M`, `1234万`.
pub(crate) fn short(locale: Locale, value: u64) -> String {
    if value < 1_000_000 {
        return locale.number(value);
    }
    let powers = t!(locale, "score-short-powers");
    let powers = powers.split_whitespace().flat_map(str::parse::<u32>);
    let reached = powers.filter(|power| (4..=value.ilog10()).contains(power));
    let Some(power) = reached.max() else {
        return locale.number(value);
    };
    let tenths = (value / 10u64.pow(power - 1)) as i64;
    // Four digits say enough without a decimal.
    let tenths = if tenths < 10_000 {
        tenths
    } else {
        tenths / 10 * 10
    };
    let value = Thousandths(100 * tenths);
    t!(locale, "score-short", value, power)
}

/// `m:ss`, or `h:mm:ss` from an hour.
pub(crate) fn clock_time(time: std::time::Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Every digit below a trillion, for a place with room.
pub(crate) fn long(locale: Locale, value: u64) -> String {
    if value < 1_000_000_000_000 {
        locale.number(value)
    } else {
        short(locale, value)
    }
}

/// A card's share of a score. To the nearest, but 0% means nothing at all.
pub(crate) fn percent(part: u64, whole: u64) -> u32 {
    let nearest = (100.0 * part as f64 / whole.max(1) as f64).round() as u32;
    nearest.clamp(u32::from(part > 0), 100)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_shortens_by_its_own_units() {
        let written = |tag: &str| {
            let locale = crate::Languages::default().choose(tag.parse());
            let values = [1_234_567, 12_345_678, 7_500_000_000, 2_000_000_000_000];
            values.map(|it| short(locale, it).replace('\u{a0}', " "))
        };
        assert_eq!(written("es"), ["1,2 M", "12,3 M", "7,5 mil M", "2 B"]);
        assert_eq!(written("ja"), ["123.4万", "1234万", "75億", "2兆"]);
        assert_eq!(written("zh"), ["123.4万", "1234万", "75亿", "2万亿"]);
    }

    #[test]
    fn figures_lose_only_the_digits_that_do_not_matter() {
        let decimals = [1_500, 1_337, -2_250, 99_990, 1_234_567]
            .map(|milli| decimal(Locale::ENGLISH, Dec::from_milli(milli)));
        assert_eq!(decimals, ["1.5", "1.34", "-2.25", "99.99", "1,234"]);
        let wholes = [999_999, 12_345_678, 7_000_000_000, u64::MAX];
        assert_eq!(
            wholes.map(|value| short(Locale::ENGLISH, value)),
            ["999,999", "12.3M", "7B", "18,446,744T"]
        );
    }
}
