//! Draws in a motif's own square: x and y from -1 to 1, y down, angles in turns clockwise from the top.

use std::f32::consts::TAU;

use pomona_canvas::{Color, Layer, Rect, Shape, Vec2, vec2};

pub(super) type Point = (f32, f32);

#[derive(Clone, Copy)]
pub(super) enum Ink {
    Main,
    /// Highlights.
    Light,
    /// Parts that lie behind.
    Deep,
    /// Cuts and pupils.
    Shade,
}

pub(super) struct Pen<'a> {
    layer: &'a mut Layer,
    centre: Vec2,
    radius: f32,
    main: Color,
    shade: Color,
    colour: Color,
}

/// The point `distance` from the centre, `turns` clockwise from the top.
pub(super) fn polar(distance: f32, turns: f32) -> Point {
    let (sin, cos) = (turns * TAU).sin_cos();
    (distance * sin, -distance * cos)
}

/// `count` angles, in turns, evenly round a circle.
pub(super) fn around(count: u8) -> impl Iterator<Item = f32> {
    (0..count).map(move |i| f32::from(i) / f32::from(count))
}

impl<'a> Pen<'a> {
    pub(super) fn new(
        layer: &'a mut Layer,
        centre: Vec2,
        radius: f32,
        main: Color,
        shade: Color,
    ) -> Self {
        Self {
            layer,
            centre,
            radius,
            main,
            shade,
            colour: main,
        }
    }

    pub(super) fn ink(&mut self, ink: Ink) -> &mut Self {
        self.colour = match ink {
            Ink::Main => self.main,
            Ink::Light => self.main.lighten(0.75),
            Ink::Deep => self.main.mix(self.shade, 0.42),
            Ink::Shade => self.shade,
        };
        self
    }

    fn at(&self, (x, y): Point) -> Vec2 {
        self.centre + vec2(x, y) * self.radius
    }

    fn put(&mut self, shape: Shape) -> &mut Self {
        self.layer.push(shape);
        self
    }

    pub(super) fn disc(&mut self, at: Point, radius: f32) -> &mut Self {
        self.put(Shape::circle(
            self.at(at),
            radius * self.radius,
            self.colour,
        ))
    }

    pub(super) fn oval(&mut self, at: Point, (x, y): Point, turns: f32) -> &mut Self {
        self.put(
            Shape::ellipse(self.at(at), vec2(x, y) * self.radius, self.colour).rotated(turns * TAU),
        )
    }

    pub(super) fn slab(&mut self, at: Point, (width, height): Point, corner: f32) -> &mut Self {
        let rect = Rect::from_center(self.at(at), vec2(width, height) * self.radius);
        self.put(Shape::rounded(rect, corner * self.radius, self.colour))
    }

    pub(super) fn arc(
        &mut self,
        at: Point,
        radius: f32,
        width: f32,
        from: f32,
        to: f32,
    ) -> &mut Self {
        let (radius, width) = (radius * self.radius, width * self.radius);
        self.put(Shape::arc(
            self.at(at),
            radius,
            width,
            from * TAU,
            (to - from) * TAU,
            self.colour,
        ))
    }

    pub(super) fn ring(&mut self, at: Point, radius: f32, width: f32) -> &mut Self {
        self.arc(at, radius, width, 0.0, 1.0)
    }

    pub(super) fn path(&mut self, points: &[Point], width: f32) -> &mut Self {
        for ends in points.windows(2) {
            self.put(Shape::line(
                self.at(ends[0]),
                self.at(ends[1]),
                width * self.radius,
                self.colour,
            ));
        }
        self
    }

    /// Fills an outline whose first point can see all the others.
    pub(super) fn fill(&mut self, points: &[Point]) -> &mut Self {
        for (index, edge) in points[1..].windows(2).enumerate() {
            let [a, b, c] = [points[0], edge[0], edge[1]].map(|point| self.at(point));
            self.put(Shape::triangle(a, b, c, self.colour));
            // Two smoothed edges that meet let a hairline of background through.
            if index > 0 {
                self.put(Shape::line(
                    a.lerp(b, 0.04),
                    b.lerp(a, 0.04),
                    1.2,
                    self.colour,
                ));
            }
        }
        self
    }

    pub(super) fn star(&mut self, at: Point, radius: f32, inner: f32, points: u8) -> &mut Self {
        self.put(Shape::star(
            self.at(at),
            radius * self.radius,
            inner * self.radius,
            points,
            self.colour,
        ))
    }

    pub(super) fn polygon(&mut self, at: Point, radius: f32, sides: u8) -> &mut Self {
        self.put(Shape::polygon(
            self.at(at),
            radius * self.radius,
            sides,
            self.colour,
        ))
    }

    /// A disc drawn out to a point: the sides are its tangents through `tip`.
    pub(super) fn tear(&mut self, at: Point, radius: f32, tip: Point) -> &mut Self {
        let (centre, towards) = (Vec2::from(at), Vec2::from(tip) - Vec2::from(at));
        let spread = (radius / towards.length()).acos();
        let touch =
            |angle| (centre + Vec2::from_angle(angle).rotate(towards.normalize()) * radius).into();
        self.disc(at, radius)
            .fill(&[tip, touch(spread), touch(-spread)])
    }
}
