//! Small signs drawn from strokes.

use std::f32::consts::{FRAC_PI_2, PI};

use pomona_canvas::{Color, Rect, Shape, Vec2, vec2};

use super::Ui;
use super::theme::NIGHT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Left,
    Right,
    Up,
    Down,
    Plus,
    Lock,
    Tick,
    /// A run's money.
    Coin,
    /// The Nursery's money.
    Gold,
}

impl Ui {
    pub(crate) fn icon(&mut self, icon: Icon, centre: Vec2, radius: f32, color: Color) {
        let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
        let mut strokes = |lines: &[[f32; 4]]| {
            for &[ax, ay, bx, by] in lines {
                self.push(Shape::line(at(ax, ay), at(bx, by), radius * 0.34, color));
            }
        };
        match icon {
            Icon::Left => strokes(&[[0.3, -0.7, -0.4, 0.0], [-0.4, 0.0, 0.3, 0.7]]),
            Icon::Right => strokes(&[[-0.3, -0.7, 0.4, 0.0], [0.4, 0.0, -0.3, 0.7]]),
            Icon::Up => strokes(&[[-0.7, 0.3, 0.0, -0.4], [0.0, -0.4, 0.7, 0.3]]),
            Icon::Down => strokes(&[[-0.7, -0.3, 0.0, 0.4], [0.0, 0.4, 0.7, -0.3]]),
            Icon::Plus => strokes(&[[-0.7, 0.0, 0.7, 0.0], [0.0, -0.7, 0.0, 0.7]]),
            Icon::Tick => strokes(&[[-0.8, 0.1, -0.25, 0.65], [-0.25, 0.65, 0.8, -0.6]]),
            Icon::Lock => {
                strokes(&[[-0.42, -0.4, -0.42, -0.2], [0.42, -0.4, 0.42, -0.2]]);
                self.push(Shape::arc(
                    at(0.0, -0.4),
                    radius * 0.42,
                    radius * 0.34,
                    -FRAC_PI_2,
                    PI,
                    color,
                ));
                self.push(Shape::rounded(
                    Rect::from_center(at(0.0, 0.38), vec2(1.6, 1.15) * radius),
                    radius * 0.22,
                    color,
                ));
                self.push(Shape::circle(at(0.0, 0.36), radius * 0.19, NIGHT));
            }
            Icon::Coin => {
                self.push(
                    Shape::circle(centre, radius, color.lighten(0.35)).gradient(color.darken(0.2)),
                );
                self.push(Shape::ring(
                    centre,
                    radius * 0.72,
                    radius * 0.1,
                    color.darken(0.4),
                ));
                self.push(Shape::star(
                    centre,
                    radius * 0.48,
                    radius * 0.22,
                    5,
                    color.darken(0.4),
                ));
            }
            Icon::Gold => {
                self.push(
                    Shape::polygon(centre, radius * 1.08, 6, color.lighten(0.35))
                        .gradient(color.darken(0.3)),
                );
                self.push(
                    Shape::polygon(centre, radius * 0.62, 6, color.darken(0.15))
                        .gradient(color.lighten(0.5)),
                );
            }
        }
    }
}
