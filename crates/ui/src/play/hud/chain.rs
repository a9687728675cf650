//! The chain counter, which heats up link by link.

use std::f32::consts::TAU;

use pomona_canvas::{Color, Rect, Shape, Text, TextStyle, Transform, vec2};
use pomona_locale::{Message, msg, t};
use pomona_rules::{Phase, Run};

use super::{ChangePulse, lazy};
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GLASS, NIGHT};
use crate::play::View;
use crate::play::show::Show;
use crate::play::units::damp;

/// A colour and a cheer for each link, from the first.
const LINKS: [(u32, Message); 8] = [
    (0xfff1c9, msg!("hud-chain")),
    (0xffe066, msg!("hud-cheer-2")),
    (0xffb340, msg!("hud-cheer-3")),
    (0xff8038, msg!("hud-cheer-4")),
    (0xff5252, msg!("hud-cheer-5")),
    (0xff4fb0, msg!("hud-cheer-6")),
    (0xc678ff, msg!("hud-cheer-7")),
    (0x6fe9ff, msg!("hud-cheer-8")),
];

fn link(depth: u32) -> (Color, Message) {
    let (colour, cheer) = LINKS[(depth.max(1) as usize).min(LINKS.len()) - 1];
    (Color::hex(colour), cheer)
}

/// The colour of a chain `depth` links long.
pub(in crate::play) fn heat(depth: u32) -> Color {
    link(depth).0
}

#[derive(Default)]
pub(super) struct Dial {
    depth: ChangePulse,
    /// The depth and multiplier on show, kept while the dial cools.
    last: (u32, u32),
    /// The ticks that the chain had when it last grew.
    full_ticks: u32,
    /// From 0, at rest, to 1.
    lit: f32,
}

impl Dial {
    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run, show: &Show, view: &View) {
        let chain = run.bucket().chain().filter(|chain| chain.multiplier > 1);
        // No ticks pass in the shop or after the end, so there a chain would never run out.
        let chain = chain.filter(|_| run.phase() == Phase::Playing);
        // The rules run ahead of the board, and it is the board that the dial must agree with.
        let live = chain.as_ref().filter(|_| show.has_caught_up());
        let live = live.map(|chain| (chain.depth, chain.multiplier));
        let on_show = live.or(show.link().filter(|link| link.1 > 1));
        let ticks_left = on_show.and(chain).map_or(0, |chain| chain.ticks_left);
        if let Some(link) = on_show {
            self.last = link;
            self.full_ticks = self.full_ticks.max(ticks_left);
            self.lit = 1.0;
        } else {
            // Aiming below zero makes it arrive, after which Low has nothing to redraw here.
            self.lit = damp(self.lit, -0.01, 7.0, view.seconds).max(0.0);
        }
        let (depth, multiplier) = if self.lit > 0.25 { self.last } else { (1, 1) };
        let hop = self.depth.watch(depth, view).hop(view) * self.lit;
        let room = view.layout.chain;
        let radius = (0.38 * room.width())
            .min(0.33 * room.height())
            .min(72.0 * view.layout.scale);
        let centre = room.center() - vec2(0.0, 0.2 * radius);
        let (hot, cheer) = link(depth);
        let colour = DIM.mix(hot, self.lit);
        let intensity = self.lit * (depth.min(8) as f32 / 8.0);
        let time = if self.lit > 0.0 { ui.time() } else { 0.0 };

        let transform = Transform::scale_about(centre, 0.74 + 0.26 * self.lit + 0.16 * hop);
        ui.frame().ui.group(transform, |layer| {
            for (spin, reach, alpha) in [
                (0.9, 1.14 + 0.3 * intensity, 0.4),
                (-1.3, 1.08 + 0.18 * intensity, 0.8),
            ] {
                let flames = Shape::star(
                    centre,
                    reach * radius,
                    0.92 * radius,
                    12,
                    hot.alpha(alpha * self.lit),
                );
                layer.push(flames.rotated(spin * time));
            }
            let face =
                Shape::circle(centre, radius, GLASS.mix(hot, 0.3 * self.lit)).gradient(NIGHT);
            layer.push(face.glow(0.6 * radius, hot.alpha(0.55 * self.lit)));
            layer.push(Shape::ring(
                centre,
                0.88 * radius,
                0.07 * radius,
                colour.alpha(0.25),
            ));
            if ticks_left > 0 {
                let sweep = TAU * ticks_left as f32 / self.full_ticks as f32;
                layer.push(Shape::arc(
                    centre,
                    0.88 * radius,
                    0.09 * radius,
                    0.0,
                    sweep,
                    hot.lighten(0.3),
                ));
            }
            let figure = TextStyle::display(0.85 * radius, colour.lighten(0.7))
                .gradient(colour)
                .centered();
            layer.push(Text::fit(
                &format!("×{multiplier}"),
                Rect::from_center(centre, vec2(1.45, 1.1) * radius),
                figure.min_size(8.0),
            ));
        });
        let caption = Rect::from_center(
            centre + vec2(0.0, (0.98 + 0.44 * self.lit) * radius),
            vec2(room.width(), (0.55 * radius).max(22.0 * view.layout.scale)),
        );
        let style = TextStyle::display((16.0 + 5.0 * self.lit) * view.layout.scale, colour)
            .centered()
            .outline(NIGHT);
        let locale = ui.locale;
        ui.text(&locale.text(cheer), caption, style);
        // The caption is part of it, so that no ring round it cuts through the word.
        let whole = room.middle(4.0 * radius, 3.1 * radius + 12.0 * view.layout.scale);
        let help = lazy(|| t!(locale, "hud-chain-help"));
        ui.explain("hud-chain", &t!(locale, "hud-chain"), whole, help);
    }
}
