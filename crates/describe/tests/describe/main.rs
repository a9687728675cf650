//! Content and refusals in words.

mod english;
mod languages;
mod lines;
mod translations;

use pomona_describe::Describer;
use pomona_locale::Locale;
use pomona_rules::Content;
use pomona_rules::effects::Effects;

fn english(content: &Content) -> Describer<'_> {
    Describer::new(Locale::ENGLISH, content)
}

/// Effects written as the insides of inline tables, with ` | ` between them.
fn read(effects: &str) -> Effects {
    let list = format!("[{{ {} }}]", effects.replace(" | ", " }, { "));
    let value: toml::Value = list.parse().unwrap();
    value.try_into().unwrap()
}
