//! The card reference, `docs/cards.md`, written from the content.

use pomona_describe::{Describer, Localized, Named};
use pomona_locale::Locale;
use pomona_rules::effects::{Family, Kind};
use pomona_rules::fusion::{self, Side};
use pomona_rules::{CardDef, CardId, Content};

use crate::output::escaped;

const INTRODUCTION: &str = "\
# Cards

Generated from the content by `pomona-lab cards --markdown > docs/cards.md`. Values are at
rank 1. [Fusion](fusion.md) explains what a pair gives when no recipe covers it.";

pub(crate) fn page(content: &Content, locale: Locale) -> String {
    let mut sections = vec![INTRODUCTION.to_owned()];
    sections.extend(
        Family::ALL
            .iter()
            .map(|&family| sprites(content, locale, family)),
    );
    sections.push(pocket_cards(content, locale, Kind::Tonic, "Tonics"));
    sections.push(pocket_cards(content, locale, Kind::Snare, "Snares"));
    sections.push(recipes(content, locale));
    sections.join("\n\n")
}

fn section(title: &str, header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut lines = vec![
        format!("## {title}\n"),
        format!("| {} |", header.join(" | ")),
        format!("|{}", "---|".repeat(header.len())),
    ];
    lines.extend(rows.map(|row| format!("| {} |", row.join(" | "))));
    lines.join("\n")
}

/// The cells that every card has.
fn cells(content: &Content, locale: Locale, id: CardId, card: &CardDef) -> Vec<String> {
    let describer = Describer::new(locale, content);
    let found = match &card.pack {
        _ if card.recipe_only => ", never sold".to_owned(),
        Some(pack) => format!(", in `{pack}`"),
        None => String::new(),
    };
    vec![
        format!("**{}** `{}`", escaped(&card.name_in(locale)), card.id),
        escaped(&describer.card_line(id, 1, 0)),
        escaped(&describer.card(id, 1)),
        format!("{}{found}", card.rarity.localized(locale)),
        card.price.to_string(),
    ]
}

fn sprites(content: &Content, locale: Locale, family: Family) -> String {
    let members = content
        .cards()
        .filter(|(_, card)| card.family == Some(family));
    let rows = members.map(|(id, card)| {
        let signs = [
            card.element.map(|e| e.localized(locale)),
            card.star.map(|star| star.localized(locale)),
        ];
        let mut row = cells(content, locale, id, card);
        row.push(format!("{} / {} / {}", card.power, card.guard, card.level));
        row.push(signs.into_iter().flatten().collect::<Vec<_>>().join(", "));
        row
    });
    let header = [
        "Sprite",
        "Line",
        "Exact rule",
        "Rarity",
        "Price",
        "Power / guard / level",
        "Element, star",
    ];
    section(&family.localized(locale), &header, rows)
}

fn pocket_cards(content: &Content, locale: Locale, kind: Kind, title: &str) -> String {
    let cards = content.cards().filter(|(_, card)| card.kind == kind);
    let rows = cards.map(|(id, card)| cells(content, locale, id, card));
    section(
        title,
        &["Card", "Line", "Exact rule", "Rarity", "Price"],
        rows,
    )
}

fn recipes(content: &Content, locale: Locale) -> String {
    let table = content.fusion();
    let names: Vec<_> = content
        .cards()
        .map(|(_, card)| escaped(&card.name_in(locale)))
        .collect();
    let name = |card: fusion::CardId| names[card.index()].clone();
    let side = |side| match side {
        Side::Card(card) => name(card),
        family => format!("any {}", escaped(table.side_name(family))),
    };
    let rows = table.sprites().filter_map(|result| {
        let recipes = table
            .recipes()
            .iter()
            .filter(|recipe| recipe.result == result);
        let ways: Vec<_> = recipes
            .map(|recipe| recipe.inputs.map(side).join(" + "))
            .collect();
        (!ways.is_empty()).then(|| vec![format!("**{}**", name(result)), ways.join("; ")])
    });
    section("The fusion book", &["Result", "Recipes"], rows)
}
