//! Flat shapes, which the renderer draws from signed distances.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::{Color, Rect, Transform};

/// A form, placed and painted. Lengths are logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub form: Form,
    pub center: Vec2,
    /// Radians, clockwise.
    pub rotation: f32,
    /// The colour at the top. The gradient turns with the shape.
    pub color: Color,
    pub color_bottom: Color,
    /// Paints only a band this wide inside the edge.
    pub stroke: Option<f32>,
    /// The width of a band inside the edge, which is painted over the shape in `border_color`.
    pub border: f32,
    pub border_color: Color,
    /// How far light spills from the edge.
    pub glow: f32,
    pub glow_color: Color,
    /// How far the edge is softened to either side.
    pub blur: f32,
    /// Adds light instead of covering.
    pub additive: bool,
}

/// An outline about the origin, before rotation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Rect {
        half: Vec2,
        corner: f32,
    },
    Circle {
        radius: f32,
    },
    Ellipse {
        radii: Vec2,
    },
    /// Runs clockwise from the top for `sweep` radians, with round caps.
    Arc {
        radius: f32,
        thickness: f32,
        sweep: f32,
    },
    /// Runs along x, with round caps.
    Line {
        half_length: f32,
        thickness: f32,
    },
    Triangle {
        points: [Vec2; 3],
    },
    /// One point is at the top; the notches are `inner` from the centre.
    Star {
        radius: f32,
        inner: f32,
        points: u8,
    },
    /// Regular, with a corner at the top.
    Polygon {
        radius: f32,
        sides: u8,
    },
}

impl Form {
    /// Half the size of a box about the origin that holds the form.
    pub fn half_extent(self) -> Vec2 {
        match self {
            Self::Rect { half, .. } | Self::Ellipse { radii: half } => half,
            Self::Circle { radius } | Self::Polygon { radius, .. } => Vec2::splat(radius),
            Self::Star { radius, inner, .. } => Vec2::splat(radius.max(inner)),
            Self::Arc {
                radius, thickness, ..
            } => Vec2::splat(radius + thickness / 2.0),
            Self::Line {
                half_length,
                thickness,
            } => vec2(half_length, 0.0) + thickness / 2.0,
            Self::Triangle { points: [a, b, c] } => a.abs().max(b.abs()).max(c.abs()),
        }
    }

    fn scaled(self, by: f32) -> Self {
        match self {
            Self::Rect { half, corner } => Self::Rect {
                half: half * by,
                corner: corner * by,
            },
            Self::Circle { radius } => Self::Circle {
                radius: radius * by,
            },
            Self::Ellipse { radii } => Self::Ellipse { radii: radii * by },
            Self::Arc {
                radius,
                thickness,
                sweep,
            } => Self::Arc {
                radius: radius * by,
                thickness: thickness * by,
                sweep,
            },
            Self::Line {
                half_length,
                thickness,
            } => Self::Line {
                half_length: half_length * by,
                thickness: thickness * by,
            },
            Self::Triangle { points } => Self::Triangle {
                points: points.map(|point| point * by),
            },
            Self::Star {
                radius,
                inner,
                points,
            } => Self::Star {
                radius: radius * by,
                inner: inner * by,
                points,
            },
            Self::Polygon { radius, sides } => Self::Polygon {
                radius: radius * by,
                sides,
            },
        }
    }
}

impl Shape {
    pub const fn new(form: Form, center: Vec2, color: Color) -> Self {
        Self {
            form,
            center,
            rotation: 0.0,
            color,
            color_bottom: color,
            stroke: None,
            border: 0.0,
            border_color: Color::CLEAR,
            glow: 0.0,
            glow_color: Color::CLEAR,
            blur: 0.0,
            additive: false,
        }
    }

    pub fn rect(rect: Rect, color: Color) -> Self {
        Self::rounded(rect, 0.0, color)
    }

    pub fn rounded(rect: Rect, corner: f32, color: Color) -> Self {
        let half = (rect.size() / 2.0).max(Vec2::ZERO);
        let corner = corner.min(half.min_element());
        Self::new(Form::Rect { half, corner }, rect.center(), color)
    }

    pub fn pill(rect: Rect, color: Color) -> Self {
        Self::rounded(rect, f32::INFINITY, color)
    }

    pub const fn circle(center: Vec2, radius: f32, color: Color) -> Self {
        Self::new(Form::Circle { radius }, center, color)
    }

    pub const fn ellipse(center: Vec2, radii: Vec2, color: Color) -> Self {
        Self::new(Form::Ellipse { radii }, center, color)
    }

    /// A band whose middle is `radius` from the centre.
    pub fn ring(center: Vec2, radius: f32, thickness: f32, color: Color) -> Self {
        Self::arc(center, radius, thickness, 0.0, TAU, color)
    }

    /// Part of a ring, from `start` radians clockwise of the top. A negative `sweep` runs back.
    pub fn arc(
        center: Vec2,
        radius: f32,
        thickness: f32,
        start: f32,
        sweep: f32,
        color: Color,
    ) -> Self {
        let form = Form::Arc {
            radius,
            thickness,
            sweep: sweep.abs().min(TAU),
        };
        Self::new(form, center, color).rotated(start + sweep.min(0.0))
    }

    pub fn line(a: Vec2, b: Vec2, thickness: f32, color: Color) -> Self {
        let form = Form::Line {
            half_length: a.distance(b) / 2.0,
            thickness,
        };
        Self::new(form, a.midpoint(b), color).rotated((b - a).to_angle())
    }

    pub fn triangle(a: Vec2, b: Vec2, c: Vec2, color: Color) -> Self {
        let center = a.min(b).min(c).midpoint(a.max(b).max(c));
        Self::new(
            Form::Triangle {
                points: [a, b, c].map(|point| point - center),
            },
            center,
            color,
        )
    }

    pub const fn star(center: Vec2, radius: f32, inner: f32, points: u8, color: Color) -> Self {
        Self::new(
            Form::Star {
                radius,
                inner,
                points,
            },
            center,
            color,
        )
    }

    pub const fn polygon(center: Vec2, radius: f32, sides: u8, color: Color) -> Self {
        Self::new(Form::Polygon { radius, sides }, center, color)
    }

    pub const fn gradient(self, color_bottom: Color) -> Self {
        Self {
            color_bottom,
            ..self
        }
    }

    pub const fn stroke(self, width: f32) -> Self {
        Self {
            stroke: Some(width),
            ..self
        }
    }

    pub const fn border(self, border: f32, border_color: Color) -> Self {
        Self {
            border,
            border_color,
            ..self
        }
    }

    pub const fn glow(self, reach: f32, color: Color) -> Self {
        Self {
            glow: reach,
            glow_color: color,
            ..self
        }
    }

    pub const fn blur(self, blur: f32) -> Self {
        Self { blur, ..self }
    }

    /// Turns further about the centre.
    pub const fn rotated(self, radians: f32) -> Self {
        Self {
            rotation: self.rotation + radians,
            ..self
        }
    }

    pub const fn additive(self) -> Self {
        Self {
            additive: true,
            ..self
        }
    }

    /// A box that holds the shape, glow and blur aside.
    pub fn bounds(&self) -> Rect {
        let half = self.form.half_extent();
        if self.rotation == 0.0 {
            return Rect::from_center(self.center, half * 2.0);
        }
        let turn = Vec2::from_angle(self.rotation).abs();
        let turned = match self.form {
            Form::Line {
                half_length,
                thickness,
            } => turn * half_length + thickness / 2.0,
            Form::Rect { .. } | Form::Ellipse { .. } | Form::Triangle { .. } => {
                turn * half.x + vec2(turn.y, turn.x) * half.y
            }
            Form::Circle { .. } | Form::Arc { .. } | Form::Star { .. } | Form::Polygon { .. } => {
                half
            }
        };
        Rect::from_center(self.center, turned * 2.0)
    }

    pub(crate) fn transform(&mut self, transform: Transform) {
        self.form = self.form.scaled(transform.scale);
        self.center = transform.apply(self.center);
        self.stroke = self.stroke.map(|width| width * transform.scale);
        self.border *= transform.scale;
        self.glow *= transform.scale;
        self.blur *= transform.scale;
        for color in [
            &mut self.color,
            &mut self.color_bottom,
            &mut self.border_color,
            &mut self.glow_color,
        ] {
            color.a *= transform.alpha;
        }
    }
}
