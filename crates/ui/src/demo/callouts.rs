//! What the card has just done, said where it did it: its portrait firing, and "+100 points".

use pomona_canvas::{Color, Rect, Shape, TextStyle, vec2};
use pomona_describe::Localized;
use pomona_locale::{Locale, msg, t};
use pomona_rules::effects::{Change, Grant};
use pomona_rules::{CardDef, CardId, Content};

use super::Lens;
use super::watch::{Callout, Words};
use crate::kit::Ui;
use crate::kit::ease::out_cubic;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, GOLD, MULT, NIGHT, POINTS};
use crate::{emblem, figures, portrait};

/// In seconds.
const LIFE: f32 = 1.5;
const FADE: f32 = 0.25;
const PULSE: f32 = 0.5;
/// Callouts stand in rows this high, so that none can cover another.
const ROW: f32 = 34.0;
/// How far over the middle of what happened its callout starts, in world pixels.
const CLEARANCE: f32 = 62.0;

struct Raised {
    callout: Callout,
    age: f32,
    /// Seconds since it was last said, which it may be again while it shows.
    since: f32,
    /// From the top. It is chosen when it is first drawn.
    row: Option<usize>,
}

/// Oldest first.
#[derive(Default)]
pub(super) struct Callouts(Vec<Raised>);

impl Callouts {
    pub(super) fn raise(&mut self, callout: Callout) {
        let is_same = |it: &&mut Raised| {
            let (card, words) = (it.callout.card, it.callout.words);
            // A firing with nothing to say only stirs the portrait that is already up.
            let is_bare = callout.words == Words::Fired && words != Words::Bullseye;
            card == callout.card && (words == callout.words || is_bare) && it.since < PULSE
        };
        match self.0.iter_mut().find(is_same) {
            Some(raised) => raised.since = 0.0,
            None => {
                // A bare portrait gives way to whatever the card does next.
                self.0.retain(|it| it.callout.words != Words::Fired);
                self.0.push(Raised {
                    callout,
                    age: 0.0,
                    since: 0.0,
                    row: None,
                });
            }
        }
    }

    pub(super) fn age(&mut self, seconds: f32) {
        self.0.retain_mut(|raised| {
            raised.age += seconds;
            raised.since += seconds;
            raised.since < LIFE
        });
    }

    /// From 1, as `card` fires, down to 0.
    pub(super) fn pulse(&self, card: CardId) -> f32 {
        let own = self.0.iter().filter(|it| it.callout.card == card);
        own.map(Raised::pulse).fold(0.0, f32::max)
    }

    /// Gives each new callout the nearest free row over its place, or else the oldest one's row.
    /// Returns the rows in use.
    pub(super) fn place(&mut self, lens: Lens) -> Vec<Rect> {
        let rows = ((lens.view.height() / ROW) as usize).max(1);
        self.0.retain(|it| it.row.is_none_or(|row| row < rows));
        while let Some(index) = self.0.iter().position(|it| it.row.is_none()) {
            let over = lens
                .camera
                .to_screen(self.0[index].callout.at + vec2(0.0, CLEARANCE));
            let wanted = ((over.y - lens.view.min.y) / ROW - 0.9) as usize;
            let wanted = wanted.min(rows - 1);
            // The lowest row would hide the fruit.
            let mut choices = (0..=wanted).rev().chain(wanted + 1..rows - 1);
            match choices.find(|&row| self.0.iter().all(|it| it.row != Some(row))) {
                Some(row) => self.0[index].row = Some(row),
                None => drop(self.0.remove(0)),
            }
        }
        self.0.iter().map(|it| it.strip(lens)).collect()
    }

    pub(super) fn draw(&self, ui: &mut Ui, content: &Content, lens: Lens) {
        for raised in &self.0 {
            let alpha = out_cubic(raised.age / 0.12).min((LIFE - raised.since) / FADE);
            ui.faded(alpha, |ui| raised.draw(ui, content, lens));
        }
    }
}

impl Raised {
    fn pulse(&self) -> f32 {
        (1.0 - self.since / PULSE).max(0.0)
    }

    fn strip(&self, lens: Lens) -> Rect {
        let above = self.row.unwrap_or(0) as f32 * ROW;
        lens.view.split_top(above).1.split_top(ROW).0
    }

    fn draw(&self, ui: &mut Ui, content: &Content, lens: Lens) {
        let Callout { card, words, at } = self.callout;
        let (card, strip) = (content.card(card), self.strip(lens));
        let (text, colour) = say(words, card, ui.locale);
        let size = if strip.width() < 220.0 { 16.5 } else { 19.0 };
        let style = TextStyle::display(size, colour.lighten(0.35)).centered();
        let written = if text.is_empty() {
            0.0
        } else {
            style.measure(&text).x + 16.0
        };
        let has_face = words != Words::Bullseye && written + ROW <= strip.width();
        let width = (written + ROW * f32::from(has_face)).min(strip.width());
        let at = lens.camera.to_screen(at);
        let x = if strip.max.y < at.y - 0.4 * CLEARANCE * lens.camera.zoom {
            at.x - width / 2.0
        } else if at.x < strip.center().x {
            // Its row is level with what happened, so it stands aside.
            strip.max.x
        } else {
            strip.min.x
        };
        let x = x.min(strip.max.x - width).max(strip.min.x);
        let mut plate = Rect::new(x, strip.min.y, width, ROW).inset_xy(0.0, 2.0);
        let light = colour.alpha(0.25 + 0.5 * self.pulse());
        ui.push(Shape::pill(plate, NIGHT.mix(colour, 0.16).alpha(0.92)).glow(9.0, light));
        ui.push(Shape::pill(plate, colour.alpha(0.8)).stroke(1.5));
        if has_face {
            let centre = plate.cut_left(ROW).center();
            portrait::firing(ui, card, centre, ROW * 0.56, self.pulse());
        }
        if !text.is_empty() {
            ui.text(&text, plate.inset_xy(4.0, 0.0), style.min_size(8.0));
        }
    }
}

fn say(words: Words, card: &CardDef, locale: Locale) -> (String, Color) {
    let sign = |positive| if positive { "+" } else { "-" };
    match words {
        Words::Step(Change::Times(factor)) => {
            let value = figures::decimal(locale, factor);
            (t!(locale, "receipt-times", value), AMBER)
        }
        Words::Step(Change::Points(added)) => {
            let (sign, value) = (
                sign(added.is_positive()),
                figures::decimal(locale, added.abs()),
            );
            (t!(locale, "receipt-points", sign, value), POINTS)
        }
        Words::Step(Change::Mult(added)) => {
            let (sign, value) = (
                sign(added.is_positive()),
                figures::decimal(locale, added.abs()),
            );
            (t!(locale, "receipt-mult", sign, value), MULT)
        }
        Words::Grant(grant) => {
            let (message, count) = match grant {
                Grant::Coins(count) => (msg!("popup-coins"), count),
                Grant::Drops(count) => (msg!("popup-drops"), count),
                Grant::Rerolls(count) => (msg!("popup-rerolls"), count),
            };
            let arguments = [
                ("sign", sign(count >= 0).into()),
                ("count", count.unsigned_abs().into()),
            ];
            (locale.format(message, &arguments), GOLD)
        }
        Words::Mark(mark) => (mark.localized(locale), emblem::colour(card)),
        Words::Lent(ranks) => (t!(locale, "demo-lent", ranks), GOLD),
        Words::Blast => (t!(locale, "demo-blast"), AMBER),
        Words::Bullseye => (t!(locale, "popup-bullseye"), GOLD),
        Words::Fired => (String::new(), emblem::colour(card)),
    }
}
