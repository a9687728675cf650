//! Words and scores that rise from the fruit, and keep out of each other's way.

use pomona_canvas::{Camera, Color, Rect, Text, TextStyle, Transform, Vec2, vec2};

use super::pool::Pool;
use crate::kit::Ui;
use crate::kit::ease::{out_back, out_cubic};
use crate::kit::layout::Cut;
use crate::kit::theme::{INK, MULT, NIGHT, POINTS};
use crate::play::units::damp;

/// How far words rise, in world pixels.
const RISE: f32 = 62.0;
/// The size of the points and the mult under a score, in world pixels.
const FACTOR_SIZE: f32 = 19.0;

struct Popup {
    text: String,
    /// The points and the mult.
    factors: Option<[String; 2]>,
    at: Vec2,
    size: f32,
    colour: Color,
    /// How far it is making way for later words, and how far it has yet to.
    lift: f32,
    wanted_lift: f32,
}

impl Popup {
    /// Roughly, in world pixels.
    fn extent(&self) -> Vec2 {
        let width = |text: &String, size: f32| 0.6 * size * text.chars().count() as f32;
        let under = self.factors.as_ref().map_or(Vec2::ZERO, |[points, mult]| {
            let both = width(points, FACTOR_SIZE) + width(mult, FACTOR_SIZE);
            vec2(both + FACTOR_SIZE, FACTOR_SIZE)
        });
        let own = width(&self.text, self.size);
        vec2(own.max(under.x), self.size + under.y)
    }
}

/// Places are in the world.
#[derive(Default)]
pub(super) struct Popups(Pool<Popup, 14>);

impl Popups {
    /// Raises `text` from `at`. A popup that is already there moves up out of its way.
    pub(super) fn raise(&mut self, text: String, at: Vec2, size: f32, colour: Color) {
        self.raise_score(text, None, at, size, colour);
    }

    pub(super) fn raise_score(
        &mut self,
        text: String,
        factors: Option<[String; 2]>,
        at: Vec2,
        size: f32,
        colour: Color,
    ) {
        let popup = Popup {
            text,
            factors,
            at,
            size,
            colour,
            lift: 0.0,
            wanted_lift: 0.0,
        };
        let extent = popup.extent();
        let mut ceiling = at.y + extent.y / 2.0;
        for earlier in self.0.things_mut().rev() {
            let (height, half) = (earlier.at.y + earlier.wanted_lift, earlier.extent() / 2.0);
            let in_the_way = (earlier.at.x - at.x).abs() < half.x + extent.x / 2.0
                && (at.y - RISE - extent.y..ceiling + half.y).contains(&height);
            if in_the_way {
                earlier.wanted_lift = ceiling + half.y - earlier.at.y;
                ceiling += 2.0 * half.y;
            }
        }
        self.0.add(1.15, popup);
    }

    pub(super) fn age(&mut self, seconds: f32) {
        self.0.age(seconds);
        for popup in self.0.things_mut() {
            popup.lift = damp(popup.lift, popup.wanted_lift, 25.0, seconds);
        }
    }

    pub(super) fn draw(&self, ui: &mut Ui, camera: Camera) {
        let screen = ui.screen();
        let small = TextStyle::display(FACTOR_SIZE * camera.zoom, INK).outline(NIGHT);
        for aging in self.0.iter() {
            let popup = &aging.thing;
            let style = TextStyle::display(popup.size * camera.zoom, popup.colour.lighten(0.7))
                .gradient(popup.colour)
                .outline(NIGHT)
                .centered();
            let product = popup.factors.iter().flat_map(|[points, mult]| {
                [(points.as_str(), POINTS), ("×", INK), (mult.as_str(), MULT)]
            });
            let room_for = |text: &str| small.measure(text).x + 0.25 * small.size;
            let under = vec2(
                product.clone().map(|(text, _)| room_for(text)).sum(),
                small.size * f32::from(popup.factors.is_some()),
            );
            let own = (style.measure(&popup.text) + 2.0).min(0.8 * screen.size());
            let size = vec2(own.x.max(under.x), own.y + under.y);
            let room = screen.inset_xy(0.6 * size.x, 0.6 * size.y);
            let risen = popup.lift + RISE * out_cubic(aging.progress());
            let centre = camera.to_screen(popup.at + vec2(0.0, risen));
            let centre = centre.max(room.min).min(room.max);
            let scale = 0.4 + 0.6 * out_back((aging.age / 0.18).min(1.0));
            let transform = Transform {
                alpha: aging.fade(0.3),
                ..Transform::scale_about(centre, scale)
            };
            ui.frame().ui.group(transform, |layer| {
                let (top, foot) = Rect::from_center(centre, size).split_top(own.y);
                layer.push(Text::fit(&popup.text, top, style));
                let mut foot = foot.middle(under.x, under.y);
                for (text, colour) in product {
                    let at = foot.cut_left(room_for(text)).at(0.5, 0.3);
                    layer.push(Text::at(
                        text,
                        at,
                        small.color(colour.lighten(0.3)).centered(),
                    ));
                }
            });
        }
    }
}
