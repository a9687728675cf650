//! What the Nursery's cards look like.

use pomona_canvas::{Color, Rect, Shape, TextStyle, Vec2, vec2};
use pomona_describe::{Describer, Named};
use pomona_locale::{Locale, t};
use pomona_rules::effects::{Motif, Species, Tint};
use pomona_rules::{CardId, Content, Label, NurseryItem, Unlock, Upgrade};

use crate::carousel::{Card, Form, Tag};
use crate::emblem;
use crate::kit::layout::Cut;
use crate::kit::theme::{self, INK, NIGHT};
use crate::kit::{Icon, Ui};
use crate::portrait;
use crate::screens::bucket_preview;
use crate::screens::scenery::{kit_fruit, rays};

/// How a category is drawn. Its upgrades have its colour, and its motif unless they have their own.
pub(super) struct Look {
    pub(super) motif: Motif,
    pub(super) colour: Color,
    pub(super) species: Option<Species>,
}

impl Look {
    pub(super) fn of(content: &Content, item: &NurseryItem) -> Self {
        let category = match item {
            NurseryItem::Category { id, .. } => content.category(id),
            NurseryItem::Upgrade { id, .. } => content
                .upgrade(id)
                .and_then(|it| content.category(&it.category)),
        };
        Self {
            motif: category.and_then(|it| it.motif).unwrap_or(Motif::Leaf),
            colour: theme::tint(category.and_then(|it| it.tint).unwrap_or(Tint::Lime)),
            species: category.and_then(|it| it.species),
        }
    }
}

fn name(locale: Locale, content: &Content, item: &NurseryItem) -> String {
    let name = match item {
        NurseryItem::Category { id, .. } => content.category(id).map(|it| it.name_in(locale)),
        NurseryItem::Upgrade { id, .. } => content.upgrade(id).map(|it| it.name_in(locale)),
    };
    name.unwrap_or_default().into_owned()
}

/// A category's flavour, or what an upgrade's next level does.
pub(super) fn text(locale: Locale, content: &Content, item: &NurseryItem) -> String {
    let text = match item {
        NurseryItem::Category { id, .. } => content
            .category(id)
            .map(|it| it.flavor_in(locale).into_owned()),
        NurseryItem::Upgrade { id, level, .. } => content
            .upgrade(id)
            .map(|it| upgrade_text(locale, content, it, *level)),
    };
    text.unwrap_or_default()
}

/// Until it is owned, it also names the feat that opens it.
fn upgrade_text(locale: Locale, content: &Content, upgrade: &Upgrade, level: u8) -> String {
    let describer = Describer::new(locale, content);
    let prize = upgrade.prize().filter(|_| level == 0);
    let feat = prize.as_ref().and_then(|it| content.feat_that_unlocks(it));
    let what = describer.upgrade(upgrade, level);
    let Some(feat) = feat else { return what };
    match upgrade.base {
        Some(_) => t!(locale, "text-or-feat", what, name = feat.name_in(locale)),
        None => (prize.and_then(|it| describer.key_to(&it))).unwrap_or(what),
    }
}

pub(super) fn card(locale: Locale, content: &Content, item: &NurseryItem) -> Card {
    Card {
        label: name(locale, content, item),
        accent: Look::of(content, item).colour,
    }
}

pub(super) fn tile(
    ui: &mut Ui,
    content: &Content,
    item: &NurseryItem,
    accent: Color,
    rect: Rect,
    form: Form,
) {
    let &NurseryItem::Category { count, .. } = item else {
        return;
    };
    let mut inside = rect.inset(16.0);
    let foot = inside.cut_bottom(20.0);
    if form == Form::Whole {
        let style = TextStyle::body(13.0, accent.lighten(0.3)).centered();
        ui.text(&t!(ui.locale, "nursery-items", count), foot, style);
    }
    ui.heading(
        &name(ui.locale, content, item),
        inside.cut_bottom(34.0),
        26.0,
        accent,
    );
    let centre = inside.center();
    ui.push(Shape::circle(centre, 44.0, accent.alpha(0.25)).blur(34.0));
    ui.push(Shape::ring(centre, 58.0, 1.2, accent.alpha(0.45)));
    for mote in 0..3u8 {
        let at = centre + Vec2::from_angle(ui.time() * 0.5 + f32::from(mote) * 2.1) * 58.0;
        ui.push(Shape::circle(at, 2.5, accent.lighten(0.6)).glow(6.0, accent));
    }
    let look = Look::of(content, item);
    if let Some(species) = look.species {
        let (time, hover) = (ui.time(), vec2(0.0, 4.0 + 3.0 * (ui.time() * 2.0).sin()));
        emblem::insect(
            species,
            &mut ui.frame().ui,
            centre + hover,
            30.0,
            1.0,
            time * 0.4,
        );
    } else {
        medal(ui, look.motif, centre, 49.0, accent);
    }
}

pub(super) fn listed(
    ui: &mut Ui,
    content: &Content,
    item: &NurseryItem,
    accent: Color,
    rect: Rect,
    form: Form,
) {
    let name = &name(ui.locale, content, item);
    let mut inside = rect.inset_xy(12.0, 7.0);
    picture(
        ui,
        content,
        item,
        accent,
        inside.cut_left(52.0).middle(52.0, 52.0),
    );
    inside.cut_left(10.0);
    if form == Form::Compact {
        let style = TextStyle::display(27.0, INK).wrapped();
        return ui.text(name, inside, style.min_size(12.0));
    }
    let mut top = inside.cut_top(24.0);
    if let &NurseryItem::Upgrade {
        level,
        levels,
        label,
        ..
    } = item
    {
        let foot = inside.cut_bottom(19.0);
        tag(ui.locale, label).draw(ui, foot.split_right(116.0).0);
        if levels > 1 {
            ui.text(
                &t!(ui.locale, "nursery-level", level, levels),
                top.cut_right(30.0),
                TextStyle::display(11.0, accent).right(),
            );
            for pip in 0..levels {
                let at = foot.at(0.0, 0.5) + vec2(4.0 + f32::from(pip) * 11.0, 0.0);
                ui.push(if pip < level {
                    Shape::circle(at, 4.0, accent)
                } else {
                    Shape::circle(at, 4.0, accent.alpha(0.5)).stroke(1.0)
                });
            }
        }
    }
    ui.text(
        name,
        top,
        TextStyle::display(17.0, INK).gradient(accent.lighten(0.4)),
    );
    ui.prose(
        &text(ui.locale, content, item),
        inside.inset_xy(0.0, 1.0),
        TextStyle::body(12.0, INK).wrapped().top().min_size(6.0),
    );
}

pub(super) fn back(ui: &mut Ui, rect: Rect) {
    let mut row = rect.middle(110.0, 40.0);
    ui.icon(Icon::Left, row.cut_left(30.0).center(), 13.0, INK);
    ui.text(
        &t!(ui.locale, "nursery-back"),
        row,
        TextStyle::display(28.0, INK).centered(),
    );
}

/// The centre upgrade's picture, large and lit.
pub(super) fn exhibit(
    ui: &mut Ui,
    content: &Content,
    item: &NurseryItem,
    accent: Color,
    area: Rect,
) {
    let side = area.height() * 0.66;
    let rect = Rect::from_center(
        area.center() + vec2(0.0, (ui.time() * 1.3).sin() * 4.0),
        Vec2::splat(side),
    );
    rays(ui, area.center(), side * 1.2, accent);
    picture(ui, content, item, accent, rect);
}

/// An unlock shows the very thing that it unlocks.
pub(super) fn picture(
    ui: &mut Ui,
    content: &Content,
    item: &NurseryItem,
    accent: Color,
    rect: Rect,
) {
    let upgrade = match item {
        NurseryItem::Category { .. } => None,
        NurseryItem::Upgrade { id, .. } => content.upgrade(id),
    };
    let cards: Vec<CardId> = match upgrade.and_then(|upgrade| upgrade.unlocks.as_ref()) {
        Some(Unlock::Bucket(shape)) => {
            if let Some(shape) = content.shape(shape) {
                bucket_preview::vessel(ui, shape, [], rect);
            }
            return;
        }
        Some(Unlock::Pack(pack)) => content
            .cards()
            .filter(|(_, card)| card.pack.as_deref() == Some(pack))
            .map(|(id, _)| id)
            .take(3)
            .collect(),
        Some(Unlock::Kit(kit)) => {
            let ids = content
                .kits()
                .iter()
                .filter(|known| known.id == *kit)
                .flat_map(|kit| &kit.cards);
            ids.filter_map(|id| content.find_card(id).ok())
                .take(3)
                .collect()
        }
        None => Vec::new(),
    };
    let radius = rect.width() / 2.0;
    if cards.is_empty() {
        if let Some(Unlock::Kit(kit)) = upgrade.and_then(|upgrade| upgrade.unlocks.as_ref())
            && let Some(index) = content.kits().iter().position(|known| known.id == *kit)
        {
            return ui.push(kit_fruit(ui, index, rect.center(), 0.72 * radius));
        }
        let own = upgrade.and_then(|upgrade| upgrade.motif);
        return medal(
            ui,
            own.unwrap_or(Look::of(content, item).motif),
            rect.center(),
            radius,
            accent,
        );
    }
    let spread = if cards.len() > 1 { 0.48 } else { 0.0 };
    for (index, &card) in cards.iter().enumerate() {
        let angle = std::f32::consts::TAU * (index as f32 / cards.len() as f32 + 0.42);
        portrait::draw(
            ui,
            content.card(card),
            rect.center() + Vec2::from_angle(angle) * radius * spread,
            radius * (1.0 - spread * 0.8),
        );
    }
}

fn medal(ui: &mut Ui, motif: Motif, centre: Vec2, radius: f32, accent: Color) {
    let plate = Shape::circle(centre, radius, accent.mix(NIGHT, 0.62)).gradient(NIGHT);
    ui.push(plate.glow(radius * 0.3, accent.alpha(0.35)));
    ui.push(
        Shape::circle(centre, radius, accent.lighten(0.3))
            .gradient(accent.darken(0.25))
            .stroke(radius * 0.05),
    );
    emblem::motif(ui, motif, centre, radius * 0.66, accent);
}

fn tag(locale: Locale, label: Label) -> Tag {
    let gold = |price: u32| t!(locale, "nursery-price", price);
    match label {
        Label::Buy(price) => Tag::Buy(gold(price)),
        Label::Short(price) => Tag::Short(gold(price)),
        Label::Locked => Tag::Locked,
        Label::Max => Tag::Max,
        Label::Owned => Tag::Owned,
        Label::Active => Tag::Active,
        Label::Select => Tag::Select,
    }
}
