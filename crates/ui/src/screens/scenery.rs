//! The night market's props: strings of lights, heaps of fruit and rays.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use pomona_canvas::{Color, Face, Fruit, Shape, Vec2, vec2};

use crate::kit::Ui;
use crate::kit::theme::{AMBER, CYAN, GOLD, LIME, NIGHT, PINK};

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

/// A fruit that sways and blinks, each `nature` in its own time, and beams when pointed at.
pub(super) fn living_fruit(ui: &Ui, tier: u8, centre: Vec2, radius: f32, nature: usize) -> Fruit {
    let phase = nature as f32 * 2.4;
    let pointed_at = ui.pointer().is_some_and(|at| at.distance(centre) < radius);
    Fruit {
        angle: 0.28 * phase.sin() + 0.05 * (ui.time() * 0.9 + phase).sin(),
        squash: 0.012 * (ui.time() * 1.7 + phase).sin(),
        blink: !ui.calm() && (ui.time() + phase + 1.0) % (3.7 + nature as f32 * 0.13) < 0.13,
        face: match nature % 7 {
            _ if pointed_at => Face::Surprised,
            2 => Face::Joy,
            4 => Face::Asleep,
            _ => Face::Happy,
        },
        ..Fruit::new(tier, centre, radius)
    }
}

/// Heaps of fruit in both bottom corners, each about `width` wide.
pub(super) fn heaps(ui: &mut Ui, width: f32) {
    let (size, scale) = (ui.size(), width / HEAP_WIDTH);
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

/// A string of coloured bulbs that hangs from `from` to `to`.
pub(super) fn lights(ui: &mut Ui, from: Vec2, to: Vec2, sag: f32) {
    const COLORS: [Color; 5] = [GOLD, PINK, CYAN, AMBER, LIME];
    let spans = (from.distance(to) / 52.0).clamp(2.0, 40.0) as usize;
    let point = |along: f32| {
        let along = along / spans as f32;
        from.lerp(to, along) + vec2(0.0, sag * 4.0 * along * (1.0 - along))
    };
    for span in 0..spans {
        let [start, middle, end] = [0.0, 0.5, 1.0].map(|part| point(span as f32 + part));
        for (a, b) in [
            (start, middle),
            (middle, end),
            (middle, middle + vec2(0.0, 6.0)),
        ] {
            ui.push(Shape::line(a, b, 1.8, Color::hex(0x4A4F8C)));
        }
        let color = COLORS[span % COLORS.len()];
        let bright = 0.7 + 0.3 * (ui.time() * 1.4 + span as f32 * 1.9).sin();
        let bulb = Shape::ellipse(
            middle + vec2(0.0, 12.0),
            vec2(5.0, 7.0),
            color.lighten(0.65 * bright),
        );
        ui.push(bulb.gradient(color).glow(18.0, color.alpha(0.6 * bright)));
    }
}

/// Slowly turning beams behind something splendid.
pub(super) fn rays(ui: &mut Ui, centre: Vec2, reach: f32, color: Color) {
    const BEAMS: u8 = 12;
    ui.push(
        Shape::circle(centre, reach * 0.45, color.alpha(0.16))
            .blur(reach * 0.5)
            .additive(),
    );
    for beam in 0..BEAMS {
        let angle = ui.time() * 0.12 + f32::from(beam) * TAU / f32::from(BEAMS);
        let tip = |turn: f32, length: f32| centre + Vec2::from_angle(angle + turn) * reach * length;
        let length = if beam % 2 == 0 { 1.0 } else { 0.75 };
        let beam = Shape::triangle(
            tip(-0.2, 0.25),
            tip(0.2, 0.25),
            tip(0.0, length),
            color.alpha(0.1),
        );
        ui.push(beam.blur(8.0).additive());
    }
}
