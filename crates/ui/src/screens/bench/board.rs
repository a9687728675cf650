//! The board: a table with the held sprites along its top and down its side, and each pair's
//! result where a row meets a column.

use pomona_canvas::{Color, Rect, Shape, Vec2, vec2};
use pomona_describe::{Localized, Named};
use pomona_locale::t;
use pomona_rules::{CardId, HeldCard, Holding, Run};

use super::picks::Picks;
use crate::cards::Face;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GLASS, INK, NIGHT, VIOLET};
use crate::kit::{Id, Response, Ui};
use crate::portrait;
use crate::screens::gallery::{self, Badge, GAP, READOUT, label};
use crate::screens::hand;

const WIDEST_PITCH: f32 = 150.0;
/// A held card's plate has room for its family's name from this width.
const NAMED: f32 = 68.0;
const LEAST_RESULT: f32 = 52.0;
/// A result shows its rank from this width.
const RANKED: f32 = 48.0;
const POCKET: f32 = 54.0;

struct Pair {
    slots: [u8; 2],
    card: CardId,
    rank: u8,
    badge: Option<Badge>,
}

#[derive(Clone, Copy)]
pub(super) enum Spot {
    Held(Holding),
    Pair([u8; 2]),
}

#[derive(Default)]
pub(super) struct Board {
    pairs: Vec<Pair>,
}

/// Where things stand. The held sprites are row 0, and slot `a` with a later slot `b` is in column
/// `b` of row `a + 1`. That row begins in column `a`, with its sprite's likeness.
#[derive(Clone, Copy)]
struct Lattice {
    first: Vec2,
    pitch: f32,
}

impl Lattice {
    fn new(area: Rect, slots: usize) -> Lattice {
        let count = slots.max(1) as f32;
        let pitch = (area.size().min_element() / count).min(WIDEST_PITCH);
        let first = area.center() - (count - 1.0) * pitch / 2.0;
        Lattice { first, pitch }
    }

    fn at(self, column: u8, row: u8) -> Vec2 {
        self.first + vec2(column.into(), row.into()) * self.pitch
    }

    fn centre(self, [a, b]: [u8; 2]) -> Vec2 {
        self.at(b, if a == b { 0 } else { a + 1 })
    }

    /// A result gives up some room for the bands to show, unless it has little.
    fn cell(self, slots: [u8; 2]) -> Rect {
        let share = if slots[0] == slots[1] { 0.92 } else { 0.8 };
        let side = (share * self.pitch).max((0.9 * self.pitch).min(LEAST_RESULT));
        Rect::from_center(self.centre(slots), Vec2::splat(side))
    }

    /// Slot `a`'s row, as far as column `b`.
    fn row(self, [a, b]: [u8; 2]) -> Rect {
        self.band(self.at(a, a + 1), self.at(b, a + 1))
    }

    /// Slot `b`'s column, as far as the row of `a`.
    fn column(self, [a, b]: [u8; 2]) -> Rect {
        self.band(self.at(b, 0), self.at(b, a + 1))
    }

    fn band(self, min: Vec2, max: Vec2) -> Rect {
        Rect { min, max }.inset(-0.44 * self.pitch)
    }

    fn light(self, ui: &mut Ui, slots: [u8; 2], color: Color) {
        for band in [self.row(slots), self.column(slots)] {
            ui.push(Shape::rounded(band, 0.2 * self.pitch, color));
        }
    }
}

impl Board {
    pub(super) fn new(run: &Run) -> Board {
        let count = run.slots().len() as u8;
        let all = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
        let pairs = all.filter_map(|slots| {
            let fusion = run.preview_fusion(&slots).ok()?;
            Some(Pair {
                slots,
                card: fusion.card,
                rank: fusion.rank,
                badge: Badge::of(run.content(), &fusion.steps),
            })
        });
        Board {
            pairs: pairs.collect(),
        }
    }

    /// The pair to open on: an evolution if there is one, or else the first.
    pub(super) fn best(&self) -> Option<[u8; 2]> {
        let evolution = (self.pairs.iter()).find(|pair| pair.badge == Some(Badge::Evolution));
        evolution.or(self.pairs.first()).map(|pair| pair.slots)
    }

    /// Returns what was just chosen.
    pub(super) fn show(&self, ui: &mut Ui, run: &Run, picks: &Picks, area: Rect) -> Option<Spot> {
        let (mut area, readout, mut strip) = divide(area);
        ui.soft_shadow(area, 0.55);
        let heading = label(17.0, VIOLET.lighten(0.4)).centered();
        let title = area.cut_top(28.0);
        let lattice = Lattice::new(area, run.slots().len());
        let lowered = lattice.first.y - lattice.pitch / 2.0 - area.min.y;
        let title = title.translate(vec2(0.0, lowered - 3.0));
        ui.text(&t!(ui.locale, "bench-board"), title, heading);
        let pockets = (run.pockets().len() as f32 * POCKET).min(0.6 * strip.width());
        let spots = self.declare(ui, run, lattice, strip.cut_right(pockets));
        let hot = spots.iter().find(|(.., response)| response.hot);
        let hot = hot.map(|&(spot, ..)| spot);

        self.draw_table(ui, run, picks, lattice, hot);
        for &(spot, rect, response) in &spots {
            match spot {
                Spot::Held(holding) => {
                    let is_parent = matches!((hot, holding),
                        (Some(Spot::Pair(slots)), Holding::Slot(slot)) if slots.contains(&slot));
                    let glow = response.glow.max(f32::from(is_parent));
                    draw_held(ui, run, picks, holding, rect, glow);
                }
                Spot::Pair(slots) => {
                    if let Some(pair) = self.pair(slots) {
                        pair.draw(ui, run, rect, picks.starts_with(slots), response.glow);
                    }
                }
            }
        }
        // A sign that no pair wears would read as a claim about the one that is picked.
        let mut worn = vec![Badge::Evolution, Badge::RankUp];
        worn.retain(|&badge| self.pairs.iter().any(|pair| pair.badge == Some(badge)));
        for (index, badge) in worn.into_iter().enumerate() {
            badge.tag(ui, strip.row(index, 2, 0.0));
        }
        match hot.and_then(|spot| self.describe(ui, run, spot)) {
            Some((title, face)) => gallery::readout(ui, &title, &face, readout),
            None => gallery::advice(ui, &t!(ui.locale, "bench-board-help"), readout),
        }
        let chosen = spots.iter().find(|(.., response)| response.activated);
        chosen.map(|&(spot, ..)| spot)
    }

    fn pair(&self, slots: [u8; 2]) -> Option<&Pair> {
        self.pairs.iter().find(|pair| pair.slots == slots)
    }

    fn declare(
        &self,
        ui: &mut Ui,
        run: &Run,
        lattice: Lattice,
        pockets: Rect,
    ) -> Vec<(Spot, Rect, Response)> {
        let (locale, mut spots) = (ui.locale, Vec::new());
        let mut add = |spot, id: Id, name: &str, rect| {
            spots.push((spot, rect, ui.control(id, name, rect)));
        };
        for slot in 0..run.slots().len() as u8 {
            let (holding, name) = (
                Holding::Slot(slot),
                t!(locale, "held-slot", number = slot + 1),
            );
            add(
                Spot::Held(holding),
                hand::id(holding),
                &name,
                lattice.cell([slot; 2]),
            );
        }
        for (index, &Pair { slots, .. }) in self.pairs.iter().enumerate() {
            let name = t!(locale, "bench-pair", a = slots[0] + 1, b = slots[1] + 1);
            let id = Id::new("bench-pair").nth(index);
            add(Spot::Pair(slots), id, &name, lattice.cell(slots));
        }
        for pocket in 0..run.pockets().len() {
            let holding = Holding::Pocket(pocket as u8);
            let name = t!(locale, "held-pocket", number = pocket + 1);
            let rect = pockets.column(pocket, run.pockets().len(), 4.0);
            add(Spot::Held(holding), hand::id(holding), &name, rect);
        }
        spots
    }

    fn draw_table(&self, ui: &mut Ui, run: &Run, picks: &Picks, at: Lattice, hot: Option<Spot>) {
        let last = run.slots().len().saturating_sub(1) as u8;
        let rows = || (0..last).zip(run.slots());
        for (slot, _) in rows() {
            for band in [at.row([slot, last]), at.column([slot, slot + 1])] {
                ui.push(Shape::rounded(band, 0.2 * at.pitch, VIOLET.alpha(0.1)));
            }
        }
        if let Some(Spot::Pair(slots)) = hot {
            at.light(ui, slots, VIOLET.alpha(0.25));
        }
        if let Some(pair) = self.pairs.iter().find(|it| picks.starts_with(it.slots)) {
            at.light(ui, pair.slots, INK.alpha(0.16));
        }
        for (slot, held) in rows() {
            let (head, card) = (at.at(slot, slot + 1), run.content().card(held.card));
            portrait::draw(ui, card, head - vec2(0.1 * at.pitch, 0.0), 0.29 * at.pitch);
            let (sign, arm) = (head + vec2(0.35 * at.pitch, 0.0), 0.08 * at.pitch);
            for reach in [vec2(arm, 0.0), vec2(0.0, arm)] {
                ui.push(Shape::line(sign - reach, sign + reach, 0.5 * arm, INK));
            }
        }
    }

    fn describe<'a>(&self, ui: &Ui, run: &'a Run, spot: Spot) -> Option<(String, Face<'a>)> {
        let (locale, content) = (ui.locale, run.content());
        let name = |card| content.card(card).name_in(locale);
        Some(match spot {
            Spot::Held(holding) => {
                let HeldCard { card, rank, .. } = run.held(holding).ok()?;
                let class = gallery::pedigree(locale, content, card);
                let title = t!(locale, "gallery-named", name = name(card), class);
                (title, Face::apart(run, card, rank, None))
            }
            Spot::Pair(slots) => {
                let &Pair { card, rank, .. } = self.pair(slots)?;
                let [a, b] = slots.map(|slot| name(run.slots()[usize::from(slot)].card));
                let title = t!(locale, "bench-sum", a, b, result = name(card));
                (title, Face::apart(run, card, rank, None))
            }
        })
    }
}

/// The room for the lattice, for the readout, and for the legend and the pockets.
fn divide(mut area: Rect) -> (Rect, Rect, Rect) {
    if area.width() > 1.1 * area.height() {
        let notes = area.cut_right(0.38 * area.width()).split_left(GAP).1;
        let mut notes = notes.middle(f32::MAX, 250.0);
        let strip = notes.cut_bottom(POCKET);
        return (area, notes.split_bottom(GAP).1, strip);
    }
    let spare = area.height() - area.width() - POCKET - READOUT - 40.0;
    // The longest lines take a third row at this width.
    let readout = area.cut_bottom(READOUT + spare.clamp(20.0, 50.0));
    area.cut_bottom(6.0);
    let strip = area.cut_bottom(POCKET - 4.0);
    (area, readout, strip)
}

impl Pair {
    fn draw(&self, ui: &mut Ui, run: &Run, rect: Rect, is_picked: bool, glow: f32) {
        // A rank's badge would hide too much of a smaller portrait.
        let rank = if rect.width() < RANKED { 1 } else { self.rank };
        let face = Face::apart(run, self.card, rank, None);
        let (centre, radius) = (rect.center(), rect.width() * 0.48);
        let edge = self.badge.map_or(face.accent().alpha(0.55), Badge::color);
        if self.badge == Some(Badge::Evolution) {
            let burst = Shape::star(centre, radius * 1.2, radius * 0.98, 14, edge);
            ui.push(burst.glow(12.0, edge.alpha(0.5)));
        }
        let fill = GLASS.mix(face.accent(), if is_picked { 0.35 } else { 0.1 });
        ui.push(Shape::circle(centre, radius, fill).gradient(NIGHT));
        ui.push(if is_picked {
            Shape::ring(centre, radius, 4.5, INK).glow(10.0, INK.alpha(0.5))
        } else {
            Shape::ring(centre, radius, 1.8, edge)
        });
        ui.focus_ring(rect.inset(-3.0), rect.width() / 2.0 + 3.0, glow, VIOLET);
        face.likeness(ui, rect.scaled(0.9));
        if let Some(badge) = self.badge {
            badge.draw(ui, rect.at(0.88, 0.14), (radius * 0.32).clamp(9.0, 15.0));
        }
    }
}

/// A picked card is numbered in the order of fusing.
fn draw_held(ui: &mut Ui, run: &Run, picks: &Picks, holding: Holding, rect: Rect, glow: f32) {
    let Ok(held) = run.held(holding) else { return };
    let face = Face::apart(run, held.card, held.rank, held.graft);
    let card = run.content().card(held.card);
    let order = picks.holdings().position(|input| input == holding);
    let corner = (rect.size().min_element() * 0.25).min(14.0);
    ui.panel(rect, face.accent());
    ui.focus_ring(rect.inset(-3.0), corner + 3.0, glow, VIOLET);
    let mut inside = rect.inset(3.0);
    if let Some(family) = card.family.filter(|_| rect.width() >= NAMED) {
        let style = label(16.0, face.accent().lighten(0.4)).centered();
        ui.text(&family.localized(ui.locale), inside.cut_bottom(20.0), style);
    }
    let can_be_used = card.family.is_some() || card.ritual.is_some();
    ui.faded(if can_be_used { 1.0 } else { 0.45 }, |ui| {
        face.likeness(ui, inside)
    });
    if let Some(order) = order {
        ui.push(Shape::rounded(rect, corner, INK).stroke(3.0));
        let tab = Rect::from_center(rect.at(1.0, 0.0) + vec2(-7.0, 7.0), Vec2::splat(21.0));
        ui.push(Shape::rounded(tab, 6.0, INK).gradient(DIM.lighten(0.5)));
        ui.text(&(order + 1).to_string(), tab, label(16.0, NIGHT).centered());
    }
}
