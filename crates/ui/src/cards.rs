//! A card's face, at three sizes: a chip for a slot, a whole card, and a tooltip.

use std::borrow::Cow;

use pomona_canvas::{Color, Rect, Shape, TextStyle, Transform, Vec2, vec2};
use pomona_describe::{Describer, Localized, Named, kind_noun};
use pomona_locale::{Locale, t};
use pomona_rules::effects::{Kind, Origin, Rarity, Strength};
use pomona_rules::{CardDef, CardId, Content, HeldCard, Run};

use crate::carousel::{SHOP_CARD, Tag};
use crate::emblem;
use crate::kit::layout::Cut;
use crate::kit::theme::{CYAN, DIM, GOLD, INK, NIGHT, PINK};
use crate::kit::{Tip, Ui};

/// The width of a long word of a name, in ems. Chips are sized for it, so that a row of them matches.
const LONGEST_WORD: f32 = 6.4;

pub(crate) struct Face<'a> {
    content: &'a Content,
    id: CardId,
    card: &'a CardDef,
    rank: u8,
    /// What the text's live values are worked out for.
    copies: u32,
    /// Where those come from, for a held sprite.
    strength: Option<Strength>,
    status: String,
}

impl<'a> Face<'a> {
    pub(crate) fn of(content: &'a Content, id: CardId) -> Face<'a> {
        Face {
            content,
            id,
            card: content.card(id),
            rank: 1,
            copies: 1,
            strength: None,
            status: String::new(),
        }
    }

    /// A card in the player's hands, with the values that it scores by.
    pub(crate) fn held(run: &'a Run, held: &HeldCard) -> Face<'a> {
        let face = Face::of(run.content(), held.card).rank(held.rank);
        let strength = run.hand().strength(&face.card.id);
        Face {
            copies: strength.as_ref().map_or(1, |it| it.total),
            strength,
            ..face
        }
    }

    pub(crate) fn rank(self, rank: u8) -> Self {
        Face {
            rank,
            copies: rank.into(),
            ..self
        }
    }

    /// A few characters under a chip's name, such as `2/3`.
    pub(crate) fn status(self, status: impl Into<String>) -> Self {
        Face {
            status: status.into(),
            ..self
        }
    }

    pub(crate) fn name(&self, locale: Locale) -> Cow<'a, str> {
        self.card.name_in(locale)
    }

    pub(crate) fn accent(&self) -> Color {
        emblem::colour(self.card)
    }

    /// Emblem, name, rank and status, side by side in a wide `rect` and stacked in a square one.
    pub(crate) fn chip(&self, ui: &mut Ui, rect: Rect) {
        ui.panel(rect, self.accent());
        let mut inside = rect.inset(5.0);
        let wide = rect.width() > rect.height() * 1.9;
        let picture = if wide {
            inside.cut_left(inside.height().min(inside.width() * 0.38))
        } else {
            inside.cut_top(inside.height() * 0.58)
        };
        let radius = picture.size().min_element() * 0.47;
        emblem::draw(ui, self.card, picture.center(), radius);
        let size = if wide {
            (rect.height() * 0.34)
                .min(inside.width() / LONGEST_WORD)
                .clamp(13.0, 20.0)
        } else {
            (rect.width() * 0.15).clamp(13.0, 19.0)
        };
        let mut style = TextStyle::display(size, INK)
            .wrapped()
            .min_size(9.0)
            .centered();
        if wide {
            inside.cut_left(6.0);
            style = TextStyle::display(size, INK).wrapped().min_size(9.0);
        }
        if !self.status.is_empty() {
            let line = inside.cut_bottom(inside.height() * 0.45);
            ui.text(
                &self.status,
                line,
                style.size(size * 0.85).color(self.accent().lighten(0.3)),
            );
        }
        ui.text(&self.name(ui.locale), inside, style);
        self.rank_badge(
            ui,
            picture.center() + vec2(-0.7, 0.66) * radius,
            (radius * 0.4).clamp(8.0, 12.0),
        );
    }

    /// Name and text on a small pane.
    pub(crate) fn summary(&self, ui: &mut Ui, rect: Rect) {
        ui.panel(rect, self.accent());
        let mut inside = rect.inset_xy(12.0, 8.0);
        let mut top = inside.cut_top(26.0);
        emblem::draw(ui, self.card, top.cut_left(26.0).center(), 12.0);
        self.rank_badge(ui, top.cut_right(22.0).center(), 10.0);
        ui.text(
            &self.name(ui.locale),
            top.split_left(6.0).1,
            TextStyle::display(19.0, self.accent().lighten(0.3)),
        );
        ui.text(
            &self.rules(ui.locale),
            inside.split_top(4.0).1,
            TextStyle::body(17.0, INK).wrapped().top().min_size(8.0),
        );
    }

    /// The largest card that fits in `area`.
    pub(crate) fn fitted(area: Rect) -> Rect {
        Rect::from_center(
            area.center(),
            SHOP_CARD * (area.size() / SHOP_CARD).min_element(),
        )
    }

    /// The whole hologram, as large as fits in `rect`.
    pub(crate) fn full(&self, ui: &mut Ui, rect: Rect) {
        let natural = Rect::from_center(rect.center(), SHOP_CARD);
        ui.transformed(
            Transform::scale_about(rect.center(), (rect.size() / SHOP_CARD).min_element()),
            |ui| {
                ui.push(Shape::rect(natural, NIGHT.alpha(0.72)));
                ui.brackets(natural, self.accent());
                self.contents(ui, natural, None);
            },
        );
    }

    /// What stands between the brackets of a card of the size [`SHOP_CARD`].
    pub(crate) fn contents(&self, ui: &mut Ui, rect: Rect, tag: Option<&Tag>) {
        let mut inside = rect.inset_xy(10.0, 9.0);
        let rarity = TextStyle::display(8.0, rarity_color(self.card.rarity))
            .centered()
            .tracking(0.16);
        ui.text(
            &self.class(ui.locale).to_uppercase(),
            inside.cut_top(11.0),
            rarity,
        );
        let picture = inside.cut_top(70.0).center();
        ui.push(Shape::circle(picture, 28.0, self.accent().alpha(0.3)).blur(22.0));
        emblem::draw(ui, self.card, picture, 31.0);
        self.rank_badge(ui, picture + vec2(-25.0, 21.0), 9.0);
        ui.heading(
            &self.name(ui.locale),
            inside.cut_top(22.0),
            17.5,
            self.accent(),
        );
        ui.text(
            &self.traits(ui.locale),
            inside.cut_top(11.0),
            TextStyle::body(8.5, self.accent().lighten(0.3)).centered(),
        );
        match tag {
            Some(tag) => tag.draw(ui, inside.cut_bottom(22.0)),
            None => {
                let style = TextStyle::body(8.0, DIM).centered().wrapped();
                ui.text(
                    &self.card.flavor_in(ui.locale),
                    inside.cut_bottom(22.0),
                    style,
                );
            }
        }
        if self.card.kind == Kind::Sprite {
            ui.text(
                &self.figures(ui.locale),
                inside.cut_bottom(16.0).split_top(12.0).0,
                TextStyle::body(8.0, DIM).centered(),
            );
        }
        let style = TextStyle::body(10.5, INK)
            .centered()
            .wrapped()
            .min_size(6.5);
        ui.text(&self.rules(ui.locale), inside.inset_xy(0.0, 2.0), style);
    }

    /// The same card from afar: emblem, name and price.
    pub(crate) fn compact(&self, ui: &mut Ui, rect: Rect, tag: &Tag) {
        let mut inside = rect.inset_xy(8.0, 12.0);
        tag.draw(ui, inside.cut_bottom(28.0));
        let name = TextStyle::display(25.0, INK).centered().wrapped();
        ui.text(&self.name(ui.locale), inside.cut_bottom(66.0), name);
        emblem::draw(ui, self.card, inside.center(), 54.0);
    }

    pub(crate) fn tip(&self, locale: Locale) -> Tip {
        let title = match self.rank {
            1 => self.name(locale).into_owned(),
            rank => t!(locale, "face-ranked", name = self.name(locale), rank),
        };
        let mut note = self.glossary(locale);
        note.push(format!("{} · {}", self.class(locale), self.traits(locale)));
        if self.card.kind == Kind::Sprite {
            note.push(self.figures(locale));
        }
        Tip::new(title, self.rules(locale))
            .note(note.join("\n"))
            .accent(self.accent())
    }

    /// What each mark that the text names does to a fruit.
    pub(crate) fn glossary(&self, locale: Locale) -> Vec<String> {
        let marks = Describer::new(locale, self.content).glossary(&self.card.effect);
        marks
            .into_iter()
            .map(|(mark, meaning)| {
                t!(
                    locale,
                    "face-glossary",
                    mark = mark.localized(locale),
                    meaning
                )
            })
            .collect()
    }

    fn rules(&self, locale: Locale) -> String {
        let text = Describer::new(locale, self.content).card(self.id, self.copies.max(1));
        [vec![text], self.rank_notes(locale)].concat().join(" ")
    }

    /// Says why the text's values are not those of the card's own rank.
    fn rank_notes(&self, locale: Locale) -> Vec<String> {
        let Some(Strength {
            total,
            slots,
            loans,
        }) = &self.strength
        else {
            return Vec::new();
        };
        let pooled = (slots.len() > 1).then(|| t!(locale, "face-pooled", copies = slots.len()));
        let lent = loans
            .iter()
            .map(|loan| match self.content.find_card(&loan.from.id) {
                Ok(lender) if loan.from.origin == Origin::Sprite => {
                    let lender = self.content.card(lender).name_in(locale);
                    t!(locale, "face-lent-by", ranks = loan.ranks, lender)
                }
                _ => t!(locale, "face-lent", ranks = loan.ranks),
            });
        let mut notes: Vec<_> = pooled.into_iter().chain(lent).collect();
        if !notes.is_empty() {
            notes.push(t!(locale, "face-works-at", rank = *total));
        }
        notes
    }

    fn class(&self, locale: Locale) -> String {
        let rarity = self.card.rarity.localized(locale);
        t!(
            locale,
            "face-class",
            rarity,
            kind = kind_noun(self.card.kind, locale)
        )
    }

    fn traits(&self, locale: Locale) -> String {
        let card = self.card;
        match card.kind {
            Kind::Tonic if card.ritual.is_some() => t!(locale, "face-ritual"),
            Kind::Tonic => t!(locale, "face-tonic"),
            Kind::Snare => t!(locale, "face-snare"),
            Kind::Sprite => {
                let star = card
                    .star
                    .map(|star| t!(locale, "face-star", star = star.localized(locale)));
                let traits = [
                    card.family.map(|it| it.localized(locale)),
                    card.element.map(|it| it.localized(locale)),
                    star,
                ];
                traits.into_iter().flatten().collect::<Vec<_>>().join(" · ")
            }
        }
    }

    fn figures(&self, locale: Locale) -> String {
        let ranked = |value: u32| u64::from(value) * u64::from(self.rank);
        t!(
            locale,
            "face-figures",
            power = ranked(self.card.power),
            guard = ranked(self.card.guard),
            level = self.card.level
        )
    }

    fn rank_badge(&self, ui: &mut Ui, centre: Vec2, radius: f32) {
        if self.rank > 1 {
            ui.push(Shape::circle(centre, radius + 1.5, NIGHT));
            ui.push(Shape::circle(centre, radius, GOLD));
            let rect = Rect::from_center(centre, Vec2::splat(radius * 2.0));
            ui.text(
                &self.rank.to_string(),
                rect,
                TextStyle::display(radius * 1.5, NIGHT).centered(),
            );
        }
    }
}

fn rarity_color(rarity: Rarity) -> Color {
    match rarity {
        Rarity::Common => DIM,
        Rarity::Uncommon => CYAN,
        Rarity::Rare => GOLD,
        Rarity::Mythic => PINK,
    }
}
