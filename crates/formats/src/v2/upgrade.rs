//! From version 1 to version 2.

use super::{
    Aim, Boost, Bucket, Card, Cards, Command, Entry, Fruit, Header, Keyframe, Mod, Mode, Origin,
    Pools, Recording, Save, Source, SourceId, State,
};
use super::{Infestation, Joined};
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
        let mut files = old.mods.into_iter().peekable();
        let only_mod = files.peek().is_some().then(|| Mod {
            name: String::new(),
            files: files.collect(),
        });
        Self {
            kit: old.kit,
            stake: old.stake,
            dealt: old.dealt,
            nursery: old.nursery,
            mods: only_mod.into_iter().collect(),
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
            v1::Entry::Command(command) => Self::Command(command.into()),
            v1::Entry::Check(hashes) => Self::Check(hashes),
            v1::Entry::Keyframe(bytes) => Self::Keyframe(keyframe(bytes)),
        }
    }
}

impl From<v1::Header> for Header {
    fn from(old: v1::Header) -> Self {
        Self {
            id: old.id,
            mode: match old.mode {
                v1::Mode::Classic => Mode::Classic,
                v1::Mode::Harvest => Mode::Harvest,
                v1::Mode::Daily { days_since_1970 } => Mode::Daily { days_since_1970 },
            },
            seed: old.seed,
            practice: old.practice,
            outcome: old.outcome,
            round: old.round,
            score: old.score,
            ticks: old.ticks,
            timed_millis: None,
            challenge: None,
        }
    }
}

impl From<v1::Command> for Command {
    fn from(old: v1::Command) -> Self {
        match old {
            v1::Command::Drop(x) => Self::Drop(x),
            v1::Command::Swap => Self::Swap,
            v1::Command::UseTonic(pocket) => Self::UseTonic(pocket),
            v1::Command::Buy(offer) => Self::Buy(offer),
            v1::Command::SellSlot(slot) => Self::SellSlot(slot),
            v1::Command::SellPocket(pocket) => Self::SellPocket(pocket),
            v1::Command::Reroll => Self::Reroll,
            v1::Command::Reorder(from, to) => Self::Reorder(from, to),
            v1::Command::Pluck(fruit) => Self::Pluck(fruit),
            v1::Command::SellFruit => Self::SellFruit,
            v1::Command::NextRound => Self::NextRound,
            v1::Command::GoOn => Self::GoOn,
            v1::Command::Abandon => Self::Abandon,
            v1::Command::Fuse(slots) => Self::Fuse { slots, graft: 0 },
        }
    }
}

impl From<v1::Cards> for Cards {
    fn from(old: v1::Cards) -> Self {
        let held = old.held.into_iter().map(|(id, rank, paid)| Card {
            id,
            rank,
            paid,
            graft: None,
        });
        Self {
            coins: old.coins,
            held: held.collect(),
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
            earnings: Default::default(),
        });
        let boosts = bucket.boosts.into_iter().filter_map(|boost| {
            Some(Boost {
                rule: key_of(&boost.source, boost.effect)?,
                source: boost.source,
                drops: boost.drops,
            })
        });
        Self {
            cards: old.cards.into(),
            shop: old.shop,
            market: super::Market::default(),
            last_round_score: 0,
            progress: old.progress,
            infestation: Infestation {
                announced: [].into_iter().collect(),
                finale: None,
            },
            goals: super::Goals::default(),
            bucket: Bucket {
                play: bucket.play,
                aim: Aim::default(),
                drop_stream: bucket.drop_stream,
                effect_stream: bucket.effect_stream,
                weather_stream: bucket.weather_stream,
                pools: Pools {
                    sources: sources.collect(),
                    boosts: boosts.collect(),
                },
                fruit: bucket.fruit.into_iter().map(Into::into).collect(),
                joined: Joined::default(),
                solver: bucket.solver,
            },
            best_merge: None,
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
            banks: 0,
            lively: old.lively,
            shot: None,
            led_by: None,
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
