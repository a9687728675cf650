//! A mod's translations, in `locales/TAG/*.ftl`, and whether its words can be drawn.

use std::collections::BTreeMap;
use std::path::Path;

use pomona_describe::{English, content_words, missing_glyphs};
use pomona_locale::{Ftl, Languages, Remark, Tag, Translation};
use pomona_rules::Content;

use crate::content::read_all;
use crate::file::FileError;

/// Of each kind. A file for another game would otherwise fill the screen with them.
const MOST_WARNINGS: usize = 20;

/// What a mod's words come to.
#[derive(Debug, Default)]
pub(crate) struct ModWords {
    /// How many messages it has in each language.
    pub(crate) counts: BTreeMap<Tag, usize>,
    pub(crate) warnings: Vec<FileError>,
}

/// Adds the translations in `folder` to `languages`. Its mod turned the content `before` into `after`.
pub(crate) fn read_words(
    folder: &Path,
    [before, after]: [&Content; 2],
    languages: &mut Languages,
) -> Result<ModWords, FileError> {
    let (old, words) = (content_words(before), content_words(after));
    let mut found = ModWords::default();
    let new = words.iter().filter(|&(id, it)| old.get(id) != Some(it));
    let undrawn = new.filter_map(|(id, it)| Some(format!("`{id}` {}", missing_glyphs(it)?)));
    let undrawn = undrawn.map(|cause| FileError::invalid(folder, cause));
    found.warn(folder, undrawn);
    for (tag, files) in read_files(folder)? {
        let places = places(&files).map_err(at(folder))?;
        let (english, beneath) = (English::new(&words), languages.files(tag));
        found.warn(folder, english.review(&files, &beneath).map(at(folder)));
        found.counts.insert(tag, places.len());
        let original = |id: String| Some((id.clone(), words.get(&id)?.clone()));
        let originals = places.into_keys().filter_map(original).collect();
        languages.add(Translation {
            tag,
            files,
            originals,
        });
    }
    Ok(found)
}

impl ModWords {
    fn warn(&mut self, folder: &Path, mut warnings: impl Iterator<Item = FileError>) {
        self.warnings.extend(warnings.by_ref().take(MOST_WARNINGS));
        let more = format!("there are more than these {MOST_WARNINGS} warnings");
        (self.warnings).extend(warnings.next().map(|_| FileError::invalid(folder, more)));
    }
}

fn at(folder: &Path) -> impl Fn(Remark) -> FileError {
    move |Remark { file, line, cause }| {
        FileError::invalid(&folder.join(file), format!("line {line}: {cause}"))
    }
}

fn read_files(folder: &Path) -> Result<BTreeMap<Tag, Vec<Ftl>>, FileError> {
    let mut files: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (name, text) in read_all(folder, "ftl")? {
        let refuse = |cause: String| FileError::invalid(&folder.join(&name), cause);
        let mut parts = (name.split('/')).skip_while(|it| !it.eq_ignore_ascii_case("locales"));
        let (Some(tag), Some(_)) = (parts.nth(1), parts.next()) else {
            let place = "a translation goes in locales/TAG/, such as locales/es/";
            return Err(refuse(place.to_owned()));
        };
        let tag = (tag.parse::<Tag>()).map_err(|fault| refuse(fault.to_string()))?;
        let file = Ftl::parse(&name, &text).map_err(at(folder))?;
        files.entry(tag).or_default().push(file);
    }
    Ok(files)
}

/// Where each id is written. Fluent would let the second of two win without a word.
fn places(files: &[Ftl]) -> Result<BTreeMap<String, (&str, usize)>, Remark> {
    let mut places = BTreeMap::new();
    for file in files {
        for outline in file.outlines() {
            let place = (file.name.as_str(), outline.line);
            if let Some((name, line)) = places.insert(outline.id.clone(), place) {
                let cause = format!("is in {name} too, on line {line}; keep one");
                return Err(file.remark(&outline, cause));
            }
        }
    }
    Ok(places)
}
