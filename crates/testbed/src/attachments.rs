//! Joints, sensors, casts and the walls that let some groups through, drawn behind the bodies.

use pomona_canvas::{Camera, Color, Frame, Layer, Shape, Vec2};
use pomona_physics::{Anchor, Fx, Groups, JointDef, JointKind, World};
use pomona_scenes::Playback;

use crate::units::to_float;

const ROD: Color = Color::hex(0xd5ddf5);
const ROPE: Color = Color::hex(0xd9a55b);
const SPRING: Color = Color::hex(0x7dffb0);
const BREAKING: Color = Color::hex(0xff3b3b);
const SENSOR: Color = Color::hex(0xffe066);
const CAST: Color = Color::hex(0xff7ad9);
const SIEVE: Color = Color::hex(0x5fe3ff).alpha(0.4);
/// A spring is a zigzag of this many strokes. The number is odd, so that the middle one crosses its axis.
const STROKES: u8 = 11;

/// The frame's camera must be set.
pub(crate) fn draw(frame: &mut Frame, playback: &Playback) {
    let (camera, layer, world) = (frame.camera, &mut frame.stage, playback.world());
    for (_, wall) in world
        .walls()
        .filter(|(_, wall)| wall.collides_with != Groups::ALL)
    {
        layer.push(capsule(
            camera,
            [wall.a, wall.b].map(to_float),
            wall.radius,
            SIEVE,
        ));
    }
    for (id, sensor) in world.sensors() {
        let is_tripped = world.bodies_in_sensor(id).next().is_some()
            || world.sensor_events().iter().any(|event| event.sensor == id);
        let color = SENSOR.alpha(if is_tripped { 0.7 } else { 0.2 });
        layer.push(capsule(
            camera,
            [sensor.a, sensor.b].map(to_float),
            sensor.radius,
            color,
        ));
    }
    for (cast, hit) in playback.casts() {
        let [from, to] = [cast.from, hit.map_or(cast.to, |hit| hit.center)]
            .map(|point| camera.to_screen(to_float(point)));
        layer.push(Shape::line(from, to, 1.5, CAST.alpha(0.5)));
        layer.push(Shape::ring(
            to,
            (cast.radius.to_num::<f32>() * camera.zoom).max(2.0),
            1.5,
            CAST,
        ));
    }
    for (id, joint) in world.joints() {
        if let (Some(ends), Some(tension)) = (ends_of(&joint, world), world.joint_tension(id)) {
            draw_joint(layer, camera, &joint, ends, tension);
        }
    }
}

pub(crate) fn ends_of(joint: &JointDef, world: &World) -> Option<[Vec2; 2]> {
    let other = match joint.b {
        Anchor::Body(body) => world.body(body)?.position(),
        Anchor::Point(point) => point,
        _ => return None,
    };
    Some([world.body(joint.a)?.position(), other].map(to_float))
}

fn capsule(camera: Camera, ends: [Vec2; 2], radius: Fx, color: Color) -> Shape {
    let [a, b] = ends.map(|end| camera.to_screen(end));
    Shape::line(
        a,
        b,
        (2.0 * radius.to_num::<f32>() * camera.zoom).max(2.0),
        color,
    )
}

/// A joint that can break reddens as it nears its break force.
fn draw_joint(layer: &mut Layer, camera: Camera, joint: &JointDef, ends: [Vec2; 2], tension: Fx) {
    let [a, b] = ends.map(|end| camera.to_screen(end));
    let thickness = (3.0 * camera.zoom).clamp(1.5, 6.0);
    let strain = joint.break_force.map_or(0.0, |force| {
        tension.to_num::<f32>().abs() / force.to_num::<f32>().max(1e-6)
    });
    let mut stroke = |from, to, color: Color| {
        layer.push(Shape::line(
            from,
            to,
            thickness,
            color.mix(BREAKING, strain),
        ))
    };
    match joint.kind {
        JointKind::Spring { .. } => {
            let across = (b - a).perp().normalize_or_zero() * 3.0 * thickness;
            let corner = |index: u8| match index {
                0 => a,
                STROKES => b,
                _ => {
                    a.lerp(b, f32::from(index) / f32::from(STROKES))
                        + if index.is_multiple_of(2) {
                            across
                        } else {
                            -across
                        }
                }
            };
            (0..STROKES).for_each(|index| stroke(corner(index), corner(index + 1), SPRING));
        }
        JointKind::Rope => stroke(a, b, ROPE),
        _ => stroke(a, b, ROD),
    }
    if matches!(joint.b, Anchor::Point(_)) {
        layer.push(Shape::ring(b, 2.0 * thickness, thickness, ROD));
    }
}
