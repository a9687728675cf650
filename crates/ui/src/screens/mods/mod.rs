//! The mods in the data folder: which are on, in what order, and what is wrong with any.

mod report;

use pomona_canvas::{Color, Face, Fruit, Rect, TextStyle};
use pomona_locale::{Message, msg, t};
use pomona_rules::CardDef;

use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, CYAN, DANGER, DIM, INK, LIME};
use crate::kit::{Action, Button, Icon, Id, Ui};
use crate::{Gallery, Request, ScreenId};

const ROW_HEIGHT: f32 = 62.0;
const GAP: f32 = 8.0;
const LONGEST_NAME: usize = 26;

/// What the host found. The lowest mod is first.
#[derive(Clone, Default)]
pub struct ModList {
    /// Where mods go, as the system writes it.
    pub folder: String,
    pub entries: Vec<ModEntry>,
}

#[derive(Clone)]
pub struct ModEntry {
    /// Its folder's.
    pub name: String,
    pub switch: ModSwitch,
    /// Or its faults, one to a line.
    pub report: Result<ModReport, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModSwitch {
    On,
    Off,
    /// Named on the command line, and so on and on top until the game is closed.
    Given,
}

/// What a mod does in its place in the list.
#[derive(Clone, Default)]
pub struct ModReport {
    /// The cards that it adds or replaces, and a gallery that has their portraits.
    pub cards: Vec<CardDef>,
    pub gallery: Gallery,
    pub added: usize,
    pub changed: usize,
    pub portraits: usize,
    /// Of its translations.
    pub messages: usize,
    /// Each earlier mod that it overrides, with the ids.
    pub overrides: Vec<(String, Vec<String>)>,
    /// The ids of what gives way to it.
    pub displaced: Vec<String>,
    pub warnings: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Mods {
    /// The entry whose report shows.
    current: usize,
    page: usize,
}

/// What a row's buttons ask for.
enum Wish {
    Switch,
    MoveTo(usize),
}

impl Mods {
    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let mut body = ui.body();
        show_folder(ui, game, body.cut_bottom(46.0));
        body.cut_bottom(GAP);
        if game.mods.entries.is_empty() {
            show_empty(ui, body);
        } else {
            let style = TextStyle::body(17.0, DIM).centered().wrapped();
            ui.text(
                &t!(ui.locale, "mods-help"),
                body.cut_top(56.0).split_top(46.0).0,
                style,
            );
            let sheet = if ui.portrait() {
                body.cut_bottom(0.45 * body.height()).split_top(GAP).1
            } else {
                body.cut_right(0.44 * body.width()).split_left(2.0 * GAP).1
            };
            self.show_rows(ui, game, body);
            if let Some(entry) = game.mods.entries.get(self.current)
                && let Some(fault) = report::show(ui, entry, sheet)
            {
                game.copy(fault, t!(ui.locale, "mods-fault-copied"));
            }
        }
        if ui.header(&t!(ui.locale, "menu-mods"), AMBER, msg!("close")) {
            game.go(ScreenId::Title);
        }
    }

    fn show_rows(&mut self, ui: &mut Ui, game: &mut Game, mut area: Rect) {
        let entries = &mut game.mods.entries;
        let pager = area.cut_bottom(42.0);
        let rows = ((area.height() / (ROW_HEIGHT + GAP)) as usize).max(1);
        let pages = entries.len().div_ceil(rows);
        self.page = self.page.min(pages - 1);
        self.current = self.current.min(entries.len() - 1);
        let movable = entries
            .iter()
            .filter(|it| it.switch != ModSwitch::Given)
            .count();
        let mut wished = None;
        for index in (0..entries.len()).skip(self.page * rows).take(rows) {
            let row = area.cut_top(ROW_HEIGHT + GAP).split_top(ROW_HEIGHT).0;
            let wish = self.show_row(ui, &entries[index], index, movable, row);
            wished = wished.or(wish.map(|wish| (index, wish)));
        }
        if ui.pager(&mut self.page, pages, pager, AMBER) {
            self.current = self.page * rows;
            ui.request_frame();
        }
        match wished {
            None => return,
            Some((index, Wish::Switch)) => {
                let switch = &mut entries[index].switch;
                *switch = if *switch == ModSwitch::On {
                    ModSwitch::Off
                } else {
                    ModSwitch::On
                };
            }
            Some((index, Wish::MoveTo(place))) => {
                entries.swap(index, place);
                (self.current, self.page) = (place, place / rows);
            }
        }
        let chosen = entries[..movable].iter();
        let order = chosen
            .map(|it| (it.name.clone(), it.switch == ModSwitch::On))
            .collect();
        game.request(Request::ArrangeMods(order));
    }

    fn show_row(
        &mut self,
        ui: &mut Ui,
        entry: &ModEntry,
        index: usize,
        movable: usize,
        row: Rect,
    ) -> Option<Wish> {
        let (standing, colour) = standing(entry);
        let name = short_name(&entry.name);
        // By name, so that the focus moves with the mod.
        let id = |kind| match entry.switch {
            ModSwitch::Given => Id::new(kind).nth(index),
            ModSwitch::On | ModSwitch::Off => Id::new(kind).of(&entry.name),
        };
        ui.panel(row, colour);
        ui.focus_ring(
            row,
            14.0,
            if index == self.current { 0.45 } else { 0.0 },
            colour,
        );
        let mut inside = row.inset(GAP);
        let (mut wish, mut is_hot) = (None, false);
        if entry.switch != ModSwitch::Given {
            let is_on = entry.switch == ModSwitch::On;
            let caption = ui.locale.text(if is_on {
                msg!("mods-on")
            } else {
                msg!("mods-off")
            });
            let mut button = |kind, label, width| {
                Button::new(
                    id(kind),
                    label,
                    inside.cut_right(width + GAP).split_right(width).0,
                )
            };
            let later = button("mod-later", t!(ui.locale, "mods-later", name = &name), 46.0);
            let earlier = button(
                "mod-earlier",
                t!(ui.locale, "mods-earlier", name = &name),
                46.0,
            );
            let switch = button(
                "mod-switch",
                t!(ui.locale, "mods-switch", name = &name),
                84.0,
            );
            for (button, asked) in [
                (
                    switch
                        .caption(caption)
                        .lit(is_on)
                        .accent(if is_on { LIME } else { DIM }),
                    Wish::Switch,
                ),
                (
                    earlier.icon(Icon::Up).enabled(index > 0),
                    Wish::MoveTo(index.saturating_sub(1)),
                ),
                (
                    later.icon(Icon::Down).enabled(index + 1 < movable),
                    Wish::MoveTo(index + 1),
                ),
            ] {
                let (activated, hot) = ui.pointable_button(button);
                is_hot |= hot;
                wish = wish.or(activated.then_some(asked));
            }
        }
        let response = ui.control(id("mod"), &name, inside);
        ui.focus_ring(inside.inset(-4.0), 10.0, response.glow, colour);
        if is_hot || response.hot {
            self.current = index;
        }
        let number = TextStyle::display(22.0, colour).centered();
        ui.text(
            &ui.locale.number(index as u64 + 1),
            inside.cut_left(40.0),
            number,
        );
        ui.text(
            &name,
            inside.cut_top(25.0),
            TextStyle::display(20.0, INK).min_size(9.0),
        );
        ui.text(
            &ui.locale.text(standing),
            inside,
            TextStyle::body(16.0, colour),
        );
        wish
    }
}

fn standing(entry: &ModEntry) -> (Message, Color) {
    match (&entry.report, entry.switch) {
        (Err(_), _) => (msg!("mods-broken"), DANGER),
        (Ok(_), ModSwitch::On) => (msg!("mods-in-play"), LIME),
        (Ok(_), ModSwitch::Off) => (msg!("mods-ready"), DIM),
        (Ok(_), ModSwitch::Given) => (msg!("mods-given"), CYAN),
    }
}

fn short_name(name: &str) -> String {
    shortened(name, LONGEST_NAME)
}

/// One line of at most so many characters, with its middle left out if need be.
fn shortened(text: &str, most: usize) -> String {
    let plain = |letter: char| if letter.is_control() { ' ' } else { letter };
    let letters: Vec<_> = text.chars().map(plain).collect();
    if letters.len() <= most {
        return letters.into_iter().collect();
    }
    let (head, tail) = (
        &letters[..most / 2],
        &letters[letters.len() - most / 2 + 1..],
    );
    head.iter().chain(&['…']).chain(tail).collect()
}

fn show_folder(ui: &mut Ui, game: &mut Game, mut row: Rect) {
    let reload = ui.labelled(msg!("mods-reload"), row.cut_right(170.0));
    if ui.button(
        reload
            .key(Action::Reroll)
            .tip(t!(ui.locale, "mods-reload-help")),
    ) {
        game.request(Request::ListMods);
    }
    row.cut_right(GAP);
    if ui.button(ui.labelled(msg!("mods-copy-folder"), row.cut_right(170.0))) {
        game.copy(
            game.mods.folder.clone(),
            t!(ui.locale, "mods-folder-copied"),
        );
    }
    row.cut_right(GAP);
    ui.panel(row, DIM);
    let row = row.inset_xy(14.0, 0.0);
    // No letter of this font is wider than 0.6 of its size.
    let path = shortened(&game.mods.folder, (row.width() / 9.7) as usize);
    ui.text(&path, row, TextStyle::mono(16.0, DIM));
}

fn show_empty(ui: &mut Ui, body: Rect) {
    let mut block = body.middle(560.0, 270.0);
    let centre = block.cut_top(140.0).center();
    ui.push(Fruit {
        face: Face::Asleep,
        ..Fruit::new(6, centre, 54.0)
    });
    let style = TextStyle::display(30.0, INK).centered();
    ui.text(&t!(ui.locale, "mods-empty"), block.cut_top(44.0), style);
    let style = TextStyle::body(18.0, DIM).centered().wrapped();
    ui.text(&t!(ui.locale, "mods-empty-help"), block, style);
}
