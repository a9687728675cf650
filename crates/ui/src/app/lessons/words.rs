//! What each lesson says to the device in use.

use pomona_describe::Named;
use pomona_locale::t;
use pomona_rules::Run;

use super::Lesson;
use super::occasion::{Order, Seated};
use crate::figures;
use crate::kit::{Action, Device, Ui};

impl Lesson {
    pub(super) fn words(self, ui: &Ui, run: &Run) -> String {
        let key = |action| ui.prompt(action).unwrap_or_default();
        let locale = ui.locale;
        match (self, ui.device()) {
            (Lesson::Drop, Device::Mouse) => t!(locale, "lesson-drop-mouse"),
            (Lesson::Drop, Device::Touch) => t!(locale, "lesson-drop-touch"),
            (Lesson::Drop, Device::Pad) => {
                t!(locale, "lesson-drop-pad", confirm = key(Action::Confirm))
            }
            (Lesson::Drop, Device::Keyboard) => t!(
                locale,
                "lesson-drop-keys",
                left = key(Action::Left),
                right = key(Action::Right),
                confirm = key(Action::Confirm)
            ),
            (Lesson::Merge, _) => t!(locale, "lesson-merge"),
            (Lesson::Streak, _) => t!(locale, "lesson-streak"),
            (Lesson::Score, Device::Mouse) => t!(locale, "lesson-score-mouse"),
            (Lesson::Score, Device::Touch) => t!(locale, "lesson-score-touch"),
            (Lesson::Score, _) => t!(locale, "lesson-score-keys", key = key(Action::NextGroup)),
            (Lesson::Stall, _) => t!(locale, "lesson-stall"),
            (Lesson::Pest, _) => t!(locale, "lesson-pest"),
            (Lesson::Quota, _) => t!(locale, "lesson-quota"),
            (Lesson::LastCall, _) => {
                let factor = run
                    .last_call()
                    .map(|it| figures::decimal(locale, it.factor));
                t!(
                    locale,
                    "lesson-last-call",
                    factor = factor.unwrap_or_default()
                )
            }
            (Lesson::Line, _) => t!(locale, "lesson-line"),
            (Lesson::Chain, _) => t!(locale, "lesson-chain"),
            (Lesson::Inspect, Device::Mouse) => t!(locale, "lesson-inspect-mouse"),
            (Lesson::Inspect, Device::Touch) => t!(locale, "lesson-inspect-touch"),
            (Lesson::Inspect, _) => t!(locale, "lesson-inspect-keys", key = key(Action::NextGroup)),
            (Lesson::Order, Device::Mouse | Device::Touch) => {
                t!(locale, "lesson-order-drag", why = why_order(ui, run))
            }
            (Lesson::Order, _) => t!(
                locale,
                "lesson-order-keys",
                why = why_order(ui, run),
                confirm = key(Action::Confirm)
            ),
            (Lesson::Bag, _) => t!(locale, "lesson-bag"),
            (Lesson::Wares, _) => t!(locale, "lesson-wares"),
            (Lesson::Rank, _) => t!(locale, "lesson-rank"),
            (Lesson::Graft, Device::Mouse) => t!(locale, "lesson-graft-mouse"),
            (Lesson::Graft, Device::Touch) => t!(locale, "lesson-graft-touch"),
            (Lesson::Graft, _) => t!(locale, "lesson-graft-keys", key = key(Action::NextGroup)),
        }
    }
}

fn why_order(ui: &Ui, run: &Run) -> String {
    let locale = ui.locale;
    // A slot shows the name of its own card, and not that of its graft.
    let name = |(slot, card): Seated| {
        let host = run.content().card(run.slots()[slot].card);
        if host.id == card.id {
            card.name_in(locale).into_owned()
        } else {
            t!(locale, "lesson-order-graft", host = host.name_in(locale))
        }
    };
    match Order::of(run) {
        Some(Order::Mult { adder, multiplier }) => {
            let (adder, multiplier) = (name(adder), name(multiplier));
            t!(locale, "lesson-order-mult", adder, multiplier)
        }
        Some(Order::Neighbour(lender)) => t!(locale, "lesson-order-neighbour", card = name(lender)),
        None => String::new(),
    }
}
