//! Places for the panes that show over any screen, in which they cover nothing.
//!
//! A pane floats in the empty room nearest to its subject. Where there is none, it goes to the
//! [`Foot`]. A lesson or a feat first tries the place of the screen's title, and would rather wait
//! than move the screen under the player.

mod clutter;
mod foot;

use pomona_canvas::{Rect, Vec2, vec2};

use self::clutter::Room;
pub(super) use self::foot::{Foot, View};
use crate::ScreenId;
use crate::kit::Ui;

/// The widths that a floating pane's words may wrap to, and the tallest that it may then be.
const WIDTHS: [f32; 5] = [600.0, 420.0, 310.0, 240.0, 180.0];
const TALLEST: f32 = 170.0;
/// The widths in the place of a title, where there is height for two lines at most.
const TITLE_WIDTHS: [f32; 6] = [860.0, 700.0, 600.0, 520.0, 420.0, 330.0];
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

impl Berth {
    pub(super) fn is_in_foot(&self) -> bool {
        matches!(self.place, Some((_, Place::InFoot)))
    }
}

/// What a pane will put up with.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Urgency {
    /// It shows at once, even if the screen must make room.
    Now,
    /// It can wait, and then stays until the screen is left.
    Visit,
    /// It can wait, and soon goes again.
    Moment,
}

#[derive(Clone, Copy)]
enum Place {
    Afloat {
        rect: Rect,
        width: f32,
        /// The screen's size when it was put there, which the foot changes.
        screen: Vec2,
        replaces_title: bool,
    },
    InFoot,
}

/// The panes of one pass.
pub(super) struct Overlay {
    view: View,
    tooltip: Option<Rect>,
    /// Empty, but not to be covered.
    reserved: Option<Rect>,
    /// Where a score is being counted. No pane covers it even for a moment.
    board: Option<Rect>,
    /// See [`Foot::on_offer`].
    foot_on_offer: f32,
    foot_used: f32,
    /// By a pane that can wait.
    foot_kept: f32,
}

impl Overlay {
    /// Ends the screen's pass, which draws its tooltip.
    pub(super) fn over(
        ui: &mut Ui,
        view: View,
        reserved: Option<Rect>,
        board: Option<Rect>,
        foot: &Foot,
    ) -> Overlay {
        let mark = ui.frame().ui.mark();
        ui.end();
        let tooltip = ui.drawn().ui.items[mark..].iter();
        let tooltip = tooltip.filter_map(|item| clutter::item_box(item, ui.drawn()));
        Overlay {
            view,
            tooltip: tooltip.reduce(Rect::union),
            reserved,
            board,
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
            .chain(self.board)
    }

    pub(super) fn is_under_tooltip(&self, rect: Rect) -> bool {
        self.tooltip.is_some_and(|tip| tip.overlaps(rect))
    }

    /// What a line from a pane to its subject must not cross. In play that is only the panels
    /// and the tooltip, since all else there comes and goes.
    pub(super) fn in_the_way(&self, ui: &Ui) -> Vec<Rect> {
        match self.view.0 {
            ScreenId::Play => (ui.controls().map(|control| control.rect))
                .chain(self.tooltip)
                .collect(),
            _ => self.taken(ui).collect(),
        }
    }

    /// The place for a pane about `subject`, whose size for a width of words is `size_at`. `None`
    /// while it gives way to a tooltip, or waits.
    pub(super) fn place(
        &mut self,
        ui: &mut Ui,
        berth: &mut Berth,
        urgency: Urgency,
        subject: Rect,
        size_at: impl Fn(f32) -> Vec2,
    ) -> Option<Rect> {
        if urgency == Urgency::Now {
            return self.berth(ui, berth, urgency, subject, size_at);
        }
        // A score soon passes, so a lesson lets it by and keeps its place beside its subject.
        if let Some((view, Place::Afloat { rect, .. })) = berth.place
            && (view, urgency) == (self.view, Urgency::Visit)
            && self.board.is_some()
            && self.taken(ui).any(|taken| taken.overlaps(rect))
        {
            return None;
        }
        let before = self.foot_used;
        let rect = self.berth(ui, berth, urgency, subject, size_at);
        if self.foot_used == before {
            return rect;
        }
        // The strip would stay empty for the rest of a long visit.
        let is_wasteful =
            urgency == Urgency::Moment && matches!(self.view.0, ScreenId::Shop | ScreenId::Fusion);
        if before == 0.0 && self.foot_used <= self.foot_on_offer && !is_wasteful {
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

    fn berth(
        &mut self,
        ui: &mut Ui,
        berth: &mut Berth,
        urgency: Urgency,
        subject: Rect,
        size_at: impl Fn(f32) -> Vec2,
    ) -> Option<Rect> {
        let kept = berth.place.filter(|&(view, _)| view == self.view);
        let kept = kept.and_then(|(_, place)| {
            let mut serves = |ui: &mut Ui| {
                (self.still_serves(ui, place, &mut berth.crowded_for, &size_at)).then_some(place)
            };
            match place {
                Place::Afloat {
                    replaces_title: true,
                    ..
                } => without_title(ui, |ui, _| serves(ui)),
                _ => serves(ui),
            }
        });
        let place = kept.unwrap_or_else(|| {
            berth.crowded_for = 0.0;
            let in_title = |ui: &mut Ui, title| self.search(ui, title, true, &size_at);
            match self.search(ui, subject, false, &size_at) {
                None if urgency != Urgency::Now => without_title(ui, in_title),
                found => found,
            }
            .unwrap_or(Place::InFoot)
        });
        berth.place = Some((self.view, place));
        match place {
            Place::Afloat { rect, .. } => Some(rect).filter(|&rect| !self.is_under_tooltip(rect)),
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
            ..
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
        let mut firm = ui.controls().map(|it| it.rect).chain(self.board);
        let is_lasting = screen != ui.size() || firm.any(|it| it.overlaps(rect));
        *crowded_for < PATIENCE && !is_lasting
    }

    /// Beside `subject`, or on it if that is the title which it replaces.
    fn search(
        &self,
        ui: &Ui,
        subject: Rect,
        replaces_title: bool,
        size_at: impl Fn(f32) -> Vec2,
    ) -> Option<Place> {
        let (screen, near) = (ui.screen(), subject.inset(-REACH));
        let area = Rect {
            min: screen.min.max(near.min),
            max: screen.max.min(near.max),
        };
        let (widths, kept_off): (&[f32], _) = match replaces_title {
            true => (&TITLE_WIDTHS, None),
            false => (&WIDTHS, Some(subject.inset(-STAND_OFF))),
        };
        let room = Room::new(area, self.taken(ui).chain(kept_off));
        // Nearness counts most, then being in line with the subject, then having few lines.
        let cost = |rect: Rect| {
            let gap = (rect.min - subject.max).max(subject.min - rect.max);
            gap.max(Vec2::ZERO).length()
                + 0.2 * rect.center().distance(subject.center())
                + 0.3 * rect.height()
        };
        let sizes = widths.iter().map(|&width| (width, size_at(width)));
        sizes
            .filter(|(_, size)| size.y <= TALLEST)
            .flat_map(|(width, size)| room.places(size).map(move |rect| (cost(rect), rect, width)))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, rect, width)| Place::Afloat {
                rect,
                width,
                screen: ui.size(),
                replaces_title,
            })
    }
}

/// Takes the screen's title off the frame and tells `find` where it was. It goes back unless a
/// place is found.
fn without_title(ui: &mut Ui, find: impl FnOnce(&mut Ui, Rect) -> Option<Place>) -> Option<Place> {
    let index = ui.title?;
    let place = clutter::item_box(&ui.drawn().ui.items[index], ui.drawn())?;
    let title = ui.frame().ui.items.remove(index);
    let found = find(ui, place);
    match found {
        Some(_) => ui.title = None,
        None => ui.frame().ui.items.insert(index, title),
    }
    found
}
