//! A world's state as bytes, and its hash.
//!
//! A snapshot is a tag, a version, the parts in order, and an XXH3 checksum of all that. Numbers
//! are little-endian and of fixed width. Each state has one snapshot, so a hash of the bytes is a
//! hash of the state.

mod read;
mod write;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use xxhash_rust::xxh3::xxh3_64;

use crate::{Error, Result, World};

const TAG: &[u8; 4] = b"PMPH";
const VERSION: u32 = 1;

/// What follows a body's slot header.
mod flag {
    pub(super) const PRESENT: u8 = 1;
    pub(super) const ASLEEP: u8 = 1 << 1;
    pub(super) const PINNED: u8 = 1 << 2;
    /// Its traits differ from those of the body before.
    pub(super) const OWN_TRAITS: u8 = 1 << 3;
}

/// A part of a world's state, so that a mismatch of hashes can be traced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Part {
    /// The settings and the count of steps.
    Settings,
    /// The bodies, and whether they sleep.
    Bodies,
    /// The walls.
    Walls,
    /// The fields, the pair rules, and the pairs within their range.
    Forces,
    /// The touching pairs and their impulses.
    Contacts,
}

impl Part {
    const ALL: [Self; 5] = [
        Self::Settings,
        Self::Bodies,
        Self::Walls,
        Self::Forces,
        Self::Contacts,
    ];

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::Bodies => "bodies",
            Self::Walls => "walls",
            Self::Forces => "forces",
            Self::Contacts => "contacts",
        }
    }
}

/// # Snapshots and hashes
impl World {
    /// The whole state as bytes, the same on every processor.
    pub fn snapshot(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.snapshot_into(&mut bytes);
        bytes
    }

    /// Replaces the contents of `bytes` with a snapshot, reusing its memory.
    pub fn snapshot_into(&self, bytes: &mut Vec<u8>) {
        self.write_unsealed(bytes);
        bytes.extend_from_slice(&xxh3_64(bytes).to_le_bytes());
    }

    fn write_unsealed(&self, bytes: &mut Vec<u8>) {
        profiling::scope!("snapshot");
        bytes.clear();
        bytes.reserve(256 + 96 * self.body_count());
        bytes.extend_from_slice(TAG);
        bytes.extend_from_slice(&VERSION.to_le_bytes());
        for part in Part::ALL {
            write::part(&self.state, part, bytes);
        }
    }

    /// Makes a world that goes on exactly as the one in the snapshot would have.
    ///
    /// # Errors
    /// If the bytes are damaged, of another version, or hold a value that no world could.
    /// Time and memory are bounded by their length.
    pub fn restore(bytes: &[u8]) -> Result<Self> {
        profiling::scope!("restore");
        let refuse = |reason| Error::BadSnapshot { reason };
        let content = bytes
            .strip_prefix(TAG)
            .ok_or(refuse("it does not begin as a snapshot does"))?;
        let content = content
            .strip_prefix(&VERSION.to_le_bytes())
            .ok_or(refuse("it is of another version"))?;
        let (content, checksum) = content
            .split_last_chunk()
            .ok_or(refuse("it is cut short"))?;
        if xxh3_64(&bytes[..bytes.len() - checksum.len()]).to_le_bytes() != *checksum {
            return Err(refuse(
                "its checksum does not match, so it is damaged or cut short",
            ));
        }
        read::state(content).map(Self::from_state)
    }

    /// A hash of the whole state.
    pub fn hash(&self) -> u64 {
        let mut bytes = Vec::new();
        self.write_unsealed(&mut bytes);
        xxh3_64(&bytes)
    }

    /// A hash of each part of the state.
    pub fn hash_parts(&self) -> [(Part, u64); 5] {
        let mut bytes = Vec::new();
        Part::ALL.map(|part| {
            bytes.clear();
            write::part(&self.state, part, &mut bytes);
            (part, xxh3_64(&bytes))
        })
    }
}

impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        self.snapshot() == other.snapshot()
    }
}

impl Eq for World {}

impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.snapshot().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for World {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Self::restore(&Vec::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
