//! Panning and zooming.

use pomona_canvas::{Camera, Rect, Vec2};
use pomona_physics::World;

use crate::attachments::ends_of;
use crate::units::to_float;

const MIN_ZOOM: f32 = 0.005;
const MAX_ZOOM: f32 = 40.0;
const ZOOM_A_NOTCH: f32 = 1.2;
const MARGIN: f32 = 24.0;

/// Keeps a box of the world in sight, through any resizing, until it is moved by hand.
#[derive(Clone, Copy)]
pub(crate) enum View {
    Fitted { min: Vec2, max: Vec2 },
    Free(Camera),
}

impl View {
    /// Shows every wall, body and joint as they are now.
    pub(crate) fn of(world: &World) -> Self {
        let bodies = world.bodies().map(|body| (body.position(), body.radius()));
        let walls = world
            .walls()
            .flat_map(|(_, wall)| [(wall.a, wall.radius), (wall.b, wall.radius)]);
        let boxes = bodies.chain(walls).map(|(center, radius)| {
            Rect::from_center(to_float(center), Vec2::splat(2.0 * radius.to_num::<f32>()))
        });
        let ends = world
            .joints()
            .filter_map(|(_, joint)| ends_of(&joint, world))
            .flatten();
        let Rect { min, max } = boxes
            .chain(ends.map(|end| Rect::from_center(end, Vec2::ZERO)))
            .reduce(Rect::union)
            .unwrap_or(Rect::from_center(Vec2::ZERO, Vec2::splat(500.0)));
        Self::Fitted { min, max }
    }

    /// `area` is the part of the screen that the panels leave free.
    pub(crate) fn camera(self, area: Rect) -> Camera {
        match self {
            Self::Fitted { min, max } => Camera::fit(min, max, area.inset(MARGIN)),
            Self::Free(camera) => camera,
        }
    }

    pub(crate) fn pan(&mut self, area: Rect, by: Vec2) {
        let camera = self.camera(area);
        *self = Self::Free(Camera {
            origin: camera.origin + by,
            ..camera
        });
    }

    /// Keeps the point of the world that is under `about` where it is.
    pub(crate) fn zoom(&mut self, area: Rect, about: Vec2, notches: f32) {
        let camera = self.camera(area);
        let zoom = (camera.zoom * ZOOM_A_NOTCH.powf(notches)).clamp(MIN_ZOOM, MAX_ZOOM);
        *self = Self::Free(Camera {
            origin: about + (camera.origin - about) * (zoom / camera.zoom),
            zoom,
        });
    }
}
