//! The window loop, which the game and the testbed share.

mod connect;
mod display;
mod keyboard;
mod pacing;
mod placement;
mod pointer;

use std::time::{Duration, Instant};

use anyhow::Context;
use pomona_input::{Input, PadEvent, Shortcut};
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

pub(crate) use connect::connect;
pub(crate) use display::Display;
use keyboard::{Keyboard, Meaning};
use pacing::{Due, Pacer, WindowState};
pub(crate) use placement::Opening;

/// How often a renderer that is not ready is given a turn.
const GETTING_READY: Duration = Duration::from_millis(5);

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

    /// How often it has something to see to while it gets no frames, if it has.
    fn chore_interval(&self) -> Option<Duration> {
        None
    }

    /// Sees to that, and says whether it now needs a frame.
    fn do_chore(&mut self) -> anyhow::Result<bool> {
        Ok(false)
    }

    /// Whether Ctrl does something by itself.
    fn binds_control(&self) -> bool {
        false
    }

    /// The player has turned to something else, as the last input says. No frame may follow.
    fn leave(&mut self, _: &Display) -> anyhow::Result<()> {
        Ok(())
    }

    /// The window can no longer be seen. There are no frames until it can.
    fn hide(&mut self) {}

    /// The player has closed the window. If this refuses, the next frame says why.
    fn may_close(&mut self) -> bool {
        true
    }

    /// The last call. On macOS the process may end with no return from [`run`], and nothing dropped.
    fn close(&mut self) {}
}

/// Opens a window and runs `program` in it until either is closed.
pub(crate) fn run(
    events: EventLoop<Input>,
    opening: Opening,
    program: &mut dyn Program,
) -> anyhow::Result<()> {
    let mut handler = Handler {
        program,
        opening,
        display: None,
        keyboard: Keyboard::default(),
        pacer: Pacer::default(),
        state: WindowState::default(),
        ever_focused: false,
        last_chore: Instant::now(),
        result: Ok(()),
    };
    events
        .run_app(&mut handler)
        .context("the connection to the display was lost")?;
    handler.result
}

struct Handler<'a> {
    program: &'a mut dyn Program,
    opening: Opening,
    display: Option<Display>,
    keyboard: Keyboard,
    pacer: Pacer,
    state: WindowState,
    ever_focused: bool,
    last_chore: Instant,
    result: anyhow::Result<()>,
}

impl Handler<'_> {
    fn input(&mut self, input: Input) {
        self.program.input(input);
        self.pacer.wake();
    }

    fn key(&mut self, events: &ActiveEventLoop, event: &KeyEvent) {
        self.keyboard.control_is_bound = self.program.binds_control();
        for meaning in self.keyboard.translate(event).into_iter().flatten() {
            match (meaning, &self.display) {
                (Meaning::Input(input), _) => self.input(input),
                (Meaning::Close, _) => self.close(events),
                (Meaning::Minimise, Some(display)) => display.window.set_minimized(true),
                (Meaning::Minimise, None) => {}
            }
        }
    }

    fn close(&mut self, events: &ActiveEventLoop) {
        if self.program.may_close() {
            events.exit();
        } else if let Some(display) = &self.display {
            display.window.set_minimized(false);
            display.window.focus_window();
            self.pacer.wake();
        }
    }

    fn redraw(&mut self, events: &ActiveEventLoop) {
        self.pacer.answered();
        let moved = (self.display.as_ref()).is_some_and(Display::has_changed_monitor);
        if moved || self.state.unanswered {
            self.update_state(events, |state| state.unanswered = false);
        }
        let Some(display) = self.display.as_mut() else {
            return;
        };
        if !self.state.visible() || !display.renderer.is_ready() || events.exiting() {
            return;
        }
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

    /// While no frame is due.
    fn do_chores(&mut self, events: &ActiveEventLoop) {
        let Some(interval) = self.program.chore_interval() else {
            return;
        };
        let mut next = self.last_chore + interval;
        if Instant::now() >= next {
            self.last_chore = Instant::now();
            next = self.last_chore + interval;
            match self.program.do_chore() {
                Ok(true) => {
                    self.pacer.wake();
                    next = self.last_chore;
                }
                Ok(false) => {}
                Err(error) => self.fail(error, events),
            }
        }
        events.set_control_flow(ControlFlow::WaitUntil(next));
    }

    fn fail(&mut self, error: anyhow::Error, events: &ActiveEventLoop) {
        self.result = Err(error);
        events.exit();
    }

    /// Looks at the window again, after anything that may have moved, sized or hidden it.
    fn update_state(&mut self, events: &ActiveEventLoop, change: impl FnOnce(&mut WindowState)) {
        let Some(display) = &mut self.display else {
            return;
        };
        let before = self.state;
        change(&mut self.state);
        display.follow_monitor();
        let size = display.window.inner_size();
        display.renderer.resize(size.into());
        self.state.empty = size.width == 0 || size.height == 0;
        self.state.millihertz = display.millihertz();
        // Out of sight counts as out of focus, so the player comes back to a paused game.
        if before.active() != self.state.active() {
            self.program.input(Input::Focus(self.state.active()));
        }
        if before.active()
            && !self.state.active()
            && let Err(error) = self.program.leave(display)
        {
            self.fail(error, events);
        }
        if before.visible() && !self.state.visible() {
            self.program.hide();
            self.pacer.stop_clock();
        }
        self.pacer.wake();
    }
}

impl ApplicationHandler<Input> for Handler<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.display.is_none() {
            match Display::open(events, self.opening) {
                Ok(display) => self.display = Some(display),
                Err(error) => self.fail(error, events),
            }
        }
        self.update_state(events, |_| {});
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            _ if events.exiting() => {}
            WindowEvent::CloseRequested => self.close(events),
            WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => self.redraw(events),
            WindowEvent::Resized(_) => {
                if self.display.as_mut().is_some_and(Display::follow_resize) {
                    self.input(Input::Shortcut(Shortcut::Fullscreen));
                }
                self.update_state(events, |_| {});
            }
            WindowEvent::ScaleFactorChanged { .. } | WindowEvent::Moved(_) => {
                self.update_state(events, |_| {});
            }
            WindowEvent::Occluded(occluded) => {
                self.update_state(events, |state| state.occluded = occluded);
            }
            // A new window is told that it lacks the focus just before it is given it. That is no
            // loss of focus, and must not pause a game that starts in play.
            WindowEvent::Focused(focused) if focused || self.ever_focused => {
                self.ever_focused = true;
                self.update_state(events, |state| state.unfocused = !focused);
            }
            WindowEvent::ModifiersChanged(held) => self.keyboard.modifiers = held.state(),
            // A synthetic press is a key that was already down when the window gained the focus.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } if !(is_synthetic && event.state.is_pressed()) => self.key(events, &event),
            event => {
                if let Some(input) = pointer::translate(event) {
                    self.input(input);
                }
            }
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
        events.set_control_flow(ControlFlow::Wait);
        let Some(display) = self.display.as_mut().filter(|_| !events.exiting()) else {
            return;
        };
        // Not left to a redraw: on Wayland, none follows a presentation that failed.
        if !display.renderer.is_ready() {
            self.pacer.stop_clock();
            self.pacer.answered();
            events.set_control_flow(ControlFlow::wait_duration(GETTING_READY));
            if let Err(error) = display.renderer.get_ready() {
                self.fail(error.into(), events);
            }
            return;
        }
        match self.pacer.due(Instant::now(), self.state) {
            Due::Nothing => self.do_chores(events),
            Due::Later(at) => events.set_control_flow(ControlFlow::WaitUntil(at)),
            Due::Redraw { by } => {
                display.window.request_redraw();
                events.set_control_flow(ControlFlow::WaitUntil(by));
            }
            Due::Unanswered => self.update_state(events, |state| state.unanswered = true),
        }
    }

    /// The surface has to go while the connection to the display is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.program.close();
        self.display = None;
    }
}
