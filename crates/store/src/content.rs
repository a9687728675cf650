//! A mod: a folder of TOML files.

use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use crate::file::{FileError, read_text};
use crate::portraits;

const MAX_FILES: usize = 512;
const MAX_BYTES: u64 = 4 << 20;
/// Files and folders of any kind, so that a wrong folder such as `/` is refused at once.
const MAX_ENTRIES: usize = 10_000;

/// Reads every `*.toml` under `folder` as its path, relative and with `/`, and its text.
///
/// The order is by name on every system. Hidden files and folders are skipped. A folder with over
/// 512 such files, over 4 MiB of them in all, or none and no portraits or translations is refused.
pub fn read_content_folder(folder: &Path) -> Result<Vec<(String, String)>, FileError> {
    let files = read_all(folder, "toml")?;
    let has_only_toml = || {
        let translations = read_all(folder, "ftl");
        portraits::folder_in(folder).is_none() && translations.is_ok_and(|it| it.is_empty())
    };
    if files.is_empty() && has_only_toml() {
        return Err(FileError::invalid(folder, "holds no .toml file"));
    }
    Ok(files)
}

/// As [`read_content_folder`], for the files with any one `ending`, of which there may be none.
pub(crate) fn read_all(folder: &Path, ending: &str) -> Result<Vec<(String, String)>, FileError> {
    let refuse = |cause: String| Err(FileError::invalid(folder, cause));
    if !folder.metadata().map_err(FileError::at(folder))?.is_dir() {
        return refuse("not a folder; a mod is a folder of TOML files, unpacked".into());
    }
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .follow_links(true)
        .sort_by_file_name();
    let mut files = Vec::new();
    let mut bytes = 0;
    for (seen, entry) in walk
        .into_iter()
        .filter_entry(|entry| !is_hidden(entry.path()))
        .enumerate()
    {
        if seen == MAX_ENTRIES {
            return refuse(format!("holds more than {MAX_ENTRIES} files and folders"));
        }
        let entry = match entry {
            Ok(entry) if has_ending(&entry, ending) => entry,
            // Editors lock a file with a hidden link that leads nowhere.
            Err(error) if !error.path().is_some_and(is_hidden) => return refuse(error.to_string()),
            _ => continue,
        };
        let text = read_text(entry.path(), MAX_BYTES)?;
        bytes += text.len() as u64;
        if files.len() == MAX_FILES || bytes > MAX_BYTES {
            return refuse(format!(
                "over the limit of {MAX_FILES} {} files or {MAX_BYTES} bytes",
                ending.to_uppercase()
            ));
        }
        files.push((relative_name(&entry, folder), text));
    }
    Ok(files)
}

pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn has_ending(entry: &DirEntry, ending: &str) -> bool {
    entry.file_type().is_file()
        && entry
            .path()
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case(ending))
}

fn relative_name(entry: &DirEntry, folder: &Path) -> String {
    let relative = entry.path().strip_prefix(folder).unwrap_or(entry.path());
    relative
        .iter()
        .map(|part| part.to_string_lossy())
        .collect::<Vec<_>>()
        .join("/")
}
