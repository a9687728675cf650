//! Flat shapes, for the interface, the scenery and the bucket.

use std::f32::consts::{PI, SQRT_2, TAU};

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use pomona_canvas::{Color, Form, Rect, Shape};

use super::{Context, UNSEEN, Vector, pair, premultiplied};
use crate::damage::{Damage, shape_bounds};
use crate::gpu::{Blend, Plan, Program, Region, shader};

const fn program(fragment: &'static str) -> Program {
    Program::new::<Instance>(shader!("distance", "shape"), fragment, Blend::Over)
}
pub(super) static INTERIOR: Program = program("fs_interior");
pub(super) static BOX: Program = program("fs_box");
pub(super) static ELLIPSE: Program = program("fs_ellipse");
pub(super) static ARC: Program = program("fs_arc");
pub(super) static TRIANGLE: Program = program("fs_triangle");
pub(super) static STAR: Program = program("fs_star");

/// The strength of a glow at the edge.
const GLOW: f32 = 0.8;

/// A stroke so wide that it fills any shape.
const FILLED: f32 = 1e9;

/// Pixels in the middle of a box from which it pays to draw the middle apart from the edge.
const LARGE_INTERIOR: u32 = 4000;

/// `Instance` in `shape.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Instance {
    pose: Vector,
    quad: Vector,
    form: Vector,
    more: Vector,
    edge: Vector,
    top: Vector,
    bottom: Vector,
    glow: Vector,
}

/// Draws what of `shape` lies in `damage`, or all of one that is turned.
pub(super) fn plan(context: Context, plan: &mut Plan, shape: &Shape, damage: &Damage) {
    let (bounds, shape) = (shape_bounds(shape), &as_box(*shape));
    let half = shape.form.half_extent();
    let glow = if shape.glow_color.a > 0.0 {
        shape.glow
    } else {
        0.0
    };
    if half.min_element() <= 0.0 || (shape.color.a.max(shape.color_bottom.a) <= 0.0 && glow <= 0.0)
    {
        return;
    }
    // A glow falls with the cube of the distance to its end, so the last of it cannot be seen.
    let glow_color = shape.glow_color.faded(if glow > 0.0 { GLOW } else { 0.0 });
    let seen = if glow > 0.0 {
        glow * (1.0 - (UNSEEN / glow_color.a).cbrt())
    } else {
        0.0
    };
    let padding = seen.max(shape.blur) + context.pixel;
    let outer = half + padding;
    let (program, [a, b, c, d, e, f]) = parameters(shape.form);
    let turn = Vec2::from_angle(shape.rotation);
    let paint = |color: Color| {
        let [r, g, b, a] = premultiplied(color);
        [r, g, b, if shape.additive { 0.0 } else { a }]
    };
    let whole = Instance {
        pose: pair(shape.center, turn),
        quad: pair(-outer, outer),
        form: [a, b, c, d],
        more: [e, f, half.y, glow],
        edge: [shape.stroke.unwrap_or(FILLED), shape.blur, 0.0, 0.0],
        top: paint(shape.color),
        bottom: paint(shape.color_bottom),
        glow: paint(glow_color),
    };
    if shape.rotation != 0.0 {
        return plan.draw_within(Some(context.reach(bounds)), program, None, &[whole]);
    }
    let mut fill = |program, region| {
        damage.cut(region, |part| {
            let quad = context.corners(part, shape.center);
            plan.draw_within(Some(part), program, None, &[Instance { quad, ..whole }]);
        });
    };
    let outer = context.pixels(Rect::from_center(shape.center, 2.0 * outer));
    let Some(inner) = large_interior(context, shape, padding) else {
        return fill(program, outer);
    };
    if shape.stroke.is_none() {
        fill(&INTERIOR, inner);
    }
    for edge in outer.around(inner) {
        fill(program, edge);
    }
}

/// Circles, lines and whole rings are rounded boxes, which lets them share a draw call.
fn as_box(shape: Shape) -> Shape {
    let half = shape.form.half_extent();
    let form = Form::Rect {
        half,
        corner: half.y,
    };
    match shape.form {
        Form::Circle { .. } | Form::Line { .. } => Shape { form, ..shape },
        Form::Arc {
            thickness, sweep, ..
        } if sweep >= TAU && shape.stroke.is_none() => Shape {
            form,
            ..shape.stroke(thickness)
        },
        _ => shape,
    }
}

/// The part of an upright box that its edge does not reach, if that is large.
fn large_interior(context: Context, shape: &Shape, padding: f32) -> Option<Region> {
    let Form::Rect { half, corner } = shape.form else {
        return None;
    };
    let depth = (shape.stroke).map_or(shape.blur + context.pixel, |stroke| stroke + padding);
    let inner = half - depth - (corner - depth).max(0.0) * (1.0 - 1.0 / SQRT_2);
    let (min, max) = (shape.center - inner, shape.center + inner);
    Some(context.pixels(Rect { min, max }).blocks()).filter(|it| it.area() > LARGE_INTERIOR)
}

/// The program for a form, and the numbers that it expects.
fn parameters(form: Form) -> (&'static Program, [f32; 6]) {
    let three = |a, b, c| [a, b, c, 0.0, 0.0, 0.0];
    let with_bearing = |a, b, angle: f32, length: f32| {
        let (sin, cos) = angle.sin_cos();
        [a, b, sin * length, cos * length, 0.0, 0.0]
    };
    let star = |radius, inner, points: f32| with_bearing(radius, points, PI / points, inner);
    let half = form.half_extent();
    match form {
        Form::Rect { corner, .. } => (&BOX, three(half.x, half.y, corner)),
        Form::Circle { .. } | Form::Line { .. } => (&BOX, three(half.x, half.y, half.y)),
        Form::Ellipse { radii } => (&ELLIPSE, three(radii.x, radii.y, 0.0)),
        Form::Arc {
            radius,
            thickness,
            sweep,
        } => (
            &ARC,
            with_bearing(radius, thickness / 2.0, sweep / 2.0, 1.0),
        ),
        Form::Triangle { points: [a, b, c] } => (&TRIANGLE, [a.x, a.y, b.x, b.y, c.x, c.y]),
        Form::Star {
            radius,
            inner,
            points,
        } => (&STAR, star(radius, inner, points.max(2).into())),
        Form::Polygon { radius, sides } => {
            let sides = f32::from(sides.max(3));
            (&STAR, star(radius, radius * (PI / sides).cos(), sides))
        }
    }
}
