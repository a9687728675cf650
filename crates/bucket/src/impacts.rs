//! Impacts and landings.

use pomona_effects::{FruitStat, Stance, Trigger};
use pomona_physics::{Collider, Fx, Impact, Vec2};

use crate::Event;
use crate::access::Access;
use crate::agenda::Cause;
use crate::pile::{Flight, Pile};
use crate::support::{NEAR_FLOOR, is_in_pile};
use crate::units::{px, whole};

/// The closing speed from which an impact is a bounce for cards.
pub const BOUNCE_SPEED: Fx = px(120);
/// A fruit's bounces count up to this many between two drops, so that waiting pays nothing.
const MAX_BOUNCES: u32 = 8;
/// A fruit that brushes a wall faster than this, and well above the floor, is still falling.
const SLIDING_SPEED: Fx = px(150);
/// A fruit that is slower than this against anything at all has come to rest there.
const RESTING_SPEED: Fx = px(10);
/// A fruit that lands dead centre on another is tipped off at this speed. Exact arithmetic would
/// otherwise balance a tower of them.
const TIPPING_SPEED: Fx = px(45);

pub(crate) fn read_impacts(access: &mut Access) {
    for at in 0..access.pile.world.impacts().len() {
        let impact = access.pile.world.impacts()[at];
        read_impact(access, impact);
    }
    for index in 0..access.pile.len() {
        if access.pile[index].flight != Flight::Landed {
            shed_from_pest(access, index);
            try_to_land(access, index);
        }
    }
}

fn read_impact(access: &mut Access, impact: Impact) {
    // Either may be a part of the pest.
    let colliders = [Collider::Body(impact.body), impact.other];
    let fruits = colliders.map(|it| access.pile.fruit_of(it));
    let mut fruits = fruits.into_iter().flatten();
    let Some(one) = fruits.next() else {
        return;
    };
    let two = fruits.next();
    // The younger fruit is nearly always the one that moved.
    let (striker, struck) = two.map_or((one, None), |two| (one.max(two), Some(one.min(two))));
    let hard = impact.speed >= BOUNCE_SPEED;
    for index in [Some(striker), struck].into_iter().flatten() {
        let fruit = &mut access.pile[index];
        fruit.bounces = (fruit.bounces.saturating_add(hard.into())).min(MAX_BOUNCES);
        fruit.banks = (fruit.banks.saturating_add((hard && two.is_none()).into())).min(MAX_BOUNCES);
        if let Some(left) = fruit.lively.checked_sub(1) {
            access.pile.set_lively(index, left, access.rulebook);
        }
    }
    let glows = |index: usize| access.pile[index].is(FruitStat::Bounce);
    let (shown, other) = match struck {
        Some(struck) if glows(struck) && !glows(striker) => (struck, Some(striker)),
        _ => (striker, struck),
    };
    access.agenda.report(Event::Impact {
        fruit: access.pile[shown].id,
        other: other.map(|index| access.pile[index].id),
        tier: access.pile[shown].tier,
        at: impact.point,
        speed: impact.speed,
        glow: glows(shown),
    });
    if hard && access.rulebook.hand.listens(Trigger::Impact) {
        announce_hit(access, Trigger::Impact, striker, None, impact.speed);
    }
}

/// The stance of the pest that a collider is part of, unless that lies on the pile.
fn stance_aloft(pile: &Pile, collider: Collider) -> Option<Stance> {
    let pest = pile.pest.as_ref().filter(|pest| pest.owns(collider))?;
    Some(pest.def.body.stance).filter(|&it| it != Stance::Loose)
}

/// A fruit that stops on a fixed pest slips through it, and one on a hanging pest is tipped off.
fn shed_from_pest(access: &mut Access, index: usize) {
    let pile = &mut *access.pile;
    if pile.pest.is_none() || pile.velocity(index).length() >= RESTING_SPEED {
        return;
    }
    let touching = pile.world.touching_body(pile[index].body);
    match touching.filter_map(|it| stance_aloft(pile, it)).max() {
        Some(stance) if stance.is_fixed() => pile[index].flight = Flight::Thrown,
        Some(_) if pile.world.touching_body(pile[index].body).count() == 1 => tip(pile, index),
        Some(_) | None => {}
    }
}

fn tip(pile: &mut Pile, index: usize) {
    let side = if pile[index].id.get().is_multiple_of(2) {
        1
    } else {
        -1
    };
    pile.kick(index, Vec2::new(TIPPING_SPEED * side, Fx::ZERO));
}

/// A fruit lands on the pile, on the floor, or wherever else it stops. Meeting a fruit in the air
/// is no landing.
fn try_to_land(access: &mut Access, index: usize) {
    let (pile, rulebook) = (&*access.pile, access.rulebook);
    let (body, at, radius) = (pile[index].body, pile.position(index), pile.radius(index));
    let touching = || {
        let all = pile.world.touching_body(body);
        (all.filter(|&it| stance_aloft(pile, it).is_none())).map(|it| pile.fruit_of(it))
    };
    if touching().next().is_none() {
        return;
    }
    let landed = touching()
        .flatten()
        .filter(|&it| pile[it].flight == Flight::Landed);
    let support = landed.filter(|&it| is_in_pile(pile, rulebook, it)).max();
    if support.is_none() {
        let (speed, is_low) = (
            pile.velocity(index).length(),
            at.y + radius <= rulebook.line(),
        );
        let slid = at.y - radius < NEAR_FLOOR || speed < SLIDING_SPEED;
        let on_glass = touching().any(|fruit| fruit.is_none());
        if !(is_low && on_glass && slid || speed < RESTING_SPEED) {
            return;
        }
        if !is_low {
            // It is stuck above the line, where no card should take it for part of the pile.
            access.pile[index].flight = Flight::Landed;
            return;
        }
    }
    if let Some(support) = support.filter(|&it| (access.pile.position(it).x - at.x).abs() < px(2))
        && !access.pile[index].can_merge_with(&access.pile[support])
    {
        tip(access.pile, index);
    }
    if std::mem::replace(&mut access.pile[index].flight, Flight::Landed) == Flight::Dropped {
        access.pile[index].fall = access.rulebook.fall_to(at);
        let own =
            |hit: &&Impact| hit.body == body || access.pile.fruit_of(hit.other) == Some(index);
        let speed = access
            .pile
            .world
            .impacts()
            .iter()
            .filter(own)
            .map(|hit| hit.speed)
            .max();
        announce_hit(
            access,
            Trigger::Land,
            index,
            support,
            speed.unwrap_or_default(),
        );
    }
}

fn announce_hit(
    access: &mut Access,
    trigger: Trigger,
    index: usize,
    struck: Option<usize>,
    speed: Fx,
) {
    let mut cause = Cause::new(trigger, Some(access.facts(index)));
    cause.happening.struck = struck.map(|it| access.facts(it));
    cause.happening.speed = whole(speed).unsigned_abs();
    access.agenda.queue(cause);
}
