//! The charges, tallies, counts, boosts and marks in version 1 saves reach the cards and the fruit
//! that held them.

use pomona_rules::effects::{Mark, Status};
use pomona_rules::{Phase, Playback, Recorder, Replay, Run};

use crate::{fixture, play};

const SPRITES: [&str; 6] = [
    "heavy_hitter",
    "wild_fruit",
    "snowball",
    "cold_snap",
    "midas",
    "bad_apple",
];

fn count(at: u32, of: u32) -> Status {
    Status::Count { at, of }
}

fn statuses(run: &Run) -> [Status; 6] {
    SPRITES.map(|id| run.hand().status(id))
}

/// Each fruit's tier and marks, oldest first.
fn pile(run: &Run) -> Vec<String> {
    let fruits = run.bucket().fruits().map(|fruit| {
        let marks: Vec<_> = fruit.marks.iter().map(Mark::id).collect();
        format!("{} {}", fruit.tier.get(), marks.join(" "))
    });
    fruits.map(|words| words.trim().to_owned()).collect()
}

const OLDEST_FRUIT: [&str; 9] = [
    "2 heavy frozen rotten golden",
    "3 frozen rotten golden",
    "0 heavy frozen rotten golden",
    "7 wild rotten",
    "2 heavy rotten golden",
    "5 rotten golden",
    "3",
    "5 rotten",
    "1 rotten",
];

#[test]
fn a_run_saved_in_the_shop_keeps_its_counters_and_marks() {
    let game = Recorder::from_bytes(&fixture("counters-shop.save")).unwrap();
    let run = game.run();
    assert_eq!(
        (run.phase(), run.ticks(), run.score(), run.coins()),
        (Phase::Shop, 5724, 27_715, 41)
    );
    assert_eq!(
        statuses(run),
        [
            Status::Recharging { left: 1, of: 5 },
            count(5, 5),
            Status::Tally(11),
            count(1, 3),
            count(2, 3),
            count(1, 5)
        ]
    );
    assert_eq!(pile(run), [&OLDEST_FRUIT[..], &["2", "4"]].concat());
    assert_eq!(run.pockets().len(), 2);
}

#[test]
fn a_run_saved_in_mid_round_keeps_its_counters_marks_and_boost() {
    let game = Recorder::from_bytes(&fixture("counters-round.save")).unwrap();
    let (run, bucket) = (game.run(), game.run().bucket());
    assert_eq!(
        (run.phase(), run.ticks(), run.score(), run.coins()),
        (Phase::Playing, 5844, 28_038, 41)
    );
    assert_eq!(
        statuses(run),
        [
            Status::Charges { left: 2, max: 3 },
            count(5, 5),
            Status::Tally(12),
            count(0, 3),
            count(0, 3),
            count(3, 5)
        ]
    );
    assert_eq!(
        pile(run),
        [&OLDEST_FRUIT[..], &["4 golden", "3", "2 heavy"]].concat()
    );
    let boosts = bucket
        .hand()
        .boosts()
        .map(|(it, drops)| (it.id.as_str(), drops));
    assert_eq!(boosts.collect::<Vec<_>>(), [("liquid_gold", 5)]);
    let coming = bucket.upcoming().iter().map(|it| it.tier);
    let queue: Vec<_> = [bucket.held().tier].into_iter().chain(coming).collect();
    assert_eq!(
        queue.iter().map(|it| it.get()).collect::<Vec<_>>(),
        [2, 3, 2]
    );
}

/// A resumed run's replay holds keyframes of both versions.
#[test]
fn old_keyframes_keep_their_counters_inside_a_new_file() {
    let mut game = Recorder::from_bytes(&fixture("counters-round.save")).unwrap();
    play(&mut game, 3);
    let replay = Replay::from_bytes(&game.replay().to_bytes()).unwrap();
    let mut playback = Playback::new(replay).unwrap();
    playback.seek(5724);
    let shop = Recorder::from_bytes(&fixture("counters-shop.save")).unwrap();
    assert_eq!(statuses(playback.run()), statuses(shop.run()));
    assert_eq!(pile(playback.run()), pile(shop.run()));
    playback.seek(u32::MAX);
    assert_eq!(playback.run().hash(), game.run().hash());
}
