//! The player's runs, one after another: how each is seeded, saved and banked.

mod rejoin;

use std::sync::Arc;
use std::time::Duration;

use pomona_rules::{
    Activated, Banked, Command, Content, Date, Event, Mode, NurseryRefusal, Profile, Refusal, Run,
    RunId, Setup, SetupError,
};

use self::rejoin::Apart;
pub use self::rejoin::Rejoined;
use crate::save::Saves;
use crate::seeds::Seeds;
use crate::{Launch, Save, Session, Stamped};

/// After this long with no frame, the player has left or the machine has slept.
const LONGEST_THOUGHT: Duration = Duration::from_secs(120);

/// Where a run in progress can be found after [`Career::set_aside`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    /// Among the replays, once the next run begins.
    AsReplay,
    /// In line for [`Career::resume_waiting`].
    Waiting,
}

/// A profile and the session that counts towards it. Every change to either queues its [`Save`].
pub struct Career {
    /// Seconds since 1970, which date runs and pick the Daily. The host keeps it up to date.
    pub now: u64,
    pub launch: Launch,
    profile: Profile,
    session: Option<Session>,
    generation: u64,
    /// Oldest first.
    waiting: Vec<Session>,
    banked: Option<Banked>,
    /// The ids of the feats that this session has earned, and of those yet to be celebrated.
    earned: Vec<String>,
    untold: Vec<String>,
    seeds: Seeds,
    saves: Saves,
    /// `Some` while the saves go nowhere.
    apart: Option<Apart>,
}

impl Career {
    /// `entropy` is any number, and the seeds of new runs come from it.
    pub fn new(profile: Profile, saved: Option<Session>, now: u64, entropy: u64) -> Self {
        let mut career = Self {
            now,
            launch: Launch::default(),
            profile,
            session: saved,
            generation: 0,
            waiting: Vec::new(),
            banked: None,
            earned: Vec::new(),
            untold: Vec::new(),
            seeds: Seeds(entropy),
            saves: Saves::default(),
            apart: None,
        };
        // Only the built-in content's runs count, so its feats are the ones that records can prove.
        career.untold = career.profile.credit(&Content::built_in());
        if !career.untold.is_empty() {
            career.save_profile();
        }
        career.demote_later_try();
        // The process was killed between a run's end and its banking.
        if career.run().is_some_and(Run::is_over) {
            career.save();
        }
        career
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub fn run(&self) -> Option<&Run> {
        self.session().map(Session::run)
    }

    /// The run, unless it is over.
    pub fn live_run(&self) -> Option<&Run> {
        self.run().filter(|run| !run.is_over())
    }

    /// Goes up whenever another session takes over, so a view can tell that its state is stale.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// What the run earned, once it is over.
    pub fn banked(&self) -> Option<Banked> {
        self.banked
    }

    /// The ids of the feats that the run has earned since it was begun or resumed.
    pub fn earned(&self) -> &[String] {
        &self.earned
    }

    /// The ids of the feats earned since this was last called.
    pub fn take_fresh_feats(&mut self) -> Vec<String> {
        std::mem::take(&mut self.untold)
    }

    pub fn today(&self) -> Date {
        Date::from_unix_seconds(self.now)
    }

    /// As [`Session::command`], and saves the run.
    pub fn command(&mut self, command: &Command) -> Result<Stamped, Refusal> {
        let session = self.session.as_mut().ok_or(Refusal::Over)?;
        let stamped = session.command(command)?;
        self.save();
        Ok(stamped)
    }

    /// As [`Session::advance`]. A run that reaches a shop is saved, and one that ends is banked.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        speed: f32,
        mut observe: impl FnMut(&Run, &Stamped),
    ) {
        let Some(session) = &mut self.session else {
            return;
        };
        let (mut stopped, mut eventful) = (false, false);
        session.advance(elapsed, speed, |run, stamped| {
            let stops = |event: &Event| matches!(event, Event::ShopOpened | Event::Ended(_));
            stopped |= stamped.events.iter().any(stops);
            eventful |= !stamped.events.is_empty();
            observe(run, stamped);
        });
        if stopped {
            self.save();
        } else if eventful && self.review() {
            self.save_profile();
        }
    }

    /// Counts the run so far towards the feats, and returns whether that has earned any.
    fn review(&mut self) -> bool {
        let recorder = self.session.as_ref().map(Session::recorder);
        let earned = recorder.map_or_else(Vec::new, |it| self.profile.review(it));
        self.earned.extend_from_slice(&earned);
        self.untold.extend_from_slice(&earned);
        !earned.is_empty()
    }

    /// Adds real time, spent at the bucket or the market, to a run that is not over. Call it
    /// before [`advance`](Self::advance).
    pub fn add_time_played(&mut self, elapsed: Duration) {
        if let Some(session) = self.session.as_mut().filter(|it| !it.run().is_over()) {
            let recorder = session.recorder_mut();
            recorder.add_time_played(elapsed.min(LONGEST_THOUGHT));
        }
    }

    /// Buys or switches a Nursery upgrade.
    pub fn activate(&mut self, content: &Content, id: &str) -> Result<Activated, NurseryRefusal> {
        let activated = self.profile.activate(content, id)?;
        self.save_profile();
        Ok(activated)
    }

    /// Saves the run as it stands, or banks it and keeps its replay if it is over.
    pub fn save(&mut self) {
        let Some(session) = &self.session else { return };
        let recorder = Box::new(session.recorder().clone());
        let learned = self.profile.note(&recorder) | self.review();
        if recorder.run().is_over() {
            self.banked = Some(self.profile.bank(&recorder));
            // Banking sets the records that some feats ask for.
            self.review();
            if let Some(apart) = &mut self.apart {
                apart.remember(&recorder);
            }
            let profile = Box::new(self.profile.clone());
            return self.saves.push(Save::Finished(recorder, profile));
        }
        if learned {
            self.save_profile();
        }
        self.saves.push(Save::Run(recorder));
    }

    fn save_profile(&mut self) {
        let profile = Box::new(self.profile.clone());
        self.saves.push(Save::Profile(profile));
    }

    pub fn take_saves(&mut self) -> Vec<Save> {
        self.saves.take()
    }

    /// A new run of `mode`. A seed that was typed, here or on the command line, makes it practice.
    pub fn setup(&mut self, content: &Content, mode: Mode, typed_seed: Option<u64>) -> Setup {
        let chosen = typed_seed.or(self.launch.seed);
        let seed = chosen.unwrap_or_else(|| self.seeds.seed());
        let practice = chosen.is_some();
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
            Mode::Daily(date) => Setup {
                practice: self.has_tried(mode),
                ..Setup::daily(date, content)
            },
            Mode::Sandbox => Setup::sandbox(seed),
        };
        Setup {
            dealt: self.launch.dealt.clone(),
            ..setup
        }
    }

    /// A session that counts for nothing until it is given to [`Career::begin`].
    pub fn prepare(
        &mut self,
        content: Arc<Content>,
        mut setup: Setup,
    ) -> Result<Session, SetupError> {
        setup.practice |= self.has_tried(setup.mode);
        Ok(Session::new(Run::new(content, setup)?, self.run_id()))
    }

    /// Makes `session` the current one. A run in progress is given up, and banked.
    pub fn begin(&mut self, session: Session) {
        self.abandon();
        self.adopt(session);
        self.save();
    }

    pub fn abandon(&mut self) {
        // It is refused only when there is no run to give up.
        self.command(&Command::Abandon).ok();
    }

    /// Plays the same mode, kit and stake again. Only a chosen seed is kept: a seed that the player
    /// has already seen would be no fair record. For the same reason a Daily
    /// goes again as practice.
    pub fn restart(&mut self) -> Result<(), SetupError> {
        let Some(run) = self.run() else { return Ok(()) };
        let (content, mut setup) = (run.content().clone(), run.setup().clone());
        if setup.mode == Mode::Harvest {
            setup.nursery = self.profile.holdings();
        }
        if !setup.practice && !matches!(setup.mode, Mode::Daily(_)) {
            setup.seed = self.seeds.seed();
        }
        let session = self.prepare(content, setup)?;
        self.begin(session);
        Ok(())
    }

    /// Makes way for a run that begins with nobody asked, so that the one in progress is not lost.
    /// A ranked run waits. Practice is left to be given up, since taking over its replay is the
    /// same as continuing it. `None` if no fruit has been dropped, so there is nothing to lose.
    pub fn set_aside(&mut self) -> Option<Kept> {
        let run = self.live_run().filter(|run| run.summary().drops > 0)?;
        if run.is_practice() {
            return Some(Kept::AsReplay);
        }
        let session = self.session.take()?;
        let recorder = Box::new(session.recorder().clone());
        self.saves.push(Save::Waiting(recorder));
        self.waiting.push(session);
        Some(Kept::Waiting)
    }

    /// Lines up the runs that were set aside before this process started, oldest first.
    pub fn add_waiting(&mut self, sessions: impl IntoIterator<Item = Session>) {
        self.waiting.extend(sessions);
    }

    /// Returns to the run set aside last, unless another is in progress. Says whether it did.
    pub fn resume_waiting(&mut self) -> bool {
        let free = self.live_run().is_none();
        let next = self.waiting.pop_if(|_| free);
        next.map(|session| self.adopt(session)).is_some()
    }

    /// Whether `mode` is a Daily whose one ranked try has been begun.
    fn has_tried(&self, mode: Mode) -> bool {
        matches!(mode, Mode::Daily(date) if self.profile.records().scores.dailies.contains_key(&date))
    }

    pub(crate) fn run_id(&mut self) -> RunId {
        RunId {
            started: self.now,
            nonce: self.seeds.nonce(),
        }
    }

    fn adopt(&mut self, session: Session) {
        self.session = Some(session);
        self.banked = None;
        self.earned.clear();
        self.generation += 1;
        self.demote_later_try();
    }

    /// A second try at a Daily that was saved as ranked goes on as the practice that it is.
    fn demote_later_try(&mut self) {
        if let Some(session) = &mut self.session
            && !self.profile.ranks(session.recorder())
        {
            session.recorder_mut().make_practice();
        }
    }
}
