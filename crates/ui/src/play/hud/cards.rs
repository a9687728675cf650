//! The held cards with their live status, and the pockets.

use pomona_canvas::{Color, Rect, Shape, TextStyle, Transform, vec2};
use pomona_describe::{Describer, Named};
use pomona_locale::{Message, msg, t};
use pomona_rules::effects::{Kind, Status};
use pomona_rules::{CardId, Command, HeldCard, Holding, Mode, Run};

use super::{Pulse, heading, lazy};
use crate::cards::Face;
use crate::emblem;
use crate::kit::theme::{DIM, LIME, PINK};
use crate::kit::{Device, Id, Response, Ui};
use crate::play::View;
use crate::portrait;

const TALLEST_SLOT: f32 = 62.0;
const SHORTEST_SLOT: f32 = 38.0;
const MOST_SEGMENTS: u32 = 10;

/// A slot or a pocket, as a control.
struct Place {
    id: Id,
    label: String,
    holding: Holding,
    cell: Rect,
}

#[derive(Default)]
pub(super) struct HandPanel {
    /// The cards that are in mid-jump.
    jolts: Vec<(CardId, Pulse)>,
    /// The pocket that a finger has touched once. A finger cannot hover, so the first touch reads a
    /// tonic and the second drinks it.
    touched: Option<u8>,
}

impl HandPanel {
    pub(super) fn jolt(&mut self, card: CardId) -> bool {
        if self.pulse(card).0 > 0.6 {
            return false;
        }
        self.jolts.retain(|jolt| jolt.0 != card);
        self.jolts.push((card, Pulse(1.0)));
        true
    }

    fn pulse(&self, card: CardId) -> Pulse {
        self.jolts
            .iter()
            .find(|jolt| jolt.0 == card)
            .map(|jolt| jolt.1)
            .unwrap_or_default()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run, view: &View) -> Option<Command> {
        self.jolts.retain_mut(|(_, pulse)| {
            pulse.fade(view);
            pulse.0 > 0.0
        });
        let (cards, pockets) = (view.layout.cards, view.layout.pockets);
        ui.panel(
            cards.into_iter().chain(pockets).reduce(Rect::union)?,
            PINK.mix(DIM, 0.5),
        );
        let margin = 9.0 * view.layout.scale;
        if let Some(rect) = cards {
            self.show_slots(
                ui,
                run,
                rect.split_top(margin).1.inset_xy(margin, 0.0),
                view,
            );
        }
        self.show_pockets(
            ui,
            run,
            pockets?.split_bottom(margin).1.inset_xy(margin, 0.0),
            view,
        )
    }

    fn show_slots(&self, ui: &mut Ui, run: &Run, rect: Rect, view: &View) {
        let scale = view.layout.scale;
        let held = run.slots();
        let slots = if run.setup().mode != Mode::Classic {
            held.len().max(run.slot_count().into())
        } else {
            held.len()
        };
        let title = t!(ui.locale, "hud-sprites", used = held.len(), count = slots);
        let room = heading(ui, rect, &title, scale).inset_xy(0.0, 4.0 * scale);
        let gap = 6.0 * scale;
        let most_rows = ((room.height() + gap) / (SHORTEST_SLOT * scale + gap)).max(1.0) as usize;
        let columns = slots
            .div_ceil(most_rows)
            .max((room.width() / (220.0 * scale)) as usize)
            .max(1);
        let rows = slots.div_ceil(columns);
        let (room, _) = room.split_top(rows as f32 * (TALLEST_SLOT * scale + gap));
        let (first, help) = match run.setup().mode {
            Mode::Sandbox => (msg!("sandbox-slot-first"), msg!("sandbox-slot-help")),
            _ => (msg!("hud-slot-first"), msg!("hud-slot-help")),
        };
        for slot in 0..slots {
            let cell = room
                .row(slot / columns, rows, gap)
                .column(slot % columns, columns, gap);
            let place = Place {
                id: Id::new("hud-slot").nth(slot),
                label: t!(ui.locale, "held-slot", number = slot + 1),
                holding: Holding::Slot(slot as u8),
                cell,
            };
            let invitation = (held.is_empty() && slot == 0).then_some(first);
            match held.get(slot) {
                Some(held) => drop(self.show_card(ui, run, held, &place, view)),
                None => show_vacancy(ui, &place, invitation, help),
            }
        }
    }

    fn show_pockets(&mut self, ui: &mut Ui, run: &Run, rect: Rect, view: &View) -> Option<Command> {
        let scale = view.layout.scale;
        let title = t!(ui.locale, "hud-pockets");
        let room = heading(ui, rect.split_top(4.0 * scale).1, &title, scale)
            .split_top(4.0 * scale)
            .1;
        let beside_heading = rect.split_top(26.0 * scale).0.split_left(80.0 * scale).1;
        if self.touched.is_none() {
            show_boosts(ui, run, beside_heading, scale);
        }
        let pockets = run.pockets().len().max(run.pocket_count().into());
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
            let response = self.show_card(ui, run, held, &place, view);
            if !view.interactive || run.content().card(held.card).kind != Kind::Tonic {
                continue;
            }
            let pressed = ui.pocket_shortcut(index, cell.at(1.0, 0.0) - vec2(2.0, 6.0));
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
                    TextStyle::body(14.0 * scale, LIME).right(),
                );
            }
        }
        command
    }

    fn show_card(
        &self,
        ui: &mut Ui,
        run: &Run,
        held: &HeldCard,
        place: &Place,
        view: &View,
    ) -> Response {
        let card = run.content().card(held.card);
        let face = Face::held(run, held, place.holding);
        let status = run.hand().status(&card.id);
        let cell = place.cell;
        let response = ui.control(place.id, &place.label, cell);
        let pulses = held.effects().map(|(card, _)| self.pulse(card).0);
        let (pulse, colour) = (Pulse(pulses.fold(0.0, f32::max)), emblem::colour(card));
        let hop = pulse.hop(view);
        let mark = ui.frame().ui.mark();
        face.chip(ui, cell);
        show_gauge(ui, status, cell, colour);
        let lit = pulse.0.max(0.6 * response.glow);
        let layer = &mut ui.frame().ui;
        if lit > 0.0 {
            layer.push(
                Shape::rounded(cell, 10.0, colour.alpha(lit))
                    .stroke(2.0)
                    .glow(14.0, colour.alpha(0.6 * lit)),
            );
        }
        let jump = Transform {
            offset: vec2(0.0, -6.0 * hop),
            ..Transform::scale_about(cell.center(), 1.0 + 0.04 * hop)
        };
        layer.transform_from(mark, jump);
        if response.hot {
            ui.tooltip(cell, face.tip(ui.locale));
        }
        response
    }
}

/// A strip along the foot of a slot: the charges left, or the way to the card's next firing.
fn show_gauge(ui: &mut Ui, status: Status, cell: Rect, colour: Color) {
    let (lit, of, colour) = match status {
        Status::Charges { left, max } => (left, max, colour),
        Status::Count { at, of } => (at, of, colour),
        Status::Recharging { left, of } => (of.saturating_sub(left), of, DIM),
        _ => return,
    };
    let strip = cell
        .split_bottom(5.0)
        .0
        .split_top(3.0)
        .0
        .inset_xy(12.0, 0.0);
    let segments = of.min(MOST_SEGMENTS);
    for segment in 0..segments {
        let full = u64::from(segment + 1) * u64::from(of) <= u64::from(lit) * u64::from(segments);
        let piece = strip.column(segment as usize, segments as usize, 3.0);
        ui.push(Shape::pill(
            piece,
            colour.alpha(if full { 0.95 } else { 0.28 }),
        ));
    }
}

fn show_vacancy(ui: &mut Ui, place: &Place, words: Option<Message>, help: Message) {
    let (locale, cell) = (ui.locale, place.cell);
    ui.push(Shape::rounded(cell, 10.0, DIM.alpha(0.22)).stroke(1.0));
    match words {
        Some(words) => ui.text(
            &locale.text(words),
            cell.inset(6.0),
            TextStyle::body(15.0, DIM).centered().wrapped(),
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
            TextStyle::display(15.0 * scale, LIME),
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
