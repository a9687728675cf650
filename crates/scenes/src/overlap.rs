//! Measures overlap from positions alone, so that any engine's result can be judged alike.

use pomona_physics::{Vec2, WallDef, World};

/// Over the pairs that overlap, walls included, as a percentage of the smaller body's radius.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overlap {
    pub worst: f64,
    pub mean: f64,
}

type Point = [f64; 2];

fn point(vector: Vec2) -> Point {
    [vector.x.to_num(), vector.y.to_num()]
}

fn distance([ax, ay]: Point, [bx, by]: Point) -> f64 {
    ((bx - ax).powi(2) + (by - ay).powi(2)).sqrt()
}

fn distance_to_surface([x, y]: Point, wall: &WallDef) -> f64 {
    let ([ax, ay], [dx, dy]) = (point(wall.a), point(wall.b - wall.a));
    let along = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy).max(f64::MIN_POSITIVE))
        .clamp(0.0, 1.0);
    distance([x, y], [ax + along * dx, ay + along * dy]) - wall.radius.to_num::<f64>()
}

/// How far the world's bodies sink into each other and into its walls, whatever their groups.
pub fn overlap(world: &World) -> Overlap {
    let mut circles: Vec<(Point, f64)> = world
        .bodies()
        .map(|body| (point(body.position()), body.radius().to_num()))
        .collect();
    let left = |&([x, _], radius): &(Point, f64)| x - radius;
    circles.sort_by(|a, b| left(a).total_cmp(&left(b)));
    let mut depths = Vec::new();
    for (index, &(center, radius)) in circles.iter().enumerate() {
        let beside = circles[index + 1..]
            .iter()
            .take_while(|other| left(other) < center[0] + radius);
        let bodies = beside.map(|&(other, its_radius)| {
            (radius + its_radius - distance(center, other)) / radius.min(its_radius)
        });
        let walls = world
            .walls()
            .map(|(_, wall)| 1.0 - distance_to_surface(center, &wall) / radius);
        depths.extend(bodies.chain(walls).filter(|&depth| depth > 0.0));
    }
    Overlap {
        worst: 100.0 * depths.iter().copied().fold(0.0, f64::max),
        mean: 100.0 * depths.iter().sum::<f64>() / depths.len().max(1) as f64,
    }
}
