//! The bucket as a bot sees it: circles in whole pixels.

use pomona_rules::FruitId;
use pomona_rules::bucket::{Aim, Bucket, Fx, Vec2};
use pomona_rules::effects::{Mark, Marks, Tier};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Circle {
    pub x: i32,
    pub y: i32,
    pub radius: i32,
    pub tier: i32,
    marks: Marks,
    is_hung: bool,
}

impl Circle {
    fn new(at: Vec2, radius: Fx, tier: Tier, marks: Marks) -> Self {
        let (x, y, radius) = (at.x.to_num(), at.y.to_num(), radius.to_num());
        Self {
            x,
            y,
            radius,
            tier: tier.get().into(),
            marks,
            is_hung: false,
        }
    }

    pub(crate) fn top(&self) -> i32 {
        self.y + self.radius
    }

    /// The space between two surfaces; negative if they overlap.
    pub(crate) fn gap(&self, other: &Self) -> i32 {
        let (dx, dy) = (self.x - other.x, self.y - other.y);
        (dx * dx + dy * dy).isqrt() - self.radius - other.radius
    }

    /// The height at which this would stop the centre of a fruit that falls at `x`, if it would.
    pub(crate) fn stops_fall(&self, x: i32, radius: i32) -> Option<i32> {
        let (reach, dx) = (self.radius + radius, self.x - x);
        Some(self.y + (reach * reach - dx * dx).checked_isqrt()?)
    }

    pub(crate) fn is_twin_of(&self, tier: i32) -> bool {
        self.tier == tier && !self.marks.has(Mark::Stone)
    }

    pub(crate) fn merges_with(&self, other: &Self) -> bool {
        let either = |mark| self.marks.has(mark) || other.marks.has(mark);
        !either(Mark::Stone) && (self.tier - other.tier).abs() <= i32::from(either(Mark::Wild))
    }
}

pub(crate) struct Pile<'a> {
    bucket: &'a Bucket,
    pub fruits: Vec<(FruitId, Circle)>,
    /// The round will not end until the pest is beaten.
    pub has_boss: bool,
}

impl<'a> Pile<'a> {
    /// Fruit that is still falling from the hand is left out, since it will not stay there.
    pub(crate) fn new(bucket: &'a Bucket) -> Self {
        let landed = bucket.fruits().filter(|fruit| fruit.landed);
        let fruits = landed.map(|fruit| {
            let circle = Circle::new(fruit.at, fruit.radius, fruit.tier, fruit.marks);
            let is_hung = fruit.hung;
            (fruit.id, Circle { is_hung, ..circle })
        });
        Self {
            bucket,
            fruits: fruits.collect(),
            has_boss: false,
        }
    }

    pub(crate) fn facing_boss(self, has_boss: bool) -> Self {
        Self { has_boss, ..self }
    }

    pub(crate) fn circles(&self) -> impl Iterator<Item = &Circle> + Clone {
        self.fruits.iter().map(|(_, circle)| circle)
    }

    /// The leftmost and rightmost places from which the held fruit can be dropped.
    pub(crate) fn reach(&self) -> [i16; 2] {
        [i16::MIN, i16::MAX].map(|x| self.bucket.clamp_x(Fx::from_num(x)).saturating_to_num())
    }

    /// The held fruit where the aim guide shows it first touching something, and that guide.
    pub(crate) fn landing(&self, x: i16) -> (Circle, Aim) {
        let (held, aim) = (self.bucket.held(), self.bucket.aim(Fx::from_num(x)));
        let circle = Circle::new(aim.to, held.radius, held.tier, held.marks);
        (circle, aim)
    }

    pub(crate) fn has_streak(&self) -> bool {
        self.bucket.streak().is_some()
    }

    /// The tier and the radius of each coming fruit that is shown.
    pub(crate) fn upcoming(&self) -> impl Iterator<Item = (i32, i32)> {
        let radius = |tier: &Tier| self.bucket.rules().tier[tier.index()].radius.floor();
        let tiers = self.bucket.upcoming().iter().map(|fruit| &fruit.tier);
        tiers.map(move |tier| (tier.get().into(), radius(tier)))
    }

    /// What two circles would merge into; nothing, past the last tier.
    pub(crate) fn merged(&self, a: &Circle, b: &Circle) -> Option<Circle> {
        let tier = a.tier.max(b.tier) + 1;
        let radius = self.bucket.rules().tier.get(tier as usize)?.radius.floor();
        let (x, y) = (a.x.midpoint(b.x), a.y.midpoint(b.y));
        Some(Circle {
            x,
            y,
            radius,
            tier,
            marks: Marks::default(),
            is_hung: false,
        })
    }

    pub(crate) fn line(&self) -> i32 {
        self.bucket.line().to_num()
    }

    /// How far the highest fruit is below the line.
    pub(crate) fn headroom(&self) -> i32 {
        let resting = self.circles().filter(|it| !it.is_hung);
        self.line() - resting.map(Circle::top).max().unwrap_or(0)
    }
}
