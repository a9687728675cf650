//! Which moment of a bot's game shows a screen at its best.

use anyhow::Context;
use pomona_bots::{Bot, Strategy, Style};
use pomona_rules::{Phase, Profile, Recorder, Run, TICKS_PER_SECOND};
use pomona_ui::ScreenId;

/// Long enough for a menu's entrance and its counters to finish.
const SETTLING_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// By this round the bucket is well filled and the bot has bought some cards.
const SHOWN_ROUND: u32 = 5;

/// A moment of the bot's game, and for how long the interface plays on from it.
pub(super) struct Moment {
    pub(super) game: Recorder,
    pub(super) ticks: u32,
}

impl Moment {
    /// `game` is a run that has not begun.
    pub(super) fn for_screen(
        screen: ScreenId,
        mut game: Recorder,
        seed: u64,
    ) -> anyhow::Result<Self> {
        let mut bot = Bot::new(Style::new(Strategy::Greedy), seed);
        Ok(match screen {
            ScreenId::Play | ScreenId::Pause => just_before_a_merge(bot, game),
            ScreenId::Shop => in_a_shop(bot, game, SHOWN_ROUND)?,
            // The first shop, before the bot can sell or fuse what was dealt.
            ScreenId::Fusion => in_a_shop(bot, game, 1)?,
            ScreenId::Title
            | ScreenId::Setup
            | ScreenId::Challenges
            | ScreenId::Options
            | ScreenId::Mods
            | ScreenId::Sandbox
            | ScreenId::Almanac => Self::settled(game),
            ScreenId::Ending | ScreenId::Summary | ScreenId::Nursery | ScreenId::Replays => {
                bot.play_until(&mut game, |_| false);
                Self::settled(game)
            }
        })
    }

    fn settled(game: Recorder) -> Self {
        Self {
            game,
            ticks: SETTLING_TICKS,
        }
    }
}

fn round(run: &Run) -> u32 {
    run.round().map_or(0, |round| round.number)
}

/// The drop, in mid-round and up to the shown round, whose first score has the most steps: the last
/// of them if several have as many.
fn just_before_a_merge(mut bot: Bot, mut game: Recorder) -> Moment {
    let (mut moment, mut most_steps) = (Moment::settled(game.clone()), 0);
    let (mut dropped, mut events) = (None, Vec::new());
    while round(game.run()) <= SHOWN_ROUND {
        let before = game.run().summary();
        if !bot.step(&mut game, &mut events) {
            break;
        }
        events.clear();
        let (run, after) = (game.run(), game.run().summary());
        if after.drops > before.drops {
            dropped = Some(game.clone());
        } else if after.score > before.score
            && let Some(dropped) = dropped.take()
            && let Some(merge) = run.last_merge().filter(|_| after.merges > before.merges)
        {
            let mid_round = run
                .round()
                .is_some_and(|it| it.score < it.quota && !it.settling);
            let steps = merge.receipt.steps().len();
            if mid_round && round(dropped.run()) == round(run) && steps >= most_steps {
                most_steps = steps;
                moment = Moment {
                    ticks: after.ticks - dropped.run().ticks(),
                    game: dropped,
                };
            }
        }
    }
    moment
}

/// The opening of the last shop before the shown round, or of the first one after it in which
/// there are two sprites to fuse.
fn in_a_shop(mut bot: Bot, mut game: Recorder, shown_round: u32) -> anyhow::Result<Moment> {
    let mut shop = None;
    while (shop.is_none() || round(game.run()) < shown_round || game.run().slots().len() < 2)
        && !game.run().is_over()
    {
        bot.play_until(&mut game, |run| run.phase() != Phase::Shop);
        bot.play_until(&mut game, |run| run.phase() == Phase::Shop);
        if game.run().phase() == Phase::Shop {
            shop = Some(Moment::settled(game.clone()));
        }
    }
    shop.context("the bot lost before its first shop; try another --seed")
}

/// The first pack that the bot opens from the shown round on.
pub(super) fn in_a_pack(mut game: Recorder, seed: u64) -> anyhow::Result<Moment> {
    let is_open = |run: &Run| run.shop().is_some_and(|shop| shop.open_pack.is_some());
    let mut bot = Bot::new(Style::new(Strategy::Greedy), seed);
    bot.play_until(&mut game, |run| is_open(run) && round(run) >= SHOWN_ROUND);
    anyhow::ensure!(
        is_open(game.run()),
        "the bot opened no pack; try another --seed"
    );
    Ok(Moment::settled(game))
}

/// The profile of a player who has been through the bot's shops, up to the shown round.
pub(super) fn seen_in_shops(mut game: Recorder, seed: u64) -> Profile {
    let mut bot = Bot::new(Style::new(Strategy::Greedy), seed);
    let mut profile = Profile::default();
    while round(game.run()) <= SHOWN_ROUND && !game.run().is_over() {
        bot.play_until(&mut game, |run| run.phase() == Phase::Shop);
        profile.note(&game);
        bot.play_until(&mut game, |run| run.phase() != Phase::Shop);
    }
    profile
}
