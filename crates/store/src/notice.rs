//! What the player is told about their files.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use pomona_describe::Localized;
use pomona_locale::{Locale, t};
use pomona_rules::StoredError;

/// Something that happened to the stored files. Play goes on after every one of them.
#[derive(Debug)]
pub enum Notice {
    /// A file could not be understood and was moved to `kept_as`.
    Damaged {
        file: String,
        cause: Cause,
        kept_as: String,
    },
    /// A file has gone, though its backup has not.
    Missing { file: String },
    /// The backup of a damaged or missing file was loaded in its place.
    Restored { file: String, is_behind: bool },
    /// There was a profile, and neither it nor its backup is of use.
    ProfileLost { file: String },
    /// A later version of the game wrote this file. It is neither loaded nor replaced.
    Newer { file: String },
    /// A file could not be read, or could not be set aside. It is neither loaded nor replaced.
    Unreadable { file: String, cause: Cause },
    /// A replay is damaged or newer. It is left out of the list, and never pruned.
    Unlisted { file: String, cause: Cause },
    /// Another copy of the game has the folder, so this one writes nothing for now.
    InUse,
    /// The folder could not be made or locked, so nothing is written for now.
    Unwritable { folder: PathBuf, cause: io::Error },
    /// A write failed. It is tried again until it works.
    SaveFailed { file: Unsaved, cause: io::Error },
    /// Everything that had failed is now written.
    Recovered,
    /// The thread that writes has panicked, so nothing more is written.
    WriterCrashed,
}

/// What could not be written.
#[derive(Debug)]
pub enum Unsaved {
    File(String),
    Replay,
}

/// Why a file could not be used.
#[derive(Debug)]
pub enum Cause {
    /// The rules would not read its bytes.
    Stored(StoredError),
    /// It could not be read or written, or its text does not parse.
    Io(io::Error),
}

impl Cause {
    pub(crate) fn invalid(detail: String) -> Self {
        Self::Io(io::Error::new(ErrorKind::InvalidData, detail))
    }

    /// The details that the system or a parser gives are passed on as they came.
    pub(crate) fn localized(&self, locale: Locale) -> String {
        let text = match self {
            Self::Stored(error) => error.localized(locale),
            Self::Io(error) => io_cause(error, locale),
        };
        text.trim_end_matches('.').to_owned()
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stored(error) => error.fmt(f),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl Notice {
    pub fn localized(&self, locale: Locale) -> String {
        match self {
            Self::Damaged {
                file,
                cause,
                kept_as,
            } => t!(
                locale,
                "notice-damaged",
                file,
                cause = cause.localized(locale),
                kept_as
            )
            // The cause may end with a question.
            .replace("?.", "?"),
            Self::Missing { file } => t!(locale, "notice-missing", file),
            Self::Restored { file, is_behind } => match is_behind {
                true => t!(locale, "notice-restored-behind", file),
                false => t!(locale, "notice-restored", file),
            },
            Self::ProfileLost { file } => t!(locale, "notice-profile-lost", file),
            Self::Newer { file } => t!(locale, "notice-newer", file),
            Self::Unreadable { file, cause } => t!(
                locale,
                "notice-unreadable",
                file,
                cause = cause.localized(locale)
            ),
            Self::Unlisted { file, cause } => t!(
                locale,
                "notice-unlisted",
                file,
                cause = cause.localized(locale)
            ),
            Self::InUse => t!(locale, "notice-in-use"),
            Self::Unwritable { folder, cause } => t!(
                locale,
                "notice-unwritable",
                folder = folder.to_string_lossy(),
                cause = io_cause(cause, locale)
            ),
            Self::SaveFailed { file, cause } => {
                let file = match file {
                    Unsaved::File(name) => name.clone(),
                    Unsaved::Replay => t!(locale, "notice-the-replay"),
                };
                t!(
                    locale,
                    "notice-save-failed",
                    file,
                    cause = io_cause(cause, locale)
                )
            }
            Self::WriterCrashed => t!(locale, "notice-writer-crashed"),
            Self::Recovered => t!(locale, "notice-recovered"),
        }
    }
}

/// In English, for the terminal.
impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.localized(Locale::ENGLISH))
    }
}

fn io_cause(cause: &io::Error, locale: Locale) -> String {
    match cause.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!(locale, "notice-cause-disk-full"),
        ErrorKind::ReadOnlyFilesystem => t!(locale, "notice-cause-read-only"),
        _ => cause.to_string(),
    }
}
