//! The dialog that asks before a run is given up, or the game is left unsaved.

use pomona_canvas::TextStyle;
use pomona_locale::msg;

use crate::game::{Game, Question};
use crate::kit::layout::Cut;
use crate::kit::theme::{DANGER, INK};
use crate::kit::{Action, Ui};
use crate::{Request, ScreenId};

impl Question {
    pub(super) fn is_about_saving(&self) -> bool {
        matches!(self, Question::LeaveUnsaved | Question::QuitUnsaved)
    }
}

pub(super) fn show(ui: &mut Ui, game: &mut Game) {
    let Some(question) = game.question.take() else {
        return;
    };
    let (title, yes) = match question {
        Question::Replace(_) => (msg!("question-replace"), msg!("question-replace-yes")),
        Question::Restart => (msg!("question-restart"), msg!("question-restart-yes")),
        Question::Abandon => (msg!("question-abandon"), msg!("question-abandon-yes")),
        Question::LeaveUnsaved | Question::QuitUnsaved => {
            (msg!("question-unsaved"), msg!("question-unsaved-yes"))
        }
    };
    let (warning, no) = match question.is_about_saving() {
        true => (msg!("question-unsaved-warning"), msg!("question-stay")),
        false => (msg!("question-warning"), msg!("question-keep")),
    };
    let mut body = ui.dialog(&ui.locale.text(title), 560.0, 264.0, DANGER);
    let buttons = body.cut_bottom(52.0);
    ui.text(
        &ui.locale.text(warning),
        body,
        TextStyle::body(20.0, INK).centered().wrapped(),
    );
    let keep = ui.labelled(no, buttons.column(0, 2, 16.0));
    if ui.button(keep.key(Action::Back)) {
        ui.reset_focus();
    } else if ui.button(
        ui.labelled(yes, buttons.column(1, 2, 16.0))
            .accent(DANGER)
            .guarded(),
    ) {
        carry_out(question, game);
    } else {
        game.question = Some(question);
    }
}

fn carry_out(question: Question, game: &mut Game) {
    match question {
        Question::Replace(session) => game.begin(*session),
        Question::Restart => game.restart(),
        Question::Abandon => {
            game.career.abandon();
            game.go(ScreenId::Summary);
        }
        Question::LeaveUnsaved => game.go(ScreenId::Title),
        Question::QuitUnsaved => game.request(Request::QuitUnsaved),
    }
}
