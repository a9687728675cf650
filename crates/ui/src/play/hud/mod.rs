//! The panels round the bucket.

mod bag;
mod banner;
mod cards;
mod chain;
mod fruit_note;
mod goal;
mod ladder;
mod last_call;
mod omen;
mod order;
mod pops;
mod queue;
mod receipt;
mod season;
mod slots;
mod streak;

pub(super) use banner::Banner;
pub(super) use chain::heat;
pub(super) use queue::ID as FIRST_FOCUS;

use std::fmt;

use pomona_canvas::{Color, Cue, Rect, TextStyle, vec2};
use pomona_describe::{Describer, Named};
use pomona_locale::{Locale, t};
use pomona_rules::effects::{Credit, Origin};
use pomona_rules::{CardId, Command, MergePreview, Mode, Phase, RoundView, Run, ToolId, WeatherId};

use self::pops::{Pops, Side};
use super::View;
use super::sheets::Sheet;
use super::show::Show;
use crate::kit::theme::{CYAN, DIM};
use crate::kit::{Icon, Id, Ui};
use crate::omen::Omen;

/// Its banner says what the early drops are for. In the first round a new player has yet to meet the streak.
const PLANNING_ROUND: u32 = 2;

#[derive(Default)]
pub(super) struct Hud {
    /// The round on show. It outlasts the rules' own, which moves on as soon as a round is cleared.
    round: Option<RoundView>,
    /// The run's score as that round began.
    opening_score: u64,
    pub(super) sheet: Option<Sheet>,
    goal: goal::Goal,
    order: Option<order::OrderPanel>,
    streak: streak::Meter,
    receipt: receipt::LastMerge,
    chain: chain::Dial,
    cards: cards::HandPanel,
    queue: queue::Queue,
    ladder: ladder::Ladder,
    note: fruit_note::FruitNote,
    banner: Option<Banner>,
    weather_pulse: Pulse,
    tool_pulses: Vec<(ToolId, Pulse)>,
}

impl Hud {
    pub(super) fn announce(&mut self, banner: Banner) {
        self.banner = Some(banner);
    }

    /// Makes a card react in its slot.
    pub(super) fn strike(&mut self, card: CardId) {
        self.cards.jolts.strike(card);
    }

    /// As [`Hud::strike`], but false if it has only just reacted.
    pub(super) fn jolt(&mut self, card: CardId) -> bool {
        let is_ready = self.cards.jolts.pulse(card).0 <= 0.6;
        if is_ready {
            self.strike(card);
        }
        is_ready
    }

    /// Whether the score on show has.
    pub(super) fn has_reached_quota(&self) -> bool {
        self.round
            .is_some_and(|round| self.goal.shown() >= round.quota)
    }

    pub(super) fn has_order(&self) -> bool {
        self.order.is_some()
    }

    pub(super) fn fill_order(&mut self) {
        self.order.iter_mut().for_each(order::OrderPanel::fill);
    }

    pub(super) fn pulse_tool(&mut self, tool: ToolId) {
        self.tool_pulses.retain(|it| it.0 != tool);
        self.tool_pulses.push((tool, Pulse(1.0)));
    }

    fn show_tools(&mut self, ui: &mut Ui, run: &Run, view: &View) {
        self.tool_pulses.iter_mut().for_each(|it| it.1.fade(view));
        let pulse = |tool| {
            let found = self.tool_pulses.iter().find(|it| it.0 == tool);
            found.map_or(0.0, |(_, pulse)| pulse.0)
        };
        if let Some(rack) = view.layout.tools {
            crate::wares::tools::show(ui, run, rack, vec2(1.0, 0.0), pulse);
        }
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

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        show: &Show,
        preview: Option<&MergePreview>,
        view: &View,
    ) -> Option<Command> {
        self.weather_pulse.fade(view);
        self.receipt.follow(run, show);
        let (round, pops) = (self.round.as_ref(), Pops::new(show, preview));
        let score = run.score().saturating_sub(self.opening_score);
        season::show_round(ui, run, round, view);
        self.goal
            .show(ui, run, round, score.saturating_sub(show.owed()), view);
        omen::show(ui, run, round, self.weather_pulse, view);
        if let Some(order) = &mut self.order {
            order.show(ui, run, view);
        }
        let is_lined_up = preview.is_some_and(|it| it.merge.bullseye);
        if let Some(streak) = show.streak().or(run.bucket().streak()) {
            self.streak.show(ui, run, streak, is_lined_up, view);
        }
        let receipts = self.receipt.show(ui, view).then(|| Sheet::receipts(run));
        self.chain.show(ui, run, show, view);
        let swap = self.queue.show(ui, run, view);
        let bag = bag::show(ui, run, view).then_some(Sheet::Bag);
        self.ladder.show(ui, run, view);
        self.show_tools(ui, run, view);
        let tonic = self.cards.show(ui, run, &pops, score, view);
        pop_from_meters(ui, &pops, view);
        self.note.show(ui, run, view);
        if let Some(sheet) = receipts.or(bag) {
            self.sheet = Some(sheet);
            ui.cue(Cue::Page);
            ui.reset_focus();
        }
        swap.or(tonic).filter(|_| view.interactive)
    }

    pub(super) fn banner_rect(&self, view: &View) -> Option<Rect> {
        self.banner.as_ref().map(|banner| banner.rect(view))
    }

    pub(super) fn is_announcing(&self) -> bool {
        self.banner.is_some()
    }

    pub(super) fn show_banner(&mut self, ui: &mut Ui, view: &View) {
        self.banner = self.banner.take().and_then(|banner| banner.show(ui, view));
    }

    /// True as a round takes the place of another.
    pub(super) fn follow_round(&mut self, ui: &mut Ui, run: &Run) -> bool {
        let moved_on = self
            .round
            .as_ref()
            .zip(run.round())
            .is_some_and(|(shown, round)| shown.number != round.number);
        if moved_on && run.phase() != Phase::Playing {
            return false;
        }
        match &mut self.order {
            Some(order) if !moved_on => order.follow(ui, run),
            order => *order = order::OrderPanel::new(run),
        }
        let before = std::mem::replace(&mut self.round, run.round());
        let Some(round) = self
            .round
            .as_ref()
            .filter(|round| before.is_none_or(|before| before.number != round.number))
        else {
            return false;
        };
        self.opening_score = run.score() - round.score;
        self.goal = goal::Goal::default();
        self.banner = None;
        if round.drops_left >= round.drops && run.phase() == Phase::Playing {
            let (locale, content) = (ui.locale, run.content());
            let omen = Omen::nearest(round, content).filter(|(when, _)| *when == round.number);
            let (banner, cue) = match omen {
                Some((_, omen)) => {
                    let banner =
                        Banner::new(omen.name(locale), omen.help(locale, content), omen.colour());
                    match omen {
                        Omen::Weather(_) => (banner, Cue::Weather),
                        Omen::Pest(_) => (banner, Cue::PestArrives),
                    }
                }
                None => {
                    let title = t!(ui.locale, "hud-round-number", round = round.number);
                    let (quota, drops) = (round.quota, round.drops);
                    let goal = t!(ui.locale, "banner-round-goal", quota, drops);
                    let rules = daily_rules(ui, run).or_else(|| challenge_rule(ui.locale, run));
                    let rules = rules.filter(|_| round.number == 1);
                    let plan = (run.last_call().filter(|_| round.number == PLANNING_ROUND))
                        .and_then(|it| last_call::plan(locale, it, drops));
                    let lines: Vec<_> = rules.into_iter().chain([goal]).chain(plan).collect();
                    (Banner::new(title, lines.join("\n"), CYAN), Cue::RoundStart)
                }
            };
            self.announce(banner.clear_of(run.bucket()));
            ui.cue(cue);
        }
        before.is_some()
    }
}

fn pop_from_meters(ui: &mut Ui, pops: &Pops, view: &View) {
    let layout = view.layout;
    // With no gutter a pop would lie on its meter, which already shows that same factor.
    if layout.has_gutters {
        let [drops, coins] = layout.tiles;
        for (meter, credit) in [
            (layout.streak, Credit::Streak),
            (Some(drops.union(coins)), Credit::LastCall),
            (Some(layout.chain), Credit::Chain),
        ] {
            if let Some(meter) = meter {
                pops.draw(ui, meter, Side::Right, |it| *it == credit, view);
            }
        }
    }
    let is_weather =
        |credit: &Credit| matches!(credit, Credit::Source(it) if it.origin == Origin::Weather);
    pops.draw(ui, layout.weather, Side::Right, is_weather, view);
}

/// Makes a panel the control that opens a sheet, and marks it as one. Says whether it was used.
fn opener(
    ui: &mut Ui,
    id: Id,
    label: &str,
    rect: Rect,
    help: impl fmt::Display,
    scale: f32,
) -> bool {
    let corner = rect.at(1.0, 0.0) + vec2(-14.0, 17.0) * scale;
    ui.icon(Icon::Right, corner, 7.0 * scale, CYAN);
    ui.explain(id, label, rect, help).activated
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

fn challenge_rule(locale: Locale, run: &Run) -> Option<String> {
    let challenge = run.challenge()?;
    let line = Describer::new(locale, run.content()).challenge(challenge);
    Some(t!(
        locale,
        "banner-challenge",
        name = challenge.name_in(locale),
        line
    ))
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
    heading(ui, rect.inset_xy(12.0 * scale, 7.0 * scale), title, scale)
}

/// Writes a small heading at the top of `rect`, and returns the rest.
fn heading(ui: &mut Ui, rect: Rect, title: &str, scale: f32) -> Rect {
    let (line, rest) = rect.split_top(20.0 * scale);
    ui.text(
        &title.to_uppercase(),
        line,
        TextStyle::display(16.0 * scale, DIM)
            .tracking(0.04)
            .min_size(7.0 * scale),
    );
    rest
}
