//! The modding guide stays true.

use pomona_effects::{
    Among, BucketStat, CardDef, FruitStat, Mark, Motif, Pick, RunStat, Species, Tint, Trigger,
    WeatherLook,
};
use serde::Deserialize;

use crate::table::fruit_rules;

const GUIDE: &str = include_str!("../../../../docs/modding.md");

#[test]
fn the_worked_card_is_valid_and_reads_as_the_guide_says() {
    #[derive(Deserialize)]
    struct File {
        card: [CardDef; 1],
    }
    let block = GUIDE
        .split("```toml")
        .nth(1)
        .and_then(|rest| rest.split("```").next())
        .unwrap();
    let [card] = toml::from_str::<File>(block).unwrap().card;
    assert_eq!(card.validate(), Ok(()));
    let text = card.describe(1, &fruit_rules());
    assert!(GUIDE.contains(&text), "{text}");
}

#[test]
fn the_guide_lists_every_name() {
    let lists: [&[&str]; 11] = [
        &Tint::ALL.map(Tint::id),
        &Species::ALL.map(Species::id),
        &Trigger::ALL.map(Trigger::id),
        &FruitStat::ALL.map(FruitStat::id),
        &BucketStat::ALL.map(BucketStat::id),
        &RunStat::ALL.map(RunStat::id),
        &Among::ALL.map(Among::id),
        &Pick::ALL.map(Pick::id),
        &Mark::ALL.map(Mark::id),
        &Motif::ALL.map(Motif::id),
        &WeatherLook::ALL.map(WeatherLook::id),
    ];
    for name in lists.concat() {
        assert!(GUIDE.contains(&format!("`{name}`")), "{name}");
    }
}
