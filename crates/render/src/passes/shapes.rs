//! Flat shapes, for the interface, the scenery and the bucket.

use std::f32::consts::{PI, SQRT_2, TAU};

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use pomona_canvas::{Color, Form, Shape};

use super::{Vector, premultiplied};
use crate::gpu::{Blend, Plan, Program, shader};

const fn program(fragment: &'static str) -> Program {
    Program::new::<Instance>(shader!("distance", "shape"), fragment, Blend::Over)
}
pub(super) static INTERIOR: Program = program("fs_interior");
pub(super) static BOX: Program = program("fs_box");
pub(super) static ELLIPSE: Program = program("fs_ellipse");
pub(super) static ARC: Program = program("fs_arc");
pub(super) static TRIANGLE: Program = program("fs_triangle");
pub(super) static STAR: Program = program("fs_star");

/// A stroke so wide that it fills any shape.
const FILLED: f32 = 1e9;

/// Pixels in the middle of a box from which it pays to draw the middle apart from the edge.
const LARGE_INTERIOR: f32 = 4000.0;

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

pub(super) fn plan(plan: &mut Plan, shape: &Shape, pixel: f32) {
    let shape = &as_box(*shape);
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
    let padding = glow.max(shape.blur) + pixel;
    let outer = half + padding;
    let (program, [a, b, c, d, e, f]) = parameters(shape.form);
    let turn = Vec2::from_angle(shape.rotation);
    let paint = |color: Color| {
        let [r, g, b, a] = premultiplied(color);
        [r, g, b, if shape.additive { 0.0 } else { a }]
    };
    let whole = Instance {
        pose: [shape.center.x, shape.center.y, turn.x, turn.y],
        quad: [-outer.x, -outer.y, outer.x, outer.y],
        form: [a, b, c, d],
        more: [e, f, half.y, glow],
        edge: [shape.stroke.unwrap_or(FILLED), shape.blur, 0.0, 0.0],
        top: paint(shape.color),
        bottom: paint(shape.color_bottom),
        glow: paint(shape.glow_color.faded((glow > 0.0).into())),
    };
    let Some(inner) = large_interior(shape, padding, pixel) else {
        return plan.draw(program, None, whole);
    };
    for quad in [
        [-outer.x, -outer.y, outer.x, -inner.y],
        [-outer.x, inner.y, outer.x, outer.y],
        [-outer.x, -inner.y, -inner.x, inner.y],
        [inner.x, -inner.y, outer.x, inner.y],
    ] {
        plan.draw(program, None, Instance { quad, ..whole });
    }
    if shape.stroke.is_none() {
        plan.draw(
            &INTERIOR,
            None,
            Instance {
                quad: [-inner.x, -inner.y, inner.x, inner.y],
                ..whole
            },
        );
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

/// Half the size of the part of an upright box that its edge does not reach, if that is large.
fn large_interior(shape: &Shape, padding: f32, pixel: f32) -> Option<Vec2> {
    let Form::Rect { half, corner } = shape.form else {
        return None;
    };
    let depth = shape
        .stroke
        .map_or(shape.blur + pixel, |stroke| stroke + padding);
    let inner = half - depth - (corner - depth).max(0.0) * (1.0 - 1.0 / SQRT_2);
    let is_large =
        inner.min_element() > 0.0 && 4.0 * inner.x * inner.y > LARGE_INTERIOR * pixel * pixel;
    (is_large && shape.rotation == 0.0).then_some(inner)
}

/// The program for a form, and the numbers that it expects.
fn parameters(form: Form) -> (&'static Program, [f32; 6]) {
    let three = |a, b, c| [a, b, c, 0.0, 0.0, 0.0];
    let half = form.half_extent();
    match form {
        Form::Rect { corner, .. } => (&BOX, three(half.x, half.y, corner)),
        Form::Circle { .. } | Form::Line { .. } => (&BOX, three(half.x, half.y, half.y)),
        Form::Ellipse { radii } => (&ELLIPSE, three(radii.x, radii.y, 0.0)),
        Form::Arc {
            radius,
            thickness,
            sweep,
        } => (&ARC, three(radius, thickness / 2.0, sweep / 2.0)),
        Form::Triangle { points: [a, b, c] } => (&TRIANGLE, [a.x, a.y, b.x, b.y, c.x, c.y]),
        Form::Star {
            radius,
            inner,
            points,
        } => (&STAR, three(radius, inner, points.max(2).into())),
        Form::Polygon { radius, sides } => {
            let sides = f32::from(sides.max(3));
            (&STAR, three(radius, radius * (PI / sides).cos(), sides))
        }
    }
}
