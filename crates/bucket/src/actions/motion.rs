//! Actions that move fruit.

use pomona_effects::{BucketStat, Dec, Dice, Facts, FruitStat, Toward, Trigger};
use pomona_physics::{Blast, Fx, Vec2, limits};

use crate::Event;
use crate::access::Access;
use crate::agenda::Cause;
use crate::pile::Flight;
use crate::units::{accepted, fx_within, place_of, px, scaled, whole};

fn speed(value: Dec) -> Fx {
    fx_within(value, -limits::MAX_SPEED..=limits::MAX_SPEED)
}

/// An impulse on every fruit but the one at its centre, falling linearly to nothing at its
/// radius. A negative one pulls inward.
pub(super) fn blast(access: &mut Access, centre: &Facts, radius: i32, impulse: Dec, cause: &Cause) {
    let index = access.pile.find(centre.id);
    let at = index.map_or_else(|| place_of(centre), |index| access.pile.position(index));
    let radius = scaled(
        Dec::whole(radius),
        access.rulebook.stat(BucketStat::BlastRadius),
    );
    let radius = fx_within(radius, px(1)..=px(2000));
    let impulse = scaled(impulse, access.rulebook.stat(BucketStat::BlastPower));
    let mut blast = Blast::new(at, radius, fx_within(impulse, limits::IMPULSE));
    blast.spare = index.map(|index| access.pile[index].body);

    for body in accepted(access.pile.world.blast(&blast)).unwrap_or_default() {
        if let Some(index) = access.pile.owner(body) {
            access.chain_in(index, cause);
            let lively = access.pile[index].stats[FruitStat::Lively].count();
            access.pile.set_lively(index, lively, access.rulebook);
        }
    }
    access.agenda.report(Event::Blast {
        at,
        radius,
        inward: impulse < Dec::ZERO,
    });
    access.agenda.queue(cause.then(Trigger::Blast, *centre));
}

pub(super) fn push(access: &mut Access, index: usize, toward: Toward, value: Dec, cause: &Cause) {
    let direction = match toward {
        Toward::Up => Vec2::from_ints(0, 1),
        Toward::Down => Vec2::from_ints(0, -1),
        Toward::Left => Vec2::from_ints(-1, 0),
        Toward::Right => Vec2::from_ints(1, 0),
        Toward::Twin => lob_at_twin(access, index).unwrap_or_default(),
    };
    if direction.x != Fx::ZERO {
        access.pile[index].steer();
    }
    access.pile.kick(index, direction * speed(value));
    access.chain_in(index, cause);
}

/// Aimed above the twin by half the way across, to allow for the fall.
fn lob_at_twin(access: &Access, index: usize) -> Option<Vec2> {
    let fruits = access.all_facts();
    let twin = access.view(&fruits).nearest_twin(&fruits[index])?;
    let to = place_of(twin) - access.pile.position(index);
    Vec2::new(to.x, to.y + to.x.abs() / 2).normalized()
}

pub(super) fn shake(access: &mut Access, value: Dec, dice: &mut Dice, cause: &Cause) {
    let most = whole(speed(value.abs()));
    for index in 0..access.pile.len() {
        let kick = Vec2::from_ints(dice.between(-most, most), dice.between(most / 2, most));
        if access.pile[index].flight == Flight::Landed {
            access.pile.kick(index, kick);
            access.chain_in(index, cause);
        }
    }
    access.agenda.report(Event::Shaken { speed: px(most) });
}

/// Drops a fruit over its highest twin, which is the one least buried.
pub(super) fn carry(access: &mut Access, index: usize, cause: &Cause) {
    let (fruit, fruits) = (access.facts(index), access.all_facts());
    let twins = access
        .view(&fruits)
        .pile()
        .filter(|it| it.tier == fruit.tier && it.id != fruit.id);
    let Some(twin) = twins.max_by_key(|twin| twin.y) else {
        return;
    };
    let from = access.pile.position(index);
    let to = access
        .rulebook
        .drop_point(px(twin.x), access.pile.radius(index));
    let body = access.pile[index].body;
    accepted(access.pile.world.set_position(body, to));
    accepted(access.pile.world.set_velocity(body, Vec2::ZERO));
    access.pile[index].flight = Flight::Thrown;
    access.pile[index].steer();
    access.chain_in(index, cause);
    access.agenda.report(Event::Moved {
        fruit: fruit.id,
        from,
        to,
    });
}
