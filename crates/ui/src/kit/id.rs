//! A widget's identity, which is the same in every language and whatever the widget shows.

use std::fmt;

use pomona_locale::Message;
use xxhash_rust::xxh3::xxh3_64;

/// Tells a control from the others on its screen, and from one pass to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id {
    name: &'static str,
    member: Option<u64>,
}

impl Id {
    pub const fn new(name: &'static str) -> Id {
        Id { name, member: None }
    }

    /// One of a list, by its place.
    pub const fn nth(self, index: usize) -> Id {
        Id {
            member: Some(index as u64),
            ..self
        }
    }

    /// One of a set, by a key such as a card's id.
    pub fn of(self, key: &str) -> Id {
        Id {
            member: Some(xxh3_64(key.as_bytes())),
            ..self
        }
    }
}

impl From<&'static str> for Id {
    fn from(name: &'static str) -> Id {
        Id::new(name)
    }
}

/// A control with a fixed label goes by the id of that message.
impl From<Message> for Id {
    fn from(message: Message) -> Id {
        Id::new(message.id())
    }
}

/// `pause-resume`, or `slot:2` for one of several.
impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)?;
        self.member.map_or(Ok(()), |member| write!(f, ":{member}"))
    }
}
