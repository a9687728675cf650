//! The name, the words and the picture of anything that the market offers.

use pomona_canvas::{Color, Rect, Shape};
use pomona_describe::{Describer, Localized, Named};
use pomona_locale::{Locale, t};
use pomona_rules::{CardId, Run, Ware};

use crate::cards::{Face, rarity_color};
use crate::kit::Ui;
use crate::{emblem, portrait, wares};

#[derive(Clone, Copy)]
pub(super) enum Thing {
    Card(CardId),
    Ware(Ware),
}

#[derive(Clone, Copy)]
pub(super) struct Goods<'a> {
    pub(super) run: &'a Run,
    pub(super) thing: Thing,
}

impl<'a> Goods<'a> {
    pub(super) fn accent(self) -> Color {
        match self.thing {
            Thing::Card(card) => emblem::colour(self.run.content().card(card)),
            Thing::Ware(ware) => wares::colour(ware),
        }
    }

    pub(super) fn name(self, locale: Locale) -> String {
        match self.thing {
            Thing::Card(card) => self.run.content().card(card).name_in(locale).into_owned(),
            Thing::Ware(ware) => self.describer(locale).ware_name(ware),
        }
    }

    /// What kind of thing it is, and the colour to write that in.
    pub(super) fn class(self, locale: Locale) -> (String, Color) {
        let id = match self.thing {
            Thing::Card(card) => card,
            Thing::Ware(ware) => return (ware.localized(locale), self.accent()),
        };
        let card = self.run.content().card(id);
        let class = match card.family.map(|family| family.localized(locale)) {
            Some(family) => {
                let rarity = card.rarity.localized(locale);
                t!(locale, "offer-class", rarity, family)
            }
            None => Face::of(self.run.content(), id).class(locale),
        };
        (class, rarity_color(card.rarity))
    }

    pub(super) fn line(self, locale: Locale) -> String {
        let describer = self.describer(locale);
        match self.thing {
            Thing::Card(card) => describer.card_line(card, 1, 0),
            Thing::Ware(Ware::Pack(pack)) => describer.pack(pack, self.run.pack_choices(pack)),
            Thing::Ware(ware) => describer.ware(ware),
        }
    }

    pub(super) fn flavor(self, locale: Locale) -> String {
        match self.thing {
            Thing::Card(card) => self.run.content().card(card).flavor_in(locale).into_owned(),
            Thing::Ware(ware) => self.describer(locale).ware_flavor(ware),
        }
    }

    /// As large as fits in `room`. `pulse` falls from 1, as it is bought, to 0.
    pub(super) fn draw(self, ui: &mut Ui, room: Rect, pulse: f32) {
        let (centre, radius) = (room.center(), room.size().min_element() / 2.0);
        let (content, halo) = (self.run.content(), self.accent().alpha(0.22));
        ui.push(Shape::circle(centre, 0.7 * radius, halo).blur(0.4 * radius));
        match self.thing {
            Thing::Card(card) => portrait::firing(ui, content.card(card), centre, radius, pulse),
            Thing::Ware(ware) => wares::draw(ui, content, ware, centre, radius, pulse),
        }
    }

    fn describer(self, locale: Locale) -> Describer<'a> {
        Describer::new(locale, self.run.content())
    }
}
