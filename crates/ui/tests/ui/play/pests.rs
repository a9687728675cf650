//! Pests, ropes, the finale and the ending on the screen.

use std::sync::Arc;

use pomona_canvas::{Cue, Pose, Rect, Text, Vec2};
use pomona_locale::Locale;
use pomona_rules::{Command, Content, Outcome, Phase, Recorder, Setup};
use pomona_ui::{Gallery, Key, Lesson, ScreenId, Settings};

use super::{FRAME, drop_and_rest, drop_until, playing, playing_with};
use crate::driver::{DEFAULT_SIZE, Driver, SIZES, start};
use crate::runs::{begin, dealt};

/// A finale of one phase, with no picture, which is after the oldest fruit on every drop.
const GRUB: &str = "[[pest]]\nid = 'grub'\nname = 'Grub'\nline = 'Nibbles.'\nremedy = 'Bonk it.'\n\
    phase = 1\nhealth = 2\nevery = 2\nweakness = { by = 'drop' }\n\
    body = { stance = 'perched', radius = 30, x = 100, y = 400 }\n\
    move = [{ cry = 'Yum!', to = { pick = 'oldest' }, do = [{ tie = { to = 'ceiling' } }] }]";
const SWATTER: &str = "[[card]]\nid = 'swat'\nname = 'Swat'\nkind = 'sprite'\nrarity = 'rare'\n\
    price = 9\nlevel = 1\nfamily = 'prism'\nemblem = ['eye', 'prism']\n\
    effect = [{ on = 'drop', do = [{ swat = 99 }, { score = 1 }] }]";

fn content(harvest: &str, more: &str) -> Arc<Content> {
    let harvest = format!("rounds_a_month = 1\nmonth_ends = ['pest']\n{harvest}");
    let files = [("harvest.toml", harvest.as_str()), ("more.toml", more)];
    Content::with_mods(files.map(Into::into).into()).expect("the mod is sound")
}

fn facing_grub() -> Recorder {
    begin(
        content("months = 1\nquotas = [9999999]", GRUB),
        Setup::harvest(1),
    )
}

/// The pose in which a picture is on show, if it is.
fn pose_of(driver: &Driver, name: &str) -> Option<Pose> {
    let wanted = Gallery::default().get(name).cloned();
    let mut pictures = driver.app.frame().ui.pictures();
    let found = pictures.find(|it| Some(&it.portrait) == wanted.as_ref() && it.alpha == 1.0);
    found.map(|it| it.pose)
}

fn assert_tidy_at_every_size(driver: &mut Driver, locale: Locale) {
    for size in SIZES {
        driver.resize(size);
        driver.assert_tidy();
        if size == DEFAULT_SIZE && locale == Locale::ENGLISH {
            driver.assert_legible();
        }
    }
}

#[test]
fn the_crows_introduction_covers_neither_it_nor_the_pile() {
    let harvest = "rounds_a_month = 2\nmonths = 2\nquotas = [400, 400]\nmonth_ends = ['pest']";
    let content = Content::with_mods(vec![("harvest.toml", harvest).into()]).expect("it is sound");
    let mut met = 0;
    for seed in 0..40 {
        let mut session = begin(content.clone(), Setup::harvest(seed));
        crate::runs::play_round(&mut session);
        session.apply(&Command::NextRound, &mut Vec::new()).ok();
        let mut driver = playing(session);
        if driver
            .run()
            .bucket()
            .pest()
            .is_none_or(|it| it.def.id.as_str() != "crow")
        {
            continue;
        }
        met += 1;
        driver.wait(0.6);
        let frame = driver.app.frame();
        let is_banner = |it: &&Text| {
            it.size() > 40.0 && it.content() == "Crow" || it.content().contains("Optional")
        };
        let banner = frame
            .texts()
            .filter(is_banner)
            .map(Text::bounds)
            .reduce(Rect::union);
        let fruits = driver.run().bucket().fruits().map(|it| {
            (
                Vec2::new(it.at.x.to_num(), it.at.y.to_num()),
                it.radius.to_num(),
            )
        });
        for (at, radius) in fruits.chain([(Vec2::new(-110.0, 430.0), 34.0)]) {
            let size = Vec2::splat(2.0 * radius * frame.camera.zoom);
            let body = Rect::from_center(frame.camera.to_screen(at), size);
            assert!(!banner.expect("it shows").overlaps(body), "seed {seed}");
        }
    }
    assert!(met > 1);
}

#[test]
fn every_pest_has_its_pictures() {
    let gallery = Gallery::default();
    for pest in Content::built_in().pests() {
        let has_tail = pest.body.segments > 1 && !pest.body.stance.is_fixed();
        let has = |part| gallery.get(&format!("pest-{}{part}", pest.id)).is_some();
        assert_eq!(
            ["", "-hurt", "-body"].map(has),
            [true, true, has_tail],
            "{}",
            pest.id
        );
    }
}

#[test]
fn every_pest_is_announced_seen_and_tidy() {
    let content = content("quotas = [9999999]", "");
    let mut unseen: Vec<_> = content.monthly_pests().collect();
    for seed in 0..400 {
        let session = begin(content.clone(), Setup::harvest(seed));
        let pest = session.run().round().and_then(|it| it.pest).unwrap();
        let Some(place) = unseen.iter().position(|&it| it == pest) else {
            continue;
        };
        let pest = content.pest(unseen.swap_remove(place));
        for locale in Locale::all() {
            let mut driver = Driver::new(start()).speaking(locale);
            driver.open(ScreenId::Play, Some(session.clone()));
            driver.wait(0.6);
            assert!(pose_of(&driver, &format!("pest-{}", pest.id)).is_some());
            assert!(
                locale != Locale::ENGLISH || driver.shows(&pest.remedy),
                "{}",
                pest.id
            );
            assert_tidy_at_every_size(&mut driver, locale);
        }
    }
    assert_eq!(unseen, []);
}

#[test]
fn the_market_names_the_pest_ahead() {
    for months in [2, 6] {
        let content = content(&format!("months = {months}\nquotas = [1]"), SWATTER);
        let mut session = begin(content.clone(), dealt(Setup::harvest(1), &["swat"]));
        while session.run().phase() == Phase::Playing {
            session.apply(&Command::Drop { x: 0 }, &mut Vec::new()).ok();
            session.tick(&mut Vec::new());
        }
        let pest = content.pest(session.run().round().unwrap().pest.unwrap());
        let mut driver = Driver::on(ScreenId::Shop, Some(session));
        driver.settle();
        assert!(driver.shows(&pest.name) && driver.shows("next round"));
        assert_tidy_at_every_size(&mut driver, Locale::ENGLISH);
    }
}

#[test]
fn a_pest_calls_its_move_a_drop_ahead_and_its_rope_is_drawn() {
    let mut driver = playing(facing_grub());
    driver.wait(7.0);
    assert!(driver.shows("Moves in 2") && !driver.shows("Yum!"));
    assert_eq!(pose_of(&driver, "pest-any"), Some(Pose::Idle));
    drop_until(&mut driver, -100.0, |cue| {
        matches!(cue, Cue::PestCry { .. })
    });
    assert!(driver.shows("Yum!"));
    assert_eq!(pose_of(&driver, "pest-any"), Some(Pose::Fired));

    drop_and_rest(&mut driver, 10.0);
    let frame = driver.app.frame();
    let rope = driver
        .run()
        .bucket()
        .ropes()
        .next()
        .expect("it hung its prey");
    let [x, y] = [rope.ends[0].x, rope.ends[0].y].map(|it| it.to_num::<f32>());
    let [fruit, vine] = [y, 690.0].map(|y| frame.camera.to_screen(Vec2::new(x, y)));
    let is_between = |at: Vec2| (at.x - fruit.x).abs() < 6.0 && (vine.y..fruit.y).contains(&at.y);
    assert!(
        frame
            .stage
            .shapes()
            .filter(|it| is_between(it.center))
            .count()
            >= 10
    );
}

#[test]
fn a_hit_shows_on_its_face_and_the_last_brings_the_next_phase() {
    let mut driver = playing(facing_grub());
    driver.wait(1.0);
    drop_until(&mut driver, 90.0, |cue| matches!(cue, Cue::PestHit { .. }));
    assert!(pose_of(&driver, "pest-any-hurt").is_some() && driver.shows("Hit!"));
    driver.wait(3.0);
    drop_until(&mut driver, 90.0, |cue| *cue == Cue::PestBeaten);
    driver.app.advance(FRAME);
    assert!(driver.shows("Phase 2. The quota falls by"));
    assert_tidy_at_every_size(&mut driver, Locale::ENGLISH);
}

#[test]
fn the_first_pest_brings_its_lesson() {
    let others = Lesson::ALL.into_iter().filter(|&it| it != Lesson::Pest);
    let settings = Settings {
        tips: true,
        learnt: others.collect::<Vec<_>>().into(),
        ..start().settings
    };
    let mut driver = playing_with(settings, facing_grub());
    driver.wait(8.0);
    assert!(driver.shows("marks its next move"));
}

#[test]
fn a_won_finale_leads_through_its_ending_to_the_summary() {
    let content = content("months = 1\nquotas = [1]", SWATTER);
    let mut driver = playing(begin(content, dealt(Setup::harvest(1), &["swat"])));
    driver.wait(1.0);
    drop_and_rest(&mut driver, -150.0);
    assert!(driver.run().boss_stands(), "the quota does not end it");
    for x in [0.0, 150.0] {
        drop_and_rest(&mut driver, x);
    }
    driver.wait(12.0);
    assert_eq!(driver.run().outcome(), Some(Outcome::Won));
    assert_eq!(driver.app.screen(), ScreenId::Ending);
    assert!(driver.shows("bursts into blossom") && driver.shows("Swat"));
    assert_eq!(pose_of(&driver, "ending-pomona"), Some(Pose::Fired));
    assert_tidy_at_every_size(&mut driver, Locale::ENGLISH);
    let mut driver = driver.speaking(Locale::PSEUDO);
    assert_tidy_at_every_size(&mut driver, Locale::PSEUDO);
    driver.key(Key::Space);
    assert_eq!(driver.app.screen(), ScreenId::Summary);
}
