//! What the player is told about their files.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

/// Something that happened to the stored files. Play goes on after every one of them.
#[derive(Debug)]
pub enum Notice {
    /// A file could not be understood and was moved to `kept_as`.
    Damaged {
        file: String,
        cause: String,
        kept_as: String,
    },
    /// The previous good copy of a damaged file was loaded in its place.
    Restored { file: String },
    /// A later version of the game wrote this file. It is neither loaded nor replaced.
    Newer { file: String },
    /// A file could not be read, or could not be set aside. It is neither loaded nor replaced.
    Unreadable { file: String, cause: String },
    /// A replay is damaged or newer. It is left out of the list, and never pruned.
    Unlisted { file: String, cause: String },
    /// Another copy of the game has the folder, so this one writes nothing.
    InUse,
    /// The folder could not be made or locked, so nothing is written.
    Unwritable { folder: PathBuf, cause: io::Error },
    /// A write failed. It is tried again with each later save, and on leaving.
    SaveFailed { file: String, cause: io::Error },
    /// Everything that had failed is now written.
    Recovered,
    /// The thread that writes has panicked, so nothing more is written.
    WriterCrashed,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged {
                file,
                cause,
                kept_as,
            } => {
                write!(f, "{file}: {cause}. The file is set aside as {kept_as}.")
            }
            Self::Restored { file } => write!(f, "The backup of {file} was loaded."),
            Self::Newer { file } => {
                write!(
                    f,
                    "{file} is from a newer Pomona. It is left as it is, and not saved to."
                )
            }
            Self::Unreadable { file, cause } => {
                write!(
                    f,
                    "{file}: {cause}. The file is left as it is, and not saved to."
                )
            }
            Self::Unlisted { file, cause } => write!(f, "{file} cannot be played: {cause}."),
            Self::InUse => write!(f, "Pomona is already running. This copy will not save."),
            Self::Unwritable { folder, cause } => {
                write!(
                    f,
                    "Nothing will be saved in {}: {}.",
                    folder.display(),
                    plainly(cause)
                )
            }
            Self::SaveFailed { file, cause } => {
                write!(
                    f,
                    "Could not save {file}: {}. You can play on.",
                    plainly(cause)
                )
            }
            Self::WriterCrashed => write!(f, "Saving has crashed. Restart Pomona to save again."),
            Self::Recovered => write!(f, "Saving works again."),
        }
    }
}

fn plainly(cause: &io::Error) -> String {
    match cause.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".into(),
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only".into(),
        _ => cause.to_string(),
    }
}
