//! The last merge, the best one and the preview of the next.

use super::*;
use crate::bucket::{Event as BucketEvent, Fx};
use crate::effects::{Change, Dec, Status};

/// A Sandbox that deals only blueberries, with one on the floor and a sprite that has `effects`.
fn lined_up(seed: u64, effects: &str) -> Recorder {
    let card = format!(
        "[[card]]\nid = 'own'\nname = 'Own'\neffect = [{effects}]\nkind = 'sprite'\n\
         rarity = 'rare'\nprice = 9\nlevel = 1\nfamily = 'prism'\nemblem = ['eye', 'prism']"
    );
    let content = modded(&[("own.toml", &card), ("fruit.toml", "dealt = [0, 0]")]);
    let setup = Setup {
        dealt: vec!["own".to_owned()],
        ..Setup::sandbox(seed)
    };
    let mut game = start(&content, setup);
    drop_and_rest(&mut game, 0);
    game
}

fn drop_and_rest(game: &mut Recorder, x: i16) -> Vec<Event> {
    [order(game, Command::Drop { x }), wait(game, 300)].concat()
}

#[test]
fn a_preview_is_the_receipt_to_come_and_changes_nothing() {
    let decks: [&[&str]; 3] = [
        &[],
        &["heavy_hitter", "pogo", "snowball+quarry"],
        &["hive_mind:3", "bouncy_berry", "cherry_bomb", "midas"],
    ];
    for dealt in decks {
        let setup = Setup {
            dealt: dealt.iter().map(|&id| id.to_owned()).collect(),
            ..Setup::sandbox(2)
        };
        let (mut game, mut previews) = (start(&Content::built_in(), setup), 0);
        for turn in 0..25 {
            let (run, hash) = (game.run(), game.run().hash());
            let mut places = (-180..=180).step_by(20);
            let found = places.find_map(|x| Some((x, run.preview_merge(x)?)));
            assert_eq!(run.hash(), hash);
            let Some((x, preview)) = found.filter(|it| !it.1.depends_on_chance) else {
                drop_and_rest(&mut game, turn % 7 * 50 - 150);
                continue;
            };
            let twin = run.bucket().aim(Fx::from_num(x)).hits.unwrap();
            let mut events = drop_and_rest(&mut game, x).into_iter();
            let scored = events.find_map(|event| match event {
                Event::Bucket(BucketEvent::Merged {
                    parents, receipt, ..
                }) if parents.contains(&twin) => Some(receipt),
                _ => None,
            });
            assert_eq!(scored, Some(preview.merge.receipt), "{dealt:?}");
            previews += 1;
        }
        assert!(previews >= 5, "{previews} with {dealt:?}");
    }
}

#[test]
fn a_preview_counts_the_bullseye_and_needs_a_partner_in_line() {
    let game = lined_up(1, "{ on = 'merge', do = [{ points = 100 }] }");
    let preview = game.run().preview_merge(3).unwrap();
    let rules = game.run().content().fruit().streak;
    let streak = Dec::ONE + rules.step.times(rules.bullseye);
    let receipt = &preview.merge.receipt;
    assert_eq!(
        (receipt.points(), receipt.mult()),
        (Dec::whole(120), streak)
    );
    assert!(preview.merge.bullseye && !preview.depends_on_chance);
    assert_eq!(preview.fired[0].id.as_str(), "own");
    assert_eq!(game.run().preview_merge(100), None);
}

#[test]
fn a_preview_is_the_same_however_the_dice_will_fall() {
    let gamble = "{ on = 'merge', if = [{ chance = 0.5 }], do = [{ points = 100 }] }";
    let mut outcomes = Vec::new();
    for seed in 1..=8 {
        let mut game = lined_up(seed, gamble);
        let preview = game.run().preview_merge(0).unwrap();
        assert!(preview.depends_on_chance && preview.fired.is_empty());
        assert_eq!(preview.merge.receipt.points(), Dec::whole(20));
        drop_and_rest(&mut game, 0);
        outcomes.push(game.run().last_merge().unwrap().receipt.points().floor());
    }
    assert!(outcomes.contains(&20) && outcomes.contains(&120));
}

#[test]
fn the_best_merge_outlasts_a_lesser_one_and_a_save_and_is_in_no_hash() {
    let effects = "{ on = 'merge', if = [{ fruit = { tiers = [1, 1] } }, { in = 'middle' }], do = [{ points = 900 }, { mult = 2 }] }, \
                   { bucket = { stat = 'multiplier', by = 0.5 } }";
    let mut game = lined_up(1, effects);
    drop_and_rest(&mut game, 0);
    let best = game.run().last_merge().cloned();
    for _ in 0..2 {
        drop_and_rest(&mut game, -110);
    }
    assert!(best.is_some() && game.run().last_merge() != best.as_ref());
    let resumed = Recorder::from_bytes(&game.to_bytes()).unwrap();
    assert_eq!(resumed.run().best_merge(), best.as_ref());

    let mut forgetful = game.run().clone();
    forgetful.totals.best_receipt = None;
    assert_eq!(forgetful.hash(), game.run().hash());
}

#[test]
fn a_tally_is_read_out_as_what_it_means() {
    let gate = |is| format!("if = [{{ at_least = {{ of = 'tally', is = {is} }} }}]");
    for (spending, expected) in [
        (
            "do = [{ mult = { each = 4, per = 'tally' } }]".to_owned(),
            Status::Worth(Change::Mult(Dec::whole(12))),
        ),
        (
            "do = [{ multiply = { each = 1, per = 'tally', most = 2 } }]".to_owned(),
            Status::Worth(Change::Times(Dec::whole(3))),
        ),
        (
            format!("{}, do = [{{ gain = -1 }}]", gate(1)),
            Status::Left(3),
        ),
        (
            format!("{}, do = ['reset']", gate(5)),
            Status::Count { at: 3, of: 5 },
        ),
        (format!("{}, do = ['reset']", gate(1)), Status::Plain),
    ] {
        let effects =
            format!("{{ on = 'drop', do = [{{ gain = 3 }}] }}, {{ on = 'merge', {spending} }}");
        let game = lined_up(1, &effects);
        assert_eq!(game.run().hand().readout("own"), expected);
    }
}
