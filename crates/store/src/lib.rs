//! Pomona's files on disk, written safely. Part of the game's insides, with no stable API.
//!
//! [`Store`] looks after the data folder. The free functions read and write the files that a
//! command line names. The byte formats belong to `pomona-rules`.

mod backed_up;
mod content;
mod file;
mod folder;
mod lock;
mod mod_order;
mod mod_stack;
mod notice;
mod portraits;
mod replays;
mod settings;
mod store;
mod translations;
mod write_queue;
mod writer;

pub use content::read_content_folder;
pub use file::{FileError, read_bytes, read_text, write_atomically};
pub use mod_order::{ModOrder, ShelvedMod};
pub use mod_stack::{LaidMod, ModError, ModStack};
pub use notice::{Cause, Notice, Unsaved};
pub use replays::{ListedReplay, pruning_rule, read_replay};
pub use store::{Loaded, Store};
