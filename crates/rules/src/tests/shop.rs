use std::collections::BTreeSet;

use pomona_bucket::Vec2;
use pomona_effects::{Family, Kind, Marks, Tier};

use super::*;

fn stock(run: &mut Run, id: &str, price: u32) {
    run.shop.offers[0] = Offer {
        card: card(id),
        price,
        sold: false,
    };
}

fn place(run: &mut Run, tier: u8, x: i32) -> FruitId {
    run.bucket
        .place(
            Tier::new(tier).unwrap(),
            Vec2::from_ints(x, 300),
            Marks::NONE,
        )
        .unwrap()
}

/// The cards of many rerolls.
fn browse(mut run: Run, rerolls: u32) -> Vec<CardId> {
    run.set_coins(u32::MAX);
    let mut seen = Vec::new();
    for _ in 0..rerolls {
        seen.extend(run.shop.offers.iter().map(|offer| offer.card));
        apply(&mut run, Command::Reroll);
    }
    seen
}

#[test]
fn buying_and_selling_move_cards_and_coins() {
    let mut run = in_shop(&[]);
    stock(&mut run, "pod", 7);
    let bought = Event::Bought {
        card: card("pod"),
        to: Holding::Slot(0),
        price: 7,
    };
    assert_eq!(apply(&mut run, Command::Buy { offer: 0 }), [bought]);
    assert_eq!((run.coins(), run.hand().rank("pod")), (8, 1));
    assert_eq!(
        run.check(&Command::Buy { offer: 0 }),
        Err(Refusal::NoSuchOffer)
    );
    stock(&mut run, "plum", 9);
    assert_eq!(
        run.check(&Command::Buy { offer: 0 }),
        Err(Refusal::TooDear { price: 9, coins: 8 })
    );
    apply(&mut run, Command::Sell(Holding::Slot(0)));
    assert_eq!((run.coins(), run.hand().rank("pod")), (11, 0));
}

#[test]
fn slots_and_pockets_fill_up_apart() {
    let mut run = in_shop(&["pip", "pip", "pip", "pip", "pip", "tip"]);
    stock(&mut run, "pod", 1);
    assert_eq!(
        run.check(&Command::Buy { offer: 0 }),
        Err(Refusal::SlotsFull)
    );
    stock(&mut run, "encore", 1);
    apply(&mut run, Command::Buy { offer: 0 });
    stock(&mut run, "tip", 1);
    assert_eq!(
        run.check(&Command::Buy { offer: 0 }),
        Err(Refusal::PocketsFull)
    );
}

#[test]
fn reordering_moves_one_sprite() {
    let mut run = in_shop(&["pip", "pod", "plum"]);
    apply(&mut run, Command::Reorder { from: 0, to: 2 });
    let order: Vec<_> = run.slots().iter().map(|held| held.card).collect();
    assert_eq!(order, ["pod", "plum", "pip"].map(card));
    assert_eq!(
        run.check(&Command::Reorder { from: 0, to: 3 }),
        Err(Refusal::NoSuchCard)
    );
}

#[test]
fn rerolls_use_spare_ones_first_and_grow_dearer_within_a_visit() {
    let mut game = start(&content(), setup("easy", &["tip"]));
    order(&mut game, Command::UseTonic { pocket: 0 });
    finish_round(&mut game);
    let mut reroll = || {
        let (coins, offers) = (game.run().coins(), game.run().shop.offers.clone());
        order(&mut game, Command::Reroll);
        assert_ne!(game.run().shop.offers, offers);
        coins - game.run().coins()
    };
    assert_eq!([reroll(), reroll(), reroll()], [0, 2, 3]);
    finish_round(&mut game);
    assert_eq!(game.run().shop().unwrap().reroll_price, 2);
}

#[test]
fn rerolling_does_not_change_later_shops() {
    let next_shop = |rerolls| {
        let mut game = start(&content(), setup("easy", &[]));
        finish_round(&mut game);
        (0..rerolls).for_each(|_| drop(order(&mut game, Command::Reroll)));
        finish_round(&mut game);
        game.run().shop.offers.clone()
    };
    assert_eq!(next_shop(0), next_shop(2));
}

#[test]
fn offers_differ_and_never_include_what_is_locked_away() {
    let content = content();
    let seen = browse(in_shop(&["cherry_bomb"]), 300);
    for offers in seen.chunks(4) {
        assert_eq!(BTreeSet::from_iter(offers).len(), 4);
        assert!(
            offers[..2]
                .iter()
                .all(|&it| content.card(it).kind == Kind::Sprite)
        );
    }
    assert!(
        seen.iter()
            .map(|&it| content.card(it))
            .all(|it| !it.recipe_only && it.pack.is_none())
    );
    assert!(
        seen.contains(&card("cherry_bomb")),
        "a held card may be offered again"
    );
}

#[test]
fn a_pack_is_in_the_shop_only_while_it_is_owned_and_on() {
    let content = content();
    for upgrade in content.upgrades() {
        let (Some(Unlock::Pack(pack)), Some(_)) = (&upgrade.unlocks, upgrade.base) else {
            continue;
        };
        let offered = |profile: &Profile| {
            let nursery = profile.holdings();
            let mut game = start(
                &content,
                Setup {
                    nursery,
                    ..setup("easy", &[])
                },
            );
            finish_round(&mut game);
            browse(game.run().clone(), 100)
        };
        let mut profile = Profile::with_gold(100_000);
        let before = offered(&profile);
        profile.activate(&content, &upgrade.id).unwrap();
        assert!(
            offered(&profile)
                .iter()
                .any(|&it| content.card(it).pack.as_deref() == Some(pack))
        );
        profile.activate(&content, &upgrade.id).unwrap();
        assert_eq!(offered(&profile), before);
    }
}

#[test]
fn the_first_shop_always_has_a_sprite_within_reach() {
    for coins in [0, 2, 5] {
        let poor = format!("[coins]\nstart = {coins}\nwage = 0\nunused_drops_a_coin = 99");
        let content = modded(&[("more/harvest.toml", &poor)]);
        for seed in 0..20 {
            let mut game = start(
                &content,
                Setup {
                    seed,
                    ..setup("easy", &[])
                },
            );
            finish_round(&mut game);
            order(&mut game, Command::Buy { offer: 0 });
            assert_eq!(game.run().slots().len(), 1);
        }
    }
}

#[test]
fn plucking_removes_one_fruit_for_a_rising_price() {
    let mut run = in_shop(&[]);
    let fruit = place(&mut run, 3, 0);
    apply(&mut run, Command::Pluck { fruit });
    assert_eq!((run.coins(), run.bucket().fruits().len()), (13, 1));
    assert_eq!(run.shop().unwrap().pluck_price, 3);
    assert_eq!(
        run.check(&Command::Pluck { fruit }),
        Err(Refusal::NoSuchFruit)
    );
}

#[test]
fn the_fruit_can_be_sold_at_a_months_end_only() {
    let mut game = start(&content(), setup("easy", &[]));
    for _ in 0..2 {
        finish_round(&mut game);
        assert_eq!(
            game.run().check(&Command::SellFruit),
            Err(Refusal::NotMonthEnd)
        );
    }
    finish_round(&mut game);
    let mut run = game.run().clone();
    apply(&mut run, Command::SellFruit);
    assert_eq!(run.check(&Command::SellFruit), Err(Refusal::NoFruit));
    for (tier, x) in [(1, -100), (1, 100), (4, 0)] {
        place(&mut run, tier, x);
    }
    let coins = run.coins();
    assert_eq!(run.shop().unwrap().fruit_sale, Some(7));
    apply(&mut run, Command::SellFruit);
    assert_eq!((run.coins() - coins, run.bucket().fruits().len()), (7, 0));
}

#[test]
fn time_stands_still_in_the_shop() {
    let mut run = in_shop(&[]);
    let hash = run.hash();
    (0..200).for_each(|_| run.tick(&mut Vec::new()));
    assert_eq!(
        (run.hash(), run.check(&Command::Drop { x: 0 })),
        (hash, Err(Refusal::NotInPlay))
    );
}

#[test]
fn buy_quit_resume_keeps_the_coins_and_the_offers() {
    let mut game = start(&content(), setup("easy", &[]));
    finish_round(&mut game);
    order(&mut game, Command::Buy { offer: 0 });
    let mut resumed = Recorder::from_bytes(&game.to_bytes()).unwrap();
    assert_eq!(resumed.run().coins(), game.run().coins());
    assert_eq!(resumed.run().shop(), game.run().shop());
    order(&mut game, Command::Reroll);
    order(&mut resumed, Command::Reroll);
    assert_eq!(resumed.run().shop(), game.run().shop());
}

#[test]
fn each_stat_of_the_run_moves_its_figure() {
    let stats = "start_coins = 100, drops = 3, quota = 0.5, round_coins = 2, interest_cap = 4, \
        offers = 2, slots = 1, pockets = -1, card_price = 1, reroll_price = 5, pluck_price = -9, \
        fusion_fee = 2, free_rerolls = 1";
    let effects = stats.split(", ").map(|it| it.replace(" = ", "', by = "));
    let effects: Vec<_> = effects
        .map(|it| format!("{{ run = {{ stat = '{it} }} }},"))
        .collect();
    let kit = format!(
        "[[kit]]\nid = 'odd'\nname = 'Odd'\neffect = [{} {{ on = 'drop', do = [{{ score = 500 }}] }}]",
        effects.concat()
    );
    let mut game = start(
        &modded(&[("kit.toml", &kit)]),
        setup("odd", &["pip", "pod"]),
    );
    let (run, round) = (game.run(), game.run().round().unwrap());
    assert_eq!((run.coins(), round.drops, round.quota), (106, 13, 150));
    assert_eq!((run.slot_count(), run.pocket_count()), (6, 1));
    finish_round(&mut game);
    let (run, shop) = (game.run(), game.run().shop().unwrap());
    assert_eq!(
        (shop.payout.wage, shop.payout.interest, shop.offers.len()),
        (7, 7, 6)
    );
    assert!(
        shop.offers
            .iter()
            .all(|it| it.price == 2 * run.content().card(it.card).price)
    );
    assert_eq!((shop.reroll_price, shop.pluck_price), (0, 0));
    assert_eq!(run.preview_fusion(&[0, 1]).unwrap().fee, 4);
    order(&mut game, Command::Reroll);
    assert_eq!(game.run().shop().unwrap().reroll_price, 7);
}

#[test]
fn the_shop_leans_towards_the_kits_family_and_what_is_held() {
    let kit = "[[kit]]\nid = 'cold'\nname = 'Cold'\nfavours = 'frost'\n\
        effect = [{ on = 'drop', do = [{ score = 5000 }] }]";
    let odds = "[odds]\nheld_family = 4\nfavoured_family = 4";
    let content = modded(&[("kit.toml", kit), ("more/harvest.toml", odds)]);
    let frosty = |kit, dealt| {
        let mut game = start(&content, setup(kit, dealt));
        finish_round(&mut game);
        let seen = browse(game.run().clone(), 200).into_iter();
        seen.filter(|&it| content.card(it).family == Some(Family::Frost))
            .count()
    };
    let plain = frosty("easy", &[]);
    assert!(plain > 0 && frosty("cold", &[]) > 2 * plain && frosty("easy", &["pod"]) > 2 * plain);
}

#[test]
fn a_ritual_is_offered_only_to_one_who_holds_something_that_it_asks_for() {
    let content = content();
    let ritual = content
        .cards()
        .find_map(|(id, card)| Some((id, card.ritual.as_ref()?)));
    let (tonic, ritual) = ritual.unwrap();
    let fits = |card: &CardDef| {
        card.id == ritual.inputs[0] || card.family.is_some_and(|it| it.id() == &*ritual.inputs[0])
    };
    let (_, input) = content.cards().find(|(_, card)| fits(card)).unwrap();
    assert!(!browse(in_shop(&[]), 500).contains(&tonic));
    assert!(browse(in_shop(&[&input.id]), 500).contains(&tonic));
}
