//! Paints in a plant's own measures: from its root, y up, with its height as the unit.

use std::f32::consts::TAU;

use pomona_canvas::{Color, Shape, Vec2, vec2};

use crate::kit::Ui;

pub(super) type Point = (f32, f32);

pub(super) const LEAF: Color = Color::hex(0x4FB85A);
pub(super) const BARK: Color = Color::hex(0x8A5A3C);
/// What shadows and outlines lean towards.
pub(super) const DUSK: Color = Color::hex(0x0A1A2C);

/// A number from 0 to 1 that looks random, and is always the same for the same two.
pub(super) fn scatter(seed: usize, turn: usize) -> f32 {
    let bytes = [seed as u64, turn as u64].map(u64::to_le_bytes);
    f32::from(xxhash_rust::xxh3::xxh3_64(bytes.as_flattened()) as u16) / 65536.0
}

pub(super) struct Brush<'a> {
    pub(super) ui: &'a mut Ui,
    root: Vec2,
    pub(super) height: f32,
    lean: f32,
    /// From 0, as painted, to 1, lost in the dusk.
    pub(super) shade: f32,
}

impl<'a> Brush<'a> {
    /// Each `variant` sways in its own time.
    pub(super) fn new(ui: &'a mut Ui, root: Vec2, height: f32, variant: usize) -> Self {
        let lean = 0.022 * (ui.scenery_time() * 0.9 + variant as f32 * 1.7).sin();
        Self {
            ui,
            root,
            height,
            lean,
            shade: 0.0,
        }
    }

    pub(super) fn at(&self, (x, y): Point) -> Vec2 {
        self.root + vec2(x + self.lean * y * y, -y) * self.height
    }

    fn put(&mut self, mut shape: Shape) {
        for colour in [&mut shape.color, &mut shape.color_bottom] {
            *colour = colour.mix(DUSK.alpha(colour.a), self.shade);
        }
        self.ui.push(shape);
    }

    pub(super) fn dot(&mut self, at: Point, radius: f32, colour: Color) {
        self.put(Shape::circle(self.at(at), radius * self.height, colour));
    }

    /// Lit from above. `turn` is in radians, clockwise.
    pub(super) fn oval(&mut self, at: Point, radii: Point, turn: f32, colour: Color) {
        let oval = Shape::ellipse(
            self.at(at),
            Vec2::from(radii) * self.height,
            colour.lighten(0.14),
        );
        self.put(oval.gradient(colour.mix(DUSK, 0.3)).rotated(turn));
    }

    pub(super) fn glow(&mut self, at: Point, radius: f32, colour: Color) {
        let radius = radius * self.height;
        let light = Shape::circle(self.at(at), radius, colour.faded(1.0 - self.shade));
        self.ui.push(light.blur(radius).additive());
    }

    /// Rises straight before it bends over to its tip, and thins as it goes.
    pub(super) fn stem(&mut self, from: Point, to: Point, width: f32, colour: Color) {
        let pieces: u8 = if self.height > 200.0 { 16 } else { 4 };
        let along = |piece: u8| {
            let part = f32::from(piece) / f32::from(pieces);
            (
                from.0 + (to.0 - from.0) * part * part,
                from.1 + (to.1 - from.1) * part,
            )
        };
        for piece in 0..pieces {
            let width = width * (1.0 - 0.4 * f32::from(piece) / f32::from(pieces)) * self.height;
            self.put(Shape::line(
                self.at(along(piece)),
                self.at(along(piece + 1)),
                width,
                colour,
            ));
        }
    }

    pub(super) fn wedge(&mut self, corners: [Point; 3], colour: Color) {
        let [a, b, c] = corners.map(|corner| self.at(corner));
        self.put(Shape::triangle(a, b, c, colour));
    }

    /// Grows from `base`, `turn` radians clockwise of straight up.
    pub(super) fn leaf(&mut self, base: Point, length: f32, turn: f32, colour: Color) {
        let (sin, cos) = turn.sin_cos();
        let middle = (base.0 + 0.5 * length * sin, base.1 + 0.5 * length * cos);
        self.oval(middle, (0.23 * length, 0.52 * length), turn, colour);
    }

    pub(super) fn petals(&mut self, at: Point, radius: f32, count: u8, colour: Color) {
        let width = (1.9 / f32::from(count)).min(0.36) * radius;
        for petal in 0..count {
            let turn = TAU * f32::from(petal) / f32::from(count);
            let (sin, cos) = turn.sin_cos();
            let middle = (at.0 + 0.58 * radius * sin, at.1 + 0.58 * radius * cos);
            self.oval(middle, (width, 0.44 * radius), turn, colour);
        }
    }

    /// A small flower. At a few pixels, one star passes for its five petals.
    pub(super) fn blossom(&mut self, at: Point, radius: f32, colour: Color) {
        let (centre, size) = (self.at(at), radius * self.height);
        if size < 6.0 {
            self.put(Shape::star(centre, size, 0.72 * size, 5, colour).rotated(at.0 * 40.0));
        } else {
            for petal in 0..5u8 {
                let out = Vec2::from_angle(at.0 * 40.0 + TAU * f32::from(petal) / 5.0);
                self.put(Shape::circle(
                    centre + 0.55 * size * out,
                    0.42 * size,
                    colour,
                ));
            }
        }
        self.dot(at, 0.3 * radius, Color::hex(0xFFE98A));
    }

    /// Round clumps of leaves, the last in front, inside one outline.
    pub(super) fn foliage(&mut self, clumps: &[(Point, f32)], colour: Color) {
        for &(at, radius) in clumps {
            self.dot(at, radius + 1.6 / self.height, colour.mix(DUSK, 0.75));
        }
        for (index, &((x, y), radius)) in clumps.iter().enumerate() {
            let depth = 0.38 * (1.0 - (index + 1) as f32 / clumps.len() as f32);
            let colour = colour.mix(DUSK, depth);
            self.oval((x, y), (radius, radius), -0.4, colour);
            for (across, up, turn) in [(-0.5, 0.15, -0.7), (-0.1, 0.35, 0.2), (0.3, 0.0, 0.9)] {
                let base = (x + across * radius, y + up * radius);
                self.leaf(base, 0.42 * radius, turn, colour.lighten(0.2));
            }
        }
    }

    /// Two eyes and a smile.
    pub(super) fn face(&mut self, (x, y): Point, radius: f32, colour: Color) {
        for side in [-1.0, 1.0] {
            self.dot(
                (x + side * 0.4 * radius, y + 0.12 * radius),
                0.15 * radius,
                colour,
            );
        }
        let (centre, size) = (self.at((x, y - 0.05 * radius)), radius * self.height);
        self.put(Shape::arc(
            centre,
            0.26 * size,
            0.11 * size,
            0.33 * TAU,
            0.34 * TAU,
            colour,
        ));
    }
}
