//! The glass bucket, from its walls.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, vec2};
use pomona_canvas::{Bucket, Camera, Color, Rect, Shape, Wall, WallKind};

use super::{Context, Vector, shapes};
use crate::damage::{Tiles, shape_bounds};
use crate::gpu::{Blend, Plan, Program, shader};

pub(super) static GLASS: Program = Program::new::<Slab>(shader!("glass"), "fs_glass", Blend::Over);

const DANGER: Color = Color::hex(0xff3b5c);
const DEEP_GLASS: Color = Color::hex(0x0d1a45);

/// `Instance` in `glass.wgsl`.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
struct Slab {
    top: Vector,
    bottom: Vector,
    light: Vector,
}

/// The bucket's parts on the screen, from back to front.
pub(super) struct BucketGeometry {
    behind: Vec<Shape>,
    body: Vec<Slab>,
    in_front: Vec<Shape>,
}

impl BucketGeometry {
    pub(super) fn new(bucket: &Bucket, camera: Camera, pixel: f32) -> Self {
        let light = bucket.accent.mix(DANGER, bucket.danger);
        let on_screen = |kind| -> Vec<Wall> {
            let place = |wall: &Wall| Wall {
                a: camera.to_screen(wall.a),
                b: camera.to_screen(wall.b),
                radius: (wall.radius * camera.zoom).max(pixel),
                kind,
            };
            let walls = bucket.walls.iter().filter(|wall| wall.kind == kind);
            walls.map(place).collect()
        };
        let glass = on_screen(WallKind::Glass);
        let rim = rim(&glass);
        let guards = on_screen(WallKind::Guard);
        let mut in_front: Vec<_> = guards.iter().map(|wall| guard(wall, light)).collect();
        in_front.extend(tubes(&glass, light));
        in_front.extend(tubes(&on_screen(WallKind::Solid), light));
        in_front.extend(
            rim.iter()
                .flat_map(|&rim| lit_rim(rim, glass[0].radius, light)),
        );
        Self {
            behind: pool_of_light(&glass, light),
            body: rim.map(|rim| slabs(&glass, rim, light)).unwrap_or_default(),
            in_front,
        }
    }

    /// `None` if it has no walls.
    pub(super) fn bounds(&self) -> Option<Rect> {
        let slabs = self.body.iter().map(|Slab { top, bottom, .. }| Rect {
            min: vec2(top[0].min(bottom[0]), top[2]),
            max: vec2(top[1].max(bottom[1]), bottom[2]),
        });
        let shapes = self.behind.iter().chain(&self.in_front);
        shapes.map(shape_bounds).chain(slabs).reduce(Rect::union)
    }

    pub(super) fn plan(&self, context: Context, plan: &mut Plan) {
        let everywhere = &Tiles::all(context.size);
        for shape in &self.behind {
            shapes::plan(context, plan, shape, everywhere);
        }
        for &slab in &self.body {
            plan.draw(&GLASS, None, slab);
        }
        for shape in &self.in_front {
            shapes::plan(context, plan, shape, everywhere);
        }
    }
}

fn ends(walls: &[Wall]) -> impl Iterator<Item = Vec2> {
    walls.iter().flat_map(|wall| [wall.a, wall.b])
}

fn extent(walls: &[Wall]) -> Option<(Vec2, Vec2)> {
    Some((
        ends(walls).reduce(Vec2::min)?,
        ends(walls).reduce(Vec2::max)?,
    ))
}

/// The highest end on the left, and the highest on the right.
fn rim(walls: &[Wall]) -> Option<[Vec2; 2]> {
    let (min, max) = extent(walls)?;
    let middle = min.midpoint(max).x;
    let highest = |left: bool| {
        ends(walls)
            .filter(|end| (end.x < middle) == left)
            .min_by(|a, b| a.y.total_cmp(&b.y))
    };
    Some([highest(true)?, highest(false)?])
}

/// Cuts the vessel at the height of every end, so that each slab has straight sides.
fn slabs(walls: &[Wall], rim: [Vec2; 2], light: Color) -> Vec<Slab> {
    let edges: Vec<_> = walls
        .iter()
        .map(|wall| [wall.a, wall.b])
        .chain([rim])
        .collect();
    let mut levels: Vec<_> = ends(walls).map(|end| end.y).collect();
    levels.sort_by(f32::total_cmp);
    levels.dedup();
    let (highest, lowest) = (levels[0], levels[levels.len() - 1]);
    let slab = |span: &[f32]| {
        let level = |y: f32| {
            let spanning = edges
                .iter()
                .filter(|[a, b]| a.y.min(b.y) <= span[0] && a.y.max(b.y) >= span[1]);
            let crossings = spanning.map(|[a, b]| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
            let (left, right) = (
                crossings.clone().reduce(f32::min)?,
                crossings.reduce(f32::max)?,
            );
            Some([left, right, y, (y - highest) / (lowest - highest)])
        };
        Some(Slab {
            top: level(span[0])?,
            bottom: level(span[1])?,
            light: light.to_array(),
        })
    };
    levels.windows(2).filter_map(slab).collect()
}

fn pool_of_light(walls: &[Wall], light: Color) -> Vec<Shape> {
    let Some((min, max)) = extent(walls) else {
        return Vec::new();
    };
    let foot = vec2(min.midpoint(max).x, max.y + walls[0].radius);
    let width = max.x - min.x;
    vec![
        Shape::ellipse(foot, width * vec2(0.52, 0.055), light.alpha(0.2))
            .blur(width * 0.055)
            .additive(),
        Shape::ellipse(foot, width * vec2(0.4, 0.022), Color::BLACK.alpha(0.55))
            .blur(width * 0.016),
    ]
}

/// A thin pane that fades towards the top.
fn guard(wall: &Wall, light: Color) -> Shape {
    let (top, bottom) = if wall.a.y < wall.b.y {
        (wall.a, wall.b)
    } else {
        (wall.b, wall.a)
    };
    let along = bottom - top;
    let pane = Rect::from_center(
        top.midpoint(bottom),
        vec2(wall.radius * 0.6, along.length()),
    );
    let foot = if along.y > along.x.abs() { 0.38 } else { 0.0 };
    Shape::pill(pane, light.alpha(0.02))
        .gradient(light.alpha(foot))
        .rotated(Vec2::Y.angle_to(along))
        .additive()
}

/// Thick glass with lit edges. Each layer goes on every wall before the next, so joints do not show.
fn tubes(walls: &[Wall], light: Color) -> Vec<Shape> {
    let layers = [
        (2.0, light.lighten(0.45)),
        (1.55, DEEP_GLASS.mix(light, 0.5)),
        (0.95, DEEP_GLASS.mix(light, 0.3)),
    ];
    let line =
        |wall: &Wall, width: f32, color| Shape::line(wall.a, wall.b, wall.radius * width, color);
    let halos = walls.iter().map(|wall| {
        line(wall, 2.0, Color::CLEAR)
            .glow(wall.radius.min(8.0) * 4.0, light.alpha(0.42))
            .additive()
    });
    let layered = layers
        .into_iter()
        .flat_map(|(width, color)| walls.iter().map(move |wall| line(wall, width, color)));
    halos.chain(layered).collect()
}

fn lit_rim([left, right]: [Vec2; 2], radius: f32, light: Color) -> Vec<Shape> {
    let half_width = left.distance(right) / 2.0;
    let mouth = |color| {
        Shape::ellipse(
            left.midpoint(right),
            vec2(half_width + radius * 0.4, half_width * 0.07),
            color,
        )
        .rotated((right - left).to_angle())
    };
    let mut parts = vec![
        mouth(DEEP_GLASS.mix(light, 0.16).alpha(0.75)),
        mouth(light.alpha(0.5))
            .gradient(light.lighten(0.7))
            .stroke(radius * 0.55)
            .glow(radius * 2.4, light.alpha(0.5)),
    ];
    parts.extend([left, right].map(|end| {
        Shape::circle(end, radius * 1.3, Color::WHITE)
            .gradient(light.lighten(0.4))
            .glow(radius * 5.0, light)
    }));
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area_within(corners: &[Vec2]) -> f32 {
        let wall = |ends: &[Vec2]| Wall {
            a: ends[0],
            b: ends[1],
            radius: 1.0,
            kind: WallKind::Glass,
        };
        let walls: Vec<_> = corners.windows(2).map(wall).collect();
        let area = |Slab { top, bottom, .. }: &Slab| {
            (top[1] - top[0] + bottom[1] - bottom[0]) / 2.0 * (bottom[2] - top[2])
        };
        slabs(&walls, rim(&walls).unwrap(), Color::WHITE)
            .iter()
            .map(area)
            .sum()
    }

    #[test]
    fn the_glass_fills_a_vessel_however_it_is_tilted() {
        let waisted = [
            (-20.0, 0.0),
            (-10.0, 30.0),
            (-20.0, 60.0),
            (20.0, 60.0),
            (10.0, 30.0),
            (20.0, 0.0),
        ];
        for tilt in [0.0, 0.1, -0.15] {
            let corners = waisted.map(|corner| Vec2::from_angle(tilt).rotate(corner.into()));
            assert!((area_within(&corners) - 1800.0).abs() < 0.1, "{tilt}");
        }
    }
}
