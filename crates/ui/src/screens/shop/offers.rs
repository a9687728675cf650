//! Every offer, face up. A card is only ever read: its buttons are what buy it.

use pomona_canvas::{Cue, Rect, Shape, Transform, Vec2, vec2};
use pomona_rules::Command;

use super::attention::{Attention, Subject};
use super::deal::Deal;
use super::offer_card::{self, Form};
use super::purchase;
use crate::kit::ease::{lerp, out_back, out_cubic};
use crate::kit::layout::Cut;
use crate::kit::theme::NIGHT;
use crate::kit::{Id, Ui};

const GAP: f32 = 10.0;
/// The least room for a card that stands upright, and the most that it can use.
const LEAST_UPRIGHT: Vec2 = vec2(165.0, 262.0);
const MOST_UPRIGHT: Vec2 = vec2(360.0, 500.0);
/// The proportions that suit a card upright, and on its side.
const UPRIGHT: Vec2 = vec2(220.0, 350.0);
const LYING: Vec2 = vec2(250.0, 180.0);

/// Times, in seconds.
const ENTER: f32 = 0.18;
const ENTER_APART: f32 = 0.04;
const ALL_ENTERED: f32 = 0.48;
const FLY: f32 = 0.34;
const FLY_APART: f32 = 0.09;
const ALL_FLOWN: f32 = 0.7;
const FLASH: f32 = 0.5;

pub(super) fn id(index: u8) -> Id {
    Id::new("offer").nth(index.into())
}

#[derive(Default)]
pub(super) struct Offers {
    /// Seconds since they were dealt.
    entered: f32,
    /// Whether they fly in from the middle, out of a pack.
    from_a_pack: bool,
    pub(super) flash: Flash,
}

/// The offer bought last, and the seconds since.
#[derive(Default)]
pub(super) struct Flash(Option<(u8, f32)>);

impl Flash {
    pub(super) fn start(&mut self, index: u8) {
        self.0 = Some((index, 0.0));
    }

    /// Falls from 1, as the offer is bought, to 0.
    pub(super) fn pulse(&mut self, ui: &mut Ui, index: u8) -> f32 {
        match &mut self.0 {
            Some((bought, since)) if *bought == index => {
                ui.run_clock(since, FLASH);
                1.0 - *since / FLASH
            }
            _ => 0.0,
        }
    }
}

impl Offers {
    pub(super) fn out_of_a_pack() -> Offers {
        Offers {
            from_a_pack: true,
            ..Offers::default()
        }
    }

    /// Returns the purchase that the player asked for, if any.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        deals: &[Deal],
        area: Rect,
        attention: &mut Attention,
    ) -> Option<Command> {
        self.run_clock(ui, deals.len());
        let (cells, upright) = grid(deals.len(), area);
        let lines: Vec<_> = deals
            .iter()
            .map(|deal| deal.goods.line(ui.locale))
            .collect();
        let form = match cells.first() {
            Some(&cell) if upright => Form::upright(cell, deals, &lines),
            _ => Form::Lying,
        };
        let mut purchase = None;
        for (index, ((deal, line), cell)) in (0..).zip(deals.iter().zip(&lines).zip(cells)) {
            let (face, foot) = form.split(cell, deal);
            let response = ui.control(id(index), &deal.goods.name(ui.locale), face);
            attention.notice(ui, Subject::Offer(index), response);
            // A pointer has Details to press, and may only have meant to bring up the demo.
            attention.wants_details |= response.activated && ui.device().has_keys();

            let entrance = self.entrance(ui, index, cell, area);
            let pulse = self.flash.pulse(ui, index);
            let asked = ui.transformed(entrance, |ui| {
                let is_read = attention.subject == Subject::Offer(index);
                draw_hologram(ui, deal, cell, is_read, response.glow);
                offer_card::draw(ui, deal, line, face, form, pulse);
                purchase::show(ui, deal, index, foot, form, attention)
            });
            draw_flash(ui, deal, cell, pulse);
            purchase = purchase.or(asked);
        }
        purchase
    }

    /// Each thing that leaves a pack sounds a note higher.
    fn run_clock(&mut self, ui: &mut Ui, count: usize) {
        let before = self.entered;
        let length = if self.from_a_pack {
            ALL_FLOWN
        } else {
            ALL_ENTERED
        };
        ui.run_clock(&mut self.entered, length);
        for rung in (0..count as u8).filter(|_| self.from_a_pack) {
            if (before..self.entered).contains(&(f32::from(rung) * FLY_APART)) {
                let multiplies = usize::from(rung) + 1 == count;
                ui.cue(Cue::Step { rung, multiplies });
            }
        }
    }

    fn entrance(&self, ui: &Ui, index: u8, cell: Rect, area: Rect) -> Transform {
        if self.from_a_pack && !ui.reduced_motion() {
            let flown = (self.entered - f32::from(index) * FLY_APART) / FLY;
            return Transform {
                offset: (area.center() - cell.center()) * (1.0 - out_cubic(flown)),
                alpha: out_cubic(2.0 * flown),
                ..Transform::scale_about(cell.center(), lerp(0.2, 1.0, out_back(flown)))
            };
        }
        let entered = out_cubic((self.entered - f32::from(index) * ENTER_APART) / ENTER);
        let rise = if ui.reduced_motion() { 0.0 } else { 14.0 };
        Transform {
            alpha: entered,
            ..Transform::shift(vec2(0.0, rise * (1.0 - entered)))
        }
    }
}

pub(super) fn draw_flash(ui: &mut Ui, deal: &Deal, cell: Rect, pulse: f32) {
    if pulse > 0.0 && !ui.reduced_motion() {
        let light = deal.goods.accent().lighten(0.7).alpha(0.6 * pulse.powi(3));
        ui.push(Shape::rect(cell, light).glow(24.0, light).additive());
    }
}

/// The one that is being read is lit, and has an edge all round.
pub(super) fn draw_hologram(ui: &mut Ui, deal: &Deal, cell: Rect, is_read: bool, glow: f32) {
    let accent = deal.goods.accent();
    let light = 0.04 + 0.05 * glow + 0.13 * f32::from(is_read);
    ui.push(Shape::rect(cell, NIGHT.mix(accent, light).alpha(0.86)).gradient(NIGHT.alpha(0.9)));
    if is_read {
        ui.push(
            Shape::rect(cell, accent.alpha(0.55))
                .stroke(1.2)
                .glow(12.0, accent.alpha(0.3)),
        );
    }
    ui.faded(if deal.sold { 0.4 } else { 1.0 }, |ui| {
        ui.brackets(cell, accent)
    });
    ui.focus_ring(cell, 2.0, glow * f32::from(ui.device().has_keys()), accent);
}

/// A cell for each of `count` offers, and whether they have room to stand upright.
fn grid(count: usize, area: Rect) -> (Vec<Rect>, bool) {
    let cell = |rows: usize| {
        area.row(0, rows, GAP)
            .column(0, count.div_ceil(rows), GAP)
            .size()
    };
    let best = |shape: Vec2, least: Vec2| {
        let fit = |rows: &usize| (cell(*rows) / shape).min_element();
        let choices = (1..=count)
            .rev()
            .filter(|&rows| cell(rows).cmpge(least).all());
        choices.max_by(|a, b| fit(a).total_cmp(&fit(b)))
    };
    let upright = best(UPRIGHT, LEAST_UPRIGHT);
    let rows = upright.or(best(LYING, Vec2::ZERO)).unwrap_or(1);
    let (columns, size) = (count.div_ceil(rows), cell(rows).min(MOST_UPRIGHT));
    let cells = (0..count).map(|index| {
        let (row, column) = (index / columns, index % columns);
        let in_row = columns.min(count - row * columns);
        let width = in_row as f32 * (size.x + GAP) - GAP;
        let strip = area.row(row, rows, GAP).middle(width, size.y);
        strip.column(column, in_row, GAP)
    });
    (cells.collect(), upright.is_some())
}
