//! What every stored file is wrapped in: its kind, its format version and a checksum.
//!
//! No later version may move these three, or this one could not tell a newer file from a broken one.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use pomona_formats::current::VERSION;
use pomona_formats::v1;
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use super::{StoredError, decode, encode};

/// The limit on a stored file, and on its body once inflated.
pub const MAX_STORED_BYTES: u64 = 32 << 20;

const MAGIC: &[u8; 6] = b"POMONA";
const TOO_LARGE: StoredError = StoredError::TooLarge {
    limit: MAX_STORED_BYTES,
};

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Kind {
    Profile = b'P',
    Save = b'S',
    Replay = b'R',
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Profile => "profile",
            Self::Save => "saved run",
            Self::Replay => "replay",
        }
    }
}

/// The head is left uncompressed, so that a list of files is quick to read.
pub(super) fn seal(kind: Kind, head: &impl Serialize, body: &impl Serialize) -> Vec<u8> {
    // A save is written after every command, and a replay once.
    let effort = if kind == Kind::Save { 1 } else { 6 };
    let mut bytes = [
        &MAGIC[..],
        &[kind as u8],
        &VERSION.to_le_bytes(),
        &encode(head),
    ]
    .concat();
    bytes.extend(compress_to_vec(&encode(body), effort));
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes
}

/// A body that is known to be whole, but has not been inflated.
pub(super) struct Body<'a> {
    version: u16,
    bytes: &'a [u8],
}

/// Reads the head as the version that wrote it, and upgrades that to the current one.
pub(super) fn open<V1: DeserializeOwned + Into<Head>, Head: DeserializeOwned>(
    wanted: Kind,
    bytes: &[u8],
) -> Result<(Head, Body<'_>), StoredError> {
    if bytes.len() as u64 > MAX_STORED_BYTES {
        return Err(TOO_LARGE);
    }
    StoredError::unless(!bytes.is_empty(), "the file is empty")?;
    let start = &bytes[..bytes.len().min(MAGIC.len())];
    StoredError::unless(
        MAGIC.starts_with(start),
        "it does not start as Pomona's files do",
    )?;
    let broken = || StoredError::damaged("it has been cut short or altered");
    let (sealed, checksum) = bytes.split_last_chunk().ok_or_else(broken)?;
    if xxh3_64(sealed) != u64::from_le_bytes(*checksum) {
        return Err(broken());
    }
    let Some([kind, low, high, rest @ ..]) = sealed.strip_prefix(MAGIC) else {
        return Err(broken());
    };
    let version = u16::from_le_bytes([*low, *high]);
    if version > VERSION {
        return Err(StoredError::Newer {
            found: version,
            known: VERSION,
        });
    }
    let kinds = [Kind::Profile, Kind::Save, Kind::Replay];
    let found = kinds
        .into_iter()
        .find(|known| *known as u8 == *kind)
        .ok_or_else(broken)?;
    if found != wanted {
        return Err(StoredError::WrongKind {
            found: found.name(),
            wanted: wanted.name(),
        });
    }
    let taken = match version {
        v1::VERSION => postcard::take_from_bytes::<V1>(rest).map(|(old, rest)| (old.into(), rest)),
        _ => postcard::take_from_bytes(rest),
    };
    let (head, bytes) = taken.map_err(|_| broken())?;
    Ok((head, Body { version, bytes }))
}

impl Body<'_> {
    /// Reads it as the version that wrote it, and upgrades that to the current one.
    pub(super) fn read<V1, Current>(self) -> Result<Current, StoredError>
    where
        V1: DeserializeOwned + Into<Current>,
        Current: DeserializeOwned,
    {
        match self.version {
            v1::VERSION => self.inflate::<V1>().map(Into::into),
            VERSION => self.inflate(),
            _ => Err(StoredError::damaged("its format version is unknown")),
        }
    }

    fn inflate<T: DeserializeOwned>(self) -> Result<T, StoredError> {
        match decompress_to_vec_with_limit(self.bytes, MAX_STORED_BYTES as usize) {
            Ok(inflated) => decode(&inflated),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(TOO_LARGE),
            Err(_) => Err(StoredError::damaged("its body does not inflate")),
        }
    }
}
