//! Greedy aim: every drop is judged by where it first touches, with no simulation.
//!
//! Merit has no unit. One point is worth landing one pixel lower.

use std::cmp::Reverse;

use crate::openings::Openings;
use crate::pile::{Circle, Pile};

/// Pixels between the drops that are judged.
const SPACING: usize = 10;
/// A twin this near to the landing is taken to merge.
const TOUCH: i32 = 1;
/// A new fruit grows and is jostled, so it reaches a twin from further off.
const CHAIN_TOUCH: i32 = 10;
/// A twin within this gap may yet be rolled into.
const NEAR: i32 = 40;

const MERGE: i32 = 600;
const CHAIN_LINK: i32 = 400;
const NEAR_TWIN_A_PIXEL: i32 = 10;
const ON_NEXT_TIER: i32 = 90;
const COVERING_A_TIER: i32 = 45;
const OVER_THE_LINE: i32 = 800;
const BULLSEYE: i32 = 400;
/// A drop that wounds a pest is worth a plain merge, and one that wounds a boss is worth a bullseye.
const WOUND: i32 = 700;
const BOSS_WOUND: i32 = 1300;
/// With less room than this, a drop is not spent on a pest.
const ROOM_TO_HUNT: i32 = 50;
/// For a twin left uncovered for the next fruit, and for the one after that.
const OPEN_TWIN: [i32; 2] = [200, 100];
/// A twin that this many drops would hit is as good as wholly uncovered.
const WIDE_OPEN: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub x: i16,
    pub merges: bool,
    pub merit: i32,
}

/// Drops across the whole bucket, the best first.
pub(crate) fn ranked(pile: &Pile) -> Vec<Spot> {
    let [left, right] = pile.reach();
    let places = (left..right).step_by(SPACING).chain([right]);
    let coming = pile.upcoming().take(OPEN_TWIN.len());
    let openings: Vec<_> = coming
        .filter(|_| pile.has_streak())
        .map(|(tier, radius)| Openings::new(pile, tier, radius))
        .collect();
    let mut spots: Vec<_> = places.map(|x| judge(pile, x, &openings)).collect();
    spots.sort_by_key(|spot| Reverse(spot.merit));
    spots
}

pub(crate) fn merges_at(pile: &Pile, x: i16) -> bool {
    judge(pile, x, &[]).merges
}

fn judge(pile: &Pile, x: i16, openings: &[Openings]) -> Spot {
    let (fruit, aim) = pile.landing(x);
    let is_bullseye = aim.bullseye && pile.has_streak();
    let wound = if pile.has_boss { BOSS_WOUND } else { WOUND };
    let (merged, left) = chain(pile, fruit);
    let links = merged.len() as i32;
    let fit = match links {
        0 if aim.wounds && pile.headroom() >= ROOM_TO_HUNT => wound,
        0 => resting_merit(pile, &fruit) - fruit.y,
        // The higher of two hits on a twin is the squarer, and so the surer.
        _ => MERGE + CHAIN_LINK * (links - 1) + fruit.y / 2 + wound / 2 * i32::from(aim.wounds),
    };
    // Large fruit goes left and small fruit right, so that the tiers stay in order.
    let side = (2 - fruit.tier) * fruit.x / 8;
    let open_twins = openings.iter().zip(OPEN_TWIN).map(|(openings, merit)| {
        merit * openings.count_after(&merged, left).min(WIDE_OPEN) as i32 / WIDE_OPEN as i32
    });
    Spot {
        x,
        merges: links > 0,
        merit: fit + side + BULLSEYE * i32::from(is_bullseye) + open_twins.sum::<i32>(),
    }
}

/// The fruit that a drop would merge with in turn if nothing moved, and what it would end as.
fn chain(pile: &Pile, landed: Circle) -> (Vec<Circle>, Option<Circle>) {
    let mut rest: Vec<_> = pile.circles().collect();
    let (mut fruit, mut merged) = (Some(landed), Vec::new());
    while let Some(now) = fruit {
        let touch = if merged.is_empty() {
            TOUCH
        } else {
            CHAIN_TOUCH
        };
        let twin = rest
            .iter()
            .position(|other| now.merges_with(other) && now.gap(other) <= touch);
        let Some(twin) = twin else { break };
        let twin = rest.swap_remove(twin);
        fruit = pile.merged(&now, twin);
        merged.push(*twin);
    }
    (merged, fruit)
}

/// A fruit that does not merge should lie by a twin or the next tier, and bury nothing smaller.
fn resting_merit(pile: &Pile, fruit: &Circle) -> i32 {
    let neighbours = pile.circles().map(|other| match fruit.gap(other) {
        gap if gap >= NEAR => 0,
        gap if fruit.merges_with(other) => NEAR_TWIN_A_PIXEL * (NEAR - gap),
        gap if gap > CHAIN_TOUCH => 0,
        _ if other.tier == fruit.tier + 1 => ON_NEXT_TIER,
        _ => -COVERING_A_TIER * (fruit.tier - other.tier).max(0),
    });
    neighbours.sum::<i32>() - OVER_THE_LINE * i32::from(fruit.top() > pile.line())
}
