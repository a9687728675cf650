//! Turning the kernel's events into a pad's, along the wires of its mapping.

use evdev::{AbsInfo, AbsoluteAxisCode, EventType, InputEvent, KeyCode};
use pomona_input::{PadButton, PadEvent};

use crate::gamepad::{Pad, StickAxis};

/// As parts of a source's travel. The first is past the middle, so that a stick at rest presses
/// nothing even if a mapping takes it for a trigger. The gap keeps a half-pulled one from chattering.
const PRESSED: f32 = 0.6;
const RELEASED: f32 = 0.4;

/// All of an axis, or the half from its middle to one end. The kernel's Y is positive downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Span {
    Whole,
    Positive,
    Negative,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Control {
    Button(PadButton),
    Stick(StickAxis, Span),
}

/// A key or a part of an axis, whose travel is 0 at the reading `from` and 1 at `to`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    kind: EventType,
    code: u16,
    from: f32,
    to: f32,
}

impl Source {
    pub(super) fn key(key: KeyCode) -> Self {
        Self {
            kind: EventType::KEY,
            code: key.0,
            from: 0.0,
            to: 1.0,
        }
    }

    pub(super) fn axis(axis: AbsoluteAxisCode, range: AbsInfo, span: Span) -> Option<Self> {
        let (low, high) = (range.minimum() as f32, range.maximum() as f32);
        let (from, to) = match span {
            Span::Whole => (low, high),
            Span::Positive => (low.midpoint(high), high),
            Span::Negative => (low.midpoint(high), low),
        };
        (low < high).then_some(Self {
            kind: EventType::ABSOLUTE,
            code: axis.0,
            from,
            to,
        })
    }

    pub(super) fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            ..self
        }
    }

    fn travel(self, event: InputEvent) -> Option<f32> {
        let travel = (event.value() as f32 - self.from) / (self.to - self.from);
        (event.event_type() == self.kind && event.code() == self.code)
            .then(|| travel.clamp(0.0, 1.0))
    }
}

pub(super) type Wire = (Control, Source);

pub(super) struct Wiring {
    /// Each with what it last gave its control: 0 until its first event, since a driver may not
    /// know where an axis is until then.
    wires: Vec<(Wire, f32)>,
    pad: Pad,
}

impl Wiring {
    pub(super) fn new(wires: Vec<Wire>) -> Self {
        Self {
            wires: wires.into_iter().map(|wire| (wire, 0.0)).collect(),
            pad: Pad::default(),
        }
    }

    /// A hat that flips sides is a release and a press, so an event can be several changes.
    pub(super) fn translate(&mut self, event: InputEvent) -> Vec<PadEvent> {
        let mut moved = Vec::new();
        for ((control, source), value) in &mut self.wires {
            if let Some(travel) = source.travel(event) {
                *value = match control {
                    Control::Button(_) | Control::Stick(_, Span::Positive) => travel,
                    Control::Stick(_, Span::Negative) => -travel,
                    Control::Stick(_, Span::Whole) => 2.0 * travel - 1.0,
                };
                moved.push(*control);
            }
        }
        moved.into_iter().filter_map(|it| self.update(it)).collect()
    }

    fn update(&mut self, control: Control) -> Option<PadEvent> {
        let shares_it = |other| match (control, other) {
            (Control::Stick(axis, _), Control::Stick(other, _)) => axis == other,
            _ => control == other,
        };
        let wires = self.wires.iter().filter(|((it, _), _)| shares_it(*it));
        let value: f32 = wires.map(|(_, value)| value).sum();
        match control {
            Control::Stick(StickAxis::Right, _) => self.pad.set_stick(StickAxis::Right, value),
            Control::Stick(StickAxis::Up, _) => self.pad.set_stick(StickAxis::Up, -value),
            Control::Button(_) if (RELEASED..PRESSED).contains(&value) => None,
            Control::Button(button) => self.pad.set_button(button, value >= PRESSED),
        }
    }
}
