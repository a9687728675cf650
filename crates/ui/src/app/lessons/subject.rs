//! What each lesson points at.

use pomona_canvas::{Camera, Rect, Vec2, vec2};
use pomona_locale::msg;
use pomona_rules::Run;

use super::Lesson;
use super::occasion::{Order, open_twin};
use crate::kit::{Id, Ui};
use crate::play::units::{outline, point, real};

/// World pixels from the height of a drop to the top of the largest fruit that hangs there.
const HELD_FRUIT: f32 = 48.0;
/// Half the height that the dashed line is taken to have, in units.
const LINE: f32 = 5.0;
/// From a ware's controls to the edge of its tile.
const WARE_MARGIN: f32 = 5.0;
/// Each of the two inputs may offer itself and its graft, and a chain has more inputs.
const MOST_GRAFTS: usize = 16;

pub(super) struct Subject {
    /// What the lesson stands beside.
    pub(super) beside: Rect,
    /// What it puts a ring round.
    pub(super) ringed: Option<Rect>,
}

/// The air from the dashed line up, in which the held fruit moves.
pub(in crate::app) fn drop_lane(camera: Camera, run: &Run) -> Rect {
    let bucket = run.bucket();
    let reach = outline(bucket).next().map_or(0.0, |rim| rim.x.abs());
    Rect {
        min: camera.to_screen(vec2(-reach, real(bucket.drop_height()) + HELD_FRUIT)),
        max: camera.to_screen(vec2(reach, real(bucket.line()))) + vec2(0.0, LINE),
    }
}

impl Lesson {
    /// `None` while it is not on screen.
    pub(super) fn subject(self, ui: &Ui, run: &Run) -> Option<Subject> {
        let camera = ui.drawn().camera;
        let control = |id: Id| ui.controls().find(|it| it.id == id).map(|it| it.rect);
        let slot = |slot| control(Id::new("slot").nth(slot));
        // Under a dialog the panels are no controls, and the bucket is not in view either.
        let in_bucket = |ringed| {
            let beside = drop_lane(camera, run);
            control("hud-score".into()).map(|_| Subject { beside, ringed })
        };
        let rect = match self {
            Lesson::Drop => return in_bucket(None),
            Lesson::Merge => {
                return in_bucket(open_twin(run.bucket()).map(|twin| {
                    let size = Vec2::splat(2.0 * real(twin.radius) * camera.zoom);
                    Rect::from_center(camera.to_screen(point(twin.at)), size)
                }));
            }
            Lesson::Line => {
                let line = drop_lane(camera, run).split_bottom(2.0 * LINE).0;
                return in_bucket(Some(line));
            }
            Lesson::Streak => control("hud-streak".into())?,
            Lesson::Score => control("hud-receipt".into())?,
            Lesson::Stall => control("hud-order".into())?,
            Lesson::Pest => control("hud-pest".into())?,
            Lesson::Quota => control("hud-score".into())?,
            Lesson::LastCall => control(msg!("hud-drops-left").into())?,
            Lesson::Chain => control("hud-chain".into())?,
            Lesson::Inspect => control("hud-next".into())?,
            Lesson::Bag => control("hud-bag".into())?,
            Lesson::Rank => control("shop-buy-rank".into())?,
            Lesson::Wares => {
                let places = 0..run.shop()?.wares.len();
                let parts =
                    places.flat_map(|at| ["ware", "ware-buy"].map(|it| Id::new(it).nth(at)));
                parts
                    .filter_map(control)
                    .reduce(Rect::union)?
                    .inset(-WARE_MARGIN)
            }
            Lesson::Order => match Order::of(run)? {
                Order::Mult { adder, multiplier } => slot(adder.0)?.union(slot(multiplier.0)?),
                Order::Neighbour(lender) => slot(lender.0)?,
            },
            Lesson::Graft => (0..MOST_GRAFTS)
                .map_while(|index| control(Id::new("bench-graft").nth(index)))
                .reduce(Rect::union)?,
        };
        Some(Subject {
            beside: rect,
            ringed: Some(rect),
        })
    }
}
