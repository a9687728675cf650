//! The Sandbox's cards: any that the profile has seen is taken, removed, reordered or fused for free.

use pomona_canvas::{Cue, Rect};
use pomona_locale::{msg, t};
use pomona_rules::{CardId, Command, Content, Profile, Run};

use super::gallery::{self, GAP, Grid, READOUT, TILE};
use super::held::HeldCards;
use super::{attempt, hand};
use crate::ScreenId;
use crate::cards::Face;
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, INK, VIOLET};
use crate::kit::{Action, Id, Ui};
use crate::portrait;

const CARD: Id = Id::new("sandbox-card");

#[derive(Default)]
pub(crate) struct Sandbox {
    held: HeldCards,
    page: usize,
}

impl Sandbox {
    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let Some(run) = game.run() else { return };
        let mut body = ui.body();
        let hand = body.cut_top((0.19 * body.height()).min(150.0));
        let buttons = body.cut_bottom(52.0).middle(760.0, 52.0);
        let reorder = self.held.show(ui, run, hand);
        let take = self.show_cards(ui, run, game.profile(), body.inset_xy(0.0, GAP));

        let cell = |index| buttons.column(index, 3, 12.0);
        let chosen = self.held.chosen();
        let remove = ui
            .labelled(msg!("sandbox-remove"), cell(0))
            .key(Action::Sell)
            .accent(AMBER);
        let remove = ui.button(match chosen {
            Some(_) => remove,
            None => remove
                .enabled(false)
                .tip(t!(ui.locale, "sandbox-remove-help")),
        });
        let remove = chosen.filter(|_| remove).map(Command::Sell);
        if hand::fuse_button(ui, run, cell(1)) {
            game.go(ScreenId::Fusion);
        }
        let play = ui.labelled(msg!("sandbox-play"), cell(2));
        let play = ui.button(play.key(Action::Proceed).primary());
        if ui.header(&t!(ui.locale, "sandbox-title"), VIOLET, msg!("close")) || play {
            game.go(ScreenId::Play);
        }

        let Some(command) = reorder.or(take).or(remove) else {
            return;
        };
        let cue = match command {
            Command::Take { .. } => Cue::Buy,
            Command::Sell(_) => {
                self.held = HeldCards::default();
                Cue::Sell
            }
            _ => Cue::Page,
        };
        attempt(ui, game, command, cue);
    }

    /// The seen cards, a page at a time. Returns the command that takes the one chosen.
    fn show_cards(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        profile: &Profile,
        mut area: Rect,
    ) -> Option<Command> {
        let (content, locale) = (run.content(), ui.locale);
        let seen = content.cards().filter(|(_, it)| profile.has_seen(&it.id));
        let seen: Vec<CardId> = seen.map(|(id, _)| id).collect();
        if seen.is_empty() {
            draw_none_seen(ui, content, area);
            return None;
        }
        let mut footer = area.cut_bottom(READOUT).split_top(GAP).1;
        let grid = Grid::new(area, TILE);
        let (a_page, pages) = (grid.capacity(), seen.len().div_ceil(grid.capacity()));
        self.page = self.page.min(pages - 1);

        let (mut taken, mut hot, mut has_focus) = (None, None, false);
        let page = seen.iter().skip(self.page * a_page).take(a_page);
        for (index, &id) in page.enumerate() {
            let (face, cell) = (Face::of(content, id), grid.cell(index));
            let response = ui.control(CARD.nth(index), &face.name(locale), cell);
            gallery::tile(ui, content, id, cell);
            ui.focus_ring(cell, 14.0, response.glow, face.accent());
            hot = hot.or(response.hot.then_some(id));
            has_focus |= response.focused;
            taken = taken.or(response.activated.then(|| content.card(id).id.clone()));
        }
        if pages > 1 {
            let pager = footer.cut_right(230.0).middle(210.0, 44.0);
            ui.pager(&mut self.page, pages, pager, VIOLET);
        }
        match hot {
            Some(id) => {
                let (face, class) = (
                    Face::of(content, id),
                    gallery::pedigree(locale, content, id),
                );
                let title = t!(locale, "gallery-named", name = face.name(locale), class);
                gallery::readout(ui, &title, &face, footer);
            }
            None => {
                let (seen, total) = (seen.len(), content.deck().len());
                gallery::advice(ui, &t!(locale, "sandbox-take", seen, total), footer);
            }
        }
        if ui
            .stepped(Action::PreviousGroup, Action::NextGroup)
            .is_some()
        {
            self.held = HeldCards::default();
            let held = hand::first(run).filter(|_| has_focus);
            ui.focus(held.map_or(CARD.nth(0), hand::id));
            ui.cue(Cue::Focus);
        }
        taken.map(|card| Command::Take { card })
    }
}

/// A row of silhouettes, and how to come by them.
fn draw_none_seen(ui: &mut Ui, content: &Content, area: Rect) {
    const SHOWN: usize = 5;
    let panel = area.middle(720.0, 340.0);
    ui.panel(panel, VIOLET);
    let mut inside = panel.inset(20.0);
    let row = inside.cut_top(0.36 * inside.height());
    let stride = (content.deck().len() / SHOWN).max(1);
    let cards = content.deck().iter().step_by(stride).take(SHOWN);
    for (index, card) in cards.enumerate() {
        let cell = row.column(index, SHOWN, GAP);
        portrait::silhouette(ui, card, cell.center(), gallery::radius(cell));
    }
    let title = t!(ui.locale, "sandbox-none-seen");
    ui.heading(&title, inside.cut_top(50.0), 28.0, VIOLET);
    let help = t!(ui.locale, "sandbox-none-seen-help");
    ui.prose(&help, inside, gallery::sentence(19.0, INK).centered());
}
