//! From version 1 to version 2.

use super::{
    Boost, Bucket, Entry, Fruit, Keyframe, Origin, Pools, Recording, Save, Source, SourceId, State,
};
use crate::v1;

/// Version 1 names a rule by its place among its source's effects. This is the key of the rule that
/// stood at that place in the content of the time, however that has been edited since.
pub fn released_rule_key(source: &SourceId, place: u32) -> Option<&'static str> {
    let kind = match source.origin {
        Origin::Sprite | Origin::Tonic | Origin::Snare => "card",
        Origin::Weather => "weather",
        Origin::Twist => "twist",
    };
    let mut lines = include_str!("released_rules.txt").lines();
    let line = lines.find(|line| line.split(' ').take(2).eq([kind, &source.id]))?;
    line.split(' ').skip(2).nth(place as usize)
}

impl From<v1::Save> for Save {
    fn from(old: v1::Save) -> Self {
        Self {
            recording: old.recording.into(),
            state: keyframe(old.state),
            hash: old.hash,
        }
    }
}

impl From<v1::Recording> for Recording {
    fn from(old: v1::Recording) -> Self {
        let entries = old.entries.into_iter();
        Self {
            kit: old.kit,
            stake: old.stake,
            dealt: old.dealt,
            nursery: old.nursery,
            mods: old.mods,
            entries: entries.map(|(wait, entry)| (wait, entry.into())).collect(),
        }
    }
}

impl From<v1::Entry> for Entry {
    fn from(old: v1::Entry) -> Self {
        match old {
            v1::Entry::Segment {
                rules,
                content,
                start,
            } => Self::Segment {
                rules,
                content,
                start: start.map(keyframe),
            },
            v1::Entry::Command(command) => Self::Command(command),
            v1::Entry::Check(hashes) => Self::Check(hashes),
            v1::Entry::Keyframe(bytes) => Self::Keyframe(keyframe(bytes)),
        }
    }
}

fn keyframe(bytes: Vec<u8>) -> Keyframe {
    Keyframe {
        version: v1::VERSION,
        bytes,
    }
}

impl State {
    /// `key_of` gives the key of a source's rule from its place. Counters with none are dropped.
    pub fn from_v1(old: v1::State, key_of: impl Fn(&SourceId, u32) -> Option<String>) -> Self {
        let bucket = old.bucket;
        let sources = bucket.sources.into_iter().map(|source| Source {
            rules: (source.rules.into_iter())
                .filter_map(|(place, counters)| Some((key_of(&source.id, place)?, counters)))
                .collect(),
            id: source.id,
            copies: source.copies,
            tally: source.tally,
        });
        let boosts = bucket.boosts.into_iter().filter_map(|boost| {
            Some(Boost {
                rule: key_of(&boost.source, boost.effect)?,
                source: boost.source,
                drops: boost.drops,
            })
        });
        Self {
            cards: old.cards,
            shop: old.shop,
            progress: old.progress,
            bucket: Bucket {
                play: bucket.play,
                drop_stream: bucket.drop_stream,
                effect_stream: bucket.effect_stream,
                weather_stream: bucket.weather_stream,
                pools: Pools {
                    sources: sources.collect(),
                    boosts: boosts.collect(),
                },
                fruit: bucket.fruit.into_iter().map(Into::into).collect(),
                solver: bucket.solver,
            },
        }
    }
}

impl From<v1::Fruit> for Fruit {
    fn from(old: v1::Fruit) -> Self {
        let marks = old.marks.into_iter();
        Self {
            id: old.id,
            tier: old.tier,
            at: old.at,
            angle: old.angle,
            motion: old.motion,
            age: old.age,
            marks: marks
                .map(|(mark, drops)| (name_of(mark).to_owned(), drops))
                .collect(),
            bounces: old.bounces,
            lively: old.lively,
            transient: old.transient,
        }
    }
}

fn name_of(mark: v1::Mark) -> &'static str {
    match mark {
        v1::Mark::Wild => "wild",
        v1::Mark::Heavy => "heavy",
        v1::Mark::Frozen => "frozen",
        v1::Mark::Stone => "stone",
        v1::Mark::Rotten => "rotten",
        v1::Mark::Sticky => "sticky",
        v1::Mark::Golden => "golden",
        v1::Mark::Floating => "floating",
        v1::Mark::Lit => "lit",
        v1::Mark::Charged => "charged",
        v1::Mark::Ghost => "ghost",
        v1::Mark::Ripe => "ripe",
        v1::Mark::Rooted => "rooted",
        v1::Mark::Rubber => "rubber",
    }
}
