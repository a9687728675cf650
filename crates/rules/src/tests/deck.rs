//! Promises about the game's own content, which hold whatever its numbers are.

use pomona_effects::Kind;

use super::*;

fn sprites(content: &Content) -> Vec<CardId> {
    content
        .cards()
        .filter(|(_, card)| card.kind == Kind::Sprite)
        .map(|(id, _)| id)
        .collect()
}

/// The game's content in a shop, with nothing held.
fn open_shop(seed: u64, kit: &Kit, nursery: Holdings) -> Run {
    let setup = Setup {
        seed,
        nursery,
        ..setup(&kit.id, &[])
    };
    let mut run = Run::new(Content::built_in(), setup).unwrap();
    run.bucket
        .edit_hand(|it| (it.slots, it.pockets) = Default::default());
    run.phase = Phase::Over(Outcome::Won);
    apply(&mut run, Command::GoOn);
    run.set_coins(10_000);
    run
}

fn everything(content: &Content) -> Holdings {
    let levels = content
        .upgrades()
        .iter()
        .map(|it| (it.id.clone(), it.levels))
        .collect();
    Holdings {
        levels,
        ..Holdings::default()
    }
}

#[test]
fn the_content_is_as_large_as_promised() {
    let content = Content::built_in();
    assert!(content.kits().len() >= 8 && content.stakes().len() >= 6);
    assert!(content.upgrades().len() >= 20);
    assert_eq!(content.shapes()[0].id.as_str(), "standard");
    assert!(Profile::default().has_kit(&content, &content.kits()[0].id));
}

#[test]
fn every_pair_fuses_alike_in_either_order_and_never_gives_an_input_back() {
    let content = Content::built_in();
    let mut run = open_shop(0, &content.kits()[0], Holdings::default());
    for &a in &sprites(&content) {
        for &b in &sprites(&content) {
            let pair = [a, b].map(|card| HeldCard::new(card, 1, 0)).to_vec();
            run.bucket.edit_hand(|it| it.slots = pair);
            let [one, other] = [[0, 1], [1, 0]].map(|slots| run.preview_fusion(&slots).unwrap());
            let names = (&content.card(a).id, &content.card(b).id);
            assert_eq!((one.card, one.rank), (other.card, other.rank), "{names:?}");
            assert_eq!(one.card == a || one.card == b, a == b, "{names:?}");
        }
    }
}

#[test]
fn buying_fusing_and_selling_any_pair_loses_coins() {
    let content = Content::built_in();
    let shop = open_shop(0, &content.kits()[0], everything(&content));
    let sprites = sprites(&content);
    for (index, &a) in sprites.iter().enumerate() {
        for &b in &sprites[index..] {
            let mut run = shop.clone();
            let offer = |card| Offer {
                card,
                price: content.card(card).price,
                sold: false,
            };
            run.shop.offers = vec![offer(a), offer(b)];
            apply(&mut run, Command::Buy { offer: 0 });
            apply(&mut run, Command::Buy { offer: 1 });
            apply(
                &mut run,
                Command::Fuse {
                    slots: vec![0, 1],
                    graft: 0,
                },
            );
            apply(&mut run, Command::Sell(Holding::Slot(0)));
            assert!(
                run.coins() < shop.coins(),
                "{} + {}",
                content.card(a).id,
                content.card(b).id
            );
        }
    }
}

/// Wealth is the coins and what the hand would sell for, so no way of cashing out can beat it.
#[test]
fn no_sequence_of_trades_makes_a_profit() {
    let content = Content::built_in();
    let wealth = |run: &Run| {
        run.coins()
            + run
                .hand()
                .tableau()
                .cards()
                .map(HeldCard::sell_price)
                .sum::<u32>()
    };
    let mut fusions = 0;
    for (seed, kit) in (0..64).zip(content.kits().iter().cycle()) {
        let (mut run, mut dice) = (open_shop(seed, kit, everything(&content)), dice(seed));
        let start = wealth(&run);
        for _ in 0..600 {
            let command = any_command(&mut dice);
            if command != Command::NextRound && run.apply(&command, &mut Vec::new()).is_ok() {
                fusions += u32::from(matches!(command, Command::Fuse { .. }));
                assert!(wealth(&run) <= start, "seed {seed}, {command:?}");
            }
        }
    }
    assert!(fusions > 100, "{fusions}");
}

/// All that a player could see between rounds. Ids and hashes are left out, since merely owning
/// something changes those.
fn scene(run: &Run) -> String {
    let bucket = run.bucket();
    let fruit: Vec<_> = bucket
        .fruits()
        .map(|it| (it.tier, it.at, it.marks))
        .collect();
    let fee = run.preview_fusion(&[0, 1]).map(|it| it.fee);
    let mut browsing = run.clone();
    let purse = [(); 5].map(|()| {
        let _too_dear = browsing.apply(&Command::Reroll, &mut Vec::new());
        browsing.coins()
    });
    let room = (
        run.slot_count(),
        run.pocket_count(),
        bucket.upcoming().len(),
    );
    let (score, round, shop) = (run.score(), run.round(), run.shop());
    format!("{fruit:?} {score} {round:?} {shop:?} {purse:?} {fee:?} {room:?}")
}

/// Whether two setups, played alike until the bucket overflows, ever look different.
fn play_differently(content: &Arc<Content>, setups: [Setup; 2]) -> bool {
    let [mut one, mut other] = setups.map(|setup| start(content, setup));
    while !one.run().is_over() {
        finish_round(&mut one);
        finish_round(&mut other);
        if scene(one.run()) != scene(other.run()) {
            return true;
        }
    }
    false
}

/// Rounds that are cleared by their last drop, and savings that earn all the interest there is.
fn long_game() -> Arc<Content> {
    let figures = "months = 30\ndrops = 25\nquotas = [1000000]\ncoins.start = 200";
    let clear = "[[upgrade]]\nid = 'clear'\nname = 'Clear'\ncategory = 'grower'\nbase = 0\n\
        effect = [{ on = 'last_drop', do = [{ score = 1000000 }, { score = 1000000 }] }]";
    modded(&[("more/harvest.toml", figures), ("clear.toml", clear)])
}

#[test]
fn every_kit_and_stake_changes_some_game() {
    let (content, built_in) = (long_game(), Content::built_in());
    let at = |stake| Setup {
        stake,
        ..setup("plain", &[])
    };
    assert!(!play_differently(&content, [at(0), at(0)]));
    for stake in 1..built_in.stakes().len() as u8 {
        assert!(
            play_differently(&content, [at(stake - 1), at(stake)]),
            "stake {stake}"
        );
    }
    for kit in built_in.kits() {
        let cards: Vec<_> = kit.cards.iter().map(String::as_str).collect();
        let with_and_without_twist = [setup(&kit.id, &[]), setup("plain", &cards)];
        assert!(
            play_differently(&content, with_and_without_twist),
            "{}",
            kit.id
        );
    }
}

#[test]
fn every_level_of_every_upgrade_changes_some_game() {
    let (content, built_in) = (long_game(), Content::built_in());
    for upgrade in built_in
        .upgrades()
        .iter()
        .filter(|upgrade| upgrade.base > Some(0))
    {
        let mut after = Profile::with_gold(u32::MAX);
        for level in 1..=upgrade.levels {
            let before = after.clone();
            after.activate(&content, &upgrade.id).unwrap();
            let setups = |seed| {
                [&before, &after].map(|profile| Setup {
                    seed,
                    nursery: profile.holdings(),
                    ..setup("plain", &["pip", "pod"])
                })
            };
            let changed = match &upgrade.unlocks {
                Some(Unlock::Kit(kit)) => {
                    after.has_kit(&content, kit) && !before.has_kit(&content, kit)
                }
                _ => (0..12).any(|seed| play_differently(&content, setups(seed))),
            };
            assert!(changed, "{} at level {level}", upgrade.id);
        }
    }
}
