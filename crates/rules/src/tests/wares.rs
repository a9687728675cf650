//! Packs, edits, tools, paid ranks and the reward for overshooting.

use super::*;
use crate::effects::{Mark, Rarity};

const WARES: (&str, &str) = ("wares.toml", include_str!("wares.toml"));

fn stocked() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| modded(&[WARES]));
    CONTENT.clone()
}

fn ware(id: &str) -> Ware {
    let content = stocked();
    (content.find_pack(id).map(Ware::Pack))
        .or_else(|_| content.find_edit(id).map(Ware::Edit))
        .or_else(|_| content.find_tool(id).map(Ware::Tool))
        .unwrap()
}

/// The first market, with 15 coins, and the command that takes the gift in it.
fn given(id: &str, dealt: &[&str]) -> (Recorder, Command) {
    let mut run = Run::new(stocked(), setup("easy", dealt)).unwrap();
    run.give(ware(id), &mut Vec::new());
    let mut game = Recorder::new(run, RunId::default());
    finish_round(&mut game);
    let ware = wares(game.run()).len() as u8 - 1;
    (game, Command::BuyWare { ware })
}

fn wares(run: &Run) -> Vec<WareOffer> {
    run.shop().unwrap().wares.to_vec()
}

fn choices(run: &Run) -> Vec<Choice> {
    run.shop().unwrap().open_pack.unwrap().choices.clone()
}

fn tool_offer(run: &Run) -> Option<(u8, WareOffer)> {
    (0..)
        .zip(wares(run))
        .find(|it| matches!(it.1.ware, Ware::Tool(_)))
}

fn resumed(game: &Recorder) -> Recorder {
    Recorder::from_bytes(&game.to_bytes()).unwrap()
}

#[test]
fn a_market_has_two_packs_an_edit_and_a_tool_which_a_reroll_leaves() {
    let mut run = in_shop(&[]);
    let before = wares(&run);
    let kinds: Vec<_> = before.iter().map(|it| it.ware).collect();
    assert!(
        matches!(kinds[..], [Ware::Pack(a), Ware::Pack(b), Ware::Edit(_), Ware::Tool(_)] if a != b),
        "{kinds:?}"
    );
    apply(&mut run, Command::Reroll);
    assert_eq!(wares(&run), before);
}

#[test]
fn the_tool_stays_for_its_month_and_is_never_offered_once_held() {
    let rich = modded(&[(
        "harvest.toml",
        "months = 20\ncoins.wage = 50\nquotas = [1]\ndrops = 1",
    )]);
    let mut game = start(&rich, setup("easy", &[]));
    finish_round(&mut game);
    let (_, first) = tool_offer(game.run()).unwrap();
    finish_round(&mut game);
    assert_eq!(tool_offer(game.run()).unwrap().1, first);
    for month in 1..=5 {
        let ((ware, offer), coins) = (tool_offer(game.run()).unwrap(), game.run().coins());
        order(&mut game, Command::BuyWare { ware });
        assert_eq!(game.run().coins(), coins - offer.price);
        assert_eq!(game.run().tools().len(), month);
        while game.run().round().unwrap().month as usize == month {
            assert!(tool_offer(game.run()).unwrap().1.sold);
            finish_round(&mut game);
        }
    }
}

#[test]
fn a_tool_that_would_add_nothing_is_not_offered() {
    let holder = "[[tool]]\nid = 'holder'\nname = 'Holder'\nprice = 1\nodds = 255\n\
        effect = [{ bucket = { stat = 'hold', by = 1 } }]";
    let content = modded(&[WARES, ("more.toml", holder)]);
    let holder = Ware::Tool(content.find_tool("holder").unwrap());
    let times_offered = |has_lever| {
        let offers = (1..=8).filter(|&seed| {
            let easy = Setup {
                seed,
                ..setup("easy", &[])
            };
            let mut run = Run::new(content.clone(), easy).unwrap();
            if has_lever {
                run.deal_tool(content.find_tool("lever").unwrap());
            }
            let mut game = Recorder::new(run, RunId::default());
            finish_round(&mut game);
            tool_offer(game.run()).unwrap().1.ware == holder
        });
        offers.count()
    };
    assert!(times_offered(false) > 0);
    assert_eq!(times_offered(true), 0);
}

#[test]
fn a_gift_is_free_in_the_next_market_and_only_there() {
    let (mut game, take) = given("gild", &[]);
    let events = order(&mut game, take.clone());
    let (ware, price) = (ware("gild"), 0);
    assert_eq!(
        (&events[0], game.run().coins()),
        (&Event::WareBought { ware, price }, 15)
    );
    assert_eq!(game.run().check(&take), Err(Refusal::NoSuchWare));
    finish_round(&mut game);
    assert!(wares(game.run()).iter().all(|it| it.price > 0));
}

#[test]
fn an_edit_is_made_in_full_or_not_at_all() {
    let (mut game, take) = given("gild", &[]);
    order(&mut game, take);
    let bag = game.run().bucket().bag().unwrap();
    let golden = bag.full().iter().filter(|it| it.mark == Some(Mark::Golden));
    assert_eq!((golden.count(), bag.tiers()[5]), (2, 1));

    let (game, take) = given("glut", &[]);
    assert_eq!(game.run().check(&take), Err(Refusal::BagRefuses));
}

#[test]
fn an_open_pack_bars_all_else_but_making_room_and_can_always_be_skipped() {
    let (mut game, take) = given("sprites", &["pip", "pod", "plum", "pip", "pod"]);
    order(&mut game, take);
    let (run, pick) = (game.run(), Command::Pick { choice: 2 });
    for barred in [
        Command::NextRound,
        Command::Reroll,
        Command::BuyRank { slot: 0 },
    ] {
        assert_eq!(run.check(&barred), Err(Refusal::PackOpen));
    }
    assert_eq!(run.check(&pick), Err(Refusal::SlotsFull));
    assert_eq!(
        run.check(&Command::Pick { choice: 3 }),
        Err(Refusal::NoSuchChoice)
    );

    let mut skipped = run.clone();
    apply(&mut skipped, Command::SkipPack);
    assert_eq!(skipped.check(&Command::SkipPack), Err(Refusal::NoPackOpen));
    apply(&mut skipped, Command::NextRound);

    let wanted = choices(run)[2];
    order(&mut game, Command::Sell(Holding::Slot(0)));
    order(&mut game, pick);
    assert_eq!(Choice::Card(game.run().slots()[4].card), wanted);
    assert!(game.run().shop().unwrap().open_pack.is_none());
}

#[test]
fn a_pack_keeps_to_its_families_and_rarity_and_a_picked_twin_ranks_up() {
    let (mut game, take) = given("cousins", &["pod"]);
    order(&mut game, take);
    let (mut run, content) = (game.run().clone(), stocked());
    let cards = choices(&run).into_iter().map(|choice| match choice {
        Choice::Card(card) => card,
        Choice::Edit(_) => panic!("an edit among cards"),
    });
    let cards: Vec<_> = cards.collect();
    assert_eq!(cards.len(), 2);
    for card in cards.iter().map(|&it| content.card(it)) {
        assert_eq!(card.family, Some(effects::Family::Frost));
        assert!(card.rarity >= Rarity::Uncommon);
    }
    run.bucket.edit_hand(|tableau| tableau.deal(cards[0], 3));
    apply(&mut run, Command::Pick { choice: 0 });
    assert_eq!(
        run.slots().iter().map(|it| it.rank).collect::<Vec<_>>(),
        [1, 4]
    );
}

#[test]
fn saving_inside_an_open_pack_changes_nothing() {
    for pack in ["sprites", "seeds"] {
        let (mut game, take) = given(pack, &[]);
        let mut before_opening = resumed(&game);
        order(&mut game, take.clone());
        order(&mut before_opening, take);
        let mut games = [resumed(&game), before_opening, game];
        let ends = games.each_mut().map(|game| {
            let open = (game.run().hash(), choices(game.run()));
            order(game, Command::Pick { choice: 1 });
            finish_round(game);
            (open, game.run().hash())
        });
        assert!(ends.iter().all(|end| *end == ends[2]), "{pack}");
    }
}

#[test]
fn a_tools_counters_and_the_marks_of_the_fruit_to_come_survive_a_save_at_every_drop() {
    let mut run = Run::new(stocked(), Setup::sandbox(1)).unwrap();
    run.deal_tool(stocked().find_tool("lever").unwrap());
    let (mut game, mut marked_in_hold) = (Recorder::new(run, RunId::default()), 0);
    for drop in 0..40 {
        let mut games = [resumed(&game), game];
        let ends = games.each_mut().map(|game| {
            order(game, Command::Swap);
            order(
                game,
                Command::Drop {
                    x: drop % 7 * 50 - 150,
                },
            );
            wait(game, 70);
            (game.run().hash(), game.run().bucket().bag().cloned())
        });
        assert_eq!(ends[0], ends[1], "drop {drop}");
        [_, game] = games;
        marked_in_hold += game
            .run()
            .bucket()
            .stashed()
            .unwrap()
            .marks()
            .iter()
            .count();
    }
    assert!(marked_in_hold > 0);
}

#[test]
fn a_rank_costs_a_twin_its_fusion_and_a_premium_that_rises_through_the_run() {
    let mut run = in_shop(&["pip", "pod:3", "plum:9"]);
    let prices = |run: &Run| [0, 1, 2, 3].map(|slot| run.rank_price(slot));
    let [top, none] = [Err(Refusal::TopRank), Err(Refusal::NoSuchCard)];
    assert_eq!(prices(&run), [Ok(9), Ok(14), top.clone(), none.clone()]);
    apply(&mut run, Command::BuyRank { slot: 0 });
    assert_eq!(
        (run.slots()[0].rank, run.slots()[0].paid, run.coins()),
        (2, 13, 6)
    );
    assert_eq!(prices(&run), [Ok(12), Ok(16), top, none]);
    let short = Refusal::TooDear {
        price: 12,
        coins: 6,
    };
    assert_eq!(run.check(&Command::BuyRank { slot: 0 }), Err(short));
}

#[test]
fn a_tool_changes_prices_grafts_and_packs_at_once() {
    let (mut game, take) = given("lever", &["pip:5", "pod"]);
    order(&mut game, take);
    let run = game.run();
    let grafts = run.preview_fusion(&[0, 1]).unwrap().grafts;
    assert_eq!(grafts.iter().map(|it| it.rank).collect::<Vec<_>>(), [4, 1]);
    assert_eq!(run.rank_price(1), Ok(6));
    assert_eq!(run.pack_choices(stocked().find_pack("seeds").unwrap()), 4);
}

#[test]
fn overshooting_pays_by_whole_steps_up_to_the_cap() {
    // The easy kit's first drop scores 5,000, and a coin is paid for each half of the quota over.
    for (quota, percent, coins) in [(5000, 0, 0), (3400, 47, 0), (2500, 100, 2), (100, 4900, 3)] {
        let figures = format!("quotas = [{quota}]\ncoins.overshoot_cap = 3");
        let mut game = start(&modded(&[("harvest.toml", &figures)]), setup("easy", &[]));
        finish_round(&mut game);
        let payout = resumed(&game).run().shop().unwrap().payout;
        assert_eq!(
            (payout.overshoot_percent, payout.for_overshoot),
            (percent, coins)
        );
        assert_eq!(game.run().coins(), 15 + coins);
    }
}

#[test]
fn the_grafts_measure_counts_those_in_all_slots() {
    let counter = "[[kit]]\nid = 'counter'\nname = 'Counter'\n\
        effect = [{ on = 'drop', do = [{ score = { each = 10, per = 'grafts' } }] }]";
    let content = modded(&[("kit.toml", counter)]);
    let dealt = setup("counter", &["pip+pod", "pod", "plum+pip"]);
    let mut run = Run::new(content, dealt).unwrap();
    apply(&mut run, Command::Drop { x: 0 });
    assert_eq!(run.score(), 20);
}
