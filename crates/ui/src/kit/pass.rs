//! The context of one pass over a screen: its size, its clock and its one input event.

use pomona_canvas::{Cue, Frame, Quality, Rect, Vec2, vec2};
use pomona_locale::Locale;

use super::controls::Controls;
use super::prose::Prose;
use super::tooltip::Tip;
use crate::input::{Action, Device, Devices, Gesture, Intent, Key, Shortcut, Switch};
use crate::keywords::Keywords;
use crate::{Gallery, Settings, Viewport};

/// No screen is laid out in less height than this.
const LEAST_HEIGHT: f32 = 600.0;

/// What a screen draws on and reads input from.
#[derive(Default)]
pub(crate) struct Ui {
    pub(crate) devices: Devices,
    pub(crate) locale: Locale,
    pub(crate) portraits: Gallery,
    pub(crate) keywords: Keywords,
    pub(super) prose: Prose,
    /// The height at the bottom of the frame that screens must leave free.
    pub(crate) foot: f32,
    /// Which of the frame's items is the header's title, which may give its place to a lesson.
    pub(crate) title: Option<usize>,
    pub(super) frame: Frame,
    pub(super) settings: Settings,
    pub(super) controls: Controls,
    pub(super) intent: Option<Intent>,
    pub(super) tip: Option<(Rect, Tip)>,
    /// No tooltip shows until the next input.
    tips_hushed: bool,
    cues: Vec<Cue>,
    /// Physical pixels to a unit.
    unit: f32,
    /// Units to a logical pixel of the display.
    display_pixel: f32,
    dt: f32,
    time: f32,
    frozen: bool,
    moving: bool,
}

impl Ui {
    /// Starts a pass on a blank frame.
    pub(crate) fn begin(
        &mut self,
        viewport: Viewport,
        settings: &Settings,
        intent: Option<Intent>,
        dt: f32,
    ) {
        let (size, unit) = viewport.in_units(settings);
        let zoom_out = ((LEAST_HEIGHT.min(size.y) + self.foot) / size.y).max(1.0);
        self.unit = unit / zoom_out;
        self.display_pixel = viewport.scale_factor / self.unit;
        self.frame.reset(size * zoom_out);
        self.frame.time = self.time;
        self.frame.high_contrast = settings.high_contrast;
        self.settings = *settings;
        self.tips_hushed &= intent.is_none();
        self.intent = intent;
        self.title = None;
        self.dt = dt;
        self.moving = false;
        self.begin_controls();
        self.begin_prose();
    }

    /// Ends a pass: moves the focus by any direction left over, and draws the tooltip on top.
    pub(crate) fn end(&mut self) {
        self.end_controls();
        self.end_prose();
        if let Some((anchor, tip)) = self.tip.take().filter(|_| !self.tips_hushed) {
            self.draw_tip(anchor, &tip);
        }
    }

    /// For a new screen, on which nobody has yet asked about what lies under the pointer or the focus.
    pub(crate) fn hush_tips(&mut self) {
        self.tips_hushed = true;
    }

    /// Hands the cues of all passes since the last call to the frame.
    pub(crate) fn finish_frame(&mut self) {
        self.frame.sound.cues.append(&mut self.cues);
    }

    /// Lets the idle clock run for the next frame.
    pub(crate) fn pass_time(&mut self, dt: f32) {
        self.time += dt;
    }

    pub(crate) fn drawn(&self) -> &Frame {
        &self.frame
    }

    pub(crate) fn frame(&mut self) -> &mut Frame {
        &mut self.frame
    }

    pub(crate) fn frame_and_portraits(&mut self) -> (&mut Frame, &Gallery) {
        (&mut self.frame, &self.portraits)
    }

    pub(crate) fn size(&self) -> Vec2 {
        self.frame.size - vec2(0.0, self.foot)
    }

    /// Physical pixels to a unit.
    pub(crate) fn unit(&self) -> f32 {
        self.unit
    }

    pub(crate) fn screen(&self) -> Rect {
        Rect::from_min_size(Vec2::ZERO, self.size())
    }

    pub(crate) fn portrait(&self) -> bool {
        self.size().y > self.size().x
    }

    /// Whether there is room to stack all that a wide window sets side by side.
    pub(crate) fn tall(&self) -> bool {
        self.size().y > 1.4 * self.size().x
    }

    /// Units to a logical pixel, which is about as large on any display and in any window.
    pub(crate) fn display_pixel(&self) -> f32 {
        self.display_pixel
    }

    /// Seconds since the last frame; 0 in a pass for an event.
    pub(crate) fn dt(&self) -> f32 {
        if self.frozen { 0.0 } else { self.dt }
    }

    /// The clock for idle movement. It stands still in a pause and with reduced motion.
    pub(crate) fn time(&self) -> f32 {
        self.time
    }

    /// The idle clock for large shapes. Low quality redraws only what changes, so there it stands.
    pub(crate) fn scenery_time(&self) -> f32 {
        if self.frame.quality == Quality::Low {
            0.0
        } else {
            self.time
        }
    }

    /// Whether flashes and flourishes are to be left out.
    pub(crate) fn reduced_motion(&self) -> bool {
        self.settings.reduced_motion
    }

    pub(crate) fn device(&self) -> Device {
        self.devices.in_use
    }

    /// Asks for another frame. Call it in every pass while something is animated.
    pub(crate) fn request_frame(&mut self) {
        self.moving |= !self.frozen;
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.moving || self.devices.is_repeating()
    }

    /// Runs `clock` up to `limit` seconds, asking for frames until it is there.
    pub(crate) fn run_clock(&mut self, clock: &mut f32, limit: f32) {
        *clock = (*clock + self.dt()).min(limit);
        if *clock < limit {
            self.request_frame();
        }
    }

    pub(crate) fn cue(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    /// Whether this is drawn behind a dialog, with no time, input or controls.
    pub(crate) fn frozen(&self) -> bool {
        self.frozen
    }

    /// Draws `content`, frozen if it is `covered` by a dialog.
    pub(crate) fn behind<T>(&mut self, covered: bool, content: impl FnOnce(&mut Ui) -> T) -> T {
        let before = self.frozen;
        self.frozen |= covered;
        let result = content(self);
        self.frozen = before;
        result
    }

    /// Takes this pass's event if `read` makes something of it.
    fn take<T>(&mut self, read: impl FnOnce(&Intent, &Settings) -> Option<T>) -> Option<T> {
        let taken = read(
            self.intent.as_ref().filter(|_| !self.frozen)?,
            &self.settings,
        )?;
        self.intent = None;
        Some(taken)
    }

    /// Whether `action` was pressed in this pass, which uses it up. Only directions repeat.
    pub(crate) fn pressed(&mut self, action: Action) -> bool {
        self.take(|intent, settings| {
            matches!(intent, Intent::Switch(switch) if switch.means(action, settings)).then_some(())
        })
        .is_some()
    }

    /// -1 or 1 if the first or the second action was pressed.
    pub(crate) fn stepped(&mut self, back: Action, on: Action) -> Option<i32> {
        [(back, -1), (on, 1)]
            .into_iter()
            .find(|&(action, _)| self.pressed(action))
            .map(|(_, step)| step)
    }

    /// Whether this very key was pressed, whatever it is bound to.
    pub(crate) fn key_pressed(&mut self, key: Key) -> bool {
        self.take(|intent, _| (*intent == Intent::Switch(Switch::Key(key))).then_some(()))
            .is_some()
    }

    pub(crate) fn shortcut(&mut self, shortcut: Shortcut) -> bool {
        self.take(|intent, _| (*intent == Intent::Shortcut(shortcut)).then_some(()))
            .is_some()
    }

    /// Whatever key or button was pressed.
    pub(crate) fn any_switch(&mut self) -> Option<Switch> {
        self.take(|intent, _| match intent {
            Intent::Switch(switch) => Some(*switch),
            _ => None,
        })
    }

    pub(crate) fn typed(&mut self) -> Option<String> {
        self.take(|intent, _| match intent {
            Intent::Text(text) => Some(text.clone()),
            _ => None,
        })
    }

    /// -1 or 1 if the wheel was turned up or down.
    pub(crate) fn scrolled(&mut self) -> Option<i32> {
        self.take(|intent, _| match intent {
            Intent::Scroll(notches) => Some(notches.signum()),
            _ => None,
        })
    }

    /// Left to right, from -1 to 1: the stick past its dead zone, or else the held direction.
    pub(crate) fn axis(&self) -> f32 {
        if self.frozen {
            0.0
        } else {
            self.devices.axis(&self.settings)
        }
    }

    /// Where the mouse or the finger is, if that is the device in use.
    pub(crate) fn pointer(&self) -> Option<Vec2> {
        let pointing = !self.device().has_keys();
        self.devices.pointer.filter(|_| pointing && !self.frozen)
    }

    /// What the mouse or first finger did in this pass, unless it began on a control.
    pub(crate) fn gesture(&self) -> Option<Gesture> {
        match self.intent {
            Some(Intent::Gesture(gesture)) if !self.frozen && !self.controls.is_grabbed() => {
                Some(gesture)
            }
            _ => None,
        }
    }
}
