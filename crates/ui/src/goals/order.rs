//! A stallholder, and what is said of an order.

use pomona_canvas::{Picture, Pose, Rect, Vec2};
use pomona_describe::{Describer, Named};
use pomona_locale::{Locale, t};
use pomona_rules::effects::Motif;
use pomona_rules::{Content, Order};

use super::badge;
use crate::kit::Ui;
use crate::kit::theme::AMBER;

/// One that has no portrait is a coin.
pub(crate) fn stallholder(ui: &mut Ui, order: &Order, centre: Vec2, radius: f32, pose: Pose) {
    let Some(art) = ui.portraits.get(&format!("order-{}", order.id)).cloned() else {
        return badge(ui, Motif::Coin, centre, 0.85 * radius, AMBER);
    };
    let square = Rect::from_center(centre, Vec2::splat(2.0 * radius));
    ui.push(Picture {
        pose,
        ..Picture::new(art, square)
    });
}

/// All of it, for a tooltip.
pub(crate) fn help(locale: Locale, content: &Content, order: &Order) -> String {
    let describer = Describer::new(locale, content);
    let (line, reward) = (describer.order(order), describer.reward(&order.pays));
    let terms = match order.pays.ware(content).and_then(Result::ok) {
        Some(ware) => t!(
            locale,
            "order-help-ware",
            line,
            reward,
            ware = describer.ware(ware)
        ),
        None => t!(locale, "order-help-coins", line, reward),
    };
    format!("{terms}\n{}", order.flavor_in(locale))
        .trim()
        .to_owned()
}
