//! What a stall's order is worth to a bot. An order is optional, so it only tips a close choice.

use std::cmp::Reverse;

use pomona_rules::{Event, Run};

use crate::aim::Spot;

/// In greedy's merit: as much as a bullseye adds to a merge, and less than the merge.
const SERVES_ORDER: i32 = 400;
/// In search's merit, beside any coins that it pays.
const A_STEP: i128 = 150;
const FILLED: i128 = 500;

/// Moves up the drops that would count towards the open order.
pub(crate) fn favour(run: &Run, mut spots: Vec<Spot>) -> Vec<Spot> {
    for spot in &mut spots {
        spot.merit += SERVES_ORDER * i32::from(run.would_serve_order(spot.x));
    }
    spots.sort_by_key(|spot| Reverse(spot.merit));
    spots
}

pub(crate) fn merit(events: &[Event]) -> i128 {
    let worth = |event: &Event| match event {
        Event::OrderAdvanced => A_STEP,
        Event::OrderFilled => FILLED,
        _ => 0,
    };
    events.iter().map(worth).sum()
}
