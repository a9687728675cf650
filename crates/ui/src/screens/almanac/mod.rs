//! The Almanac: evolutions to chase, cards seen, fusions made, and records.

mod browser;
mod entry;
mod feats;
mod fold;
mod letters;
mod lineage;
mod records;
mod search;
mod sheet;
mod shelves;
mod stakes;
mod tile;

use pomona_locale::{Message, msg, t};

use self::browser::{Browser, Topic};
use self::entry::Entry;
use self::stakes::StakeGrid;
use crate::ScreenId;
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::VIOLET;
use crate::kit::{Id, Ui};

const TABS: [Message; 6] = [
    msg!("almanac-evolutions"),
    msg!("almanac-cards"),
    msg!("almanac-fusions"),
    msg!("almanac-stakes"),
    msg!("almanac-feats"),
    msg!("almanac-records"),
];

pub(crate) struct Almanac {
    tab: usize,
    /// By tab, as are the browsers. The last tabs have neither.
    entries: Vec<Vec<Entry>>,
    browsers: Vec<Browser>,
    stakes: StakeGrid,
    feats_page: usize,
}

impl Almanac {
    pub(crate) fn new(game: &Game) -> Almanac {
        let (content, profile) = (&game.content, game.profile());
        let entries = vec![
            entry::evolutions(content, profile),
            entry::cards(content, profile),
            entry::fusions(content, profile),
        ];
        let topics = [
            ("almanac-evolution", msg!("almanac-found")),
            ("almanac-card", msg!("almanac-seen")),
            ("almanac-fusion", msg!("almanac-made")),
        ];
        let browsers = topics
            .into_iter()
            .zip(&entries)
            .map(|((name, tally), entries)| {
                let entry = Id::new(name);
                Browser::new(Topic { entry, tally }, game, entries)
            });
        Almanac {
            tab: 0,
            feats_page: 0,
            browsers: browsers.collect(),
            entries,
            stakes: StakeGrid::default(),
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let mut body = ui.body();
        if let Some(browser) = self.browsers.get_mut(self.tab) {
            browser.read_keys(ui);
        }
        if ui.tabs(&TABS, &mut self.tab, body.cut_top(42.0), VIOLET) {
            self.browsers.iter_mut().for_each(Browser::leave);
        }
        body.cut_top(14.0);
        match self.browsers.get_mut(self.tab) {
            Some(browser) => {
                browser.show(ui, game, &self.entries[self.tab], &self.entries[0], body)
            }
            None if TABS[self.tab].id() == "almanac-stakes" => self.stakes.show(ui, game, body),
            None if TABS[self.tab].id() == "almanac-feats" => {
                feats::show(ui, game, &mut self.feats_page, body)
            }
            None => records::show(ui, game, body),
        }
        if ui.header(&t!(ui.locale, "menu-almanac"), VIOLET, msg!("close")) {
            game.go(ScreenId::Title);
        }
    }
}
