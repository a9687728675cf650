//! The line from a lesson's bubble to the ring round its subject.
//!
//! It runs along the gaps between panels, with one bend at most. Where there is no such way it is
//! left out, tail and all, since it would seem to point at whatever lies between.

use pomona_canvas::{Rect, Shape, Vec2, vec2};

use super::bubble::CORNER;
use crate::kit::Ui;
use crate::kit::theme::GOLD;

const THICKNESS: f32 = 2.5;
const TAIL: f32 = 10.0;
/// Half the tail's base.
const TAIL_BASE: f32 = 7.0;
/// A first leg any shorter has no direction to be seen.
const SHORTEST_LEG: f32 = 5.0;
/// The length of line that it is worth to be spared a bend, or to have a tail.
const BEND: f32 = 30.0;
const TAILLESS: f32 = 40.0;

#[derive(Clone, Copy, Debug)]
struct Way {
    /// On the bubble, at the bend, and on the ring.
    points: [Vec2; 3],
    /// It leaves where the bubble's edge is straight.
    has_tail: bool,
}

/// `corner` is the radius of the ring's.
pub(super) fn draw(ui: &mut Ui, bubble: Rect, ring: Rect, corner: f32, in_the_way: &[Rect]) {
    let Some(way) = find(bubble, ring, corner, in_the_way) else {
        return;
    };
    let [root, bend, goal] = way.points;
    let outward = (bend - root).normalize();
    ui.push(Shape::line(
        root + THICKNESS * outward,
        bend,
        THICKNESS,
        GOLD,
    ));
    if bend != goal {
        ui.push(Shape::line(bend, goal, THICKNESS, GOLD));
    }
    ui.push(Shape::circle(goal, 4.0, GOLD));
    if way.has_tail {
        let (tip, half) = (root + TAIL * outward, TAIL_BASE * outward.perp());
        ui.push(Shape::triangle(root - half, root + half, tip, GOLD));
    }
}

fn find(bubble: Rect, ring: Rect, corner: f32, in_the_way: &[Rect]) -> Option<Way> {
    // The point of each side of the ring that faces the bubble, which wins a tie, and its ends.
    let straight = ring.inset(corner);
    let along = [
        nearest(straight, bubble.center()),
        straight.min,
        straight.max,
    ];
    let goals = along
        .into_iter()
        .flat_map(|at| [ring.min, ring.max].map(|side| [at.with_x(side.x), at.with_y(side.y)]));
    let ways = (goals.flatten()).flat_map(|goal| [sideways(bubble, goal), upright(bubble, goal)]);
    let is_clear = |way: &Way| {
        way.points.windows(2).all(|leg| {
            let (min, max) = (leg[0].min(leg[1]), leg[0].max(leg[1]));
            let leg = Rect { min, max }.inset(-THICKNESS / 2.0);
            !leg.overlaps(ring.inset(THICKNESS)) && !in_the_way.iter().any(|it| it.overlaps(leg))
        })
    };
    let cost = |way: &Way| {
        let [root, bend, goal] = way.points;
        (goal - root).abs().element_sum()
            + BEND * f32::from(bend != goal)
            + TAILLESS * f32::from(!way.has_tail)
    };
    let clear = ways.flatten().filter(is_clear);
    clear.min_by(|a, b| cost(a).total_cmp(&cost(b)))
}

fn nearest(rect: Rect, to: Vec2) -> Vec2 {
    to.max(rect.min).min(rect.max)
}

/// From the top or the bottom of the bubble.
fn upright(bubble: Rect, goal: Vec2) -> Option<Way> {
    let root = nearest(bubble.inset_xy(CORNER + TAIL_BASE, 0.0), goal);
    ((goal.y - root.y).abs() >= SHORTEST_LEG).then_some(Way {
        points: [root, root.with_y(goal.y), goal],
        has_tail: true,
    })
}

/// From either end. That is low, so the line may have to leave by a rounded corner.
fn sideways(bubble: Rect, goal: Vec2) -> Option<Way> {
    let edge = nearest(bubble.inset_xy(0.0, 1.0), goal);
    let round = (edge.y - nearest(bubble.inset(CORNER), edge).y).abs();
    let cut = CORNER - (CORNER * CORNER - round * round).sqrt();
    let root = edge - vec2(cut.copysign(goal.x - edge.x), 0.0);
    ((goal.x - edge.x).abs() >= SHORTEST_LEG).then_some(Way {
        points: [root, root.with_x(goal.x), goal],
        has_tail: round == 0.0,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const RING: Rect = Rect::new(0.0, 100.0, 100.0, 80.0);
    const NEIGHBOUR: Rect = Rect::new(105.0, 104.0, 100.0, 72.0);
    const BUBBLE: Rect = Rect::new(230.0, 90.0, 200.0, 100.0);

    #[test]
    fn it_goes_straight_or_round_a_neighbour_or_not_at_all() {
        let way = |in_the_way: &[Rect]| find(BUBBLE, RING, 18.0, in_the_way).map(|it| it.points);
        let facing = vec2(100.0, 140.0);
        assert_eq!(way(&[]), Some([vec2(230.0, 140.0), facing, facing]));
        let [root, _, goal] = way(&[NEIGHBOUR]).unwrap();
        assert!(goal.x == 82.0 && root.y == goal.y && [100.0, 180.0].contains(&goal.y));
        assert_eq!(way(&[NEIGHBOUR.inset_xy(0.0, -200.0)]), None);
    }
}
