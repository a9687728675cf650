//! The bar under a replay: its timeline, its buttons, and how far it can be trusted.

use std::time::Duration;

use pomona_canvas::{Rect, Shape, TextStyle, vec2};
use pomona_locale::{Thousandths, msg, t};
use pomona_rules::{Mismatch, Phase, Playback, TICKS_PER_SECOND, Trust};
use pomona_session::{ReplayCommand, ReplaySession};

use crate::figures::clock_time;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, CYAN, DANGER, DIM, GOLD, INK, LIME};
use crate::kit::{Action, Icon, Ui};

const GAP: f32 = 8.0;
const WIDEST: f32 = 1180.0;
/// The part of the run that one press of left or right moves along the timeline.
const SEEK_STEP: f32 = 0.02;

pub(super) enum Choice {
    Command(ReplayCommand),
    TakeOver,
}

pub(super) fn height(ui: &Ui) -> f32 {
    if ui.portrait() { 140.0 } else { 100.0 }
}

pub(super) fn show(ui: &mut Ui, bar: Rect, session: &ReplaySession) -> Option<Choice> {
    let playback = session.playback();
    let panel = bar
        .middle((bar.width() - 24.0).min(WIDEST), bar.height())
        .split_bottom(GAP)
        .1;
    ui.panel(panel, CYAN);
    let mut row = panel.inset_xy(12.0, GAP);
    let sought = show_timeline(ui, row.cut_top(0.42 * row.height()), session);
    row.cut_top(4.0);

    let unit = row.width() / 20.0;
    let mut next = |units: f32| row.cut_left(units * unit).split_right(GAP).1;
    let locale = ui.locale;
    let caption = if session.is_paused() || playback.finished() {
        t!(locale, "replay-play")
    } else {
        t!(locale, "replay-pause")
    };
    let toggle = ui
        .labelled(msg!("replay-play-or-pause"), next(3.2))
        .caption(caption);
    let previous = ui
        .labelled(msg!("replay-previous-drop"), next(1.4))
        .icon(Icon::Left)
        .tip(t!(locale, "replay-previous-drop-help"));
    let following = ui
        .labelled(msg!("replay-next-drop"), next(1.4))
        .icon(Icon::Right)
        .tip(t!(locale, "replay-next-drop-help"));
    next(0.6);
    let slower = ui.labelled(msg!("replay-slower"), next(1.4)).caption("-");
    let speed = Thousandths((1000.0 * session.speed()) as i64);
    ui.text(
        &t!(locale, "replay-speed", speed),
        next(1.6),
        TextStyle::display(22.0, INK).centered(),
    );
    let faster = ui.labelled(msg!("replay-faster"), next(1.4)).caption("+");
    next(0.6);
    show_trust(ui, next(3.8), playback);
    let take_over = ui
        .labelled(msg!("replay-take-over"), row.cut_right(4.0 * unit))
        .accent(LIME)
        .enabled(!matches!(session.run().phase(), Phase::Over(_)))
        .tip(t!(locale, "replay-take-over-help"));

    let buttons = [
        (
            toggle.primary().key(Action::Pause),
            ReplayCommand::PlayOrPause,
        ),
        (previous, ReplayCommand::PreviousDrop),
        (following, ReplayCommand::NextDrop),
        (slower, ReplayCommand::Slower),
        (faster, ReplayCommand::Faster),
    ];
    let pressed = buttons
        .into_iter()
        .fold(None, |pressed, (button, command)| {
            ui.button(button).then_some(command).or(pressed)
        });
    let taken_over = ui.button(take_over).then_some(Choice::TakeOver);
    let stepped = ui
        .stepped(Action::PreviousGroup, Action::NextGroup)
        .map(|step| {
            if step < 0 {
                ReplayCommand::Slower
            } else {
                ReplayCommand::Faster
            }
        });
    taken_over.or(pressed.or(stepped).or(sought).map(Choice::Command))
}

fn show_timeline(ui: &mut Ui, mut row: Rect, session: &ReplaySession) -> Option<ReplayCommand> {
    let length = session.playback().length().max(1);
    let time = |ticks: u32| clock_time(Duration::from_secs((ticks / TICKS_PER_SECOND).into()));
    let times = format!("{} / {}", time(session.position()), time(length));
    let style = TextStyle::mono(16.0, DIM).right();
    // As wide as it will ever be, so that the timeline keeps still.
    let widest = style.measure(&format!("{0} / {0}", time(length))).x;
    ui.text(&times, row.cut_right(widest + GAP), style);
    let moved = ui.slider(
        "replay-timeline",
        &t!(ui.locale, "replay-timeline"),
        row,
        session.position() as f32 / length as f32,
        SEEK_STEP,
    );
    let track = row.inset_xy(14.0, 0.0);
    for &shop in session.playback().shops().iter().take(200) {
        let at = track.at(shop as f32 / length as f32, 0.5) - vec2(0.0, 11.0);
        ui.push(Shape::polygon(at, 3.5, 4, GOLD));
    }
    moved.map(|fraction| ReplayCommand::Seek((fraction * length as f32).round() as u32))
}

fn show_trust(ui: &mut Ui, rect: Rect, playback: &Playback) {
    let locale = ui.locale;
    let (label, colour) = match playback.trust() {
        Trust::Exact => (t!(locale, "replay-verified"), LIME),
        Trust::Unverified => (t!(locale, "replay-unverified"), AMBER),
        Trust::Diverged(_) => (t!(locale, "replay-unverified"), DANGER),
    };
    let help = match playback.trust() {
        Trust::Exact => t!(locale, "replay-verified-help"),
        Trust::Unverified => t!(locale, "replay-unverified-help"),
        Trust::Diverged(Mismatch { tick, part }) => t!(
            locale,
            "replay-diverged-help",
            tick,
            part = part.to_string()
        ),
    };
    let pill = rect.middle(rect.width().min(150.0), 0.8 * rect.height());
    ui.push(Shape::pill(pill, colour.alpha(0.14)));
    ui.push(Shape::pill(pill, colour.alpha(0.6)).stroke(1.2));
    ui.text(
        &label,
        pill.inset_xy(10.0, 0.0),
        TextStyle::display(16.0, colour).centered(),
    );
    ui.explain("replay-trust", &label, pill, help);
}
