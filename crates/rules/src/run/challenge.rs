//! How a challenge changes a run, beyond its effects.

use pomona_effects::{CardDef, ShapeDef};

use crate::{Challenge, Command, Content, Refusal, Run, Setup, Trade};

impl Setup {
    /// None also if the content has lost it, and the run then goes on as a plain Harvest.
    pub(crate) fn challenge<'a>(&self, content: &'a Content) -> Option<&'a Challenge> {
        content.find_challenge(self.challenge.as_deref()?).ok()
    }

    pub(crate) fn shape<'a>(&self, content: &'a Content) -> &'a ShapeDef {
        let set = (self.challenge(content)).and_then(|it| content.shape(it.bucket.as_deref()?));
        set.unwrap_or_else(|| content.equipped(&self.nursery))
    }
}

impl Run {
    pub fn challenge(&self) -> Option<&Challenge> {
        self.setup.challenge(&self.content)
    }

    /// The round whose clearing wins.
    pub fn last_round(&self) -> u32 {
        self.content.rounds_of(self.challenge())
    }

    /// Whether the run will get to a round without being won first.
    pub(super) fn is_in_sight(&self, round: u32) -> bool {
        round <= self.last_round() || self.challenge().is_none() || self.is_won()
    }

    pub(super) fn check_bans(&self, command: &Command) -> Result<(), Refusal> {
        let bans = self.challenge().map_or(&[][..], |it| &it.bans);
        let is_gift = |ware| self.ware_on_offer(ware).is_ok_and(|it| it.price == 0);
        if bans.is_empty() || matches!(*command, Command::BuyWare { ware } if is_gift(ware)) {
            return Ok(());
        }
        match trades(command).iter().find(|trade| bans.contains(trade)) {
            Some(&trade) => Err(Refusal::Banned(trade)),
            None => Ok(()),
        }
    }

    pub(super) fn challenge_stocks(&self, card: &CardDef) -> bool {
        let families = self.challenge().map_or(&[][..], |it| &it.families);
        families.is_empty() || card.family.is_none_or(|it| families.contains(&it))
    }
}

fn trades(command: &Command) -> &'static [Trade] {
    match command {
        Command::Buy { .. } | Command::BuyWare { .. } => &[Trade::Buying],
        Command::BuyOnto { .. } => &[Trade::Buying, Trade::Fusing],
        Command::Sell(_) => &[Trade::Selling],
        Command::Reroll => &[Trade::Rerolling],
        Command::Fuse { .. } | Command::HoldRitual { .. } => &[Trade::Fusing],
        Command::Pluck { .. } | Command::SellFruit => &[Trade::Clearing],
        _ => &[],
    }
}
