//! A ritual does nothing in the bucket, so its demo is the offering: three sprites become one.

use std::f32::consts::TAU;
use std::sync::Arc;

use pomona_canvas::{Rect, Shape, TextStyle, Vec2};
use pomona_describe::Named;
use pomona_rules::{CardId, Content, Run};

use super::Loop;
use crate::kit::Ui;
use crate::kit::ease::{out_back, out_cubic};
use crate::kit::layout::Cut;
use crate::kit::theme::GOLD;
use crate::{emblem, portrait};

/// Seconds into the loop at which the sprites start to circle in, and meet.
const GATHER: f32 = 1.2;
const MEET: f32 = 2.1;
const LENGTH: f32 = 4.4;

pub(super) struct Ritual {
    content: Arc<Content>,
    offered: Vec<CardId>,
    result: CardId,
    clock: f32,
}

impl Ritual {
    /// None unless `card` is a ritual that the stage's sprites meet.
    pub(super) fn new(stage: &Run, card: CardId) -> Option<Ritual> {
        let pocket = stage.pockets().iter().position(|held| held.card == card)?;
        let preview = stage.preview_ritual(pocket as u8).ok()?;
        let slots = preview.slots.iter();
        Some(Ritual {
            content: stage.content().clone(),
            offered: slots
                .map(|&it| stage.slots()[usize::from(it)].card)
                .collect(),
            result: preview.card,
            clock: 0.0,
        })
    }
}

impl Loop for Ritual {
    fn length(&self) -> f32 {
        LENGTH
    }

    fn still(&self) -> f32 {
        MEET + 1.0
    }

    fn now(&self) -> f32 {
        self.clock
    }

    fn seek(&mut self, _: &Ui, to: f32) {
        self.clock = to;
    }

    fn draw(&mut self, ui: &mut Ui, rect: Rect) {
        let mut inside = rect.inset(8.0);
        let foot = inside.cut_bottom(42.0);
        let (centre, reach) = (inside.center(), inside.size().min_element() / 2.0);
        let result = self.content.card(self.result);
        let colour = emblem::colour(result);
        if self.clock < MEET {
            let gathered = ((self.clock - GATHER) / (MEET - GATHER)).max(0.0).powi(2);
            let orbit = 0.58 * reach * (1.0 - gathered);
            ui.push(
                Shape::ring(centre, orbit, 2.0, colour.alpha(0.6)).glow(8.0, colour.alpha(0.4)),
            );
            for (index, &card) in self.offered.iter().enumerate() {
                let turn = index as f32 / self.offered.len() as f32 - 0.25 + 0.6 * gathered;
                let at = centre + Vec2::from_angle(TAU * turn) * orbit;
                portrait::firing(ui, self.content.card(card), at, 0.42 * reach, gathered);
            }
            return;
        }
        let since = self.clock - MEET;
        let side = inside.split_left(36.0).0.middle(36.0, 120.0);
        for (index, &card) in self.offered.iter().enumerate() {
            let at = side.row(index, self.offered.len(), 0.0).center();
            let radius = 17.0 * out_cubic(since / 0.6 - 0.5);
            portrait::draw(ui, self.content.card(card), at, radius);
        }
        let spread = out_cubic(since / 0.6);
        ui.push(Shape::circle(centre, 0.6 * reach, colour.alpha(0.35)).blur(0.35 * reach));
        ui.push(Shape::ring(
            centre,
            reach * spread,
            4.0,
            GOLD.alpha(1.0 - spread),
        ));
        let radius = 0.8 * reach * out_back(since / 0.35);
        portrait::firing(ui, result, centre, radius, 1.0 - spread);
        let style = TextStyle::display(17.0, colour.lighten(0.4)).centered();
        ui.text(
            &result.name_in(ui.locale),
            foot,
            style.wrapped().min_size(8.0),
        );
    }
}
