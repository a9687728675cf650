//! The game in a window: the picture, the sound, and the settings that reach them.

use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use anyhow::bail;
use pomona_audio::Audio;
use pomona_ui::{Input, Timings};
use winit::window::Fullscreen;

use crate::crash::CrashFiles;
use crate::launch::unix_seconds;
use crate::report::Report;
use crate::window::{Display, Next, Program};
use crate::{Game, say};

pub(crate) struct Desktop {
    game: Game,
    audio: Option<Audio>,
    crash: CrashFiles,
    report: Option<Report>,
    /// What the window was last given; nothing before the first frame.
    applied: Option<WindowSettings>,
    /// The game's state can be saved: it has been shown, and no panic has cut a change short.
    sound_state: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct WindowSettings {
    fullscreen: bool,
    vsync: bool,
    timing: bool,
}

impl Desktop {
    pub(crate) fn new(game: Game, crash: CrashFiles, report: Option<Report>) -> Self {
        let audio = Audio::open().map_err(say).ok();
        Self {
            game,
            audio,
            crash,
            report,
            applied: None,
            sound_state: false,
        }
    }

    pub(crate) fn close(self) {
        if self.sound_state {
            self.game.save_and_close();
        }
    }

    fn show(&mut self, elapsed: Duration, display: &mut Display) -> anyhow::Result<Next> {
        let app = &mut self.game.app;
        app.set_default_quality(display.renderer.adapter().default_quality());
        app.resize(display.viewport());
        app.set_clock(unix_seconds());

        let began = Instant::now();
        let frame = self.game.advance(elapsed);
        let tick = began.elapsed();
        if let Some(audio) = &mut self.audio {
            audio.play(&frame.sound);
        }
        display.renderer.draw(frame)?;

        let settings = self.apply_settings(display);
        if settings.timing {
            let passes = display.renderer.stats().passes.iter();
            let passes = passes
                .map(|pass| (pass.name.to_owned(), pass.gpu))
                .collect();
            self.game.app.set_timings(Timings {
                frame: elapsed,
                tick,
                passes,
            });
        }
        if let Some(report) = &mut self.report {
            report.update(&self.game, display.viewport())?;
        }
        Ok(
            match (self.game.has_quit(), self.game.is_moving(), settings.vsync) {
                (true, ..) => Next::Exit,
                (_, false, _) => Next::Rest,
                (_, _, true) => Next::Frame,
                (_, _, false) => Next::FrameAtOnce,
            },
        )
    }

    fn apply_settings(&mut self, display: &mut Display) -> WindowSettings {
        let (settings, timing) = (self.game.app.settings(), self.game.app.shows_timings());
        let wanted = WindowSettings {
            fullscreen: settings.fullscreen,
            vsync: settings.vsync,
            timing,
        };
        let before = self.applied.replace(wanted);
        // Only on a change, so as not to undo a fullscreen that the desktop's own button made.
        if before.is_some_and(|before| before.fullscreen) != wanted.fullscreen {
            display
                .window
                .set_fullscreen(wanted.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if before != Some(wanted) {
            display.renderer.set_vsync(wanted.vsync);
            display.renderer.set_timing(wanted.timing);
        }
        wanted
    }
}

impl Program for Desktop {
    fn input(&mut self, input: Input) {
        if let Some(report) = &mut self.report {
            report.count(&input);
        }
        self.game.app.input(input);
    }

    fn frame(&mut self, elapsed: Duration, display: &mut Display) -> anyhow::Result<Next> {
        let shown = panic::catch_unwind(AssertUnwindSafe(|| self.show(elapsed, display)));
        self.sound_state = shown.is_ok();
        let Ok(next) = shown else {
            if let Some(run) = self.game.app.session() {
                self.crash.leave_replay(run);
            }
            bail!("the game has crashed. Your run is saved up to its last action");
        };
        next
    }

    fn hide(&mut self) {
        if let Some(audio) = &mut self.audio {
            audio.suspend();
        }
    }
}
