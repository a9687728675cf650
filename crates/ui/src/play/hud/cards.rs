//! The tray of held cards: its slots, its pockets, and the tonics still at work.

use pomona_canvas::{Rect, Shape, TextStyle, vec2};
use pomona_describe::{Describer, Named};
use pomona_locale::{Message, msg, t};
use pomona_rules::effects::Kind;
use pomona_rules::{CardId, Command, HeldCard, Holding, Run};

use super::pops::Pops;
use super::slots::Slots;
use super::{Pulse, heading, lazy};
use crate::cards::Face;
use crate::kit::theme::{DIM, LIME, PINK};
use crate::kit::{Device, Id, Response, Ui};
use crate::play::View;
use crate::portrait;

const POCKETS_CLEAR_OF_THE_HEADING: usize = 3;

/// A slot or a pocket, as a control.
pub(super) struct Place {
    pub(super) id: Id,
    pub(super) label: String,
    pub(super) holding: Holding,
    pub(super) cell: Rect,
}

/// The cards that have just fired.
#[derive(Default)]
pub(super) struct Jolts(Vec<(CardId, Pulse)>);

impl Jolts {
    pub(super) fn strike(&mut self, card: CardId) {
        self.0.retain(|jolt| jolt.0 != card);
        self.0.push((card, Pulse(1.0)));
    }

    pub(super) fn pulse(&self, card: CardId) -> Pulse {
        let jolt = self.0.iter().find(|jolt| jolt.0 == card);
        jolt.map(|jolt| jolt.1).unwrap_or_default()
    }
}

#[derive(Default)]
pub(super) struct HandPanel {
    pub(super) jolts: Jolts,
    /// The pocket that a finger has touched once. A finger cannot hover, so the first touch reads a
    /// tonic and the second drinks it.
    touched: Option<u8>,
}

impl HandPanel {
    /// `score` is what the sprites' shares are parts of.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        pops: &Pops,
        score: u64,
        view: &View,
    ) -> Option<Command> {
        self.jolts.0.retain_mut(|(_, pulse)| {
            pulse.fade(view);
            pulse.0 > 0.0
        });
        let (cards, pockets) = (view.layout.cards, view.layout.pockets);
        let tray = cards.into_iter().chain(pockets).reduce(Rect::union)?;
        ui.panel(tray, PINK.mix(DIM, 0.5));
        let margin = 8.0 * view.layout.scale;
        if let Some(rect) = cards {
            let jolts = &self.jolts;
            let slots = Slots {
                run,
                jolts,
                pops,
                score,
                view,
            };
            slots.show(ui, rect.split_top(margin).1.inset_xy(margin, 0.0));
        }
        let rect = pockets?.split_bottom(margin).1.inset_xy(margin, 0.0);
        self.show_pockets(ui, run, rect, view)
    }

    fn show_pockets(&mut self, ui: &mut Ui, run: &Run, rect: Rect, view: &View) -> Option<Command> {
        let scale = view.layout.scale;
        let title = t!(ui.locale, "hud-pockets");
        let (line, room) = rect.split_top(24.0 * scale);
        let (name, beside_heading) = line.split_left(92.0 * scale);
        let pockets = run.pockets().len().max(run.pocket_count().into());
        // Among many pockets, the keys of the first stand where the heading would.
        let has_keys =
            view.interactive && ui.device() != Device::Touch && !run.pockets().is_empty();
        if !has_keys || pockets <= POCKETS_CLEAR_OF_THE_HEADING {
            heading(ui, name.split_top(2.0 * scale).1, &title, scale);
        }
        if self.touched.is_none() {
            show_boosts(ui, run, beside_heading, scale);
        }
        let mut command = None;
        for (index, pocket) in (0..pockets).zip(0u8..) {
            let cell = room.column(index, pockets, 6.0 * scale);
            let place = Place {
                id: Id::new("hud-pocket").nth(index),
                label: t!(ui.locale, "held-pocket", number = index + 1),
                holding: Holding::Pocket(pocket),
                cell,
            };
            let Some(held) = run.pockets().get(index) else {
                show_vacancy(ui, &place, None, msg!("hud-pocket-help"));
                continue;
            };
            let response = self.show_card(ui, run, held, &place);
            if !view.interactive || run.content().card(held.card).kind != Kind::Tonic {
                continue;
            }
            let pressed = ui.pocket_shortcut(index, pockets, cell.at(1.0, 0.0) - vec2(2.0, 6.0));
            let confirmed = response.activated
                && (ui.device() != Device::Touch || self.touched.replace(pocket) == Some(pocket));
            if confirmed || pressed {
                self.touched = None;
                command = Some(Command::UseTonic { pocket });
            } else if self.touched == Some(pocket) && !response.hot {
                self.touched = None;
            } else if self.touched == Some(pocket) {
                ui.push(Shape::rounded(cell, 10.0, LIME).stroke(2.0));
                ui.text(
                    &t!(ui.locale, "hud-touch-again"),
                    beside_heading,
                    TextStyle::body(16.0 * scale, LIME).right().min_size(7.0),
                );
            }
        }
        command
    }

    fn show_card(&self, ui: &mut Ui, run: &Run, held: &HeldCard, place: &Place) -> Response {
        let (cell, pulse) = (place.cell, self.jolts.pulse(held.card).0);
        let face = Face::held(run, held, place.holding).firing(pulse, 0.0);
        let response = ui.control(place.id, &place.label, cell);
        face.chip(ui, cell);
        ui.focus_ring(cell, 10.0, pulse.max(0.6 * response.glow), face.accent());
        if response.hot {
            ui.tooltip(cell, face.tip(ui.locale));
        }
        response
    }
}

pub(super) fn show_vacancy(ui: &mut Ui, place: &Place, words: Option<Message>, help: Message) {
    let (locale, cell) = (ui.locale, place.cell);
    ui.push(Shape::rounded(cell, 10.0, DIM.alpha(0.22)).stroke(1.0));
    match words {
        Some(words) => ui.text(
            &locale.text(words),
            cell.inset(6.0),
            TextStyle::body(16.0, DIM).centered().wrapped(),
        ),
        None => ui.push(Shape::star(cell.center(), 8.0, 2.6, 4, DIM.alpha(0.25))),
    }
    ui.explain(place.id, &place.label, cell, lazy(|| locale.text(help)));
}

/// Tonics that are still at work, each with the drops that it has left.
fn show_boosts(ui: &mut Ui, run: &Run, mut row: Rect, scale: f32) {
    let (locale, content) = (ui.locale, run.content());
    for (index, (source, drops)) in run.hand().boosts().enumerate() {
        let Ok(id) = content.find_card(&source.id) else {
            continue;
        };
        if row.width() < 50.0 * scale {
            return;
        }
        let (badge, rest) = row.split_left(50.0 * scale);
        let (icon, count) = badge.split_left(badge.height());
        let card = content.card(id);
        portrait::draw(ui, card, icon.center(), 0.46 * icon.height());
        ui.text(
            &locale.number(drops),
            count,
            TextStyle::display(16.0 * scale, LIME),
        );
        let help = lazy(|| {
            let effect = Describer::new(locale, content).card_line(id, 1, 0);
            t!(locale, "hud-boost-help", effect, drops)
        });
        ui.explain(
            Id::new("hud-boost").nth(index),
            &card.name_in(locale),
            badge,
            help,
        );
        row = rest;
    }
}
