//! The Sandbox's cards: any that the profile has seen is taken, removed, reordered or fused for free.

use pomona_canvas::{Cue, Rect, TextStyle};
use pomona_locale::{msg, t};
use pomona_rules::{CardId, Command, Profile, Run};

use super::held::HeldCards;
use super::{attempt, hand};
use crate::ScreenId;
use crate::cards::Face;
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, DIM, VIOLET};
use crate::kit::{Action, Id, Ui};

const CARD: Id = Id::new("sandbox-card");
/// The least room for a card in the grid.
const CELL_WIDTH: f32 = 168.0;
const CELL_HEIGHT: f32 = 54.0;
const GAP: f32 = 8.0;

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
        let content = run.content();
        let seen = content.cards().filter(|(_, it)| profile.has_seen(&it.id));
        let seen: Vec<CardId> = seen.map(|(id, _)| id).collect();
        if seen.is_empty() {
            let style = TextStyle::body(22.0, DIM).centered().wrapped();
            let note = t!(ui.locale, "sandbox-none-seen");
            ui.text(&note, area.middle(520.0, f32::MAX), style);
            return None;
        }
        ui.caption(&t!(ui.locale, "sandbox-take"), area.cut_top(26.0), VIOLET);
        let footer = area.cut_bottom(50.0).split_bottom(40.0).0;
        let [columns, rows] = [(area.width(), CELL_WIDTH), (area.height(), CELL_HEIGHT)]
            .map(|(length, cell)| (((length + GAP) / (cell + GAP)) as usize).max(1));
        let (a_page, pages) = (columns * rows, seen.len().div_ceil(columns * rows));
        self.page = self.page.min(pages - 1);

        let (mut taken, mut has_focus) = (None, false);
        let page = seen.iter().skip(self.page * a_page).take(a_page);
        for (index, &id) in page.enumerate() {
            let (face, card) = (Face::of(content, id), &content.card(id).id);
            let row = area.row(index / columns, rows, GAP);
            let cell = row.column(index % columns, columns, GAP);
            let response = ui.control(CARD.nth(index), &face.name(ui.locale), cell);
            face.chip(ui, cell);
            ui.focus_ring(cell, 14.0, response.glow, face.accent());
            if response.hot {
                ui.tooltip(cell, face.tip(ui.locale));
            }
            has_focus |= response.focused;
            taken = taken.or(response.activated.then(|| card.clone()));
        }
        ui.pager(&mut self.page, pages, footer, VIOLET);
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
