//! A world's state as bytes, and its hash.
//!
//! A snapshot is a tag, a version, the parts in order, and an XXH3 checksum of all that. Numbers
//! are little-endian. Each state has one snapshot, so a hash of the bytes is a
//! hash of the state.
//!
//! What most worlds do not use is written only where a flag announces it, and so costs them nothing.

mod attachments;
mod read;
mod sink;
mod write;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use xxhash_rust::xxh3::xxh3_64;

use crate::state::State;
use crate::{Error, Result, World};
use sink::{Hasher, Sink};

const TAG: &[u8; 4] = b"PMPH";

/// The first is still read. It has no patches, and writes every body and contact at full length.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    First = 1,
    Current = 2,
}

impl Version {
    const fn bytes(self) -> [u8; 4] {
        (self as u32).to_le_bytes()
    }
}

/// A contact begins with one word: how many slots its body is after the last contact's, whether the
/// other is a wall, and the other's slot.
mod contact {
    pub(super) const WALL: u32 = crate::limits::MAX_BODIES;
    pub(super) const SKIP_SHIFT: u32 = WALL.ilog2() + 1;
    /// This skip says that the body's slot follows in full.
    pub(super) const FAR: u32 = u32::MAX >> SKIP_SHIFT;
}

/// Three numbers of this many bits share eight bytes.
const PACKED_BITS: u32 = 21;

/// What follows a header. The `u8`s are in a body's.
mod flag {
    pub(super) const PRESENT: u8 = 1;
    pub(super) const ASLEEP: u8 = 1 << 1;
    pub(super) const PINNED: u8 = 1 << 2;
    /// Its traits differ from those of the body before.
    pub(super) const OWN_TRAITS: u8 = 1 << 3;
    /// Those end with an angular damping and a ground friction.
    pub(super) const OWN_SLOWING: u8 = 1 << 4;
    /// Its velocity is packed.
    pub(super) const SLOW: u8 = 1 << 5;
    /// It has a drift, which is packed.
    pub(super) const DRIFTS: u8 = 1 << 6;
    /// Its slot has been used before, and so has a generation.
    pub(super) const REUSED: u8 = 1 << 7;

    /// In the count of bodies: each header is followed by a byte that names its patch.
    pub(super) const PATCHES: u32 = 1 << 31;
    /// In the settings' word for sleep: they end with an angular damping and a ground friction.
    pub(super) const SLOWING: u32 = 1 << 1;
    /// In a wall's header: it ends with the groups that it stops.
    pub(super) const WALL_GROUPS: u32 = 1 << 1;
    /// In the count of near pairs: after them come the joints and the sensors.
    pub(super) const ATTACHMENTS: u32 = 1 << 31;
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
    /// The fields, the pair rules, the pairs within their range, the joints and the sensors.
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
        bytes.clear();
        bytes.reserve(256 + 72 * self.body_count());
        self.write_unsealed(bytes);
        bytes.extend_from_slice(&xxh3_64(bytes).to_le_bytes());
    }

    fn write_unsealed(&self, bytes: &mut impl Sink) {
        profiling::scope!("snapshot");
        bytes.put(TAG);
        bytes.put(&Version::Current.bytes());
        for part in Part::ALL {
            write::part(&self.state, part, bytes);
        }
    }

    /// Makes a world that goes on exactly as the one in the snapshot would have.
    ///
    /// # Errors
    /// If the bytes are damaged, of a later version, or hold a value that no world could.
    /// Time and memory are bounded by their length.
    pub fn restore(bytes: &[u8]) -> Result<Self> {
        let mut state = State::default();
        unseal(bytes, &mut state)?;
        Ok(Self::from_state(state))
    }

    /// Restores a snapshot into this world, reusing its memory and keeping its backend.
    ///
    /// # Errors
    /// As for [`restore`](Self::restore). The world is then as it was.
    pub fn restore_into(&mut self, bytes: &[u8]) -> Result<()> {
        self.replace_state(|state| unseal(bytes, state))
    }

    /// A hash of the whole state. It allocates nothing.
    pub fn hash(&self) -> u64 {
        Hasher::of(|hasher| self.write_unsealed(hasher))
    }

    /// A hash of each part of the state.
    pub fn hash_parts(&self) -> [(Part, u64); 5] {
        Part::ALL.map(|part| {
            (
                part,
                Hasher::of(|hasher| write::part(&self.state, part, hasher)),
            )
        })
    }
}

/// Checks a snapshot's tag, version and checksum, and reads it over `state`.
fn unseal(bytes: &[u8], state: &mut State) -> Result<()> {
    profiling::scope!("restore");
    let refuse = |reason| Error::BadSnapshot { reason };
    let content = bytes
        .strip_prefix(TAG)
        .ok_or(refuse("it does not begin as a snapshot does"))?;
    let (version, content) = [Version::Current, Version::First]
        .into_iter()
        .find_map(|version| Some((version, content.strip_prefix(&version.bytes())?)))
        .ok_or(refuse("it is of another version"))?;
    let (content, checksum) = content
        .split_last_chunk()
        .ok_or(refuse("it is cut short"))?;
    if xxh3_64(&bytes[..bytes.len() - checksum.len()]).to_le_bytes() != *checksum {
        return Err(refuse(
            "its checksum does not match, so it is damaged or cut short",
        ));
    }
    read::state(content, version, state)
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
