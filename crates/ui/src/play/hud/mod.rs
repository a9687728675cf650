//! The panels round the bucket.

mod bag;
mod banner;
mod cards;
mod chain;
mod fruit_note;
mod goal;
mod ladder;
mod queue;
mod receipt;
mod season;
mod streak;

pub(super) use banner::Banner;
pub(super) use chain::heat;
pub(super) use queue::ID as FIRST_FOCUS;

use std::fmt;

use pomona_canvas::{Color, Cue, Rect, TextStyle};
use pomona_describe::{Describer, Named};
use pomona_locale::t;
use pomona_rules::effects::Receipt;
use pomona_rules::{CardId, Command, Mode, Phase, RoundView, Run, WeatherId};

use super::View;
use crate::emblem;
use crate::kit::Ui;
use crate::kit::theme::{CYAN, DIM};

#[derive(Default)]
pub(super) struct Hud {
    /// The round on show. It outlasts the rules' own, which moves on as soon as a round is cleared.
    round: Option<RoundView>,
    goal: goal::Goal,
    streak: streak::Meter,
    receipt: receipt::LastScore,
    chain: chain::Dial,
    cards: cards::HandPanel,
    queue: queue::Queue,
    ladder: ladder::Ladder,
    note: fruit_note::FruitNote,
    banner: Option<Banner>,
    weather_pulse: Pulse,
}

impl Hud {
    pub(super) fn announce(&mut self, banner: Banner) {
        self.banner = Some(banner);
    }

    /// Makes a card jump in its slot. False if it has only just done so.
    pub(super) fn jolt(&mut self, card: CardId) -> bool {
        self.cards.jolt(card)
    }

    /// Keeps the receipt of a score, to be read until the next one.
    pub(super) fn file(&mut self, receipt: &Receipt) {
        self.receipt.file(receipt);
    }

    pub(super) fn pulse_weather(&mut self) {
        self.weather_pulse.strike();
    }

    pub(super) fn weather(&self) -> Option<WeatherId> {
        self.round.as_ref()?.weather
    }

    pub(super) fn weather_pulse(&self) -> f32 {
        self.weather_pulse.0
    }

    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run, view: &View) -> Option<Command> {
        self.follow_round(ui, run);
        self.weather_pulse.fade(view);
        let round = self.round.as_ref();
        season::show_round(ui, run, round, view);
        self.goal.show(ui, run, round, view);
        season::show_weather(ui, run, round, self.weather_pulse, view);
        self.streak.show(ui, run, view);
        self.receipt.show(ui, run, view);
        self.chain.show(ui, run, view);
        let swap = self.queue.show(ui, run, view);
        bag::show(ui, run, view);
        self.ladder.show(ui, run, view);
        let tonic = self.cards.show(ui, run, view);
        self.note.show(ui, run, view);
        swap.or(tonic).filter(|_| view.interactive)
    }

    pub(super) fn is_announcing(&self) -> bool {
        self.banner.is_some()
    }

    pub(super) fn show_banner(&mut self, ui: &mut Ui, view: &View) {
        self.banner = self.banner.take().and_then(|banner| banner.show(ui, view));
    }

    fn follow_round(&mut self, ui: &mut Ui, run: &Run) {
        let moved_on = self
            .round
            .as_ref()
            .zip(run.round())
            .is_some_and(|(shown, round)| shown.number != round.number);
        if moved_on && run.phase() != Phase::Playing {
            return;
        }
        let before = std::mem::replace(&mut self.round, run.round());
        let Some(round) = self
            .round
            .as_ref()
            .filter(|round| before.is_none_or(|before| before.number != round.number))
        else {
            return;
        };
        self.goal = goal::Goal::default();
        self.banner = None;
        if round.drops_left >= round.drops && run.phase() == Phase::Playing {
            let (banner, cue) = match round.weather.map(|id| run.content().weather(id)) {
                Some(weather) => {
                    let name = weather.name_in(ui.locale);
                    let text = Describer::new(ui.locale, run.content()).weather(weather);
                    (
                        Banner::new(name, text, emblem::weather(weather.look).1),
                        Cue::Weather,
                    )
                }
                None => {
                    let title = t!(ui.locale, "hud-round-number", round = round.number);
                    let (quota, drops) = (round.quota, round.drops);
                    let goal = t!(ui.locale, "banner-round-goal", quota, drops);
                    let rules = daily_rules(ui, run).filter(|_| round.number == 1);
                    let lines: Vec<_> = rules.into_iter().chain([goal]).collect();
                    (Banner::new(title, lines.join("\n"), CYAN), Cue::RoundStart)
                }
            };
            self.announce(banner);
            ui.cue(cue);
        }
    }
}

/// The kit that the day chose, for a Daily that was started with no menu to explain it.
fn daily_rules(ui: &Ui, run: &Run) -> Option<String> {
    let (locale, content, setup) = (ui.locale, run.content(), run.setup());
    let kit = content.find_kit(setup.kit.as_deref()?).ok()?;
    let (name, line) = (
        kit.name_in(locale),
        Describer::new(locale, content).kit(kit),
    );
    matches!(setup.mode, Mode::Daily(_)).then(|| t!(locale, "banner-daily-kit", name, line))
}

/// Jumps to 1 when struck and falls back to 0.
#[derive(Clone, Copy, Default)]
struct Pulse(f32);

impl Pulse {
    const SECONDS: f32 = 0.45;

    fn strike(&mut self) {
        self.0 = 1.0;
    }

    fn fade(&mut self, view: &View) {
        self.0 = (self.0 - view.seconds / Self::SECONDS).max(0.0);
    }

    /// A quick rise and a slower fall, from 0 to 1 and back; always 0 with reduced motion.
    fn hop(self, view: &View) -> f32 {
        if view.settings.reduced_motion {
            0.0
        } else {
            (std::f32::consts::PI * self.0 * self.0).sin()
        }
    }
}

/// A value that pulses whenever it changes.
#[derive(Default)]
struct ChangePulse {
    value: Option<u64>,
    pulse: Pulse,
}

impl ChangePulse {
    fn watch(&mut self, value: impl Into<u64>, view: &View) -> Pulse {
        let value = value.into();
        self.pulse.fade(view);
        if self
            .value
            .replace(value)
            .is_some_and(|before| before != value)
        {
            self.pulse.strike();
        }
        self.pulse
    }
}

/// A tooltip's text that is only written when it shows, and not in every frame.
fn lazy(write: impl Fn() -> String) -> impl fmt::Display {
    fmt::from_fn(move |f| f.write_str(&write()))
}

/// Draws a panel and its small heading, and returns the room left inside.
fn titled_panel(ui: &mut Ui, rect: Rect, title: &str, accent: Color, scale: f32) -> Rect {
    ui.panel(rect, accent);
    heading(ui, rect.inset_xy(13.0 * scale, 9.0 * scale), title, scale)
}

/// Writes a small heading at the top of `rect`, and returns the rest.
fn heading(ui: &mut Ui, rect: Rect, title: &str, scale: f32) -> Rect {
    let (line, rest) = rect.split_top(18.0 * scale);
    ui.text(
        &title.to_uppercase(),
        line,
        TextStyle::display(13.0 * scale, DIM).tracking(0.12),
    );
    rest
}
