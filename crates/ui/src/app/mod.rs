//! The whole interface behind one plain API: input and time in, a frame and requests out.

mod fanfare;
mod lessons;
mod notices;
mod overlay;
mod pass;
mod question;
mod router;
mod unsaved;

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use pomona_canvas::{Frame, Quality, Rect, Volumes};
use pomona_describe::Localized;
use pomona_locale::{Languages, Locale, Tag};
use pomona_rules::{Content, Mode, Profile, Replay, Setup};
use pomona_session::{Career, LONGEST_FRAME, Session};

use self::fanfare::Fanfares;
use self::lessons::Lessons;
pub use self::lessons::{Learnt, Lesson};
pub(crate) use self::notices::Notices;
use self::overlay::Foot;
use self::router::Router;
use crate::game::Game;
use crate::input::{Gesture, Intent};
use crate::kit::Ui;
use crate::{
    Control, Gallery, Input, ModList, PadEvent, ReplayEntry, Request, ScreenId, Settings, Start,
    Timings, Viewport, WindowShape,
};

/// Every screen of the game. Queue [`input`](App::input), call [`advance`](App::advance) once a
/// frame, draw what it returns, and write the career's saves, and carry out
/// [`take_requests`](App::take_requests).
pub struct App {
    game: Game,
    ui: Ui,
    router: Router,
    lessons: Lessons,
    fanfares: Fanfares,
    foot: Foot,
    viewport: Viewport,
    inputs: Vec<Input>,
    /// In physical pixels. The window never asks, so they are listed only on demand.
    controls: OnceCell<Vec<Control>>,
    has_focus: bool,
    default_quality: Quality,
    /// `Some` while F3's figures show.
    timings: Option<Timings>,
}

impl App {
    /// Starts on the title screen.
    pub fn new(start: Start) -> App {
        let viewport = start.viewport;
        let mut app = App {
            game: Game::new(start),
            ui: Ui::default(),
            router: Router::new(),
            lessons: Lessons::default(),
            fanfares: Fanfares::default(),
            foot: Foot::default(),
            viewport: Viewport::USUAL,
            inputs: Vec::new(),
            controls: OnceCell::new(),
            has_focus: true,
            default_quality: Quality::default(),
            timings: None,
        };
        app.resize(viewport);
        app.lay_out();
        app
    }

    /// Shows `screen` with no transition, on `session` if one is given. A screen that needs a run
    /// in another phase gives way to the one that the run is on.
    pub fn open(&mut self, screen: ScreenId, session: Option<Session>) {
        if let Some(session) = session {
            self.game.career.begin(session);
        }
        self.router.enter(screen, &mut self.ui, &mut self.game);
        self.router.skip_transition();
        self.lay_out();
    }

    /// Begins a run as the menus would, with the first kit and stake, and shows it at once.
    pub fn start(&mut self, mode: Mode) {
        self.game.career.abandon();
        let setup = self.game.setup(mode, None);
        self.show_at_once(setup);
    }

    /// As [`App::start`]. A challenge that is still locked is played as practice.
    pub fn start_challenge(&mut self, id: &str) {
        self.game.career.abandon();
        let setup = self.game.challenge_setup(id);
        self.show_at_once(setup);
    }

    fn show_at_once(&mut self, setup: Setup) {
        self.game.offer(setup);
        let screen = self.game.next_screen.take().unwrap_or(ScreenId::Title);
        self.open(screen, None);
    }

    /// A minimised window's zero size is ignored.
    pub fn resize(&mut self, viewport: Viewport) {
        if !viewport.is_empty() && viewport != self.viewport {
            self.viewport = viewport;
            self.lay_out();
        }
    }

    /// Keeps the window's `shape` in the settings, for the next start.
    pub fn remember_window(&mut self, shape: WindowShape) {
        if std::mem::replace(&mut self.game.settings.window, shape) != shape {
            self.game.request(Request::SaveSettings);
        }
    }

    /// Queues an event for the next [`advance`](App::advance).
    pub fn input(&mut self, input: Input) {
        self.inputs.push(input);
    }

    /// Handles the queued input, lets `elapsed` pass for the run or replay on show, and then draws.
    pub fn advance(&mut self, elapsed: Duration) -> &Frame {
        let dt = elapsed.min(LONGEST_FRAME).as_secs_f32();
        self.count_time(elapsed);
        self.handle_input(dt);
        self.router.update(elapsed, &mut self.ui, &mut self.game);
        if self.idles() {
            self.ui.pass_time(dt);
        }
        self.pass(None, dt);
        self.finish_frame();
        self.frame()
    }

    /// Adds to the run's time played, unless it is paused or left. A host that rests while nothing
    /// [moves](App::is_moving) calls this with the length of the rest.
    pub fn count_time(&mut self, elapsed: Duration) {
        use ScreenId::{Fusion, Play, Sandbox, Shop};
        if self.has_focus && matches!(self.screen(), Play | Shop | Fusion | Sandbox) {
            self.game.career.add_time_played(elapsed);
        }
    }

    /// The frame drawn last.
    pub fn frame(&self) -> &Frame {
        self.ui.drawn()
    }

    /// The controls of the frame drawn last, in physical pixels.
    pub fn controls(&self) -> &[Control] {
        self.controls.get_or_init(|| self.list_controls())
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.game.requests)
    }

    /// `false` while nothing will change until the next input.
    pub fn is_moving(&self) -> bool {
        self.idles() || self.ui.is_moving() || !self.inputs.is_empty()
    }

    /// Tells the player something, such as that a file was damaged.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.game.notify(text);
        self.ui.request_frame();
    }

    pub fn shows_timings(&self) -> bool {
        self.timings.is_some()
    }

    pub fn set_timings(&mut self, timings: Timings) {
        if let Some(shown) = &mut self.timings {
            *shown = timings;
        }
    }

    /// Lists the kept replays, with the `rule` by which old ones are pruned.
    pub fn set_replays(&mut self, entries: Vec<ReplayEntry>, rule: &str) {
        self.router.replays.set_entries(entries, rule);
        self.ui.request_frame();
    }

    /// Lists the mods, and takes the `content` and the `portraits` that they come to for new runs.
    /// Once the player has left their screen, others are showing the content, and it stays.
    pub fn set_mods(&mut self, mods: ModList, content: Arc<Content>, portraits: Gallery) {
        if matches!(self.screen(), ScreenId::Mods | ScreenId::Title) {
            (self.game.mods, self.game.content) = (mods, content);
            self.set_portraits(portraits);
        }
    }

    /// Plays `replay` on the replay screen.
    pub fn watch(&mut self, replay: Replay) {
        if self.screen() != ScreenId::Replays {
            self.open(ScreenId::Replays, None);
        }
        if let Err(error) = self.router.replays.watch(replay) {
            self.game.notify(error.localized(self.game.locale));
        }
        self.ui.request_frame();
    }

    /// Sets the language of every screen, whatever the settings say, until the player picks another.
    pub fn set_locale(&mut self, locale: Locale) {
        self.game.language.given = Some(locale.tag());
        self.choose_locale();
    }

    /// Takes the languages that mods have added to and corrected.
    pub fn set_languages(&mut self, languages: Languages) {
        self.game.language.offered = languages;
        self.choose_locale();
    }

    /// Gives the languages to follow, best first, while the player has picked none.
    pub fn set_system_languages(&mut self, tags: Vec<Tag>) {
        self.game.language.system = tags;
        self.choose_locale();
    }

    fn choose_locale(&mut self) {
        self.game.choose_locale();
        self.lay_out();
    }

    /// Takes a mod's portraits in place of the built-in ones.
    pub fn set_portraits(&mut self, portraits: Gallery) {
        self.ui.portraits = portraits;
        self.lay_out();
    }

    /// Makes the [`frame`](App::frame) a sheet of every card's portrait.
    pub fn draw_contact_sheet(&mut self) {
        self.ui.begin(self.viewport, &self.game.settings, None, 0.0);
        crate::screens::contact_sheet::show(&mut self.ui, &self.game.content);
    }

    pub fn locale(&self) -> Locale {
        self.game.locale
    }

    /// Sets the quality that holds until the player picks one.
    pub fn set_default_quality(&mut self, quality: Quality) {
        self.default_quality = quality;
    }

    pub fn screen(&self) -> ScreenId {
        self.router.current()
    }

    pub fn session(&self) -> Option<&Session> {
        self.game.career.session()
    }

    /// For the host, which takes its saves and gives it the date and the command line's choices.
    pub fn career_mut(&mut self) -> &mut Career {
        &mut self.game.career
    }

    pub fn profile(&self) -> &Profile {
        self.game.profile()
    }

    pub fn settings(&self) -> &Settings {
        &self.game.settings
    }

    /// Whether lights twinkle and fruit sways with nobody touching anything.
    fn idles(&self) -> bool {
        self.has_focus && !self.game.settings.reduced_motion && self.screen() != ScreenId::Pause
    }

    fn handle_input(&mut self, dt: f32) {
        // A key that goes down in this frame was not held for the time before it.
        let mut held_for = dt;
        let mut inputs = std::mem::take(&mut self.inputs).into_iter().peekable();
        while let Some(input) = inputs.next() {
            match (&input, inputs.peek()) {
                (Input::PointerMoved { .. }, Some(Input::PointerMoved { .. })) => continue,
                (&Input::Focus(focus), _) => {
                    self.has_focus = focus;
                    self.router.interrupted |= !focus;
                }
                (&Input::Pad(pad, PadEvent::Disconnected), _) => {
                    self.router.interrupted |= self.ui.devices.is_using(pad)
                }
                _ => {}
            }
            let unit = self.ui.unit();
            if let Some(intent) = self.ui.devices.translate(input, unit, &self.game.settings) {
                if matches!(intent, Intent::Switch(_)) {
                    held_for = 0.0;
                }
                self.react(intent);
            }
        }
        if let Some(intent) = self.ui.devices.repeat(held_for) {
            self.react(intent);
        }
    }

    fn react(&mut self, intent: Intent) {
        let only_moved = matches!(intent, Intent::Gesture(Gesture::Move(_)));
        self.pass(Some(intent), 0.0);
        // The next event must meet the controls as this one left them.
        if !only_moved {
            self.pass(None, 0.0);
        }
    }

    /// Draws with no input and no time, so that the next event has controls to meet.
    fn lay_out(&mut self) {
        self.pass(None, 0.0);
        self.finish_frame();
    }

    fn finish_frame(&mut self) {
        let settings = &self.game.settings;
        let frame = self.ui.frame();
        frame.sound.volumes = Volumes {
            master: settings.master_volume.fraction(),
            music: settings.music_volume.fraction(),
            effects: settings.effects_volume.fraction(),
        };
        self.ui.finish_frame();
        self.controls.take();
    }

    fn list_controls(&self) -> Vec<Control> {
        let unit = self.ui.unit();
        let in_pixels = |control: &Control| Control {
            rect: Rect {
                min: control.rect.min * unit,
                max: control.rect.max * unit,
            },
            ..control.clone()
        };
        self.ui.controls().map(in_pixels).collect()
    }
}
