//! Bodies, walls and the overlays that lie on them.

use std::collections::BTreeSet;

use pomona_canvas::{Bucket, Color, Face, Frame, Fruit, Shape, Vec2, Wall, WallKind};
use pomona_physics::{Body, Contact, Groups, World};

use crate::action::Overlay;
use crate::units::to_float;

/// A body looks like the first fruit whose radius is less than this, or else like the last.
const TIER_LIMITS: [f32; 7] = [17.0, 23.0, 31.0, 39.0, 49.0, 60.0, 73.0];
/// Logical pixels of radius under which a face or an edge would only be a smudge.
const SMALLEST_DETAIL: f32 = 6.0;
/// More contacts or circles than this in sight are too dense to read, so only so many are marked.
const MAX_MARKS: usize = 20_000;
/// World pixels of gap within which the solver counts a pair as touching.
const TOUCHING_GAP: f32 = 0.5;
/// World pixels of overlap at which a contact's mark is wholly red.
const DEEP_OVERLAP: f32 = 1.0;

const SLEEPER: Color = Color::hex(0x4a5aa8);
const CIRCLE: Color = Color::WHITE.alpha(0.6);
const APART: Color = Color::hex(0x8090b0);
const TOUCHING: Color = Color::hex(0x7dffb0);
const OVERLAPPING: Color = Color::hex(0xff3b3b);

/// The frame's size and camera must be set.
pub(crate) fn draw(frame: &mut Frame, world: &World, overlays: &BTreeSet<Overlay>) {
    // A wall that lets some groups through is drawn with the attachments.
    let solid = world
        .walls()
        .filter(|(_, wall)| wall.collides_with == Groups::ALL);
    let walls = solid.map(|(_, wall)| Wall {
        a: to_float(wall.a),
        b: to_float(wall.b),
        radius: wall.radius.to_num(),
        kind: WallKind::Solid,
    });
    frame.bucket = Some(Bucket::new(walls.collect()));

    let islands = if overlays.contains(&Overlay::Islands) {
        island_colors(world)
    } else {
        Vec::new()
    };
    let (marks_sleep, marks_contacts) = (
        overlays.contains(&Overlay::Sleep),
        overlays.contains(&Overlay::Contacts),
    );
    let zoom = frame.camera.zoom;
    let dressed = |body: Body| {
        let sleeper = (marks_sleep && body.is_asleep()).then_some(SLEEPER);
        let island = islands.get(body.id().index() as usize).copied();
        let tint = match (island, sleeper) {
            (Some(island), Some(_)) => island.darken(0.55),
            (island, sleeper) => island.or(sleeper).unwrap_or(Color::CLEAR),
        };
        Fruit {
            tint,
            alpha: if marks_contacts { 0.45 } else { 1.0 },
            ..fruit(&body, zoom)
        }
    };
    frame.fruits = world.bodies().map(dressed).collect();

    if marks_contacts {
        draw_contacts(frame, world);
    }
}

/// The contacts, and the circles that make them, which a fruit's picture only roughly fills.
fn draw_contacts(frame: &mut Frame, world: &World) {
    let (camera, viewport) = (frame.camera, frame.viewport());
    let circles = frame
        .fruits
        .iter()
        .map(|fruit| (camera.to_screen(fruit.center), fruit.radius * camera.zoom))
        .filter(|&(center, radius)| {
            radius >= SMALLEST_DETAIL && viewport.inset(-radius).contains(center)
        })
        .map(|(center, radius)| Shape::ring(center, radius, 1.0, CIRCLE));
    let marks = world
        .contacts()
        .map(|contact| (camera.to_screen(to_float(contact.point)), contact))
        .filter(|(point, _)| viewport.contains(*point))
        .map(|(point, contact)| contact_mark(point, &contact, camera.zoom));
    frame
        .ui
        .extend(circles.take(MAX_MARKS).chain(marks.take(MAX_MARKS)));
}

fn fruit(body: &Body, zoom: f32) -> Fruit {
    let radius: f32 = body.radius().to_num();
    let tier = TIER_LIMITS.partition_point(|&limit| limit <= radius) as u8;
    let face = match body.is_asleep() {
        _ if radius * zoom < SMALLEST_DETAIL => Face::None,
        true => Face::Asleep,
        false => Face::Happy,
    };
    Fruit {
        angle: body.angle().to_num(),
        face,
        ..Fruit::new(tier, to_float(body.position()), radius)
    }
}

/// A colour for each body's slot. Stepping round the hues by the golden ratio keeps islands apart.
fn island_colors(world: &World) -> Vec<Color> {
    let islands = world.islands();
    let slots = islands
        .iter()
        .map(|(body, _)| body.index() as usize + 1)
        .max()
        .unwrap_or(0);
    let mut colors = vec![Color::CLEAR; slots];
    for (body, island) in islands {
        colors[body.index() as usize] = Color::hsv(
            (0.52 + f64::from(island) * 0.618_034).fract() as f32,
            0.6,
            1.0,
        );
    }
    colors
}

/// A stroke along the normal, which thickens with the load and reddens with the overlap.
fn contact_mark(point: Vec2, contact: &Contact, zoom: f32) -> Shape {
    let (gap, load): (f32, f32) = (contact.gap.to_num(), contact.load.to_num());
    let color = if load > 0.0 || gap < TOUCHING_GAP {
        TOUCHING.mix(OVERLAPPING, -gap / DEEP_OVERLAP)
    } else {
        APART
    };
    let along = to_float(contact.normal) * Vec2::new(1.0, -1.0) * (8.0 * zoom).min(24.0);
    let weight = 1.0 + (1.0 + load.max(0.0) / 1000.0).ln() * 0.7;
    Shape::line(
        point - along,
        point + along,
        (weight * zoom.min(1.5)).max(1.0),
        color,
    )
}
