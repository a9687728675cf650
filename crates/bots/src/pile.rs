//! The bucket as a bot sees it: circles in whole pixels.

use pomona_rules::FruitId;
use pomona_rules::bucket::{Bucket, Fx, Vec2};
use pomona_rules::effects::{Mark, Marks, Tier};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Circle {
    pub x: i32,
    pub y: i32,
    pub radius: i32,
    pub tier: i32,
    marks: Marks,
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

    pub(crate) fn merges_with(&self, other: &Self) -> bool {
        let either = |mark| self.marks.has(mark) || other.marks.has(mark);
        !either(Mark::Stone) && (self.tier - other.tier).abs() <= i32::from(either(Mark::Wild))
    }
}

pub(crate) struct Pile<'a> {
    bucket: &'a Bucket,
    pub fruits: Vec<(FruitId, Circle)>,
}

impl<'a> Pile<'a> {
    /// Fruit that is still falling from the hand is left out, since it will not stay there.
    pub(crate) fn new(bucket: &'a Bucket) -> Self {
        let landed = bucket.fruits().filter(|fruit| fruit.landed);
        let fruits = landed.map(|f| (f.id, Circle::new(f.at, f.radius, f.tier, f.marks)));
        Self {
            bucket,
            fruits: fruits.collect(),
        }
    }

    pub(crate) fn circles(&self) -> impl Iterator<Item = &Circle> + Clone {
        self.fruits.iter().map(|(_, circle)| circle)
    }

    /// The leftmost and rightmost places from which the held fruit can be dropped.
    pub(crate) fn reach(&self) -> [i16; 2] {
        [i16::MIN, i16::MAX].map(|x| self.bucket.clamp_x(Fx::from_num(x)).saturating_to_num())
    }

    /// The held fruit where the aim guide shows it first touching something.
    pub(crate) fn landing(&self, x: i16) -> Circle {
        let held = self.bucket.held();
        Circle::new(
            self.bucket.aim(Fx::from_num(x)).to,
            held.radius,
            held.tier,
            held.marks,
        )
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
        })
    }

    pub(crate) fn line(&self) -> i32 {
        self.bucket.line().to_num()
    }

    /// How far the highest fruit is below the line.
    pub(crate) fn headroom(&self) -> i32 {
        self.line() - self.circles().map(Circle::top).max().unwrap_or(0)
    }
}
