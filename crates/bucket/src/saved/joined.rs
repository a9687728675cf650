//! The pest and the ropes to and from their stored forms.

use std::sync::Arc;

use pomona_effects::{FruitId, PestDef, Stance};
use pomona_formats::current as stored;
use pomona_physics::{BodyId, JointId, Vec2, World};

use super::fruit::{from_parts, parts};
use super::{LONGEST_WAIT, check};
use crate::BucketError;
use crate::pest::{Pest, Plan, Post};
use crate::pile::{MAX_ROPES, Pile, Rope, RopeEnd};
use crate::rulebook::Rulebook;
use crate::units::px;

/// No place or length in any bucket is more pixels than this.
const FARTHEST: u32 = 2000;

pub(crate) fn save_pest(pest: &Pest, world: &World) -> stored::Pest {
    let bodies = pest.bodies.iter().filter_map(|&body| world.body(body));
    let segments =
        bodies.map(|it| [it.position(), it.velocity()].map(|it| [it.x, it.y].map(parts)));
    let prey = |plan: &Plan| plan.prey.iter().map(|fruit| fruit.get()).collect();
    stored::Pest {
        id: pest.def.id.to_string(),
        segments: segments.collect(),
        health: pest.health,
        post: [pest.post.x, pest.post.y],
        trip: pest.trip.map(|(goal, ticks)| ([goal.x, goal.y], ticks)),
        height: pest.height,
        moves_made: pest.moves_made,
        until_move: pest.until_move,
        wait: pest.wait,
        plan: pest.plan.as_ref().map(|plan| (prey(plan), plan.x)),
        last_aim: pest.last_aim,
        struck_by: pest.struck_by.map(FruitId::get),
        reeling: pest.reeling,
    }
}

/// Puts a saved pest on its bodies and thread from the solver cache, or else on new ones.
pub(crate) fn load_pest(
    pile: &mut Pile,
    rulebook: &Rulebook,
    (saved, def): (&stored::Pest, Arc<PestDef>),
    cached: Option<(Vec<BodyId>, Option<JointId>)>,
) -> Result<(), BucketError> {
    let (goal, ticks) = saved.trip.unwrap_or_default();
    let planned = saved.plan.as_ref().and_then(|plan| plan.1).unwrap_or(0);
    let mut pixels = [
        saved.post,
        goal,
        [saved.height, planned],
        [saved.last_aim, 0],
    ]
    .into_iter()
    .flatten();
    let is_near = pixels.all(|it| it.unsigned_abs() <= FARTHEST);
    check(is_near, "its pest is far outside it")?;
    let longest = saved.wait.max(ticks);
    check(longest <= LONGEST_WAIT, "its pest's clock is out of range")?;

    let post = |[x, y]: [i32; 2]| Post { x, y };
    let mut pest = Pest {
        health: saved.health.clamp(1, def.health),
        trip: saved.trip.map(|(goal, ticks)| (post(goal), ticks)),
        height: saved.height,
        moves_made: saved.moves_made,
        until_move: saved.until_move.min(def.every),
        wait: saved.wait,
        plan: saved.plan.as_ref().map(|(prey, x)| Plan {
            prey: prey.iter().copied().map(FruitId::new).collect(),
            x: *x,
        }),
        last_aim: saved.last_aim,
        struck_by: saved.struck_by.map(FruitId::new),
        reeling: saved.reeling,
        ..Pest::new(def, post(saved.post))
    };
    if let Some(handles) = cached {
        (pest.bodies, pest.thread) = handles;
    } else {
        let segments = segments_of(saved, &pest);
        pest.embody(segments.into_iter(), &mut pile.world, rulebook)?;
    }
    pile.pest = Some(pest);
    Ok(())
}

/// As saved, unless the content has given it another body since.
fn segments_of(saved: &stored::Pest, pest: &Pest) -> Vec<[Vec2; 2]> {
    let body = pest.def.body;
    let is_free = matches!(body.stance, Stance::Loose | Stance::Hanging);
    if !is_free || saved.segments.len() != usize::from(body.segments) {
        let places = pest.formation(pest.post);
        return places.map(|at| [at, Vec2::ZERO]).collect();
    }
    let most = px(FARTHEST as i32);
    let part = |value| from_parts(value).clamp(-most, most);
    let vector = |[x, y]: [i32; 2]| Vec2::new(part(x), part(y));
    saved.segments.iter().map(|it| it.map(vector)).collect()
}

pub(crate) fn save_ropes(pile: &Pile) -> Vec<stored::Rope> {
    let saved = pile.ropes.iter().filter_map(|rope| {
        Some(stored::Rope {
            fruit: rope.fruit.get(),
            end: match rope.end {
                RopeEnd::Fruit(fruit) => stored::RopeEnd::Fruit(fruit.get()),
                RopeEnd::Ceiling(x) => stored::RopeEnd::Ceiling(x),
            },
            length: parts(pile.world.joint(rope.joint)?.length),
            span: rope.span,
        })
    });
    saved.collect()
}

/// Ties the saved ropes, on their joints from the solver cache or else on new ones.
pub(crate) fn load_ropes(
    pile: &mut Pile,
    rulebook: &Rulebook,
    saved: &[stored::Rope],
    cached: Option<&[JointId]>,
) -> Result<(), BucketError> {
    check(saved.len() <= MAX_ROPES, "it holds too many ropes")?;
    for (at, rope) in saved.iter().enumerate() {
        let (end, x) = match rope.end {
            stored::RopeEnd::Fruit(other) => (RopeEnd::Fruit(FruitId::new(other)), 0),
            stored::RopeEnd::Ceiling(x) => (RopeEnd::Ceiling(x), x),
        };
        let (fruit, span, length) = (FruitId::new(rope.fruit), rope.span, from_parts(rope.length));
        let fits = [x, span, length.to_num()].map(|it: i32| it.unsigned_abs() <= FARTHEST);
        check(fits == [true; 3] && span >= 0, "a rope is out of range")?;
        match cached {
            Some(joints) => pile.ropes.push(Rope {
                joint: joints[at],
                fruit,
                end,
                span,
            }),
            None => _ = pile.tie((fruit, end), span, Some(length), rulebook),
        }
    }
    Ok(())
}
