//! A round of a Harvest: its quota, its drops, and how it is judged and paid.

use pomona_effects::{Dec, RunStat, Signal};

use crate::content::grown_quota;
use crate::{
    Content, Event, Outcome, PestId, Phase, Refusal, Run, Setup, TICKS_PER_SECOND, WeatherId,
};

#[derive(Clone, Debug)]
pub(crate) struct Round {
    /// From 1.
    pub(crate) number: u32,
    /// The content's quota for this number, before effects.
    pub(crate) base_quota: u64,
    /// The run's score when the round started.
    pub(crate) opening_score: u64,
    pub(crate) drops_made: u32,
    /// Granted by effects, in this round or the shop before it.
    pub(crate) extra_drops: i32,
    pub(crate) ticks_since_drop: u32,
    pub(crate) quota_met: bool,
}

impl Round {
    /// Endless play stops counting here, which keeps all arithmetic on round numbers in range.
    pub(crate) const LAST: u32 = 9999;

    pub(crate) fn new(number: u32, content: &Content, setup: &Setup) -> Self {
        let number = number.clamp(1, Self::LAST);
        Self {
            number,
            base_quota: setup.base_quota(content, number),
            opening_score: 0,
            drops_made: 0,
            extra_drops: 0,
            ticks_since_drop: 0,
            quota_met: false,
        }
    }
}

impl Setup {
    /// A round's quota before any effect.
    pub(crate) fn base_quota(&self, content: &Content, round: u32) -> u64 {
        let rules = content.harvest();
        let own = self.challenge(content).map(|it| &it.quotas);
        let listed = own.filter(|it| !it.is_empty()).unwrap_or(&rules.quotas);
        let quota = rules.quota(listed, round);
        let faster: Dec = self.stakes(content).map(|it| it.quota_growth).sum();
        if faster.is_positive() && round > 1 {
            grown_quota(quota, Dec::ONE + faster, round - 1)
        } else {
            quota
        }
    }
}

/// The round in play or, in the shop, the one to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundView {
    /// Rounds, months and rounds of a month all count from 1.
    pub number: u32,
    pub month: u32,
    pub of_month: u32,
    /// The round whose clearing wins.
    pub last: u32,
    pub endless: bool,
    pub quota: u64,
    pub score: u64,
    pub drops_left: u32,
    pub drops: u32,
    /// No more can be dropped, and the round is judged when the pile comes to rest.
    pub settling: bool,
    pub weather: Option<WeatherId>,
    /// The next round with weather, and which.
    pub forecast: Option<(u32, WeatherId)>,
    /// The pest that it starts with.
    pub pest: Option<PestId>,
    /// The next round with a pest, and which.
    pub pest_forecast: Option<(u32, PestId)>,
}

/// The coins paid for a cleared round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Payout {
    pub round: u32,
    pub wage: u32,
    pub unused_drops: u32,
    pub for_drops: u32,
    pub interest: u32,
    /// How far the score went past the quota.
    pub overshoot_percent: u32,
    pub for_overshoot: u32,
}

impl Payout {
    pub fn total(&self) -> u32 {
        self.wage
            .saturating_add(self.for_drops)
            .saturating_add(self.interest)
            .saturating_add(self.for_overshoot)
    }
}

impl Run {
    /// None in Classic.
    pub fn round(&self) -> Option<RoundView> {
        let rules = self.content.harvest();
        let number = self.round.number;
        self.has_rounds().then(|| RoundView {
            number,
            month: (number - 1) / rules.rounds_a_month + 1,
            of_month: (number - 1) % rules.rounds_a_month + 1,
            last: self.last_round(),
            endless: number > self.last_round(),
            quota: self.quota(),
            score: self.round_score(),
            drops_left: self.drops_left(),
            drops: self.drops_allowed(),
            settling: self.phase == Phase::Playing && self.check_drops_left().is_err(),
            weather: self.forecast.during(number),
            pest: self.infestation.during(number),
            pest_forecast: (self.infestation.after(number)).filter(|it| self.is_in_sight(it.0)),
            forecast: (self.forecast.after(number)).filter(|it| self.is_in_sight(it.0)),
        })
    }

    fn quota(&self) -> u64 {
        self.relieved(self.scaled(self.round.base_quota, RunStat::Quota))
    }

    fn round_score(&self) -> u64 {
        self.score().saturating_sub(self.round.opening_score)
    }

    fn drops_allowed(&self) -> u32 {
        let drops = self.figure(self.content.harvest().drops, RunStat::Drops);
        drops.saturating_add_signed(self.round.extra_drops).max(1)
    }

    fn drops_left(&self) -> u32 {
        self.drops_allowed().saturating_sub(self.round.drops_made)
    }

    pub(super) fn check_drops_left(&self) -> Result<(), Refusal> {
        if self.round.quota_met {
            Err(Refusal::QuotaMet)
        } else if self.has_rounds() && self.drops_left() == 0 {
            Err(Refusal::NoDropsLeft)
        } else {
            Ok(())
        }
    }

    pub(super) fn start_round(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Playing;
        self.round.opening_score = self.score();
        events.push(Event::RoundStarted {
            round: self.round.number,
        });
        self.let_pest_in();
        self.bucket.signal(Signal::RoundStart);
    }

    pub(super) fn count_drop(&mut self, events: &mut Vec<Event>) {
        let opening = self.last_call().filter(|it| it.drops_until == 1);
        events.extend(opening.map(|it| Event::LastCall { factor: it.factor }));
        self.round.drops_made = self.round.drops_made.saturating_add(1);
        self.round.ticks_since_drop = 0;
        if self.drops_left() == 0 {
            self.bucket.signal(Signal::LastDrop);
        }
    }

    /// The cap ends a round even if its cards would hand a drop back for every one made.
    pub(super) fn grant_drops(&mut self, drops: i32, events: &mut Vec<Event>) {
        let cap = i32::from(self.content.harvest().most_extra_drops);
        let before = self.round.extra_drops;
        self.round.extra_drops = before.saturating_add(drops).min(cap);
        if self.round.extra_drops > before {
            events.push(Event::DropsGained {
                drops: self.round.extra_drops.abs_diff(before),
            });
        }
    }

    pub(super) fn watch_round(&mut self, events: &mut Vec<Event>) {
        self.round.ticks_since_drop = self.round.ticks_since_drop.saturating_add(1);
        let fights_on = self.boss_stands() && self.drops_left() > 0;
        if !self.round.quota_met && !fights_on && self.round_score() >= self.quota() {
            self.round.quota_met = true;
            events.push(Event::QuotaMet);
        }
        if self.check_drops_left().is_ok() {
            return;
        }
        self.bucket.cancel_buffered();
        self.bucket.lull_pest();
        let patience = u32::from(self.content.harvest().settle_seconds) * TICKS_PER_SECOND;
        if !self.bucket.is_settled() && self.round.ticks_since_drop < patience {
            return;
        }
        if self.round.quota_met {
            self.clear_round(events);
        } else {
            self.end(Outcome::Quota, events);
        }
    }

    fn clear_round(&mut self, events: &mut Vec<Event>) {
        let payout = self.payout();
        self.earn(payout.total());
        self.shop.payout = payout;
        self.totals.rounds_cleared = self.round.number;
        events.push(Event::RoundCleared(payout));
        // From here on, drops that effects grant are for the next round.
        let granted_in_round = self.round.extra_drops;
        self.round.extra_drops = 0;
        self.bucket.signal(Signal::RoundEnd);
        self.bucket.dismiss_pest();
        self.react(events);
        self.shop.last_round_score = self.round_score();
        if self.round.number == self.last_round() {
            self.round.extra_drops = granted_in_round;
            self.end(Outcome::Won, events);
        } else {
            self.move_on(self.round.extra_drops, events);
        }
    }

    /// The most coins that going past a quota can pay.
    pub fn overshoot_cap(&self) -> u32 {
        let cap = self.content.harvest().coins.overshoot_cap;
        self.figure(cap, RunStat::OvershootCap)
    }

    fn payout(&self) -> Payout {
        let rules = &self.content.harvest().coins;
        let interest = self.coins / u32::from(rules.savings_a_coin);
        let over = u128::from(self.round_score().saturating_sub(self.quota()));
        let thousandths = u32::try_from(over * 1000 / u128::from(self.quota())).unwrap_or(u32::MAX);
        let steps = i64::from(thousandths) / rules.overshoot_a_coin.milli();
        Payout {
            round: self.round.number,
            overshoot_percent: thousandths / 10,
            for_overshoot: (steps as u32).min(self.overshoot_cap()),
            wage: self.figure(rules.wage, RunStat::RoundCoins),
            unused_drops: self.drops_left(),
            for_drops: self.drops_left() / u32::from(rules.unused_drops_a_coin),
            interest: interest.min(self.figure(rules.interest_cap, RunStat::InterestCap)),
        }
    }

    /// Readies the next round, with its weather, and opens the shop before it.
    pub(super) fn move_on(&mut self, extra_drops: i32, events: &mut Vec<Event>) {
        self.round = Round {
            opening_score: self.score(),
            extra_drops,
            ..Round::new(self.round.number + 1, &self.content, &self.setup)
        };
        self.announce_pests();
        self.announce_weather();
        self.post_order();
        let twists = self.twists();
        self.bucket.edit_hand(|tableau| tableau.twists = twists);
        self.open_shop(events);
        self.react(events);
    }
}
