//! Where the terraces and the plots lie: up both sides, clear of the carousel.

use pomona_canvas::{Rect, Vec2, vec2};

use crate::kit::Ui;

/// Each level's top, as a share of the height, and its reach from the side, as one of the width.
const WIDE: [(f32, f32); 3] = [(0.262, 0.275), (0.446, 0.32), (0.85, 0.33)];
const TALL: [(f32, f32); 4] = [(0.17, 0.25), (0.3, 0.27), (0.435, 0.3), (0.955, 0.47)];
/// The header's foot, which the highest plants stay under.
const SKY: f32 = 68.0;
/// In a window wider than this many heights, the terraces reach no further.
const WIDEST: f32 = 2.4;
const EDGE: f32 = 12.0;

pub(super) struct Terrace {
    /// Its soil, which has no height.
    pub(super) ledge: Rect,
    /// 1 if it stands out from the left side, and -1 from the right.
    pub(super) facing: f32,
}

pub(super) struct Plot {
    pub(super) terrace: usize,
    pub(super) root: Vec2,
    /// That of a plant at its last level.
    pub(super) height: f32,
    pub(super) is_in_front: bool,
    /// Its share of the terrace, which its plant may overhang.
    pub(super) room: Rect,
}

pub(super) struct Plan {
    /// From the back to the front.
    pub(super) terraces: Vec<Terrace>,
    pub(super) plots: Vec<Plot>,
    /// The ground between the two sides, with the room above it.
    pub(super) middle: Rect,
}

impl Plan {
    pub(super) fn new(ui: &Ui, plants: usize) -> Plan {
        let (size, foot) = (ui.size(), ui.drawn().size.y);
        let levels: &[_] = if ui.portrait() { &TALL } else { &WIDE };
        let span = size.x.min(WIDEST * size.y);
        let whole_reach: f32 = levels.iter().map(|level| 2.0 * level.1).sum();
        let (mut terraces, mut plots) = (Vec::new(), Vec::new());
        let (mut above, mut reached) = (SKY, 0.0);
        for &(top, share) in levels {
            let (top, reach) = (top * size.y, share * span);
            let headroom = (top - above).min(0.19 * size.min_element());
            for (left, facing) in [(0.0, 1.0), (size.x - reach, -1.0)] {
                reached += share;
                let count = (plants as f32 * reached / whole_reach).round() as usize;
                let count = count.min(plants).saturating_sub(plots.len());
                let bed = Rect::new(left, top - headroom, reach, headroom).inset_xy(EDGE, 0.0);
                plots.extend((0..count).map(|place| {
                    let room = bed.column(place, count, 0.0);
                    // Where they crowd, tall and short take turns.
                    let is_in_front = place % 2 == 1;
                    let is_crowded = room.width() < 0.55 * headroom;
                    let height = if is_in_front && is_crowded { 0.74 } else { 1.0 };
                    Plot {
                        terrace: terraces.len(),
                        root: room.at(0.5, 1.0),
                        height: height * headroom.min(3.2 * room.width()),
                        is_in_front,
                        room,
                    }
                }));
                let ledge = Rect::new(left, top, reach, 0.0);
                terraces.push(Terrace { ledge, facing });
            }
            above = top + 6.0;
        }
        let width = (0.5 * size.x).max(0.8 * size.min_element());
        let ground = if ui.portrait() {
            0.83 * size.y
        } else {
            foot - 22.0
        };
        let middle = Rect {
            min: vec2(
                (size.x - width) / 2.0,
                (ground - 1.1 * width).max(SKY + 44.0),
            ),
            max: vec2((size.x + width) / 2.0, ground),
        };
        Plan {
            terraces,
            plots,
            middle,
        }
    }
}
