//! Where a carousel's cards stand.
//!
//! A card's *place* is a real number: 0 at the centre, ±1 at the sides, and beyond that on its way
//! in or out. Paging and dragging only slide every place by one amount, so the cards cannot get out
//! of step, and the list turns the short way round at its seam.

use pomona_canvas::{Rect, Vec2, vec2};

use crate::kit::ease::lerp;
use crate::kit::wrapped_index;

const CENTRE_HEIGHT: f32 = 0.566;
const CENTRE_SCALE: f32 = 1.85;
const SIDE_SCALE: f32 = 0.62;
const SIDE_ALPHA: f32 = 0.4;
const SIDE_GAP: f32 = 26.0;
/// How far a card travels as it enters or leaves, in side offsets.
const TRAVEL: f32 = 0.6;
/// The viewport in which the carousel has its written size.
const FULL_SIZE: Vec2 = vec2(1024.0, 720.0);

/// The carousel's measures in one viewport, in units.
#[derive(Clone, Copy)]
pub(crate) struct Geometry {
    pub(crate) centre: Vec2,
    /// Of the whole carousel.
    pub(crate) scale: f32,
    /// A card's size before any scaling.
    pub(super) card: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub(super) item: usize,
    /// Steps from the current item.
    pub(super) slot: i32,
    pub(super) centre: Vec2,
    pub(super) scale: f32,
    pub(super) alpha: f32,
    /// From 0 at the centre to 1 at a side and beyond.
    pub(super) aside: f32,
}

impl Geometry {
    pub(crate) fn new(viewport: Vec2, card: Vec2) -> Geometry {
        Geometry {
            centre: viewport * vec2(0.5, CENTRE_HEIGHT),
            scale: (viewport / FULL_SIZE).min_element(),
            card,
        }
    }

    pub(crate) fn centre_card(&self) -> Rect {
        Rect::from_center(self.centre, self.card * self.scale * CENTRE_SCALE)
    }

    pub(super) fn side_offset(&self) -> f32 {
        (self.card.x * (CENTRE_SCALE + SIDE_SCALE) / 2.0 + SIDE_GAP) * self.scale
    }

    pub(super) fn rect(&self, pose: &Pose) -> Rect {
        Rect::from_center(pose.centre, self.card * pose.scale)
    }

    /// The visible cards of `count`, left to right, with `index` standing at the place `shift`.
    pub(super) fn poses(&self, count: usize, index: usize, shift: f32) -> Vec<Pose> {
        // A short list's window is only as wide as the list, so no item can be in it twice.
        let (left, right) = match count {
            0 => return Vec::new(),
            1 => return vec![self.pose(0, 0, shift, 1.0)],
            2 => (-0.5, 1.5),
            3 => (-1.5, 1.5),
            _ => (-2.0, 2.0),
        };
        let nearest = -shift.round() as i32;
        (nearest - 2..=nearest + 2)
            .filter_map(|slot| {
                let place = slot as f32 + shift;
                let edge: f32 = if place < 0.0 { left } else { right };
                // The last place on this side where a card can rest.
                let rest = (edge.abs() - 0.5).floor().copysign(edge);
                let gone = ((place - rest) / (edge - rest)).max(0.0);
                let item = wrapped_index(index, slot, count);
                let place = if gone > 0.0 {
                    rest + (TRAVEL * gone).copysign(edge)
                } else {
                    place
                };
                (gone < 1.0).then(|| self.pose(item, slot, place, 1.0 - gone))
            })
            .collect()
    }

    fn pose(&self, item: usize, slot: i32, place: f32, presence: f32) -> Pose {
        let aside = place.abs().min(1.0);
        Pose {
            item,
            slot,
            centre: self.centre + vec2(place * self.side_offset(), 0.0),
            scale: lerp(CENTRE_SCALE, SIDE_SCALE, aside) * self.scale,
            alpha: lerp(1.0, SIDE_ALPHA, aside) * presence,
            aside,
        }
    }
}
