//! Which rounds have a pest, drawn a month ahead, and the finale.

use pomona_effects::{Dec, PestDef};

use crate::content::MonthEnd;
use crate::{PestId, Phase, Run};

/// However many phases are beaten, this many thousandths of the quota are left.
const LEAST_QUOTA: i64 = 100;

#[derive(Clone, Debug, Default)]
pub(crate) struct Infestation {
    /// Rounds and their pest, in order: those to come, and enough past ones to avoid repeats.
    pub(crate) announced: Vec<(u32, PestId)>,
    /// The phases beaten, once the finale has begun.
    pub(crate) finale: Option<u32>,
}

/// How far the finale has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finale {
    pub phases: u32,
    pub beaten: u32,
}

impl Finale {
    pub fn is_beaten(self) -> bool {
        self.beaten >= self.phases
    }

    /// The phase reached, from 1.
    pub fn phase(self) -> u32 {
        (self.beaten + 1).min(self.phases)
    }
}

impl Infestation {
    pub(crate) fn during(&self, round: u32) -> Option<PestId> {
        let found = self.announced.iter().find(|(when, _)| *when == round);
        found.map(|&(_, pest)| pest)
    }

    pub(super) fn after(&self, round: u32) -> Option<(u32, PestId)> {
        let mut announced = self.announced.iter().copied();
        announced.find(|(when, _)| *when > round)
    }
}

impl Run {
    /// None until it begins. It stays as it ended through endless play.
    pub fn finale(&self) -> Option<Finale> {
        let phases = self.content.finale().len() as u32;
        let beaten = self.infestation.finale?.min(phases);
        Some(Finale { phases, beaten })
    }

    /// The pest of the phase reached.
    pub fn boss(&self) -> Option<&PestDef> {
        let phase = self.finale()?.phase().checked_sub(1)?;
        let pest = *self.content.finale().get(phase as usize)?;
        Some(self.content.pest(pest))
    }

    /// Whether a phase of the finale is in the bucket. The round then outlasts its quota.
    pub fn boss_stands(&self) -> bool {
        self.is_in_finale() && self.phase == Phase::Playing && self.bucket.has_pest()
    }

    fn is_in_finale(&self) -> bool {
        self.infestation.finale.is_some()
            && self.round.number == self.content.harvest().last_round()
    }

    /// `quota`, less what the phases beaten have taken off it.
    pub(super) fn relieved(&self, quota: u64) -> u64 {
        let Some(finale) = self.finale().filter(|_| self.is_in_finale()) else {
            return quota;
        };
        let relief: Dec = self.content.harvest().finale_relief.times(finale.beaten);
        let left = (1000 - relief.milli()).max(LEAST_QUOTA).unsigned_abs();
        ((u128::from(quota) * u128::from(left) / 1000) as u64).max(1)
    }

    /// Draws the pest of every round up to a month ahead. None comes again until all have.
    pub(super) fn announce_pests(&mut self) {
        if !self.has_rounds() {
            return;
        }
        let (now, month) = (self.round.number, self.content.harvest().rounds_a_month);
        let remembered = self.content.monthly_pests().count().saturating_sub(1);
        for round in now..=now + month {
            let is_taken = self.forecast.during(round).is_some()
                || (self.infestation.announced.last()).is_some_and(|(last, _)| *last >= round);
            if !is_taken && let Some(pest) = self.draw_pest(round, remembered) {
                self.infestation.announced.push((round, pest));
            }
        }
        let announced = &mut self.infestation.announced;
        announced.drain(
            ..announced
                .len()
                .saturating_sub(remembered + month as usize + 1),
        );
    }

    fn draw_pest(&self, round: u32, remembered: usize) -> Option<PestId> {
        let rules = self.content.harvest();
        if rules.finale
            && round == rules.last_round()
            && let Some(&first) = self.content.finale().first()
        {
            return Some(first);
        }
        if rules.month_end(round) != Some(MonthEnd::Pest) {
            return None;
        }
        let past = self.infestation.announced.iter().rev().map(|it| it.1);
        let monthly = |pest: &PestId| self.content.pest(*pest).phase.is_none();
        let recent: Vec<_> = past.filter(monthly).take(remembered).collect();
        let fresh = (self.content.monthly_pests()).filter(|pest| !recent.contains(pest));
        self.forecast.stream.dice(round, 1).pick(fresh.collect())
    }

    pub(super) fn let_pest_in(&mut self) {
        if let Some(pest) = self.infestation.during(self.round.number) {
            let pest = self.content.pest(pest).clone();
            if pest.phase.is_some() {
                self.infestation.finale = Some(0);
            }
            self.bucket.admit(pest);
        }
    }

    /// Follows a phase that has been beaten with the next.
    pub(super) fn advance_finale(&mut self) {
        if !self.is_in_finale() {
            return;
        }
        let beaten = self.infestation.finale.unwrap_or(0).saturating_add(1);
        self.infestation.finale = Some(beaten);
        if let Some(&next) = self.content.finale().get(beaten as usize) {
            self.bucket.admit(self.content.pest(next).clone());
        }
    }
}
