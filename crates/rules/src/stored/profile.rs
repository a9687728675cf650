//! A profile to and from bytes. No content is consulted, so ids that it has lost are kept.

use pomona_formats::{current as stored, v1};

use super::envelope::{self, Kind};
use crate::profile::Deposit;
use crate::{DailyRecord, Date, Profile, Records, Scores, StoredError};

impl Profile {
    pub fn to_bytes(&self) -> Vec<u8> {
        let deposits = self.deposits.iter();
        let body = stored::Profile {
            gold: self.gold,
            feats: (&self.feats).into(),
            holdings: (&self.holdings).into(),
            records: (&self.records).into(),
            fusions: self.fusions.iter().map(Into::into).collect(),
            seen: self.seen.iter().cloned().collect(),
            deposits: deposits
                .map(|it| (it.run.into(), it.gold, it.merges, it.won))
                .collect(),
        };
        envelope::seal(Kind::Profile, &(), &body)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, StoredError> {
        let ((), body) = envelope::open::<(), ()>(Kind::Profile, bytes)?;
        let stored: stored::Profile = body.read::<v1::Profile, _>()?;
        let deposits = stored.deposits.into_iter();
        Ok(Self {
            gold: stored.gold,
            feats: stored.feats.into(),
            holdings: stored.holdings.into(),
            records: stored.records.into(),
            fusions: stored.fusions.into_iter().map(Into::into).collect(),
            seen: stored.seen.into_iter().collect(),
            deposits: deposits
                .map(|(run, gold, merges, won)| Deposit {
                    run: run.into(),
                    gold,
                    merges,
                    won,
                })
                .collect(),
        })
    }
}

impl From<&Records> for stored::Records {
    fn from(live: &Records) -> Self {
        Self {
            runs: live.runs,
            wins: live.wins,
            best_classic: live.best_classic,
            best_round: live.best_round,
            best_chain: live.best_chain,
            best_tier: live.best_tier,
            merges: live.merges,
            gold_earned: live.gold_earned,
            wins_by_kit: live.wins_by_kit.clone().into_iter().collect(),
            scores: (&live.scores).into(),
            old_scores: (&live.old_scores).into(),
        }
    }
}

impl From<stored::Records> for Records {
    fn from(stored: stored::Records) -> Self {
        Self {
            runs: stored.runs,
            wins: stored.wins,
            best_classic: stored.best_classic,
            best_round: stored.best_round,
            best_chain: stored.best_chain,
            best_tier: stored.best_tier.min(7),
            merges: stored.merges,
            gold_earned: stored.gold_earned,
            wins_by_kit: stored.wins_by_kit.into_iter().collect(),
            scores: stored.scores.into(),
            old_scores: stored.old_scores.into(),
        }
    }
}

impl From<&Scores> for stored::Scores {
    fn from(live: &Scores) -> Self {
        let dailies = live.dailies.iter();
        Self {
            best_harvest: live.best_harvest,
            best_merge: live.best_merge,
            dailies: dailies
                .map(|(day, it)| (day.0, it.run.into(), it.score, it.round))
                .collect(),
        }
    }
}

impl From<stored::Scores> for Scores {
    fn from(stored: stored::Scores) -> Self {
        let dailies = stored.dailies.into_iter().map(|(day, run, score, round)| {
            let run = run.into();
            (Date(day), DailyRecord { run, score, round })
        });
        Self {
            best_harvest: stored.best_harvest,
            best_merge: stored.best_merge,
            dailies: dailies.collect(),
        }
    }
}
