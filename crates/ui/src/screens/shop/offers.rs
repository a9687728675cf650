//! The cards on offer, and what stands round the centre one: its details, its marks and its twin.

use pomona_canvas::{Rect, TextStyle};
use pomona_locale::{msg, t};
use pomona_rules::{Command, Offer, Run};

use super::layout::Layout;
use crate::cards::Face;
use crate::carousel::{Card, Carousel, Form, SHOP_CARD, Tag};
use crate::kit::theme::{DIM, GOLD, PINK};
use crate::kit::{Action, Ui};

pub(super) struct Offers {
    pub(super) carousel: Carousel,
    /// Whether a key has opened the details, which a pointer only has to rest on.
    detailed: bool,
}

/// The held card that an offer could be bought onto.
#[derive(Clone, Copy)]
struct Twin {
    slot: u8,
    price: u32,
}

fn twin(run: &Run, offer: u8) -> Option<Twin> {
    (0..run.slots().len() as u8).find_map(|slot| {
        let price = run.price_onto(offer, slot).ok()?;
        Some(Twin { slot, price })
    })
}

/// With the slots full, buying a twin can only mean ranking it up.
fn forced_twin(run: &Run, offer: u8) -> Option<Twin> {
    twin(run, offer).filter(|_| run.slots().len() >= usize::from(run.slot_count()))
}

impl Offers {
    pub(super) fn new() -> Offers {
        Offers {
            carousel: Carousel::new(SHOP_CARD, 0),
            detailed: false,
        }
    }

    /// Returns the purchase that the player asked for, if any.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        offers: &[Offer],
        layout: &Layout,
        has_keys: bool,
    ) -> Option<Command> {
        let faces: Vec<_> = offers
            .iter()
            .map(|offer| Face::of(run.content(), offer.card))
            .collect();
        let cards: Vec<_> = faces
            .iter()
            .map(|face| Card {
                label: face.name(ui.locale).into_owned(),
                accent: face.accent(),
            })
            .collect();
        let bought = self
            .carousel
            .show(ui, &cards, has_keys, |ui, item, rect, form| {
                let tag = tag(ui, run, &offers[item], forced_twin(run, item as u8));
                match form {
                    Form::Whole => faces[item].contents(ui, rect, Some(&tag)),
                    Form::Compact => faces[item].compact(ui, rect, &tag),
                }
            });
        self.carousel
            .dots(ui, cards.len(), layout.dots.center(), PINK);
        let index = self.carousel.index();
        let (face, offer) = (faces.get(index)?, index as u8);
        draw_glossary(ui, face, layout.glossary);
        self.show_details(ui, face, layout.details, has_keys);

        let onto = |Twin { slot, .. }| Command::BuyOnto { offer, slot };
        let ranked_up = twin(run, offer).filter(|&twin| rank_up(ui, run, face, twin, layout));
        let buy = || forced_twin(run, offer).map_or(Command::Buy { offer }, onto);
        let bought = (bought && !offers[index].sold).then(buy);
        bought.or(ranked_up.map(onto))
    }

    fn show_details(&mut self, ui: &mut Ui, face: &Face, rect: Rect, has_keys: bool) {
        let button = ui.labelled(msg!("shop-details"), rect).accent(DIM);
        let has_keys = has_keys && ui.device().has_keys();
        let button = if has_keys {
            button.key(Action::Down)
        } else {
            button
        };
        let (pressed, hot) = ui.pointable_button(button);
        self.detailed = has_keys && (self.detailed != pressed);
        if hot || self.detailed {
            ui.tooltip(rect, face.tip(ui.locale));
        }
    }
}

fn tag(ui: &Ui, run: &Run, offer: &Offer, onto: Option<Twin>) -> Tag {
    let count = onto.map_or(offer.price, |twin| twin.price);
    match t!(ui.locale, "coins", count) {
        _ if offer.sold => Tag::Owned,
        price if count > run.coins() => Tag::Short(price),
        price if onto.is_some() => Tag::RankUp(price),
        price => Tag::Buy(price),
    }
}

fn rank_up(ui: &mut Ui, run: &Run, face: &Face, twin: Twin, layout: &Layout) -> bool {
    let (name, number) = (face.name(ui.locale), twin.slot + 1);
    ui.button(
        ui.labelled(msg!("shop-rank-up"), layout.rank_up)
            .price(twin.price)
            .accent(GOLD)
            .enabled(twin.price <= run.coins())
            .tip(t!(ui.locale, "shop-rank-up-help", name, number)),
    )
}

/// What the marks that the centre card names do to a fruit, on panes no larger than they need.
fn draw_glossary(ui: &mut Ui, face: &Face, rooms: [Rect; 2]) {
    let style = TextStyle::body(14.0, DIM).wrapped().min_size(8.0);
    let marks: Vec<_> = (crate::keywords::glossary(ui, &face.line(ui.locale)).into_iter())
        .map(|(term, meaning)| t!(ui.locale, "keyword-entry", term, meaning))
        .collect();
    for (marks, room) in marks.chunks(marks.len().div_ceil(2).max(1)).zip(rooms) {
        let text = marks.join("\n");
        let height = style.measure_wrapped(&text, room.width() - 16.0).y;
        let pane = room.split_bottom(height + 17.0).0;
        ui.panel(pane, DIM);
        ui.text(&text, pane.inset(8.0), style);
    }
}
