//! Words that rise from the fruit, and keep out of each other's way.

use pomona_canvas::{Color, Rect, Text, TextStyle, Transform, Vec2, vec2};

use super::View;
use super::pool::Pool;
use crate::kit::Ui;
use crate::kit::ease::out_cubic;
use crate::kit::theme::NIGHT;

/// How far words rise, in world pixels.
const RISE: f32 = 36.0;
/// From the sides of the arena, into which the longest pops of the slots reach.
const MARGIN: f32 = 40.0;
/// Room for a neighbour to swell.
const GAP: f32 = 8.0;
const SECONDS_TO_LAND: f32 = 0.14;

struct Popup {
    text: String,
    at: Vec2,
    size: f32,
    colour: Color,
}

/// Places are in the world.
#[derive(Default)]
pub(super) struct Popups(Pool<Popup, 8>);

impl Popups {
    pub(super) fn raise(&mut self, text: String, at: Vec2, size: f32, colour: Color) {
        let popup = Popup {
            text,
            at,
            size,
            colour,
        };
        self.0.add(1.15, popup);
    }

    pub(super) fn age(&mut self, seconds: f32) {
        self.0.age(seconds);
    }

    /// Each goes under whatever is in its way: the `taken` places, and the popups before it.
    pub(super) fn draw(&self, ui: &mut Ui, mut taken: Vec<Rect>, view: &View) {
        let (camera, screen) = (view.layout.camera, ui.screen());
        let motion = f32::from(!view.settings.reduced_motion);
        for aging in self.0.iter() {
            let popup = &aging.thing;
            let style =
                TextStyle::display(popup.size * view.layout.scale, popup.colour.lighten(0.7))
                    .gradient(popup.colour)
                    .outline(NIGHT)
                    .centered();
            let size = (style.measure(&popup.text) + 2.0).min(0.7 * screen.size());
            let room = view
                .layout
                .arena
                .inset_xy(0.5 * size.x + MARGIN, 0.65 * size.y);
            let risen = RISE * motion * out_cubic(aging.progress());
            let centre = camera.to_screen(popup.at + vec2(0.0, risen));
            let swell = 0.25 * motion * (1.0 - out_cubic(aging.age / SECONDS_TO_LAND));
            let centre = centre.max(room.min).min(room.max);
            let mut rect = Rect::from_center(centre, size * (1.0 + swell) + vec2(0.0, GAP));
            while let Some(other) = taken.iter().find(|other| other.overlaps(rect)) {
                rect = rect.translate(vec2(0.0, other.max.y - rect.min.y + 1.0));
            }
            if rect.center().y > room.max.y + 0.5 {
                continue;
            }
            taken.push(rect);
            let rect = Rect::from_center(rect.center(), size);
            let transform = Transform {
                alpha: aging.fade(0.3),
                ..Transform::scale_about(rect.center(), 1.0 + swell)
            };
            ui.transformed(transform, |ui| ui.push(Text::fit(&popup.text, rect, style)));
        }
    }
}
