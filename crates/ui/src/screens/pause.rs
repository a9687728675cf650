//! The pause menu, over the bucket or the shop.

use pomona_canvas::{Cue, TextStyle};
use pomona_locale::{msg, t};
use pomona_rules::Command;

use super::{attempt, run_name};
use crate::game::{Game, Question};
use crate::kit::layout::Cut;
use crate::kit::theme::{CYAN, DANGER, DIM};
use crate::kit::{Action, Ui};
use crate::{ScreenId, Shortcut};

const GAP: f32 = 12.0;

pub(crate) fn show(ui: &mut Ui, game: &mut Game) {
    let Some(run) = game.run() else { return };
    let seed = run.setup().seed;
    ui.frame().sound.tension = 0.0;
    let mut body = ui.dialog(&t!(ui.locale, "pause-title"), 460.0, 452.0, CYAN);
    ui.text(
        &run_name(ui.locale, run),
        body.cut_top(36.0).split_top(22.0).0,
        TextStyle::body(18.0, DIM).centered(),
    );
    let row = |index| body.row(index, 5, GAP);
    let cards = game.cards_screen();
    let resume = ui.labelled(
        msg!("pause-resume"),
        row(0).column(0, 1 + usize::from(cards.is_some()), GAP),
    );
    if ui.button(resume.primary().key(Action::Back)) || ui.pressed(Action::Pause) {
        game.go(game.run_screen());
    }
    let proceed = ui
        .labelled(msg!("menu-next-round"), row(0).column(1, 2, GAP))
        .key(Action::Proceed);
    if cards == Some(ScreenId::Shop)
        && ui.button(proceed)
        && attempt(ui, game, Command::NextRound, Cue::RoundStart).is_some()
    {
        game.go(ScreenId::Play);
    }
    if cards == Some(ScreenId::Sandbox)
        && ui.button(ui.labelled(msg!("sandbox-cards"), row(0).column(1, 2, GAP)))
    {
        game.go(ScreenId::Sandbox);
    }
    if ui.button(ui.labelled(msg!("menu-options"), row(1))) {
        game.go(ScreenId::Options);
    }
    if ui.button(ui.labelled(msg!("menu-copy-seed"), row(2)).caption(t!(
        ui.locale,
        "pause-copy-seed",
        seed = seed.to_string()
    ))) || ui.shortcut(Shortcut::Copy)
    {
        game.copy_seed(seed);
    }
    if ui.button(
        ui.labelled(msg!("pause-restart"), row(3).column(0, 2, GAP))
            .accent(DANGER),
    ) {
        game.question = Some(Question::Restart);
    }
    if ui.button(
        ui.labelled(msg!("pause-give-up"), row(3).column(1, 2, GAP))
            .accent(DANGER),
    ) {
        game.question = Some(Question::Abandon);
    }
    if ui.button(ui.labelled(msg!("pause-leave"), row(4))) {
        match game.unsaved {
            Some(_) => game.question = Some(Question::LeaveUnsaved),
            None => game.go(ScreenId::Title),
        }
    }
}
