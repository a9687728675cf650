//! The game in a window: the picture, the sound, and the settings that reach them.

use std::time::{Duration, Instant};

use pomona_audio::Audio;
use pomona_platform::ScreenKeeper;
use pomona_ui::{Input, Key};

use crate::crash::CrashFiles;
use crate::launch::unix_seconds;
use crate::meter::Meter;
use crate::report::Report;
use crate::window::{Display, Next, Program};
use crate::{Game, say};

pub(crate) struct Desktop {
    game: Game,
    outputs: Outputs,
    crash: CrashFiles,
    /// The game has been shown, and no panic has cut a change to it short.
    fit_to_save: bool,
    /// Since when no frame has been asked for.
    resting: Option<Instant>,
}

struct Outputs {
    audio: Option<Audio>,
    screen_keeper: ScreenKeeper,
    report: Option<Report>,
    meter: Meter,
}

impl Desktop {
    pub(crate) fn new(game: Game, crash: CrashFiles, report: Option<Report>) -> Self {
        let outputs = Outputs {
            audio: Audio::open(say).map_err(say).ok(),
            screen_keeper: ScreenKeeper::start(),
            report,
            meter: Meter::default(),
        };
        Self {
            game,
            outputs,
            crash,
            fit_to_save: false,
            resting: None,
        }
    }
}

impl Program for Desktop {
    fn input(&mut self, input: Input) {
        if let Some(report) = &mut self.outputs.report {
            report.count(&input);
        }
        self.outputs.screen_keeper.input(&input);
        self.game.app.input(input);
    }

    fn frame(&mut self, elapsed: Duration, display: &mut Display) -> anyhow::Result<Next> {
        if let Some(since) = self.resting.take() {
            self.game.app.count_time(since.elapsed());
        }
        let shown = self.crash.guard(&mut self.game, |game| {
            self.outputs.show(game, elapsed, display)
        });
        self.fit_to_save = shown.is_ok();
        shown??;
        Ok(if self.game.has_quit() {
            Next::Exit
        } else if !self.game.is_moving() {
            self.resting = Some(Instant::now());
            Next::Rest
        } else if self.game.app.settings().vsync {
            Next::Frame
        } else {
            Next::FrameAtOnce
        })
    }

    fn chore_interval(&self) -> Option<Duration> {
        self.game.next_try().filter(|_| self.fit_to_save)
    }

    fn do_chore(&mut self) -> anyhow::Result<bool> {
        let has_news = self.crash.guard(&mut self.game, Game::try_saving);
        self.fit_to_save = has_news.is_ok();
        has_news
    }

    fn binds_control(&self) -> bool {
        !self.game.app.settings().keys.is_free(Key::Control)
    }

    /// Pauses and saves with no frame, since a hidden window gets none.
    fn leave(&mut self, display: &Display) -> anyhow::Result<()> {
        if !self.fit_to_save {
            return Ok(());
        }
        if let Some(since) = self.resting.take() {
            self.game.app.count_time(since.elapsed());
        }
        let saved = self.crash.guard(&mut self.game, |game| {
            game.advance(Duration::ZERO);
            game.save();
        });
        self.fit_to_save = saved.is_ok();
        saved?;
        let report = self.outputs.report.as_ref();
        report.map_or(Ok(()), |report| report.update(&self.game, display))
    }

    fn may_close(&mut self) -> bool {
        !self.fit_to_save || self.game.may_close()
    }

    fn close(&mut self) {
        if self.fit_to_save {
            self.game.save();
        }
    }

    fn hide(&mut self) {
        if let Some(audio) = &mut self.outputs.audio {
            audio.suspend();
        }
    }
}

impl Outputs {
    fn show(
        &mut self,
        game: &mut Game,
        elapsed: Duration,
        display: &mut Display,
    ) -> anyhow::Result<()> {
        game.app
            .set_default_quality(display.renderer.adapter().default_quality());
        game.app.resize(display.viewport());
        if let Some(shape) = display.take_new_shape() {
            game.app.remember_window(shape);
        }
        game.app.career_mut().now = unix_seconds();

        let began = Instant::now();
        let frame = game.advance(elapsed);
        let tick = began.elapsed();
        if let Some(audio) = &mut self.audio {
            audio.play(&frame.sound);
        }
        display.draw(frame);

        self.apply_settings(game, display);
        if game.app.shows_timings() {
            let passes = &display.renderer.stats().passes;
            if let Some(means) = self.meter.add(elapsed, tick, passes) {
                game.app.set_timings(means);
            }
        }
        self.report.as_mut().map_or(Ok(()), |report| {
            report.count_frame();
            report.update(game, display)
        })
    }

    fn apply_settings(&mut self, game: &Game, display: &mut Display) {
        let settings = game.app.settings();
        display.renderer.set_vsync(settings.vsync);
        display.renderer.set_timing(game.app.shows_timings());
        display.set_fullscreen(settings.fullscreen);
    }
}
