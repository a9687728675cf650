//! Search's aim: greedy's best few drops are played out on clones of the game.
//!
//! The clones come from [`Run::imagined`], so whatever the player cannot see is drawn afresh.
//! A try is judged in the units of [`clutter`], in which a stray fruit counts 100.

use pomona_rules::bucket::Event::PestHit;
use pomona_rules::{Command, Event, HeldCard, Outcome, Phase, Run};

use crate::pile::{Circle, Pile};
use crate::{aim, stall};

const TRIES: usize = 11;
/// Drops nearer together than this many pixels are too alike to try both.
const APART: i16 = 12;
/// A try ends after this many ticks, or sooner if the pile is still.
const TICKS_A_TRY: u32 = 110;

/// What it is worth to score at the rate that just meets the quota.
const A_DROP_ON_PAR: i128 = 600;
const A_STREAK_LEVEL: i128 = 400;
const A_COIN: i128 = 150;
/// For each card that has grown.
const GROWTH: i128 = 120;
const A_WOUND: i128 = 450;
const A_BOSS_WOUND: i128 = 1100;
const OVERFLOW: i128 = 100_000;

const A_FRUIT: i32 = 100;
const A_TIER_ON_TOP: i32 = 50;
/// Clutter rises steeply once the pile is within this many pixels of the line.
const SAFE_HEADROOM: i32 = 120;
const A_PIXEL_TOO_HIGH: i32 = 12;

pub(crate) fn aim(run: &Run, pile: &Pile, seed: u64) -> i16 {
    let mut places: Vec<i16> = Vec::new();
    for spot in stall::favour(run, aim::ranked(pile)) {
        if places.len() < TRIES && places.iter().all(|x| (x - spot.x).abs() >= APART) {
            places.push(spot.x);
        }
    }
    // Some cards ask for a wall, which greedy has no reason to try.
    if !run.slots().is_empty() {
        let walls = pile.reach().into_iter().filter(|x| !places.contains(x));
        places.extend(walls.collect::<Vec<_>>());
    }
    let imagined = run.imagined(seed);
    places
        .into_iter()
        .max_by_key(|&x| play_out(&imagined, x))
        .unwrap_or(0)
}

fn play_out(before: &Run, x: i16) -> Option<i128> {
    let (mut run, mut events) = (before.clone(), Vec::new());
    run.apply(&Command::Drop { x }, &mut events).ok()?;
    let (mut wounds, mut order) = (0, 0);
    for _ in 0..TICKS_A_TRY {
        run.tick(&mut events);
        order += stall::merit(&events);
        let hits = events
            .drain(..)
            .filter(|it| matches!(it, Event::Bucket(PestHit { .. })));
        wounds += hits.count() as i128;
        if run.bucket().is_settled() {
            break;
        }
    }
    let overflowed = run.phase() == Phase::Over(Outcome::Overflow);
    let points = points_merit(before, run.score().saturating_sub(before.score()));
    let clutter = i128::from(clutter(&Pile::new(run.bucket())));
    let a_wound = if before.boss_stands() {
        A_BOSS_WOUND
    } else {
        A_WOUND
    };
    Some(
        points + order + a_wound * wounds + lasting_merit(before, &run)
            - clutter
            - OVERFLOW * i128::from(overflowed),
    )
}

/// What a drop has left for later: the streak, coins, and cards that have grown.
fn lasting_merit(before: &Run, after: &Run) -> i128 {
    let bucket = after.bucket();
    // A drop is not judged until the pile is still, which a try may not wait for.
    let will_miss = !bucket.is_settled() && bucket.merges() == before.bucket().merges();
    let level = bucket.streak().map_or(0, |streak| {
        let miss = bucket.rules().streak.miss * u32::from(will_miss);
        streak.level.saturating_sub(miss)
    });
    let cards = before.slots().iter().flat_map(HeldCard::effects);
    let growth = cards.map(|(card, _)| {
        let id = &before.content().card(card).id;
        after.hand().tally(id).cmp(&before.hand().tally(id)) as i128
    });
    // What a cleared round pays is the same whichever drop clears it.
    let coins = match after.phase() {
        Phase::Playing => after.coins().saturating_sub(before.coins()),
        Phase::Shop | Phase::Over(_) => 0,
    };
    A_STREAK_LEVEL * i128::from(level) + GROWTH * growth.sum::<i128>() + A_COIN * i128::from(coins)
}

/// Cards scale points without bound, so they count against a par: a drop's share of the quota,
/// or with no quota of the score so far. Points past the quota are not kept, and at last
/// call the others matter more as the drops run out.
fn points_merit(run: &Run, points: u64) -> i128 {
    let (points, total, drops) = match run.round() {
        Some(round) => {
            let needed = round.quota.saturating_sub(round.score);
            let is_late = run.last_call().is_some_and(|it| it.drops_until <= 1);
            let urgency = if is_late {
                1 + round.drops / round.drops_left.max(1)
            } else {
                1
            };
            (points.min(needed), round.quota, round.drops * urgency)
        }
        None => (points, run.score(), run.bucket().drops()),
    };
    A_DROP_ON_PAR * i128::from(points) * i128::from(drops) / i128::from(total.max(1))
}

/// How hard a pile is to play on, less something for a good place for the next fruit.
fn clutter(pile: &Pile) -> i32 {
    let too_high = (SAFE_HEADROOM - pile.headroom()).max(0);
    let next_drop = aim::ranked(pile).first().map_or(0, |spot| spot.merit);
    let fruit: i32 = pile.circles().map(|fruit| misplacement(pile, fruit)).sum();
    fruit + A_PIXEL_TOO_HIGH * too_high - next_drop / 2
}

/// A fruit is in the way if it is large and high, under larger ones, or far from its next merges.
fn misplacement(pile: &Pile, fruit: &Circle) -> i32 {
    let others = pile.circles().filter(|other| !std::ptr::eq(*other, fruit));
    let covers = |other: &&Circle| {
        other.y > fruit.y && (other.x - fruit.x).abs() < other.radius + fruit.radius / 2
    };
    let on_top: i32 = others
        .clone()
        .filter(covers)
        .map(|other| (other.tier - fruit.tier).max(0))
        .sum();
    let gap_to = |tier: i32, most: i32| {
        let gaps = others
            .clone()
            .filter(|other| other.tier == tier)
            .map(|other| fruit.gap(other));
        gaps.min().map_or(0, |gap| gap.min(most))
    };
    let apart = (gap_to(fruit.tier, 150) + gap_to(fruit.tier + 1, 100)) * fruit.radius / 25;
    let bulk = fruit.radius * fruit.radius * (500 + fruit.y) / 10_000;
    A_FRUIT + A_TIER_ON_TOP * on_top + apart + bulk
}
