//! The sprites in their slots: how each is doing, what the score owes it, and its steps as they pop.

use pomona_canvas::{Color, Rect, Shape, TextStyle};
use pomona_describe::{Localized, Named};
use pomona_locale::{Locale, msg, t};
use pomona_rules::effects::{Credit, Status};
use pomona_rules::{CardDef, CardId, HeldCard, Holding, Mode, Run};

use super::cards::{Jolts, Place, show_vacancy};
use super::pops::{Pops, Side};
use super::{heading, lazy};
use crate::cards::Face;
use crate::emblem;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, INK};
use crate::kit::{Id, Ui};
use crate::play::View;

const TALLEST: f32 = 72.0;
const SHORTEST: f32 = 34.0;
/// A slot is a picture alone if it is narrower than this.
const NARROWEST_NAMED: f32 = 150.0;
const LINE: f32 = 20.0;
const SHARE_WIDTH: f32 = 50.0;
const MOST_SEGMENTS: u32 = 10;

pub(super) struct Slots<'a> {
    pub(super) run: &'a Run,
    pub(super) jolts: &'a Jolts,
    pub(super) pops: &'a Pops<'a>,
    /// The score that shares are parts of: the round's, or else the run's.
    pub(super) score: u64,
    pub(super) view: &'a View<'a>,
}

/// A slot's card or its graft.
#[derive(Clone, Copy)]
struct Sprite<'a> {
    id: CardId,
    card: &'a CardDef,
    /// The earlier slot that a later copy fires from.
    fires_from: Option<u8>,
    status: Status,
    /// The percentage of the score that would be lost without it.
    share: Option<u32>,
}

/// A slot with a sprite in it, once its panel and its words have been drawn.
struct Filled<'a> {
    cell: Rect,
    face: Face<'a>,
    picture: Rect,
    /// Those of its cards that fire from here.
    firing: Vec<Sprite<'a>>,
    /// From 0 to 1.
    lit: f32,
}

impl Filled<'_> {
    /// It lights up within its own bounds, and so never reaches a neighbour or the heading.
    fn light_up(&self, ui: &mut Ui) {
        let (lit, colour) = (self.lit, self.face.accent());
        if lit > 0.0 {
            let light = Shape::rounded(self.cell, 13.0, colour.alpha(0.14 * lit)).additive();
            ui.push(light.border(2.5, colour.lighten(0.4).alpha(lit)));
        }
    }
}

impl Slots<'_> {
    pub(super) fn show(&self, ui: &mut Ui, rect: Rect) {
        let (run, scale) = (self.run, self.view.layout.scale);
        let held = run.slots();
        let count = match run.setup().mode {
            Mode::Classic => held.len(),
            _ => held.len().max(run.slot_count().into()),
        };
        let room = self
            .show_headings(ui, rect, count)
            .inset_xy(0.0, 4.0 * scale);
        let gap = 5.0 * scale;
        let most_rows = ((room.height() + gap) / (SHORTEST * scale + gap)).max(1.0) as usize;
        let columns = count
            .div_ceil(most_rows)
            .max((room.width() / (220.0 * scale)) as usize)
            .max(1);
        let rows = count.div_ceil(columns);
        let (room, _) = room.split_top(rows as f32 * (TALLEST * scale + gap));
        let (first, help) = match run.setup().mode {
            Mode::Sandbox => (msg!("sandbox-slot-first"), msg!("sandbox-slot-help")),
            _ => (msg!("hud-slot-first"), msg!("hud-slot-help")),
        };
        let side = if columns == 1 && self.view.layout.has_gutters {
            Side::Left
        } else {
            Side::Inside
        };
        let place = |slot: usize| Place {
            id: Id::new("hud-slot").nth(slot),
            label: t!(ui.locale, "held-slot", number = slot + 1),
            holding: Holding::Slot(slot as u8),
            cell: room
                .row(slot / columns, rows, gap)
                .column(slot % columns, columns, gap),
        };
        let places: Vec<_> = (0..count).map(place).collect();
        // What moves goes over all that stands still, which Low then need not draw again.
        let fill = |(held, place)| self.show_slot(ui, held, place, side);
        let filled: Vec<_> = held.iter().zip(&places).map(fill).collect();
        for (slot, place) in places.iter().enumerate().skip(held.len()) {
            show_vacancy(ui, place, (slot == 0).then_some(first), help);
        }
        filled
            .iter()
            .for_each(|slot| slot.face.likeness(ui, slot.picture));
        filled.iter().for_each(|slot| slot.light_up(ui));
        for slot in &filled {
            self.pop_from(ui, slot, side);
        }
    }

    fn show_headings(&self, ui: &mut Ui, rect: Rect, count: usize) -> Rect {
        let (locale, scale, used) = (ui.locale, self.view.layout.scale, self.run.slots().len());
        let title = t!(locale, "hud-sprites", used, count);
        if used == 0 {
            return heading(ui, rect, &title, scale);
        }
        let (line, rest) = rect.split_top(LINE * scale);
        let (left, right) = line.split_left(0.48 * line.width());
        heading(ui, left, &title, scale);
        let label = t!(locale, "slot-share-title");
        let style = TextStyle::display(16.0 * scale, GOLD.mix(DIM, 0.35));
        ui.text(&label, right, style.right().min_size(7.0));
        ui.explain(
            "hud-shares",
            &label,
            right,
            lazy(|| t!(locale, "slot-share-help")),
        );
        rest
    }

    fn sprite(&self, id: CardId, holding: Holding) -> Sprite<'_> {
        let (hand, card) = (self.run.hand(), self.run.content().card(id));
        let first = hand
            .strength(&card.id)
            .and_then(|it| it.slots.first().copied());
        let fires_from = first.filter(|&slot| holding != Holding::Slot(slot));
        let earnings = hand.earnings(&card.id);
        let takings = match self.run.setup().mode.has_rounds() {
            true => earnings.round,
            false => earnings.run,
        };
        // What is credited to a card with no steps is not what the score would lose without it.
        let has_share = card.effect.scores() && self.score > 0 && fires_from.is_none();
        // Rounded up, as in the market, so that 0% means nothing at all.
        Sprite {
            id,
            card,
            fires_from,
            status: hand.readout(&card.id),
            share: has_share.then(|| crate::figures::percent(takings.points, self.score)),
        }
    }

    fn show_slot<'a>(
        &'a self,
        ui: &mut Ui,
        held: &HeldCard,
        place: &Place,
        side: Side,
    ) -> Filled<'a> {
        let (cell, scale) = (place.cell, self.view.layout.scale);
        let own = self.sprite(held.card, place.holding);
        let graft = held.graft.map(|it| self.sprite(it.card, place.holding));
        let firing: Vec<_> = [Some(own), graft]
            .into_iter()
            .flatten()
            .filter(|it| it.fires_from.is_none())
            .collect();
        let pulse = |sprite: Sprite| self.jolts.pulse(sprite.id).0;
        let pulses = (pulse(own), graft.map_or(0.0, pulse));
        let face = Face::held(self.run, held, place.holding).firing(pulses.0, pulses.1);
        let response = ui.control(place.id, &place.label, cell);

        let colour = emblem::colour(own.card);
        ui.panel(cell, colour);
        if firing.iter().any(|it| self.pops.would_fire(&it.card.id)) {
            ui.push(Shape::rounded(cell, 13.0, GOLD.alpha(0.07)));
            ui.push(Shape::rounded(cell, 13.0, GOLD).stroke(3.0));
        }
        let mut inside = cell.inset_xy(4.0, 2.0);
        let mut picture = inside;
        if cell.width() >= NARROWEST_NAMED * scale {
            let across = if graft.is_some() { 1.3 } else { 1.0 };
            picture = inside.cut_left((across * inside.height()).min(0.27 * inside.width()));
            let words = inside.inset_xy(5.0 * scale, 0.0);
            let cover = self
                .pops
                .cover(|credit| side == Side::Inside && is_owed(credit, &firing));
            ui.faded(1.0 - cover, |ui| {
                if draw_lines(ui, &own, graft.as_ref(), words, scale) {
                    draw_gauge(ui, own.status, words, colour);
                }
            });
        }
        if response.hot {
            ui.tooltip(cell, face.tip(ui.locale));
        }
        Filled {
            cell,
            face,
            picture,
            firing,
            lit: pulses.0.max(pulses.1).max(0.6 * response.glow),
        }
    }

    /// A graft's pop is under its host's, or after it where the slot is too low for both.
    fn pop_from(&self, ui: &mut Ui, Filled { cell, firing, .. }: &Filled, side: Side) {
        let stacks = cell.height() >= 48.0 * self.view.layout.scale && firing.len() > 1;
        let groups = firing.chunks(if stacks { 1 } else { 2 });
        let count = groups.len();
        for (index, group) in groups.enumerate() {
            let owed = |credit: &Credit| is_owed(credit, group);
            self.pops
                .draw(ui, cell.row(index, count, 0.0), side, owed, self.view);
        }
    }
}

fn is_owed(credit: &Credit, sprites: &[Sprite]) -> bool {
    matches!(credit, Credit::Source(source) if sprites.iter().any(|it| it.card.id == source.id))
}

impl Sprite<'_> {
    fn status(&self, locale: Locale) -> String {
        match self.fires_from {
            Some(slot) => t!(locale, "face-see-slot", number = slot + 1),
            None => self.status.localized(locale),
        }
    }

    /// Its name and status on one line, and whether that `fits`. If not, it is the status alone.
    fn in_a_line(&self, locale: Locale, fits: impl Fn(&str) -> bool) -> (String, bool) {
        let (name, status) = (self.card.name_in(locale), self.status(locale));
        if status.is_empty() {
            return (name.into_owned(), true);
        }
        let both = t!(locale, "slot-name-status", name, status = &status);
        if fits(&both) {
            (both, true)
        } else {
            (status, false)
        }
    }
}

/// The names and statuses, on as many lines as there is room for. Each card's share stands at the
/// end of its first line. Says whether room is left for a gauge.
fn draw_lines(ui: &mut Ui, own: &Sprite, graft: Option<&Sprite>, room: Rect, scale: f32) -> bool {
    let locale = ui.locale;
    let most = ((room.height() / (LINE * scale)) as usize).max(1);
    let title = TextStyle::display(18.0 * scale, INK);
    let small = |sprite: &Sprite| {
        TextStyle::display(16.0 * scale, emblem::colour(sprite.card).lighten(0.4))
    };
    let fits = |text: &str| small(own).measure(text).x < room.width() - SHARE_WIDTH * scale;
    let apart = |sprite: &Sprite, style| {
        let name = sprite.card.name_in(locale).into_owned();
        vec![
            (name, style, sprite.share),
            (sprite.status(locale), small(sprite), None),
        ]
    };
    let mut lines = match graft {
        None => apart(own, title),
        Some(graft) => {
            let (host_line, host_fits) = own.in_a_line(locale, fits);
            let (graft_line, graft_fits) = graft.in_a_line(locale, fits);
            let host = vec![(host_line, title, own.share)];
            let guest = vec![(graft_line, small(graft), graft.share)];
            match (host_fits, graft_fits) {
                (false, _) if most != 2 => [apart(own, title), guest].concat(),
                (true, false) if most > 2 => [host, apart(graft, small(graft))].concat(),
                _ => [host, guest].concat(),
            }
        }
    };
    lines.retain(|line| !line.0.is_empty());
    lines.truncate(most);
    let has_room = room.height() >= LINE * scale * lines.len() as f32 + 8.0;
    let room = room.middle(f32::MAX, 23.0 * scale * lines.len() as f32);
    for (index, (words, style, share)) in lines.iter().enumerate() {
        let mut line = room.row(index, lines.len(), 0.0);
        if let &Some(percent) = share {
            let style = TextStyle::display(17.0 * scale, if percent > 0 { GOLD } else { DIM });
            let figure = t!(locale, "share-percent", percent);
            ui.text(
                &figure,
                line.cut_right(SHARE_WIDTH * scale),
                style.right().min_size(6.0),
            );
        }
        ui.text(words, line, style.min_size(4.0));
    }
    has_room
}

/// A strip under the words: the charges left, or the way to the card's next firing.
fn draw_gauge(ui: &mut Ui, status: Status, words: Rect, colour: Color) {
    let (lit, of, colour) = match status {
        Status::Charges { left, max } => (left, max, colour),
        Status::Count { at, of } => (at, of, colour),
        Status::Recharging { left, of } => (of.saturating_sub(left), of, DIM),
        _ => return,
    };
    let strip = words.split_bottom(3.0).0.split_right(6.0).1;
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
