//! When a bot acts, and which of its parts decides.

use pomona_rules::{Command, Phase, Run};
use rand_pcg::Pcg32;

use crate::BotDice;
use crate::appraisal::Appraisals;
use crate::pile::Pile;
use crate::{Aiming, Strategy, Style, aim, random, search, shop, stall};

/// Content may make rerolls free, so a visit to the shop has to be cut off somewhere.
const MOST_COMMANDS_A_SHOP: u32 = 50;
/// A tonic is saved until the quota is still unmet with this many drops left.
const TONIC_DROPS_LEFT: u32 = 5;

#[derive(Clone, Debug)]
pub struct Bot {
    style: Style,
    dice: BotDice,
    appraisals: Appraisals,
    next_drop_tick: u32,
    commands_this_shop: u32,
    used_tonic_this_turn: bool,
}

impl Bot {
    pub fn new(style: Style, seed: u64) -> Self {
        let mut dice = BotDice::from_generator(Pcg32::new(seed, u64::from_le_bytes(*b"bot dice")));
        Self {
            style,
            appraisals: Appraisals::new(dice.seed(), style),
            dice,
            next_drop_tick: 0,
            commands_this_shop: 0,
            used_tonic_this_turn: false,
        }
    }

    /// The next command, which the run will accept. `None` means to let a tick pass.
    pub fn decide(&mut self, run: &Run) -> Option<Command> {
        match run.phase() {
            Phase::Shop => Some(self.shop(run)),
            _ if self.is_due(run) => Some(self.take_turn(run)),
            _ => None,
        }
    }

    pub(crate) fn is_due(&self, run: &Run) -> bool {
        run.ticks() >= self.next_drop_tick
            && run.bucket().cooldown() == 0
            && !run.bucket().drop_buffered()
            && run.check(&Command::Drop { x: 0 }).is_ok()
            && (run.boss_stands() || run.round().is_none_or(|round| round.score < round.quota))
    }

    fn shop(&mut self, run: &Run) -> Command {
        if self.commands_this_shop == 0 {
            self.appraisals.review_earnings(run);
        }
        self.commands_this_shop += 1;
        let command = match self.style.shopping {
            _ if self.commands_this_shop > MOST_COMMANDS_A_SHOP => None,
            Some(Strategy::Random) => random::shop(run, self.style, &mut self.dice),
            Some(Strategy::Greedy | Strategy::Search) => {
                shop::choose(run, self.style, &mut self.appraisals)
            }
            None => shop::tidy_bucket(run),
        };
        let way_out = || {
            run.check(&Command::SkipPack)
                .is_ok()
                .then_some(Command::SkipPack)
        };
        command.or_else(way_out).unwrap_or_else(|| {
            self.commands_this_shop = 0;
            Command::NextRound
        })
    }

    fn take_turn(&mut self, run: &Run) -> Command {
        let pile = Pile::new(run.bucket()).facing_boss(run.boss_stands());
        if let Some(tonic) = self.tonic(run, &pile) {
            self.used_tonic_this_turn = true;
            return tonic;
        }
        if run.check(&Command::Swap).is_ok() && self.wants_swap(&pile) {
            return Command::Swap;
        }
        let x = match self.style.aiming {
            Aiming::Still { x } => x,
            Aiming::Random => random::aim(&pile, &mut self.dice),
            Aiming::Greedy => {
                (stall::favour(run, aim::ranked(&pile)).first()).map_or(0, |spot| spot.x)
            }
            Aiming::Search => search::aim(run, &pile, self.dice.seed()),
        };
        self.next_drop_tick = run.ticks().saturating_add(self.style.pace);
        self.used_tonic_this_turn = false;
        Command::Drop { x }
    }

    fn tonic(&mut self, run: &Run, pile: &Pile) -> Option<Command> {
        let mut tonics = (0..run.pocket_count()).map(|pocket| Command::UseTonic { pocket });
        let tonic = tonics.find(|command| run.check(command).is_ok())?;
        let short = run
            .round()
            .is_some_and(|round| round.drops_left <= TONIC_DROPS_LEFT);
        let wanted = match self.style.aiming {
            Aiming::Random => self.dice.below(10) == 0,
            Aiming::Still { .. } | Aiming::Greedy | Aiming::Search => short || pile.headroom() < 0,
        };
        (wanted && !self.used_tonic_this_turn).then_some(tonic)
    }

    fn wants_swap(&mut self, pile: &Pile) -> bool {
        match self.style.aiming {
            Aiming::Still { x } => !aim::merges_at(pile, x),
            Aiming::Random => self.dice.below(4) == 0,
            Aiming::Greedy | Aiming::Search => !aim::ranked(pile).iter().any(|spot| spot.merges),
        }
    }
}
