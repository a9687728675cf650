//! What all screens share: the content, the settings and the player's career.

use std::sync::Arc;

use pomona_describe::Localized;
use pomona_locale::{Locale, t};
use pomona_rules::{Command, Content, Date, Event, Mode, Phase, Profile, Refusal, Run, Setup};
use pomona_session::{Career, Session};

use crate::app::Notices;
use crate::language::LanguageChoice;
use crate::{ModList, Request, ScreenId, Settings, Start};

/// A step that gives up the run in progress or what is unsaved, and so needs a yes.
pub(crate) enum Question {
    Replace(Box<Session>),
    Restart,
    Abandon,
    LeaveUnsaved,
    QuitUnsaved,
}

pub(crate) struct Game {
    /// For new runs. A saved run carries its own.
    pub(crate) content: Arc<Content>,
    pub(crate) mods: ModList,
    pub(crate) career: Career,
    pub(crate) settings: Settings,
    pub(crate) language: LanguageChoice,
    /// What the `language` and the settings come to.
    pub(crate) locale: Locale,
    pub(crate) requests: Vec<Request>,
    pub(crate) notices: Notices,
    /// Why nothing can be saved, while that lasts.
    pub(crate) unsaved: Option<String>,
    pub(crate) question: Option<Question>,
    pub(crate) next_screen: Option<ScreenId>,
}

impl Game {
    pub(crate) fn new(start: Start) -> Game {
        Game {
            content: start.content,
            mods: ModList::default(),
            career: Career::new(start.profile, start.saved, start.now, start.entropy),
            settings: start.settings,
            language: LanguageChoice::default(),
            locale: LanguageChoice::default().locale(start.settings.language),
            requests: Vec::new(),
            notices: Notices::default(),
            unsaved: None,
            question: None,
            next_screen: None,
        }
    }

    pub(crate) fn choose_locale(&mut self) {
        self.locale = self.language.locale(self.settings.language);
    }

    pub(crate) fn profile(&self) -> &Profile {
        self.career.profile()
    }

    pub(crate) fn run(&self) -> Option<&Run> {
        self.career.run()
    }

    /// The run, unless it is over.
    pub(crate) fn live_run(&self) -> Option<&Run> {
        self.career.live_run()
    }

    /// The screen on which the run stands.
    pub(crate) fn run_screen(&self) -> ScreenId {
        match self.run().map(Run::phase) {
            Some(Phase::Playing) => ScreenId::Play,
            Some(Phase::Shop) => ScreenId::Shop,
            Some(Phase::Over(_)) => ScreenId::Summary,
            None => ScreenId::Title,
        }
    }

    /// The screen on which the run's cards can be changed just now, if there is one.
    pub(crate) fn cards_screen(&self) -> Option<ScreenId> {
        let run = self.live_run()?;
        match run.setup().mode {
            Mode::Sandbox => Some(ScreenId::Sandbox),
            _ => (run.phase() == Phase::Shop).then_some(ScreenId::Shop),
        }
    }

    pub(crate) fn today(&self) -> Date {
        self.career.today()
    }

    pub(crate) fn go(&mut self, screen: ScreenId) {
        self.next_screen = Some(screen);
    }

    /// Asks the host for something. A dragged slider saves the settings only once a frame.
    pub(crate) fn request(&mut self, request: Request) {
        if !matches!(
            (self.requests.last(), &request),
            (Some(Request::SaveSettings), Request::SaveSettings)
        ) {
            self.requests.push(request);
        }
    }

    pub(crate) fn notify(&mut self, text: impl Into<String>) {
        self.notices.add(text.into());
    }

    pub(crate) fn copy_seed(&mut self, seed: u64) {
        let seed = seed.to_string();
        let notice = t!(self.locale, "app-seed-copied", seed = &seed);
        self.copy(seed, notice);
    }

    pub(crate) fn copy(&mut self, text: String, notice: String) {
        self.notify(notice);
        self.request(Request::Copy(text));
    }

    pub(crate) fn command(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        Ok(self.career.command(&command)?.events)
    }

    pub(crate) fn setup(&mut self, mode: Mode, typed_seed: Option<u64>) -> Setup {
        self.career.setup(&self.content, mode, typed_seed)
    }

    pub(crate) fn challenge_setup(&mut self, id: &str) -> Setup {
        let setup = self.setup(Mode::Harvest, None);
        Setup {
            challenge: Some(id.to_owned()),
            practice: setup.practice || !self.profile().has_challenge(&self.content, id),
            ..setup
        }
    }

    /// Starts a run, after asking if that would end another.
    pub(crate) fn offer(&mut self, setup: Setup) {
        match self.career.prepare(self.content.clone(), setup) {
            Ok(session) => self.offer_session(session),
            Err(error) => self.notify(error.localized(self.locale)),
        }
    }

    pub(crate) fn offer_session(&mut self, session: Session) {
        match self.live_run() {
            Some(_) => self.question = Some(Question::Replace(Box::new(session))),
            None => self.begin(session),
        }
    }

    /// Makes `session` the run and shows it.
    pub(crate) fn begin(&mut self, session: Session) {
        self.career.begin(session);
        self.go(self.run_screen());
    }

    pub(crate) fn restart(&mut self) {
        match self.career.restart() {
            Ok(()) => self.go(self.run_screen()),
            Err(error) => self.notify(error.localized(self.locale)),
        }
    }
}
