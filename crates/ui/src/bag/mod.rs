//! The bag as play and the market both show it.

pub(crate) mod preview;
pub(crate) mod sheet;

use pomona_canvas::{Camera, Face, Frame, Fruit, Rect, Shape, Vec2, vec2};
use pomona_rules::effects::{Bag, BagFruit, Mark};

use crate::demo::Lens;
use crate::kit::Ui;
use crate::kit::theme::NIGHT;
use crate::play::{draw_marked_fruit, mark_colour};

/// The radius, in world pixels, of the fruit that marks are drawn for and then scaled from.
const MODEL: f32 = 27.0;

/// What the next unseen fruit is drawn from. After an empty bag comes a full one.
pub(crate) fn to_come(bag: &Bag) -> &[BagFruit] {
    match bag.left() {
        [] => bag.full(),
        left => left,
    }
}

/// A fruit of the interface, dressed as it will be in the bucket.
pub(crate) fn draw_fruit(ui: &mut Ui, look: Fruit, mark: Option<Mark>) {
    let Some(mark) = mark.filter(|_| look.radius >= 1.0) else {
        return ui.push(look);
    };
    let square = Rect::from_center(look.center, Vec2::splat(2.0 * look.radius));
    let camera = Camera::fit(Vec2::splat(-MODEL), Vec2::splat(MODEL), square);
    let (mut world, mut model) = (Frame::default(), look);
    (model.center, model.radius) = (Vec2::ZERO, MODEL);
    draw_marked_fruit(&mut world, model, mark.into(), ui.scenery_time());
    Lens::unbounded(camera).show_fruit(ui, &world);
    draw_star(ui, &look, mark);
}

/// Some marks are only a glow, so every marked fruit also has a star on its shoulder.
pub(crate) fn draw_star(ui: &mut Ui, on: &Fruit, mark: Mark) {
    let at = on.center + vec2(0.8, -0.8) * on.radius;
    let size = (0.4 * on.radius).clamp(6.0, 13.0);
    let colour = mark_colour(mark).lighten(0.3);
    ui.push(Shape::star(
        at,
        size + 2.5,
        0.45 * size + 1.5,
        4,
        NIGHT.alpha(on.alpha),
    ));
    ui.push(Shape::star(at, size, 0.4 * size, 4, colour.alpha(on.alpha)));
}

/// The look of a fruit that is not there to be drawn.
pub(crate) fn spent(fruit: Fruit) -> Fruit {
    Fruit {
        face: Face::Asleep,
        tint: NIGHT.alpha(0.6),
        alpha: 0.45,
        ..fruit
    }
}

/// In a place `pitch` wide, larger for a higher tier.
fn in_place(fruit: BagFruit, centre: Vec2, pitch: f32) -> Fruit {
    let share = (0.28 + 0.03 * f32::from(fruit.tier.get())).min(0.4);
    Fruit::new(fruit.tier.get(), centre, pitch * share)
}
