//! Plays a replay through the same scene as a live run.

use std::ops::ControlFlow;

use pomona_rules::bucket::Fx;
use pomona_rules::{Phase, Playback};

use super::transport::{self, Order, Reading};
use crate::game::Game;
use crate::kit::{Action, Button, Ui};
use crate::play::units::settle;
use crate::play::{Clock, Layout, Scene, View};

const SPEEDS: [f32; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const USUAL_SPEED: usize = 1;
/// A shop's commands take no time in the run, so each is held for this many ticks to be read.
const TICKS_A_SHOP_COMMAND: u32 = 75;
/// A seek into ticks not yet simulated goes this far a frame, so the window stays alive.
const FRESH_TICKS_A_FRAME: u32 = 900;
/// Effects run no faster than this, or at high speeds they could not be seen.
const FASTEST_EFFECTS: f32 = 3.0;

pub(super) struct Player {
    playback: Playback,
    scene: Scene,
    clock: Clock,
    speed: usize,
    paused: bool,
    /// The tick that a seek is on its way to.
    seeking: Option<u32>,
    /// The latest tick simulated so far. Seeking up to it is quick.
    furthest: u32,
    ticks_in_shop: u32,
    aim: f32,
}

impl Player {
    pub(super) fn new(playback: Playback) -> Self {
        Self {
            playback,
            scene: Scene::default(),
            clock: Clock::default(),
            speed: USUAL_SPEED,
            paused: false,
            seeking: None,
            furthest: 0,
            ticks_in_shop: 0,
            aim: 0.0,
        }
    }

    /// Breaks when the player goes back to the list.
    pub(super) fn show(&mut self, ui: &mut Ui, game: &mut Game) -> ControlFlow<()> {
        let seconds = if self.paused { 0.0 } else { ui.dt() };
        self.advance(ui.dt(), seconds);

        let (bar, area) = ui.screen().split_bottom(transport::height(ui));
        let run = self.playback.run();
        let layout = Layout::new(area, run, self.scene.loft());
        let view = View {
            layout: &layout,
            settings: &game.settings,
            seconds: seconds * SPEEDS[self.speed].min(FASTEST_EFFECTS),
            blend: if self.paused { 1.0 } else { self.clock.blend() },
            aim: run.bucket().clamp_x(Fx::from_num(self.aim)).to_num(),
            best: None,
            interactive: false,
        };
        self.scene.show(ui, run, &view);

        let reading = Reading {
            playback: &self.playback,
            position: self.position(),
            speed: SPEEDS[self.speed],
            stopped: self.paused || self.playback.finished(),
        };
        if let Some(order) = transport::show(ui, bar, &reading) {
            self.obey(order, game);
            ui.keep_moving();
        }
        if !self.paused || self.seeking.is_some() {
            ui.keep_moving();
        }
        if ui.button(Button::new("Back", layout.corner).key(Action::Back)) {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    fn position(&self) -> u32 {
        self.seeking.unwrap_or(self.playback.position())
    }

    /// `frame_seconds` is 0 in a pass for an input event, so a dragged slider seeks once a frame.
    fn advance(&mut self, frame_seconds: f32, seconds: f32) {
        match self.seeking {
            Some(target) if frame_seconds > 0.0 => {
                let reach = target.min(self.furthest.saturating_add(FRESH_TICKS_A_FRAME));
                self.jump(reach);
                self.seeking = Some(target).filter(|_| reach < target);
            }
            Some(_) => {}
            None => (0..self.clock.advance(seconds, SPEEDS[self.speed])).for_each(|_| self.step()),
        }
        self.furthest = self.furthest.max(self.playback.position());
        self.aim = settle(self.aim, self.next_aim(), 6.0 * SPEEDS[self.speed], seconds);
    }

    fn next_aim(&self) -> f32 {
        self.playback.next_drop().map_or(self.aim, f32::from)
    }

    fn jump(&mut self, tick: u32) {
        self.playback.seek(tick);
        self.furthest = self.furthest.max(tick);
        self.scene = Scene::default();
        self.aim = self.next_aim();
    }

    fn step(&mut self) {
        let shopping = self.playback.run().phase() == Phase::Shop;
        self.ticks_in_shop = if shopping {
            (self.ticks_in_shop + 1) % TICKS_A_SHOP_COMMAND
        } else {
            0
        };
        let mut events = Vec::new();
        if self.ticks_in_shop == 0 && !self.playback.finished() {
            self.playback.step(&mut events);
        }
        self.scene.follow_tick(self.playback.run(), &events);
    }

    fn obey(&mut self, order: Order, game: &mut Game) {
        let (now, drops) = (self.position(), self.playback.drops());
        match order {
            Order::PlayOrPause if self.playback.finished() => {
                (self.seeking, self.paused) = (Some(0), false)
            }
            Order::PlayOrPause => self.paused = !self.paused,
            Order::Slower => self.speed = self.speed.saturating_sub(1),
            Order::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Order::Seek(tick) => self.seeking = Some(tick.min(self.playback.length())),
            // Stepping stops just before a drop, which is the moment to take over from.
            Order::PreviousDrop => {
                self.seeking = Some(drops.iter().copied().rfind(|&tick| tick < now).unwrap_or(0));
                self.paused = true;
            }
            Order::NextDrop => {
                self.seeking = Some(
                    drops
                        .iter()
                        .copied()
                        .find(|&tick| tick > now)
                        .unwrap_or(self.playback.length()),
                );
                self.paused = true;
            }
            Order::TakeOver => {
                if let Some(target) = self.seeking {
                    self.jump(target);
                }
                let id = game.run_id();
                game.offer_session(self.playback.take_over(id));
            }
        }
    }
}
