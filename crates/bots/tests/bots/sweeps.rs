//! Many whole games. Overflow checks are on in tests, so an integer that wraps is a panic here.

use std::thread;

use pomona_bots::{Bot, Game, Strategy, Style};
use pomona_rules::effects::Kind;
use pomona_rules::{Content, Phase, Recorder, Run, RunId, Setup};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Half an hour of play. No game here comes near it unless it hangs.
const HUNG: u32 = 108_000;
/// A fruit that has left never comes back, so not every tick needs looking at.
const TICKS_A_LOOK: u32 = 8;

fn for_each_seed(count: u64, game: impl Fn(u64) + Sync) {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for first in (1..=count).take(threads) {
            let game = &game;
            scope.spawn(move || (first..=count).step_by(threads).for_each(game));
        }
    });
}

/// Every centre is under the ceiling and inside the outline, which the glass continues upwards.
fn assert_contained(run: &Run) {
    let bucket = run.bucket();
    let ceiling = bucket.ceiling().to_num::<i32>();
    let mut corners = bucket.shape().outline.clone();
    corners.extend([
        [corners[corners.len() - 1][0], ceiling],
        [corners[0][0], ceiling],
        corners[0],
    ]);
    for fruit in bucket.fruits() {
        let (x, y) = (fruit.at.x.to_num::<i32>(), fruit.at.y.to_num::<i32>());
        let crosses_to_the_right = |edge: &&[[i32; 2]]| {
            let ([ax, ay], [bx, by]) = (edge[0], edge[1]);
            (ay > y) != (by > y) && x < ax + (bx - ax) * (y - ay) / (by - ay)
        };
        let inside = corners.windows(2).filter(crosses_to_the_right).count() % 2 == 1;
        assert!(
            inside,
            "a fruit is at {x}, {y} on tick {} of {:?}",
            run.ticks(),
            run.setup()
        );
    }
}

fn play_watched(bot: &mut Bot, game: &mut impl Game, mut stop: impl FnMut(&Run) -> bool) {
    bot.play_until(game, |run| {
        assert!(run.ticks() < HUNG, "no end to {:?}", run.setup());
        if run.ticks().is_multiple_of(TICKS_A_LOOK) {
            assert_contained(run);
        }
        stop(run)
    });
}

fn hasty(strategy: Strategy) -> Style {
    Style {
        pace: 0,
        ..Style::new(strategy)
    }
}

#[test]
fn three_of_each_founding_card_never_break_classic() {
    let founders = ["bouncy_berry", "heavy_hitter", "wild_fruit", "cherry_bomb"].repeat(3);
    for_each_seed(200, |seed| {
        let dealt = founders.iter().map(|&id| id.into()).collect();
        let mut run = Run::new(
            Content::built_in(),
            Setup {
                dealt,
                ..Setup::classic(seed)
            },
        )
        .unwrap();
        // Wild fruit can keep a bucket clear for good, so a game that goes on is cut off.
        let long = |run: &Run| run.bucket().drops() >= 300;
        play_watched(&mut Bot::new(hasty(Strategy::Random), seed), &mut run, long);
        assert!(run.bucket().merges() > 0, "seed {seed}");
    });
}

/// Any kit and stake, with sprites of rank 1 to 3 in every slot, and full pockets.
fn random_run(seed: u64, dice: &mut Pcg32) -> Run {
    let content = Content::built_in();
    let mut roll = |sides: usize| dice.next_u32() as usize % sides;
    let mut setup = Setup::harvest(seed);
    setup.kit = Some(content.kits()[roll(content.kits().len())].id.to_string());
    setup.stake = roll(content.stakes().len()) as u8;
    let bare = Run::new(content.clone(), setup.clone()).unwrap();
    let (sprites, others): (Vec<_>, Vec<_>) = content
        .cards()
        .map(|(_, card)| card)
        .partition(|card| card.kind == Kind::Sprite);
    for _ in bare.slots().len()..bare.slot_count().into() {
        setup.dealt.extend(vec![
            sprites[roll(sprites.len())].id.to_string();
            1 + roll(3)
        ]);
    }
    for _ in bare.pockets().len()..bare.pocket_count().into() {
        setup.dealt.push(others[roll(others.len())].id.to_string());
    }
    Run::new(content, setup).unwrap()
}

#[test]
fn random_decks_play_to_the_end_and_a_save_changes_nothing() {
    /// How long the loaded run is played beside the original, before it goes on alone.
    const TICKS_COMPARED: u32 = 240;
    for_each_seed(1000, |seed| {
        let mut dice = Pcg32::new(seed, 0);
        let mut original = Recorder::new(
            random_run(seed, &mut dice),
            RunId {
                started: 0,
                nonce: seed,
            },
        );
        let mut bot = Bot::new(hasty(Strategy::Random), seed);
        let save_at = dice.next_u32() % 1200;
        let in_shop = |run: &Run| seed.is_multiple_of(4) && run.phase() == Phase::Shop;
        play_watched(&mut bot, &mut original, |run| {
            run.ticks() >= save_at || in_shop(run)
        });

        let mut loaded = Recorder::from_bytes(&original.to_bytes())
            .unwrap()
            .run()
            .clone();
        let mut original = original.run().clone();
        assert_eq!(
            loaded.hashes(),
            original.hashes(),
            "seed {seed}, on loading"
        );
        let until = original.ticks() + TICKS_COMPARED;
        bot.clone()
            .play_until(&mut original, |run| run.ticks() >= until);
        play_watched(&mut bot, &mut loaded, |run| run.ticks() >= until);
        assert_eq!(
            loaded.hashes(),
            original.hashes(),
            "seed {seed}, after loading"
        );
        play_watched(&mut bot, &mut loaded, |_| false);
    });
}
