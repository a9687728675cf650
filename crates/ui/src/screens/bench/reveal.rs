//! The moment of fusing: the inputs whirl together and the result bursts out.

use std::f32::consts::TAU;

use pomona_canvas::{Color, Cue, Rect, Shape, Transform, Vec2, vec2};
use pomona_locale::{msg, t};
use pomona_rules::{CardId, Content, HeldCard, Run};

use crate::cards::Face;
use crate::emblem;
use crate::kit::ease::{lerp, out_back, out_cubic};
use crate::kit::layout::Cut;
use crate::kit::theme::{GOLD, NIGHT, VIOLET};
use crate::kit::{Action, Gesture, Ui};
use crate::portrait;
use crate::screens::scenery::rays;

/// Seconds from the start.
const BURST: f32 = 1.0;
const SETTLED: f32 = 1.8;

pub(super) struct Reveal {
    inputs: Vec<CardId>,
    result: HeldCard,
    /// Whether the Almanac did not have it yet.
    discovered: bool,
    clock: f32,
}

impl Reveal {
    pub(super) fn new(inputs: Vec<CardId>, result: HeldCard, discovered: bool) -> Reveal {
        Reveal {
            inputs,
            result,
            discovered,
            clock: 0.0,
        }
    }

    /// Returns whether the player has seen enough.
    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run) -> bool {
        let whirling = self.clock < BURST;
        ui.run_clock(&mut self.clock, SETTLED);
        if ui.reduced_motion() {
            self.clock = SETTLED;
        } else if whirling
            && (ui.pressed(Action::Confirm) || matches!(ui.gesture(), Some(Gesture::Press(_))))
        {
            self.clock = BURST;
        }
        if whirling && self.clock >= BURST {
            ui.cue(if self.discovered {
                Cue::Discover
            } else {
                Cue::Sparkle { pan: 0.0 }
            });
        }
        ui.scrim(0.3);
        let mut column = ui
            .page()
            .middle(620.0, if ui.portrait() { 1000.0 } else { 690.0 });
        let (title, button) = (
            column.cut_top(76.0),
            column.cut_bottom(76.0).middle(280.0, 54.0),
        );
        if self.clock < BURST {
            self.whirl(ui, run.content(), column.center());
            return false;
        }
        self.burst(ui, run, column.inset(12.0));
        let (words, color) = if self.discovered {
            (t!(ui.locale, "bench-discovered"), GOLD)
        } else {
            (t!(ui.locale, "bench-fused"), VIOLET)
        };
        ui.heading(&words, title, 48.0, color);
        ui.button(
            ui.labelled(msg!("bench-keep"), button)
                .key(Action::Confirm)
                .primary(),
        ) || ui.pressed(Action::Back)
    }

    fn whirl(&self, ui: &mut Ui, content: &Content, centre: Vec2) {
        let place = |index: usize, progress: f32| {
            let angle = TAU * (index as f32 / self.inputs.len() as f32 + 1.5 * progress.powi(2));
            centre + Vec2::from_angle(angle) * 210.0 * (1.0 - progress.powi(3))
        };
        let progress = self.clock / BURST;
        ui.push(
            Shape::circle(centre, 70.0 * progress, VIOLET.lighten(progress))
                .blur(60.0)
                .additive(),
        );
        for (index, &card) in self.inputs.iter().enumerate() {
            let card = content.card(card);
            for step in 1..12u8 {
                let (back, size) = (f32::from(step) * 0.012, 1.0 - f32::from(step) / 12.0);
                let trail = Shape::circle(
                    place(index, (progress - back).max(0.0)),
                    30.0 * size,
                    emblem::colour(card).alpha(0.3),
                );
                ui.push(trail.blur(12.0).additive());
            }
            portrait::draw(ui, card, place(index, progress), lerp(64.0, 30.0, progress));
        }
    }

    fn burst(&self, ui: &mut Ui, run: &Run, area: Rect) {
        let face = Face::apart(run, self.result.card, self.result.rank, self.result.graft);
        let (centre, progress) = (area.center(), (self.clock - BURST) / (SETTLED - BURST));
        let (spread, left) = (out_cubic(progress), 1.0 - progress);
        rays(ui, centre, 560.0 * spread.max(0.01), face.accent());
        ui.transformed(
            Transform::scale_about(centre, lerp(0.2, 1.0, out_back(progress * 2.0))),
            |ui| {
                let card = Face::fitted(area);
                ui.push(Shape::rect(card, NIGHT.alpha(0.5)).glow(30.0, face.accent().alpha(0.25)));
                face.full(ui, card);
            },
        );
        if left > 0.0 {
            ui.push(
                Shape::ring(
                    centre,
                    520.0 * spread,
                    14.0 * left,
                    face.accent().lighten(0.5).alpha(left),
                )
                .additive(),
            );
            ui.push(
                Shape::circle(centre, 260.0, Color::WHITE.alpha(left.powi(4)))
                    .blur(200.0)
                    .additive(),
            );
            for spark in 0..28u8 {
                let reach = (260.0 + f32::from(spark % 5) * 55.0) * spread;
                let at = centre
                    + Vec2::from_angle(f32::from(spark) * 2.4) * reach
                    + vec2(0.0, 60.0 * progress.powi(2));
                ui.push(Shape::star(
                    at,
                    16.0 * left,
                    5.0 * left,
                    4,
                    GOLD.mix(face.accent(), f32::from(spark % 2)),
                ));
            }
        }
    }
}
