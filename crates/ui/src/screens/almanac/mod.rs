//! The Almanac: cards seen, fusions made, and records.

mod cards;
mod fusions;
mod records;

use pomona_locale::{Message, msg, t};

use crate::ScreenId;
use crate::game::Game;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::VIOLET;

const TABS: [Message; 3] = [
    msg!("almanac-cards"),
    msg!("almanac-fusions"),
    msg!("almanac-records"),
];

pub(crate) struct Almanac {
    tab: usize,
    cards: cards::Cards,
    fusions_page: usize,
}

impl Almanac {
    pub(crate) fn new(game: &Game) -> Almanac {
        Almanac {
            tab: 0,
            cards: cards::Cards::new(game),
            fusions_page: 0,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let mut body = ui.body();
        ui.tabs(&TABS, &mut self.tab, body.cut_top(42.0), VIOLET);
        body.cut_top(14.0);
        match self.tab {
            0 => self.cards.show(ui, game, body),
            1 => fusions::show(ui, game, &mut self.fusions_page, body),
            _ => records::show(ui, game, body),
        }
        if ui.header(&t!(ui.locale, "menu-almanac"), VIOLET, msg!("close")) {
            game.go(ScreenId::Title);
        }
    }
}
