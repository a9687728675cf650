//! What can be read off a pest: its health, its next move, and where to strike.

use std::f32::consts::TAU;

use pomona_canvas::{Camera, Color, Layer, Picture, Rect, Shape, TextStyle, Vec2, vec2};
use pomona_describe::Describer;
use pomona_locale::t;
use pomona_rules::Run;
use pomona_rules::bucket::{Fx, PestPlan};
use pomona_rules::effects::Stance;

use super::{Figure, Pests};
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DANGER, GOLD, INK, LIME, NIGHT};
use crate::pest::{self, Temper};
use crate::play::View;
use crate::play::scene::draw_sight;
use crate::play::units::{pile_top, point, real};

const TAG_HEIGHT: f32 = 28.0;
const HEART: f32 = 17.0;
/// In world pixels.
const DOT_SPACING: f32 = 15.0;
const OVER_PILE: f32 = 22.0;
const UNDER_FLOOR: f32 = 16.0;

impl Pests {
    /// Those that lie behind the pest.
    pub(in crate::play::scene) fn draw_omens(&self, ui: &mut Ui, run: &Run, view: &View) {
        let Some(figure) = &self.present else { return };
        let time = ui.time();
        figure.draw_reach(&mut ui.frame().stage, run, view);
        if let Some(plan) = &figure.now.plan {
            figure.draw_goal(ui, plan, view);
            figure.draw_prey(&mut ui.frame().ui, plan, run, view, time);
        }
    }

    /// Returns the place of its tag.
    pub(in crate::play::scene) fn draw_signs(
        &self,
        ui: &mut Ui,
        run: &Run,
        banner: Option<Rect>,
        view: &View,
    ) -> Option<Rect> {
        let (figure, camera) = (self.present.as_ref()?, view.layout.camera);
        let can_drop = run.round().is_none_or(|round| !round.settling);
        if can_drop && run.bucket().aim(Fx::from_num(view.aim)).wounds {
            let centre = camera.to_screen(figure.head(view.blend));
            let radius = (figure.radius() + 9.0) * camera.zoom;
            draw_sight(&mut ui.frame().ui, centre, radius, 3.0 * camera.zoom, GOLD);
        }
        Some(figure.draw_tag(ui, run, banner, view))
    }
}

impl Figure {
    /// How near a merge must be to wound it.
    fn draw_reach(&self, layer: &mut Layer, run: &Run, view: &View) {
        let Some(within) = self.now.def.weakness.within else {
            return;
        };
        let (camera, head) = (view.layout.camera, self.head(view.blend));
        let (reach, edge) = (self.radius() + within as f32, LIME.alpha(0.75));
        if self.now.def.body.stance == Stance::Burrowed {
            let top = real(run.bucket().line());
            let corners = [vec2(head.x - reach, top), vec2(head.x + reach, head.y)];
            let [min, max] = corners.map(|it| camera.to_screen(it));
            let shaft = Shape::rect(Rect { min, max }, LIME.alpha(0.03));
            layer.push(shaft.gradient(LIME.alpha(0.3)));
            for x in [head.x - reach, head.x + reach] {
                dots(layer, camera, [vec2(x, head.y), vec2(x, top)], edge);
            }
            return;
        }
        let (centre, radius) = (camera.to_screen(head), reach * camera.zoom);
        layer.push(Shape::circle(centre, radius, LIME.alpha(0.07)));
        dashed_ring(layer, centre, radius, 2.0, edge, 0.0);
    }

    /// Its outline where it is going, and the way there.
    fn draw_goal(&self, ui: &mut Ui, plan: &PestPlan, view: &View) {
        let (camera, head) = (view.layout.camera, self.head(view.blend));
        let Some(goal) = plan.goal.map(point) else {
            return;
        };
        if goal.distance(head) < self.radius() {
            return;
        }
        let offsets = self.now.def.body.offsets();
        let there: Vec<_> = offsets
            .map(|[x, y]| goal + vec2(x as f32, y as f32))
            .collect();
        let outline = self.pictures(&there, Temper::Calm, Vec2::ONE, &ui.portraits, camera);
        let layer = &mut ui.frame().ui;
        layer.extend(outline.into_iter().map(|picture| Picture {
            wash: DANGER.lighten(0.35),
            alpha: 0.24,
            ..picture
        }));
        let (way, colour) = ((goal - head).normalize_or_zero(), DANGER.lighten(0.35));
        dots(layer, camera, [head, goal - 8.0 * way], colour);
        let corners = [
            10.0 * way,
            9.0 * way.perp() - 7.0 * way,
            -9.0 * way.perp() - 7.0 * way,
        ];
        let [a, b, c] = corners.map(|it| camera.to_screen(goal + it));
        layer.push(Shape::triangle(a, b, c, colour));
    }

    /// A turning ring and a warning sign on each fruit that it is after.
    fn draw_prey(&self, layer: &mut Layer, plan: &PestPlan, run: &Run, view: &View, time: f32) {
        let camera = view.layout.camera;
        for fruit in plan.prey.iter().filter_map(|&id| run.bucket().fruit(id)) {
            let centre = camera.to_screen(point(fruit.at));
            let radius = (real(fruit.radius) + 5.0) * camera.zoom;
            layer.push(Shape::ring(centre, radius, 6.5, NIGHT.alpha(0.75)));
            dashed_ring(layer, centre, radius, 3.5, DANGER.lighten(0.25), 0.9 * time);
            let (at, size) = (centre - vec2(0.0, radius), 12.0 * view.layout.scale);
            let corners = [vec2(0.0, -1.1), vec2(-1.1, 0.8), vec2(1.1, 0.8)];
            let [a, b, c] = corners.map(|it| at + it * size);
            layer.push(Shape::triangle(a, b, c, GOLD).glow(4.0, NIGHT));
            let down = |by: f32| at + vec2(0.0, by * size);
            layer.push(Shape::line(down(-0.4), down(0.1), 0.22 * size, NIGHT));
            layer.push(Shape::circle(down(0.5), 0.13 * size, NIGHT));
        }
    }

    /// A heart for each wound that it can take, then its cry or the drops until it has one. It gives
    /// way to a `banner`.
    fn draw_tag(&self, ui: &mut Ui, run: &Run, banner: Option<Rect>, view: &View) -> Rect {
        let (pest, scale) = (&self.now, view.layout.scale);
        let (words, fill, ink) = if pest.plan.is_some() {
            let cry = Describer::new(ui.locale, run.content()).cry(&pest.def, pest.next_move);
            (cry, DANGER.darken(0.45), INK)
        } else {
            let drops = pest.drops_to_move.max(1);
            (t!(ui.locale, "pest-moves-in", drops), NIGHT.alpha(0.9), INK)
        };
        let style = TextStyle::display(17.0 * scale, ink)
            .centered()
            .min_size(7.0);
        let (hearts, margin) = (HEART * scale * pest.def.health as f32, 9.0 * scale);
        let width = hearts + style.measure(&words).x + 3.0 * margin;
        let size = vec2(width.min(view.layout.arena.width()), TAG_HEIGHT * scale);
        let room = view.layout.arena.inset_xy(size.x / 2.0, size.y / 2.0);
        let centre = self.tag_place(size, run, view).min(room.max).max(room.min);
        let tag = Rect::from_center(centre, size);
        if banner.is_some_and(|banner| banner.overlaps(tag)) {
            return tag;
        }
        let edge = pest::colour(&pest.def);
        let camera = view.layout.camera;
        let crown = camera.to_screen(self.head(view.blend) + vec2(0.0, 1.2 * self.radius()));
        if crown.y > tag.max.y {
            let foot = vec2(crown.x.clamp(tag.min.x, tag.max.x), tag.max.y);
            ui.push(Shape::line(foot, crown, 1.5, edge.alpha(0.8)));
        }
        ui.push(Shape::pill(tag, fill));
        ui.push(Shape::pill(tag, edge).stroke(1.5));
        let mut inside = tag.inset_xy(margin, 0.0);
        let row = inside.cut_left(hearts);
        for heart in 0..pest.def.health {
            let at = row
                .column(heart as usize, pest.def.health as usize, 0.0)
                .center();
            let (size, colour) = match heart < pest.health {
                true => (0.88, DANGER.lighten(0.3)),
                false => (0.55, NIGHT.mix(INK, 0.4)),
            };
            draw_heart(ui, at, size * HEART * scale, colour);
        }
        ui.text(&words, inside, style);
        tag
    }

    /// Over its head and the pile, unless that is the held fruit's lane. A burrower's is under the floor.
    fn tag_place(&self, size: Vec2, run: &Run, view: &View) -> Vec2 {
        let (camera, head) = (view.layout.camera, self.head(view.blend));
        let (reach, half) = (1.5 * self.radius(), 0.5 * size / camera.zoom);
        let lowest = self.segments(view.blend).fold(head.y, |y, it| y.min(it.y));
        camera.to_screen(if self.now.def.body.stance == Stance::Burrowed {
            vec2(
                head.x - (reach + half.x).copysign(head.x),
                -UNDER_FLOOR - half.y,
            )
        } else if head.y + reach + 2.0 * half.y < real(run.bucket().drop_height()) - 50.0 {
            let over_pile = pile_top(run.bucket()).min(real(run.bucket().line())) + OVER_PILE;
            vec2(head.x, (head.y + reach).max(over_pile) + half.y)
        } else {
            vec2(head.x, lowest - reach - half.y)
        })
    }
}

fn draw_heart(ui: &mut Ui, centre: Vec2, width: f32, colour: Color) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * width;
    for side in [-1.0, 1.0] {
        ui.push(Shape::circle(at(0.22 * side, -0.16), 0.28 * width, colour));
    }
    let [left, right, tip] = [at(-0.44, 0.01), at(0.44, 0.01), at(0.0, 0.48)];
    ui.push(Shape::triangle(left, right, tip, colour));
}

fn dots(layer: &mut Layer, camera: Camera, [from, to]: [Vec2; 2], colour: Color) {
    let count = (from.distance(to) / DOT_SPACING).ceil();
    layer.extend((1..count as u32).map(|dot| {
        let at = camera.to_screen(from.lerp(to, dot as f32 / count));
        Shape::circle(at, 2.2 * camera.zoom, colour)
    }));
}

fn dashed_ring(layer: &mut Layer, centre: Vec2, radius: f32, width: f32, colour: Color, turn: f32) {
    let dashes = (radius / 4.0).clamp(6.0, 28.0).round();
    let step = TAU / dashes;
    layer.extend((0..dashes as u32).map(|dash| {
        let start = turn + step * dash as f32;
        Shape::arc(centre, radius, width, start, 0.55 * step, colour)
    }));
}
