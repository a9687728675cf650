//! The play screen: input becomes commands, and a [`Scene`] shows what the session makes of them.

mod aim;
mod hud;
mod inspection;
mod layout;
mod preview;
mod product;
mod scene;
mod sheets;
mod show;
mod timings;
pub(crate) mod units;

pub(crate) use layout::Layout;
pub(crate) use scene::{Scene, View, draw_marked_fruit, mark_colour};
pub(crate) use timings::show_timings;

use std::time::Duration;

use pomona_canvas::{Cue, Rect};
use pomona_describe::Describer;
use pomona_locale::{msg, t};
use pomona_rules::{Command, Mode, Outcome, Phase, Refusal, Run};

use crate::ScreenId;
use crate::game::Game;
use crate::kit::theme::VIOLET;
use crate::kit::{Action, Button, Device, Gesture, Ui};
use aim::Aim;

/// How long the end of a round or a run stays in view before the next screen.
const OUTRO_SECONDS: f32 = 2.2;
/// A click meant as one more drop must not skip the ending.
const SKIPPABLE_AFTER_SECONDS: f32 = 0.8;

/// The second half of a double click on Resume or Next round must not drop a fruit or use a tonic.
const STRAY_CLICK_SECONDS: f32 = 0.3;

#[derive(Default)]
pub(crate) struct Play {
    aim: Aim,
    scene: Scene,
    /// The keys or the pad are moving over the panels instead of aiming.
    inspecting: bool,
    /// Seconds since play stopped.
    stopped_for: f32,
    /// Seconds for which clicks are still taken as meant for the screen before.
    stray: f32,
}

impl Play {
    pub(crate) fn update(&mut self, elapsed: Duration, game: &mut Game) {
        if self.scene.is_reading() {
            return;
        }
        let speed = game.settings.game_speed.fraction() * self.scene.pace();
        game.career.advance(elapsed, speed, |run, stamped| {
            self.scene.on_tick(run, &stamped.events, game.locale)
        });
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let is_reading = self.scene.is_reading();
        ui.behind(is_reading, |ui| self.show_run(ui, game));
        if let Some(run) = game.run().filter(|_| is_reading) {
            self.scene.show_sheet(ui, run);
        }
    }

    fn show_run(&mut self, ui: &mut Ui, game: &mut Game) {
        let Some(run) = game.run() else {
            return game.go(ScreenId::Title);
        };
        let layout = Layout::new(
            ui.screen(),
            run,
            self.scene.framing(),
            self.scene.has_order(),
        );
        let away = ui.frozen() || run.phase() != Phase::Playing;
        self.stray = if away {
            STRAY_CLICK_SECONDS
        } else {
            self.stray - ui.dt()
        };
        if !ui.frozen() {
            ui.request_frame();
            if let Some(command) = self.read_input(ui, run, &layout) {
                self.carry_out(command, ui, game);
            }
            self.leave_when_done(ui, game);
        }
        self.draw(ui, game, &layout);
    }

    /// Whether a banner is across the bucket.
    pub(crate) fn is_announcing(&self) -> bool {
        self.scene.is_announcing()
    }

    /// The place of the board, while a score is on it.
    pub(crate) fn board(&self) -> Option<Rect> {
        self.scene.board()
    }

    fn read_input(&mut self, ui: &mut Ui, run: &Run, layout: &Layout) -> Option<Command> {
        self.choose_between_aiming_and_inspecting(ui, run);
        if run.phase() != Phase::Playing {
            return None;
        }
        let bucket = run.bucket();
        let pointed = self.aim.point(ui, layout);
        let steered = !self.inspecting && self.aim.steer(ui, bucket);
        (pointed || steered).then(|| Command::Drop {
            x: self.aim.x(bucket).round() as i16,
        })
    }

    fn choose_between_aiming_and_inspecting(&mut self, ui: &mut Ui, run: &Run) {
        if matches!(ui.device(), Device::Mouse | Device::Touch) || run.phase() != Phase::Playing {
            self.inspecting = false;
        } else if self.inspecting {
            self.inspecting = !(ui.pressed(Action::NextGroup) || ui.pressed(Action::Back));
        } else if ui.pressed(Action::NextGroup) {
            self.inspecting = true;
            ui.focus(hud::FIRST_FOCUS);
        }
        ui.capture_navigation(!self.inspecting);
    }

    fn carry_out(&mut self, command: Command, ui: &mut Ui, game: &mut Game) {
        if self.stray > 0.0 && matches!(ui.device(), Device::Mouse | Device::Touch) {
            return;
        }
        let is_drop = matches!(command, Command::Drop { .. });
        match game.command(command) {
            Ok(events) => {
                self.inspecting = false;
                if let Some(run) = game.run() {
                    self.scene.on_events(run, &events, game.locale);
                }
            }
            // The panels already say why no more fruit may fall.
            Err(_) if is_drop => {}
            Err(refusal) => refuse(&refusal, ui, game),
        }
    }

    fn leave_when_done(&mut self, ui: &mut Ui, game: &mut Game) {
        let had_finale = game.run().is_some_and(|run| run.finale().is_some());
        let next = match game.run().map(Run::phase) {
            Some(Phase::Shop) => ScreenId::Shop,
            Some(Phase::Over(Outcome::Won)) if had_finale => ScreenId::Ending,
            Some(Phase::Over(_)) => ScreenId::Summary,
            Some(Phase::Playing) | None => return self.stopped_for = 0.0,
        };
        self.stopped_for += ui.dt();
        if self.scene.is_catching_up() {
            self.stopped_for = self.stopped_for.min(SKIPPABLE_AFTER_SECONDS);
        }
        let hurried = [Action::Confirm, Action::Back, Action::Pause]
            .into_iter()
            .any(|action| ui.pressed(action))
            || matches!(ui.gesture(), Some(Gesture::Press(_)));
        if self.stopped_for
            >= if hurried {
                SKIPPABLE_AFTER_SECONDS
            } else {
                OUTRO_SECONDS
            }
        {
            game.go(next);
        }
    }

    fn draw(&mut self, ui: &mut Ui, game: &mut Game, layout: &Layout) {
        let Some(session) = game.career.session() else {
            return;
        };
        let run = session.run();
        let playing = run.phase() == Phase::Playing;
        let is_sandbox = run.setup().mode == Mode::Sandbox;
        let view = View {
            layout,
            settings: &game.settings,
            seconds: ui.dt(),
            blend: session.blend(),
            aim: self.aim.x(run.bucket()),
            best: (!run.is_practice()).then(|| game.profile().records().best_classic),
            interactive: playing,
        };
        let command = self.scene.show(ui, run, &view);
        if playing && !ui.frozen() {
            inspection::inspection_hint(ui, layout, self.inspecting);
        }
        let pause = ui
            .labelled(msg!("play-pause"), layout.corner)
            .key(Action::Pause)
            .enabled(playing);
        if ui.button(pause) {
            game.go(ScreenId::Pause);
        }
        if is_sandbox && ui.button(cards_button(ui, layout).enabled(playing)) {
            self.stray = STRAY_CLICK_SECONDS;
            game.go(ScreenId::Sandbox);
        }
        if let Some(command) = command {
            self.carry_out(command, ui, game);
        }
    }
}

fn cards_button(ui: &Ui, layout: &Layout) -> Button {
    let rect = layout.weather.inset_xy(0.0, 6.0 * layout.scale);
    ui.labelled(msg!("sandbox-cards"), rect)
        .key(Action::PreviousGroup)
        .accent(VIOLET)
        .tip(t!(ui.locale, "sandbox-cards-help"))
}

fn refuse(refusal: &Refusal, ui: &mut Ui, game: &mut Game) {
    ui.cue(Cue::Denied);
    let content = game.run().map_or(&game.content, Run::content);
    game.notify(Describer::new(ui.locale, content).refusal(refusal));
}
