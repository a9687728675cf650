//! What all screens share: the content, the profile, the settings and the run.

use std::sync::Arc;

use pomona_rules::{
    Banked, Command, Content, Date, Event, Mode, Phase, Profile, Recorder, Refusal, Run, RunId,
    Setup,
};

use crate::app::Notices;
use crate::{Request, ScreenId, Settings, Start};

/// Fresh seeds stay under this, so that they are easy to read out and type.
const SEED_LIMIT: u64 = 1_000_000_000;

/// A step that gives up the run in progress, and so needs a yes.
pub(crate) enum Question {
    Replace(Box<Recorder>),
    Restart,
    Abandon,
}

pub(crate) struct Game {
    /// For new runs. A saved run carries its own.
    pub(crate) content: Arc<Content>,
    pub(crate) profile: Profile,
    pub(crate) settings: Settings,
    pub(crate) session: Option<Recorder>,
    /// What the run earned, once it is over.
    pub(crate) banked: Option<Banked>,
    /// Seconds since 1970.
    pub(crate) now: u64,
    /// The seed and the dealt cards of the command line.
    pub(crate) launch: (Option<u64>, Vec<String>),
    pub(crate) requests: Vec<Request>,
    pub(crate) notices: Notices,
    pub(crate) question: Option<Question>,
    pub(crate) next_screen: Option<ScreenId>,
    /// Set when `session` is replaced, until the play screen has been renewed for it.
    pub(crate) run_is_new: bool,
    entropy: u64,
}

impl Game {
    pub(crate) fn new(start: Start) -> Game {
        let mut game = Game {
            content: start.content,
            profile: start.profile,
            settings: start.settings,
            session: start.saved,
            banked: None,
            now: start.now,
            launch: (None, Vec::new()),
            requests: Vec::new(),
            notices: Notices::default(),
            question: None,
            next_screen: None,
            run_is_new: false,
            entropy: start.entropy,
        };
        // The process was killed between a run's end and its banking.
        if game.session.is_some() && game.live_run().is_none() {
            game.save_run();
        }
        game
    }

    pub(crate) fn run(&self) -> Option<&Run> {
        self.session.as_ref().map(Recorder::run)
    }

    /// The run, unless it is over.
    pub(crate) fn live_run(&self) -> Option<&Run> {
        self.run()
            .filter(|run| !matches!(run.phase(), Phase::Over(_)))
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

    pub(crate) fn today(&self) -> Date {
        Date::from_unix_seconds(self.now)
    }

    pub(crate) fn go(&mut self, screen: ScreenId) {
        self.next_screen = Some(screen);
    }

    /// Asks the host for something. A save replaces one of the same thing just before it.
    pub(crate) fn request(&mut self, request: Request) {
        if self
            .requests
            .last()
            .is_some_and(|last| request.supersedes(last))
        {
            self.requests.pop();
        }
        self.requests.push(request);
    }

    pub(crate) fn notify(&mut self, text: impl Into<String>) {
        self.notices.add(text.into());
    }

    pub(crate) fn copy_seed(&mut self, seed: u64) {
        self.request(Request::Copy(seed.to_string()));
        self.notify(format!("Seed {seed} copied"));
    }

    /// Applies, records and saves a command.
    pub(crate) fn command(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.session
            .as_mut()
            .ok_or(Refusal::Over)?
            .apply(&command, &mut events)?;
        self.save_run();
        Ok(events)
    }

    /// Steps the run by one tick. A run that ends is banked.
    pub(crate) fn tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(session) = &mut self.session {
            session.tick(&mut events);
        }
        if events
            .iter()
            .any(|event| matches!(event, Event::ShopOpened | Event::Ended(_)))
        {
            self.save_run();
        }
        events
    }

    /// Asks for the run to be saved as it stands, or banked and shelved if it is over.
    pub(crate) fn save_run(&mut self) {
        let Some(session) = self.session.clone() else {
            return;
        };
        let learned = self.profile.note(&session);
        if self.live_run().is_none() {
            self.banked = Some(self.profile.bank(&session));
            return self.request(Request::FinishRun(
                Box::new(session),
                Box::new(self.profile.clone()),
            ));
        }
        if learned {
            self.request(Request::SaveProfile);
        }
        self.request(Request::SaveRun(Box::new(session)));
    }

    /// Makes `session` the run and shows it. A run in progress is given up, and banked.
    pub(crate) fn begin(&mut self, session: Recorder) {
        self.abandon();
        self.adopt(session);
        self.save_run();
        self.go(self.run_screen());
    }

    pub(crate) fn adopt(&mut self, session: Recorder) {
        self.session = Some(session);
        self.banked = None;
        self.run_is_new = true;
    }

    pub(crate) fn abandon(&mut self) {
        // It is refused only when there is no run to give up.
        self.command(Command::Abandon).ok();
    }

    /// A new run of `mode`. A seed that was typed, here or on the command line, makes it practice.
    pub(crate) fn setup(&mut self, mode: Mode, typed_seed: Option<u64>) -> Setup {
        let chosen = typed_seed.or(self.launch.0);
        let (seed, practice) = (
            chosen.unwrap_or_else(|| self.fresh_seed()),
            chosen.is_some(),
        );
        let setup = match mode {
            Mode::Classic => Setup {
                practice,
                ..Setup::classic(seed)
            },
            Mode::Harvest => Setup {
                practice,
                nursery: self.profile.holdings(),
                ..Setup::harvest(seed)
            },
            Mode::Daily(date) => Setup::daily(date, &self.content),
        };
        Setup {
            dealt: self.launch.1.clone(),
            ..setup
        }
    }

    /// Starts a run, after asking if that would end another.
    pub(crate) fn offer(&mut self, setup: Setup) {
        if let Some(session) = self.record(self.content.clone(), setup) {
            self.offer_session(session);
        }
    }

    pub(crate) fn offer_session(&mut self, session: Recorder) {
        match self.live_run() {
            Some(_) => self.question = Some(Question::Replace(Box::new(session))),
            None => self.begin(session),
        }
    }

    /// A fresh run, or a notice of why there can be none.
    fn record(&mut self, content: Arc<Content>, setup: Setup) -> Option<Recorder> {
        let run = Run::new(content, setup).inspect_err(|error| self.notify(error.to_string()));
        Some(Recorder::new(run.ok()?, self.run_id()))
    }

    /// Plays the same mode, kit and stake again. Only a chosen seed is kept: a seed that the player
    /// has already seen would be no fair record.
    pub(crate) fn restart(&mut self) {
        let Some(run) = self.run() else { return };
        let (content, mut setup) = (run.content().clone(), run.setup().clone());
        if setup.mode == Mode::Harvest {
            setup.nursery = self.profile.holdings();
        }
        if !setup.practice && !matches!(setup.mode, Mode::Daily(_)) {
            setup.seed = self.fresh_seed();
        }
        if let Some(session) = self.record(content, setup) {
            self.begin(session);
        }
    }

    pub(crate) fn run_id(&mut self) -> RunId {
        RunId {
            started: self.now,
            nonce: self.draw(),
        }
    }

    fn fresh_seed(&mut self) -> u64 {
        self.draw() % SEED_LIMIT
    }

    fn draw(&mut self) -> u64 {
        self.entropy = xxhash_rust::xxh3::xxh3_64(&self.entropy.to_le_bytes());
        self.entropy
    }
}
