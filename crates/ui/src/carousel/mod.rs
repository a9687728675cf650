//! The carousel of holographic cards that serves the Nursery and the choice of kit.

mod pose;
mod tag;
#[cfg(test)]
mod tests;

use pomona_canvas::{Color, Cue, Rect, Shape, Transform, Vec2, vec2};

pub(crate) use self::pose::Geometry;
use self::pose::Pose;
pub(crate) use self::tag::Tag;
use crate::kit::ease::{lerp, out_cubic};
use crate::kit::{Action, Gesture, Id, Ui, wrapped_index};

pub(crate) const TILE: Vec2 = vec2(220.0, 220.0);
pub(crate) const LIST_CARD: Vec2 = vec2(300.0, 96.0);

/// Times, in seconds.
const GLIDE: f32 = 0.3;
const ENTER: f32 = 0.18;
const ENTER_APART: f32 = 0.04;
const ALL_ENTERED: f32 = ENTER + 2.0 * ENTER_APART;
const FLASH: f32 = 0.4;

const ENTER_SCALE: f32 = 0.85;
/// A press that moves further than this is a drag.
const DRAG_SLOP: f32 = 10.0;
/// A drag of this many side offsets pages.
const DRAG_TO_PAGE: f32 = 0.22;
/// However fast it is paged, the current card stays within this many places, and so in sight.
const MOST_LAG: f32 = 1.4;
/// How much of a drag a lone card follows.
const LONE_DRAG_SHARE: f32 = 0.25;

/// What the carousel needs to know of a card.
pub(crate) struct Card {
    pub(crate) label: String,
    pub(crate) accent: Color,
}

/// How much of a card to paint. One form fades into the other as a card nears the centre.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// Only what can be read at a side card's size.
    Compact,
    Whole,
}

struct Press {
    from: Vec2,
    /// The card under it.
    item: Option<usize>,
    /// It began with the cards at rest, and not on a keyword, which it would be meant to read.
    may_activate: bool,
    /// Once it is a drag: the shift when it became one, and side offsets dragged since the press.
    drag: Option<(f32, f32)>,
}

pub(crate) struct Carousel {
    card: Vec2,
    index: usize,
    /// The current item's place when the glide began.
    glide_from: f32,
    glided: f32,
    entered: f32,
    /// The item bought last, and the seconds since.
    flash: (usize, f32),
    press: Option<Press>,
}

impl Carousel {
    /// A carousel of cards of the size `card`, entering with `index` at its centre.
    pub(crate) fn new(card: Vec2, index: usize) -> Carousel {
        Carousel {
            card,
            index,
            glide_from: 0.0,
            glided: GLIDE,
            entered: 0.0,
            flash: (0, FLASH),
            press: None,
        }
    }

    pub(crate) fn index(&self) -> usize {
        self.index
    }

    pub(crate) fn geometry(&self, ui: &Ui) -> Geometry {
        Geometry::new(ui.size(), self.card)
    }

    /// Flashes the centre card.
    pub(crate) fn flash(&mut self) {
        self.flash = (self.index, 0.0);
    }

    /// Brings `item` of `count` to the centre, the short way round.
    pub(crate) fn turn_to(&mut self, ui: &mut Ui, item: usize, count: usize) {
        let ahead = wrapped_index(item, -(self.index as i32), count);
        let behind = if 2 * ahead > count { count } else { 0 };
        self.page(ui, ahead as i32 - behind as i32, count);
    }

    /// Reacts to input, the keys too if it `has_focus`, and draws the cards with `paint`, each at
    /// its unscaled size. Returns whether the centre card was activated.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        cards: &[Card],
        has_focus: bool,
        mut paint: impl FnMut(&mut Ui, usize, Rect, Form),
    ) -> bool {
        let geometry = self.geometry(ui);
        self.index = self.index.min(cards.len().saturating_sub(1));
        ui.run_clock(&mut self.glided, GLIDE);
        ui.run_clock(&mut self.entered, ALL_ENTERED);
        ui.run_clock(&mut self.flash.1, FLASH);
        let activated =
            self.point(ui, &geometry, cards.len()) | (has_focus && self.read_keys(ui, cards.len()));

        let mut poses = geometry.poses(cards.len(), self.index, self.shift());
        for (order, pose) in poses.iter_mut().enumerate() {
            let entered = out_cubic((self.entered - order.min(2) as f32 * ENTER_APART) / ENTER);
            pose.scale *= lerp(ENTER_SCALE, 1.0, entered);
            pose.alpha *= entered;
            ui.list(
                Id::new("carousel-card").nth(pose.item),
                &cards[pose.item].label,
                geometry.rect(pose),
                has_focus && pose.slot == 0,
            );
        }
        let band = geometry.centre_card().size() * vec2(0.62, 0.92)
            + vec2(2.0 * geometry.side_offset(), 0.0);
        ui.soft_shadow(Rect::from_center(geometry.centre, band), 0.5);
        poses.sort_by(|a, b| a.scale.total_cmp(&b.scale));
        for pose in &poses {
            self.draw(ui, pose, cards[pose.item].accent, &mut paint);
        }
        // The click that opened a view must not carry on into its first card.
        activated && !cards.is_empty() && self.entered >= ALL_ENTERED
    }

    /// A row of dots, one for each of `count` cards, with the current one lit.
    pub(crate) fn dots(&self, ui: &mut Ui, count: usize, middle: Vec2, color: Color) {
        let spacing = (480.0 / count as f32).min(18.0);
        for item in 0..count {
            let at = middle + vec2((item as f32 - (count - 1) as f32 / 2.0) * spacing, 0.0);
            let (radius, alpha) = if item == self.index {
                (4.5, 1.0)
            } else {
                (3.0, 0.35)
            };
            ui.push(Shape::circle(at, radius, color.alpha(alpha)));
        }
    }

    fn draw(
        &self,
        ui: &mut Ui,
        pose: &Pose,
        accent: Color,
        paint: &mut impl FnMut(&mut Ui, usize, Rect, Form),
    ) {
        let rect = Rect::from_center(pose.centre, self.card);
        let transform = Transform {
            alpha: pose.alpha,
            ..Transform::scale_about(pose.centre, pose.scale)
        };
        ui.transformed(transform, |ui| {
            ui.brackets(rect, accent);
            let aside = (2.0 * pose.aside - 0.5).clamp(0.0, 1.0);
            for (form, alpha) in [(Form::Whole, 1.0 - aside), (Form::Compact, aside)] {
                if alpha > 0.0 {
                    ui.faded(alpha, |ui| paint(ui, pose.item, rect, form));
                }
            }
            let (flashed, since) = self.flash;
            if flashed == pose.item && since < FLASH && !ui.reduced_motion() {
                let light = accent
                    .lighten(0.7)
                    .alpha(0.75 * (1.0 - out_cubic(since / FLASH)));
                ui.push(Shape::rect(rect, light).glow(24.0, light).additive());
            }
        });
    }

    /// The current item's place.
    fn shift(&self) -> f32 {
        match self.press {
            Some(Press {
                drag: Some((grabbed_at, dragged)),
                ..
            }) => grabbed_at + dragged,
            _ => self.glide_from * (1.0 - out_cubic(self.glided / GLIDE)),
        }
    }

    /// Moves the index at once, and lets the cards glide from wherever they are.
    fn page(&mut self, ui: &mut Ui, steps: i32, count: usize) {
        let steps = if count > 1 { steps } else { 0 };
        let from = (self.shift() + steps as f32).clamp(-MOST_LAG, MOST_LAG);
        self.press = None;
        if from != 0.0 {
            (self.glide_from, self.glided) = (from, 0.0);
            ui.request_frame();
        }
        if steps != 0 {
            self.index = wrapped_index(self.index, steps, count);
            ui.cue(Cue::Page);
        }
    }

    fn read_keys(&mut self, ui: &mut Ui, count: usize) -> bool {
        if let Some(steps) = ui.stepped(Action::Left, Action::Right) {
            self.page(ui, steps, count);
        }
        ui.pressed(Action::Confirm) && self.press.is_none()
    }

    fn point(&mut self, ui: &mut Ui, geometry: &Geometry, count: usize) -> bool {
        if let Some(steps) = ui.scrolled() {
            self.page(ui, steps, count);
        }
        let under = |carousel: &Carousel, at: Vec2| {
            let poses = geometry.poses(count, carousel.index, carousel.shift());
            poses
                .into_iter()
                .filter(|pose| geometry.rect(pose).contains(at))
                .max_by(|a, b| a.scale.total_cmp(&b.scale))
        };
        match ui.gesture() {
            Some(Gesture::Press(from)) => {
                let item = under(self, from).map(|pose| pose.item);
                self.press = Some(Press {
                    from,
                    item,
                    may_activate: self.glided >= GLIDE && !ui.keyword_at_pointer(),
                    drag: None,
                });
            }
            Some(Gesture::Move(to)) => self.follow(ui, to, geometry, count),
            Some(Gesture::Release(at)) => {
                self.follow(ui, at, geometry, count);
                let card = under(self, at);
                return self.release(ui, card, count);
            }
            Some(Gesture::Cancel) => self.cancel_press(ui, count),
            None if ui.frozen() => self.cancel_press(ui, count),
            None => {}
        }
        false
    }

    fn cancel_press(&mut self, ui: &mut Ui, count: usize) {
        if self.press.is_some() {
            self.page(ui, 0, count);
        }
    }

    fn follow(&mut self, ui: &Ui, to: Vec2, geometry: &Geometry, count: usize) {
        let shift = self.shift();
        let Some(press) = &mut self.press else { return };
        // A hand slips no less for the carousel being small.
        let slop = DRAG_SLOP * geometry.scale.max(ui.display_pixel());
        if press.drag.is_some() || to.distance(press.from) > slop {
            let give = if count > 1 { 1.0 } else { LONE_DRAG_SHARE };
            let dragged = ((to.x - press.from.x) / geometry.side_offset()).clamp(-1.0, 1.0) * give;
            press.drag = Some((
                press.drag.map_or(shift, |(grabbed_at, _)| grabbed_at),
                dragged,
            ));
        }
    }

    /// Ends a press over `card`, and says whether it was a click on the centre card at rest.
    fn release(&mut self, ui: &mut Ui, card: Option<Pose>, count: usize) -> bool {
        let Some(press) = &self.press else {
            return false;
        };
        let clicked = card.filter(|card| press.drag.is_none() && press.item == Some(card.item));
        let activated = press.may_activate && clicked.is_some_and(|card| card.slot == 0);
        let steps = match press.drag {
            Some((_, dragged)) if dragged.abs() >= DRAG_TO_PAGE => -dragged.signum() as i32,
            _ => clicked.map_or(0, |card| card.slot),
        };
        if steps != 0 || press.drag.is_some() {
            self.page(ui, steps, count);
        }
        self.press = None;
        activated
    }
}
