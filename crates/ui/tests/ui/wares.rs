//! The market's shelf, packs and ranks, and the bag's marks and the tools wherever they show.

use std::sync::{Arc, LazyLock};

use pomona_canvas::Vec2;
use pomona_rules::{Command, Content, Recorder, Setup, Ware, WareOffer};
use pomona_session::Save;
use pomona_ui::{Key, Percent, ScreenId, Settings, Start};

use crate::driver::{CHOOSERS, Driver, SIZES, languages_and_scales, start, viewport};
use crate::layout::assert_tidy_at;
use crate::runs::{begin, easy_content, play_round, shop_on};

/// The places on the shelf of [`stocked`].
const PACK: u8 = 0;
const EDIT: u8 = 1;
const TOOL: u8 = 2;

const WARES: &str = "
[[pack]]\nid = 'own'\nname = 'Parcel'\nprice = 5\nodds = 255\nholds = 'sprites'
[[edit]]\nid = 'own'\nname = 'Gild'\nprice = 3\nodds = 255
do = [{ mark = 0, as = 'golden', count = 2 }, { mark = 1, as = 'rubber', count = 3 }]
[[tool]]\nid = 'own'\nname = 'Basket'\nprice = 4\nodds = 255
effect = [{ bucket = { stat = 'hold', by = 1 } }]";

/// The first market, whose shelf has the tests' own pack, edit and tool.
fn stocked(held: &[&str]) -> Recorder {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        let harvest = "quotas = [1, 1000000]\n[coins]\nstart = 500\n[shop]\npacks = 1";
        let files = [("harvest.toml", harvest), ("own.toml", WARES)];
        Content::with_mods(files.map(Into::into).into()).expect("the mod is sound")
    });
    let own = [
        Ware::Pack(CONTENT.find_pack("own").expect("it is defined")),
        Ware::Edit(CONTENT.find_edit("own").expect("it is defined")),
        Ware::Tool(CONTENT.find_tool("own").expect("it is defined")),
    ];
    let mut markets = (1..100).map(|seed| shop_on(CONTENT.clone(), Setup::harvest(seed), held));
    let has_them = |session: &Recorder| {
        let wares = session.run().shop().expect("it is open").wares;
        wares.iter().map(|it| it.ware).eq(own)
    };
    markets.find(has_them).expect("their odds are high")
}

fn after(mut session: Recorder, commands: &[Command]) -> Recorder {
    for command in commands {
        (session.apply(command, &mut Vec::new())).expect("it is allowed");
    }
    session
}

fn in_a_pack() -> Recorder {
    after(stocked(&[]), &[Command::BuyWare { ware: PACK }])
}

/// The second round, with the edit and the tool.
fn equipped() -> Recorder {
    let [edit, tool] = [EDIT, TOOL].map(|ware| Command::BuyWare { ware });
    after(stocked(&[]), &[edit, tool, Command::NextRound])
}

fn market(session: Recorder) -> Driver {
    Driver::on(ScreenId::Shop, Some(session))
}

fn is_in_a_pack(driver: &Driver) -> bool {
    driver.run().shop().expect("it is open").open_pack.is_some()
}

fn assert_fits(screen: ScreenId, session: &Recorder, prepare: fn(&mut Driver)) {
    let mut driver = Driver::on(screen, Some(session.clone()));
    prepare(&mut driver);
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
        driver.open(screen, Some(session.clone()));
        prepare(&mut driver);
        assert_tidy_at(&mut driver, &SIZES);
        assert_tidy_at(&mut driver, &[viewport(640, 800, 1.0)]);
    }
}

#[test]
fn each_device_buys_an_edit_and_a_tool_and_sees_them_kept() {
    for choose in CHOOSERS {
        let mut driver = market(stocked(&[]));
        let coins = driver.run().coins();
        for ware in [EDIT, TOOL] {
            choose(&mut driver, &format!("ware-buy:{ware}"));
            driver.settle();
        }
        assert_eq!(driver.run().coins(), coins - 7);
        assert_eq!(driver.find("tool:0").expect("it is held").label, "Basket");
        choose(&mut driver, "shop-bag");
        driver.settle();
        assert!(driver.shows("Golden Blueberry") && driver.shows("Rubber Grape"));
        choose(&mut driver, "sheet-close");
        assert!(driver.find("sheet-close").is_none());
    }
}

#[test]
fn a_ware_is_read_for_nothing_and_an_edit_shows_the_bag_that_it_makes() {
    let mut driver = market(stocked(&[]));
    let hash = driver.run().hash();
    for (ware, words) in [
        (PACK, "It opens at once"),
        (EDIT, "Your bag afterwards"),
        (TOOL, "one each month"),
    ] {
        driver.tap(&format!("ware:{ware}"));
        assert!(driver.shows(words), "{:?}", driver.texts());
    }
    assert_eq!(driver.run().hash(), hash);
}

#[test]
fn each_device_opens_a_pack_and_picks_or_skips() {
    for choose in CHOOSERS {
        for (way_out, cards) in [("pack-pick:1", 1), ("pack-skip", 0)] {
            let mut driver = market(stocked(&[]));
            choose(&mut driver, "ware-buy:0");
            driver.wait(2.0);
            assert!(is_in_a_pack(&driver) && driver.shows("Parcel: pick one"));
            choose(&mut driver, way_out);
            assert!(!is_in_a_pack(&driver));
            assert_eq!(driver.run().slots().len(), cards);
        }
    }
}

#[test]
fn a_double_click_neither_skips_a_pack_nor_buys_what_was_under_it() {
    let mut driver = market(stocked(&[]));
    let (coins, buy) = (driver.run().coins(), driver.rect("ware-buy:0"));
    driver.click_at(buy.center());
    driver.click_at(buy.center());
    driver.wait(2.0);
    let pick = driver.rect("pack-pick:1").center();
    driver.click_at(pick);
    for under in ["shop-buy:1", "ware-buy:2"] {
        driver.click(under);
    }
    assert_eq!(driver.run().slots().len(), 1);
    assert_eq!(driver.run().coins(), coins - 5);
}

#[test]
fn with_reduced_motion_a_pack_is_open_at_once() {
    for reduced_motion in [false, true] {
        let settings = Settings {
            reduced_motion,
            ..start().settings
        };
        let mut driver = Driver::new(Start {
            settings,
            ..start()
        });
        driver.open(ScreenId::Shop, Some(stocked(&[])));
        driver.click("ware-buy:0");
        driver.wait(0.1);
        assert_eq!(driver.find("pack-pick:0").is_some(), reduced_motion);
    }
}

#[test]
fn a_run_resumed_in_an_open_pack_has_the_same_choices() {
    let mut driver = market(stocked(&[]));
    driver.click("ware-buy:0");
    let Some(Save::Run(saved)) = driver.app.career_mut().take_saves().pop() else {
        panic!("a purchase is saved")
    };
    let saved = Recorder::from_bytes(&saved.to_bytes()).expect("the save opens");
    let mut resumed = Driver::new(Start {
        saved: Some(saved.into()),
        ..start()
    });
    resumed.click("Continue");
    let [before, since] = [&mut driver, &mut resumed].map(|driver| {
        driver.wait(2.0);
        let name = |at| driver.find(&format!("offer:{at}")).unwrap().label.clone();
        (driver.run().hash(), [0, 1, 2].map(name))
    });
    assert_eq!(before, since);
    resumed.click("pack-skip");
    assert!(!is_in_a_pack(&resumed));
}

#[test]
fn each_device_buys_a_rank_for_the_chosen_sprite() {
    for choose in CHOOSERS {
        let mut driver = market(stocked(&["wild_fruit"]));
        let (coins, price) = (driver.run().coins(), driver.run().rank_price(0).unwrap());
        choose(&mut driver, "slot:0");
        driver.settle();
        choose(&mut driver, "shop-buy-rank");
        assert_eq!(driver.run().slots()[0].rank, 2);
        assert_eq!(driver.run().coins(), coins - price);
    }
}

#[test]
fn the_ledger_says_what_the_overshoot_paid() {
    let driver = market(stocked(&[]));
    let paid = driver.run().shop().unwrap().payout.for_overshoot;
    assert!(paid > 0 && driver.shows(&format!("Over quota +{paid}")));
}

#[test]
fn the_queue_and_the_hold_slot_name_a_marked_fruit() {
    let mut driver = Driver::on(ScreenId::Play, Some(equipped()));
    assert!(driver.find("tool:0").is_some());
    let is_next = |driver: &Driver| driver.run().bucket().upcoming()[0].mark.is_some();
    let drop = |driver: &mut Driver| {
        driver.key(Key::Space);
        driver.wait(1.0);
    };
    let says_a_mark = |driver: &mut Driver, control| {
        driver.point(driver.rect(control).center());
        driver.wait(1.0);
        let says = driver.shows("Golden Blueberry") || driver.shows("Rubber Grape");
        driver.point(Vec2::ZERO);
        says
    };
    for _ in 0..25 {
        if !is_next(&driver) {
            drop(&mut driver);
        }
    }
    assert!(says_a_mark(&mut driver, "hud-next"));
    drop(&mut driver);
    driver.click("hud-hold");
    assert!(says_a_mark(&mut driver, "hud-hold"));
}

#[test]
fn an_open_pack_and_the_bag_fit_every_window() {
    assert_fits(ScreenId::Shop, &in_a_pack(), |_| {});
    let edited = after(stocked(&[]), &[Command::BuyWare { ware: EDIT }]);
    assert_fits(ScreenId::Shop, &edited, |driver| {
        driver.click("shop-bag");
        driver.settle();
    });
}

#[test]
fn every_ware_is_legible_on_the_shelf_and_in_the_reader() {
    let content = easy_content("[coins]\nstart = 500");
    for seed in 1..=12 {
        let mut driver = market(shop_on(content.clone(), Setup::harvest(seed), &[]));
        for ware in 0..driver.run().shop().unwrap().wares.len() {
            driver.tap(&format!("ware:{ware}"));
            driver.assert_legible();
            driver.assert_tidy();
        }
    }
}

#[test]
fn a_whole_year_of_tools_fits_in_play_and_in_the_market_and_the_summary() {
    let content = easy_content("months = 7\nrounds_a_month = 1\n[coins]\nstart = 500");
    let mut session = begin(content, Setup::harvest(1));
    for _ in 0..6 {
        play_round(&mut session);
        let wares = session.run().shop().expect("it is open").wares;
        let is_tool = |it: &WareOffer| matches!(it.ware, Ware::Tool(_));
        let ware = wares.iter().position(is_tool).expect("one a month") as u8;
        session = after(session, &[Command::BuyWare { ware }]);
        if session.run().tools().len() == 6 {
            assert_fits(ScreenId::Shop, &session, |_| {});
        }
        session = after(session, &[Command::NextRound]);
    }
    let shows_all: fn(&mut Driver) = |driver| assert!(driver.find("tool:5").is_some());
    assert_fits(ScreenId::Play, &session, shows_all);
    play_round(&mut session);
    assert_fits(ScreenId::Summary, &session, shows_all);
}
