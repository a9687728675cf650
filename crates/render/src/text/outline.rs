//! A glyph's outline as short straight edges.

use glam::{Vec2, vec2};
use pomona_canvas::{OutlinePen, Typeface};

/// A curve is cut into edges of about this many texels.
const EDGE_LENGTH: f32 = 2.5;

pub(super) type Edge = [Vec2; 2];

/// Closed contours in texels from the glyph's origin, with y down.
pub(super) fn edges(face: Typeface, id: u16, texels_per_em: f32) -> Vec<Edge> {
    let mut pen = Pen::default();
    face.outline(id, texels_per_em, &mut pen);
    pen.edges
}

#[derive(Default)]
struct Pen {
    start: Vec2,
    at: Vec2,
    edges: Vec<Edge>,
}

impl Pen {
    fn edge_to(&mut self, to: Vec2) {
        if to != self.at {
            self.edges.push([std::mem::replace(&mut self.at, to), to]);
        }
    }

    /// Follows the Bézier curve from here through `controls`, which have y up.
    fn follow(&mut self, controls: &[Vec2]) {
        let hull: Vec<_> = std::iter::once(self.at)
            .chain(controls.iter().map(|&point| point * vec2(1.0, -1.0)))
            .collect();
        let length: f32 = hull.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let steps = (length / EDGE_LENGTH).ceil().max(controls.len() as f32);
        for step in 1..=steps as u32 {
            let mut points = hull.clone();
            for last in (1..points.len()).rev() {
                for index in 0..last {
                    points[index] = points[index].lerp(points[index + 1], step as f32 / steps);
                }
            }
            self.edge_to(points[0]);
        }
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = vec2(x, -y);
        self.at = self.start;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.follow(&[vec2(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.follow(&[vec2(x1, y1), vec2(x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.follow(&[vec2(x1, y1), vec2(x2, y2), vec2(x, y)]);
    }

    fn close(&mut self) {
        self.edge_to(self.start);
    }
}
