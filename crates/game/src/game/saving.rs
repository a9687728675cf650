//! Saves on their way to the store, and what is done while it cannot take them.

use std::time::Duration;

use pomona_describe::Named;
use pomona_locale::t;
use pomona_session::{Save, Session};
use pomona_ui::{ScreenId, Settings};

use super::Game;
use crate::say;

/// Between tries at a folder that another copy has, or that cannot be written.
const REOPENING: Duration = Duration::from_secs(1);

impl Game {
    /// Saves, and says whether that has worked. If not, the player is asked what to do.
    pub fn may_close(&mut self) -> bool {
        self.reopen();
        self.save();
        self.watch_the_store(Duration::ZERO);
        let is_saved = self.store.stoppage().is_none();
        if !is_saved {
            self.answer(|app| app.ask_before_quitting());
        }
        is_saved
    }

    /// How soon to [try saving](Self::try_saving) if no frame comes. `None` while saving works.
    pub(crate) fn next_try(&self) -> Option<Duration> {
        self.store.stoppage().map(|_| REOPENING)
    }

    /// Tries the store again with no frame. Says whether that has left anything new to show.
    pub fn try_saving(&mut self) -> bool {
        self.watch_the_store(REOPENING);
        self.is_moving()
    }

    pub(super) fn hand_over_saves(&mut self) {
        for save in self.app.career_mut().take_saves() {
            match save {
                Save::Run(run) => self.store.save_run(*run),
                Save::Finished(run, profile) => self.store.finish_run(*run, *profile),
                Save::Waiting(run) => self.store.keep_waiting(*run),
                Save::Profile(profile) => self.store.save_profile(*profile),
            }
        }
    }

    /// Passes on its notices, and keeps the sign up for as long as it is not saving.
    pub(super) fn watch_the_store(&mut self, elapsed: Duration) {
        self.since_reopening += elapsed;
        if self.since_reopening >= REOPENING {
            self.reopen();
        }
        let locale = self.app.locale();
        for notice in self.store.take_notices() {
            self.tell(notice.localized(locale));
        }
        let reason = self.store.stoppage().map(|it| it.localized(locale));
        if reason.as_deref() != self.app.unsaved() {
            reason.iter().for_each(say);
            self.answer(|app| app.set_unsaved(reason));
        }
    }

    /// Takes the folder back if it can be had, and adds what was played here to what it holds.
    fn reopen(&mut self) {
        self.since_reopening = Duration::ZERO;
        let was_shared = self.store.is_locked_out();
        let Some(loaded) = self.store.reopen::<Settings>() else {
            return;
        };
        let (content, locale) = (self.mods.content.clone(), self.app.locale());
        let runs = loaded.waiting.into_iter().chain(loaded.run);
        let runs = runs.map(Session::from).collect();
        let rejoined = self.app.career_mut().rejoin(&content, loaded.profile, runs);
        self.hand_over_saves();

        use ScreenId::{Fusion, Pause, Play, Sandbox, Shop, Title};
        let was_on_show = rejoined.is_displaced
            && matches!(self.app.screen(), Play | Pause | Shop | Fusion | Sandbox);
        if was_on_show {
            self.answer(|app| app.open(Title, None));
        }
        // With the lock held all along, the stored side of a run is only an earlier save of ours.
        if was_shared && (rejoined.is_forked || was_on_show) {
            self.tell(t!(locale, "notice-run-forked"));
        }
        let upgrades = content.upgrades().iter();
        for upgrade in upgrades.filter(|it| rejoined.undone.contains(&it.id)) {
            let name = upgrade.name_in(locale);
            self.tell(t!(locale, "notice-purchase-undone", name));
        }
    }
}
