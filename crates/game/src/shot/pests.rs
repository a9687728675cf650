//! Moments that not every game comes to: a pest's warning, the finale's last phase and the ending.

use anyhow::bail;
use pomona_bots::{Bot, Strategy, Style};
use pomona_rules::{Outcome, Phase, Recorder, Run, SetupError, TICKS_PER_SECOND};
use pomona_ui::ScreenId;

use super::Subject;
use super::moment::Moment;

/// The seeds that are tried, counting up from the one given.
const SEEDS: u64 = 60;

#[derive(Clone, Copy)]
pub(super) enum Sought {
    Pest,
    Finale,
    Ending,
}

impl Sought {
    pub(super) fn of(subject: Subject) -> Option<Self> {
        match subject {
            Subject::Pest => Some(Self::Pest),
            Subject::Finale => Some(Self::Finale),
            Subject::Screen(ScreenId::Ending) => Some(Self::Ending),
            _ => None,
        }
    }

    pub(super) fn find(
        self,
        first: u64,
        begin: impl Fn(u64) -> Result<Recorder, SetupError>,
    ) -> anyhow::Result<Moment> {
        for seed in (0..SEEDS).map(|later| first.wrapping_add(later)) {
            let mut game = begin(seed)?;
            Bot::new(Style::new(Strategy::Greedy), seed).play_until(&mut game, |it| self.is_at(it));
            if self.is_at(game.run()) {
                let ticks = self.seconds_to_play() * TICKS_PER_SECOND;
                return Ok(Moment { game, ticks });
            }
        }
        bail!("in {SEEDS} games the bot never came to that; try another --seed")
    }

    fn seconds_to_play(self) -> u32 {
        match self {
            Self::Pest => 2,
            Self::Finale => 4,
            Self::Ending => 9,
        }
    }

    fn is_at(self, run: &Run) -> bool {
        let bucket = run.bucket();
        let is_warning = || {
            let is_under_way = run
                .round()
                .is_some_and(|it| it.drops_left < it.drops && !it.settling);
            run.phase() == Phase::Playing
                && is_under_way
                && bucket.cooldown() == 0
                && bucket.fruits().all(|fruit| fruit.landed)
                && bucket
                    .pest()
                    .is_some_and(|it| it.plan.is_some() && it.drops_to_move == 1)
        };
        match self {
            Self::Pest => is_warning(),
            Self::Finale => run.finale().is_some_and(|it| it.phase() == it.phases) && is_warning(),
            Self::Ending => run.outcome() == Some(Outcome::Won),
        }
    }
}
