//! What the bucket shows of itself.

use pomona_effects::{Dec, FruitId, FruitRules, FruitStat, Marks, ShapeDef, Tier};
use pomona_physics::{Fx, Vec2, World};

use crate::Bucket;
use crate::fruit::Flight;
use crate::units::px;

/// One fruit as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FruitView {
    pub id: FruitId,
    pub tier: Tier,
    pub at: Vec2,
    pub velocity: Vec2,
    /// In radians.
    pub angle: Fx,
    pub radius: Fx,
    pub mass: Fx,
    /// The stacked value, before any cap.
    pub bounce: Dec,
    pub marks: Marks,
    /// It has extra bounce.
    pub glow: bool,
    /// It pulls its twins.
    pub magnetic: bool,
    /// It is wild, but not yet armed.
    pub shimmering: bool,
    pub landed: bool,
    /// It is too new to merge.
    pub growing: bool,
    pub asleep: bool,
    pub above_line: bool,
    pub danger_ticks: u32,
    /// In drops.
    pub age: u32,
}

impl Bucket {
    /// Oldest first.
    pub fn fruits(&self) -> impl ExactSizeIterator<Item = FruitView> {
        let line = self.line();
        (0..self.pile.len()).map(move |index| self.fruit_view(index, line))
    }

    pub fn fruit(&self, id: FruitId) -> Option<FruitView> {
        self.pile
            .find(id)
            .map(|index| self.fruit_view(index, self.line()))
    }

    fn fruit_view(&self, index: usize, line: Fx) -> FruitView {
        let fruit = &self.pile[index];
        let body = self.world.body(fruit.body);
        let (at, radius) = (self.position(index), self.radius(index));
        FruitView {
            id: fruit.id,
            tier: fruit.tier,
            at,
            velocity: self.velocity(index),
            angle: body.as_ref().map_or(Fx::ZERO, |body| body.angle()),
            radius,
            mass: body.as_ref().map_or(Fx::ZERO, |body| body.mass()),
            bounce: self.bounce_of(fruit),
            marks: fruit.marks,
            glow: fruit.is(FruitStat::Bounce),
            magnetic: fruit.is(FruitStat::Magnet),
            shimmering: fruit.shimmer > 0,
            landed: fruit.flight == Flight::Landed,
            growing: fruit.growing > 0,
            asleep: body.is_some_and(|body| body.is_asleep()),
            above_line: at.y + radius > line,
            danger_ticks: fruit.danger,
            age: fruit.age,
        }
    }

    pub fn drop_height(&self) -> Fx {
        px(self.rules.drop_height)
    }

    pub fn rim(&self) -> Fx {
        self.vessel.rim
    }

    pub fn ceiling(&self) -> Fx {
        self.vessel.ceiling
    }

    /// Whether a point is within the glass.
    pub fn contains(&self, point: Vec2) -> bool {
        self.vessel.contains(point)
    }

    pub fn shape(&self) -> &ShapeDef {
        &self.vessel.shape
    }

    pub fn rules(&self) -> &FruitRules {
        &self.rules
    }

    /// The solver, for its statistics.
    pub fn world(&self) -> &World {
        &self.world
    }
}
