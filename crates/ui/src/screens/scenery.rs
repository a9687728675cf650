//! The night market's props: heaps of fruit, and rays of light.

use std::sync::LazyLock;

use pomona_canvas::{Color, Face, Fruit, Shape, Vec2, vec2};

use crate::kit::Ui;
use crate::kit::theme::NIGHT;

/// The heaps are props, so they keep their look whatever a mod does to the fruit.
const RADII: [f32; 8] = [17.0, 22.0, 28.0, 35.0, 44.0, 53.0, 63.0, 80.0];
const HEAP_TIERS: [&[u8]; 2] = [
    &[7, 5, 4, 6, 3, 2, 4, 1, 3, 0, 2, 0, 1],
    &[6, 7, 4, 5, 3, 3, 2, 1, 4, 0, 2, 1, 0],
];
/// How much a heap's fruit prefers lying low to lying near the wall. It sets the slope.
const HEAP_FLATNESS: f32 = 1.25;
const HEAP_WIDTH: f32 = 420.0;

/// Each fruit's tier and centre, measured from the wall and up from the ground.
static HEAPS: LazyLock<[Vec<(u8, Vec2)>; 2]> = LazyLock::new(|| HEAP_TIERS.map(heap));

/// Lowers each fruit onto those before it, wherever it ends up nearest the corner.
fn heap(tiers: &[u8]) -> Vec<(u8, Vec2)> {
    let mut heap: Vec<(u8, Vec2)> = Vec::new();
    for &tier in tiers {
        let radius = RADII[usize::from(tier)];
        let rest_at = |x: f32| {
            let on_fruit = heap.iter().filter_map(|&(other, at)| {
                let clear = (radius + RADII[usize::from(other)]).powi(2) - (x - at.x).powi(2);
                (clear > 0.0).then(|| at.y + clear.sqrt())
            });
            vec2(x, on_fruit.fold(radius, f32::max))
        };
        let cost = |at: &Vec2| at.x + at.y * HEAP_FLATNESS;
        let spots = (radius as u16..HEAP_WIDTH as u16).map(|x| rest_at(x.into()));
        heap.extend(
            spots
                .min_by(|a, b| cost(a).total_cmp(&cost(b)))
                .map(|at| (tier, at)),
        );
    }
    heap
}

/// A fruit that sways and blinks, each `variant` in its own time, and beams when pointed at.
pub(super) fn living_fruit(ui: &Ui, tier: u8, centre: Vec2, radius: f32, variant: usize) -> Fruit {
    let phase = variant as f32 * 2.4;
    let pointed_at = ui.pointer().is_some_and(|at| at.distance(centre) < radius);
    Fruit {
        angle: 0.28 * phase.sin() + 0.05 * (ui.scenery_time() * 0.9 + phase).sin(),
        squash: 0.012 * (ui.scenery_time() * 1.7 + phase).sin(),
        blink: !ui.reduced_motion()
            && (ui.time() + phase + 1.0) % (3.7 + variant as f32 * 0.13) < 0.13,
        face: match variant % 7 {
            _ if pointed_at => Face::Surprised,
            2 => Face::Joy,
            4 => Face::Asleep,
            _ => Face::Happy,
        },
        ..Fruit::new(tier, centre, radius)
    }
}

/// The fruit that stands for a kit, by the kit's place in the content.
pub(super) fn kit_fruit(ui: &Ui, kit: usize, centre: Vec2, radius: f32) -> Fruit {
    living_fruit(ui, ((kit + 3) % RADII.len()) as u8, centre, radius, kit * 7)
}

/// Heaps of fruit in both bottom corners, each about `width` wide.
pub(super) fn heaps(ui: &mut Ui, width: f32) {
    let (size, scale) = (ui.drawn().size, width / HEAP_WIDTH);
    for (side, heap) in HEAPS.iter().enumerate() {
        for (index, &(tier, at)) in heap.iter().enumerate() {
            let inward = (at.x - 14.0) * scale;
            let centre = vec2(
                if side == 0 { inward } else { size.x - inward },
                size.y - (at.y - 8.0) * scale,
            );
            let radius = RADII[usize::from(tier)] * scale;
            ui.push(Shape::circle(centre, radius, NIGHT.alpha(0.55)).blur(radius * 0.4));
            ui.push(living_fruit(ui, tier, centre, radius, index + side * 17));
        }
    }
}

/// Slowly turning beams behind something splendid.
pub(super) fn rays(ui: &mut Ui, centre: Vec2, reach: f32, color: Color) {
    ui.push(
        Shape::circle(centre, reach * 0.4, color.alpha(0.14))
            .blur(reach * 0.45)
            .additive(),
    );
    for (length, speed, beams) in [(1.0, 0.08, 9), (0.72, -0.05, 14)] {
        let star = Shape::star(
            centre,
            reach * length,
            reach * 0.2,
            beams,
            color.alpha(0.09),
        );
        ui.push(
            star.rotated(ui.scenery_time() * speed)
                .blur(reach * 0.04)
                .additive(),
        );
    }
}
