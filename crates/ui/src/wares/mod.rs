//! What packs, edits to the bag and tools look like.

pub(crate) mod tools;

use pomona_canvas::{Color, Face, Fruit, Rect, Shape, TextStyle, Vec2, vec2};
use pomona_rules::effects::{BagChange, BagEdit, BagPick, Motif, TierChoice};
use pomona_rules::{Content, Ware};

use crate::kit::theme::{AMBER, CYAN, DANGER, GOLD, LIME, NIGHT};
use crate::kit::{Icon, Ui};
use crate::{bag, emblem, portrait};

/// The fruit that stands for whichever an edit will pick.
const ANY_FRUIT: u8 = 2;
/// A smaller picture has no room for its count.
const SMALLEST_COUNTED: f32 = 24.0;

pub(crate) fn colour(ware: Ware) -> Color {
    match ware {
        Ware::Pack(_) => CYAN,
        Ware::Edit(_) => LIME,
        Ware::Tool(_) => AMBER,
    }
}

/// Within `radius` of `centre`. `pulse` falls from 1, as it is bought or works, to 0.
pub(crate) fn draw(
    ui: &mut Ui,
    content: &Content,
    ware: Ware,
    centre: Vec2,
    radius: f32,
    pulse: f32,
) {
    let (name, stand_in) = match ware {
        Ware::Pack(pack) => (format!("pack-{}", content.pack(pack).id), Motif::Seed),
        Ware::Tool(tool) => (format!("tool-{}", content.tool(tool).id), Motif::Blade),
        Ware::Edit(edit) => return draw_changes(ui, &content.edit(edit).changes, centre, radius),
    };
    if !portrait::named(ui, &name, centre, radius, pulse) {
        let (plate, colour) = (
            Rect::from_center(centre, vec2(1.5, 1.8) * radius),
            colour(ware),
        );
        ui.push(Shape::rounded(plate, 0.2 * radius, NIGHT.mix(colour, 0.35)).gradient(NIGHT));
        ui.push(Shape::rounded(plate, 0.2 * radius, colour).stroke(1.5));
        emblem::motif(ui, stand_in, centre, 0.55 * radius, colour);
    }
}

/// Side by side, if there are several.
fn draw_changes(ui: &mut Ui, changes: &[BagEdit], centre: Vec2, radius: f32) {
    let row = Rect::from_center(centre, Vec2::splat(2.0 * radius));
    for (index, &change) in changes.iter().enumerate() {
        let cell = row.column(index, changes.len(), 0.0);
        draw_change(ui, change, cell.center(), cell.width() / 2.0);
    }
}

/// Its fruit, over a sign for what happens to it and to how many.
fn draw_change(ui: &mut Ui, edit: BagEdit, centre: Vec2, radius: f32) {
    let tier = match edit.pick {
        BagPick::Tier(TierChoice::Exactly(tier)) => tier.get(),
        BagPick::Tier(TierChoice::Relative(_)) | BagPick::Rank(_) => ANY_FRUIT,
    };
    let (sign, colour, face) = match edit.change {
        BagChange::Add => ("+", LIME, Face::Joy),
        BagChange::Remove => ("-", DANGER.lighten(0.3), Face::Surprised),
        BagChange::Mark | BagChange::Ripen => ("×", GOLD, Face::Joy),
    };
    let mut look = Fruit::new(tier, centre - vec2(0.06, 0.02) * radius, 0.68 * radius);
    look.face = face;
    if edit.change == BagChange::Ripen {
        ui.push(Fruit::new(
            tier,
            centre + vec2(-0.66, 0.42) * radius,
            0.28 * radius,
        ));
        ui.icon(
            Icon::Right,
            centre + vec2(-0.36, 0.08) * radius,
            0.18 * radius,
            GOLD,
        );
        look = Fruit::new(tier + 1, centre + vec2(0.38, -0.2) * radius, 0.55 * radius);
    }
    bag::draw_fruit(ui, look, edit.mark);
    if radius >= SMALLEST_COUNTED {
        let count = format!("{sign}{}", ui.locale.number(edit.count.rate(1).count()));
        let style = TextStyle::display((0.42 * radius).max(16.0), NIGHT).centered();
        let size = style.measure(&count) + vec2(12.0, 2.0);
        let pill = Rect::from_center(centre + 0.98 * radius - size / 2.0, size);
        ui.push(Shape::pill(pill.inset(-2.0), NIGHT));
        ui.push(Shape::pill(pill, colour));
        ui.text(&count, pill, style);
    }
}
