//! The fruit that comes next, and the hold slot.

use pomona_canvas::{Fruit, Rect, Shape, TextStyle, Vec2, fruit_color, vec2};
use pomona_describe::Describer;
use pomona_locale::{Locale, t};
use pomona_rules::effects::BagFruit;
use pomona_rules::{Command, Run};

use super::ladder::icon;
use super::{ChangePulse, heading, lazy, titled_panel};
use crate::kit::theme::{CYAN, DIM, NIGHT, VIOLET};
use crate::kit::{Action, Id, Tip, Ui};
use crate::play::View;

pub(in crate::play) const ID: Id = Id::new("hud-next");

#[derive(Default)]
pub(super) struct Queue {
    drops: ChangePulse,
}

impl Queue {
    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run, view: &View) -> Option<Command> {
        let (bucket, scale) = (run.bucket(), view.layout.scale);
        let mut rect = view.layout.next;
        let upright = rect.height() > rect.width();
        let mut command = None;
        if bucket.has_hold_slot() {
            let (slot, rest) = if upright {
                rect.split_bottom(110.0 * scale)
            } else {
                rect.split_right(84.0 * scale)
            };
            rect = if upright {
                rest.split_bottom(8.0 * scale).1
            } else {
                rest.split_right(8.0 * scale).1
            };
            command = show_hold(ui, run, slot, view);
        }

        let locale = ui.locale;
        let title = t!(locale, "hud-next");
        let inside = titled_panel(ui, rect, &title, CYAN, scale);
        let upcoming = bucket.upcoming();
        let places = upcoming.len().max(2);
        let pulse = self.drops.watch(bucket.drops(), view);
        // After a drop the fruits glide up one place.
        let lag = if view.settings.reduced_motion {
            0.0
        } else {
            pulse.0.powi(3)
        };
        for index in 0..places {
            let cell = if upright {
                inside.row(index, places, 0.0)
            } else {
                inside.column(index, places, 0.0)
            };
            let room = 0.5 * cell.size().min_element() * if index == 0 { 1.0 } else { 0.8 };
            let step = if upright {
                vec2(0.0, cell.height())
            } else {
                vec2(cell.width(), 0.0)
            };
            let fruit = upcoming.get(index).copied();
            socket(ui, cell.center(), room, fruit);
            match fruit {
                Some(fruit) if index + 1 == places => {
                    seat(ui, fruit, cell.center(), room * (1.0 - lag), view)
                }
                Some(fruit) => seat(ui, fruit, cell.center() + step * lag, room, view),
                None => ui.text("?", cell, TextStyle::display(room, DIM).centered()),
            }
        }
        ui.explain(ID, &title, rect, lazy(|| describe(run, locale)));
        command
    }
}

fn describe(run: &Run, locale: Locale) -> String {
    let describer = Describer::new(locale, run.content());
    let upcoming = run.bucket().upcoming();
    let names = upcoming.iter().map(|&fruit| describer.bag_fruit(fruit));
    match names.reduce(|list, fruit| t!(locale, "hud-next-list", list, fruit)) {
        Some(fruits) => t!(locale, "hud-next-help", fruits),
        None => t!(locale, "hud-next-hidden"),
    }
}

fn show_hold(ui: &mut Ui, run: &Run, rect: Rect, view: &View) -> Option<Command> {
    let scale = view.layout.scale;
    let title = t!(ui.locale, "hud-hold");
    let response = ui.control("hud-hold", &title, rect);
    ui.panel(rect, VIOLET.lighten(0.5 * response.glow));
    let inside = heading(ui, rect.inset_xy(12.0 * scale, 7.0 * scale), &title, scale);
    let (room, stashed) = (0.5 * inside.size().min_element(), run.bucket().stashed());
    socket(ui, inside.center(), room, stashed);
    if let Some(fruit) = stashed {
        seat(ui, fruit, inside.center(), room, view);
    }
    if view.interactive {
        ui.key_cap(Action::Hold, rect.at(0.08, 0.86));
    }
    if response.hot {
        let describer = Describer::new(ui.locale, run.content());
        let name = stashed.map(|fruit| describer.bag_fruit(fruit));
        let tip = Tip::new(title, name.unwrap_or_default());
        ui.tooltip(rect, tip.body(t!(ui.locale, "hud-hold-help")));
    }
    (view.interactive && (response.activated || ui.pressed(Action::Hold))).then_some(Command::Swap)
}

fn socket(ui: &mut Ui, centre: Vec2, radius: f32, fruit: Option<BagFruit>) {
    let colour = fruit.map_or(DIM, |fruit| fruit_color(fruit.tier.get()));
    let layer = &mut ui.frame().ui;
    layer.push(Shape::circle(centre, radius, NIGHT.alpha(0.6)).gradient(colour.alpha(0.22)));
    layer.push(Shape::circle(centre, radius, colour.lighten(0.4).alpha(0.35)).stroke(1.5));
}

/// A fruit in its socket, larger for a higher tier.
fn seat(ui: &mut Ui, fruit: BagFruit, centre: Vec2, room: f32, view: &View) {
    let tier = fruit.tier.get();
    let radius = room * (0.48 + 0.07 * f32::from(tier)).min(0.8);
    icon(ui, Fruit::new(tier, centre, radius), fruit.mark, view);
}
