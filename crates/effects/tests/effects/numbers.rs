//! Decimals.

use pomona_effects::Dec;

#[test]
fn decimals_are_written_without_trailing_zeros() {
    let written = [0, 100_000, 650, -50].map(|milli| Dec::from_milli(milli).to_string());
    assert_eq!(written, ["0", "100", "0.65", "-0.05"]);
}
