//! Whole files: read within a limit, replaced in one step.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use pomona_locale::{Locale, t};
use pomona_rules::StoredError;
use tempfile::NamedTempFile;

use crate::notice::Cause;

/// A file that could not be read or written. It prints as the path and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    pub(crate) path: PathBuf,
    pub(crate) cause: Cause,
}

impl FileError {
    /// For `map_err`: names `path` as the place of an error.
    pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self {
            path: path.to_owned(),
            cause: Cause::Io(cause),
        }
    }

    /// For `map_err`: the rules would not read the bytes of `path`.
    pub(crate) fn stored(path: &Path) -> impl Fn(StoredError) -> Self {
        move |cause| Self {
            path: path.to_owned(),
            cause: Cause::Stored(cause),
        }
    }

    /// As it displays, with the path given from `folder`.
    pub fn within(&self, folder: &Path) -> String {
        match self.path.strip_prefix(folder) {
            Ok(path) if path.as_os_str().is_empty() => self.cause.to_string(),
            Ok(path) => format!("{}: {}", path.display(), self.cause),
            Err(_) => self.to_string(),
        }
    }

    /// For the window. It displays in English.
    pub fn localized(&self, locale: Locale) -> String {
        t!(
            locale,
            "notice-file-error",
            file = self.path.to_string_lossy(),
            cause = self.cause.localized(locale)
        )
    }

    pub(crate) fn kind(&self) -> io::ErrorKind {
        match &self.cause {
            Cause::Io(error) => error.kind(),
            Cause::Stored(_) => io::ErrorKind::InvalidData,
        }
    }

    /// The file could be read, but what it holds is of no use.
    pub(crate) fn invalid(path: &Path, cause: impl ToString) -> Self {
        Self::at(path)(io::Error::new(
            io::ErrorKind::InvalidData,
            cause.to_string(),
        ))
    }
}

/// Reads a whole file, and refuses one of more than `limit` bytes without reading the rest.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    // `take`, because pipes and devices do not know their length.
    File::open(path)
        .and_then(|file| file.take(limit.saturating_add(1)).read_to_end(&mut bytes))
        .map_err(FileError::at(path))?;
    if bytes.len() as u64 > limit {
        return Err(FileError::invalid(
            path,
            format!("larger than the limit of {limit} bytes"),
        ));
    }
    Ok(bytes)
}

/// Reads a text file of at most `limit` bytes: UTF-8, or what its byte-order mark says.
pub fn read_text(path: &Path, limit: u64) -> Result<String, FileError> {
    decode_text(&read_bytes(path, limit)?).map_err(|cause| FileError::invalid(path, cause))
}

pub(crate) fn decode_text(bytes: &[u8]) -> Result<String, String> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.find(char::REPLACEMENT_CHARACTER) {
        Some(offset) if malformed => Err(format!(
            "line {}: not UTF-8 text; save the file as UTF-8",
            line_of(&text, offset)
        )),
        _ => Ok(text.into_owned()),
    }
}

/// The line, counted from 1, that holds the byte at `offset`.
pub(crate) fn line_of(text: &str, offset: usize) -> usize {
    1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
}

/// Replaces a file in one step: whenever the process dies, it holds the old bytes or the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes).map_err(FileError::at(path))
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a link or a device such as /dev/stdout would replace it, not write to it.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if target.exists() && !target.is_file() {
        return fs::write(path, bytes);
    }
    PendingWrite::write(&target, bytes).and_then(PendingWrite::commit)
}

/// New bytes that are safely on disk beside the file that they will replace.
pub(crate) struct PendingWrite<'a> {
    file: NamedTempFile,
    target: &'a Path,
}

impl<'a> PendingWrite<'a> {
    pub(crate) fn write(target: &'a Path, bytes: &[u8]) -> io::Result<Self> {
        // A fixed name, so that the next write reuses a temporary file that a killed process left.
        let mut file = tempfile::Builder::new()
            .prefix(target.file_name().unwrap_or_default())
            .rand_bytes(0)
            .suffix(".new")
            .make_in(folder_of(target), |path| File::create(path))?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        Ok(Self { file, target })
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        self.file.persist(self.target)?;
        // Syncing the folder makes the rename outlast a power cut. Not every system can, and the
        // file is in place either way.
        let _ = File::open(folder_of(self.target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}
