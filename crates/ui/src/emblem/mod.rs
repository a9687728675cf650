//! Emblems: a card's motifs, set in a medallion of its colour. One stands in for a missing portrait.

mod insect;
mod motifs;
mod pen;

use std::f32::consts::{FRAC_PI_4, TAU};

use pomona_canvas::{Color, Item, Layer, Rect, Shape, Vec2, vec2};
use pomona_rules::effects::{CardDef, Element, Family, Kind, Motif, Rarity, WeatherLook};

use crate::kit::Ui;
use crate::kit::theme::DIM;
pub(crate) use insect::insect;
use pen::Pen;

const DEPTH: Color = Color::hex(0x0b1030);
const GILT: Color = Color::hex(0xffd873);
/// Where the second and third motifs sit, and how large, in radii of the medallion.
const BADGES: [(Vec2, f32); 2] = [(vec2(0.56, 0.54), 0.42), (vec2(-0.62, -0.58), 0.33)];

pub(crate) fn element_colour(element: Option<Element>) -> Color {
    Color::hex(match element {
        Some(Element::Light) => 0xffe27a,
        Some(Element::Dark) => 0xbb8cff,
        Some(Element::Fire) => 0xff7d55,
        Some(Element::Water) => 0x58c4ff,
        Some(Element::Earth) => 0xa9dc62,
        Some(Element::Wind) => 0x6df2d2,
        None => 0xffa3cf,
    })
}

/// The main colour of a family's portraits, lightened to be read on the night sky.
pub(crate) fn family_colour(family: Family) -> Color {
    Color::hex(match family {
        Family::Spring => 0xff7fc0,
        Family::Anvil => 0xb4c0d6,
        Family::Prism => 0xe3d2ff,
        Family::Blast => 0xff7d55,
        Family::Magnet => 0x7d9dff,
        Family::Frost => 0x96e4ff,
        Family::Gale => 0x6df2d2,
        Family::Bloom => 0x9be05e,
        Family::Blight => 0xbb7cf5,
        Family::Honey => 0xffc64a,
    })
}

pub(crate) fn colour(card: &CardDef) -> Color {
    (card.family).map_or(element_colour(card.element), family_colour)
}

/// The sign and the colour of a kind of weather.
pub(crate) fn weather(look: WeatherLook) -> (Motif, Color) {
    let (motif, colour) = match look {
        WeatherLook::Gale => (Motif::Swirl, 0x8ff0d8),
        WeatherLook::Frost => (Motif::Snowflake, 0xb5e8ff),
        WeatherLook::Hail => (Motif::Hexagon, 0xd5e4ff),
        WeatherLook::Quake => (Motif::Rock, 0xe0a96d),
        WeatherLook::Drought => (Motif::Sun, 0xffc45e),
        WeatherLook::Fog => (Motif::Cloud, 0xc3cbe0),
        WeatherLook::Rain => (Motif::Droplet, 0x6fb4ff),
        WeatherLook::Heat => (Motif::Flame, 0xff7d55),
        WeatherLook::Storm => (Motif::Bolt, 0xc7a6ff),
        WeatherLook::Moon => (Motif::Moon, 0xf1ecc8),
        WeatherLook::Spores => (Motif::Mushroom, 0xb9e26a),
        WeatherLook::Tide => (Motif::Bubble, 0x4fd6e8),
        WeatherLook::Whirl => (Motif::Spring, 0xe8b878),
        WeatherLook::Gossamer => (Motif::Web, 0xe6e0ff),
        WeatherLook::Eclipse => (Motif::Ring, 0xffb070),
        WeatherLook::Aurora => (Motif::Magnet, 0x6dffb8),
        WeatherLook::Dew => (Motif::Leaf, 0xffc93c),
        WeatherLook::Thermal => (Motif::Feather, 0xffc9de),
    };
    (motif, Color::hex(colour))
}

/// One motif alone, as an icon. Its parts overlap, which translucency would give away, so a
/// translucent colour is darkened instead.
pub(crate) fn motif(ui: &mut Ui, motif: Motif, centre: Vec2, radius: f32, colour: Color) {
    let solid = DEPTH.mix(colour.alpha(1.0), colour.a);
    paint(&mut ui.frame().ui, motif, centre, radius, solid);
}

/// One motif with no light on it.
pub(crate) fn silhouette(ui: &mut Ui, motif: Motif, centre: Vec2, radius: f32) {
    let layer = &mut ui.frame().ui;
    let mark = layer.mark();
    paint(layer, motif, centre, radius, DIM);
    // Darkened, not faded: translucency would show where the parts overlap.
    for item in &mut layer.items[mark..] {
        if let Item::Shape(part) = item {
            part.color = DEPTH.mix(part.color, 0.24);
            part.color_bottom = part.color;
        }
    }
}

/// A card's emblem, within `radius` of `centre`.
pub(crate) fn draw(ui: &mut Ui, card: &CardDef, centre: Vec2, radius: f32) {
    let layer = &mut ui.frame().ui;
    let colour = colour(card);
    medallion(layer, card, centre, radius, colour);
    let Some((&main, badges)) = card.emblem.split_first() else {
        return;
    };
    paint(layer, main, centre - 0.03 * radius, 0.58 * radius, colour);
    for (&motif, (place, size)) in badges.iter().zip(BADGES) {
        let (at, size) = (centre + place * radius, size * radius);
        layer.push(Shape::circle(at, size, colour.mix(DEPTH, 0.8)).gradient(DEPTH));
        layer.push(Shape::circle(at, size, colour).stroke((0.04 * radius).max(1.0)));
        paint(layer, motif, at, 0.68 * size, colour.lighten(0.6));
    }
}

fn paint(layer: &mut Layer, motif: Motif, centre: Vec2, radius: f32, colour: Color) {
    motifs::draw(
        &mut Pen::new(layer, centre, radius, colour, colour.mix(DEPTH, 0.78)),
        motif,
    );
}

/// The outline tells the kind (a sprite is round, a tonic square, a snare six-sided), and the
/// trimming tells the rarity.
fn medallion(layer: &mut Layer, card: &CardDef, centre: Vec2, radius: f32, colour: Color) {
    let plate = |size: f32, colour| match card.kind {
        Kind::Sprite => Shape::circle(centre, size, colour),
        Kind::Tonic => Shape::rounded(
            Rect::from_center(centre, Vec2::splat(1.84 * size)),
            0.4 * size,
            colour,
        ),
        Kind::Snare => Shape::polygon(centre, 1.1 * size, 6, colour),
    };
    let trim = if card.rarity == Rarity::Mythic {
        GILT
    } else {
        colour
    };
    let rays = match card.rarity {
        Rarity::Common | Rarity::Uncommon => 0,
        Rarity::Rare => 8,
        Rarity::Mythic => 16,
    };
    if rays > 0 {
        layer.push(Shape::star(centre, 1.06 * radius, 0.8 * radius, rays, trim));
    }
    let body = 0.9 * radius;
    layer.push(
        plate(body, colour.mix(DEPTH, 0.62))
            .gradient(DEPTH)
            .glow(0.25 * radius, trim.alpha(0.3)),
    );
    layer.push(
        plate(body, trim.lighten(0.3))
            .gradient(trim.darken(0.25))
            .stroke((0.06 * radius).max(1.2)),
    );
    if card.rarity == Rarity::Uncommon {
        for quarter in 0..4u8 {
            let towards = Vec2::from_angle(f32::from(quarter) * TAU / 4.0);
            let stud =
                Rect::from_center(centre + towards * 0.87 * radius, Vec2::splat(0.17 * radius));
            layer.push(Shape::rect(stud, trim.lighten(0.5)).rotated(FRAC_PI_4));
        }
    }
}
