//! The Nursery, where gold buys what lasts from run to run.

mod faces;
mod stock;
mod strip;

use pomona_canvas::{Cue, Rect, Shape, TextStyle};
use pomona_describe::{Localized, Named};
use pomona_locale::{msg, t};
use pomona_rules::{Activated, NurseryItem, NurseryView};

use self::stock::Stock;
use self::strip::Strip;
use super::explainer::Explainer;
use super::refuse;
use super::scenery::heaps;
use crate::ScreenId;
use crate::carousel::{Card, Carousel, LIST_CARD, TILE};
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, LIME, NIGHT};
use crate::kit::{Action, Icon, Ui};

pub(crate) struct Nursery {
    /// `None` at the root.
    category: Option<String>,
    view: NurseryView,
    /// One for each of the view's items.
    stocks: Vec<Stock>,
    carousel: Carousel,
    strip: Strip,
    explainer: Explainer,
}

fn stocks(view: &NurseryView, game: &Game) -> Vec<Stock> {
    let stock = |item| Stock::of(item, game.profile(), &game.content);
    view.items.iter().map(stock).collect()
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
            stocks: stocks(&view, game),
            view,
            carousel,
            strip: Strip::default(),
            explainer: Explainer::default(),
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let below_root = self.category.is_some();
        let (current, count) = (self.carousel.index(), self.view.items.len());
        self.strip.read_keys(ui, current, count);
        self.draw_scenery(ui, game);
        let activated = self.show_cards(ui, game);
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

        let current = self.view.items.get(self.carousel.index());
        match current.filter(|_| activated) {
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

    /// The carousel, the strip and the hints. Says whether the centre card was activated.
    fn show_cards(&mut self, ui: &mut Ui, game: &Game) -> bool {
        let (locale, content) = (ui.locale, &game.content);
        let (items, tiles) = (&self.view.items, shows_tiles(&self.view));
        let cards = items.iter().map(|item| faces::card(locale, content, item));
        let back = self.category.is_some().then(|| Card {
            label: t!(locale, "nursery-back"),
            accent: DIM,
        });
        let cards: Vec<_> = cards.chain(back).collect();
        let paint = |ui: &mut Ui, index: usize, rect, form| match items.get(index) {
            Some(item) if tiles => faces::tile(ui, content, item, cards[index].accent, rect, form),
            Some(item) => faces::listed(ui, content, item, cards[index].accent, rect, form),
            None => faces::back(ui, rect),
        };
        let has_focus = !self.strip.has_focus();
        let activated = self.carousel.show(ui, &cards, has_focus, paint);

        let (current, card) = (
            self.carousel.index(),
            self.carousel.geometry(ui).centre_card(),
        );
        let (hints, screen) = ui.screen().split_bottom(32.0);
        let below = screen.split_top(card.max.y + 12.0).1;
        let below = below.middle(ui.page().width(), f32::MAX);
        let stocked: Vec<_> = items.iter().zip(self.stocks.iter().copied()).collect();
        if let Some(item) = self.strip.show(ui, content, &stocked, current, below) {
            self.carousel.turn_to(ui, item, cards.len());
        }
        let can_explain = items.get(current).is_some_and(|item| {
            let text = faces::text(locale, content, item);
            self.explainer.show(ui, card, &cards[current].label, &text)
        });
        self.draw_hints(ui, hints, can_explain);
        activated
    }

    fn draw_hints(&self, ui: &mut Ui, row: Rect, can_explain: bool) {
        let (confirm, group) = if self.strip.has_focus() {
            (msg!("nursery-show"), msg!("nursery-back"))
        } else {
            (msg!("nursery-choose"), msg!("nursery-jump"))
        };
        let [browse, confirm, group, explain] =
            [msg!("nursery-browse"), confirm, group, msg!("menu-explain")]
                .map(|message| ui.locale.text(message));
        let mut hints = vec![
            (Action::Left, ""),
            (Action::Right, &*browse),
            (Action::Confirm, &*confirm),
            (Action::NextGroup, &*group),
        ];
        // A narrow window keeps its room for the keys that cannot be guessed.
        if ui.portrait() {
            hints.drain(..2);
        }
        hints.extend(can_explain.then_some((Explainer::KEY, &*explain)));
        if ui.device().has_keys() {
            ui.push(Shape::pill(row.middle(640.0, 30.0), NIGHT.alpha(0.92)).blur(4.0));
        }
        ui.key_hints(row.center(), &hints);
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
        self.stocks = stocks(&self.view, game);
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
