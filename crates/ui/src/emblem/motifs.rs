//! The drawing of each motif.

use pomona_rules::effects::Motif;

use super::pen::Ink::{Deep, Light, Main, Shade};
use super::pen::{Pen, Point, around, polar};

const MIDDLE: Point = (0.0, 0.0);

#[rustfmt::skip] // A motif reads as a picture with one layer of ink to a line.
pub(super) fn draw(pen: &mut Pen, motif: Motif) {
    match motif {
        Motif::Berry => pen.disc((0.0, 0.16), 0.8)
            .ink(Light).oval((-0.28, -0.7), (0.32, 0.15), 0.07).oval((0.32, -0.76), (0.38, 0.18), -0.08)
            .ink(Shade).disc((-0.3, 0.08), 0.12).disc((0.3, 0.08), 0.12).arc((0.0, 0.24), 0.24, 0.1, 0.36, 0.64),
        Motif::Cherry => pen.ink(Deep).path(&[(-0.48, 0.2), (-0.2, -0.4), (0.2, -0.85), (0.36, -0.3), (0.48, 0.3)], 0.13)
            .oval((0.55, -0.78), (0.38, 0.17), 0.03)
            .ink(Main).disc((-0.5, 0.42), 0.46).disc((0.5, 0.52), 0.46)
            .ink(Light).disc((-0.64, 0.27), 0.11).disc((0.36, 0.37), 0.11),
        Motif::Melon => pen.ink(Light).arc((0.0, -0.75), 1.55, 0.22, 0.405, 0.595)
            .ink(Main).fill(&[(0.0, -0.95), (0.8, 0.38), (0.3, 0.6), (-0.3, 0.6), (-0.8, 0.38)])
            .ink(Shade).oval((0.0, -0.2), (0.07, 0.13), 0.0).oval((-0.27, 0.2), (0.07, 0.13), 0.06).oval((0.27, 0.2), (0.07, 0.13), -0.06),
        Motif::Leaf => pen.tear((-0.1, 0.1), 0.62, (0.88, -0.88)).path(&[(-0.85, 0.85), (-0.4, 0.4)], 0.14)
            .ink(Shade).path(&[(-0.45, 0.45), (0.4, -0.4)], 0.09).path(&[(-0.22, -0.22), (-0.15, 0.15), (0.22, 0.22)], 0.08),
        Motif::Seed => pen.ink(Light).path(&[(0.0, 0.0), (0.0, -0.5)], 0.13)
            .oval((-0.36, -0.64), (0.38, 0.19), 0.08).oval((0.4, -0.72), (0.42, 0.21), -0.08)
            .ink(Main).tear((0.0, 0.48), 0.5, (0.0, -0.3))
            .ink(Shade).arc((0.0, 0.48), 0.29, 0.09, 0.27, 0.45),
        Motif::Flower => flower(pen),
        Motif::Mushroom => pen.ink(Light).slab((0.0, 0.48), (0.56, 0.9), 0.24)
            .ink(Main).oval((0.0, -0.3), (0.8, 0.58), 0.0).slab((0.0, 0.02), (1.9, 0.52), 0.26)
            .ink(Shade).disc((-0.42, -0.2), 0.16).disc((0.1, -0.52), 0.14).disc((0.48, -0.1), 0.13),
        Motif::Droplet => pen.tear((0.0, 0.32), 0.65, (0.0, -1.0))
            .ink(Light).arc((0.0, 0.32), 0.41, 0.13, 0.56, 0.74),
        Motif::Flame => pen.tear((0.0, 0.34), 0.64, (0.12, -1.0)).tear((-0.24, 0.3), 0.46, (-0.7, -0.55)).tear((0.28, 0.34), 0.42, (0.76, -0.35))
            .ink(Light).tear((0.0, 0.56), 0.3, (0.03, -0.15)),
        Motif::Snowflake => snowflake(pen),
        Motif::Bolt => pen.fill(&[(0.38, -1.0), (0.08, 0.2), (-0.68, 0.2)]).fill(&[(-0.38, 1.0), (-0.08, -0.2), (0.68, -0.2)])
            .ink(Light).path(&[(0.05, -0.42), (-0.28, 0.04)], 0.09),
        Motif::Swirl => pen.arc((0.0, 0.1), 0.82, 0.2, 0.12, 0.75).arc((-0.2, 0.1), 0.62, 0.2, 0.75, 1.25).arc((0.02, 0.1), 0.4, 0.2, 0.25, 0.75)
            .ink(Light).arc((-0.17, 0.1), 0.21, 0.2, 0.75, 1.25),
        Motif::Cloud => pen.disc((-0.1, -0.18), 0.52).disc((0.45, 0.04), 0.38).slab((0.0, 0.3), (2.0, 0.66), 0.33)
            .ink(Light).arc((-0.1, -0.18), 0.32, 0.11, 0.78, 0.96),
        Motif::Sun => sun(pen),
        Motif::Moon => moon(pen),
        Motif::Star => pen.star((0.0, 0.08), 1.06, 0.52, 5).ink(Light).star((0.0, 0.08), 0.44, 0.21, 5),
        Motif::Burst => pen.star(MIDDLE, 1.06, 0.56, 9).ink(Light).star(MIDDLE, 0.56, 0.28, 7),
        Motif::Ring => pen.ring(MIDDLE, 0.84, 0.17).ink(Deep).ring(MIDDLE, 0.5, 0.15).ink(Light).disc(MIDDLE, 0.22),
        Motif::Spring => pen.path(&[(0.5, -0.72), (-0.5, -0.44), (0.5, -0.15), (-0.5, 0.15), (0.5, 0.44), (-0.5, 0.72)], 0.18)
            .ink(Light).path(&[(-0.68, -0.82), (0.68, -0.82)], 0.22).path(&[(-0.68, 0.82), (0.68, 0.82)], 0.22),
        Motif::Weight => pen.ink(Deep).ring((0.0, -0.58), 0.28, 0.17)
            .ink(Main).fill(&[(-0.55, -0.36), (0.55, -0.36), (0.92, 0.82), (-0.92, 0.82)])
            .ink(Shade).path(&[(-0.24, 0.02), (0.24, 0.02)], 0.15).path(&[(0.0, 0.02), (0.0, 0.54)], 0.15),
        Motif::Rock => pen.fill(&[(-0.95, 0.3), (-0.6, -0.48), (0.15, -0.8), (0.75, -0.35), (0.95, 0.42), (0.55, 0.75), (-0.62, 0.75)])
            .ink(Deep).fill(&[(0.25, -0.02), (0.75, -0.35), (0.95, 0.42), (0.55, 0.75), (0.05, 0.75)])
            .ink(Light).fill(&[(-0.6, -0.48), (0.15, -0.8), (-0.2, -0.2)]),
        Motif::Magnet => pen.arc((0.0, 0.14), 0.58, 0.46, 0.25, 0.75).slab((-0.58, -0.14), (0.46, 0.6), 0.0).slab((0.58, -0.14), (0.46, 0.6), 0.0)
            .ink(Light).slab((-0.58, -0.7), (0.46, 0.36), 0.05).slab((0.58, -0.7), (0.46, 0.36), 0.05),
        Motif::Prism => pen.fill(&[(-0.52, -0.72), (0.52, -0.72), (0.98, -0.18), (0.0, 0.95), (-0.98, -0.18)])
            .ink(Light).fill(&[(0.0, -0.72), (0.4, -0.18), (-0.4, -0.18)])
            .ink(Deep).fill(&[(0.4, -0.18), (0.98, -0.18), (0.0, 0.95)]).fill(&[(-0.4, -0.18), (-0.98, -0.18), (0.0, 0.95)]),
        Motif::Bubble => pen.ring((-0.14, 0.14), 0.72, 0.15).ring((0.72, -0.72), 0.2, 0.11)
            .ink(Light).arc((-0.14, 0.14), 0.44, 0.14, 0.78, 0.94).disc((0.18, 0.44), 0.08),
        Motif::Feather => pen.oval((0.14, -0.14), (0.4, 0.95), 0.11)
            .ink(Shade).path(&[(0.05, -0.02), (0.52, 0.02)], 0.07).path(&[(0.22, -0.25), (0.14, -0.68)], 0.07).path(&[(-0.15, 0.2), (-0.3, -0.2)], 0.07)
            .ink(Light).path(&[(-0.78, 0.92), (0.45, -0.52)], 0.11),
        Motif::Ghost => pen.disc((0.0, -0.22), 0.72).slab((0.0, 0.24), (1.44, 0.92), 0.0).disc((-0.48, 0.7), 0.24).disc((0.0, 0.7), 0.24).disc((0.48, 0.7), 0.24)
            .ink(Shade).oval((-0.27, -0.22), (0.13, 0.19), 0.0).oval((0.27, -0.22), (0.13, 0.19), 0.0).disc((0.0, 0.24), 0.12),
        Motif::Hexagon => pen.polygon((-0.47, 0.4), 0.5, 6).polygon((0.47, 0.4), 0.5, 6).ink(Light).polygon((0.0, -0.42), 0.5, 6),
        Motif::Coin => pen.disc(MIDDLE, 0.9).ink(Shade).ring(MIDDLE, 0.66, 0.08).slab(MIDDLE, (0.22, 0.72), 0.1)
            .ink(Light).star((0.62, -0.62), 0.4, 0.11, 4),
        Motif::Crown => pen.fill(&[(0.0, 0.5), (-0.72, 0.5), (-0.88, -0.45), (-0.36, 0.0), (0.0, -0.7), (0.36, 0.0), (0.88, -0.45), (0.72, 0.5)])
            .ink(Light).slab((0.0, 0.68), (1.5, 0.24), 0.1).disc((-0.86, -0.48), 0.15).disc((0.0, -0.72), 0.16).disc((0.86, -0.48), 0.15),
        Motif::Arrow => pen.ink(Deep).slab((0.0, 0.42), (0.6, 1.0), 0.1)
            .ink(Main).fill(&[(0.0, -0.96), (0.85, 0.08), (-0.85, 0.08)])
            .ink(Light).path(&[(-0.02, -0.6), (-0.38, -0.14)], 0.1),
        Motif::Hourglass => pen.ink(Deep).fill(&[(-0.58, -0.75), (0.58, -0.75), (0.0, 0.12)]).fill(&[(-0.58, 0.75), (0.58, 0.75), (0.0, -0.12)])
            .ink(Light).fill(&[(-0.26, -0.4), (0.26, -0.4), (0.0, 0.0)]).fill(&[(-0.42, 0.72), (0.42, 0.72), (0.0, 0.34)])
            .ink(Main).path(&[(-0.64, -0.82), (0.64, -0.82)], 0.22).path(&[(-0.64, 0.82), (0.64, 0.82)], 0.22),
        Motif::Eye => pen.tear(MIDDLE, 0.6, (-1.08, 0.0)).tear(MIDDLE, 0.6, (1.08, 0.0))
            .ink(Shade).disc(MIDDLE, 0.42).ink(Light).disc((0.13, -0.13), 0.14),
        Motif::Link => pen.ring((-0.36, 0.28), 0.48, 0.2).ink(Light).ring((0.36, -0.28), 0.48, 0.2)
            .ink(Main).arc((-0.36, 0.28), 0.48, 0.2, 0.18, 0.34),
        Motif::Blade => pen.ink(Light).fill(&[(0.92, -0.92), (0.76, -0.36), (-0.16, 0.5), (-0.5, 0.16), (0.36, -0.76)])
            .ink(Deep).path(&[(0.48, -0.48), (-0.3, 0.3)], 0.07)
            .ink(Main).path(&[(-0.7, 0.02), (-0.02, 0.7)], 0.2).path(&[(-0.4, 0.4), (-0.8, 0.8)], 0.24),
        Motif::Flask => pen.ink(Deep).slab((0.0, -0.5), (0.44, 0.7), 0.0).disc((0.0, 0.32), 0.66)
            .ink(Main).disc((0.0, 0.36), 0.52)
            .ink(Light).path(&[(-0.3, -0.85), (0.3, -0.85)], 0.2).disc((-0.16, 0.42), 0.12).disc((0.17, 0.16), 0.08),
        Motif::Web => web(pen),
    };
}

fn flower<'p, 'a>(pen: &'p mut Pen<'a>) -> &'p mut Pen<'a> {
    for turn in around(5) {
        pen.oval(polar(0.55, turn), (0.33, 0.43), turn);
    }
    pen.ink(Shade)
        .disc(MIDDLE, 0.36)
        .ink(Light)
        .disc(MIDDLE, 0.27)
}

fn snowflake<'p, 'a>(pen: &'p mut Pen<'a>) -> &'p mut Pen<'a> {
    for turn in around(6) {
        pen.path(&[MIDDLE, polar(0.92, turn)], 0.14);
        pen.path(
            &[
                polar(0.78, turn - 0.055),
                polar(0.52, turn),
                polar(0.78, turn + 0.055),
            ],
            0.11,
        );
    }
    pen.ink(Light).polygon(MIDDLE, 0.26, 6)
}

fn sun<'p, 'a>(pen: &'p mut Pen<'a>) -> &'p mut Pen<'a> {
    for turn in around(8) {
        pen.path(&[polar(0.72, turn), polar(0.92, turn)], 0.17);
    }
    pen.disc(MIDDLE, 0.5).ink(Light).disc(MIDDLE, 0.32)
}

/// Arcs that share an outer edge and grow shorter as they thicken make a crescent.
fn moon<'p, 'a>(pen: &'p mut Pen<'a>) -> &'p mut Pen<'a> {
    for step in 0..9u8 {
        let thickness = 0.1 + 0.06 * f32::from(step);
        let reach = 0.34 * ((0.6 - thickness) / 0.5).sqrt() - 0.02;
        pen.arc(
            MIDDLE,
            0.9 - thickness / 2.0,
            thickness,
            0.64 - reach,
            0.64 + reach,
        );
    }
    pen.ink(Light).star((0.36, -0.3), 0.36, 0.12, 4)
}

fn web<'p, 'a>(pen: &'p mut Pen<'a>) -> &'p mut Pen<'a> {
    for turn in around(7) {
        pen.ink(Main).path(&[MIDDLE, polar(0.98, turn)], 0.09);
        for distance in [0.42, 0.78] {
            let next = turn + 1.0 / 7.0;
            pen.path(
                &[
                    polar(distance, turn),
                    polar(0.8 * distance, turn.midpoint(next)),
                    polar(distance, next),
                ],
                0.08,
            );
        }
    }
    pen.ink(Light).disc(MIDDLE, 0.15)
}
