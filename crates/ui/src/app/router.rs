//! Which screen shows, and how one leads to the next.

use std::time::Duration;

use pomona_canvas::{Backdrop, Mood, Music, Rect};
use pomona_rules::Outcome;

use super::question;
use crate::game::Game;
use crate::kit::{Action, Ui, ease};
use crate::play::Play;
use crate::replays::Replays;
use crate::screens::{
    Almanac, Bench, Challenges, Ending, Mods, Nursery, Options, RunSetup, Sandbox, Shop, Summary,
    Title, pause,
};
use crate::{Request, ScreenId};

/// Seconds that a screen takes to come out of the dark.
const TRANSITION: f32 = 0.25;

/// A screen with the state that it keeps only while it shows.
enum Screen {
    Title(Title),
    Setup(RunSetup),
    Challenges(Challenges),
    Play,
    Pause,
    Shop,
    Fusion(Bench),
    Sandbox(Sandbox),
    Ending(Ending),
    Summary(Summary),
    Nursery(Nursery),
    Almanac(Almanac),
    Replays,
    Options(Options),
    Mods(Mods),
}

pub(super) struct Router {
    screen: Screen,
    /// Kept under the pause menu and the bench.
    play: Play,
    shop: Shop,
    pub(super) replays: Replays,
    /// The window lost its focus, or the pad in use was unplugged.
    pub(super) interrupted: bool,
    shown_for: f32,
    /// The career's generation that `play` and `shop` belong to.
    generation: u64,
}

impl Router {
    pub(super) fn new() -> Router {
        Router {
            screen: Screen::Title(Title::new(None)),
            play: Play::default(),
            shop: Shop::new(),
            replays: Replays::default(),
            interrupted: false,
            shown_for: 0.0,
            generation: 0,
        }
    }

    pub(super) fn current(&self) -> ScreenId {
        match self.screen {
            Screen::Title(_) => ScreenId::Title,
            Screen::Setup(_) => ScreenId::Setup,
            Screen::Challenges(_) => ScreenId::Challenges,
            Screen::Play => ScreenId::Play,
            Screen::Pause => ScreenId::Pause,
            Screen::Shop => ScreenId::Shop,
            Screen::Fusion(_) => ScreenId::Fusion,
            Screen::Sandbox(_) => ScreenId::Sandbox,
            Screen::Ending(_) => ScreenId::Ending,
            Screen::Summary(_) => ScreenId::Summary,
            Screen::Nursery(_) => ScreenId::Nursery,
            Screen::Almanac(_) => ScreenId::Almanac,
            Screen::Replays => ScreenId::Replays,
            Screen::Options(_) => ScreenId::Options,
            Screen::Mods(_) => ScreenId::Mods,
        }
    }

    /// Whether play has a banner up.
    pub(super) fn is_announcing(&self) -> bool {
        self.current() == ScreenId::Play && self.play.is_announcing()
    }

    /// The place of play's board, while a score is on it.
    pub(super) fn board(&self) -> Option<Rect> {
        (self.play.board()).filter(|_| self.current() == ScreenId::Play)
    }

    pub(super) fn skip_transition(&mut self) {
        self.shown_for = TRANSITION;
    }

    /// Lets time pass for the run or the replay on show. Ticks happen here, and never in a pass.
    pub(super) fn update(&mut self, elapsed: Duration, ui: &mut Ui, game: &mut Game) {
        if game.question.is_some() {
            return;
        }
        match self.screen {
            Screen::Play if !self.interrupted => self.play.update(elapsed, game),
            Screen::Replays => self.replays.update(elapsed, game),
            _ => {}
        }
        if game.question.is_some() {
            ui.reset_focus();
        }
        self.follow(ui, game);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        if std::mem::take(&mut self.interrupted) && self.current() == ScreenId::Play {
            self.enter(ScreenId::Pause, ui, game);
        }
        let asking = game.question.is_some();
        ui.behind(asking, |ui| self.show_screen(ui, game));
        if asking {
            question::show(ui, game);
        } else if game.question.is_some() {
            ui.reset_focus();
        }
        ui.run_clock(&mut self.shown_for, TRANSITION);
        if self.shown_for < TRANSITION && !ui.reduced_motion() {
            ui.scrim(1.0 - ease::out_cubic(self.shown_for / TRANSITION));
        }
    }

    /// Goes to the screen that the last pass asked for, if it did.
    pub(super) fn follow(&mut self, ui: &mut Ui, game: &mut Game) {
        if let Some(next) = game.next_screen.take() {
            self.enter(next, ui, game);
        }
    }

    pub(super) fn enter(&mut self, wanted: ScreenId, ui: &mut Ui, game: &mut Game) {
        let (from, to) = (self.current(), possible(wanted, game));
        let generation = game.career.generation();
        let new_run = std::mem::replace(&mut self.generation, generation) != generation;
        if new_run {
            self.play = Play::default();
            self.replays = Replays::default();
        }
        if new_run || from == ScreenId::Play {
            self.shop = Shop::new();
        }
        self.screen = match to {
            ScreenId::Title => Screen::Title(Title::new(Some(from))),
            ScreenId::Setup => Screen::Setup(RunSetup::new(game)),
            ScreenId::Challenges => Screen::Challenges(Challenges::new(game)),
            ScreenId::Play => Screen::Play,
            ScreenId::Pause => Screen::Pause,
            ScreenId::Shop => Screen::Shop,
            ScreenId::Fusion => Screen::Fusion(Bench::new(game)),
            ScreenId::Sandbox => Screen::Sandbox(Sandbox::default()),
            ScreenId::Ending => Screen::Ending(Ending::default()),
            ScreenId::Summary => Screen::Summary(Summary::default()),
            ScreenId::Nursery => Screen::Nursery(Nursery::new(game)),
            ScreenId::Almanac => Screen::Almanac(Almanac::new(game)),
            ScreenId::Replays => Screen::Replays,
            ScreenId::Options => Screen::Options(Options::new(from == ScreenId::Pause)),
            ScreenId::Mods => Screen::Mods(Mods::default()),
        };
        match to {
            ScreenId::Pause => game.career.save(),
            ScreenId::Replays => game.request(Request::ListReplays),
            ScreenId::Mods => game.request(Request::ListMods),
            _ => {}
        }
        let resumes = from == ScreenId::Pause && to == game.run_screen() && !new_run;
        if to != ScreenId::Pause && !resumes {
            self.shown_for = 0.0;
        }
        game.question = None;
        ui.hush_tips();
        ui.reset_focus();
        ui.request_frame();
    }

    fn show_screen(&mut self, ui: &mut Ui, game: &mut Game) {
        let (mood, dim, music) = self.scenery(game);
        ui.frame().backdrop = Backdrop {
            mood,
            dim,
            ..Backdrop::default()
        };
        ui.frame().sound.music = music;
        match &mut self.screen {
            Screen::Title(title) => title.show(ui, game),
            Screen::Setup(setup) => setup.show(ui, game),
            Screen::Challenges(challenges) => challenges.show(ui, game),
            Screen::Play => {
                self.play.show(ui, game);
                if ui.pressed(Action::Pause) || ui.pressed(Action::Back) {
                    game.go(ScreenId::Pause);
                }
            }
            Screen::Pause => {
                ui.behind(true, |ui| match game.run_screen() {
                    ScreenId::Shop => self.shop.show(ui, game),
                    _ => self.play.show(ui, game),
                });
                pause::show(ui, game);
            }
            Screen::Shop => self.shop.show(ui, game),
            Screen::Fusion(bench) => bench.show(ui, game),
            Screen::Sandbox(sandbox) => sandbox.show(ui, game),
            Screen::Ending(ending) => ending.show(ui, game),
            Screen::Summary(summary) => summary.show(ui, game),
            Screen::Nursery(nursery) => nursery.show(ui, game),
            Screen::Almanac(almanac) => almanac.show(ui, game),
            Screen::Replays => self.replays.show(ui, game),
            Screen::Options(options) => options.show(ui, game),
            Screen::Mods(mods) => mods.show(ui, game),
        }
    }

    /// The more a screen has to be read, the more its backdrop is dimmed. It may go on to change these.
    fn scenery(&self, game: &Game) -> (Mood, f32, Music) {
        let screen = if self.current() == ScreenId::Pause {
            game.run_screen()
        } else {
            self.current()
        };
        match screen {
            ScreenId::Play | ScreenId::Pause => (Mood::Orchard, 0.0, Music::Play),
            ScreenId::Replays | ScreenId::Mods => (Mood::Market, 0.3, Music::Menu),
            ScreenId::Shop => (Mood::Market, 0.22, Music::Shop),
            ScreenId::Fusion | ScreenId::Sandbox => (Mood::Fusion, 0.25, Music::Shop),
            ScreenId::Title => (Mood::Title, 0.0, Music::Menu),
            ScreenId::Setup | ScreenId::Challenges => (Mood::Title, 0.25, Music::Menu),
            ScreenId::Nursery => (Mood::Nursery, 0.1, Music::Menu),
            ScreenId::Ending => (Mood::Dawn, 0.15, Music::Menu),
            ScreenId::Summary => (Mood::Dusk, 0.2, Music::Menu),
            ScreenId::Almanac | ScreenId::Options => (Mood::Fusion, 0.35, Music::Menu),
        }
    }
}

/// `wanted`, or the run's own screen if `wanted` makes no sense for the run.
fn possible(wanted: ScreenId, game: &Game) -> ScreenId {
    let makes_sense = match wanted {
        ScreenId::Play | ScreenId::Summary => game.run().is_some(),
        ScreenId::Ending => game
            .run()
            .is_some_and(|run| run.outcome() == Some(Outcome::Won)),
        ScreenId::Pause => game.live_run().is_some(),
        ScreenId::Shop | ScreenId::Sandbox => game.cards_screen() == Some(wanted),
        ScreenId::Fusion => game.cards_screen().is_some(),
        _ => true,
    };
    if makes_sense {
        wanted
    } else {
        game.run_screen()
    }
}
