//! The ladder of tiers: a row, a column or a wheel, as its panel's shape allows.

use std::f32::consts::TAU;

use pomona_canvas::{Color, Face, Fruit, Rect, Shape, Text, TextStyle, Vec2, fruit_color, vec2};
use pomona_describe::Describer;
use pomona_locale::{Locale, t};
use pomona_rules::Run;
use pomona_rules::effects::{Mark, Tier};

use super::{ChangePulse, titled_panel};
use crate::kit::theme::{CYAN, DIM, INK, NIGHT, VIOLET};
use crate::kit::{Device, Tip, Ui};
use crate::play::View;

const RUNGS: usize = Tier::ALL.len();
/// A lower panel gives all its room to the fruit.
const LOWEST_TITLED: f32 = 70.0;

#[derive(Default)]
pub(super) struct Ladder {
    /// The largest tier that has been in the bucket.
    reached: u8,
    watched: ChangePulse,
}

/// The relative radius of a rung's fruit.
fn relative_radius(rung: usize) -> f32 {
    1.0 + 0.125 * rung as f32
}

fn is_wheel(room: Rect) -> bool {
    room.size().max_element() < 1.6 * room.size().min_element()
}

/// The centre and radius of each rung.
fn rungs(room: Rect) -> [(Vec2, f32); RUNGS] {
    let total: f32 = (0..RUNGS).map(relative_radius).sum();
    let along =
        |rung| ((0..rung).map(relative_radius).sum::<f32>() + relative_radius(rung) / 2.0) / total;
    let (long, short) = (room.size().max_element(), room.size().min_element());
    std::array::from_fn(|rung| {
        if is_wheel(room) {
            let heading = Vec2::from_angle(TAU * (0.92 * along(rung) - 0.22));
            return (
                room.center() + 0.375 * short * heading,
                0.066 * short * relative_radius(rung),
            );
        }
        let radius = (0.46 * long / total).min(0.46 * short / relative_radius(RUNGS - 1))
            * relative_radius(rung);
        let centre = if room.width() > room.height() {
            room.at(along(rung), 0.55)
        } else {
            room.at(0.5, 1.0 - along(rung))
        };
        (centre, radius)
    })
}

impl Ladder {
    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run, view: &View) {
        let (rect, bucket) = (view.layout.ladder, run.bucket());
        self.reached = bucket
            .fruits()
            .map(|fruit| fruit.tier.get())
            .fold(self.reached, u8::max);
        let hop = self.watched.watch(self.reached, view).hop(view);
        let title = t!(ui.locale, "hud-ladder");
        let scale = view.layout.scale;
        let room = if rect.height() < LOWEST_TITLED * scale {
            ui.panel(rect, VIOLET);
            rect.inset_xy(10.0 * scale, 4.0 * scale)
        } else {
            titled_panel(ui, rect, &title, VIOLET, scale)
        };
        let rungs = rungs(room);
        if is_wheel(room) {
            let name = match bucket.drops() {
                0 => t!(ui.locale, "hud-ladder-none"),
                _ => Describer::new(ui.locale, run.content())
                    .fruit(Tier::ALL[usize::from(self.reached)]),
            };
            draw_hub(ui, room, &name, self.reached);
        }
        for (tier, (centre, radius)) in Tier::ALL.into_iter().zip(rungs) {
            let mut fruit = Fruit::new(tier.get(), centre, radius);
            if tier == bucket.held().tier {
                ui.push(
                    Shape::circle(centre, radius + 3.0, INK.alpha(0.8))
                        .stroke(1.5)
                        .glow(6.0, CYAN.alpha(0.5)),
                );
            } else if tier.get() > self.reached {
                (fruit.face, fruit.tint) = (Face::Asleep, NIGHT.alpha(0.22));
            }
            if tier.get() == self.reached {
                fruit.radius *= 1.0 + 0.45 * hop;
            }
            icon(ui, fruit, None, view);
        }

        if ui.control("hud-ladder", &title, rect).hot {
            let pointer = ui
                .pointer()
                .filter(|_| matches!(ui.device(), Device::Mouse | Device::Touch));
            let pointed = rungs.iter().position(|(centre, radius)| {
                pointer.is_some_and(|at| at.distance(*centre) < radius + 3.0)
            });
            let pointed = pointed.map(|rung| Tier::ALL[rung]);
            ui.tooltip(rect, tip(run, pointed, ui.locale));
        }
    }
}

/// The wheel's track, with an arrow for its direction, round the name of the best fruit so far.
fn draw_hub(ui: &mut Ui, room: Rect, name: &str, tier: u8) {
    let (centre, size) = (room.center(), room.size().min_element());
    ui.push(Shape::ring(
        centre,
        0.375 * size,
        0.09 * size,
        VIOLET.alpha(0.14),
    ));
    let arrow = centre + 0.375 * size * Vec2::from_angle(-0.245 * TAU);
    ui.push(Shape::polygon(arrow, 0.03 * size, 3, VIOLET.alpha(0.8)).rotated(0.25 * TAU));
    let (label, best) = Rect::from_center(centre, vec2(0.44, 0.2) * size).split_top(0.085 * size);
    ui.text(
        &t!(ui.locale, "hud-ladder-biggest"),
        label,
        TextStyle::display(0.06 * size, DIM)
            .centered()
            .tracking(0.04),
    );
    ui.text(
        name,
        best,
        TextStyle::display(0.085 * size, fruit_color(tier).lighten(0.4))
            .centered()
            .min_size(7.0),
    );
}

fn tip(run: &Run, pointed: Option<Tier>, locale: Locale) -> Tip {
    let describer = Describer::new(locale, run.content());
    let Some(tier) = pointed else {
        let names = Tier::ALL.into_iter().map(|tier| describer.fruit(tier));
        let fruits = names.reduce(|list, fruit| t!(locale, "hud-ladder-list", list, fruit));
        let help = t!(
            locale,
            "hud-ladder-help",
            fruits = fruits.unwrap_or_default()
        );
        return Tip::new(t!(locale, "hud-ladder"), help);
    };
    let fruits = describer.fruit_noun(tier, 2);
    let help = match tier.next().map(|next| describer.fruit_noun(next, 1)) {
        Some(next) => t!(locale, "hud-ladder-merge", fruits, next),
        None => t!(locale, "hud-ladder-vanish", fruits),
    };
    Tip::new(describer.fruit(tier), help)
}

/// A fruit on a panel, numbered in high contrast as those in the bucket are.
pub(super) fn icon(ui: &mut Ui, fruit: Fruit, mark: Option<Mark>, view: &View) {
    crate::bag::draw_fruit(ui, fruit, mark);
    if view.settings.high_contrast {
        let style = TextStyle::display(16.0 * view.layout.scale, Color::WHITE)
            .centered()
            .outline(NIGHT);
        ui.push(Text::at(
            &(fruit.tier + 1).to_string(),
            fruit.center + vec2(0.0, 0.8 * fruit.radius),
            style,
        ));
    }
}
