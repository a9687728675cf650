//! Ropes between two fruits, or from one to the ceiling. Each winds itself in.

use pomona_effects::{FruitId, Mark};
use pomona_physics::{Anchor, Fx, JointDef, JointId, JointKind, Vec2};

use super::Pile;
use crate::rulebook::Rulebook;
use crate::units::{accepted, px};

pub(crate) const MAX_ROPES: usize = 24;
/// How far a rope winds in on each tick.
const WINDING: Fx = px(3);
/// It stops winding at this pull, which is about twice a watermelon's weight.
const STALL: Fx = px(15_000);
/// Lengths are whole numbers of these, which every saved form keeps exactly.
const GRAIN: i64 = 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rope {
    pub joint: JointId,
    pub fruit: FruitId,
    pub end: RopeEnd,
    /// The pixels of rope that are left between its ends once it is wound in.
    pub span: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RopeEnd {
    Fruit(FruitId),
    /// At this many pixels from the middle.
    Ceiling(i32),
}

/// A rope as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RopeView {
    pub fruit: FruitId,
    /// None if it hangs from the ceiling.
    pub other: Option<FruitId>,
    /// The fruit's centre, then the other's or the point on the ceiling.
    pub ends: [Vec2; 2],
    pub length: Fx,
}

impl Rope {
    fn fruits(self) -> impl Iterator<Item = FruitId> {
        [self.fruit].into_iter().chain(self.end.fruit())
    }
}

impl RopeEnd {
    pub(crate) fn fruit(self) -> Option<FruitId> {
        match self {
            Self::Fruit(fruit) => Some(fruit),
            Self::Ceiling(_) => None,
        }
    }
}

/// The next grain up. A joint no longer than its bodies' radii would keep them from touching.
fn just_over(length: Fx) -> Fx {
    ((length * GRAIN).floor() + Fx::ONE) / GRAIN
}

impl Pile {
    /// Adds a rope of `length`, or else a taut one. Returns false if there can be no more, or
    /// those two are tied already.
    pub(crate) fn tie(
        &mut self,
        (fruit, end): (FruitId, RopeEnd),
        span: i32,
        length: Option<Fx>,
        rulebook: &Rulebook,
    ) -> bool {
        let is_same = |rope: &Rope| match end {
            RopeEnd::Fruit(other) => {
                rope.fruits()
                    .filter(|it| [fruit, other].contains(it))
                    .count()
                    == 2
            }
            RopeEnd::Ceiling(_) => rope.fruit == fruit && rope.end.fruit().is_none(),
        };
        let is_refused = self.ropes.len() >= MAX_ROPES
            || end == RopeEnd::Fruit(fruit)
            || self.ropes.iter().any(is_same);
        let anchor = match end {
            RopeEnd::Fruit(other) => self.find(other).map(|it| Anchor::Body(self[it].body)),
            RopeEnd::Ceiling(x) => Some(Vec2::new(px(x), rulebook.container.ceiling).into()),
        };
        let (Some(index), Some(anchor), false) = (self.find(fruit), anchor, is_refused) else {
            return false;
        };
        let mut def = JointDef::new(self[index].body, anchor, Fx::ONE);
        def.kind = JointKind::Rope;
        let ([from, to], _) = self.ends_and_radii(&def);
        def.length = length.unwrap_or(just_over(from.distance(to))).max(Fx::ONE);
        let joint = accepted(self.world.add_joint(&def));
        self.ropes.extend(joint.map(|joint| Rope {
            joint,
            fruit,
            end,
            span,
        }));
        joint.is_some()
    }

    fn ends_and_radii(&self, def: &JointDef) -> ([Vec2; 2], Fx) {
        let circle = |body| (self.world.body(body)).map(|it| (it.position(), it.radius()));
        let (from, radius) = circle(def.a).unwrap_or_default();
        let (to, other_radius) = if let Anchor::Body(body) = def.b {
            circle(body).unwrap_or_default()
        } else if let Anchor::Point(point) = def.b {
            (point, Fx::ZERO)
        } else {
            (from, Fx::ZERO)
        };
        ([from, to], radius + other_radius)
    }

    /// One tick of winding. A slack rope is taken up at once.
    pub(crate) fn wind_ropes(&mut self) {
        for at in 0..self.ropes.len() {
            let Rope { joint, span, .. } = self.ropes[at];
            let Some(mut def) = self.world.joint(joint) else {
                continue;
            };
            let ([from, to], radii) = self.ends_and_radii(&def);
            let is_stalled = self.world.joint_tension(joint) >= Some(STALL);
            if !is_stalled {
                def.length = def.length.min(just_over(from.distance(to))) - WINDING;
            }
            def.length = def.length.max(just_over(radii + px(span)));
            accepted(self.world.set_joint(joint, &def));
        }
    }

    pub(crate) fn is_hung(&self, index: usize) -> bool {
        let hangs = |rope: &Rope| rope.fruit == self[index].id && rope.end.fruit().is_none();
        self.ropes.iter().any(hangs)
    }

    /// Cuts each rope of which an end has gone or lost its mark, and frees what it held.
    pub(crate) fn tidy_ropes(&mut self, rulebook: &Rulebook) {
        let is_tied = |fruit| (self.find(fruit)).is_some_and(|it| self[it].marks.has(Mark::Tied));
        let ropes = self.ropes.iter();
        let (kept, cut): (Vec<Rope>, Vec<Rope>) = ropes.partition(|it| it.fruits().all(is_tied));
        self.ropes = kept;
        for rope in cut {
            // It went with its fruit's body, if that has gone.
            _ = self.world.remove_joint(rope.joint);
            for fruit in rope.fruits() {
                let mut still_tied = self.ropes.iter().flat_map(|rope| rope.fruits());
                let is_free = still_tied.all(|it| it != fruit);
                if let Some(index) = self.find(fruit).filter(|_| is_free) {
                    self[index].unmark(Mark::Tied);
                    self.refresh(index, rulebook);
                }
            }
        }
    }

    pub(crate) fn view_rope(&self, rope: &Rope) -> Option<RopeView> {
        let def = self.world.joint(rope.joint)?;
        Some(RopeView {
            fruit: rope.fruit,
            other: rope.end.fruit(),
            ends: self.ends_and_radii(&def).0,
            length: def.length,
        })
    }
}
