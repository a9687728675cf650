//! Pomona's files on disk, written safely. Part of the game's insides, with no stable API.

mod content;
mod file;

pub use content::read_content_folder;
pub use file::{FileError, read_bytes, read_text, write_atomically};
