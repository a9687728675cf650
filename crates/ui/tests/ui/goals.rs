//! Orders, feats and challenges on the screens.

use pomona_canvas::{Cue, vec2};
use pomona_describe::Describer;
use pomona_rules::{Command, Content, Order, Phase, Prize, Recorder, Setup};
use pomona_ui::{Key, Lesson, Locale, ScreenId, Settings, Start};

use crate::driver::{CHOOSERS, Driver, SIZES, start};
use crate::layout::assert_tidy_at;
use crate::notices::assert_covers_nothing;
use crate::runs::{begin, play_round};

/// Round 1 of a Harvest of blueberries, with one order that every stall has.
fn ordered(order: &str, figures: &str) -> Recorder {
    let entry = |it: &Order| format!("[[order]]\nid = '{}'\nname = 'Stall'\n{order}\n", it.id);
    let files = [
        (
            "o.toml",
            Content::built_in().orders().iter().map(entry).collect(),
        ),
        ("fruit.toml", "dealt = [0, 0]".to_owned()),
        ("harvest.toml", format!("first_order = 1\n{figures}")),
    ];
    let content = Content::with_mods(files.map(Into::into).into());
    begin(content.expect("the mod is sound"), Setup::harvest(1))
}

const ON_THE_LEFT: &str = "line = 'Land [reach] drops over there.'\npays.coins = 7
    goal = { on = 'land', if = [{ in = 'left' }], reach = 2 }";

/// Gives the sounds of the two seconds after it.
fn drop_at(driver: &mut Driver, x: f32) -> Vec<Cue> {
    let at = driver.app.frame().camera.to_screen(vec2(x, 200.0));
    driver.click_at(at * driver.unit());
    let frame = std::time::Duration::from_millis(20);
    let heard = (0..100).flat_map(|_| driver.app.advance(frame).sound.cues.clone());
    heard.collect()
}

#[test]
fn an_order_shows_its_place_its_progress_and_its_filling() {
    let mut driver = Driver::on(ScreenId::Play, Some(ordered(ON_THE_LEFT, "")));
    driver.wait(4.0);
    for words in ["ORDER 0/2", "Land 2 drops over there.", "7 coins", "LEFT"] {
        assert!(driver.shows(words), "{words}");
    }
    driver.assert_legible();
    assert!(drop_at(&mut driver, -110.0).contains(&Cue::OrderStep { progress: 0.5 }));
    assert!(driver.shows("ORDER 1/2"));
    assert!(drop_at(&mut driver, -110.0).contains(&Cue::OrderFilled));
    assert!(driver.shows("FILLED") && !driver.texts().contains(&"LEFT".to_owned()));
}

#[test]
fn a_cleared_round_keeps_its_own_order_until_the_market_announces_the_next() {
    let order = "line = 'Finish.'\npays.coins = 7\ngoal.on = 'round_end'";
    let mut driver = Driver::on(ScreenId::Play, Some(ordered(order, "quotas = [1]")));
    driver.wait(1.0);
    drop_at(&mut driver, 0.0);
    driver.click_at(driver.app.frame().camera.to_screen(vec2(0.0, 200.0)));
    while driver.run().phase() == Phase::Playing {
        driver.wait(0.1);
    }
    assert!(driver.app.screen() == ScreenId::Play && driver.shows("FILLED"));
    driver.wait(3.0);
    assert!(driver.shows("Optional order · pays 7 coins") && driver.shows("Finish."));
}

#[test]
fn the_first_order_is_taught() {
    let mut learnt = Lesson::ALL.to_vec();
    learnt.retain(|&lesson| lesson != Lesson::Stall);
    let settings = Settings {
        learnt: learnt.into(),
        ..Settings::default()
    };
    let mut driver = Driver::new(Start {
        settings,
        ..start()
    });
    driver.open(ScreenId::Play, Some(ordered(ON_THE_LEFT, "")));
    driver.wait(4.0);
    assert_covers_nothing(&driver, "This order is optional");
}

#[test]
fn every_order_is_legible_and_tidy_in_play_and_in_the_market() {
    let content = Content::built_in();
    for order in content.orders() {
        let line = Describer::new(Locale::ENGLISH, &content).order(order);
        let pays = toml::Value::try_from(&order.pays).expect("a reward is plain data");
        let keys = format!("line = '{line}'\npays = {pays}\ngoal = {{ on = 'sale', reach = 6 }}");
        let mut session = ordered(&keys, "quotas = [1]");
        let playing = session.clone();
        play_round(&mut session);
        for (screen, session) in [(ScreenId::Play, playing), (ScreenId::Shop, session)] {
            let mut pseudo = Driver::new(start()).speaking(Locale::PSEUDO);
            pseudo.open(screen, Some(session.clone()));
            assert_tidy_at(&mut pseudo, &SIZES);
            let mut driver = Driver::on(screen, Some(session));
            driver.wait(0.5);
            driver.assert_legible();
        }
    }
}

#[test]
fn a_feat_has_its_fanfare_in_play_and_is_named_on_the_summary_with_the_nearest_three() {
    let content = Content::built_in();
    let mut driver = Driver::on(
        ScreenId::Play,
        Some(begin(content.clone(), Setup::classic(1))),
    );
    driver.wait(1.0);
    let mut heard = Vec::new();
    while !heard.contains(&Cue::Feat) {
        assert!(!driver.run().is_over());
        let tier = driver.run().bucket().held().tier.get();
        heard = drop_at(&mut driver, f32::from(tier) * 20.0 - 40.0);
    }
    let earned = driver.app.profile().feats(&content).find(|it| it.earned);
    let name = &earned.expect("one was earned").feat.name;
    assert_covers_nothing(&driver, &format!("Feat earned: {name}"));

    driver.app.career_mut().command(&Command::Abandon).unwrap();
    driver.open(ScreenId::Summary, None);
    driver.wait(15.0);
    assert!(driver.shows("Earned in this run: ") && driver.shows(name));
    let nearest = driver.app.profile().nearest_feats(&content);
    for (index, view) in nearest[..3].iter().enumerate() {
        let tile = driver.find(&format!("feat:{index}")).expect("three show");
        assert_eq!(tile.label, view.feat.name);
    }
    driver.assert_legible();
}

#[test]
fn the_almanac_lists_every_feat_legibly() {
    let content = Content::built_in();
    let mut driver = Driver::on(ScreenId::Almanac, None);
    let mut pseudo = Driver::on(ScreenId::Almanac, None).speaking(Locale::PSEUDO);
    driver.click("almanac-feats");
    pseudo.click("almanac-feats");
    let mut listed = Vec::new();
    while listed.is_empty() || driver.find("feat:0").is_none() {
        listed.extend(driver.labels());
        driver.assert_legible();
        assert_tidy_at(&mut pseudo, &SIZES);
        driver.click("next-page");
        pseudo.click("next-page");
    }
    assert!(content.feats().iter().all(|it| listed.contains(&it.name)));
}

#[test]
fn every_device_starts_an_open_challenge_and_a_locked_one_names_its_feat() {
    let content = Content::built_in();
    let key = |id: &String| {
        Describer::new(Locale::ENGLISH, &content).key_to(&Prize::Challenge(id.clone()))
    };
    let open = content
        .challenges()
        .iter()
        .rfind(|it| key(&it.id).is_none());
    let locked = content.challenges().iter().find(|it| key(&it.id).is_some());
    let (open, locked) = (open.unwrap(), locked.unwrap());
    for choose in CHOOSERS {
        let mut driver = Driver::new(start());
        driver.wait(1.0);
        choose(&mut driver, "Challenges");
        driver.settle();
        choose(&mut driver, &locked.name);
        assert!(driver.shows(&key(&locked.id).unwrap()) && driver.app.session().is_none());
        choose(&mut driver, &open.name);
        if driver.app.session().is_none() {
            choose(&mut driver, "Start");
        }
        driver.settle();
        assert_eq!(driver.run().challenge().unwrap().id, open.id);
        assert!(!driver.run().is_practice() && driver.shows(&format!("{}: ", open.name)));
    }
    let mut driver = Driver::new(start());
    driver.app.start_challenge(&locked.id);
    assert!(driver.app.screen() == ScreenId::Play && driver.run().is_practice());
}

#[test]
fn every_challenge_is_legible_and_tidy() {
    let mut driver = Driver::on(ScreenId::Challenges, None);
    let mut pseudo = Driver::on(ScreenId::Challenges, None).speaking(Locale::PSEUDO);
    for index in 0..Content::built_in().challenges().len() {
        driver.click(&format!("challenge:{index}"));
        driver.assert_legible();
        pseudo.click(&format!("challenge:{index}"));
        assert_tidy_at(&mut pseudo, &SIZES);
    }
}

#[test]
fn a_locked_kit_names_its_feat() {
    let (content, mut driver) = (Content::built_in(), Driver::on(ScreenId::Setup, None));
    for kit in content.kits() {
        driver.wait(0.5);
        let key = Describer::new(Locale::ENGLISH, &content).key_to(&Prize::Kit(kit.id.clone()));
        assert_eq!(driver.shows("LOCKED"), key.is_some(), "{}", kit.id);
        assert!(key.is_none_or(|key| driver.shows(&key)), "{}", kit.id);
        driver.assert_legible();
        driver.key(Key::Right);
    }
}
