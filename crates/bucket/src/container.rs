//! The glass: its walls, and what counts as inside it.

use pomona_effects::{FruitRules, ShapeDef};
use pomona_physics::{Fx, Vec2, WallDef};

use crate::units::px;

#[derive(Debug)]
pub(crate) struct Container {
    pub shape: ShapeDef,
    /// The inner face, anticlockwise from the ceiling's left end to its right end.
    face: Vec<Vec2>,
    pub rim: Fx,
    pub ceiling: Fx,
}

impl Container {
    /// `shape` must be valid.
    pub(crate) fn new(shape: &ShapeDef, rules: &FruitRules) -> Self {
        let [left, rim] = shape.outline[0];
        let [right, _] = shape.outline[shape.outline.len() - 1];
        let corners = [
            &[[left, rules.ceiling]],
            &shape.outline[..],
            &[[right, rules.ceiling]],
        ];
        let face = corners
            .concat()
            .into_iter()
            .map(|[x, y]| Vec2::from_ints(x, y))
            .collect();
        Self {
            shape: shape.clone(),
            face,
            rim: px(rim),
            ceiling: px(rules.ceiling),
        }
    }

    /// Capsules set back by their own radius, so that their surface is the face.
    pub(crate) fn walls(&self) -> impl Iterator<Item = WallDef> {
        let ends = self.face.iter().zip(self.face.iter().cycle().skip(1));
        let sides = ends.map(|(&a, &b)| {
            let mut wall = WallDef::new(a, b);
            let along = (b - a).normalized().unwrap_or_default();
            let outward = Vec2::new(along.y, -along.x) * wall.radius;
            (wall.a, wall.b) = (a + outward, b + outward);
            wall
        });
        sides.chain(self.shape.pegs.iter().map(|peg| {
            let centre = Vec2::from_ints(peg.x, peg.y);
            let mut wall = WallDef::new(centre, centre);
            wall.radius = px(peg.radius);
            wall
        }))
    }

    /// The left and right faces at a height.
    pub(crate) fn span(&self, y: Fx) -> (Fx, Fx) {
        let y = y.clamp(Fx::ZERO, self.ceiling);
        let crossings = self.face.windows(2).filter_map(|side| {
            let (a, b) = (side[0], side[1]);
            let crosses = a.y != b.y && (a.y.min(b.y)..=a.y.max(b.y)).contains(&y);
            crosses.then(|| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y))
        });
        crossings.fold((Fx::ZERO, Fx::ZERO), |(left, right), x| {
            (left.min(x), right.max(x))
        })
    }

    /// The point moved, if need be, to `margin` from the floor, the ceiling and either side.
    pub(crate) fn keep_inside(&self, point: Vec2, margin: Fx) -> Vec2 {
        let y = point.y.clamp(margin, self.ceiling - margin);
        let (left, right) = self.span(y);
        let margin = margin.min((right - left) / 2);
        Vec2::new(point.x.clamp(left + margin, right - margin), y)
    }

    pub(crate) fn contains(&self, point: Vec2) -> bool {
        self.keep_inside(point, Fx::ZERO) == point
    }
}
