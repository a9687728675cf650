//! Actions that add fruit.

use pomona_effects::{Dice, Facts, Mark, Marks, SpawnFrom, Tier, TierChoice, Trigger};
use pomona_physics::{Fx, Vec2};

use crate::Event;
use crate::access::Access;
use crate::agenda::Cause;
use crate::pile::{Flight, NewFruit};
use crate::units::{fx, px, whole};

/// Effects add no fruit to a bucket that holds this much.
const CROWDED: usize = 150;
/// The radius that a sprout grows from.
const SPROUT: Fx = px(5);
/// How fast the halves of a split fruit, and fruit added beside another, set off sideways.
const SCATTER: i32 = 260;

#[derive(Clone, Copy)]
pub(super) struct Order {
    pub tier: TierChoice,
    pub from: SpawnFrom,
    pub mark: Option<Mark>,
    pub count: u32,
}

pub(super) fn spawn(
    access: &mut Access,
    order: Order,
    targets: &[Facts],
    dice: &mut Dice,
    cause: &Cause,
) {
    // With no target the order is carried out once, for no one.
    for target in (0..targets.len().max(1)).map(|at| targets.get(at)) {
        for _ in 0..(order.count as usize).min(CROWDED.saturating_sub(access.pile.len())) {
            let new = new_fruit(access, order.tier.resolve(target), order.from, target, dice);
            add_spawned(
                access,
                NewFruit {
                    marks: order.mark.map_or(Marks::NONE, Marks::from),
                    ..new
                },
                cause,
            );
        }
    }
}

fn new_fruit(
    access: &Access,
    tier: Tier,
    from: SpawnFrom,
    target: Option<&Facts>,
    dice: &mut Dice,
) -> NewFruit {
    let radius = fx(access.rulebook.fruit.of(tier).radius);
    let mut anywhere_at = |y: Fx| {
        let (left, right) = access.rulebook.container.span(y);
        Vec2::new(
            px(dice.between(whole(left + radius), whole(right - radius))),
            y,
        )
    };
    let (at, flight, sideways) = match (from, target) {
        (SpawnFrom::Here, Some(fruit)) => {
            let side = if dice.below(2) == 0 { 1 } else { -1 };
            let above = Vec2::from_ints(fruit.x + side * fruit.radius, fruit.y + fruit.radius);
            (
                above,
                Flight::Thrown,
                side * dice.between(SCATTER / 2, SCATTER),
            )
        }
        (SpawnFrom::Floor, _) => (anywhere_at(SPROUT), Flight::Landed, 0),
        (SpawnFrom::Top, _) | (SpawnFrom::Here, None) => (
            anywhere_at(access.rulebook.drop_height()),
            Flight::Thrown,
            0,
        ),
    };
    let new = NewFruit::new(tier, access.rulebook.container.keep_inside(at, SPROUT));
    NewFruit {
        velocity: Vec2::from_ints(sideways, 0),
        flight,
        grows_from: Some(SPROUT),
        ..new
    }
}

pub(super) fn split(access: &mut Access, index: usize, cause: &Cause) {
    let Some(tier) = access.pile[index].tier.previous() else {
        return;
    };
    if access.pile.len() >= CROWDED {
        return;
    }
    let (centre, half) = (access.pile.position(index), access.pile.radius(index) / 2);
    access.discard(index);
    for side in [-1, 1] {
        let at = centre + Vec2::new(half * i64::from(side), Fx::ZERO);
        let velocity = Vec2::from_ints(side * SCATTER, SCATTER);
        add_spawned(
            access,
            NewFruit {
                velocity,
                grows_from: Some(half),
                ..NewFruit::new(tier, at)
            },
            cause,
        );
    }
}

fn add_spawned(access: &mut Access, new: NewFruit, cause: &Cause) {
    let Some(index) = access.pile.add(new, access.rulebook) else {
        return;
    };
    access.chain_in(index, cause);
    let fruit = access.facts(index);
    access.agenda.report(Event::Spawned {
        fruit: fruit.id,
        tier: new.tier,
        at: new.at,
    });
    access.agenda.queue(cause.then(Trigger::Spawn, fruit));
}
