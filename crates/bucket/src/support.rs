//! Whether the pile holds a fruit up. One that floats, flies, or hangs from a wall is not in it,
//! so it neither ends the game nor gives a drop somewhere to land.

use pomona_effects::{Dec, FruitStat};
use pomona_physics::Fx;

use crate::forces::flood;
use crate::pile::{Flight, Pile};
use crate::rulebook::Rulebook;
use crate::units::{px, whole};

/// Fruits this close together bear on each other, so that trembling does not part them.
const TREMBLE: Fx = px(3);
/// A fruit that is faster than this, in px/s, is in the air and bears nothing.
const FLYING_SPEED: Fx = px(150);
/// A fruit this near to the floor is on it, or about to be.
pub(crate) const NEAR_FLOOR: Fx = px(30);

/// The fruit within reach of one's weight.
pub(crate) fn neighbours(pile: &Pile, index: usize) -> impl Iterator<Item = usize> {
    let reach = pile.radius(index) + TREMBLE;
    let near = pile.world.bodies_within(pile.position(index), reach);
    // A fruit that has just bounced off another is further from it than that.
    let touching = pile.world.touching_body(pile[index].body);
    (near.filter_map(|body| pile.owner(body)))
        .chain(touching.filter_map(|collider| pile.fruit_of(collider)))
        .filter(move |&other| other != index)
}

/// Whether a fruit has come down, and neither floats nor hangs from the ceiling.
pub(crate) fn has_weight(pile: &Pile, index: usize) -> bool {
    pile[index].flight == Flight::Landed
        && pile[index].stats[FruitStat::Gravity] > -Dec::ONE
        && !pile.is_hung(index)
}

/// Whether the fruit is joined, through others that have weight, to one at rest in the lower half
/// of the bucket. Fruit can also jam above that, on pegs or in a neck. Such a heap counts once it
/// would cover a quarter of the room under the line, so that every game still ends.
pub(crate) fn is_in_pile(pile: &Pile, rulebook: &Rulebook, index: usize) -> bool {
    let line = rulebook.line();
    let footing = (line / 2).max(flood(rulebook));
    let (left, right) = rulebook.container.span(line);
    let mut room = whole(right - left) * whole(line) / 4;
    let bears = |at: usize| has_weight(pile, at);
    let (mut seen, mut open) = (vec![false; pile.len()], vec![index]);
    seen[index] = true;
    while let Some(at) = open.pop() {
        let radius = pile.radius(at);
        room -= whole(radius * radius * Fx::PI);
        let bottom = pile.position(at).y - radius;
        // A fruit on the floor is fast for a moment when it is struck.
        let stays = || bottom <= NEAR_FLOOR || pile.velocity(at).length() < FLYING_SPEED;
        if room <= 0 || bottom <= footing && bears(at) && stays() {
            return true;
        }
        for other in neighbours(pile, at).filter(|&other| bears(other)) {
            if !std::mem::replace(&mut seen[other], true) {
                open.push(other);
            }
        }
    }
    false
}
