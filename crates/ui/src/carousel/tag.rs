//! The label at the foot of a card.

use pomona_canvas::{Rect, Shape, TextStyle};
use pomona_locale::{msg, t};

use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, CYAN, DIM, GOLD, LIME, NIGHT};

pub(crate) enum Tag {
    /// A price that the player can pay, such as `12 gold`. Only this has a pill.
    Buy(String),
    /// A price that the player cannot pay.
    Short(String),
    Max,
    Owned,
    Active,
    Select,
    Play,
    Locked,
}

impl Tag {
    pub(crate) fn draw(&self, ui: &mut Ui, rect: Rect) {
        let style = TextStyle::display(rect.height() * 0.6, DIM).centered();
        let (word, color) = match self {
            Tag::Buy(price) => {
                let text = t!(ui.locale, "tag-buy", price);
                let pill = rect.middle(style.measure(&text).x + rect.height() * 1.1, rect.height());
                ui.push(
                    Shape::pill(pill, GOLD.lighten(0.15))
                        .gradient(AMBER)
                        .glow(8.0, AMBER.alpha(0.4)),
                );
                return ui.text(&text, pill.inset_xy(4.0, 0.0), style.color(NIGHT));
            }
            Tag::Short(price) => return ui.text(price, rect, style),
            Tag::Max => (msg!("tag-max"), GOLD),
            Tag::Owned => (msg!("tag-owned"), LIME),
            Tag::Active => (msg!("tag-active"), LIME),
            Tag::Select => (msg!("tag-select"), CYAN),
            Tag::Play => (msg!("tag-play"), GOLD),
            Tag::Locked => (msg!("tag-locked"), DIM),
        };
        ui.text(
            &ui.locale.text(word),
            rect,
            style.color(color).tracking(0.12),
        );
    }
}
