//! A lesson as it is drawn: a cherry's speech bubble, and a line to what it speaks of.

use pomona_canvas::{Face, Fruit, Rect, Shape, TextStyle, Vec2, vec2};

use super::leader;
use super::subject::Subject;
use crate::app::overlay::Overlay;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{GLASS, GOLD, INK, NIGHT};

const STYLE: TextStyle = TextStyle::body(18.0, INK).wrapped();
const PADDING: Vec2 = vec2(12.0, 7.0);
pub(super) const CORNER: f32 = 16.0;
const CHERRY: u8 = 2;
const CHERRY_RADIUS: f32 = 14.0;
const CHERRY_ROOM: f32 = 40.0;

pub(super) fn size(words: &str, width: f32) -> Vec2 {
    let text = STYLE.measure_wrapped(words, width);
    text.max(Vec2::splat(2.0 * CHERRY_RADIUS)) + 2.0 * PADDING + vec2(CHERRY_ROOM + 2.0, 1.0)
}

pub(super) fn draw(ui: &mut Ui, overlay: &Overlay, words: &str, rect: Rect, subject: &Subject) {
    let (mut target, mut corner) = (subject.beside, 0.0);
    if let Some(ringed) = subject.ringed {
        let half = ringed.size().min_element() / 2.0;
        let is_fruit = (ringed.width() - ringed.height()).abs() < 0.01;
        target = ringed.inset(-4.0);
        corner = 4.0 + if is_fruit { half } else { half.min(14.0) };
        let glow = 0.8 + 0.2 * (4.0 * ui.scenery_time()).sin();
        // A lesson is drawn last, so its ring would cut through a tooltip's words.
        if !overlay.is_under_tooltip(target) {
            ui.focus_ring(target, corner, glow, GOLD);
        }
    }
    let in_the_way = overlay.in_the_way(ui);
    leader::draw(ui, rect, target, corner, &in_the_way);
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
