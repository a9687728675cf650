//! Choosing the key or button for each action.

use pomona_canvas::{Cue, Rect, TextStyle};
use pomona_locale::{msg, t};

use crate::input::Switch;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, DIM, GOLD, INK};
use crate::kit::{Action, Ui};
use crate::{Bindable, Bindings, Key, Settings};

const ROWS: usize = Action::ALL.len().div_ceil(2);
/// Seconds after which the question goes away, since every button would be taken for an answer.
const TIMEOUT: f32 = 5.0;

#[derive(Default)]
pub(super) struct Rebinding {
    /// The action that awaits its key, and for how many seconds it has.
    waiting: Option<(Action, f32)>,
}

impl Rebinding {
    pub(super) fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    pub(super) fn list<T: Bindable>(
        &mut self,
        ui: &mut Ui,
        bindings: &mut Bindings<T>,
        area: Rect,
    ) {
        let cell = |column: usize, row: usize| {
            area.column(column, 2, 36.0)
                .row(row, ROWS + 1, 6.0)
                .inset_xy(10.0, 0.0)
                .middle(f32::MAX, 48.0)
        };
        for (index, action) in Action::ALL.into_iter().enumerate() {
            let (button, name) = cell(index / ROWS, index % ROWS).split_right(150.0);
            ui.text(
                &ui.locale.text(action.name()),
                name,
                TextStyle::body(19.0, INK),
            );
            if ui.button(
                ui.labelled(action.name(), button)
                    .caption(ui.name_of(bindings.get(action))),
            ) {
                self.waiting = Some((action, 0.0));
            }
        }
        let reset = ui
            .labelled(msg!("rebind-reset"), cell(1, ROWS).split_right(150.0).0)
            .accent(AMBER);
        if ui.button(reset.enabled(*bindings != Bindings::default())) {
            *bindings = Bindings::default();
        }
    }

    /// Asks for the key, or the gamepad button if `for_pad`. Anything of another device cancels.
    pub(super) fn listen(&mut self, ui: &mut Ui, settings: &mut Settings, for_pad: bool) {
        let Some((action, mut waited)) = self.waiting.take() else {
            return;
        };
        ui.run_clock(&mut waited, TIMEOUT);
        let pressed = ui.any_switch();
        let mut body = ui.dialog(
            &if for_pad {
                t!(ui.locale, "rebind-button")
            } else {
                t!(ui.locale, "rebind-key")
            },
            460.0,
            270.0,
            GOLD,
        );
        let cancelled = ui.button(
            ui.labelled(
                msg!("rebind-cancel"),
                body.cut_bottom(48.0).middle(180.0, 48.0),
            )
            .accent(DIM),
        );
        ui.bar(
            body.cut_bottom(30.0).split_top(8.0).0,
            1.0 - waited / TIMEOUT,
            GOLD,
        );
        let said = t!(
            ui.locale,
            "rebind-help",
            action = ui.locale.text(action.name())
        );
        ui.text(&said, body, TextStyle::body(20.0, INK).centered().wrapped());
        match pressed {
            Some(Switch::Key(Key::Escape)) if !matches!(action, Action::Back | Action::Pause) => {}
            Some(Switch::Key(key)) if !for_pad => settings.keys.bind(action, key),
            Some(Switch::Pad(button)) if for_pad => settings.pad.bind(action, button),
            None if !cancelled && waited < TIMEOUT => {
                return self.waiting = Some((action, waited));
            }
            _ => {}
        }
        ui.focus(action.name());
        ui.cue(Cue::Confirm);
    }
}
