//! Flat shapes, for the interface, the scenery and the bucket.

use std::f32::consts::{PI, SQRT_2, TAU};

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, vec2};
use pomona_canvas::{Color, Form, Rect, Shape};

use super::{Context, UNSEEN, Vector, pair, premultiplied};
use crate::damage::Tiles;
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
const LARGE_INTERIOR: u32 = 6000;
/// The same for leaving out the middle of a stroked one, which takes no draw call.
const LARGE_HOLE: u32 = 2500;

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
    border: Vector,
    turn: Vector,
}

/// Draws what of `shape` lies in `tiles`.
pub(super) fn plan(context: Context, plan: &mut Plan, shape: &Shape, tiles: &Tiles) {
    let (bounds, shape) = (shape.bounds(), &as_box(*shape));
    let half = shape.form.half_extent();
    let glow = if shape.glow_color.a > 0.0 {
        shape.glow
    } else {
        0.0
    };
    let is_clear = [shape.color, shape.color_bottom, shape.border_color]
        .iter()
        .all(|it| it.a <= 0.0);
    if half.min_element() <= 0.0 || (is_clear && glow <= 0.0) {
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
    let (program, [a, b, c, d, e, f]) = parameters(shape.form);
    let turn = Vec2::from_angle(shape.rotation);
    let paint = |color: Color| {
        let [r, g, b, a] = premultiplied(color);
        [r, g, b, if shape.additive { 0.0 } else { a }]
    };
    let whole = Instance {
        pose: pair(shape.center, turn),
        quad: Vector::default(),
        form: [a, b, c, d],
        more: [e, f, half.y, glow],
        edge: [
            shape.stroke.unwrap_or(FILLED),
            shape.blur,
            shape.border,
            0.0,
        ],
        top: paint(shape.color),
        bottom: paint(shape.color_bottom),
        glow: paint(glow_color),
        border: premultiplied(shape.border_color),
        turn: pair(Vec2::X, Vec2::ZERO),
    };
    let outer = context.pixels(bounds.inset(-padding));
    let inner = interior(context, shape, padding);
    tiles.cut(outer, |part| {
        let mut fill = |program, region: Region| {
            let quad = context.corners(region, shape.center);
            if !region.is_empty() {
                plan.draw_within(Some(region), program, None, &[Instance { quad, ..whole }]);
            }
        };
        let (middle, own) = (inner.intersection(part), half + padding);
        let is_hollow = shape.stroke.is_some();
        if middle.area()
            > if is_hollow {
                LARGE_HOLE
            } else {
                LARGE_INTERIOR
            }
        {
            if !is_hollow {
                fill(&INTERIOR, middle);
            }
            part.around(middle)
                .into_iter()
                .for_each(|edge| fill(program, edge));
        } else if part == outer && 5.0 * own.element_product() < logical_area(context, part) {
            // A long slanted shape fills little of the upright box round it.
            let (quad, turn) = (pair(-own, own), pair(turn, Vec2::ZERO));
            plan.draw_within(
                Some(part),
                program,
                None,
                &[Instance {
                    quad,
                    turn,
                    ..whole
                }],
            );
        } else if !(is_hollow && middle == part) {
            fill(program, part);
        }
    });
}

fn logical_area(context: Context, region: Region) -> f32 {
    region.area() as f32 * context.pixel_size.element_product()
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

/// The part of an upright box that its edge does not reach. It is empty for any other shape.
fn interior(context: Context, shape: &Shape, padding: f32) -> Region {
    let (Form::Rect { half, corner }, 0.0) = (shape.form, shape.rotation) else {
        return Region::default();
    };
    let depth = (shape.stroke).map_or(shape.border + shape.blur + context.pixel, |stroke| {
        stroke + padding
    });
    let inner = half - depth - (corner - depth).max(0.0) * (1.0 - 1.0 / SQRT_2);
    let (min, max) = (shape.center - inner, shape.center + inner);
    context.pixels(Rect { min, max }).blocks()
}

/// The program for a form, and the numbers that it expects.
fn parameters(form: Form) -> (&'static Program, [f32; 6]) {
    let three = |a, b, c| [a, b, c, 0.0, 0.0, 0.0];
    let star = |radius: f32, inner: f32, points: f32| {
        let (sin, cos) = (PI / points).sin_cos();
        let (along, length) = vec2(sin * inner, cos * inner - radius).normalize_and_length();
        [radius, length, along.x, along.y, points / TAU, TAU / points]
    };
    let half = form.half_extent();
    match form {
        Form::Rect { corner, .. } => (&BOX, three(half.x, half.y, corner)),
        Form::Circle { .. } | Form::Line { .. } => (&BOX, three(half.x, half.y, half.y)),
        Form::Ellipse { radii } => (&ELLIPSE, three(radii.x, radii.y, 0.0)),
        Form::Arc {
            radius,
            thickness,
            sweep,
        } => {
            let (sin, cos) = (sweep / 2.0).sin_cos();
            (&ARC, [radius, thickness / 2.0, sin, cos, 0.0, 0.0])
        }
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
