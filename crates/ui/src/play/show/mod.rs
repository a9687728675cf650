//! Scoring as a show: each receipt is played out step by step, behind the rules, which never wait.

mod board;

use std::collections::VecDeque;

use pomona_canvas::Vec2;
use pomona_rules::bucket::Streak;
use pomona_rules::effects::{Change, Credit, Receipt, SourceId, Step};

pub(super) use self::board::Board;
use super::product::Product;

/// All times are in seconds. These three are at the pace of a lone merge.
const STEP: f32 = 0.17;
const LONGEST_COUNT: f32 = 1.3;
const TOTAL_HELD: f32 = 0.4;
/// How long the last total stays when no other score is waiting, and the end of that in which it fades.
const LINGER: f32 = 1.0;
const FADE: f32 = 0.25;
/// From a total to the score.
pub(super) const FLIGHT: f32 = 0.4;

/// What each link of a chain, up to the sixth, and each waiting score add to the pace.
const HASTE_A_LINK: f32 = 0.2;
const HASTE_A_WAITER: f32 = 0.8;
/// One more, and the oldest is paid with no show.
const MOST_WAITING: usize = 5;
const MOST_FLIGHTS: usize = 32;

pub(super) struct Score {
    steps: Vec<Step>,
    product: Product,
    pub(super) total: u64,
    /// In the world.
    pub(super) at: Vec2,
    /// Its depth in its chain, from 1.
    pub(super) link: u32,
    /// As it stood when this was scored.
    streak: Option<Streak>,
}

impl Score {
    pub(super) fn new(receipt: &Receipt, at: Vec2, link: u32, streak: Option<Streak>) -> Self {
        Self {
            steps: receipt.steps(),
            product: Product::of(receipt),
            total: receipt.total(),
            at,
            link,
            streak,
        }
    }
}

/// The score that is being counted.
struct Count {
    score: Score,
    /// The seconds since each step that has been taken.
    ages: Vec<f32>,
    /// On either side of the latest step.
    before: Product,
    now: Product,
    is_totalled: bool,
    since_beat: f32,
}

/// A moment of the show, for the scene to sound and react to.
pub(super) enum Beat {
    /// `rung` counts a score's steps from 0.
    Step {
        step: Step,
        rung: usize,
    },
    Total {
        total: u64,
        link: u32,
    },
}

#[derive(Default)]
pub(super) struct Show {
    waiting: VecDeque<Score>,
    count: Option<Count>,
    /// Totals on their way to the score, each with the seconds that it has to go.
    flights: VecDeque<(u64, f32)>,
}

impl Show {
    /// Returns an earlier score that is sent straight on to make room, if one is.
    pub(super) fn queue(&mut self, score: Score) -> Option<Score> {
        self.waiting.push_back(score);
        let is_crowded = self.waiting.len() > MOST_WAITING;
        let skipped = is_crowded.then(|| self.waiting.pop_front())??;
        self.send(skipped.total);
        Some(skipped)
    }

    /// What the rules have scored and the show has yet to land.
    pub(super) fn owed(&self) -> u64 {
        let counting = self.count.iter().filter(|count| !count.is_totalled);
        let scores = counting.map(|count| &count.score).chain(&self.waiting);
        let flying = self.flights.iter().map(|flight| flight.0);
        let totals = scores.map(|score| score.total).chain(flying);
        totals.fold(0, u64::saturating_add)
    }

    /// Whether every score so far has been totalled.
    pub(super) fn has_caught_up(&self) -> bool {
        self.waiting.is_empty() && !self.is_counting()
    }

    /// The depth in its chain of the score on show, and the chain's factor in it.
    pub(super) fn link(&self) -> Option<(u32, u32)> {
        let score = &self.count.as_ref()?.score;
        let factor = score.steps.iter().find_map(|step| match step.change {
            Change::Times(factor) if step.source == Credit::Chain => Some(factor.floor()),
            _ => None,
        });
        Some((score.link, factor.map_or(1, |it| it as u32)))
    }

    /// That of the next score to be totalled, if there is one.
    pub(super) fn streak(&self) -> Option<Streak> {
        let counting = self.count.as_ref().filter(|count| !count.is_totalled);
        let next = counting.map(|count| &count.score);
        next.or(self.waiting.front())?.streak
    }

    fn is_counting(&self) -> bool {
        self.count.as_ref().is_some_and(|count| !count.is_totalled)
    }

    /// Whether a waiting score has a step of `source`'s, at which that will react.
    pub(super) fn awaits(&self, source: &SourceId) -> bool {
        let mut steps = self.waiting.iter().flat_map(|score| &score.steps);
        steps.any(|step| matches!(&step.source, Credit::Source(it) if it == source))
    }

    /// The steps of the score on show so far, each with the seconds since it was taken.
    pub(super) fn steps(&self) -> impl Iterator<Item = (&Step, f32)> {
        let count = self.count.iter();
        count.flat_map(|count| count.score.steps.iter().zip(count.ages.iter().copied()))
    }

    /// How strongly it shows, from 0 to 1.
    pub(super) fn presence(&self) -> f32 {
        match &self.count {
            Some(count) if count.is_totalled => ((LINGER - count.since_beat) / FADE).min(1.0),
            Some(_) => 1.0,
            None => 0.0,
        }
    }

    pub(super) fn advance(&mut self, mut seconds: f32) -> Vec<Beat> {
        let mut beats = Vec::new();
        while let Some(wait) = self.until_beat().filter(|&wait| wait <= seconds) {
            self.age(wait);
            seconds -= wait;
            beats.extend(self.beat());
        }
        self.age(seconds);
        self.count
            .take_if(|count| count.is_totalled && count.since_beat >= LINGER);
        beats
    }

    fn until_beat(&self) -> Option<f32> {
        let Some(count) = &self.count else {
            return self.waiting.front().map(|_| 0.0);
        };
        let gap = if count.is_totalled {
            self.waiting.front().map(|_| TOTAL_HELD)?
        } else {
            STEP.min(LONGEST_COUNT / count.score.steps.len() as f32)
        };
        let pace = 1.0
            + HASTE_A_LINK * (count.score.link.clamp(1, 6) - 1) as f32
            + HASTE_A_WAITER * self.waiting.len() as f32;
        Some((gap / pace - count.since_beat).max(0.0))
    }

    fn beat(&mut self) -> Option<Beat> {
        if !self.is_counting() {
            self.count = self.waiting.pop_front().map(|score| Count {
                score,
                ages: Vec::new(),
                before: Product::START,
                now: Product::START,
                is_totalled: false,
                since_beat: 0.0,
            });
        }
        let count = self.count.as_mut()?;
        (count.before, count.since_beat) = (count.now, 0.0);
        let rung = count.ages.len();
        if let Some(step) = count.score.steps.get(rung).cloned() {
            count.ages.push(0.0);
            count.now = count.now.after(step.change);
            return Some(Beat::Step { step, rung });
        }
        // Step by step, the factors round a little differently.
        (count.before, count.now) = (count.score.product, count.score.product);
        count.is_totalled = true;
        let Score { total, link, .. } = count.score;
        self.send(total);
        Some(Beat::Total { total, link })
    }

    fn send(&mut self, total: u64) {
        if self.flights.len() == MOST_FLIGHTS {
            self.flights.pop_front();
        }
        self.flights.push_back((total, FLIGHT));
    }

    fn age(&mut self, seconds: f32) {
        self.flights.retain_mut(|(_, left)| {
            *left -= seconds;
            *left > 0.0
        });
        if let Some(count) = &mut self.count {
            count.since_beat += seconds;
            count.ages.iter_mut().for_each(|age| *age += seconds);
        }
    }
}

#[cfg(test)]
mod tests {
    use pomona_rules::effects::Dec;

    use super::*;

    fn score(steps: usize, link: u32) -> Score {
        let step = Step {
            source: Credit::Fruit,
            change: Change::Points(Dec::ONE),
        };
        Score {
            steps: vec![step; steps],
            product: Product::START,
            total: 100,
            at: Vec2::ZERO,
            link,
            streak: None,
        }
    }

    fn seconds_to_pay(scores: impl IntoIterator<Item = Score>) -> f32 {
        let mut show = Show::default();
        for score in scores {
            show.queue(score);
        }
        let frames = (0..6000).take_while(|_| {
            let owed = show.owed();
            show.advance(1.0 / 60.0);
            assert!(show.owed() <= owed);
            owed > 0
        });
        frames.count() as f32 / 60.0
    }

    #[test]
    fn a_chain_is_quicker_and_no_receipt_or_backlog_takes_long() {
        assert!(seconds_to_pay([score(6, 5)]) < 0.75 * seconds_to_pay([score(6, 1)]));
        assert!(seconds_to_pay([score(300, 1)]) < 1.8);
        let backlog = seconds_to_pay((0..500).map(|_| score(14, 1)));
        assert!((2.0..4.5).contains(&backlog), "{backlog}");
    }
}
