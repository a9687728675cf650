//! Everything that is chosen before a run starts.

use std::collections::{BTreeMap, BTreeSet};

use pomona_bucket::{BucketError, Ruleset};

use crate::{Content, Date, DealError, UnknownName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// No quota and no shop: play for score until overflow.
    Classic,
    Harvest,
    /// The Harvest that everyone plays on this day.
    Daily(Date),
    /// Practice with a Harvest's scoring and bag, free cards, and no quota or shop.
    Sandbox,
}

impl Mode {
    pub fn has_rounds(self) -> bool {
        match self {
            Self::Harvest | Self::Daily(_) => true,
            Self::Classic | Self::Sandbox => false,
        }
    }

    pub(crate) fn ruleset(self) -> Ruleset {
        match self {
            Self::Classic => Ruleset::Classic,
            Self::Harvest | Self::Daily(_) | Self::Sandbox => Ruleset::Harvest,
        }
    }
}

/// What a profile has bought in the Nursery, by upgrade id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Holdings {
    pub levels: BTreeMap<String, u8>,
    /// Owned packs that are kept out of the shop.
    pub switched_off: BTreeSet<String>,
    /// The upgrade whose bucket is in use, or none for the standard one.
    pub bucket: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub seed: u64,
    /// A Harvest that names no kit gets the first.
    pub kit: Option<String>,
    /// Counted from 0. Each stake includes those below it.
    pub stake: u8,
    /// A Harvest with one has no kit, stake or Nursery.
    pub challenge: Option<String>,
    /// Cards held from the start beside the kit's, which makes the run practice. Each is
    /// `ID[:RANK][+ID[:RANK]]`.
    pub dealt: Vec<String>,
    pub nursery: Holdings,
    /// Practice banks no gold and sets no records. Set this for a typed seed.
    pub practice: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error(transparent)]
    Deal(DealError),
    #[error("there is no stake {}: the highest is {count}", u32::from(*stake) + 1)]
    NoSuchStake { stake: u8, count: usize },
    #[error("at most {} cards can be dealt", Setup::MAX_DEALT)]
    TooManyCards,
    #[error(transparent)]
    Bucket(#[from] BucketError),
}

impl From<DealError> for SetupError {
    fn from(error: DealError) -> Self {
        match error {
            DealError::Unknown(name) => Self::Unknown(name),
            other => Self::Deal(other),
        }
    }
}

impl Setup {
    pub const MAX_DEALT: usize = 200;

    pub fn classic(seed: u64) -> Self {
        Self {
            mode: Mode::Classic,
            seed,
            kit: None,
            stake: 0,
            challenge: None,
            dealt: Vec::new(),
            nursery: Holdings::default(),
            practice: false,
        }
    }

    /// A Harvest on a fresh profile, with the first kit and the first stake.
    pub fn harvest(seed: u64) -> Self {
        Self {
            mode: Mode::Harvest,
            ..Self::classic(seed)
        }
    }

    pub fn of_challenge(id: &str, seed: u64) -> Self {
        Self {
            challenge: Some(id.to_owned()),
            ..Self::harvest(seed)
        }
    }

    pub fn sandbox(seed: u64) -> Self {
        Self {
            mode: Mode::Sandbox,
            practice: true,
            ..Self::classic(seed)
        }
    }

    /// The date picks the seed, which reads as `YYYYMMDD`, and the kits take turns.
    pub fn daily(date: Date, content: &Content) -> Self {
        let (year, month, day) = date.civil();
        let kits = content.kits();
        Self {
            mode: Mode::Daily(date),
            kit: Some(kits[date.0 as usize % kits.len()].id.clone()),
            ..Self::classic(u64::from(year) * 10_000 + u64::from(month * 100 + day))
        }
    }

    /// Checks the choices against the content, and fills in those that follow from the rest.
    pub(crate) fn settled(mut self, content: &Content) -> Result<Self, SetupError> {
        if let Some(challenge) = &self.challenge {
            content.find_challenge(challenge)?;
            (self.mode, self.kit, self.stake) = (Mode::Harvest, None, 0);
            self.nursery = Holdings::default();
        } else if self.mode.has_rounds() && self.kit.is_none() {
            self.kit = content.kits().first().map(|kit| kit.id.clone());
        }
        if let Some(kit) = &self.kit {
            content.find_kit(kit)?;
        }
        let (stake, count) = (self.stake, content.stakes().len());
        if usize::from(stake) >= count {
            return Err(SetupError::NoSuchStake { stake, count });
        }
        if self.dealt.len() > Self::MAX_DEALT {
            return Err(SetupError::TooManyCards);
        }
        if let Mode::Daily(date) = self.mode {
            self.nursery = Holdings::default();
            self.practice |= self != Self::daily(date, content);
        }
        if self.mode == Mode::Sandbox {
            (self.nursery, self.practice) = (Holdings::default(), true);
        }
        self.practice |= content.is_modded() || !self.dealt.is_empty();
        Ok(self)
    }
}
