//! Greedy aim: every drop is judged by where it first touches, with no simulation.
//!
//! Merit has no unit. One point is worth landing one pixel lower.

use std::cmp::Reverse;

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
const NEAR_TWIN_A_PIXEL: i32 = 6;
const ON_NEXT_TIER: i32 = 90;
const COVERING_A_TIER: i32 = 45;
const OVER_THE_LINE: i32 = 800;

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
    let mut spots: Vec<_> = places.map(|x| judge(pile, x)).collect();
    spots.sort_by_key(|spot| Reverse(spot.merit));
    spots
}

fn judge(pile: &Pile, x: i16) -> Spot {
    let fruit = pile.landing(x);
    let links = chain_length(pile, fruit);
    let fit = match links {
        0 => resting_merit(pile, &fruit) - fruit.y,
        // The higher of two hits on a twin is the squarer, and so the surer.
        _ => MERGE + CHAIN_LINK * (links - 1) + fruit.y / 2,
    };
    // Large fruit goes left and small fruit right, so that the tiers stay in order.
    let side = (2 - fruit.tier) * fruit.x / 8;
    Spot {
        x,
        merges: links > 0,
        merit: fit + side,
    }
}

/// How many merges would follow one another if nothing moved.
fn chain_length(pile: &Pile, landed: Circle) -> i32 {
    let mut rest: Vec<_> = pile.circles().collect();
    let (mut fruit, mut links) = (Some(landed), 0);
    while let Some(now) = fruit {
        let touch = if links == 0 { TOUCH } else { CHAIN_TOUCH };
        let twin = rest
            .iter()
            .position(|other| now.merges_with(other) && now.gap(other) <= touch);
        let Some(twin) = twin else { break };
        fruit = pile.merged(&now, rest.swap_remove(twin));
        links += 1;
    }
    links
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
