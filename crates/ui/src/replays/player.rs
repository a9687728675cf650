//! Shows a replay through the same scene as a live run.

use std::ops::ControlFlow;
use std::time::Duration;

use pomona_locale::msg;
use pomona_rules::bucket::Fx;
use pomona_session::ReplaySession;

use super::transport::{self, Choice};
use crate::game::Game;
use crate::kit::{Action, Ui};
use crate::play::units::damp;
use crate::play::{Layout, Scene, View};

/// Effects run no faster than this, or at high speeds they could not be seen.
const FASTEST_EFFECTS: f32 = 3.0;

pub(super) struct Player {
    session: ReplaySession,
    scene: Scene,
    aim: f32,
    /// Taking over may have a seek to finish first, so it waits for the next update.
    wants_take_over: bool,
}

impl Player {
    pub(super) fn new(session: ReplaySession) -> Self {
        Self {
            session,
            scene: Scene::default(),
            aim: 0.0,
            wants_take_over: false,
        }
    }

    pub(super) fn update(&mut self, elapsed: Duration, game: &mut Game) {
        if self.scene.is_reading() {
            return;
        }
        let jumps = self.session.is_seeking();
        if std::mem::take(&mut self.wants_take_over) {
            let session = self.session.take_over(&mut game.career);
            game.offer_session(session);
        } else {
            self.session.advance(elapsed, |run, stamped| {
                self.scene.on_tick(run, &stamped.events, game.locale)
            });
        }
        if jumps {
            self.scene = Scene::default();
            self.aim = self.next_aim();
        }
    }

    /// Breaks when the player goes back to the list.
    pub(super) fn show(&mut self, ui: &mut Ui, game: &Game) -> ControlFlow<()> {
        let is_reading = self.scene.is_reading();
        let flow = ui.behind(is_reading, |ui| self.show_replay(ui, game));
        if is_reading {
            self.scene.show_sheet(ui, self.session.run());
        }
        flow
    }

    fn show_replay(&mut self, ui: &mut Ui, game: &Game) -> ControlFlow<()> {
        let (speed, paused) = (self.session.speed(), self.session.is_paused());
        let seconds = if paused { 0.0 } else { ui.dt() };
        self.aim = damp(self.aim, self.next_aim(), 6.0 * speed, seconds);

        let (bar, area) = ui.screen().split_bottom(transport::height(ui));
        let run = self.session.run();
        let layout = Layout::new(area, run, self.scene.framing(), self.scene.has_order());
        let view = View {
            layout: &layout,
            settings: &game.settings,
            seconds: seconds * speed.min(FASTEST_EFFECTS),
            blend: self.session.blend(),
            aim: run.bucket().clamp_x(Fx::from_num(self.aim)).to_num(),
            best: None,
            interactive: false,
        };
        self.scene.show(ui, run, &view);

        if let Some(choice) = transport::show(ui, bar, &self.session) {
            match choice {
                Choice::Command(command) => self.session.command(command),
                Choice::TakeOver => self.wants_take_over = true,
            }
            ui.request_frame();
        }
        if !self.session.is_paused() || self.session.is_seeking() {
            ui.request_frame();
        }
        if ui.button(
            ui.labelled(msg!("replay-back"), layout.corner)
                .key(Action::Back),
        ) {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    fn next_aim(&self) -> f32 {
        let next_drop = self.session.playback().next_drop();
        next_drop.map_or(self.aim, f32::from)
    }
}
