//! Cards as they are dealt by name: `ID[:RANK][+ID[:RANK]]`.

use pomona_effects::{Graft, HeldCard, Kind};
use pomona_fusion::MAX_RANK;

use super::{Content, UnknownName};
use crate::CardId;

/// Why the name of a card to deal cannot be read.
#[derive(Clone, Debug, thiserror::Error)]
pub enum DealError {
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error("the rank in `{0}` must be a number from 1 to {MAX_RANK}")]
    Rank(String),
    #[error("`{0}` is not a sprite, and only sprites have ranks and grafts")]
    NotASprite(String),
    #[error("`{0}` has two grafts, and a slot holds one")]
    TwoGrafts(String),
}

impl Content {
    /// `quarry:3+nutcracker` is a rank 3 Quarry with a rank 1 Nutcracker as its graft. A card that
    /// is dealt counts its list price for each rank.
    pub fn dealt_card(&self, name: &str) -> Result<HeldCard, DealError> {
        let parts: Vec<_> = name.splitn(3, '+').collect();
        let ranked = |part| self.ranked_card(part, parts.len() > 1);
        let ((card, rank), graft) = match parts[..] {
            [card] => (ranked(card)?, None),
            [card, graft] => (ranked(card)?, Some(ranked(graft)?)),
            _ => return Err(DealError::TwoGrafts(name.to_owned())),
        };
        Ok(HeldCard {
            graft: graft.map(|(card, rank)| Graft { card, rank }),
            ..HeldCard::new(card, rank, self.card(card).price * u32::from(rank))
        })
    }

    fn ranked_card(&self, part: &str, grafted: bool) -> Result<(CardId, u8), DealError> {
        let (id, rank) = part.split_once(':').unwrap_or((part, "1"));
        let card = self.find_card(id.trim())?;
        let rank = rank
            .trim()
            .parse()
            .ok()
            .filter(|it| (1..=MAX_RANK).contains(it));
        let rank = rank.ok_or_else(|| DealError::Rank(part.to_owned()))?;
        if self.card(card).kind != Kind::Sprite && (grafted || rank > 1) {
            return Err(DealError::NotASprite(id.trim().to_owned()));
        }
        Ok((card, rank))
    }
}
