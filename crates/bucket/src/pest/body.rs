//! A pest's bodies and joints: making them, finding them a place, and taking them there.

use std::sync::Arc;

use pomona_effects::{PestBody, PestDef, Stance};
use pomona_physics::{
    BodyDef, BodyId, Fx, Groups, JointDef, JointKind, Result, STEPS_PER_SECOND, Vec2, World,
};

use super::Pest;
use crate::pile::Pile;
use crate::rulebook::Rulebook;
use crate::support::has_weight;
use crate::units::{accepted, fx, px, whole};

/// The group of the drops that are still falling, while there is a pest.
pub(crate) const FALLING: Groups = Groups::bit(16);
const PESTS: Groups = Groups::bit(17);

pub(super) const TRIP_TICKS: u32 = 24;
/// The top of a pest stays this far under the middle of the held fruit.
const UNDER_DROP: i32 = 64;
/// A floor is looked for in steps of this many pixels.
const FLOOR_STEP: usize = 4;

/// A place for a pest's head, in whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Post {
    pub x: i32,
    pub y: i32,
}

impl Post {
    pub(crate) fn point(self) -> Vec2 {
        Vec2::from_ints(self.x, self.y)
    }

    /// The place nearest to this one at which the body is inside the glass and clear of the pile.
    pub(super) fn cleared(self, body: PestBody, pile: &Pile, rulebook: &Rulebook) -> Self {
        let container = &rulebook.container;
        let [to_left, to_right] = body.extent();
        let within_sides = |x: i32, y: Fx| {
            let (left, right) = container.span(y);
            x.min(whole(right) - to_right).max(whole(left) + to_left)
        };
        let x = within_sides(self.x, container.rim);
        if body.stance == Stance::Burrowed {
            let x = within_sides(x, container.rim / 5);
            let mut heights = (0..whole(container.rim)).step_by(FLOOR_STEP);
            let floor = heights.find(|&y| container.contains(Vec2::from_ints(x, y)));
            return Self {
                x,
                y: floor.unwrap_or(0),
            };
        }
        let height = |x| {
            let clear = clear_height(x, body, pile, rulebook);
            self.y.max(clear).min(highest(body, rulebook))
        };
        let x = within_sides(x, px(height(x)));
        Self { x, y: height(x) }
    }
}

pub(crate) fn highest(body: PestBody, rulebook: &Rulebook) -> i32 {
    rulebook.fruit.drop_height - UNDER_DROP - body.radius
}

/// The least height at which a head at `x` keeps the whole body off the pile and the floor.
fn clear_height(x: i32, body: PestBody, pile: &Pile, rulebook: &Rulebook) -> i32 {
    let reach = body.radius
        + match body.stance {
            Stance::Loose | Stance::Burrowed => 4,
            Stance::Hanging => 24,
            Stance::Perched => 60,
        };
    let in_pile = |&index: &usize| {
        has_weight(pile, index) && pile.position(index).y <= rulebook.container.rim
    };
    let over_fruit = |index: usize, x: i32| {
        let (at, reach) = (pile.position(index), reach + whole(pile.radius(index)));
        let aside = whole(at.x) - x;
        Some(whole(at.y) + (reach * reach - aside * aside).checked_isqrt()?)
    };
    let heights = body.offsets().map(|[dx, dy]| {
        let fruits = (0..pile.len()).filter(in_pile);
        let tops = fruits.filter_map(|index| over_fruit(index, x + dx));
        tops.fold(reach, i32::max) - dy
    });
    heights.max().unwrap_or(0)
}

fn collides_with(stance: Stance, travelling: bool) -> Groups {
    match stance {
        // It climbs out from under whatever has buried it.
        Stance::Loose if travelling => Groups::NONE,
        Stance::Loose | Stance::Hanging => Groups::ALL,
        Stance::Perched | Stance::Burrowed => FALLING,
    }
}

fn segment(body: PestBody, at: Vec2) -> BodyDef {
    let mut def = BodyDef::new(at, px(body.radius));
    def.mass = fx(body.mass);
    def.pinned = body.stance.is_fixed();
    (def.groups, def.collides_with) = (PESTS, collides_with(body.stance, false));
    def.material.restitution = Fx::lit("0.25");
    def.angular_damping = px(8);
    if body.stance == Stance::Loose {
        def.material.friction = Fx::lit("0.6");
    } else {
        // Fruit slides off it, and a swing dies down before the next drop.
        (def.material.friction, def.damping) = (Fx::ZERO, Fx::lit("1.2"));
    }
    def
}

fn thread(head: BodyId, post: Post, rulebook: &Rulebook) -> JointDef {
    let ceiling = rulebook.container.ceiling;
    let length = (ceiling - px(post.y)).max(Fx::ONE);
    let mut rope = JointDef::new(head, Vec2::new(px(post.x), ceiling), length);
    rope.kind = JointKind::Rope;
    rope
}

impl Pest {
    /// Whole, and with no bodies yet.
    pub(crate) fn new(def: Arc<PestDef>, post: Post) -> Self {
        Self {
            bodies: Vec::new(),
            thread: None,
            health: def.health,
            post,
            trip: None,
            height: def.body.y,
            moves_made: 0,
            until_move: def.every,
            wait: 0,
            plan: None,
            last_aim: 0,
            struck_by: None,
            reeling: false,
            def,
        }
    }

    /// Where its segments would be at a post.
    pub(crate) fn formation(&self, post: Post) -> impl Iterator<Item = Vec2> + use<> {
        let offsets = self.def.body.offsets();
        offsets.map(move |[x, y]| Vec2::from_ints(post.x + x, post.y + y))
    }

    /// Adds a segment for each place and velocity, and the joints that hold them.
    pub(crate) fn embody(
        &mut self,
        segments: impl Iterator<Item = [Vec2; 2]>,
        world: &mut World,
        rulebook: &Rulebook,
    ) -> Result<()> {
        let body = self.def.body;
        for [at, velocity] in segments {
            let mut def = segment(body, rulebook.container.keep_inside(at, px(1)));
            def.velocity = velocity;
            def.collides_with = collides_with(body.stance, self.trip.is_some());
            self.bodies.push(world.add_body(&def)?);
        }
        if body.stance == Stance::Hanging {
            self.thread = Some(world.add_joint(&thread(self.bodies[0], self.post, rulebook))?);
        }
        for pair in self.bodies.windows(2).filter(|_| !body.stance.is_fixed()) {
            world.add_joint(&JointDef::new(pair[0], pair[1], px(body.link())))?;
        }
        Ok(())
    }

    pub(crate) fn disembody(&self, world: &mut World) {
        for &body in &self.bodies {
            accepted(world.remove_body(body));
        }
    }

    pub(crate) fn segments(&self, world: &World) -> impl Iterator<Item = Vec2> {
        let bodies = self.bodies.iter().filter_map(|&body| world.body(body));
        bodies.map(|body| body.position())
    }

    pub(crate) fn head(&self, world: &World) -> Vec2 {
        self.segments(world).next().unwrap_or_default()
    }

    /// The space between its nearest segment and a circle. A burrowed pest feels all that is
    /// above it, so only the way across counts.
    pub(crate) fn gap_to(&self, centre: Vec2, radius: Fx, world: &World) -> Fx {
        let upright = self.def.body.stance == Stance::Burrowed;
        let distances = self.segments(world).map(|at| match upright {
            true => (at.x - centre.x).abs(),
            false => at.distance(centre),
        });
        distances.min().unwrap_or(Fx::MAX) - radius - px(self.def.body.radius)
    }

    pub(super) fn set_off(&mut self, goal: Post, world: &mut World) {
        self.trip = Some((goal, TRIP_TICKS));
        self.set_groups(world);
    }

    fn set_groups(&self, world: &mut World) {
        let meets = collides_with(self.def.body.stance, self.trip.is_some());
        for &body in &self.bodies {
            accepted(world.set_groups(body, PESTS, meets));
        }
    }

    /// One tick of its trip, before the world steps.
    pub(crate) fn travel(&mut self, world: &mut World, rulebook: &Rulebook) {
        let Some((goal, ticks)) = self.trip else {
            return;
        };
        let towards = |from: i32, to: i32| from + (to - from) / ticks.max(1) as i32;
        self.post = Post {
            x: towards(self.post.x, goal.x),
            y: towards(self.post.y, goal.y),
        };
        self.trip = (ticks > 1).then(|| (goal, ticks - 1));
        match self.def.body.stance {
            Stance::Loose => self.leap(goal, ticks, world),
            Stance::Hanging => {
                let rope = thread(self.bodies[0], self.post, rulebook);
                self.thread.map(|it| accepted(world.set_joint(it, &rope)));
            }
            Stance::Perched | Stance::Burrowed => {
                for (&body, at) in self.bodies.iter().zip(self.formation(self.post)) {
                    accepted(world.set_position(body, at));
                }
            }
        }
        self.set_groups(world);
    }

    /// Each segment flies for its own place, along an arc that ends level, and stops there.
    fn leap(&self, goal: Post, ticks: u32, world: &mut World) {
        let lift = Vec2::new(
            Fx::ZERO,
            px(ticks.saturating_sub(TRIP_TICKS / 3) as i32 * 9),
        );
        for (&body, place) in self.bodies.iter().zip(self.formation(goal)) {
            let at = world.body(body).map_or(place, |it| it.position());
            let velocity = match ticks {
                ..=1 => Vec2::ZERO,
                _ => (place + lift - at) * px(STEPS_PER_SECOND as i32) / px(ticks as i32),
            };
            accepted(world.set_velocity(body, velocity));
        }
    }
}
