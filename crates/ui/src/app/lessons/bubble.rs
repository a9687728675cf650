//! A lesson as it is drawn: a cherry's speech bubble, and a trail to what it speaks of.

use pomona_canvas::{Face, Fruit, Rect, Shape, TextStyle, Vec2, vec2};

use super::subject::Subject;
use crate::app::overlay::Overlay;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{GLASS, GOLD, INK, NIGHT};

const STYLE: TextStyle = TextStyle::body(18.0, INK).wrapped();
const PADDING: Vec2 = vec2(12.0, 10.0);
const CORNER: f32 = 16.0;
const CHERRY: u8 = 2;
const CHERRY_RADIUS: f32 = 14.0;
const CHERRY_ROOM: f32 = 40.0;
const TAIL: f32 = 10.0;
/// Between the dots that lead on from the tail.
const DOT_PITCH: f32 = 11.0;

pub(super) fn size(words: &str, width: f32) -> Vec2 {
    let text = STYLE.measure_wrapped(words, width);
    text.max(Vec2::splat(2.0 * CHERRY_RADIUS)) + 2.0 * PADDING + vec2(CHERRY_ROOM + 2.0, 1.0)
}

pub(super) fn draw(ui: &mut Ui, overlay: &Overlay, words: &str, rect: Rect, subject: &Subject) {
    let target = subject.ringed.unwrap_or(subject.beside);
    draw_trail(ui, overlay, rect, target);
    if let Some(ringed) = subject.ringed {
        let corner = ringed.size().min_element() / 2.0;
        let is_fruit = (ringed.width() - ringed.height()).abs() < 0.01;
        let corner = if is_fruit { corner } else { corner.min(14.0) };
        let glow = 0.8 + 0.2 * (4.0 * ui.scenery_time()).sin();
        ui.focus_ring(ringed.inset(-4.0), corner + 4.0, glow, GOLD);
    }
    let fill = if ui.drawn().high_contrast { 1.0 } else { 0.92 };
    ui.push(Shape::rounded(rect, CORNER, GLASS.alpha(fill)).gradient(NIGHT.alpha(fill)));
    let edge = Shape::rounded(rect, CORNER, GOLD).stroke(2.0);
    ui.push(edge.glow(10.0, GOLD.alpha(0.3)));
    let mut inside = rect.inset_xy(PADDING.x, PADDING.y);
    let seat = inside.cut_left(CHERRY_ROOM).at(0.0, 0.5) + vec2(CHERRY_RADIUS, 2.0);
    ui.push(Fruit {
        face: Face::Joy,
        angle: 0.15 * (2.0 * ui.time()).sin(),
        ..Fruit::new(CHERRY, seat, CHERRY_RADIUS)
    });
    // Its keywords take no press, which is meant for whatever lies under them.
    ui.behind(true, |ui| ui.prose(words, inside, STYLE));
}

/// A tail on the side that faces `target`, and dots from there on, which pass behind all else.
fn draw_trail(ui: &mut Ui, overlay: &Overlay, bubble: Rect, target: Rect) {
    let nearest = |rect: Rect, to: Vec2| to.max(rect.min).min(rect.max);
    let goal = nearest(target, bubble.center());
    let gap = goal - nearest(bubble, goal);
    let (outward, side) = if gap.x.abs() > gap.y.abs() {
        (
            vec2(gap.x.signum(), 0.0),
            bubble.inset_xy(0.0, CORNER + TAIL),
        )
    } else {
        (
            vec2(0.0, gap.y.signum()),
            bubble.inset_xy(CORNER + TAIL, 0.0),
        )
    };
    let root = nearest(side, goal);
    let (tip, half) = (root + outward * TAIL, outward.perp() * 0.9 * TAIL);
    let dots = (tip.distance(goal) / DOT_PITCH) as u16;
    if dots > 1 {
        let taken: Vec<_> = overlay.taken(ui).collect();
        let trail = (1..dots).map(|dot| tip.lerp(goal, f32::from(dot) / f32::from(dots)));
        for at in trail.filter(|&at| !taken.iter().any(|rect| rect.inset(-2.0).contains(at))) {
            ui.push(Shape::circle(at, 2.2, GOLD.alpha(0.85)));
        }
    }
    ui.push(Shape::triangle(root - half, root + half, tip, GOLD));
}
