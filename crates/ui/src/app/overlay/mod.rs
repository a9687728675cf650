//! Places for the panes that show over any screen, in which they cover nothing.
//!
//! A pane floats in the empty room nearest to its subject. Where there is none, it goes to the
//! [`Foot`], or waits if that would move the screen under the player.

mod clutter;
mod foot;

use pomona_canvas::{Rect, Vec2, vec2};

use self::clutter::Room;
pub(super) use self::foot::{Foot, View};
use crate::kit::Ui;

/// The widths that a floating pane's words may wrap to, and the tallest that it may then be.
const WIDTHS: [f32; 5] = [600.0, 420.0, 310.0, 240.0, 180.0];
const TALLEST: f32 = 170.0;
/// Beside the words of a pane in the foot, and under it.
const FOOT_MARGIN: Vec2 = vec2(130.0, 6.0);
/// Seconds that a pane puts up with what passes under it, such as a falling fruit.
const PATIENCE: f32 = 0.4;
/// How far from its subject a pane may float. It bounds the search in a window of any shape.
const REACH: f32 = 900.0;
/// Left free round a pane's subject.
const STAND_OFF: f32 = 10.0;

/// Where a pane has been put. It stays there for as long as it can.
#[derive(Default)]
pub(super) struct Berth {
    place: Option<(View, Place)>,
    crowded_for: f32,
}

#[derive(Clone, Copy)]
enum Place {
    Afloat {
        rect: Rect,
        width: f32,
        /// The screen's size when it was put there, which the foot changes.
        screen: Vec2,
    },
    InFoot,
}

/// The panes of one pass.
pub(super) struct Overlay {
    view: View,
    tooltip: Option<Rect>,
    /// Empty, but not to be covered.
    reserved: Option<Rect>,
    /// See [`Foot::on_offer`].
    foot_on_offer: f32,
    foot_used: f32,
    /// By a pane that can wait.
    foot_kept: f32,
}

impl Overlay {
    /// Ends the screen's pass, which draws its tooltip.
    pub(super) fn over(ui: &mut Ui, view: View, reserved: Option<Rect>, foot: &Foot) -> Overlay {
        let mark = ui.frame().ui.mark();
        ui.end();
        let tooltip = ui.drawn().ui.items[mark..].iter();
        let tooltip = tooltip.filter_map(|item| clutter::item_box(item, ui.drawn()));
        Overlay {
            view,
            tooltip: tooltip.reduce(Rect::union),
            reserved,
            foot_on_offer: foot.on_offer(),
            foot_used: 0.0,
            foot_kept: 0.0,
        }
    }

    /// All that a pane keeps off.
    pub(super) fn taken<'a>(&self, ui: &'a Ui) -> impl Iterator<Item = Rect> + use<'a> {
        let controls = ui.controls().map(|control| control.rect);
        clutter::drawn(ui.drawn())
            .chain(controls)
            .chain(self.reserved)
    }

    /// As [`Overlay::place`], for a pane that can wait: `None` too while there is no room for it
    /// that leaves the screen as it is.
    pub(super) fn place_or_wait(
        &mut self,
        ui: &mut Ui,
        berth: &mut Berth,
        subject: Rect,
        size_at: impl Fn(f32) -> Vec2,
    ) -> Option<Rect> {
        let before = self.foot_used;
        let rect = self.place(ui, berth, subject, size_at);
        if self.foot_used == before {
            return rect;
        }
        if before == 0.0 && self.foot_used <= self.foot_on_offer {
            self.foot_kept = self.foot_used;
            return rect;
        }
        self.foot_used = before;
        berth.crowded_for += ui.dt();
        if berth.crowded_for >= PATIENCE {
            berth.place = None;
        }
        None
    }

    /// The place for a pane about `subject`, whose size for a width of words is `size_at`. `None`
    /// while it gives way to a tooltip.
    pub(super) fn place(
        &mut self,
        ui: &mut Ui,
        berth: &mut Berth,
        subject: Rect,
        size_at: impl Fn(f32) -> Vec2,
    ) -> Option<Rect> {
        let kept = berth.place.filter(|&(view, _)| view == self.view);
        let kept = kept
            .map(|(_, place)| place)
            .filter(|&place| self.still_serves(ui, place, &mut berth.crowded_for, &size_at));
        let place = kept.unwrap_or_else(|| {
            berth.crowded_for = 0.0;
            self.search(ui, subject, &size_at)
        });
        berth.place = Some((self.view, place));
        match place {
            Place::Afloat { rect, .. } => {
                Some(rect).filter(|&rect| !self.tooltip.is_some_and(|tip| tip.overlaps(rect)))
            }
            Place::InFoot => {
                // The foot may draw the screen smaller, which must not rewrap the words.
                let size = size_at(self.view.1.x - FOOT_MARGIN.x);
                let top_middle = ui.screen().at(0.5, 1.0) + vec2(0.0, self.foot_used);
                self.foot_used += size.y + FOOT_MARGIN.y;
                Some(Rect::from_min_size(
                    top_middle - vec2(size.x / 2.0, 0.0),
                    size,
                ))
            }
        }
    }

    fn still_serves(
        &self,
        ui: &mut Ui,
        place: Place,
        crowded_for: &mut f32,
        size_at: impl Fn(f32) -> Vec2,
    ) -> bool {
        let Place::Afloat {
            rect,
            width,
            screen,
        } = place
        else {
            return true;
        };
        if size_at(width).distance(rect.size()) > 0.5 || !ui.screen().contains_rect(rect) {
            return false;
        }
        if !self.taken(ui).any(|taken| taken.overlaps(rect)) {
            *crowded_for = 0.0;
            return true;
        }
        ui.run_clock(crowded_for, PATIENCE);
        let is_lasting = screen != ui.size() || ui.controls().any(|it| it.rect.overlaps(rect));
        *crowded_for < PATIENCE && !is_lasting
    }

    fn search(&self, ui: &Ui, subject: Rect, size_at: impl Fn(f32) -> Vec2) -> Place {
        let (screen, near) = (ui.screen(), subject.inset(-REACH));
        let area = Rect {
            min: screen.min.max(near.min),
            max: screen.max.min(near.max),
        };
        let room = Room::new(area, self.taken(ui).chain([subject.inset(-STAND_OFF)]));
        // Nearness counts most, then being in line with the subject, then having few lines.
        let cost = |rect: Rect| {
            let gap = (rect.min - subject.max).max(subject.min - rect.max);
            gap.max(Vec2::ZERO).length()
                + 0.2 * rect.center().distance(subject.center())
                + 0.3 * rect.height()
        };
        let sizes = WIDTHS.into_iter().map(|width| (width, size_at(width)));
        sizes
            .filter(|(_, size)| size.y <= TALLEST)
            .flat_map(|(width, size)| room.places(size).map(move |rect| (cost(rect), rect, width)))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(Place::InFoot, |(_, rect, width)| Place::Afloat {
                rect,
                width,
                screen: ui.size(),
            })
    }
}
