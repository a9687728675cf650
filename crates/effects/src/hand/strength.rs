//! The rank that a card works at: its own, its other copies', and what is lent to it.

use super::{Hand, Pool, SourceId};
use crate::vocabulary::Company;
use crate::{Amount, CopiesOf, Modifier};

/// Ranks beyond this many add nothing to an effect.
const MAX_STRENGTH: u32 = 999;

/// Where the rank that a held sprite works at comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strength {
    /// The rank that its effects work at, and that its text is written for.
    pub total: u32,
    /// The slots that hold it, as a card or a graft. It fires once, from the first.
    pub slots: Vec<u8>,
    pub loans: Vec<Loan>,
}

/// Ranks that one source lends to a sprite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loan {
    pub from: SourceId,
    pub ranks: u32,
}

impl Hand {
    /// The rank that a card works at, or 0 if it is not at work.
    pub fn rank(&self, card: &str) -> u32 {
        self.pool_of(card).map_or(0, |pool| pool.strength)
    }

    /// None unless the card is a held sprite.
    pub fn strength(&self, card: &str) -> Option<Strength> {
        let pool = self.pool_of(card).filter(|pool| pool.is_sprite())?;
        let loans = self.pools.iter().map(|lender| Loan {
            from: lender.source.id.clone(),
            ranks: self.lent(lender, pool),
        });
        Some(Strength {
            total: pool.strength,
            slots: self.slots_of(pool).map(|(slot, _)| slot as u8).collect(),
            loans: loans.filter(|loan| loan.ranks > 0).collect(),
        })
    }

    pub(super) fn strength_of(&self, pool: &Pool) -> u32 {
        if pool.source.id.origin.is_used_up() {
            return 1;
        }
        let lenders = self.pools.iter().filter(|_| pool.is_sprite());
        let loans = lenders.map(|lender| self.lent(lender, pool));
        loans
            .fold(pool.source.copies, u32::saturating_add)
            .min(MAX_STRENGTH)
    }

    /// Lent ranks are not lent on.
    fn lent(&self, lender: &Pool, borrower: &Pool) -> u32 {
        let loans = lender.modifiers().map(|modifier| match modifier {
            Modifier::Copies { of, by } => match of {
                CopiesOf::Left => self.lent_sideways(lender, -1, by, borrower),
                CopiesOf::Right => self.lent_sideways(lender, 1, by, borrower),
                CopiesOf::Others if lender.source.id == borrower.source.id => 0,
                CopiesOf::Others => by.rate(lender.source.copies).count(),
            },
            Modifier::Fruit { .. } | Modifier::Bucket { .. } | Modifier::Run { .. } => 0,
        });
        loans.fold(0, u32::saturating_add)
    }

    /// Each copy lends to its own neighbour, at its own rank. Whatever is not a sprite stands to
    /// the right of the last slot.
    fn lent_sideways(&self, lender: &Pool, side: isize, by: Amount, borrower: &Pool) -> u32 {
        let slots = &self.tableau.slots;
        let in_slots = self.slots_of(lender).map(|(at, it)| (at, it.into()));
        let beyond = (!lender.is_sprite()).then_some((slots.len(), lender.source.copies));
        let reaching = in_slots.chain(beyond).filter(|&(slot, _)| {
            let neighbour = slot.checked_add_signed(side).and_then(|it| slots.get(it));
            neighbour.is_some_and(|held| borrower.is_card(&self.tableau.def(held.card).id))
        });
        reaching.fold(0, |sum, (_, rank)| {
            sum.saturating_add(by.rate(rank).count())
        })
    }

    pub(super) fn company_of(&self, pool: &Pool) -> Company {
        let slots = &self.tableau.slots;
        let own = self
            .slots_of(pool)
            .next()
            .map_or(slots.len(), |(slot, _)| slot);
        let cards = slots.get(own).into_iter().flat_map(|held| held.effects());
        let mut defs = cards.map(|(card, _)| self.tableau.def(card));
        let family = defs.find(|def| pool.is_card(&def.id)).map(|def| def.family);
        let others = slots.iter().enumerate().filter(|&(slot, _)| slot != own);
        let kin = others.filter(|(_, held)| Some(self.tableau.def(held.card).family) == family);
        Company {
            left: own as u32,
            right: slots.len().saturating_sub(own + 1) as u32,
            kin: kin.count() as u32,
            grafts: slots.iter().filter(|held| held.graft.is_some()).count() as u32,
        }
    }

    /// The slot and the rank of each of its copies and grafts.
    fn slots_of(&self, pool: &Pool) -> impl Iterator<Item = (usize, u8)> {
        let slots = self.tableau.slots.iter().enumerate();
        slots.flat_map(move |(slot, held)| {
            let own = held
                .effects()
                .filter(move |it| pool.is_card(&self.tableau.def(it.0).id));
            own.map(move |(_, rank)| (slot, rank))
        })
    }
}
