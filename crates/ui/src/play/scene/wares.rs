//! Telling of edits to the bag, and in a replay of the wares that were bought.

use pomona_canvas::Cue;
use pomona_describe::Describer;
use pomona_locale::{Message, t};
use pomona_rules::effects::BagStep;
use pomona_rules::{Run, Ware};

use super::Scene;
use super::run_events::air;
use crate::kit::theme::LIME;
use crate::play::hud::Banner;
use crate::wares;

impl Scene {
    pub(super) fn tell_of_edit(&mut self, run: &Run, step: BagStep) {
        let name = |fruit| Describer::new(self.locale, run.content()).bag_fruit(fruit);
        let words = match (step.into, step.out) {
            (Some(fruit), _) => t!(self.locale, "popup-into-bag", fruit = name(fruit)),
            (None, Some(fruit)) => t!(self.locale, "popup-out-of-bag", fruit = name(fruit)),
            (None, None) => return,
        };
        self.feedback.popups.raise(words, air(run), 20.0, LIME);
        self.cue(Cue::Sparkle { pan: 0.5 });
    }

    pub(super) fn report_ware(&mut self, run: &Run, verb: Message, ware: Ware) {
        let name = Describer::new(self.locale, run.content()).ware_name(ware);
        let banner = Banner::new(self.locale.text(verb), name, wares::colour(ware));
        self.hud.announce(banner);
        self.cue(Cue::Buy);
    }
}
