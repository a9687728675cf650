//! Many whole games. Overflow checks are on in tests, so an integer that wraps is a panic here.

use std::collections::BTreeSet;
use std::sync::Mutex;

use pomona_bots::{Bot, Game, Strategy, Style};
use pomona_rules::effects::Kind;
use pomona_rules::{Content, Phase, Recorder, Run, RunId, Setup, Unlock};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::for_each_seed;

/// Half an hour of play. No game here comes near it unless it hangs.
const HUNG: u32 = 108_000;
/// A fruit that has left never comes back, so not every tick needs looking at.
const TICKS_A_LOOK: u32 = 8;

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

/// Any kit, stake, bucket and Nursery, with sprites of rank 1 to 3 in every slot, and full pockets.
fn random_run(seed: u64, dice: &mut Pcg32) -> Run {
    let content = Content::built_in();
    let mut roll = |sides: usize| dice.next_u32() as usize % sides;
    let mut setup = Setup::harvest(seed);
    let (turn, kits) = (seed as usize, content.kits());
    setup.kit = Some(kits[turn % kits.len()].id.to_string());
    setup.stake = (turn / kits.len() % content.stakes().len()) as u8;
    let (buckets, upgrades): (Vec<_>, Vec<_>) = content
        .upgrades()
        .iter()
        .partition(|upgrade| matches!(upgrade.unlocks, Some(Unlock::Bucket(_))));
    setup.nursery.bucket = Some(buckets[roll(buckets.len())].id.clone());
    for upgrade in upgrades {
        if roll(4) == 0 {
            let level = 1 + roll(upgrade.levels.into()) as u8;
            setup.nursery.levels.insert(upgrade.id.clone(), level);
        }
    }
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

/// Saves at a random tick or in the first shop, and returns the run that loads from that, once it
/// has kept step with the original for a while.
fn reloaded_midway(run: Run, bot: &mut Bot, dice: &mut Pcg32) -> Run {
    const TICKS_COMPARED: u32 = 240;
    let seed = run.setup().seed;
    let mut recorder = Recorder::new(run, RunId::default());
    let save_at = dice.next_u32() % 1200;
    let in_shop = |run: &Run| seed.is_multiple_of(4) && run.phase() == Phase::Shop;
    play_watched(bot, &mut recorder, |run| {
        run.ticks() >= save_at || in_shop(run)
    });

    let loaded = Recorder::from_bytes(&recorder.to_bytes()).unwrap();
    let (mut original, mut loaded) = (recorder.run().clone(), loaded.run().clone());
    assert_eq!(
        loaded.hashes(),
        original.hashes(),
        "seed {seed}, on loading"
    );
    let until = original.ticks() + TICKS_COMPARED;
    let far_enough = |run: &Run| run.ticks() >= until;
    bot.clone().play_until(&mut original, far_enough);
    play_watched(bot, &mut loaded, far_enough);
    assert_eq!(loaded.hashes(), original.hashes(), "seed {seed}, later");
    loaded
}

#[test]
fn random_decks_play_to_the_end_in_every_setting_and_a_save_changes_nothing() {
    let kits_and_stakes = Mutex::new(BTreeSet::new());
    let buckets_and_weathers = Mutex::new(BTreeSet::new());
    for_each_seed(1000, |seed| {
        let mut dice = Pcg32::new(seed, 0);
        let mut bot = Bot::new(hasty(Strategy::Random), seed);
        let mut run = reloaded_midway(random_run(seed, &mut dice), &mut bot, &mut dice);
        let mut weathers = BTreeSet::new();
        play_watched(&mut bot, &mut run, |run| {
            let round = run.round().filter(|round| round.drops_left < round.drops);
            weathers.extend(round.and_then(|round| Some(round.weather?.index())));
            false
        });
        let (setup, bucket) = (run.setup(), &run.bucket().shape().id);
        let played = weathers.into_iter().map(|it| (bucket.clone(), it));
        buckets_and_weathers.lock().unwrap().extend(played);
        let chosen = (setup.kit.clone(), setup.stake);
        kits_and_stakes.lock().unwrap().insert(chosen);
    });
    let content = Content::built_in();
    assert_eq!(
        kits_and_stakes.into_inner().unwrap().len(),
        content.kits().len() * content.stakes().len()
    );
    assert_eq!(
        buckets_and_weathers.into_inner().unwrap().len(),
        content.shapes().len() * content.weathers().len()
    );
}
