//! A mod's pictures, in `portraits`: `ID.svg` for a card and `KIND-ID.svg` for the rest, or `.png`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use pomona_portraits::{Gallery, Portrait};
use pomona_rules::{Content, UnknownName};
use walkdir::{DirEntry, WalkDir};

use crate::content::is_hidden;
use crate::file::{FileError, read_bytes, read_text};

/// A pest may have more pictures, named for these too.
const PEST_PARTS: [&str; 2] = ["-hurt", "-body"];
const MOST_BYTES: u64 = 64 << 20;

/// What a mod's pictures come to.
#[derive(Debug, Default)]
pub(crate) struct ModPortraits {
    /// By what they are of.
    pub(crate) pictures: BTreeMap<String, Portrait>,
    /// Each names a picture that was left out, and says why.
    pub(crate) warnings: Vec<FileError>,
}

#[derive(Clone, Copy)]
enum Format {
    Svg,
    Png,
}

/// A mod's `portraits`, in any case. Unpacking an archive often leaves it a folder deeper.
pub(crate) fn folder_in(folder: &Path) -> Option<PathBuf> {
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .max_depth(2)
        .follow_links(true);
    let visible = (walk.sort_by_file_name().into_iter()).filter_entry(|it| !is_hidden(it.path()));
    let named = (visible.flatten())
        .filter(|it| it.file_type().is_dir() && it.file_name().eq_ignore_ascii_case("portraits"));
    named.min_by_key(DirEntry::depth).map(DirEntry::into_path)
}

/// Reads the pictures of the mod in `folder`, which was loaded as `content`.
pub(crate) fn read_portraits(folder: &Path, content: &Content) -> Result<ModPortraits, FileError> {
    let mut found = ModPortraits::default();
    let Some(folder) = folder_in(folder) else {
        return Ok(found);
    };
    let mut taken: BTreeMap<String, PathBuf> = BTreeMap::new();
    let mut bytes = 0;
    let walk = WalkDir::new(&folder).min_depth(1).max_depth(1);
    for entry in walk.sort_by_file_name() {
        let entry = entry.map_err(|error| FileError::invalid(&folder, error))?;
        let path = entry.path();
        if is_hidden(path) {
            continue;
        }
        let (subject, format) = match identify(path, content) {
            Ok(picture) => picture,
            Err(cause) => {
                found.warnings.push(FileError::invalid(path, cause));
                continue;
            }
        };
        if !entry.file_type().is_file() {
            let cause = "not a plain file; a portrait cannot be a link to another";
            return Err(FileError::invalid(path, cause));
        }
        if let Some(other) = taken.insert(subject.clone(), path.to_owned()) {
            let cause = format!(
                "{} is a portrait of the same thing; keep one",
                other.display()
            );
            return Err(FileError::invalid(path, cause));
        }
        bytes += path.metadata().map_err(FileError::at(path))?.len();
        found.pictures.insert(subject, read(path, format)?);
        if bytes > MOST_BYTES {
            let cause = format!("over the limit of {} MB of pictures", MOST_BYTES >> 20);
            return Err(FileError::invalid(&folder, cause));
        }
    }
    Ok(found)
}

/// What a file is named after, in any case, or why it is left out.
fn identify(path: &Path, content: &Content) -> Result<(String, Format), String> {
    let lower =
        |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().to_lowercase();
    let format = match lower(path.extension()).as_str() {
        "svg" => Format::Svg,
        "png" => Format::Png,
        _ => return Err("left out: a portrait is an .svg or a .png file".into()),
    };
    let (subject, built_in) = (lower(path.file_stem()), Gallery::default());
    let part_of = PEST_PARTS
        .iter()
        .find_map(|part| subject.strip_suffix(part));
    let whole = part_of
        .filter(|it| it.starts_with("pest-"))
        .unwrap_or(&subject);
    if content.subjects().iter().any(|it| it == whole) || built_in.get(&subject).is_some() {
        return Ok((subject, format));
    }
    let what = if subject.contains('-') {
        "name"
    } else {
        "card"
    };
    let known = content.subjects().iter().map(String::as_str);
    let known = known.chain(built_in.iter().map(|(subject, _)| subject));
    Err(format!(
        "left out: {}",
        UnknownName::among(what, &subject, known)
    ))
}

fn read(path: &Path, format: Format) -> Result<Portrait, FileError> {
    match format {
        Format::Svg => Portrait::from_svg(read_text(path, Portrait::MOST_SVG_BYTES)?),
        Format::Png => Portrait::from_png(read_bytes(path, Portrait::MOST_PNG_BYTES)?),
    }
    .map_err(|cause| FileError::invalid(path, cause))
}
