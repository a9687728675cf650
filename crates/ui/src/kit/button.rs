//! Buttons.

use pomona_canvas::{Color, Cue, Rect, Shape, TextStyle, Transform};
use pomona_locale::Message;

use super::controls::Role;
use super::layout::Cut;
use super::theme::{AMBER, CYAN, GLASS, GOLD, INK, NIGHT};
use super::{Action, Icon, Id, Response, Tip, Ui};

const DISABLED_ALPHA: f32 = 0.42;

pub(crate) struct Button {
    id: Id,
    /// Its name, in a tooltip and for scripts.
    label: String,
    caption: Option<String>,
    rect: Rect,
    key: Option<Action>,
    icon: Option<Icon>,
    price: Option<String>,
    tip: Option<String>,
    accent: Color,
    golden: bool,
    role: Role,
    lit: bool,
    enabled: bool,
    guarded: bool,
}

impl Button {
    pub(crate) fn new(id: impl Into<Id>, label: impl Into<String>, rect: Rect) -> Self {
        Button {
            id: id.into(),
            label: label.into(),
            caption: None,
            rect,
            key: None,
            icon: None,
            price: None,
            tip: None,
            accent: CYAN,
            golden: false,
            role: Role::Plain,
            lit: false,
            enabled: true,
            guarded: false,
        }
    }

    /// Shows these words in place of the label.
    pub(crate) fn caption(self, caption: impl Into<String>) -> Self {
        Button {
            caption: Some(caption.into()),
            ..self
        }
    }

    /// Shows only this sign.
    pub(crate) fn icon(self, icon: Icon) -> Self {
        Button {
            icon: Some(icon),
            ..self
        }
    }

    /// Shows the action's key, and answers to it wherever the focus is.
    pub(crate) fn key(self, action: Action) -> Self {
        Button {
            key: Some(action),
            ..self
        }
    }

    /// Shows an amount of coins after the words.
    pub(crate) fn price(self, price: impl ToString) -> Self {
        Button {
            price: Some(price.to_string()),
            ..self
        }
    }

    pub(crate) fn tip(self, tip: impl Into<String>) -> Self {
        Button {
            tip: Some(tip.into()).filter(|tip| !tip.is_empty()),
            ..self
        }
    }

    pub(crate) fn accent(self, accent: Color) -> Self {
        Button { accent, ..self }
    }

    /// The screen's main button: golden, and focused first.
    pub(crate) fn primary(self) -> Self {
        Button {
            role: Role::Primary,
            ..self.golden()
        }
    }

    /// The look of a main button, for one that must not be hit by a stray Confirm.
    pub(crate) fn golden(self) -> Self {
        Button {
            golden: true,
            accent: GOLD,
            ..self
        }
    }

    /// Marks it as the one chosen of a set.
    pub(crate) fn lit(self, lit: bool) -> Self {
        Button { lit, ..self }
    }

    /// For what cannot be undone: the second half of a double click that opened the screen is lost on it.
    pub(crate) fn guarded(self) -> Self {
        Button {
            guarded: true,
            ..self
        }
    }

    /// A disabled button can still be focused, so that its tip can say why.
    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Button { enabled, ..self }
    }
}

impl Ui {
    /// A button that takes its label and its id from `message`.
    pub(crate) fn labelled(&self, message: Message, rect: Rect) -> Button {
        Button::new(message, self.locale.text(message), rect)
    }

    /// Draws `button` and says whether it was activated.
    pub(crate) fn button(&mut self, button: Button) -> bool {
        self.pointable_button(button).0
    }

    /// As [`Ui::button`], and also says whether it is hot.
    pub(crate) fn pointable_button(&mut self, button: Button) -> (bool, bool) {
        let too_soon = button.guarded && self.controls.just_opened();
        let response = self.declare(
            button.id,
            &button.label,
            button.rect,
            button.enabled && !too_soon,
            button.role,
        );
        if !button.enabled {
            self.push(Shape::rounded(
                button.rect,
                corner(button.rect),
                NIGHT.alpha(0.7),
            ));
        }
        let transform = Transform {
            alpha: if button.enabled { 1.0 } else { DISABLED_ALPHA },
            ..Transform::scale_about(
                button.rect.center(),
                if response.grabbed { 0.97 } else { 1.0 },
            )
        };
        self.transformed(transform, |ui| {
            ui.paint_plate(&button, response);
            ui.paint_caption(&button);
        });
        self.focus_ring(
            button.rect,
            corner(button.rect),
            response.glow,
            button.accent,
        );
        if let Some(tip) = button.tip.filter(|_| response.hot) {
            self.tooltip(
                button.rect,
                Tip::new(button.label, tip).accent(button.accent),
            );
        }
        let asked =
            (response.activated || button.key.is_some_and(|key| self.pressed(key))) && !too_soon;
        if asked {
            self.cue(match button.key {
                _ if !button.enabled => Cue::Denied,
                Some(Action::Back) => Cue::Back,
                _ => Cue::Confirm,
            });
        }
        (asked && button.enabled, response.hot)
    }

    fn paint_plate(&mut self, button: &Button, response: Response) {
        let Button { rect, accent, .. } = *button;
        let plate = |color| Shape::rounded(rect, corner(rect), color);
        if button.golden && button.enabled {
            let lift = 0.15 * response.glow;
            self.push(
                plate(GOLD.lighten(0.15 + lift))
                    .gradient(AMBER.lighten(lift))
                    .glow(16.0, AMBER.alpha(0.35)),
            );
            self.push(
                plate(Color::WHITE.alpha(0.7))
                    .gradient(Color::WHITE.alpha(0.0))
                    .stroke(1.5),
            );
            return;
        }
        let tint = 0.08 + 0.16 * response.glow + 0.3 * f32::from(button.lit);
        self.push(
            plate(GLASS.mix(accent, tint).alpha(0.94))
                .gradient(NIGHT.mix(accent, tint * 0.6).alpha(0.94)),
        );
        let edge = if button.lit || self.settings.high_contrast {
            1.0
        } else {
            0.55
        };
        self.push(
            plate(accent.alpha(edge))
                .gradient(accent.alpha(edge * 0.5))
                .stroke(1.5),
        );
    }

    /// The key, the words and the price, centred as one group.
    fn paint_caption(&mut self, button: &Button) {
        const GAP: f32 = 8.0;
        const COIN: f32 = 9.0;
        let rect = button.rect;
        let golden = button.golden && button.enabled;
        let ink = if golden { NIGHT } else { INK };
        if let Some(icon) = button.icon {
            return self.icon(icon, rect.center(), rect.size().min_element() * 0.24, ink);
        }
        let style = TextStyle::display((rect.height() * 0.42).clamp(16.0, 27.0), ink).centered();

        let price_room = button
            .price
            .as_ref()
            .map_or(0.0, |price| style.measure(price).x + 2.0 * COIN + GAP + 5.0);
        let caption = button.caption.as_ref().unwrap_or(&button.label);
        let least = style.size(style.min_size).measure(caption).x + price_room;
        let cap_room = |key| self.key_cap_width(key) + GAP;
        // A finger has no key to show, and the key gives way to words too long to fit beside it.
        let key = button.key.filter(|&key| {
            cap_room(key) > GAP && cap_room(key) + least <= rect.width() - 2.0 * GAP + 0.1
        });
        let cap_room = key.map_or(0.0, cap_room);
        let width = cap_room + style.measure(caption).x + 1.0 + price_room;
        let mut row = rect.inset_xy(GAP, 2.0).middle(width, rect.height());
        if let Some(key) = key {
            self.key_cap(key, row.cut_left(cap_room).at(0.0, 0.5));
        }
        if let Some(price) = &button.price {
            let mut tag = row.cut_right(price_room);
            tag.cut_left(GAP);
            let coin = tag.cut_left(2.0 * COIN).center();
            self.push(Shape::circle(coin, COIN + 1.5, NIGHT.alpha(0.8)));
            self.icon(Icon::Coin, coin, COIN, GOLD);
            self.text(
                price,
                tag,
                style.color(if golden { NIGHT } else { GOLD }).right(),
            );
        }
        self.text(caption, row, style);
    }
}

fn corner(rect: Rect) -> f32 {
    (rect.height() * 0.3).min(16.0)
}
