//! Staged games, in which a script places fruit and hands out cards.

use std::sync::Arc;

use pomona_bucket::{Fx, Vec2};
use pomona_effects::{Marks, Tier};

use crate::{Content, Event, Run, Setup, SetupError, UnknownName};

/// A practice run in the standard bucket. What is done to it is reported by the next tick.
#[derive(Clone, Debug)]
pub struct Stage {
    pub(super) run: Run,
}

#[derive(Debug, thiserror::Error)]
pub enum StageError {
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("there is no tier {0}: they go from 0 to 7")]
    NoSuchTier(u8),
    #[error("`{0}` is not held")]
    NotHeld(String),
    #[error("at most {} cards can be held", Setup::MAX_DEALT)]
    TooManyCards,
    #[error(transparent)]
    Refused(#[from] pomona_bucket::Refusal),
}

impl Stage {
    /// A Classic game. Each card, named as `ID[:RANK][+ID[:RANK]]`, is held apart however many
    /// there are.
    pub fn new(content: Arc<Content>, seed: u64, cards: &[String]) -> Result<Self, SetupError> {
        let setup = Setup {
            practice: true,
            ..Setup::classic(seed)
        };
        Self::set(content, setup, cards)
    }

    /// As [`Stage::new`], with the streak and the bag.
    pub fn sandbox(content: Arc<Content>, seed: u64, cards: &[String]) -> Result<Self, SetupError> {
        Self::set(content, Setup::sandbox(seed), cards)
    }

    fn set(content: Arc<Content>, setup: Setup, cards: &[String]) -> Result<Self, SetupError> {
        if cards.len() > Setup::MAX_DEALT {
            return Err(SetupError::TooManyCards);
        }
        let mut stage = Self {
            run: Run::new(content, setup)?,
        };
        for id in cards {
            stage.deal(id)?;
        }
        Ok(stage)
    }

    /// Adds a full-size fruit that can merge at once.
    pub fn place(&mut self, tier: u8, at: Vec2, marks: Marks) -> Result<(), StageError> {
        self.run.bucket.place(tier_of(tier)?, at, marks)?;
        Ok(())
    }

    /// Drops a fruit of `tier` at once, or else the held fruit as a player would.
    pub fn drop(&mut self, x: Fx, tier: Option<u8>) -> Result<(), StageError> {
        match tier {
            Some(tier) => self.run.bucket.stage_drop(x, tier_of(tier)?)?,
            None => self.run.bucket.drop_at(x)?,
        }
        Ok(())
    }

    /// Lets in the pest with this id, in place of any other.
    pub fn admit(&mut self, id: &str) -> Result<(), StageError> {
        let content = &self.run.content;
        let pest = content.pest(content.find_pest(id)?).clone();
        self.run.bucket.admit(pest);
        Ok(())
    }

    pub fn add_card(&mut self, id: &str) -> Result<(), StageError> {
        if self.run.hand().tableau().cards().count() >= Setup::MAX_DEALT {
            return Err(StageError::TooManyCards);
        }
        Ok(self.deal(id)?)
    }

    pub fn remove_card(&mut self, id: &str) -> Result<(), StageError> {
        self.run.content.find_card(id)?;
        let taken = self.run.bucket.edit_hand(|tableau| tableau.take_first(id));
        taken
            .map(drop)
            .ok_or_else(|| StageError::NotHeld(id.to_owned()))
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) {
        self.run.tick(events);
    }

    /// Reports what has been done since the last tick, with no time passing.
    pub fn flush(&mut self, events: &mut Vec<Event>) {
        self.run.react(events);
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    fn deal(&mut self, name: &str) -> Result<(), SetupError> {
        let held = self.run.content.dealt_card(name)?;
        self.run.bucket.edit_hand(|tableau| tableau.add(held));
        Ok(())
    }
}

fn tier_of(tier: u8) -> Result<Tier, StageError> {
    Tier::new(tier).ok_or(StageError::NoSuchTier(tier))
}
