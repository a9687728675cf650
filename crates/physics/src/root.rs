//! The square root of the solver's hot paths. It gives what `isqrt` does, with no division and no branch.

/// For the top byte of a number from ¼ to 1: the reciprocal of its root, with 14 fractional bits.
static GUESSES: [u16; 256] = {
    let (mut guesses, mut top) = ([0; 256], 64);
    while top < 256 {
        guesses[top] = ((1_u64 << 37) / (2 * top as u64 + 1)).isqrt() as u16;
        top += 1;
    }
    guesses
};

/// Rounded down. A negative number gives 0.
#[inline]
pub(crate) fn root(square: i64) -> i64 {
    let square = square.max(0).cast_unsigned();
    let halvings = (square | 1).leading_zeros() / 2;
    // From ¼ to 1, with 64 fractional bits, and with 32.
    let fine = square << (2 * halvings);
    let coarse = fine >> 32;
    // Newton's step, y × (3 − x y²) / 2, doubles the 8 good bits. It never overshoots by more than its rounding.
    let mut reciprocal = u64::from(GUESSES[(fine >> 56) as usize]) << 16;
    for _ in 0..2 {
        let nearly_one = (((coarse * reciprocal) >> 32) * reciprocal) >> 30;
        reciprocal = (reciprocal * ((3 << 30) - nearly_one)) >> 31;
    }
    // A last step on the root itself, from safely below it, leaves it at most 1 short.
    let low = ((coarse * reciprocal) >> 30).saturating_sub(16);
    let near =
        (low + ((((fine - low * low) >> 8) * reciprocal.saturating_sub(4)) >> 55)) >> halvings;
    (near + u64::from((near + 1) * (near + 1) <= square)).cast_signed()
}

#[cfg(test)]
mod tests {
    use super::root;

    #[test]
    fn it_agrees_with_the_standard_root_at_and_between_squares_of_every_size() {
        let check = |square: i64| assert_eq!(root(square), square.max(0).isqrt(), "{square}");
        (-2..100_000).chain([i64::MIN, i64::MAX]).for_each(check);
        let mut side: i64 = 300;
        while side < i64::MAX.isqrt() {
            [-1, 0, 1, side]
                .into_iter()
                .for_each(|more| check(side * side + more));
            side += side / 50_000 + 1;
        }
        // The guess is worst at the ends of its range.
        for top in 64..=256_i128 {
            for shift in 0..56 {
                [-1, 0]
                    .into_iter()
                    .for_each(|more| check(((top << shift) + more).min(i64::MAX.into()) as i64));
            }
        }
    }
}
