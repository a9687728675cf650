//! One profile earns every built-in feat, in staged runs and by commands.

use super::*;
use crate::effects::Mark;

/// Rounds that do not end, for staging fruit in.
const ENDLESS: &str = "drops = 1000\nquotas = [9_000_000_000_000]";
/// Rounds of one drop that always meets the quota, and coins for everything.
const BRIEF: &str = "drops = 1\nfirst_order = 1\ncoins.start = 60000";
const INFESTED: &str = "drops = 1\nmonths = 60\nrounds_a_month = 1\nmonth_ends = ['pest']";
const SURE: &str = r#"
[[upgrade]]
id = "sure"
name = "Sure"
category = "grower"
base = 0
effect = [
  { bucket = { stat = "multiplier", by = 1000 } },
  { on = "drop", do = [{ score = 1000000 }] },
  { on = "merge", do = [{ multiply = 10000 }] },
  { on = "timer", do = [{ swat = 99 }] },
]

[[edit]]
id = "gilding"
name = "Gilding"
price = 1
do = [{ mark = 0, as = "golden", count = 2 }, { mark = 1, as = "golden", count = 2 }]

[[kit]]
id = "lean"
name = "Lean"
bag = [3, 3, 3, 3]
edits = ["gilding"]
"#;

#[derive(Default)]
struct Player {
    profile: Profile,
    earned: Vec<String>,
    runs: u64,
}

impl Player {
    fn play(
        &mut self,
        content: &Arc<Content>,
        setup: Setup,
        script: impl FnOnce(&mut Run, &mut Self),
    ) {
        self.runs += 1;
        let mut run = Run::new(content.clone(), setup).unwrap();
        script(&mut run, self);
        let game = self.look(&run);
        self.profile.bank(&game);
        self.earned.extend(self.profile.review(&game));
    }

    fn look(&mut self, run: &Run) -> Recorder {
        let id = RunId {
            started: 0,
            nonce: self.runs,
        };
        let game = Recorder::new(run.clone(), id);
        self.profile.note(&game);
        self.earned.extend(self.profile.review(&game));
        game
    }
}

/// Empties the bucket, and merges two fruits on either side of a point.
fn pair(run: &mut Run, tier: u8, [x, y]: [i32; 2], mark: Option<Mark>) {
    run.bucket.sell_all();
    let reach = run.content.fruit().tier[usize::from(tier)].radius.floor() - 1;
    for side in [-1, 1] {
        place(run, tier, [x + side * reach, y], mark);
    }
    pass(run, 2);
}

fn merge_in_every_way(run: &mut Run) {
    for _ in 0..100 {
        pair(run, 1, [0, 400], Some(Mark::Lit));
        pair(run, 5, [0, 60], None);
        pair(run, 0, [-98, 15], None);
        run.bucket.sell_all();
        place(run, 0, [0, 66], Some(Mark::Stone));
        place(run, 2, [-26, 27], None);
        place(run, 2, [26, 27], None);
        pass(run, 2);
        for mark in [Mark::Wild, Mark::Rotten, Mark::Golden, Mark::Ghost] {
            run.bucket.sell_all();
            place(run, 2, [-15, 27], Some(mark));
            place(run, 2, [15, 27], None);
            pass(run, 2);
        }
    }
}

/// Lays a twin on the bucket's oldest fruit.
fn feed(run: &mut Run) {
    let fruit = run.bucket.fruits().next().unwrap();
    let at = [fruit.at.x, fruit.at.y + fruit.radius].map(|it| it.to_num());
    place(run, fruit.tier.get(), at, None);
    pass(run, 15);
}

fn grow_and_keep(run: &mut Run) {
    run.bucket.sell_all();
    place(run, 0, [0, 600], Some(Mark::Rubber));
    pass(run, 500);
    (0..8).for_each(|_| feed(run));
    place(run, 5, [-60, 54], None);
    for _ in 0..70 {
        drop_blueberry(run, 100);
        let newest = run.bucket.fruits().last().unwrap().id;
        run.bucket.pluck(newest).unwrap();
    }
    feed(run);
    for _ in 0..15 {
        run.bucket.sell_all();
        place(run, 4, [0, 44], Some(Mark::Target));
        drop_blueberry(run, 0);
    }
}

fn fill_the_bucket(run: &mut Run) {
    run.bucket.sell_all();
    for tier in 0..8 {
        place(
            run,
            7 - tier,
            [i32::from(tier % 2) * 20, 300],
            Some(Mark::Stone),
        );
        pass(run, 90);
    }
    for at in 0..24 {
        place(
            run,
            0,
            [at % 8 * 34 - 120, 450 + at / 8 * 34],
            Some(Mark::Frozen),
        );
    }
    pass(run, 120);
    for tier in 0..3 {
        place(
            run,
            tier * 2,
            [i32::from(tier) * 100 - 100, 690],
            Some(Mark::Floating),
        );
    }
    drop_blueberry(run, 0);
    for _ in 0..3 {
        while run.bucket.danger().is_none() {
            for x in [-130, 0, 130] {
                place(run, 5, [x, 560], Some(Mark::Stone));
            }
            pass(run, 40);
        }
        pass(run, 70);
        run.bucket.sell_all();
        pass(run, 2);
    }
}

fn clear_rounds(run: &mut Run, rounds: u32, mut shop: impl FnMut(&mut Run)) {
    while run.totals.rounds_cleared < rounds {
        match run.phase() {
            Phase::Shop => {
                shop(run);
                apply(run, Command::NextRound);
            }
            Phase::Playing => {
                run.bucket.sell_all();
                let _settling = run.apply(&Command::Drop { x: 0 }, &mut Vec::new());
                pass(run, 120);
            }
            Phase::Over(_) => drop(apply(run, Command::GoOn)),
        }
    }
}

fn win(run: &mut Run) {
    clear_rounds(run, run.last_round(), |_| {});
}

fn buy_the_tool(run: &mut Run) {
    let is_tool = |offer: &WareOffer| matches!(offer.ware, Ware::Tool(_));
    if let Some(ware) = run.shop().unwrap().wares.iter().position(is_tool) {
        let _sold = run.apply(&Command::BuyWare { ware: ware as u8 }, &mut Vec::new());
    }
}

fn fuse(run: &mut Run, inputs: [CardId; 2], keeping: usize) {
    run.bucket.edit_hand(|tableau| {
        tableau.slots.truncate(keeping);
        (tableau.slots).extend(inputs.map(|card| HeldCard::new(card, 1, 0)));
    });
    let slots = vec![keeping as u8, keeping as u8 + 1];
    apply(run, Command::Fuse { slots, graft: 0 });
}

fn go_to_market(run: &mut Run, player: &mut Player) {
    clear_rounds(run, 1, |_| {});
    for _ in 0..150 {
        apply(run, Command::Buy { offer: 0 });
        player.look(run);
        apply(run, Command::Sell(Holding::Slot(0)));
        apply(run, Command::Reroll);
    }
    let content = run.content.clone();
    for evolution in content.evolutions() {
        fuse(run, evolution.inputs, 0);
    }
    let sprites = content
        .cards()
        .filter(|it| it.1.kind == effects::Kind::Sprite);
    let sprites: Vec<_> = sprites.map(|it| it.0).collect();
    for (at, inputs) in sprites.windows(2).take(60).enumerate() {
        fuse(run, [inputs[0], inputs[1]], at % 5);
    }
    while run.slots()[0].rank < 9 {
        apply(run, Command::BuyRank { slot: 0 });
    }
    clear_rounds(run, 2, |_| {});
}

#[test]
fn play_earns_every_feat_and_opens_everything() {
    let endless = ranked_content(&[("harvest.toml", ENDLESS)]);
    let orders = every_order("goal.on = 'drop'\npays.coins = 1");
    let brief = ranked_content(&[
        ("harvest.toml", BRIEF),
        ("sure.toml", SURE),
        ("o.toml", &orders),
    ]);
    let mut player = Player::default();
    let plain = || setup("plain", &[]);
    player.play(&endless, plain(), |_, _| {});
    assert_eq!(player.earned, [""; 0]);

    for _ in 0..2 {
        player.play(&endless, plain(), |run, _| {
            (0..500).for_each(|_| drop(bullseye(run, 0)))
        });
    }
    for script in [merge_in_every_way, grow_and_keep, fill_the_bucket] {
        player.play(&endless, plain(), |run, _| script(run));
    }
    let melons = |run: &mut Run, _: &mut Player| (0..10).for_each(|_| pair(run, 7, [0, 300], None));
    player.play(&endless, Setup::classic(1), melons);
    player.play(&brief, plain(), melons);
    player.play(&brief, plain(), go_to_market);
    player.play(&brief, setup("lean", &[]), |run, _| {
        clear_rounds(run, 21, buy_the_tool)
    });
    for (kit, stake) in brief.kits().iter().zip(0..8) {
        let setup = Setup {
            stake,
            ..setup(&kit.id, &[])
        };
        player.play(&brief, setup, |run, _| win(run));
    }
    for challenge in &brief.challenges()[..10] {
        player.play(&brief, Setup::of_challenge(&challenge.id, 1), |run, _| {
            win(run)
        });
    }
    let infested = ranked_content(&[("harvest.toml", INFESTED), ("sure.toml", SURE)]);
    player.play(&infested, plain(), |run, _| win(run));
    for day in 0..3 {
        player.play(&brief, Setup::daily(Date(day), &brief), |_, _| {});
    }

    let (content, profile) = (Content::built_in(), &player.profile);
    let unearned = profile
        .feats(&content)
        .filter(|it| !player.earned.contains(&it.feat.id));
    let unearned: Vec<_> = unearned.map(|it| (&it.feat.id, it.progress)).collect();
    assert!(unearned.is_empty(), "{unearned:?}");
    assert!(
        content
            .kits()
            .iter()
            .all(|it| profile.has_kit(&content, &it.id))
    );
    assert!(
        content
            .challenges()
            .iter()
            .all(|it| profile.has_challenge(&content, &it.id))
    );
    let mut unlocks = content.upgrades().iter().filter(|it| it.unlocks.is_some());
    assert!(unlocks.all(|it| it.is_on(&profile.holdings())));
}
