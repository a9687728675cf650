//! A fruit to and from its stored form.

use pomona_effects::{Dec, FruitId, Id, Mark};
use pomona_formats::current as stored;
use pomona_physics::{BodyDef, BodyId, Fx, Vec2};

use super::{LONGEST_WAIT, check, load_link, load_tier, save_link};
use crate::BucketError;
use crate::pile::{Flight, Fruit, Pile};
use crate::rulebook::Rulebook;
use crate::streak::Shot;
use crate::units::px;

/// Lengths, speeds and angles are stored in this many parts of a pixel or radian.
const PARTS: i64 = 256;

pub(super) fn parts(value: Fx) -> i32 {
    (value * PARTS).round().to_num()
}

pub(super) fn from_parts(parts: i32) -> Fx {
    px(parts) / PARTS
}

/// `now` is the ticks played.
pub(crate) fn save(pile: &Pile, index: usize, now: u64) -> Option<stored::Fruit> {
    let fruit = &pile[index];
    let body = pile.world.body(fruit.body)?;
    let motion = [body.velocity().x, body.velocity().y, body.spin()].map(parts);
    let transient = stored::Transient {
        flight: match fruit.flight {
            Flight::Landed => stored::Flight::Landed,
            Flight::Dropped => stored::Flight::Dropped,
            Flight::Thrown => stored::Flight::Thrown,
        },
        fall: fruit.fall,
        added_mass: fruit.added_mass.milli() as i32,
        added_size: fruit.added_size.milli() as i32,
        growing: fruit.growing,
        easing: (fruit.easing > 0).then(|| (fruit.easing, parts(body.radius()))),
        arming: fruit.arming,
        danger: fruit.danger,
        link: fruit.link.map(|link| save_link(link, now)),
    };
    Some(stored::Fruit {
        id: fruit.id.get(),
        tier: fruit.tier.get(),
        at: [body.position().x, body.position().y].map(parts),
        angle: parts(body.angle()),
        motion: (motion != [0; 3]).then_some(motion),
        age: fruit.age,
        marks: fruit
            .marks
            .iter()
            .map(|mark| (mark.id().to_owned(), fruit.wears_off[mark as usize]))
            .collect(),
        bounces: fruit.bounces,
        banks: fruit.banks,
        lively: fruit.lively,
        shot: fruit.shot.map(|shot| stored::Shot {
            merges_before: shot.merges_before,
            can_hit: shot.can_hit,
            can_miss: shot.can_miss,
        }),
        led_by: fruit.led_by.as_ref().map(Id::to_string),
        transient: (transient != stored::Transient::default()).then_some(transient),
    })
}

/// Adds a saved fruit, on its body from the solver cache or else on a new one.
pub(crate) fn load(
    pile: &mut Pile,
    rulebook: &Rulebook,
    now: u64,
    saved: &stored::Fruit,
    cached: Option<BodyId>,
) -> Result<(), BucketError> {
    let in_order = pile.last().is_none_or(|last| last.id.get() < saved.id);
    check(
        in_order && saved.id < pile.next_id,
        "its fruit ids are out of order",
    )?;
    let transient = saved.transient.unwrap_or_default();
    let easing = transient.easing.map_or(0, |(ticks, _)| ticks);
    let longest = transient.growing.max(easing).max(transient.arming);
    check(longest <= LONGEST_WAIT, "a fruit's clock is out of range")?;

    let body = cached.map_or_else(|| rebuild_body(pile, rulebook, saved), Ok)?;
    let mut fruit = Fruit {
        flight: match transient.flight {
            stored::Flight::Landed => Flight::Landed,
            stored::Flight::Dropped => Flight::Dropped,
            stored::Flight::Thrown => Flight::Thrown,
        },
        age: saved.age,
        bounces: saved.bounces,
        fall: transient.fall,
        added_mass: Dec::from_milli(transient.added_mass),
        added_size: Dec::from_milli(transient.added_size),
        banks: saved.banks,
        lively: saved.lively,
        shot: saved.shot.map(|shot| Shot {
            merges_before: shot.merges_before,
            can_hit: shot.can_hit,
            can_miss: shot.can_miss,
        }),
        led_by: saved.led_by.as_deref().map(Id::from),
        growing: transient.growing,
        easing,
        arming: transient.arming,
        danger: transient.danger,
        link: transient.link.map(|link| load_link(link, now)),
        ..Fruit::new(FruitId::new(saved.id), body, load_tier(saved.tier)?)
    };
    for (name, wears_off) in &saved.marks {
        let mark = Mark::ALL.into_iter().find(|mark| mark.id() == name);
        let mark = mark.ok_or(BucketError::Damaged("a fruit has an unknown mark"))?;
        fruit.marks = fruit.marks.with(mark);
        fruit.wears_off[mark as usize] = *wears_off;
    }
    // Set here so that the first refresh does not take them for a change.
    fruit.stats = rulebook
        .hand
        .fruit_stats(fruit.tier, fruit.armed_marks(), fruit.age);
    if cached.is_none() {
        let full = rulebook.radius_of(fruit.tier, &fruit.stats, fruit.added_size);
        let so_far = transient
            .easing
            .map(|(_, radius)| from_parts(radius).clamp(px(2), px(110)));
        pile.world.set_radius(body, so_far.unwrap_or(full))?;
    }
    pile.adopt(fruit);
    Ok(())
}

/// Moved inside the glass if need be, since the bucket's shape may have changed.
fn rebuild_body(
    pile: &mut Pile,
    rulebook: &Rulebook,
    saved: &stored::Fruit,
) -> Result<BodyId, BucketError> {
    let [x, y] = saved.at.map(from_parts);
    check(
        x.abs().max(y.abs()) <= px(2000),
        "a fruit is far outside it",
    )?;
    let [vx, vy, spin] = saved.motion.unwrap_or_default().map(from_parts);
    let mut def = BodyDef::new(
        rulebook.container.keep_inside(Vec2::new(x, y), px(2)),
        px(2),
    );
    (def.velocity, def.spin, def.angle) = (Vec2::new(vx, vy), spin, from_parts(saved.angle));
    Ok(pile.world.add_body(&def)?)
}
