//! `cards`: the deck, a line a card.

use std::borrow::Cow;

use anyhow::Result;
use pomona_describe::{Describer, Named};
use pomona_locale::Tag;
use pomona_rules::effects::{Element, Family, Kind, Rarity, Star};
use serde::Serialize;

use crate::content::ContentFlag;
use crate::output::Output;
use crate::reference;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print the card reference and the fusion book, as Markdown
    #[arg(long)]
    markdown: bool,
    /// The language of each card's name and text
    #[arg(long, value_name = "TAG", default_value = "en")]
    language: Tag,
    #[command(flatten)]
    content: ContentFlag,
}

#[derive(Serialize)]
struct Line<'a> {
    id: &'a str,
    name: Cow<'a, str>,
    kind: Kind,
    rarity: Rarity,
    text: String,
    rule: String,
    price: u32,
    family: Option<Family>,
    element: Option<Element>,
    star: Option<Star>,
    recipe_only: bool,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<()> {
    let (content, locale) = args.content.load_in(args.language)?;
    if args.markdown {
        return out.line(reference::page(&content, locale));
    }
    let describer = Describer::new(locale, &content);
    content.cards().try_for_each(|(id, card)| {
        out.json(&Line {
            id: card.id.as_str(),
            name: card.name_in(locale),
            kind: card.kind,
            rarity: card.rarity,
            text: describer.card_line(id, 1, 0),
            rule: describer.card(id, 1),
            price: card.price,
            family: card.family,
            element: card.element,
            star: card.star,
            recipe_only: card.recipe_only,
        })
    })
}
