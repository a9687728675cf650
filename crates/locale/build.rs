//! Embeds `assets/locales`, and lists the English messages for the macros to check against.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../assets/locales");
    println!("cargo::rerun-if-changed=../../assets/locales");
    let mut folders = String::new();
    let mut english = String::new();
    for folder in sorted(&root)?.iter().filter(|path| path.is_dir()) {
        let tag = folder.file_name().unwrap_or_default();
        let mut files = sorted(folder)?;
        files.retain(|file| file.extension().is_some_and(|ending| ending == "ftl"));
        folders += &format!("({tag:?}, &[");
        for file in files {
            let text = fs::read_to_string(&file)?;
            let text = text.trim_start_matches('\u{feff}');
            folders += &format!("({:?}, {text:?}),", file.file_name().unwrap_or_default());
            if tag == "en" {
                english += &format!("{text}\n");
            }
        }
        folders += "]),";
    }
    let messages: String = (variables(&english).iter())
        .map(|(id, names)| format!("({id:?}, &{:?}),", Vec::from_iter(names)))
        .collect();
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("folders.rs"), format!("&[{folders}]"))?;
    Ok(fs::write(out.join("english.rs"), format!("&[{messages}]"))?)
}

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Each message's id, with the `$variables` in it. In Fluent only a message starts a line with a letter.
fn variables(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    fn name(text: &str) -> &str {
        let ends = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
        text.split(ends).next().unwrap_or_default()
    }
    let mut messages: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    let mut current = None;
    for line in source.lines() {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            current = Some(name(line));
        } else if line.starts_with(['#', '-']) {
            current = None;
        }
        if let Some(id) = current {
            let names = line.split('$').skip(1).map(name);
            (messages.entry(id).or_default()).extend(names.filter(|name| !name.is_empty()));
        }
    }
    messages
}
