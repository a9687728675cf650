use super::*;
use crate::effects::Mark;

const OPEN: &str = "first_order = 1\ndrops = 100\nquotas = [1000000000]";

/// Round 1, which cannot be cleared, with an order of these keys.
fn ordered(keys: &str) -> Run {
    let content = modded(&[("harvest.toml", OPEN), ("orders.toml", &every_order(keys))]);
    Run::new(content, setup("plain", &[])).unwrap()
}

fn progress(run: &Run) -> (u64, bool) {
    let order = run.order().unwrap();
    (order.progress, order.filled)
}

fn miss(run: &mut Run) {
    run.bucket.sell_all();
    drop_blueberry(run, 0);
    pass(run, 120);
}

const ROW: &str = "goal = { on = 'merge', if = ['bullseye'], within = 'row', reach = 3 }
    pays.coins = 7";

#[test]
fn a_row_is_broken_by_a_miss_and_pays_once() {
    let mut run = ordered(ROW);
    let coins = run.coins();
    assert!(bullseye(&mut run, 0).contains(&Event::OrderAdvanced));
    bullseye(&mut run, 0);
    assert_eq!(progress(&run), (2, false));
    miss(&mut run);
    assert_eq!(progress(&run), (0, false));
    let filled = [(); 4].map(|()| bullseye(&mut run, 0).contains(&Event::OrderFilled));
    assert_eq!(filled, [false, false, true, false]);
    miss(&mut run);
    assert_eq!(progress(&run), (3, true));
    assert_eq!((run.coins(), run.orders_filled()), (coins + 7, 1));
}

#[test]
fn a_place_counts_only_there_and_the_guide_foresees_it() {
    let mut run =
        ordered("goal = { on = 'merge', if = [{ in = 'left' }], reach = 2 }\npays.coins = 1");
    bullseye(&mut run, 100);
    assert_eq!(progress(&run), (0, false));
    bullseye(&mut run, -100);
    assert_eq!(progress(&run), (1, false));
    run.bucket.sell_all();
    let held = run.bucket.held().tier.get();
    for x in [-85, 85] {
        place(&mut run, held, [x, 50], None);
    }
    pass(&mut run, 20);
    assert_eq!([-85, 85].map(|x| run.would_serve_order(x)), [true, false]);
}

#[test]
fn a_drop_on_an_orders_target_costs_no_streak_and_filling_it_ends_its_effects() {
    let mut run = ordered(
        "goal = { on = 'land', if = [{ hits = { mark = 'target' } }] }\npays.coins = 1
        effect = [{ on = 'spawn', if = [{ fruit = { tiers = [4] } }], do = [{ mark = { as = 'target' } }] }]",
    );
    bullseye(&mut run, 0);
    let land_on_an_orange = |run: &mut Run| {
        run.bucket.sell_all();
        place(run, 4, [0, 44], None);
        let is_target = run.bucket.fruits().any(|it| it.marks.has(Mark::Target));
        let before = run.bucket.streak().unwrap().level;
        drop_blueberry(run, 0);
        pass(run, 300);
        (is_target, run.bucket.streak().unwrap().level < before)
    };
    assert_eq!(land_on_an_orange(&mut run), (true, false));
    assert_eq!(progress(&run), (1, true));
    assert_eq!(land_on_an_orange(&mut run), (false, true));
}

#[test]
fn ordinary_rounds_have_orders_that_the_market_announces_and_none_repeats() {
    let content = modded(&[("harvest.toml", "first_order = 2\nmonths = 4")]);
    let mut game = start(&content, setup("easy", &[]));
    assert!(game.run().order().is_none());
    let mut offered = Vec::new();
    for round in 2..=12 {
        finish_round(&mut game);
        let announced = game.run().order().map(|it| it.order.clone());
        assert_eq!(announced.is_some(), round % 3 != 0, "round {round}");
        if let Some(order) = announced {
            assert!(order.from <= round && !offered.contains(&order.id));
            assert_eq!(progress(game.run()), (0, false));
            offered.push(order.id);
        }
    }
}

#[test]
fn a_pack_is_paid_in_the_next_market() {
    let built_in = Content::built_in();
    let pack = &built_in.packs()[0].id;
    let orders = every_order(&format!("goal.on = 'drop'\npays.pack = '{pack}'"));
    let content = modded(&[("harvest.toml", "first_order = 1"), ("o.toml", &orders)]);
    let mut game = start(&content, setup("easy", &[]));
    finish_round(&mut game);
    let free = game
        .run()
        .shop()
        .unwrap()
        .wares
        .iter()
        .filter(|it| it.price == 0);
    let free: Vec<_> = free.map(|it| it.ware).collect();
    assert_eq!(free, [Ware::Pack(content.find_pack(pack).unwrap())]);
}

#[test]
fn saving_at_any_tick_of_an_order_changes_nothing() {
    let marker =
        "effect = [{ on = 'timer', every = 2, to.pick = 'random', do = [{ mark.as = 'target' }] }]";
    let goal = "goal = { on = 'land', within = 'row', reach = 3 }\npays.coins = 2";
    let mut run = ordered(&format!("{goal}\n{marker}"));
    let mut twin = run.clone();
    for tick in 0..400 {
        twin = (stored::Keyframe::exact(&twin).restore(&run.content, &run.setup)).unwrap();
        for run in [&mut run, &mut twin] {
            if tick % 100 == 0 {
                apply(run, Command::Drop { x: tick / 2 - 100 });
            }
            pass(run, 1);
        }
        assert_eq!(twin.hashes(), run.hashes(), "tick {tick}");
    }
    assert_eq!(progress(&twin), (3, true));
    twin.goals.orders.filled = 0;
    assert_ne!(twin.hash(), run.hash());
}

#[test]
fn a_mistake_in_a_goal_names_its_line_and_cause() {
    for (goal, cause) in [
        ("{ on = 'merj' }", "merge"),
        ("{ reach = 2 }", "needs `on` or `figure`"),
        ("{ on = 'merge', reach = 0 }", "at least 1"),
        (
            "{ on = 'drop', if = ['bullseye'] }",
            "\"drop\" does not have",
        ),
        ("{ on = 'round_end', of = 'age' }", "does not have"),
        ("{ on = 'merge', of = 'tally' }", "only a card has"),
        ("{ on = 'merge', if = [{ chance = 0.5 }] }", "`chance`"),
        (
            "{ on = 'merge', of = 'chain', within = 'run' }",
            "for counts",
        ),
        ("{ figure = 'wins' }", "of an order needs `on`"),
    ] {
        let text =
            format!("[[order]]\nid = 'o'\nname = 'O'\nline = 'Go.'\ngoal = {goal}\npays.coins = 1");
        let fault = Content::with_mods(vec![("o.toml", text).into()]).unwrap_err();
        let fault = fault.to_string();
        assert!(
            fault.contains("o.toml:5: ") && fault.contains(cause),
            "{fault}"
        );
    }
}
