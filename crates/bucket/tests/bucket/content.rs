//! The game's content, read once for all tests.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use pomona_bucket::effects::{CardDef, Effects, FruitRules, Kind, PestDef, ShapeDef, WeatherDef};
use pomona_fusion::{CardId, Table, TableDef};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    card: Vec<CardDef>,
    weather: Vec<WeatherDef>,
    pest: Vec<PestDef>,
    bucket: Vec<ShapeDef>,
    effect: Effects,
    /// The evolutions at the foot of a family's file mean nothing to a bucket.
    #[serde(rename = "recipe")]
    _recipes: serde::de::IgnoredAny,
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/content")
}

fn read<T: serde::de::DeserializeOwned>(path: impl AsRef<Path>) -> T {
    let path = folder().join(path);
    let text = std::fs::read_to_string(&path).unwrap();
    toml::from_str(&text).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

pub(crate) static FRUIT: LazyLock<Arc<FruitRules>> = LazyLock::new(|| Arc::new(read("fruit.toml")));
pub(crate) static SHAPES: LazyLock<Vec<ShapeDef>> =
    LazyLock::new(|| read::<File>("buckets.toml").bucket);
pub(crate) static WEATHERS: LazyLock<Vec<WeatherDef>> =
    LazyLock::new(|| read::<File>("weather.toml").weather);
pub(crate) static PESTS: LazyLock<Vec<Arc<PestDef>>> = LazyLock::new(|| {
    let files = ["pests.toml", "finale.toml"].map(read::<File>);
    files
        .into_iter()
        .flat_map(|it| it.pest)
        .map(Arc::new)
        .collect()
});
pub(crate) static CARDS: LazyLock<Vec<CardDef>> = LazyLock::new(|| {
    let files = std::fs::read_dir(folder().join("cards")).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths
        .into_iter()
        .flat_map(|path| read::<File>(path).card)
        .collect()
});

/// Enough ids for any test's deck. Only a fusion table can make them.
pub(crate) static CARD_IDS: LazyLock<Vec<CardId>> = LazyLock::new(|| {
    let mut table = TableDef::default();
    let tonic = |index| pomona_fusion::CardDef::new(format!("{index}"), pomona_fusion::Kind::Tonic);
    table.cards = (0..1000).map(tonic).collect();
    Table::new(&table).unwrap().cards().collect()
});

pub(crate) fn card(id: &str) -> &'static CardDef {
    CARDS.iter().find(|card| card.id.as_str() == id).unwrap()
}

pub(crate) fn of_kind(kind: Kind) -> impl Iterator<Item = &'static CardDef> {
    CARDS.iter().filter(move |card| card.kind == kind)
}

/// Effects written as inline tables, one for each.
pub(crate) fn effects(tables: &[&str]) -> Effects {
    let tables: Vec<_> = tables
        .iter()
        .map(|table| format!("{{ {table} }}"))
        .collect();
    let text = format!("effect = [{}]", tables.join(", "));
    toml::from_str::<File>(&text)
        .unwrap_or_else(|error| panic!("{error}"))
        .effect
}

/// A card of no power or guard with these effects, so that a test does not depend on tuning.
pub(crate) fn custom(id: &str, kind: Kind, tables: &[&str]) -> CardDef {
    let effect = effects(tables);
    CardDef {
        id: id.into(),
        kind,
        power: 0,
        guard: 0,
        effect,
        ..card("cherry_bomb").clone()
    }
}
