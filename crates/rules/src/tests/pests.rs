//! When pests come and go, the finale, and mistakes in a pest.

use std::collections::BTreeSet;

use super::*;
use crate::bucket::Event::PestLeft;

const CALENDAR: &str = "months = 3\nmonth_ends = ['pest', 'weather']\nfinale = true";
const ONLY_FINALE: &str = "months = 1\nrounds_a_month = 1\nfinale = true";
const SWATTER: &str = "[[kit]]\nid = 'swatter'\nname = 'Swatter'\n\
    effect = [{ on = 'drop', every = 2, do = [{ swat = 99 }] }]";
const SLUG: &str = "[[pest]]\nid = 'slug'\nname = 'Slug'\nline = 'Slides.'\nremedy = 'Hit it.'\n\
    health = 2\nevery = 2\n\
    body = { stance = 'loose', radius = 20 }\n\
    weakness = { by = 'drop' }\n\
    move = [{ cry = 'Ooze', go = 'anywhere' }]";

/// The tests' content with these keys of `harvest.toml` changed.
fn with_calendar(keys: &str) -> Arc<Content> {
    modded(&[("harvest.toml", keys), ("swatter.toml", SWATTER)])
}

#[test]
fn months_end_with_a_pest_and_weather_in_turn_and_then_the_finale() {
    let content = with_calendar(CALENDAR);
    let mut game = start(&content, setup("easy", &[]));
    let (mut rounds, mut left) = (Vec::new(), 0);
    while !game.run().is_over() {
        rounds.extend(game.run().round());
        let events = finish_round(&mut game);
        let has_left = |it: &&Event| matches!(it, Event::Bucket(PestLeft { .. }));
        left += events.iter().filter(has_left).count();
        assert!(!game.run().bucket().has_pest());
    }
    let with = |has: fn(&RoundView) -> bool| -> Vec<_> {
        rounds
            .iter()
            .filter(|it| has(it))
            .map(|it| it.number)
            .collect()
    };
    assert_eq!(with(|it| it.pest.is_some()), [3, 9]);
    assert_eq!(with(|it| it.weather.is_some()), [6]);
    assert_eq!(rounds[0].pest_forecast, Some((3, rounds[2].pest.unwrap())));
    assert_eq!(rounds[5].pest_forecast, Some((9, content.finale()[0])));
    assert!(left > 0 && game.run().summary().won);

    order(&mut game, Command::GoOn);
    finish_round(&mut game);
    assert_eq!(game.run().round().unwrap().number, 11);
}

#[test]
fn no_pest_comes_again_until_all_have() {
    let content = with_calendar("rounds_a_month = 1\nmonth_ends = ['pest']\nfinale = true");
    let mut run = Run::new(content.clone(), setup("easy", &[])).unwrap();
    let (count, mut seen) = (content.monthly_pests().count(), Vec::new());
    while seen.len() < 3 * count {
        let pest = run.round().unwrap().pest.unwrap();
        seen.extend(content.pest(pest).phase.is_none().then_some(pest.index()));
        run.phase = Phase::Over(Outcome::Won);
        apply(&mut run, Command::GoOn);
    }
    let all_differ = |them: &[usize]| BTreeSet::from_iter(them).len() == count;
    assert!(seen.windows(count).all(all_differ), "{seen:?}");
}

#[test]
fn each_phase_beaten_brings_the_next_and_lowers_the_quota() {
    let content = with_calendar(&format!("{ONLY_FINALE}\nquotas = [1000000]"));
    let mut game = start(&content, setup("swatter", &[]));
    let mut seen = Vec::new();
    for _ in 0..4 {
        let run = game.run();
        let phase = run.bucket().pest().and_then(|it| it.def.phase);
        seen.push((
            phase,
            run.finale().unwrap().beaten,
            run.round().unwrap().quota,
        ));
        for _ in 0..2 {
            order(&mut game, Command::Drop { x: 150 });
            wait(&mut game, 30);
        }
        let loaded = Recorder::from_bytes(&game.to_bytes()).unwrap();
        assert_eq!(loaded.run().hashes(), game.run().hashes());
    }
    let expected = [
        (Some(1), 0, 1_000_000),
        (Some(2), 1, 750_000),
        (Some(3), 2, 500_000),
        (None, 3, 250_000),
    ];
    assert_eq!(seen, expected);
}

#[test]
fn the_finale_outlasts_its_quota_until_the_boss_or_the_last_drop_falls() {
    let content = with_calendar(&format!("{ONLY_FINALE}\nquotas = [1]"));
    let played = |kit| {
        let mut game = start(&content, setup(kit, &[]));
        finish_run(&mut game);
        let (run, finale) = (game.run(), game.run().finale().unwrap());
        (
            run.outcome(),
            finale.is_beaten(),
            run.round().unwrap().drops_left > 0,
        )
    };
    assert_eq!(played("swatter"), (Some(Outcome::Won), true, true));
    assert_eq!(played("plain"), (Some(Outcome::Won), false, false));
}

#[test]
fn a_mods_pest_is_drawn_or_takes_over_a_phase() {
    let slug = |more: &str| {
        let content = modded(&[("slug.toml", &format!("{SLUG}\n{more}"))]);
        let slug = content.find_pest("slug").unwrap();
        let is_monthly = content.monthly_pests().any(|it| it == slug);
        let phase = content.finale().iter().position(|&it| it == slug);
        (is_monthly, phase, content.finale().len())
    };
    assert_eq!(slug(""), (true, None, 3));
    assert_eq!(slug("phase = 2"), (false, Some(1), 3));
}

#[test]
fn a_pests_figures_count_in_the_content_hash_and_its_words_do_not() {
    let hash = |from, to| modded(&[("slug.toml", &SLUG.replace(from, to))]).hash();
    assert_eq!(hash("Ooze", "Slop"), hash("Hit it.", "Salt it."));
    assert_ne!(hash("health = 2", "health = 3"), hash("Ooze", "Slop"));
}

#[test]
fn a_mistake_in_a_pest_names_its_line_and_cause() {
    for (from, to, expected) in [
        ("health = 2", "health = 0", "6: `health` is 0"),
        ("'loose'", "'lose'", "8: unknown word `lose`"),
        (
            "radius = 20",
            "radius = 20, segments = 9",
            "8: `segments` make a body over",
        ),
        (
            "'drop' }",
            "'drop', within = 5 }",
            "9: `within` is only for",
        ),
        (
            "'drop' }",
            "'drop', if = ['bullseye'] }",
            "9: `if` has a condition",
        ),
        ("'anywhere'", "'prey'", "10: `go` is \"prey\""),
        (
            "go = 'anywhere'",
            "do = ['remove']",
            "10: `do` acts on fruit",
        ),
    ] {
        let mistaken = vec![("slug.toml", SLUG.replace(from, to)).into()];
        let error = Content::with_mods(mistaken).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("slug.toml:{expected}")),
            "{error}"
        );
    }
}

#[test]
fn the_manuals_earwig_loads_and_ties_fruit() {
    let page = include_str!("../../../../docs/pests.md");
    let example = page
        .split("```toml")
        .nth(1)
        .and_then(|it| it.split("```").next());
    let content = modded(&[("earwig.toml", example.unwrap())]);
    let mut stage = Stage::sandbox(content, 1, &[]).unwrap();
    let at = bucket::Vec2::from_ints(70, 54);
    stage.place(5, at, effects::Marks::NONE).unwrap();
    stage.admit("earwig").unwrap();
    for tier in [1, 3] {
        stage.drop(bucket::Fx::from_num(100), Some(tier)).unwrap();
        (0..120).for_each(|_| stage.tick(&mut Vec::new()));
    }
    assert_eq!(stage.run().bucket().ropes().count(), 1);
}
