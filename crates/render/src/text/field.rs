//! The signed distance from each texel to an outline.

use glam::{UVec2, Vec2};
use pomona_canvas::Rect;

use super::outline::Edge;

/// Texels to the side of an edge at which it is tested for being inside the glyph.
const PROBE: f32 = 0.1;

pub(super) struct DistanceField {
    /// The box round the outline.
    pub bounds: Rect,
    /// The field's top left, in the outline's coordinates.
    pub corner: Vec2,
    pub size: UVec2,
    /// Row by row: 0 far outside, half on the outline, 255 far inside.
    pub texels: Vec<u8>,
}

impl DistanceField {
    /// Distances up to `spread` from `edges`, or `None` if there are no edges.
    pub(super) fn of(edges: &[Edge], spread: f32) -> Option<Self> {
        let points = edges.iter().flatten().copied();
        let bounds = Rect {
            min: points.clone().reduce(Vec2::min)?,
            max: points.reduce(Vec2::max)?,
        };
        let corner = (bounds.min - spread - 1.0).floor();
        let size = (bounds.max + spread + 1.0 - corner).ceil().as_uvec2();
        let edges: Vec<_> = edges
            .iter()
            .map(|edge| edge.map(|point| point - corner))
            .collect();

        let mut squares = vec![spread * spread; size.element_product() as usize];
        for edge in edges.iter().filter(|edge| !is_interior(edge, &edges)) {
            update_distances(&mut squares, size.x as usize, edge, spread);
        }
        let mut texels = Vec::with_capacity(squares.len());
        for (y, row) in squares.chunks(size.x as usize).enumerate() {
            let crossings = crossings(&edges, y as f32 + 0.5);
            texels.extend(row.iter().enumerate().map(|(x, square)| {
                let sign = if is_inside(&crossings, x as f32 + 0.5) {
                    1.0
                } else {
                    -1.0
                };
                (128.0 + 127.5 * sign * square.sqrt() / spread) as u8
            }));
        }
        Some(Self {
            bounds,
            corner,
            size,
            texels,
        })
    }
}

/// Lowers the squared distance of each texel within `spread` of `edge`.
fn update_distances(squares: &mut [f32], width: usize, &[a, b]: &Edge, spread: f32) {
    let (min, max) = (
        (a.min(b) - spread).as_usizevec2(),
        (a.max(b) + spread).as_usizevec2(),
    );
    let (dx, dy) = (b.x - a.x, b.y - a.y);
    let length_squared = dx * dx + dy * dy;
    for y in min.y..=max.y {
        let py = y as f32 + 0.5 - a.y;
        let mut px = min.x as f32 + 0.5 - a.x;
        for square in &mut squares[y * width + min.x..=y * width + max.x] {
            let t = ((px * dx + py * dy) / length_squared).clamp(0.0, 1.0);
            let (ex, ey) = (px - t * dx, py - t * dy);
            *square = square.min(ex * ex + ey * ey);
            px += 1.0;
        }
    }
}

/// Fonts build letters from overlapping strokes. An edge that is filled on both sides is no outline.
fn is_interior(&[a, b]: &Edge, edges: &[Edge]) -> bool {
    let aside = (b - a).perp().normalize() * PROBE;
    [aside, -aside].iter().all(|&offset| {
        let probe = a.midpoint(b) + offset;
        is_inside(&crossings(edges, probe.y), probe.x)
    })
}

/// Where edges cross the level `y`, and in which direction.
fn crossings(edges: &[Edge], y: f32) -> Vec<(f32, i32)> {
    let crossing = edges.iter().filter(|[a, b]| (a.y <= y) != (b.y <= y));
    crossing
        .map(|[a, b]| {
            (
                a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y),
                if a.y < b.y { 1 } else { -1 },
            )
        })
        .collect()
}

/// The non-zero winding rule.
fn is_inside(crossings: &[(f32, i32)], x: f32) -> bool {
    let mut winding = 0;
    for &(at, direction) in crossings {
        winding += if at < x { direction } else { 0 };
    }
    winding != 0
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    fn square(left: f32) -> [Edge; 4] {
        let corners =
            [(0.0, 0.0), (20.0, 0.0), (20.0, 20.0), (0.0, 20.0)].map(|(x, y)| vec2(left + x, y));
        std::array::from_fn(|index| [corners[index], corners[(index + 1) % 4]])
    }

    #[test]
    fn distances_are_true_and_ignore_the_seams_of_overlapping_strokes() {
        let field = DistanceField::of(&[square(0.0), square(15.0)].concat(), 8.0).unwrap();
        let distance = |x: f32, y: f32| {
            let at = (vec2(x, y) - field.corner).as_uvec2();
            (f32::from(field.texels[(at.y * field.size.x + at.x) as usize]) / 127.5 - 1.0) * 8.0
        };
        assert!((distance(2.5, 10.5) - 2.5).abs() < 0.05);
        assert!((distance(-3.5, 10.5) + 3.5).abs() < 0.05);
        assert!((distance(-2.5, -2.5) + 2.5 * 2f32.sqrt()).abs() < 0.05);
        assert!((distance(15.5, 10.5) - 8.0).abs() < 0.05);
    }
}
