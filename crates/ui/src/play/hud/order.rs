//! The round's order, and how far it has got.

use pomona_canvas::{Cue, Pose, TextStyle, vec2};
use pomona_describe::{Describer, Named};
use pomona_locale::t;
use pomona_rules::{Order, Run};

use super::{Pulse, lazy};
use crate::goals::order::{help, stallholder};
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, DIM, GOLD, INK, LIME};
use crate::kit::{Icon, Ui};
use crate::play::View;

/// It outlasts the rules' own order, which moves on as soon as a round is cleared.
pub(super) struct OrderPanel {
    order: Order,
    progress: u64,
    pulse: Pulse,
}

impl OrderPanel {
    pub(super) fn new(run: &Run) -> Option<Self> {
        run.order().map(|view| Self {
            order: view.order.clone(),
            progress: view.progress,
            pulse: Pulse::default(),
        })
    }

    /// For while the run is still in the panel's round.
    pub(super) fn follow(&mut self, ui: &mut Ui, run: &Run) {
        let Some(view) = run.order() else { return };
        if view.progress > self.progress && !view.filled {
            self.pulse.strike();
            let progress = view.progress as f32 / self.order.goal.reach as f32;
            ui.cue(Cue::OrderStep { progress });
        }
        self.progress = view.progress;
    }

    pub(super) fn fill(&mut self) {
        self.progress = self.order.goal.reach;
        self.pulse.strike();
    }

    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run, view: &View) {
        let (Some(rect), scale) = (view.layout.order, view.layout.scale) else {
            return;
        };
        self.pulse.fade(view);
        let (order, locale, hop) = (&self.order, ui.locale, self.pulse.hop(view));
        let describer = Describer::new(locale, run.content());
        let (done, reach) = (self.progress, order.goal.reach);
        let colour = if done == reach { LIME } else { AMBER };
        ui.panel(rect, colour);
        let mut inside = rect.inset_xy(7.0 * scale, 4.0 * scale);
        let seat = inside.cut_left(inside.height().min(0.21 * inside.width()));
        let pose = match done == reach || self.pulse.0 > 0.0 {
            true => Pose::Fired,
            false => Pose::Idle,
        };
        let centre = seat.center() - vec2(0.0, 4.0 * hop);
        stallholder(ui, order, centre, seat.width() * (0.5 + 0.05 * hop), pose);

        inside = inside.inset_xy(5.0 * scale, 0.0);
        let small = TextStyle::display(16.0 * scale, GOLD).min_size(7.0 * scale);
        let mut top = inside.cut_top(21.0 * scale);
        let reward = describer.reward(&order.pays);
        let room = (small.measure(&reward).x + 2.0).min(0.6 * top.width());
        ui.text(&reward, top.cut_right(room), small.right());
        let title = if done == reach {
            ui.icon(
                Icon::Tick,
                top.cut_left(22.0 * scale).at(0.35, 0.5),
                7.0 * scale,
                LIME,
            );
            t!(locale, "order-filled-title")
        } else {
            t!(locale, "order-title", done, reach)
        };
        ui.text(
            &title.to_uppercase(),
            top,
            small.color(colour.lighten(0.2 + 0.6 * hop)),
        );
        let bar = inside.cut_bottom(11.0 * scale).inset_xy(0.0, 2.5 * scale);
        ui.bar(bar, done as f32 / reach as f32, colour);
        let ink = if done == reach { DIM } else { INK };
        let words = TextStyle::body(16.0 * scale, ink).wrapped();
        ui.prose(&describer.order(order), inside, words.min_size(7.0 * scale));
        let terms = lazy(|| help(locale, run.content(), order));
        ui.explain("hud-order", &order.name_in(locale), rect, terms);
    }
}
