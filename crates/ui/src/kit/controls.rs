//! Controls: which one is pointed at, pressed or focused.

use std::collections::HashMap;

use pomona_canvas::{Cue, Rect, Vec2};

use super::{Action, Device, Gesture, Id, Ui, ease, navigation};
use crate::input::Intent;

/// Seconds that a control takes to light up or dim.
const GLOW_TIME: f32 = 0.12;
/// Seconds within which a second click or key was still meant for the screen before.
const DOUBLE_CLICK: f32 = 0.35;

/// Something on screen that can be pointed at. Its id is unique on its screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub id: Id,
    /// Its name in the player's language.
    pub label: String,
    pub rect: Rect,
    pub enabled: bool,
    pub focused: bool,
}

/// How a control takes part in input.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Plain,
    /// Has the focus when the screen opens.
    Primary,
    /// Only listed: its owner reads the gestures, as a carousel does for its cards.
    Listed,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Response {
    /// Pointed at, last touched or focused, by the device in use.
    pub(crate) hot: bool,
    pub(crate) focused: bool,
    /// The button or finger went down on it and is not yet up.
    pub(crate) grabbed: bool,
    pub(crate) activated: bool,
    /// Where a press that began on it came up, in this pass.
    pub(crate) released: Option<Vec2>,
    /// `hot`, eased from 0 to 1.
    pub(crate) glow: f32,
}

#[derive(Default)]
pub(super) struct Controls {
    /// Those of the last whole pass: what the player saw, and so what a pointer hits.
    shown: Vec<(Control, Role)>,
    listing: Vec<(Control, Role)>,
    focus: Option<Id>,
    /// Whether the screen set the focus in this pass, perhaps to a control that is yet to show.
    focus_asked: bool,
    touched: Option<Id>,
    grabbed: Option<Id>,
    glows: HashMap<Id, f32>,
    captured: bool,
    captured_asked: bool,
    /// Seconds since the screen or dialog opened, up to [`DOUBLE_CLICK`].
    age: f32,
}

impl Controls {
    pub(super) fn is_grabbed(&self) -> bool {
        self.grabbed.is_some()
    }

    pub(super) fn just_opened(&self) -> bool {
        self.age < DOUBLE_CLICK
    }

    fn reachable(&self) -> impl Iterator<Item = &Control> + Clone {
        self.shown
            .iter()
            .filter(|(_, role)| *role != Role::Listed)
            .map(|(control, _)| control)
    }

    fn under(&self, point: Vec2) -> Option<Id> {
        self.reachable()
            .filter(|control| control.rect.contains(point))
            .last()
            .map(|hit| hit.id)
    }

    fn focused(&self) -> Option<&Control> {
        self.reachable()
            .find(|control| self.focus == Some(control.id))
    }

    fn first_choice(&self) -> Option<Id> {
        let primary = self.shown.iter().find(|(_, role)| *role == Role::Primary);
        let first = primary
            .map(|(control, _)| control)
            .or_else(|| self.reachable().next());
        first.map(|control| control.id)
    }
}

impl Ui {
    /// Declares a control. It draws nothing.
    pub(crate) fn control(&mut self, id: impl Into<Id>, label: &str, rect: Rect) -> Response {
        self.declare(id.into(), label, rect, true, Role::Plain)
    }

    /// Lists something that its owner handles, so that it can be found by its id.
    pub(crate) fn list(&mut self, id: impl Into<Id>, label: &str, rect: Rect, focused: bool) {
        if !self.frozen() {
            let control = Control {
                id: id.into(),
                label: label.to_owned(),
                rect,
                enabled: true,
                focused,
            };
            self.controls.listing.push((control, Role::Listed));
        }
    }

    pub(crate) fn focus(&mut self, id: impl Into<Id>) {
        if !self.frozen() {
            self.controls.focus = Some(id.into());
            self.controls.focus_asked = true;
            self.request_frame();
        }
    }

    /// With `true`, in every pass, the screen takes the directions and Confirm itself and no
    /// control has the focus.
    pub(crate) fn capture_navigation(&mut self, captured: bool) {
        if !self.frozen() {
            self.controls.captured = captured;
            self.controls.captured_asked = captured;
        }
    }

    /// Forgets the focus, for a new screen or dialog.
    pub(crate) fn reset_focus(&mut self) {
        self.request_frame();
        self.controls.age = 0.0;
        self.controls.focus = None;
        self.controls.touched = None;
        self.prose.forget_touch();
        self.controls.captured = false;
        self.controls.captured_asked = false;
    }

    pub(crate) fn controls(&self) -> impl Iterator<Item = &Control> {
        self.controls.shown.iter().map(|(control, _)| control)
    }

    pub(super) fn declare(
        &mut self,
        id: Id,
        label: &str,
        rect: Rect,
        enabled: bool,
        role: Role,
    ) -> Response {
        if self.frozen() {
            return Response::default();
        }
        let is_this = |other: &Option<Id>| *other == Some(id);
        let focused = is_this(&self.controls.focus) && !self.controls.captured;
        let grabbed = is_this(&self.controls.grabbed);
        let hot = match self.device() {
            Device::Mouse if self.controls.is_grabbed() => grabbed,
            Device::Mouse => self.pointer().is_some_and(|at| rect.contains(at)),
            Device::Touch => is_this(&self.controls.touched),
            Device::Keyboard | Device::Pad => focused,
        };
        let released = match self.intent {
            Some(Intent::Gesture(Gesture::Release(at))) if grabbed => Some(at),
            _ => None,
        };
        let clicked = released.is_some_and(|at| rect.contains(at));
        let activated = clicked || (focused && self.pressed(Action::Confirm));
        self.controls.listing.push((
            Control {
                id,
                label: label.to_owned(),
                rect,
                enabled,
                focused,
            },
            role,
        ));
        Response {
            hot,
            focused,
            grabbed,
            activated,
            released,
            glow: self.glow(id, hot),
        }
    }

    fn glow(&mut self, id: Id, hot: bool) -> f32 {
        let before = self.controls.glows.get(&id).copied().unwrap_or(0.0);
        let glow = ease::approach(before, f32::from(hot), self.dt() / GLOW_TIME);
        if glow != f32::from(hot) {
            self.request_frame();
        }
        if glow != before {
            self.controls.glows.insert(id, glow);
        }
        glow
    }

    pub(super) fn begin_controls(&mut self) {
        let mut age = self.controls.age;
        self.run_clock(&mut age, DOUBLE_CLICK);
        self.controls.age = age;
        let controls = &mut self.controls;
        controls.captured_asked = false;
        controls.focus_asked = false;
        match self.intent {
            Some(Intent::Gesture(Gesture::Press(at))) => {
                controls.grabbed = controls.under(at);
                controls.touched = controls.grabbed;
                controls.focus = controls.grabbed.or(controls.focus);
            }
            // The keys carry on from wherever the mouse was last.
            Some(Intent::Gesture(Gesture::Move(at))) if !controls.is_grabbed() => {
                controls.focus = controls.under(at).or(controls.focus);
            }
            _ => {}
        }
    }

    pub(super) fn end_controls(&mut self) {
        let controls = &mut self.controls;
        std::mem::swap(&mut controls.shown, &mut controls.listing);
        controls.listing.clear();
        controls.captured = controls.captured_asked;
        let shown = &controls.shown;
        controls
            .glows
            .retain(|id, glow| *glow > 0.0 && shown.iter().any(|(control, _)| control.id == *id));
        if let Some(Intent::Gesture(Gesture::Release(_) | Gesture::Cancel)) = self.intent {
            controls.grabbed = None;
        }
        if controls.focused().is_none() && !controls.focus_asked {
            controls.focus = controls.first_choice();
            if self.controls.focus.is_some() {
                self.request_frame();
            }
        }
        if !self.controls.captured {
            self.move_focus();
        }
    }

    fn move_focus(&mut self) {
        let headings =
            Action::DIRECTIONS
                .into_iter()
                .zip([Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y]);
        let Some((_, heading)) = headings
            .into_iter()
            .find(|&(action, _)| self.pressed(action))
        else {
            return;
        };
        let controls = &self.controls;
        let next = controls
            .focused()
            .and_then(|from| navigation::neighbour(from, heading, controls.reachable()));
        if let Some(next) = next {
            self.controls.focus = Some(next.id);
            self.cue(Cue::Focus);
        }
    }
}
