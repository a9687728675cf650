//! The modding guide stays true.

use pomona_effects::{
    Among, BucketStat, Comparison, FruitStat, Mark, Motif, Pick, RunStat, Species, Tint, Trigger,
    WeatherLook, Zone,
};

const GUIDE: &str = include_str!("../../../../docs/modding.md");

#[test]
fn the_guide_lists_every_name() {
    let lists: [&[&str]; 13] = [
        &Tint::ALL.map(Tint::id),
        &Species::ALL.map(Species::id),
        &Trigger::ALL.map(Trigger::id),
        &FruitStat::ALL.map(FruitStat::id),
        &BucketStat::ALL.map(BucketStat::id),
        &RunStat::ALL.map(RunStat::id),
        &Among::ALL.map(Among::id),
        &Zone::ALL.map(Zone::id),
        &Comparison::ALL.map(Comparison::id),
        &Pick::ALL.map(Pick::id),
        &Mark::ALL.map(Mark::id),
        &Motif::ALL.map(Motif::id),
        &WeatherLook::ALL.map(WeatherLook::id),
    ];
    for name in lists.concat() {
        assert!(GUIDE.contains(&format!("`{name}`")), "{name}");
    }
}
