//! The dialog that asks before a run is given up.

use pomona_canvas::TextStyle;

use crate::ScreenId;
use crate::game::{Game, Question};
use crate::kit::layout::Cut;
use crate::kit::theme::{DANGER, INK};
use crate::kit::{Action, Button, Ui};

pub(super) fn show(ui: &mut Ui, game: &mut Game) {
    let Some(question) = game.question.take() else {
        return;
    };
    let (title, yes) = match question {
        Question::Replace(_) => ("Start a new run?", "Start anew"),
        Question::Restart => ("Restart?", "Restart"),
        Question::Abandon => ("Give up?", "Give up"),
    };
    let mut body = ui.dialog(title, 520.0, 250.0, DANGER);
    let buttons = body.cut_bottom(52.0);
    let warning = "The run in progress will end for good. Any gold that it has earned is banked.";
    ui.text(
        warning,
        body,
        TextStyle::body(20.0, INK).centered().wrapped(),
    );
    if ui.button(
        Button::new("question-keep", "Keep my run", buttons.column(0, 2, 16.0)).key(Action::Back),
    ) {
        ui.reset_focus();
    } else if ui.button(
        Button::new("question-yes", yes, buttons.column(1, 2, 16.0))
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
    }
}
