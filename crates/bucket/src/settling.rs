//! Whether the pile has come to rest.

use pomona_physics::Fx;

use crate::pile::{Flight, Pile};
use crate::units::px;

/// A pile that has been slower than this for so many ticks has settled, asleep or not. The wait
/// outlasts the top of a bounce.
const CALM_SPEED: Fx = px(30);
const CALM_TICKS: u32 = 20;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Settling {
    /// The ticks for which all fruit has been slow.
    pub calm: u32,
}

impl Settling {
    pub(crate) fn watch(&mut self, pile: &Pile) {
        self.calm = match pile.world.all_asleep() {
            true => CALM_TICKS,
            false if is_slow(pile) => self.calm.saturating_add(1).min(CALM_TICKS),
            false => 0,
        };
    }

    /// At rest, with nothing falling, growing or in danger.
    pub(crate) fn is_done(self, pile: &Pile) -> bool {
        let at_rest = pile.world.all_asleep() || self.calm >= CALM_TICKS && is_slow(pile);
        let mut fruits = pile.iter();
        at_rest
            && fruits.all(|it| it.flight == Flight::Landed && !it.is_changing() && it.danger == 0)
    }
}

fn is_slow(pile: &Pile) -> bool {
    // The newest fruit is the likeliest to be moving.
    let mut speeds = (0..pile.len()).rev().map(|index| pile.velocity(index));
    speeds.all(|velocity| velocity.length_squared() < CALM_SPEED * CALM_SPEED)
}
