//! Putting cards, weather and twists in play.

use pomona_effects::{
    CardDef, Cursor, Dec, Happening, Kind, Mark, RunStat, Signal, Source, SourceId, Status, Trigger,
};

use crate::units::accepted;
use crate::{Bucket, Refusal};

/// The id of the source that holds the fruit's own rules. No content can have it.
pub(crate) const FRUIT_RULES: &str = "@fruit";

impl Bucket {
    /// Replaces all that is in play, left to right: sprites, snares, weather and twists. Fruit
    /// already in the bucket changes at once. Calling it again with the same sources does nothing.
    pub fn set_sources(&mut self, sources: &[Source]) {
        let limits = Mark::ALL.map(|mark| self.hand.mark_limit(mark));
        let dealt = self.dealt();
        self.fill_hand(sources);
        if self.dealt() != dealt {
            self.redeal_opening();
        }
        for (mark, before) in Mark::ALL.into_iter().zip(limits) {
            let limit = self.hand.mark_limit(mark);
            if limit < before {
                let marked = self.pile.iter_mut().filter(|fruit| fruit.marks.has(mark));
                marked
                    .skip(limit as usize)
                    .for_each(|fruit| fruit.unmark(mark));
            }
        }
        self.retune();
    }

    /// The bucket's and the fruit's own effects come last, so cards see marks before they go.
    pub(crate) fn fill_hand(&mut self, sources: &[Source]) {
        let shape = &self.vessel.shape;
        let own = [
            Source::twist(&shape.id, &shape.effect, 1),
            Source::twist(FRUIT_RULES, &self.rules.effect, 1),
        ];
        self.hand.set_sources(sources.iter().chain(&own));
    }

    /// Applies the hand's modifiers to the world and to all fruit.
    pub(crate) fn retune(&mut self) {
        accepted(self.tune_forces());
        (0..self.pile.len()).for_each(|index| self.refresh(index));
        self.deal();
        self.stirred = true;
    }

    /// Refuses a tonic that would be wasted. It changes nothing and draws no random number.
    pub fn can_use(&self, tonic: &CardDef) -> Result<(), Refusal> {
        self.check_open()?;
        let (mut hand, mut luck, fruits) = (self.hand.clone(), self.luck, self.all_facts());
        hand.uncork(tonic);
        let using = Happening::new(Trigger::Use, None);
        let fires = tonic.kind == Kind::Tonic
            && hand
                .fire_next(
                    &mut Cursor::default(),
                    &using,
                    self.view(&fruits),
                    &mut luck,
                )
                .is_some();
        if fires {
            Ok(())
        } else {
            Err(Refusal::NothingToDo)
        }
    }

    pub fn use_tonic(&mut self, tonic: &CardDef) -> Result<(), Refusal> {
        self.can_use(tonic)?;
        self.hand.uncork(tonic);
        self.announce(Trigger::Use, None);
        self.react();
        Ok(())
    }

    /// Tells the cards of something in the run. Their events are there at once.
    pub fn signal(&mut self, signal: Signal) {
        if !self.record.over {
            self.announce(signal.into(), None);
            self.react();
        }
    }

    /// Tells the cards the player's savings.
    pub fn set_coins(&mut self, coins: u32) {
        self.record.coins = coins;
    }

    /// The sum of the modifiers on a property of the run.
    pub fn run_stat(&self, stat: RunStat) -> Dec {
        self.hand.run_stat(stat)
    }

    /// What a held card's slot shows.
    pub fn status(&self, card: &str) -> Status {
        self.hand.status(card)
    }

    /// The copies that a held card works at, for its text; 0 if it is not held.
    pub fn copies(&self, card: &str) -> u32 {
        self.hand.copies(card)
    }

    /// The boosts that are on, with the further drops that each lasts for.
    pub fn boosts(&self) -> impl Iterator<Item = (&SourceId, u32)> {
        self.hand.boosts()
    }
}
