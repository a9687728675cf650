//! Every word comes from a message or from content that a locale can override.

use pomona_describe::{Describer, Named};
use pomona_locale::Locale;
use pomona_rules::Content;
use pomona_rules::effects::{
    Among, BucketStat, Comparison, FruitStat, Mark, Pick, RunStat, Tier, Trigger, Zone,
};

use crate::read;

/// The pseudo-locale gives every word a letter that is not ASCII.
#[track_caller]
fn assert_all_translated(text: &str) {
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    assert!(
        words.all(|word| word.is_empty() || !word.is_ascii()),
        "{text}"
    );
}

fn names<T: Named>(entries: &[T]) -> Vec<String> {
    let both = |it: &T| {
        [
            it.name_in(Locale::PSEUDO).into_owned(),
            it.flavor_in(Locale::PSEUDO).into_owned(),
        ]
    };
    entries.iter().flat_map(both).collect()
}

#[test]
fn all_the_built_in_content_is_pseudo_localised() {
    let content = Content::built_in();
    let words = Describer::new(Locale::PSEUDO, &content);
    let texts = [
        names(content.deck()),
        names(content.weathers()),
        names(content.shapes()),
        names(content.kits()),
        names(content.stakes()),
        names(content.categories()),
        names(content.upgrades()),
        Tier::ALL.map(|tier| words.fruit(tier)).to_vec(),
        Mark::ALL.map(|mark| words.mark(mark)).to_vec(),
        content
            .cards()
            .map(|(card, _)| words.card(card, 2))
            .collect(),
        content
            .weathers()
            .iter()
            .map(|it| words.effects(&it.effect, 1))
            .collect(),
        content.kits().iter().map(|it| words.kit(it)).collect(),
        content.stakes().iter().map(|it| words.stake(it)).collect(),
        content
            .upgrades()
            .iter()
            .map(|it| words.upgrade(it, 0))
            .collect(),
    ];
    texts
        .iter()
        .flatten()
        .for_each(|text| assert_all_translated(text));
}

/// A message that is chosen by a `match` has its variables checked only when it is written.
#[test]
fn every_listed_word_of_the_vocabulary_can_be_written() {
    let mut effects = Vec::new();
    let mut each =
        |ids: &[&str], effect: &str| effects.extend(ids.iter().map(|id| effect.replace('_', id)));
    for by in ["2", "-0.1", "-9"] {
        each(
            &FruitStat::ALL.map(FruitStat::id),
            &format!("fruit = {{ stat = '_', by = {by} }}"),
        );
        each(
            &BucketStat::ALL.map(BucketStat::id),
            &format!("bucket = {{ stat = '_', by = {by} }}"),
        );
        each(
            &RunStat::ALL.map(RunStat::id),
            &format!("run = {{ stat = '_', by = {by} }}"),
        );
    }
    each(
        &Pick::ALL.map(Pick::id),
        "on = 'drop', to = { pick = '_' }, do = ['ripen']",
    );
    each(
        &Among::ALL.map(Among::id),
        "on = 'land', to = { among = '_' }, do = ['ripen']",
    );
    each(
        &Zone::ALL.map(Zone::id),
        "on = 'merge', if = [{ in = '_' }], do = [{ mult = 1 }]",
    );
    each(
        &Comparison::ALL.map(Comparison::id),
        "on = 'merge', if = ['bullseye', { after = '_' }], do = ['ripen']",
    );
    each(
        &Mark::ALL.map(Mark::id),
        "on = 'drop', do = [{ mark = { as = '_' } }, { unmark = '_' }]",
    );
    effects
        .extend(Trigger::ALL.map(|it| format!("on = '{}', per_drop = 3, do = ['reset']", it.id())));

    let content = Content::built_in();
    for effect in effects {
        let written = |locale| Describer::new(locale, &content).effects(&read(&effect), 1);
        assert_all_translated(&written(Locale::PSEUDO));
        for locale in Locale::all().skip(1) {
            assert_ne!(written(locale), written(Locale::ENGLISH));
        }
    }
}
