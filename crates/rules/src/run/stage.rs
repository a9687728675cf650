//! Staged Classic games, in which a script places fruit and hands out cards.

use std::sync::Arc;

use pomona_bucket::{Fx, Vec2};
use pomona_effects::{Mark, Marks, Tier};

use crate::{Content, Event, Run, Setup, SetupError, UnknownName};

/// A practice run in the standard bucket. What is done to it is reported by the next tick.
#[derive(Clone, Debug)]
pub struct Stage {
    run: Run,
}

#[derive(Debug, thiserror::Error)]
pub enum StageError {
    #[error(transparent)]
    Unknown(#[from] UnknownName),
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
    /// Each card is held apart at rank 1, however many there are.
    pub fn new(content: Arc<Content>, seed: u64, cards: &[String]) -> Result<Self, SetupError> {
        if cards.len() > Setup::MAX_DEALT {
            return Err(SetupError::TooManyCards);
        }
        let setup = Setup {
            practice: true,
            ..Setup::classic(seed)
        };
        let mut stage = Self {
            run: Run::new(content, setup)?,
        };
        for id in cards {
            stage.deal(id)?;
        }
        Ok(stage)
    }

    /// Adds a full-size fruit that can merge at once.
    pub fn place(&mut self, tier: u8, at: Vec2, wild: bool) -> Result<(), StageError> {
        let marks = if wild { Mark::Wild.into() } else { Marks::NONE };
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

    pub fn run(&self) -> &Run {
        &self.run
    }

    fn deal(&mut self, id: &str) -> Result<(), UnknownName> {
        let card = self.run.content.find_card(id)?;
        self.run.bucket.edit_hand(|tableau| tableau.deal(card, 1));
        Ok(())
    }
}

fn tier_of(tier: u8) -> Result<Tier, StageError> {
    Tier::new(tier).ok_or(StageError::NoSuchTier(tier))
}
