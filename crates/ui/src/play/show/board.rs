//! The board over the pile on which points and mult count up.

use pomona_canvas::{Color, Rect, Shape, Text, TextStyle, Transform, Vec2, stepped, vec2};
use pomona_describe::Describer;
use pomona_locale::{Message, msg, t};
use pomona_rules::Run;
use pomona_rules::effects::{Change, Dec};

use super::{Count, Show};
use crate::kit::Ui;
use crate::kit::ease::out_cubic;
use crate::kit::layout::Cut;
use crate::kit::theme::{GOLD, INK, NIGHT};
use crate::play::View;
use crate::play::hud::heat;
use crate::play::product::{self, Product};
use crate::play::units::{damp, pile_top, real};
use crate::{figures, portrait};

const SIZE: Vec2 = vec2(330.0, 108.0);
/// How far a total reaches under it as it lands.
const OVERHANG: f32 = 12.0;
const PLATE_HEIGHT: f32 = 66.0;
const SIGN_WIDTH: f32 = 34.0;
/// World pixels between the pile and the board, in which a merge's own words rise.
const CLEARANCE: f32 = 60.0;
/// Seconds that a figure takes to count up, and a struck plate to shrink back.
const COUNTING: f32 = 0.1;
const RECOIL: f32 = 0.16;

#[derive(Default)]
pub(in crate::play) struct Board {
    /// Of its middle, in the world.
    height: f32,
    /// `None` while there is nothing to show.
    rect: Option<Rect>,
}

impl Board {
    /// The room that it needs.
    pub(in crate::play) fn rect(&self) -> Option<Rect> {
        self.rect.map(|rect| rect.inset(-OVERHANG))
    }

    /// Where totals set off from, in the world.
    pub(in crate::play) fn place(&self) -> Vec2 {
        vec2(0.0, self.height - 0.3 * SIZE.y)
    }

    /// Hangs it just over the pile and a pest's `tag`, or at the line if the pile or the `banner` leaves no room.
    pub(in crate::play) fn follow(
        &mut self,
        show: &Show,
        run: &Run,
        banner: Option<Rect>,
        tag: Option<Rect>,
        view: &View,
    ) {
        let (layout, bucket) = (view.layout, run.bucket());
        let size = SIZE * layout.scale.min(0.96 * layout.arena.width() / SIZE.x);
        let rect_at = |height| Rect::from_center(layout.camera.to_screen(vec2(0.0, height)), size);
        let half = 0.5 * size.y / layout.camera.zoom;
        let highest = real(bucket.line()) + half - 24.0;
        let mut wanted = (pile_top(bucket) + CLEARANCE + half).min(highest);
        let needed = rect_at(wanted).inset(-OVERHANG);
        if let Some(tag) = tag.filter(|tag| tag.overlaps(needed)) {
            wanted = (wanted + (needed.max.y - tag.min.y) / layout.camera.zoom).min(highest);
        }
        if self.rect.is_some() {
            // It never sinks while it shows, so that a chain does not make it bob.
            wanted = wanted.max(self.height);
        }
        if banner.is_some_and(|banner| banner.overlaps(rect_at(wanted).inset(-OVERHANG))) {
            wanted = highest;
        }
        // Gliding would take it through a banner's words.
        if self.rect.is_none() || banner.is_some() {
            self.height = wanted;
        } else if !view.settings.reduced_motion {
            self.height = damp(self.height, wanted, 14.0, view.seconds);
        }
        self.rect = show.count.as_ref().map(|_| {
            let rect = rect_at(self.height);
            let top = stepped(rect.min.y, 0.5).max(layout.arena.min.y);
            Rect::from_min_size(rect.min.with_y(top), size)
        });
    }

    pub(in crate::play) fn draw(&self, ui: &mut Ui, show: &Show, run: &Run) {
        let Some((rect, count)) = self.rect.zip(show.count.as_ref()) else {
            return;
        };
        let scale = rect.width() / SIZE.x;
        let (plates, foot) = rect.split_top(PLATE_HEIGHT * scale);
        ui.faded(show.presence(), |ui| {
            draw_plates(ui, count, plates, scale);
            if count.is_totalled {
                draw_total(ui, count, foot, scale);
            } else {
                draw_step(ui, count, run, foot, scale);
            }
        });
    }
}

impl Count {
    /// 1 on a beat, falling to 0.
    fn recoil(&self, ui: &Ui) -> f32 {
        if ui.reduced_motion() {
            0.0
        } else {
            1.0 - out_cubic(self.since_beat / RECOIL)
        }
    }

    /// The figures on their way from before the latest step to after it.
    fn counted(&self) -> Product {
        if self.since_beat >= COUNTING {
            return self.now;
        }
        let part = Dec::from_milli((1000.0 * out_cubic(self.since_beat / COUNTING)) as i32);
        let (before, now) = (self.before, self.now);
        Product {
            points: before.points + Dec::whole(((now.points + -before.points) * part).floor()),
            mult: before.mult + (now.mult + -before.mult) * part,
        }
    }
}

fn draw_plates(ui: &mut Ui, count: &Count, room: Rect, scale: f32) {
    let shown = if ui.reduced_motion() {
        count.now
    } else {
        count.counted()
    };
    let [points, mult] = shown.written(ui.locale);
    let plates = [
        (
            points,
            msg!("board-points"),
            count.before.points != count.now.points,
        ),
        (
            mult,
            msg!("board-mult"),
            count.before.mult != count.now.mult,
        ),
    ];
    for (index, ((figure, colour), name, is_struck)) in plates.into_iter().enumerate() {
        let plate = room.column(index, 2, SIGN_WIDTH * scale);
        let struck = count.recoil(ui) * f32::from(is_struck);
        ui.transformed(
            Transform::scale_about(plate.center(), 1.0 + 0.14 * struck),
            |ui| {
                draw_plate(
                    ui,
                    plate,
                    &figure,
                    name,
                    colour.lighten(0.5 * struck),
                    scale,
                );
            },
        );
    }
    let sign = TextStyle::display(42.0 * scale, INK)
        .centered()
        .outline(NIGHT);
    ui.push(Text::at("×", room.center(), sign));
}

fn draw_plate(ui: &mut Ui, plate: Rect, figure: &str, name: Message, colour: Color, scale: f32) {
    let corner = 16.0 * scale;
    let fill =
        Shape::rounded(plate, corner, NIGHT.mix(colour, 0.46)).gradient(NIGHT.mix(colour, 0.2));
    let edged = fill.border(2.5 * scale, colour.lighten(0.3));
    ui.push(edged.glow(12.0 * scale, colour.alpha(0.45)));
    let inside = plate.inset_xy(8.0 * scale, 2.0 * scale);
    let style = TextStyle::display(40.0 * scale, Color::WHITE).centered();
    ui.text(
        figure,
        inside.split_top(48.0 * scale).0,
        style
            .gradient(colour.lighten(0.55))
            .outline(NIGHT)
            .min_size(8.0),
    );
    ui.text(
        &ui.locale.text(name),
        inside.split_bottom(22.0 * scale).0,
        style.size(16.0 * scale).color(colour.lighten(0.5)),
    );
}

/// Whose step the latest is, and what it did.
fn draw_step(ui: &mut Ui, count: &Count, run: &Run, room: Rect, scale: f32) {
    let Some(step) = count.score.steps.iter().take(count.ages.len()).next_back() else {
        return;
    };
    let (locale, content) = (ui.locale, run.content());
    let name = Describer::new(locale, content).credit(&step.source);
    let change = product::briefly(step.change, locale);
    let words = t!(locale, "board-step", name, change);
    let size = if let Change::Times(_) = step.change {
        24.0
    } else {
        21.0
    };
    let style = TextStyle::display(size * scale, product::colour(step.change).lighten(0.45));
    let card = product::card_of(&step.source, content);
    let picture = if card.is_some() { 38.0 * scale } else { 0.0 };
    let width = style.measure(&words).x + picture + 22.0 * scale;
    let pill = room.middle(width, 34.0 * scale);
    ui.push(Shape::pill(pill, NIGHT.alpha(0.92)));
    let mut inside = pill.inset_xy(10.0 * scale, 0.0);
    let seat = inside.cut_left(picture).at(0.42, 0.5);
    if let Some(card) = card {
        portrait::firing(ui, content.card(card), seat, 19.0 * scale, count.recoil(ui));
    }
    ui.text(&words, inside, style.centered().min_size(6.0));
}

fn draw_total(ui: &mut Ui, count: &Count, room: Rect, scale: f32) {
    let colour = GOLD.mix(heat(count.score.link), 0.6);
    let total = figures::long(ui.locale, count.score.total);
    let words = t!(ui.locale, "score-gain", total);
    let style = TextStyle::display(42.0 * scale, colour.lighten(0.75)).gradient(colour);
    let room = room
        .inset_xy(0.0, -5.0 * scale)
        .translate(vec2(0.0, 2.0 * scale));
    let shade = room.middle(style.measure(&words).x + 30.0 * scale, 40.0 * scale);
    let swell = Transform::scale_about(room.center(), 1.0 + 0.25 * count.recoil(ui));
    ui.transformed(swell, |ui| {
        ui.push(Shape::pill(shade, NIGHT.alpha(0.85)).blur(6.0 * scale));
        ui.text(&words, room, style.centered().outline(NIGHT).min_size(8.0));
    });
}
