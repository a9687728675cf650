//! Search aim: greedy's best few drops are played out on clones of the game.
//!
//! The clones come from [`Run::imagined`], so whatever the player cannot see is drawn afresh.

use pomona_rules::{Command, Outcome, Phase, Run};

use crate::aim;
use crate::pile::Pile;

const TRIES: usize = 7;
/// Drops nearer together than this many pixels are too alike to try both.
const APART: i16 = 20;
/// Long enough to fall, roll and start a chain.
const TICKS_A_TRY: u32 = 110;

/// What the best try's points are worth, against the untidiness of [`clutter`].
const BEST_POINTS: i64 = 500;
const A_FRUIT: i64 = 100;
const A_BURIED_TIER: i64 = 12;
/// Clutter rises steeply once the pile is within this many pixels of the line.
const SAFE_HEADROOM: i32 = 120;
const A_PIXEL_TOO_HIGH: i64 = 6;
const OVERFLOW: i64 = 100_000;

struct Try {
    x: i16,
    points: u64,
    clutter: i64,
}

pub(crate) fn aim(run: &Run, pile: &Pile, seed: u64) -> i16 {
    let mut places: Vec<i16> = Vec::new();
    for spot in aim::ranked(pile) {
        if places.len() < TRIES && places.iter().all(|x| (x - spot.x).abs() >= APART) {
            places.push(spot.x);
        }
    }
    let imagined = run.imagined(seed);
    let tries: Vec<_> = places
        .into_iter()
        .filter_map(|x| play_out(imagined.clone(), x))
        .collect();
    // Cards scale points without bound, so they count as a share of the best try's.
    let most = tries.iter().map(|one| one.points).max().unwrap_or(0).max(1);
    let share = |points| (i128::from(points) * i128::from(BEST_POINTS) / i128::from(most)) as i64;
    let best = tries
        .iter()
        .min_by_key(|one| one.clutter - share(one.points));
    best.map_or(0, |one| one.x)
}

fn play_out(mut run: Run, x: i16) -> Option<Try> {
    let before = run.score();
    let mut events = Vec::new();
    run.apply(&Command::Drop { x }, &mut events).ok()?;
    for _ in 0..TICKS_A_TRY {
        run.tick(&mut events);
        events.clear();
    }
    let overflowed = run.phase() == Phase::Over(Outcome::Overflow);
    let clutter = clutter(&Pile::new(run.bucket())) + OVERFLOW * i64::from(overflowed);
    Some(Try {
        x,
        points: run.score().saturating_sub(before),
        clutter,
    })
}

/// How hard a pile is to play on: much fruit, small fruit under large, and little room.
fn clutter(pile: &Pile) -> i64 {
    let pairs = pile
        .circles()
        .flat_map(|a| pile.circles().map(move |b| (a, b)));
    let covering = pairs.filter(|(over, under)| over.y > under.y && over.gap(under) < 10);
    let buried: i32 = covering
        .map(|(over, under)| (over.tier - under.tier).max(0))
        .sum();
    let too_high = (SAFE_HEADROOM - pile.headroom()).max(0);
    A_FRUIT * pile.fruits.len() as i64
        + A_BURIED_TIER * i64::from(buried)
        + A_PIXEL_TOO_HIGH * i64::from(too_high)
}
