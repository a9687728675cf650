//! The action that ties fruit with a rope.

use pomona_effects::{Mark, Tie, TieTo};

use super::marks;
use crate::access::Access;
use crate::agenda::Cause;
use crate::pile::{Flight, RopeEnd};
use crate::units::whole;

/// The rope that is left over a hung fruit, unless the action says.
const USUAL_HANG: i32 = 260;
/// A hung fruit stays this far under the height of a drop, out of the held fruit's way.
const UNDER_DROP: i32 = 60;

pub(super) fn tie(access: &mut Access, index: usize, tie: Tie, cause: &Cause) {
    let (fruit, fruits) = (access.facts(index), access.all_facts());
    let (view, rulebook) = (access.view(&fruits), access.rulebook);
    let end = match tie.to {
        TieTo::Twin => view.nearest_twin(&fruit).map(|it| RopeEnd::Fruit(it.id)),
        TieTo::Nearest => view.nearest(&fruit).map(|it| RopeEnd::Fruit(it.id)),
        TieTo::Concerned => cause.happening.subject.map(|it| RopeEnd::Fruit(it.id)),
        TieTo::Ceiling => {
            let over =
                rulebook.drop_point(access.pile.position(index).x, access.pile.radius(index));
            Some(RopeEnd::Ceiling(whole(over.x)))
        }
    };
    let Some(end) = end else { return };
    let span = match end {
        RopeEnd::Fruit(_) => tie.length.unwrap_or(0),
        RopeEnd::Ceiling(_) => {
            let shortest = rulebook.fruit.ceiling - rulebook.fruit.drop_height + UNDER_DROP;
            tie.length.unwrap_or(USUAL_HANG).max(shortest)
        }
    };
    if !access.pile.tie((fruit.id, end), span, None, rulebook) {
        return;
    }
    let other = end.fruit().and_then(|other| access.pile.find(other));
    if other.is_none() {
        // It may never touch anything, and the pile must still come to rest.
        access.pile[index].flight = Flight::Landed;
    }
    for tied in [index].into_iter().chain(other) {
        access.pile[tied].steer();
        access.chain_in(tied, cause);
        marks::mark(access, tied, Mark::Tied, tie.drops, cause);
    }
}
