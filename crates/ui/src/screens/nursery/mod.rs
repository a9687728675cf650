//! The Nursery, where gold buys what lasts from run to run.

mod faces;

use pomona_canvas::{Cue, TextStyle, vec2};
use pomona_describe::{Localized, Named};
use pomona_locale::{msg, t};
use pomona_rules::{Activated, NurseryItem, NurseryView};

use super::refuse;
use super::scenery::heaps;
use crate::ScreenId;
use crate::carousel::{Card, Carousel, LIST_CARD, TILE};
use crate::game::Game;
use crate::kit::theme::{DIM, LIME};
use crate::kit::{Action, Icon, Ui};

pub(crate) struct Nursery {
    /// `None` at the root.
    category: Option<String>,
    view: NurseryView,
    carousel: Carousel,
}

fn id(item: &NurseryItem) -> &str {
    let (NurseryItem::Category { id, .. } | NurseryItem::Upgrade { id, .. }) = item;
    id
}

fn shows_tiles(view: &NurseryView) -> bool {
    view.items
        .iter()
        .all(|item| matches!(item, NurseryItem::Category { .. }))
}

impl Nursery {
    pub(crate) fn new(game: &Game) -> Nursery {
        Nursery::at(game, None, None)
    }

    /// Enters the view of `category`, centred on the item that the player `came_from`.
    fn at(game: &Game, category: Option<String>, came_from: Option<&str>) -> Nursery {
        let view = game.profile().nursery(&game.content, category.as_deref());
        let index = view
            .items
            .iter()
            .position(|item| Some(id(item)) == came_from)
            .unwrap_or(0);
        let carousel = Carousel::new(if shows_tiles(&view) { TILE } else { LIST_CARD }, index);
        Nursery {
            category,
            view,
            carousel,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        ui.capture_navigation(true);
        let below_root = self.category.is_some();
        self.draw_scenery(ui, game);
        let (items, tiles) = (&self.view.items, shows_tiles(&self.view));
        let mut cards: Vec<_> = items
            .iter()
            .map(|item| faces::card(ui.locale, &game.content, item))
            .collect();
        cards.extend(below_root.then(|| Card {
            label: t!(ui.locale, "nursery-back"),
            accent: DIM,
        }));
        let activated = self
            .carousel
            .show(ui, &cards, true, |ui, index, rect, form| {
                match items.get(index) {
                    Some(item) if tiles => {
                        faces::tile(ui, &game.content, item, cards[index].accent, rect)
                    }
                    Some(item) => {
                        faces::listed(ui, &game.content, item, cards[index].accent, rect, form)
                    }
                    None => faces::back(ui, rect),
                }
            });
        let foot = self.carousel.geometry(ui).centre_card().at(0.5, 1.0);
        self.carousel
            .dots(ui, cards.len(), foot + vec2(0.0, 22.0), LIME);
        ui.key_hints(
            foot + vec2(0.0, 58.0),
            &[
                (Action::Left, ""),
                (Action::Right, &t!(ui.locale, "nursery-browse")),
                (Action::Confirm, &t!(ui.locale, "nursery-choose")),
            ],
        );
        ui.purse(Icon::Gold, game.profile().gold());
        let here = self
            .category
            .as_deref()
            .and_then(|id| game.content.category(id));
        let title = match here {
            Some(category) => category.name_in(ui.locale).into_owned(),
            None => t!(ui.locale, "menu-nursery"),
        };
        let left = ui.header(
            &title,
            LIME,
            if below_root {
                msg!("back")
            } else {
                msg!("close")
            },
        );

        match items.get(self.carousel.index()).filter(|_| activated) {
            Some(NurseryItem::Category { id, .. }) => {
                *self = Nursery::at(game, Some(id.clone()), None);
                ui.cue(Cue::Confirm);
            }
            Some(NurseryItem::Upgrade { id, .. }) => self.activate(ui, game, &id.clone()),
            None if left && !below_root => game.go(ScreenId::Title),
            None if left || activated => {
                *self = Nursery::at(game, self.view.parent.clone(), self.category.as_deref())
            }
            None => {}
        }
    }

    fn activate(&mut self, ui: &mut Ui, game: &mut Game, upgrade: &str) {
        match game.career.activate(&game.content, upgrade) {
            Ok(Activated::Bought { .. }) => {
                self.carousel.flash();
                ui.cue(Cue::Buy);
            }
            Ok(Activated::Selected | Activated::SwitchedOff) => ui.cue(Cue::Confirm),
            Err(refusal) => return refuse(ui, game, refusal.localized(ui.locale)),
        }
        self.view = game
            .profile()
            .nursery(&game.content, self.category.as_deref());
    }

    /// Fruit along the ground, and over the cards a line or a picture about the centre one.
    fn draw_scenery(&self, ui: &mut Ui, game: &Game) {
        let (body, card) = (ui.body(), self.carousel.geometry(ui).centre_card());
        let above = body.split_top(card.min.y - body.min.y - 16.0).0;
        heaps(
            ui,
            ((ui.size().y - self.carousel.geometry(ui).centre.y) * 0.8).min(ui.size().x * 0.42),
        );
        match self.view.items.get(self.carousel.index()) {
            Some(category @ NurseryItem::Category { .. }) => {
                let text = &faces::text(ui.locale, &game.content, category);
                let style = TextStyle::body(22.0, DIM).centered().wrapped();
                ui.text(text, above.split_bottom(110.0).0.inset_xy(60.0, 0.0), style);
            }
            Some(upgrade) => {
                let accent = faces::card(ui.locale, &game.content, upgrade).accent;
                faces::exhibit(
                    ui,
                    &game.content,
                    upgrade,
                    accent,
                    above.split_bottom(380.0).0,
                );
            }
            None => {}
        }
    }
}
