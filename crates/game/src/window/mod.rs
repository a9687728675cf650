//! The window loop, which the game and the testbed share.

mod connect;
mod display;
mod input;
mod pacing;

use std::time::{Duration, Instant};

use anyhow::Context;
use pomona_input::{Input, PadEvent};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use crate::cli::Size;
pub(crate) use connect::connect;
pub(crate) use display::Display;
use pacing::{Pacer, WindowState};

/// What a program wants after a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Next {
    /// Another frame, in step with the monitor.
    Frame,
    /// Another frame, as soon as may be: vsync is off.
    FrameAtOnce,
    /// Nothing changes until there is input.
    Rest,
    Exit,
}

/// What runs in a window.
pub(crate) trait Program {
    fn input(&mut self, input: Input);

    /// Moves on by `elapsed` and draws.
    fn frame(&mut self, elapsed: Duration, display: &mut Display) -> anyhow::Result<Next>;

    /// The window can no longer be seen. There are no frames until it can.
    fn hide(&mut self) {}
}

/// Opens a window and runs `program` in it until either is closed.
pub(crate) fn run(
    events: EventLoop<Input>,
    size: Size,
    program: &mut dyn Program,
) -> anyhow::Result<()> {
    let mut handler = Handler {
        program,
        size,
        display: None,
        pacer: Pacer::default(),
        state: WindowState::default(),
        ever_focused: false,
        result: Ok(()),
    };
    events
        .run_app(&mut handler)
        .context("the connection to the display was lost")?;
    handler.result
}

struct Handler<'a> {
    program: &'a mut dyn Program,
    size: Size,
    display: Option<Display>,
    pacer: Pacer,
    state: WindowState,
    ever_focused: bool,
    result: anyhow::Result<()>,
}

impl Handler<'_> {
    fn input(&mut self, input: Input) {
        self.program.input(input);
        self.pacer.wake();
    }

    fn redraw(&mut self, events: &ActiveEventLoop) {
        let Some(display) = self.display.as_mut().filter(|_| self.state.visible()) else {
            return;
        };
        match self
            .program
            .frame(self.pacer.begin_frame(Instant::now()), display)
        {
            Ok(Next::Exit) => events.exit(),
            // A skipped frame is drawn again, or a paused game would stay blank.
            Ok(Next::Rest) if display.missed_frame() => self.pacer.end_frame(Next::Frame),
            Ok(next) => self.pacer.end_frame(next),
            Err(error) => self.fail(error, events),
        }
    }

    fn fail(&mut self, error: anyhow::Error, events: &ActiveEventLoop) {
        self.result = Err(error);
        events.exit();
    }

    /// Looks at the window again, after anything that may have moved, sized or hidden it.
    fn update_state(&mut self, change: impl FnOnce(&mut WindowState)) {
        let Some(display) = &mut self.display else {
            return;
        };
        let before = self.state;
        change(&mut self.state);
        let size = display.window.inner_size();
        display.renderer.resize(size.into());
        self.state.empty = size.width == 0 || size.height == 0;
        self.state.millihertz = display
            .window
            .current_monitor()
            .and_then(|monitor| monitor.refresh_rate_millihertz());
        // Out of sight counts as out of focus, so the player comes back to a paused game.
        if before.active() != self.state.active() {
            self.program.input(Input::Focus(self.state.active()));
        }
        if before.visible() && !self.state.visible() {
            self.program.hide();
            self.pacer.end_frame(Next::Rest);
        }
        self.pacer.wake();
    }
}

impl ApplicationHandler<Input> for Handler<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.display.is_none() {
            match Display::open(events, self.size) {
                Ok(display) => self.display = Some(display),
                Err(error) => self.fail(error, events),
            }
        }
        self.update_state(|_| {});
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested if !events.exiting() => self.redraw(events),
            WindowEvent::Resized(_)
            | WindowEvent::ScaleFactorChanged { .. }
            | WindowEvent::Moved(_) => {
                self.update_state(|_| {});
            }
            WindowEvent::Occluded(occluded) => self.update_state(|state| state.occluded = occluded),
            // A new window is told that it lacks the focus just before it is given it. That is no
            // loss of focus, and must not pause a game that starts in play.
            WindowEvent::Focused(focused) if focused || self.ever_focused => {
                self.ever_focused = true;
                self.update_state(|state| state.unfocused = !focused)
            }
            event => input::translate(event)
                .into_iter()
                .flatten()
                .for_each(|input| self.input(input)),
        }
    }

    /// A gamepad's input, which arrives whichever window has the focus.
    fn user_event(&mut self, _: &ActiveEventLoop, input: Input) {
        let is_hotplug = matches!(
            input,
            Input::Pad(_, PadEvent::Connected(_) | PadEvent::Disconnected)
        );
        if self.state.active() || is_hotplug {
            self.input(input);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let now = Instant::now();
        events.set_control_flow(ControlFlow::Wait);
        match (self.pacer.next_frame(now, self.state), &self.display) {
            (Some(due), _) if due > now => events.set_control_flow(ControlFlow::WaitUntil(due)),
            (Some(_), Some(display)) => display.window.request_redraw(),
            _ => {}
        }
    }

    /// The surface has to go while the connection to the display is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.display = None;
    }
}
