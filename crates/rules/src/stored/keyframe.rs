//! Keyframes: a run's state as bytes, read by the format version that wrote them.

use std::sync::Arc;

use pomona_bucket::base_sources;
use pomona_effects::{Effects, Origin, SourceId};
use pomona_formats::{current as stored, v1, v2};

use super::{decode, encode};
use crate::{Content, Run, Setup, StoredError};

/// Thousands are kept and few are read, so they stay encoded.
#[derive(Clone, Debug)]
pub(crate) struct Keyframe {
    version: u16,
    bytes: Arc<[u8]>,
}

impl Keyframe {
    const MOST_BYTES: usize = 1 << 20;

    /// Any later version can play on from this, though not bit for bit as this run will.
    pub(crate) fn portable(run: &Run) -> Self {
        Self::of(&run.to_state(false))
    }

    /// With the solver's cache, from which this version plays on exactly.
    pub(crate) fn exact(run: &Run) -> Self {
        Self::of(&run.to_state(true))
    }

    fn of(state: &stored::State) -> Self {
        Self {
            version: stored::VERSION,
            bytes: encode(state).into(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.bytes.len()
    }

    pub(crate) fn without_solver(
        &self,
        content: &Content,
        setup: &Setup,
    ) -> Result<Self, StoredError> {
        let mut state = self.state(content, setup)?;
        state.bucket.solver = None;
        Ok(Self::of(&state))
    }

    pub(crate) fn restore(
        &self,
        content: &Arc<Content>,
        setup: &Arc<Setup>,
    ) -> Result<Run, StoredError> {
        Run::from_state(self.state(content, setup)?, content, setup)
    }

    fn state(&self, content: &Content, setup: &Setup) -> Result<stored::State, StoredError> {
        StoredError::unless(self.len() <= Self::MOST_BYTES, "a state in it is over 1 MB")?;
        match self.version {
            v1::VERSION => {
                let key_of = |source: &_, place| key_at(source, place, content, setup);
                Ok(v2::State::from_v1(decode(&self.bytes)?, key_of))
            }
            v2::VERSION => decode(&self.bytes),
            _ => Err(StoredError::damaged("a state in it has an unknown version")),
        }
    }
}

/// The key of the rule that version 1 named by its place. A run carries its mods, so their rules
/// stand where they stood. The built-in ones may have moved.
fn key_at(source: &v1::SourceId, place: u32, content: &Content, setup: &Setup) -> Option<String> {
    let effects = |content: &Content| effects_of(&source.into(), content, setup);
    if content.is_modded()
        && let Some(modded) = effects(content)
        && effects(&Content::built_in()).as_ref() != Some(&modded)
    {
        return Some(modded.key(place as usize)?.to_string());
    }
    v2::released_rule_key(source, place).map(str::to_owned)
}

fn effects_of(source: &SourceId, content: &Content, setup: &Setup) -> Option<Effects> {
    match source.origin {
        Origin::Sprite | Origin::Tonic | Origin::Snare => {
            let card = content.fusion().find(&source.id)?;
            Some(content.card(card).effect.clone())
        }
        Origin::Weather => {
            let weather = content.weathers().iter().find(|it| it.id == source.id)?;
            Some(weather.effect.clone())
        }
        Origin::Twist => {
            let base = base_sources(content.fruit(), setup.shape(content));
            let mut twists = setup.twists(content, None).into_iter().chain(base);
            Some(twists.find(|it| it.id() == source)?.effects().clone())
        }
    }
}

impl From<&Keyframe> for stored::Keyframe {
    fn from(keyframe: &Keyframe) -> Self {
        Self {
            version: keyframe.version,
            bytes: keyframe.bytes.to_vec(),
        }
    }
}

impl From<stored::Keyframe> for Keyframe {
    fn from(stored: stored::Keyframe) -> Self {
        Self {
            version: stored.version,
            bytes: stored.bytes.into(),
        }
    }
}
