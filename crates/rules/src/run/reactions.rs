//! Passes the bucket's events on, and carries out those that reach beyond the bucket.

use std::sync::Arc;

use pomona_bucket::Event as BucketEvent;
use pomona_effects::Grant;

use crate::{Event, Run, ScoredMerge};

impl Run {
    /// Drains the bucket until it has no more events, since a reaction can cause more.
    pub(super) fn react(&mut self, events: &mut Vec<Event>) {
        let mut next = events.len();
        loop {
            events.extend(self.bucket.drain_events().map(Event::Bucket));
            match events.get(next) {
                Some(Event::Bucket(event)) => self.react_to(event.clone(), events),
                Some(_) => {}
                None => {
                    if self.pursue_goals(events) {
                        continue;
                    }
                    return self.tell_bucket_of_last_call();
                }
            }
            next += 1;
        }
    }

    fn react_to(&mut self, event: BucketEvent, events: &mut Vec<Event>) {
        match event {
            BucketEvent::Dropped { .. } if self.has_rounds() => self.count_drop(events),
            BucketEvent::Merged { tier, points, .. } => {
                self.totals.last_receipt = ScoredMerge::of(event).map(Arc::new);
                if points > self.totals.best_merge {
                    self.totals.best_merge = points;
                    self.totals.best_receipt = self.totals.last_receipt.clone();
                }
                self.totals.best_tier = self.totals.best_tier.max(tier.get());
            }
            BucketEvent::PestBeaten { .. } => self.advance_finale(),
            BucketEvent::Spent { card } => events.push(Event::SnareSprung { card }),
            // Classic has no coins, no shop and no count of drops.
            BucketEvent::Granted(grant) if self.has_rounds() => self.grant(grant, events),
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
