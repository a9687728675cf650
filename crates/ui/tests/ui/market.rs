//! The market's offers and shares: reading, buying, and what is said of each card.

use std::sync::Arc;

use pomona_describe::{Describer, Named};
use pomona_rules::{CardId, Command, Content, Discovery, Profile, Recorder, Setup};
use pomona_ui::{Key, Locale, PadButton, Percent, ScreenId, Settings, Start};

use crate::driver::{CHOOSERS, Driver, SIZES, languages_and_scales, start, viewport};
use crate::layout::assert_tidy_at;
use crate::runs::{easy_content, first_shop, own_content, play_round, rich_shop, shop_on};

const FREE_REROLLS: &str = "[shop]\nreroll = 0\nreroll_step = 0";

fn market(session: Recorder) -> Driver {
    Driver::on(ScreenId::Shop, Some(session))
}

fn offered(driver: &Driver, offer: usize) -> CardId {
    driver.run().shop().expect("it is open").offers[offer].card
}

fn name(driver: &Driver, card: CardId) -> String {
    driver.run().content().card(card).name.clone()
}

fn ranks(driver: &Driver) -> Vec<u8> {
    driver.run().slots().iter().map(|held| held.rank).collect()
}

/// The texts whose middles are in the control called `name`.
fn texts_on(driver: &Driver, name: &str) -> Vec<String> {
    let (rect, texts) = (driver.rect(name), driver.app.frame().texts());
    let within = texts.filter(|text| rect.contains(text.bounds().center()));
    let written = within.map(|text| text.content().to_owned());
    written.filter(|text| !text.is_empty()).collect()
}

/// The name that heads the reader, beside Details.
fn being_read(driver: &Driver) -> String {
    let details = driver.rect("shop-details");
    let beside = driver.app.frame().texts().filter(|text| {
        let (at, left) = (text.bounds().center(), details.min.x);
        (details.min.y..details.max.y).contains(&at.y) && (left - 190.0..left).contains(&at.x)
    });
    beside.last().expect("a card is read").content().to_owned()
}

/// Rerolls until `wanted` is the first offer.
fn offering(content: Arc<Content>, held: &[&str], wanted: CardId) -> Recorder {
    let mut shop = shop_on(content, Setup::harvest(1), held);
    for _ in 0..5000 {
        if shop.run().shop().expect("it is open").offers[0].card == wanted {
            return shop;
        }
        shop.apply(&Command::Reroll, &mut Vec::new())
            .expect("it is free");
    }
    panic!("it is never offered");
}

/// A market with `slots` slots whose first offer is the twin of the only card held.
fn with_a_twin(slots: u8, rank: u8) -> Recorder {
    let content = easy_content(&format!(
        "{FREE_REROLLS}\n[coins]\nstart = 500\n[hand]\nslots = {slots}"
    ));
    let twin = content
        .find_card("wild_fruit")
        .expect("it is a founding card");
    offering(content, &[&format!("wild_fruit:{rank}")], twin)
}

#[test]
fn every_held_sprite_is_named_in_full_and_legibly_in_every_language() {
    let content = Content::built_in();
    let sprites: Vec<_> = content
        .deck()
        .iter()
        .filter(|it| it.family.is_some())
        .collect();
    for hand in sprites.chunks(5) {
        let ids: Vec<_> = hand.iter().map(|it| it.id.as_str()).collect();
        let session = rich_shop(&ids);
        for locale in Locale::all().filter(|it| *it != Locale::PSEUDO) {
            let mut driver = Driver::new(start()).speaking(locale);
            driver.open(ScreenId::Shop, Some(session.clone()));
            for (slot, card) in hand.iter().enumerate() {
                let (name, tile) = (card.name_in(locale), driver.rect(&format!("slot:{slot}")));
                let mut texts = driver.app.frame().texts();
                let text = texts.find(|it| {
                    it.content().replace("-\n", "").replace('\n', "") == name
                        && tile.contains_rect(it.bounds())
                });
                assert!(text.is_some_and(|it| it.size() > 15.95), "{name}");
            }
        }
    }
}

#[test]
fn every_offer_is_face_up_with_its_name_line_and_price_however_many_there_are() {
    for count in 1..=8 {
        let figures =
            format!("[coins]\nstart = 500\n[shop]\noffers = {count}\nsprites_at_least = 1");
        let session = first_shop(easy_content(&figures), &["wild_fruit+cherry_bomb:2"]);
        let driver = market(session.clone());
        let (run, offers) = (driver.run(), driver.run().shop().unwrap().offers);
        assert_eq!(offers.len(), count);
        for (index, offer) in offers.iter().enumerate() {
            let describer = Describer::new(Locale::ENGLISH, run.content());
            let face = texts_on(&driver, &format!("offer:{index}"));
            assert!(face.contains(&name(&driver, offer.card)), "{face:?}");
            assert!(
                face.contains(&describer.card_line(offer.card, 1, 0)),
                "{face:?}"
            );
            let button = texts_on(&driver, &format!("shop-buy:{index}"));
            assert_eq!(button, ["BUY".to_owned(), offer.price.to_string()]);
        }
        driver.assert_legible();
        for (locale, percent) in languages_and_scales() {
            let settings = Settings {
                interface_scale: Percent::new(percent),
                ..start().settings
            };
            let mut driver = Driver::new(Start {
                settings,
                ..start()
            })
            .speaking(locale);
            driver.open(ScreenId::Shop, Some(session.clone()));
            assert_tidy_at(&mut driver, &SIZES);
            assert_tidy_at(
                &mut driver,
                &[viewport(640, 800, 1.0), viewport(900, 1000, 1.0)],
            );
        }
    }
}

#[test]
fn each_device_reads_an_offer_without_buying_and_buys_it_by_its_button() {
    for choose in CHOOSERS {
        let mut driver = market(rich_shop(&[]));
        let (hash, coins) = (driver.run().hash(), driver.run().coins());
        choose(&mut driver, "offer:1");
        if driver.find("back").is_some() {
            choose(&mut driver, "back");
            driver.settle();
        }
        assert_eq!(being_read(&driver), name(&driver, offered(&driver, 1)));
        assert_eq!(driver.run().hash(), hash);

        choose(&mut driver, "shop-buy:1");
        let offers = driver.run().shop().unwrap().offers;
        let sold: Vec<_> = offers.iter().map(|offer| offer.sold).collect();
        assert_eq!(sold, [false, true, false, false]);
        assert_eq!(driver.run().coins(), coins - offers[1].price);
        assert!(driver.shows("BOUGHT") && driver.find("shop-buy:1").is_none());
    }
}

#[test]
fn no_press_on_a_card_and_no_run_of_confirms_buys() {
    let mut driver = market(with_a_twin(2, 1));
    let (hash, face) = (driver.run().hash(), driver.rect("offer:0"));
    for step in 0..=120u8 {
        let at = face.at(f32::from(step % 11) / 10.0, f32::from(step / 11) / 10.1);
        driver.click_at(at);
        driver.tap_at(at);
    }
    for _ in 0..4 {
        driver.key(Key::Space);
        driver.settle();
        driver.pad(PadButton::South);
        driver.settle();
        driver.key(Key::Right);
    }
    assert_eq!(driver.run().hash(), hash);
}

#[test]
fn a_click_that_was_meant_for_the_screen_or_the_dialog_before_does_not_buy() {
    let mut driver = Driver::new(start());
    driver.app.open(ScreenId::Shop, Some(rich_shop(&[]).into()));
    let hash = driver.run().hash();
    driver.click("shop-buy:0");
    driver.settle();
    for name in ["shop-details", "back", "shop-buy:0"] {
        driver.click(name);
    }
    assert_eq!(driver.run().hash(), hash);
}

#[test]
fn the_mouse_reads_the_card_that_it_rests_on_and_not_those_that_it_crosses() {
    let mut driver = market(rich_shop(&[]));
    for (offer, seconds) in [(1, 0.3), (2, 0.1), (3, 0.1), (2, 0.15)] {
        driver.point(driver.rect(&format!("offer:{offer}")).center());
        driver.wait(seconds);
    }
    driver.point(driver.rect("shop-details").center());
    driver.wait(1.0);
    assert_eq!(being_read(&driver), name(&driver, offered(&driver, 1)));
}

#[test]
fn each_device_gets_the_exact_rule_and_the_figures_explained_for_nothing() {
    let session = with_a_twin(2, 1);
    let readers: [fn(&mut Driver); 5] = [
        |driver| driver.click("Details"),
        |driver| driver.tap("Details"),
        |driver| driver.key(Key::Space),
        |driver| driver.key(Key::Char('q')),
        |driver| driver.pad(PadButton::LeftShoulder),
    ];
    for read in readers {
        let mut driver = market(session.clone());
        assert!(driver.shows("Wild: ") && !driver.shows("Guard"));
        read(&mut driver);
        for part in ["Exactly: ", "Power: ", "Guard: ", "Complexity: "] {
            assert!(driver.shows(part), "{part}");
        }
        let figures = driver
            .app
            .frame()
            .texts()
            .find(|it| it.content().contains(" · Guard "));
        let word = figures.expect("they show").bounds().at(0.05, 0.5);
        driver.click_at(word);
        assert!(driver.texts().contains(&"Power".to_owned()));
        assert_eq!(driver.run().hash(), session.run().hash());
    }
}

#[test]
fn the_demo_plays_beside_the_offers_in_silence_and_changes_nothing() {
    let mut driver = market(with_a_twin(2, 1));
    driver.app.career_mut().take_saves();
    let (hash, profile) = (driver.run().hash(), driver.app.profile().clone());
    let mut called_out = false;
    for _ in 0..90 {
        driver.wait(0.1);
        called_out |= driver.texts().contains(&"Wild".to_owned());
        assert!(driver.app.frame().sound.cues.is_empty());
    }
    assert!(called_out && driver.app.career_mut().take_saves().is_empty());
    assert!(driver.run().hash() == hash && *driver.app.profile() == profile);
}

#[test]
fn with_reduced_motion_the_market_rests_until_any_device_plays_the_demo() {
    for choose in CHOOSERS {
        let settings = Settings {
            reduced_motion: true,
            ..start().settings
        };
        let mut driver = Driver::new(Start {
            settings,
            ..start()
        });
        driver.open(ScreenId::Shop, Some(rich_shop(&[])));
        driver.settle();
        assert!(!driver.app.is_moving());
        driver.assert_tidy();
        choose(&mut driver, "demo-play");
        driver.wait(1.0);
        assert!(driver.app.is_moving());
        driver.wait(10.0);
        assert!(!driver.app.is_moving());
    }
}

#[test]
fn an_offer_that_cannot_be_bought_says_why_before_it_is_tried() {
    let sprites = "odds = { tonic = 0, snare = 0 }\n[shop]\nreroll = 1\nreroll_step = 0";
    for (coins, brief, whole) in [
        (50, "Slots full", "Your slots are full"),
        (0, "BUY", ", and you have 0"),
    ] {
        let figures = format!("{sprites}\n[coins]\nstart = 50\n[hand]\nslots = 1");
        let mut session = first_shop(easy_content(&figures), &["heavy_hitter:9"]);
        while session.run().coins() > coins {
            session
                .apply(&Command::Reroll, &mut Vec::new())
                .expect("it costs one");
        }
        let mut driver = market(session);
        let (hash, button) = (driver.run().hash(), texts_on(&driver, "shop-buy:0"));
        assert!(button.iter().any(|text| text.contains(brief)), "{button:?}");
        assert!(driver.shows(whole));
        driver.assert_legible();
        driver.click("shop-buy:0");
        assert_eq!(driver.run().hash(), hash);
    }
}

#[test]
fn with_the_slots_full_a_twin_is_bought_onto_its_card_for_the_price_shown() {
    let mut driver = market(with_a_twin(1, 2));
    let (coins, price) = (driver.run().coins(), driver.run().price_onto(0, 0).unwrap());
    assert!(driver.shows("Upgrade to rank 3") && driver.find("shop-buy:0").is_none());
    assert!(texts_on(&driver, "shop-rank-up:0").contains(&price.to_string()));
    for key in [Key::Down, Key::Space] {
        driver.key(key);
    }
    assert_eq!(
        (ranks(&driver), driver.run().coins()),
        (vec![3], coins - price)
    );
}

#[test]
fn with_a_slot_free_each_device_can_buy_a_twin_either_way() {
    let session = with_a_twin(2, 2);
    for choose in CHOOSERS {
        for (button, after) in [("shop-rank-up:0", &[3][..]), ("shop-buy:0", &[2, 1])] {
            let mut driver = market(session.clone());
            choose(&mut driver, button);
            assert!(ranks(&driver) == after && driver.find("Rank up").is_none());
        }
    }
    market(session.clone()).assert_legible();
    for locale in Locale::all() {
        assert_tidy_at(&mut market(session.clone()).speaking(locale), &SIZES);
    }
}

#[test]
fn the_top_rank_is_offered_no_rank_up() {
    let driver = market(with_a_twin(1, 9));
    assert!(driver.find("Rank up").is_none() && !driver.shows("Upgrade to rank"));
}

#[test]
fn an_evolution_is_marked_and_its_result_named_only_once_it_has_been_made() {
    let content = easy_content(FREE_REROLLS);
    let is_common =
        |&card: &CardId| content.card(card).pack.is_none() && !content.card(card).recipe_only;
    let mut evolutions = content.evolutions().iter();
    let evolution = *evolutions
        .find(|it| it.inputs.iter().all(is_common))
        .expect("there is one");
    let [held, result] = [evolution.inputs[0], evolution.result].map(|it| content.card(it));
    let session = offering(content.clone(), &[&held.id], evolution.inputs[1]);
    let made = Discovery::new(&content, &evolution.inputs, evolution.result);
    for (fusions, is_named) in [(vec![], false), (vec![made], true)] {
        let profile = Profile::with_finds([result.id.to_string()], fusions);
        let mut driver = Driver::new(Start { profile, ..start() });
        driver.open(ScreenId::Shop, Some(session.clone()));
        let card = driver.rect("offer:0").union(driver.rect("shop-buy:0"));
        let is_on_card = |words| {
            let mut texts = driver.app.frame().texts();
            texts.any(|it| it.content() == words && card.contains(it.bounds().center()))
        };
        assert!(is_on_card("Evolves"));
        assert_eq!(is_on_card("?"), !is_named);
        assert!(driver.shows(&format!("with your {}", held.name)));
        assert_eq!(driver.shows(&format!("into {}", result.name)), is_named);
        driver.assert_legible();
        assert_tidy_at(&mut driver.speaking(Locale::PSEUDO), &SIZES);
    }
    let unmatched = market(offering(content.clone(), &[], evolution.inputs[1]));
    assert!(!unmatched.shows("Evolves"));
}

#[test]
fn each_held_card_shows_its_share_of_the_last_round_and_keeps_it_through_a_save() {
    let cards = ["adder", "doubler+lefty", "painter", "mirror"];
    let session = first_shop(own_content(), &cards);
    let (whole, hand) = (session.run().score(), session.run().hand());
    let lost = hand.earnings("adder").round.points;
    let percent = (100.0 * lost as f64 / whole as f64).round();
    let firings = hand.earnings("painter").round;
    let saved = Recorder::from_bytes(&session.to_bytes()).expect("the save opens");
    let mut driver = market(saved);
    assert!(driver.shows(&format!("last round's {} ", Locale::ENGLISH.number(whole))));
    assert!(percent > 50.0 && firings.firings > 0);
    let bars = [
        ("slot:0", format!("{percent}% of score")),
        ("slot:1", "50%+".to_owned()),
        ("slot:2", format!("{} merge", firings.merges)),
        ("slot:3", "always on".to_owned()),
    ];
    for (slot, bar) in bars {
        let texts = texts_on(&driver, slot);
        assert!(texts.iter().any(|text| text.starts_with(&bar)), "{texts:?}");
    }
    driver.tap("slot:0");
    assert!(driver.shows("Adds 100 points.") && driver.shows(&format!("scored {lost} less")));
    driver.assert_legible();
    driver.click("shop-buy:0");
    assert!(
        texts_on(&driver, "slot:4")
            .iter()
            .any(|it| it == "nothing yet" || it == "always on")
    );
}

#[test]
fn the_share_is_of_the_last_round_and_not_of_the_run() {
    let mut session = first_shop(own_content(), &["doubler", "doubler"]);
    let before = session.run().score();
    session
        .apply(&Command::NextRound, &mut Vec::new())
        .expect("it goes on");
    play_round(&mut session);
    let driver = market(session);
    assert_eq!(
        driver.run().shop().unwrap().last_round_score,
        driver.run().score() - before
    );
    assert!(texts_on(&driver, "slot:0").contains(&"67% of score".to_owned()));
    assert!(texts_on(&driver, "slot:1").contains(&"see slot 1".to_owned()));
}

#[test]
fn a_card_that_lends_ranks_says_that_its_share_leaves_them_out() {
    let lends = |cards: &[&str]| market(first_shop(easy_content(""), cards)).shows("% + ranks");
    assert!(lends(&["hive_mind", "fertiliser"]));
    assert!(!lends(&["fertiliser", "hive_mind"]));
}

#[test]
fn a_card_that_changes_fruit_says_that_its_share_leaves_that_out() {
    let mut driver = market(first_shop(own_content(), &["shrivel", "adder"]));
    for (slot, changes_fruit) in [("slot:0", true), ("slot:1", false)] {
        driver.tap(slot);
        let is_marked = (texts_on(&driver, slot).iter()).any(|it| it.ends_with("% + fruit"));
        assert_eq!(is_marked, changes_fruit);
        assert_eq!(driver.shows("what it does to fruit"), changes_fruit);
        driver.assert_legible();
    }
}

#[test]
fn a_twin_on_offer_tells_what_the_held_card_would_become() {
    let content = easy_content(FREE_REROLLS);
    let twin = content.find_card("black_ice").expect("it is built in");
    let line = Describer::new(Locale::ENGLISH, &content).card_line(twin, 3, 0);
    let driver = market(offering(content, &["black_ice:2"], twin));
    assert!(driver.shows(&format!("Yours at rank 3: {line}")));
}
