//! Which weather each round has, drawn a month ahead.

use crate::stream::Stream;
use crate::{Run, WeatherId};

#[derive(Clone, Debug, Default)]
pub(crate) struct Forecast {
    pub(crate) stream: Stream,
    /// Rounds and their weather, in order: those to come, and enough past ones to avoid repeats.
    pub(crate) announced: Vec<(u32, WeatherId)>,
}

impl Forecast {
    pub(crate) fn during(&self, round: u32) -> Option<WeatherId> {
        let found = self.announced.iter().find(|(when, _)| *when == round);
        found.map(|&(_, weather)| weather)
    }

    pub(super) fn after(&self, round: u32) -> Option<(u32, WeatherId)> {
        self.announced
            .iter()
            .copied()
            .find(|(when, _)| *when > round)
    }
}

impl Run {
    /// Draws the weather of every round up to a month ahead. None comes again until all have.
    pub(super) fn announce_weather(&mut self) {
        if !self.has_rounds() {
            return;
        }
        let month = self.content.harvest().rounds_a_month;
        let stakes = self.setup.stakes(&self.content);
        let extra = stakes.map(|stake| stake.extra_weather);
        let extra = extra.chain(self.challenge().map(|it| it.extra_weather));
        let stormy = 1 + extra.map(u32::from).sum::<u32>();
        let (now, forecast) = (self.round.number, &mut self.forecast);
        let remembered = self.content.weathers().len().saturating_sub(1);
        let first = forecast
            .announced
            .last()
            .map_or(now, |(last, _)| now.max(last.saturating_add(1)));
        // A month's last rounds are the ones with weather, unless they have a pest.
        let is_stormy = |&round: &u32| {
            (round - 1) % month + stormy >= month && self.infestation.during(round).is_none()
        };
        for round in (first..=now + month).filter(is_stormy) {
            let recent = &forecast.announced[forecast.announced.len().saturating_sub(remembered)..];
            let fresh = |weather: &WeatherId| recent.iter().all(|(_, seen)| seen != weather);
            let mut pool = self
                .content
                .weather_ids()
                .filter(fresh)
                .map(|it| (it, 1))
                .collect();
            let drawn = forecast.stream.dice(round, 0).take(&mut pool);
            forecast
                .announced
                .extend(drawn.map(|weather| (round, weather)));
        }
        let stale = forecast
            .announced
            .len()
            .saturating_sub(remembered + month as usize + 1);
        forecast.announced.drain(..stale);
    }
}
