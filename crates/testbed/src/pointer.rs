//! What the mouse does to the world: dragging and blasting.

use std::time::Duration;

use pomona_canvas::{Camera, Color, Frame, Outline, Shape, Shockwave, Vec2};
use pomona_physics::{Blast, BodyId, Fx, World, limits};

use crate::timeline::Edit;
use crate::units::{to_float, to_position};

/// A dragged body is sent at this many times its distance from the pointer, a second.
const PULL: i64 = 20;
/// In logical pixels, so that a blast suits any zoom.
const BLAST_REACH: f32 = 110.0;
/// Pixels a second that a body of the mean mass gains at a blast's centre.
const BLAST_SPEED: f32 = 1400.0;
const RING_SECONDS: f32 = 0.35;
const GRAB: Color = Color::WHITE;

/// A body that is held, and where it was taken hold of.
#[derive(Clone, Copy)]
pub(crate) struct Grab {
    body: BodyId,
    offset: Vec2,
}

impl Grab {
    pub(crate) fn at(world: &World, point: Vec2) -> Option<Self> {
        let body = world.body(world.body_at(to_position(point))?)?;
        Some(Self {
            body: body.id(),
            offset: to_float(body.position()) - point,
        })
    }

    /// Sends the body towards `point`, so that it pushes others aside and can be thrown.
    /// `None` once the body has been removed.
    pub(crate) fn pull(self, world: &World, point: Vec2) -> Option<Edit> {
        let gap = to_position(point + self.offset) - world.body(self.body)?.position();
        Some(Edit::Throw {
            body: self.body,
            velocity: gap * Fx::from_num(PULL),
        })
    }

    /// Puts the body at `point`, for when time stands still.
    pub(crate) fn place(self, point: Vec2) -> Edit {
        Edit::Place {
            body: self.body,
            position: to_position(point + self.offset),
        }
    }

    pub(crate) fn draw(self, frame: &mut Frame, world: &World, pointer: Vec2) {
        let Some(body) = world.body(self.body) else {
            return;
        };
        let center = to_float(body.position());
        let thickness = 2.5 / frame.camera.zoom;
        frame.outlines.push(Outline {
            thickness,
            ..Outline::plain(center, body.radius().to_num(), GRAB)
        });
        frame.ui.push(Shape::line(
            frame.camera.to_screen(center - self.offset),
            pointer,
            2.0,
            GRAB.alpha(0.7),
        ));
    }
}

/// The ring that shows a blast's reach.
pub(crate) struct Ring {
    center: Vec2,
    reach: f32,
    /// From 0 to 1, when it is gone.
    progress: f32,
}

impl Ring {
    pub(crate) fn advance(self, elapsed: Duration) -> Option<Self> {
        let progress = self.progress + elapsed.as_secs_f32() / RING_SECONDS;
        (progress < 1.0).then_some(Self { progress, ..self })
    }

    pub(crate) fn shockwave(&self) -> Shockwave {
        let radius = self.reach * (1.0 - (1.0 - self.progress).powi(3));
        Shockwave {
            width: self.reach / 4.0,
            ..Shockwave::new(self.center, radius, 1.0 - self.progress)
        }
    }
}

/// A blast at `pointer` on the screen.
pub(crate) fn blast(world: &World, camera: Camera, pointer: Vec2) -> (Edit, Ring) {
    let center = camera.to_world(pointer);
    let reach = (BLAST_REACH / camera.zoom).min(limits::RANGE.end().to_num());
    let mass: f32 = world.bodies().map(|body| body.mass().to_num::<f32>()).sum();
    let impulse = BLAST_SPEED * mass / world.body_count().max(1) as f32;
    let blast = Blast::new(
        to_position(center),
        Fx::from_num(reach),
        Fx::from_num(impulse),
    );
    (
        Edit::Blast(blast),
        Ring {
            center,
            reach,
            progress: 0.0,
        },
    )
}
