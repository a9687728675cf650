//! Where a snapshot's bytes go: into memory, or straight into a hash.

use xxhash_rust::xxh3::Xxh3Default;

pub(super) trait Sink {
    fn put(&mut self, bytes: &[u8]);
}

impl Sink for Vec<u8> {
    #[inline(always)]
    fn put(&mut self, bytes: &[u8]) {
        self.extend_from_slice(bytes);
    }
}

/// Hashes with no allocation. Bytes are gathered first, since the hash is slow on a few at a time.
pub(super) struct Hasher {
    hash: Xxh3Default,
    pending: [u8; 4096],
    length: usize,
}

impl Hasher {
    /// The XXH3 of all that `write` puts.
    pub(super) fn of(write: impl FnOnce(&mut Self)) -> u64 {
        let mut hasher = Self {
            hash: Xxh3Default::new(),
            pending: [0; _],
            length: 0,
        };
        write(&mut hasher);
        hasher.flush();
        hasher.hash.digest()
    }

    fn flush(&mut self) {
        self.hash
            .update(&self.pending[..std::mem::take(&mut self.length)]);
    }
}

impl Sink for Hasher {
    /// No value of a snapshot is longer than the buffer.
    #[inline(always)]
    fn put(&mut self, bytes: &[u8]) {
        if self.length + bytes.len() > self.pending.len() {
            self.flush();
        }
        self.pending[self.length..][..bytes.len()].copy_from_slice(bytes);
        self.length += bytes.len();
    }
}
