//! The interface joined to the player's files and the clipboard. It needs no window.

mod saving;

use std::fs;
use std::time::Duration;

use pomona_canvas::Frame;
use pomona_locale::t;
use pomona_platform::Clipboard;
use pomona_rules::Mode;
use pomona_session::{Kept, Session};
use pomona_store::{ModOrder, Store, pruning_rule};
use pomona_ui::{App, Input, ReplayEntry, Request, ScreenId, Start, Viewport};

use crate::mods::{Mods, Reading};
use crate::say;

/// The whole game but for its window and its sound. Dropping it waits for the last save.
pub struct Game {
    /// Input goes straight to the interface.
    pub app: App,
    store: Store,
    mods: Mods,
    /// The broken mods that the player is yet to be told of. It waits for the language to be settled.
    left_out: Vec<String>,
    pub(crate) clipboard: Clipboard,
    /// The last frame gave the interface something that it has yet to show.
    answered: bool,
    quit: bool,
    /// Since the last try at a folder that the store is cut off from.
    since_reopening: Duration,
}

impl Game {
    /// Loads the player's files, from where the `mods` were read, and opens on the title. `now` is in Unix seconds.
    pub fn open(mods: Mods, viewport: Viewport, now: u64, entropy: u64) -> Self {
        let (store, loaded) = Store::open(mods.data_folder());
        let mut app = App::new(Start {
            content: mods.content.clone(),
            profile: loaded.profile,
            settings: loaded.settings,
            saved: loaded.run.map(Session::from),
            now,
            entropy,
            viewport,
        });
        let waiting = loaded.waiting.into_iter().map(Session::from);
        app.career_mut().add_waiting(waiting);
        if store.is_cut_off() {
            app.career_mut().go_apart();
        }
        app.set_portraits(mods.gallery.clone());
        app.set_languages(mods.languages.clone());
        Self {
            left_out: mods.left_out().map(|it| it.name.clone()).collect(),
            app,
            store,
            mods,
            clipboard: Clipboard::default(),
            answered: false,
            quit: false,
            since_reopening: Duration::ZERO,
        }
    }

    /// Goes straight into a new run, with nobody asked, and says where the saved run has gone.
    pub fn start(&mut self, mode: Mode) {
        self.set_run_aside();
        self.app.start(mode);
    }

    /// As [`Game::start`].
    pub fn start_challenge(&mut self, id: &str) {
        self.set_run_aside();
        self.app.start_challenge(id);
    }

    fn set_run_aside(&mut self) {
        let locale = self.app.locale();
        match self.app.career_mut().set_aside() {
            Some(Kept::AsReplay) => self.tell(t!(locale, "app-kept-as-replay")),
            Some(Kept::Waiting) => self.tell(t!(locale, "app-kept-waiting")),
            None => {}
        }
    }

    /// Moves on by `elapsed`, and does what the interface asks for.
    pub fn advance(&mut self, elapsed: Duration) -> &Frame {
        self.answered = false;
        for name in self.left_out.drain(..) {
            self.app
                .notify(t!(self.app.locale(), "mods-left-out", name));
        }
        self.app.advance(elapsed);
        self.serve_requests();
        self.watch_the_store(elapsed);
        self.offer_waiting_run();
        self.app.frame()
    }

    /// Whether another frame could differ from the last one with no input.
    pub(crate) fn is_moving(&self) -> bool {
        self.app.is_moving() || self.answered || self.is_saving()
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.store.is_busy()
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// Saves the ticks since the last command too, so that a run resumes just where it was left,
    /// and waits for the disk.
    pub(crate) fn save(&mut self) {
        let career = self.app.career_mut();
        if career.live_run().is_some() {
            career.save();
        }
        self.serve_requests();
        self.store.flush();
    }

    fn offer_waiting_run(&mut self) {
        if self.app.screen() == ScreenId::Title {
            self.answered |= self.app.career_mut().resume_waiting();
        }
    }

    /// Saves go first, so that a list of replays includes the run that has just ended.
    fn serve_requests(&mut self) {
        self.hand_over_saves();
        for request in self.app.take_requests() {
            self.serve(request);
        }
    }

    fn serve(&mut self, request: Request) {
        let locale = self.app.locale();
        match request {
            Request::SaveSettings => self.store.save_settings(self.app.settings()),
            Request::ListReplays => self.list_replays(),
            Request::LoadReplay(name) => match self.store.read_replay(&name) {
                Ok(replay) => self.answer(|app| app.watch(replay)),
                Err(error) => self.tell(error.localized(locale)),
            },
            Request::ListMods => self.list_mods(),
            Request::ArrangeMods(order) => {
                self.mods.order = ModOrder::new(order);
                self.store.save_mod_order(&self.mods.order);
                self.list_mods();
            }
            Request::Copy(text) => {
                if let Err(error) = self.clipboard.copy(text) {
                    self.tell(t!(locale, "app-copy-failed", cause = error.to_string()));
                }
            }
            Request::Paste => match self.clipboard.paste() {
                Ok(text) => self.answer(|app| app.input(Input::Text(text))),
                Err(error) => self.tell(t!(locale, "app-paste-failed", cause = error.to_string())),
            },
            Request::Quit => self.quit = self.may_close(),
            Request::QuitUnsaved => self.quit = true,
        }
    }

    fn list_mods(&mut self) {
        // Only so that the player finds it. Where it cannot be made there are no mods to list.
        let _ = fs::create_dir_all(ModOrder::folder_in(self.mods.data_folder()));
        self.mods.read_again(Reading::All);
        let Mods {
            list,
            content,
            gallery,
            ..
        } = &self.mods;
        let (list, content, gallery) = (list.clone(), content.clone(), gallery.clone());
        self.app.set_languages(self.mods.languages.clone());
        self.answer(|app| app.set_mods(list, content, gallery));
    }

    fn list_replays(&mut self) {
        let shelved = self.store.list_replays().into_iter();
        let entries = shelved
            .map(|replay| ReplayEntry {
                id: replay.name,
                header: replay.header,
            })
            .collect();
        self.answer(|app| app.set_replays(entries, &pruning_rule(app.locale())));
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
        if self.app.unsaved().is_none() {
            self.store.stoppage().into_iter().for_each(say);
        }
    }
}
