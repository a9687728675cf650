//! The interface joined to the player's files and the clipboard. It needs no window.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use pomona_canvas::Frame;
use pomona_platform::Clipboard;
use pomona_rules::{Content, Mode, Recorder};
use pomona_store::{Store, pruning_rule};
use pomona_ui::{App, Input, ReplayEntry, Request, ScreenId, Start, Viewport};

use crate::say;

/// The whole game but for its window and its sound. Dropping it waits for the last save.
pub struct Game {
    /// Input goes straight to the interface.
    pub app: App,
    store: Store,
    /// Runs that made way for one begun from the command line, oldest first.
    waiting: Vec<Recorder>,
    clipboard: Clipboard,
    /// The last frame gave the interface something that it has yet to show.
    answered: bool,
    quit: bool,
}

impl Game {
    /// Loads the player's files and opens on the title. `now` is in Unix seconds.
    pub fn open(
        data_folder: &Path,
        content: Arc<Content>,
        viewport: Viewport,
        now: u64,
        entropy: u64,
    ) -> Self {
        let (store, loaded) = Store::open(data_folder);
        let (profile, settings, saved) = (loaded.profile, loaded.settings, loaded.run);
        let app = App::new(Start {
            content,
            profile,
            settings,
            saved,
            now,
            entropy,
            viewport,
        });
        Self {
            app,
            store,
            waiting: loaded.waiting,
            clipboard: Clipboard::default(),
            answered: false,
            quit: false,
        }
    }

    /// Goes straight into a new run, with nobody asked, so the saved run must not be lost. A ranked
    /// one waits. Practice is shelved, since taking over its replay is the same as continuing it.
    pub fn start(&mut self, mode: Mode) {
        let saved = self.run_in_progress().map(Recorder::run);
        match saved.map(|run| (run.is_practice(), run.summary().drops)) {
            None | Some((_, 0)) => {}
            Some((true, _)) => self.tell("Your practice run is in Replays, to be taken over."),
            Some((false, _)) => {
                if let Some(run) = self.app.swap_session(None) {
                    self.store.keep_waiting(run.clone());
                    self.waiting.push(run);
                }
                self.tell("Your saved run is kept. Continue will offer it once this one is over.");
            }
        }
        self.app.start(mode);
    }

    /// Moves on by `elapsed`, and does what the interface asks for.
    pub fn advance(&mut self, elapsed: Duration) -> &Frame {
        self.answered = false;
        self.app.advance(elapsed);
        self.serve_requests();
        self.offer_waiting_run();
        for notice in self.store.take_notices() {
            self.tell(notice);
        }
        self.app.frame()
    }

    /// Whether another frame could differ from the last one with no input.
    pub(crate) fn is_moving(&self) -> bool {
        self.app.is_moving() || self.answered || self.is_saving()
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.store.is_busy()
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.quit
    }

    /// Saves the ticks since the last command too, so that a run resumes just where it was left.
    pub(crate) fn save(&mut self) {
        self.serve_requests();
        if let Some(run) = self.run_in_progress() {
            self.store.save_run(run.clone());
        }
    }

    fn run_in_progress(&self) -> Option<&Recorder> {
        self.app.session().filter(|run| !run.run().is_over())
    }

    fn offer_waiting_run(&mut self) {
        if self.app.screen() == ScreenId::Title
            && self.run_in_progress().is_none()
            && let Some(run) = self.waiting.pop()
        {
            self.answer(|app| drop(app.swap_session(Some(run))));
        }
    }

    fn serve_requests(&mut self) {
        for request in self.app.take_requests() {
            self.serve(request);
        }
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::SaveRun(run) => self.store.save_run(*run),
            Request::FinishRun(run, profile) => self.store.finish_run(*run, *profile),
            Request::SaveProfile => self.store.save_profile(self.app.profile().clone()),
            Request::SaveSettings => self.store.save_settings(self.app.settings()),
            Request::ListReplays => self.list_replays(),
            Request::LoadReplay(name) => match self.store.read_replay(&name) {
                Ok(replay) => self.answer(|app| app.watch(replay)),
                Err(error) => self.tell(error),
            },
            Request::Copy(text) => {
                if let Err(error) = self.clipboard.copy(text) {
                    self.tell(format_args!("Could not copy. {error}"));
                }
            }
            Request::Paste => match self.clipboard.paste() {
                Ok(text) => self.answer(|app| app.input(Input::Text(text))),
                Err(error) => self.tell(format_args!("Could not paste. {error}")),
            },
            Request::Quit => self.quit = true,
        }
    }

    fn list_replays(&mut self) {
        let shelved = self.store.list_replays().into_iter();
        let entries = shelved
            .map(|replay| ReplayEntry {
                id: replay.name,
                header: replay.header,
            })
            .collect();
        self.answer(|app| app.set_replays(entries, &pruning_rule()));
    }

    /// On screen, and in the terminal too, where it stays to be read.
    fn tell(&mut self, message: impl std::fmt::Display) {
        say(&message);
        self.answer(|app| app.notify(message.to_string()));
    }

    fn answer(&mut self, give: impl FnOnce(&mut App)) {
        give(&mut self.app);
        self.answered = true;
    }
}

impl Drop for Game {
    /// What there was no frame left to show still reaches the terminal.
    fn drop(&mut self) {
        self.store.flush();
        self.store.take_notices().into_iter().for_each(say);
    }
}
