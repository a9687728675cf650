//! Passes the bucket's events on, and carries out those that reach beyond the bucket.

use pomona_bucket::Event as Happening;
use pomona_effects::Grant;

use crate::{Event, Run};

impl Run {
    /// Drains the bucket until it has nothing more to say: a reaction can make it speak again.
    pub(super) fn react(&mut self, events: &mut Vec<Event>) {
        let mut next = events.len();
        loop {
            events.extend(self.bucket.drain_events().map(Event::Bucket));
            match events.get(next) {
                Some(Event::Bucket(happening)) => self.react_to(happening.clone(), events),
                Some(_) => {}
                None => return,
            }
            next += 1;
        }
    }

    fn react_to(&mut self, happening: Happening, events: &mut Vec<Event>) {
        match happening {
            Happening::Dropped { .. } if self.has_rounds() => self.count_drop(),
            Happening::Merged { tier, points, .. } => {
                self.tally.best_merge = self.tally.best_merge.max(points);
                self.tally.best_tier = self.tally.best_tier.max(tier.get());
            }
            Happening::Spent { card } => {
                let snare = self.content.fusion().find(&card);
                if let Some(held) = snare.and_then(|snare| self.hand.take_one(snare)) {
                    self.hand_changed();
                    events.push(Event::SnareSprung { card: held.card });
                }
            }
            // Classic has no coins, no shop and no count of drops.
            Happening::Granted(grant) if self.has_rounds() => self.grant(grant, events),
            _ => {}
        }
    }

    fn grant(&mut self, grant: Grant, events: &mut Vec<Event>) {
        match grant {
            Grant::Coins(coins @ ..=0) => self.spend(coins.unsigned_abs()),
            Grant::Coins(coins) => {
                let coins = coins.unsigned_abs();
                self.earn(coins);
                events.push(Event::CoinsGained { coins });
            }
            Grant::Drops(drops) => self.grant_drops(drops, events),
            Grant::Rerolls(rerolls) => {
                self.shop.spare_rerolls = self.shop.spare_rerolls.saturating_add_signed(rerolls);
            }
        }
    }
}
