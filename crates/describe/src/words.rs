//! The English that content is written with, by the ids of the messages that translate it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use pomona_locale::Locale;
use pomona_rules::Content;
use pomona_rules::effects::Tier;

/// Every field of `content` that a player reads and that is not empty, by `KIND-ID-KEY`.
pub fn content_words(content: &Content) -> BTreeMap<String, String> {
    let mut words = BTreeMap::new();
    let mut add = |kind: &str, id: &str, key: &str, english: &str| {
        if !english.trim().is_empty() {
            words.insert(format!("{kind}-{id}-{key}"), english.to_owned());
        }
    };
    macro_rules! fields {
        ($($kind:literal in $list:ident: $($key:ident),+;)+) => {$(
            for entry in content.$list().iter() {
                $(add($kind, &entry.id, stringify!($key), &entry.$key);)+
            }
        )+};
    }
    fields! {
        "card" in deck: name, line, flavor;
        "weather" in weathers: name, line, flavor;
        "pest" in pests: name, line, flavor, remedy;
        "bucket" in shapes: name, text;
        "pack" in packs: name, flavor;
        "edit" in edits: name, flavor;
        "tool" in tools: name, line, flavor;
        "kit" in kits: name, line, text;
        "stake" in stakes: name, line, text;
        "order" in orders: name, line, text;
        "challenge" in challenges: name, line, text;
        "feat" in feats: name, line, text;
        "category" in categories: name, text;
        "upgrade" in upgrades: name, line, text;
    }
    for pest in content.pests() {
        for (place, it) in pest.moves.iter().enumerate() {
            add("pest", &pest.id, &format!("cry{}", place + 1), &it.cry);
        }
    }
    for tier in Tier::ALL {
        let (id, fruit) = (tier.get().to_string(), content.fruit().of(tier));
        add("fruit", &id, "name", &fruit.name);
        add("fruit", &id, "singular", &fruit.name.to_lowercase());
        add("fruit", &id, "plural", &fruit.plural.to_lowercase());
    }
    words
}

/// A translation must not hide the words that a mod has put in place of those that it was made from.
pub(crate) fn is_translatable(locale: Locale, [kind, id, key]: [&str; 3], english: &str) -> bool {
    static BUILT_IN: LazyLock<BTreeMap<String, String>> =
        LazyLock::new(|| content_words(&Content::built_in()));
    if matches!(locale, Locale::ENGLISH | Locale::PSEUDO) {
        return true;
    }
    let id = format!("{kind}-{id}-{key}");
    let original = (locale.original(&id)).or_else(|| BUILT_IN.get(&id).map(String::as_str));
    original.is_none_or(|original| original == english)
}
