//! The Nursery, where gold buys what lasts from run to run.

mod faces;
mod garden;
mod stock;
mod strip;

use pomona_canvas::{Cue, Rect, Shape, TextStyle, vec2};
use pomona_describe::{Localized, Named};
use pomona_locale::{msg, t};
use pomona_rules::{Activated, NurseryItem, NurseryView};

use self::garden::Garden;
use self::stock::Stock;
use self::strip::Strip;
use super::explainer::Explainer;
use super::refuse;
use crate::ScreenId;
use crate::carousel::{Card, Carousel, LIST_CARD, TILE};
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, INK, LIME, NIGHT};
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
    garden: Garden,
    /// The carousel has stepped aside for the garden.
    is_visiting: bool,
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

/// Beside the purse, or under it where the `title` needs the room. Says whether it was used.
fn show_visit_button(ui: &mut Ui, title: &str) -> bool {
    let purse = ui.page().split_top(44.0).0.split_right(142.0).0;
    let beside = purse.translate(vec2(-152.0, 0.0));
    let title_width = TextStyle::display(34.0, INK)
        .tracking(0.02)
        .measure(title)
        .x;
    let has_room = beside.min.x > (ui.size().x + title_width) / 2.0 + 12.0;
    let rect = if has_room {
        beside
    } else {
        purse.translate(vec2(0.0, 52.0))
    };
    ui.button(
        ui.labelled(msg!("garden-visit"), rect)
            .key(Action::Reroll)
            .accent(LIME),
    )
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
            garden: Garden::new(game.profile(), &game.content),
            is_visiting: false,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        if self.is_visiting {
            return self.show_garden(ui, game);
        }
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
        if show_visit_button(ui, &title) {
            self.is_visiting = true;
            ui.reset_focus();
        }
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

    fn show_garden(&mut self, ui: &mut Ui, game: &Game) {
        let chosen = self.garden.visit(ui, &game.content);
        let (grown, all) = self.garden.grown();
        let tally = t!(ui.locale, "garden-grown", grown, all);
        let style = TextStyle::body(19.0, INK).centered().outline(NIGHT);
        ui.text(
            &tally,
            ui.body().split_top(28.0).0.middle(360.0, 28.0),
            style,
        );
        let left = ui.header(&t!(ui.locale, "garden-title"), LIME, msg!("back"));
        if let Some((category, upgrade)) = chosen {
            *self = Nursery::at(game, Some(category), Some(&upgrade));
            ui.cue(Cue::Confirm);
        } else if left || ui.pressed(Action::Reroll) {
            self.is_visiting = false;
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
        let activated = game.career.activate(&game.content, upgrade);
        self.garden = Garden::new(game.profile(), &game.content);
        match activated {
            Ok(Activated::Bought { .. }) => {
                self.carousel.flash();
                self.garden.grow(upgrade);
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

    /// The garden, and over the cards a line or a picture about the centre one.
    fn draw_scenery(&mut self, ui: &mut Ui, game: &Game) {
        let (body, card) = (ui.body(), self.carousel.geometry(ui).centre_card());
        let above = body.split_top(card.min.y - body.min.y - 16.0).0;
        let centre = self.view.items.get(self.carousel.index());
        self.garden.draw_behind(ui, &game.content, centre.map(id));
        ui.soft_shadow(card, 0.55);
        match centre {
            Some(category @ NurseryItem::Category { .. }) => {
                let text = &faces::text(ui.locale, &game.content, category);
                let style = TextStyle::body(22.0, DIM).centered().wrapped();
                ui.text(
                    text,
                    above
                        .split_bottom(110.0)
                        .0
                        .middle(0.44 * ui.size().x, f32::MAX),
                    style,
                );
            }
            Some(upgrade) => {
                let accent = faces::card(ui.locale, &game.content, upgrade).accent;
                let stage = above
                    .split_bottom(380.0)
                    .0
                    .middle(0.38 * ui.size().x, f32::MAX);
                let side = stage.height().min(0.62 * stage.width());
                let place = |across: f32| {
                    Rect::from_center(stage.center() + vec2(across * side, 0.0), vec2(side, side))
                };
                faces::exhibit(ui, &game.content, upgrade, accent, place(-0.42));
                self.garden
                    .exhibit(ui, &game.content, upgrade, place(0.42).inset(0.08 * side));
            }
            None => {}
        }
    }
}
