//! No code outside the tests knows a piece of content by its id.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;

/// The Rust files under `folder`, less those of tests and benchmarks.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path
            .file_stem()
            .is_some_and(|it| it == "tests" || it == "benches")
        {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|it| it == "rs") {
            found.push(path);
        }
    }
    found
}

#[test]
fn no_source_file_quotes_a_content_id() {
    let content = Content::built_in();
    let mut ids: Vec<&str> = Vec::new();
    ids.extend(content.cards().map(|(_, it)| it.id.as_str()));
    ids.extend(content.cards().filter_map(|(_, it)| it.pack.as_deref()));
    ids.extend(content.weathers().iter().map(|it| it.id.as_str()));
    ids.extend(content.shapes().iter().map(|it| it.id.as_str()));
    ids.extend(content.kits().iter().map(|it| it.id.as_str()));
    ids.extend(content.stakes().iter().map(|it| it.id.as_str()));
    ids.extend(content.orders().iter().map(|it| it.id.as_str()));
    ids.extend(content.challenges().iter().map(|it| it.id.as_str()));
    ids.extend(content.feats().iter().map(|it| it.id.as_str()));
    ids.extend(content.categories().iter().map(|it| it.id.as_str()));
    ids.extend(content.upgrades().iter().map(|it| it.id.as_str()));
    // Some ids are spelt like a word of the vocabulary, which its enum has to quote.
    let vocabulary = [
        &effects::WeatherLook::ALL.map(effects::WeatherLook::id)[..],
        &effects::Motif::ALL.map(effects::Motif::id),
    ]
    .concat();

    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    assert!(files.iter().any(|file| file.ends_with("nursery/faces.rs")));
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let quoted: std::collections::BTreeSet<_> = code.split('"').collect();
        for id in ids.iter().filter(|id| quoted.contains(*id)) {
            let declared = vocabulary.contains(id) && file.ends_with("effects/src/names.rs");
            assert!(declared, "{} quotes `{id}`", file.display());
        }
    }
}
