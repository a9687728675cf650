//! Where the bucket and each panel go.

use pomona_canvas::{Camera, Rect, vec2};
use pomona_rules::{Mode, Run};

use super::units::{half_width, real};
use crate::kit::ease::lerp;
use crate::kit::layout::Cut;

/// World pixels in view above the height that fruit is dropped from: the held fruit and its vine.
const TOP_MARGIN: f32 = 88.0;
const BOTTOM_MARGIN: f32 = 24.0;
/// More under the floor, for a pest that lives there and its tag.
const BURROW_MARGIN: f32 = 34.0;
const SIDE_MARGIN: f32 = 18.0;
const WIDEST_COLUMN: f32 = 320.0;
/// The room between a column and the bucket in which a pop fits, and the most that is left.
const NARROWEST_GUTTER: f32 = 56.0;
const WIDEST_GUTTER: f32 = 96.0;
/// The columns are at their tightest in an area this high, which a replay's bar leaves of the
/// default window, and at their ease in the whole of that window.
const TIGHT_HEIGHT: f32 = 620.0;
const EASY_HEIGHT: f32 = 720.0;
/// Narrower than this, in widths to a height, the panels go above and below the bucket.
const PORTRAIT_BELOW: f32 = 0.9;

/// How far the view has drawn back, each from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(crate) struct Framing {
    /// From the vine up to the ceiling, for fruit that floats.
    pub(super) ceiling: f32,
    /// Under the floor.
    pub(super) burrow: f32,
}

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(crate) camera: Camera,
    /// The bucket and the air above it.
    pub(crate) arena: Rect,
    /// The size of text and gaps, 1 in the default window.
    pub(crate) scale: f32,
    /// Whether there is room for pops between the panels and the bucket.
    pub(crate) has_gutters: bool,
    pub(crate) round: Rect,
    pub(crate) score: Rect,
    pub(crate) tiles: [Rect; 2],
    /// The Sandbox has no weather, and puts the way to its cards here.
    pub(crate) weather: Rect,
    /// A round that has one has only a forecast for its weather, in one slim row.
    pub(crate) order: Option<Rect>,
    /// `None` in Classic, as is the bag.
    pub(crate) streak: Option<Rect>,
    pub(crate) bag: Option<Rect>,
    pub(crate) receipt: Rect,
    pub(crate) chain: Rect,
    /// For the key that reaches the panels.
    pub(crate) hint: Rect,
    /// For the screen's own button.
    pub(crate) corner: Rect,
    pub(crate) next: Rect,
    pub(crate) ladder: Rect,
    /// `None` until one is held.
    pub(crate) tools: Option<Rect>,
    /// `None` when the run can hold no cards.
    pub(crate) cards: Option<Rect>,
    pub(crate) pockets: Option<Rect>,
}

impl Layout {
    pub(crate) fn new(area: Rect, run: &Run, framing: Framing, has_order: bool) -> Self {
        if area.width() < PORTRAIT_BELOW * area.height() {
            Self::portrait(area, run, framing, has_order)
        } else {
            Self::landscape(area, run, framing, has_order)
        }
    }

    fn landscape(area: Rect, run: &Run, framing: Framing, has_order: bool) -> Self {
        let arena = Rect::from_center(
            area.center(),
            vec2(
                (0.47 * area.width()).min(0.62 * area.height()),
                area.height(),
            ),
        );
        let side = (area.width() - arena.width()) / 2.0;
        let width = (side - 24.0).min(WIDEST_COLUMN);
        let scale = (area.height() / TIGHT_HEIGHT).min(width / 232.0).min(1.0);
        let apart = (side - width - 16.0).min(WIDEST_GUTTER);
        let height = (area.height() - 28.0).min(760.0);
        let column = |x| Rect::new(x, area.center().y - height / 2.0, width, height);
        let (mut left, mut right) = (
            column(arena.min.x - apart - width),
            column(arena.max.x + apart),
        );
        let ease = (area.height() / scale - TIGHT_HEIGHT) / (EASY_HEIGHT - TIGHT_HEIGHT);
        let eased = |tight, easy| lerp(tight, easy, ease.clamp(0.0, 1.0)) * scale;
        let gap = eased(6.0, 9.0);
        let stack = |column: &mut Rect, tight, easy| {
            let piece = column.cut_top(eased(tight, easy));
            column.cut_top(gap);
            piece
        };

        let classic = is_classic(run);
        let round = stack(&mut left, 64.0, 70.0);
        let score = stack(&mut left, 114.0, 130.0);
        let tiles = stack(&mut left, 66.0, 74.0);
        let streak = (!classic).then(|| stack(&mut left, 82.0, 90.0));
        let mut hint = left.cut_bottom(44.0 * scale);
        let corner = hint.cut_left((150.0 * scale).min(0.5 * width));
        hint.cut_left(gap);
        left.cut_bottom(gap);
        let weather = left.cut_bottom(match (classic, has_order) {
            (true, _) => 0.0,
            (false, true) => eased(26.0, 30.0),
            (false, false) if run.setup().mode.has_rounds() => eased(58.0, 102.0),
            (false, false) => eased(58.0, 64.0),
        });
        left.cut_bottom(gap);
        let order = has_order.then(|| {
            left.cut_bottom(82.0 * scale + gap)
                .split_bottom(82.0 * scale)
                .0
        });
        let receipt = if classic {
            stack(&mut left, 120.0, 130.0)
        } else {
            left.cut_left(0.58 * width).middle(f32::MAX, 170.0 * scale)
        };
        let next = stack(&mut right, 76.0, if classic { 110.0 } else { 84.0 });
        let bag = (!classic).then(|| stack(&mut right, 60.0, 62.0));
        // The gutter is free down to the slots, whose pops it is for.
        let tools = (!run.tools().is_empty()).then(|| match apart >= NARROWEST_GUTTER {
            true => Rect::new(arena.max.x, next.min.y, apart - gap, 220.0 * scale),
            false => stack(&mut right, 34.0, 36.0),
        });
        let pockets = has_pockets(run).then(|| right.cut_bottom(eased(80.0, 84.0)));
        let (ladder, cards) = if has_cards(run) {
            let ladder = stack(&mut right, 42.0, 46.0);
            // Classic has no empty slots to show, so its tray is only as tall as its cards.
            let tall_enough = if !classic || pockets.is_some() {
                f32::MAX
            } else {
                (40.0 + 77.0 * run.slots().len() as f32) * scale
            };
            (ladder, Some(right.cut_top(tall_enough)))
        } else {
            (right.cut_top(width + 20.0 * scale), None)
        };
        Self {
            camera: camera(arena, run, framing),
            arena,
            scale,
            has_gutters: apart >= NARROWEST_GUTTER,
            round,
            score,
            tiles: split_tiles(tiles, run, gap),
            weather,
            order,
            streak,
            bag,
            receipt,
            chain: left,
            hint,
            corner,
            next,
            ladder,
            tools,
            cards,
            pockets,
        }
    }

    fn portrait(area: Rect, run: &Run, framing: Framing, has_order: bool) -> Self {
        let scale = (area.width() / 720.0).min(area.height() / 1220.0);
        let gap = 10.0 * scale;
        let mut rest = area.inset(14.0 * scale);
        let mut first = rest.cut_top(72.0 * scale);
        rest.cut_top(gap);
        let mut second = rest.cut_top(124.0 * scale);
        let corner = first.cut_right(130.0 * scale).inset_xy(0.0, 8.0 * scale);
        first.cut_right(gap);
        let tiles = second.cut_right(0.44 * second.width());
        second.cut_right(gap);

        let weather = first.column(1, 2, gap);
        let third = (!is_classic(run)).then(|| rest.cut_top(68.0 * scale + gap).split_top(gap).1);
        let [streak, receipt, bag] = [0, 1, 2].map(|index| Some(third?.column(index, 3, gap)));
        let order = has_order.then(|| rest.cut_top(64.0 * scale + gap).split_top(gap).1);

        let pockets = has_pockets(run).then(|| rest.cut_bottom(96.0 * scale));
        let cards = has_cards(run).then(|| rest.cut_bottom(176.0 * scale));
        let mut middle = rest.inset_xy(0.0, gap);
        let strip = |side: Rect| side.inset_xy(0.0, (side.height() - 620.0 * scale).max(0.0) / 2.0);
        let mut ladder = strip(middle.cut_left(92.0 * scale));
        let tool_rows = run.tools().len().div_ceil(2).min(4) as f32;
        let tools = (tool_rows > 0.0).then(|| ladder.cut_top(tool_rows * 46.0 * scale + gap));
        let mut right = strip(middle.cut_right(92.0 * scale));
        let next = right.cut_top(0.55 * right.height());
        let hint = right.cut_bottom(36.0 * scale);
        Self {
            camera: camera(middle, run, framing),
            arena: middle,
            scale,
            has_gutters: false,
            round: first.column(0, 2, gap),
            score: second,
            tiles: split_tiles(tiles, run, gap),
            weather,
            order,
            streak,
            bag,
            receipt: receipt.unwrap_or(weather),
            chain: right,
            hint,
            corner,
            next,
            ladder,
            tools,
            cards,
            pockets,
        }
    }
}

/// In a round the count of drops has the larger part, since it carries last call's badge.
fn split_tiles(mut row: Rect, run: &Run, gap: f32) -> [Rect; 2] {
    let has_rounds = run.setup().mode.has_rounds();
    let first = row.cut_left(if has_rounds { 0.59 } else { 0.5 } * (row.width() - gap));
    [first, row.split_left(gap).1]
}

fn is_classic(run: &Run) -> bool {
    run.setup().mode == Mode::Classic
}

fn has_cards(run: &Run) -> bool {
    !is_classic(run) || !run.slots().is_empty()
}

fn has_pockets(run: &Run) -> bool {
    (!is_classic(run) && run.pocket_count() > 0) || !run.pockets().is_empty()
}

fn camera(arena: Rect, run: &Run, framing: Framing) -> Camera {
    let reach = half_width(run.bucket()) + SIDE_MARGIN;
    let vine = real(run.bucket().drop_height()) + TOP_MARGIN;
    let top = lerp(
        vine,
        real(run.bucket().ceiling()) + SIDE_MARGIN,
        framing.ceiling,
    );
    let bottom = BOTTOM_MARGIN + BURROW_MARGIN * framing.burrow;
    Camera::fit(vec2(-reach, -bottom), vec2(reach, top), arena)
}
