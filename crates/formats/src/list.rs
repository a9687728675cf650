//! A stored list with a limit, which is checked before anything is allocated.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Serialize)]
pub struct List<T, const LIMIT: usize>(Vec<T>);

impl<T, const LIMIT: usize> Default for List<T, LIMIT> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// Anything past the limit is left out, so that whatever is written can be read.
impl<T, const LIMIT: usize> FromIterator<T> for List<T, LIMIT> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().take(LIMIT).collect())
    }
}

impl<T, const LIMIT: usize> IntoIterator for List<T, LIMIT> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for List<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_seq(Counter(PhantomData))
    }
}

struct Counter<T, const LIMIT: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Visitor<'de> for Counter<T, LIMIT> {
    type Value = List<T, LIMIT>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at most {LIMIT} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut from: A) -> Result<Self::Value, A::Error> {
        // Postcard gives no count where the one written is more than the bytes left could hold.
        let count = from.size_hint().unwrap_or(usize::MAX);
        if count > LIMIT {
            return Err(A::Error::invalid_length(count, &self));
        }
        let items = std::iter::from_fn(|| from.next_element().transpose());
        items.collect::<Result<_, _>>().map(List)
    }
}
