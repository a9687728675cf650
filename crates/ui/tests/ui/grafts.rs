//! Choosing a graft at the bench, and buying a twin onto its card.

use pomona_rules::{Command, Content, Graft, Recorder, Setup};
use pomona_ui::{Key, Locale, ScreenId};

use crate::driver::{CHOOSERS, Driver, SIZES};
use crate::layout::assert_tidy_at;
use crate::runs::{easy_content, first_shop, own_content, rich_shop, ritual_inputs, shop_on};

fn bench(cards: &[&str]) -> Driver {
    Driver::on(ScreenId::Fusion, Some(first_shop(own_content(), cards)))
}

fn kept(driver: &Driver) -> Option<(String, u8)> {
    let Graft { card, rank } = driver.run().slots()[0].graft?;
    Some((driver.run().content().card(card).id.to_string(), rank))
}

#[test]
fn each_device_picks_one_of_four_grafts_and_gets_the_one_shown() {
    let choices = [
        ("adder", 2, "+ Adder: Adds 200 points."),
        ("doubler", 3, "+ Doubler: Times 4 mult."),
        ("booster", 1, "+ Booster: Adds 3 mult."),
        ("lefty", 1, "+ Lefty: "),
    ];
    for (index, (choose, (id, rank, line))) in CHOOSERS.into_iter().zip(choices).enumerate() {
        let mut driver = bench(&["adder:3+doubler:3", "booster:2+lefty"]);
        let preview = driver.run().preview_fusion(&[0, 1]).expect("they fuse");
        assert_eq!(preview.grafts.len(), 4);
        choose(&mut driver, &format!("bench-graft:{index}"));
        choose(&mut driver, "bench-confirm");
        driver.wait(2.0);
        assert!(driver.shows(line), "{line}: {:?}", driver.texts());
        assert_eq!(kept(&driver), Some((id.to_owned(), rank)));
    }
}

#[test]
fn a_chain_picks_its_graft_at_the_end_and_a_new_pick_starts_the_choice_again() {
    let mut driver = bench(&["adder+mirror", "booster+lefty", "doubler+painter"]);
    driver.click("Slot 3");
    driver.click("Graft 3");
    let third = driver.texts();
    driver.click("Slot 3");
    driver.click("Slot 3");
    let graft_line = |texts: Vec<String>| {
        texts
            .into_iter()
            .find(|it| it.starts_with("+ ") && it.contains(':'))
    };
    assert_ne!(graft_line(driver.texts()), graft_line(third));
    // One step back from the first choice is the last.
    driver.key(Key::Char('q'));
    driver.click("Confirm");
    assert_eq!(kept(&driver), Some(("painter".to_owned(), 1)));
}

#[test]
fn twins_have_no_graft_to_choose() {
    let mut driver = bench(&["adder", "adder"]);
    assert!(driver.shows("Twins only rank up") && driver.find("Graft 1").is_none());
    driver.click("Confirm");
    assert_eq!((driver.run().slots()[0].rank, kept(&driver)), (2, None));
}

#[test]
fn a_ritual_keeps_the_chosen_graft() {
    let content = Content::built_in();
    let mut cards = content.cards().map(|(_, card)| card);
    let tonic = cards
        .find(|card| card.ritual.is_some())
        .expect("there is one");
    let inputs = ritual_inputs(tonic);
    let dealt = [&*inputs[0], &inputs[1], &inputs[2], &tonic.id];
    let mut driver = Driver::on(ScreenId::Fusion, Some(rich_shop(&dealt)));
    let grafts = driver.run().preview_ritual(0).expect("it is met").grafts;
    for name in ["Pocket 1", "Graft 2", "Confirm"] {
        driver.click(name);
    }
    assert_eq!(driver.run().slots()[0].graft, Some(grafts[1]));
}

#[test]
fn a_bench_of_grafted_cards_is_tidy_from_a_pair_to_the_longest_chain() {
    let content = Content::built_in();
    let sprites = content.cards().filter(|(_, card)| card.family.is_some());
    let ids: Vec<_> = sprites.map(|(_, card)| &card.id).take(14).collect();
    let pairs = ids.chunks(2).map(|it| format!("{}:9+{}:5", it[0], it[1]));
    let pairs: Vec<_> = pairs.collect();
    let cards: Vec<_> = pairs.iter().map(String::as_str).collect();
    let shop = first_shop(easy_content("[hand]\nslots = 7"), &cards);
    for locale in [Locale::ENGLISH, Locale::PSEUDO] {
        let mut driver = Driver::on(ScreenId::Shop, Some(shop.clone())).speaking(locale);
        let more = (2..7).map(|slot| format!("slot:{slot}"));
        for name in ["slot:0", "shop-fuse", "bench-result"]
            .map(String::from)
            .into_iter()
            .chain(more)
        {
            driver.click(&name);
            assert_tidy_at(&mut driver, &SIZES);
        }
    }
}

/// A shop with `slots` slots whose first offer is the twin of the only card held.
fn shop_with_a_twin(slots: u8, rank: u8) -> Recorder {
    let figures = "[shop]\nreroll = 0\nreroll_step = 0\n[coins]\nstart = 500";
    let content = easy_content(&format!("{figures}\n[hand]\nslots = {slots}"));
    let mut shop = shop_on(content, Setup::harvest(1), &[&format!("wild_fruit:{rank}")]);
    for _ in 0..5000 {
        let run = shop.run();
        if run.shop().expect("it is open").offers[0].card == run.slots()[0].card {
            return shop;
        }
        shop.apply(&Command::Reroll, &mut Vec::new())
            .expect("it is free");
    }
    panic!("the twin is never offered");
}

fn ranks(driver: &Driver) -> Vec<u8> {
    driver.run().slots().iter().map(|held| held.rank).collect()
}

#[test]
fn with_the_slots_full_a_twin_is_bought_onto_its_card_for_the_price_shown() {
    let mut driver = Driver::on(ScreenId::Shop, Some(shop_with_a_twin(1, 2)));
    let (coins, price) = (driver.run().coins(), driver.run().price_onto(0, 0).unwrap());
    assert!(driver.shows(&format!("RANK UP · {price} coins")));
    for locale in [Locale::PSEUDO, Locale::ENGLISH] {
        driver = driver.speaking(locale);
        assert_tidy_at(&mut driver, &SIZES);
    }
    driver.key(Key::Space);
    assert_eq!(
        (ranks(&driver), driver.run().coins()),
        (vec![3], coins - price)
    );
}

#[test]
fn with_a_slot_free_each_device_can_buy_a_twin_either_way() {
    let shop = shop_with_a_twin(2, 2);
    for choose in CHOOSERS {
        let mut driver = Driver::on(ScreenId::Shop, Some(shop.clone()));
        driver.key(Key::Tab);
        choose(&mut driver, "Rank up");
        assert!(ranks(&driver) == [3] && driver.find("Rank up").is_none());
    }
    let mut driver = Driver::on(ScreenId::Shop, Some(shop));
    driver.key(Key::Space);
    assert_eq!(ranks(&driver), [2, 1]);
}

#[test]
fn the_top_rank_is_offered_no_rank_up() {
    let driver = Driver::on(ScreenId::Shop, Some(shop_with_a_twin(1, 9)));
    assert!(driver.find("Rank up").is_none() && !driver.shows("RANK UP"));
}

#[test]
fn an_offers_figures_are_off_its_face_and_looking_at_them_buys_nothing() {
    let shop = shop_with_a_twin(2, 1);
    let readers: [fn(&mut Driver); 3] = [
        |driver| driver.click("Details"),
        |driver| driver.tap("Details"),
        |driver| driver.key(Key::Down),
    ];
    for read in readers {
        let mut driver = Driver::on(ScreenId::Shop, Some(shop.clone()));
        assert!(!driver.shows("Guard"));
        read(&mut driver);
        assert!(driver.shows("Guard") && driver.run().hash() == shop.run().hash());
    }
}
