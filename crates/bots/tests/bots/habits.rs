//! Each bot does what its style says.

use pomona_bots::{Aiming, Bot, Strategy, Style, play};
use pomona_rules::bucket::{Event as BucketEvent, Vec2};
use pomona_rules::effects::Marks;
use pomona_rules::{Command, Content, Event, Outcome, Phase, Recorder, Run, RunId, Setup, Stage};

/// Every event of a game, with its tick, up to a number of drops.
fn story(setup: Setup, style: Style, drops: u32) -> Vec<(u32, Event)> {
    let mut bot = Bot::new(style, setup.seed);
    let mut run = Run::new(Content::built_in(), setup).unwrap();
    let (mut story, mut events) = (Vec::new(), Vec::new());
    while run.bucket().drops() < drops && bot.step(&mut run, &mut events) {
        story.extend(events.drain(..).map(|event| (run.ticks(), event)));
    }
    story
}

#[test]
fn it_drops_at_its_pace_or_as_soon_as_the_rules_allow() {
    for (pace, gap) in [(120, 120), (37, 37), (0, 24)] {
        let story = story(
            Setup::classic(1),
            Style {
                pace,
                ..Style::new(Strategy::Random)
            },
            6,
        );
        let drops = story
            .iter()
            .filter(|(_, e)| matches!(e, Event::Bucket(BucketEvent::Dropped { .. })));
        let ticks: Vec<_> = drops.map(|(tick, _)| tick).collect();
        assert_eq!(
            ticks
                .windows(2)
                .map(|pair| pair[1] - pair[0])
                .collect::<Vec<_>>(),
            [gap; 5]
        );
    }
}

#[test]
fn it_stops_when_a_drop_past_the_limit_falls_due() {
    let run = play(
        Content::built_in(),
        Setup::classic(1),
        Style::new(Strategy::Greedy),
        7,
    )
    .unwrap();
    assert_eq!((run.bucket().drops(), run.ticks()), (7, 7 * 120));
    assert_eq!(run.phase(), Phase::Over(Outcome::Stopped));
}

#[test]
fn greedy_and_search_hit_a_twin_on_either_side() {
    for strategy in [Strategy::Greedy, Strategy::Search] {
        for (seed, x) in [(1, -75), (2, 75), (3, -75), (4, 75)] {
            let mut stage = Stage::new(Content::built_in(), seed, &[]).unwrap();
            let twin = stage.run().bucket().held().tier.get();
            stage
                .place(twin, Vec2::from_ints(x, 45), Marks::NONE)
                .unwrap();
            (0..60).for_each(|_| stage.tick(&mut Vec::new()));
            let mut run = stage.run().clone();
            Bot::new(Style::new(strategy), seed).finish(&mut run, 1);
            assert_eq!(run.bucket().merges(), 1, "{strategy}, seed {seed}");
        }
    }
}

#[test]
fn a_parked_mouse_drops_in_one_place() {
    let style = Style {
        aiming: Aiming::Still { x: -75 },
        ..Style::new(Strategy::Search)
    };
    let story = story(Setup::sandbox(1), style, 5);
    let places = story.iter().filter_map(|(_, event)| match event {
        Event::Bucket(BucketEvent::Dropped { at, .. }) => Some(at.x.to_num::<i32>()),
        _ => None,
    });
    assert_eq!(places.collect::<Vec<_>>(), [-75; 5]);
}

#[test]
fn aim_keeps_a_streak_that_a_parked_mouse_cannot() {
    let [parked, greedy] = [Aiming::Still { x: 0 }, Aiming::Greedy].map(|aiming| {
        let style = Style {
            aiming,
            ..Style::new(Strategy::Greedy)
        };
        let mut levels = 0;
        for seed in 1..=4 {
            let mut run = Run::new(Content::built_in(), Setup::sandbox(seed)).unwrap();
            Bot::new(style, seed).finish_watched(&mut run, 30, |run, _| {
                levels += run.bucket().streak().unwrap().level;
            });
        }
        levels
    });
    assert!(greedy > 2 * parked, "{greedy} against {parked}");
}

#[test]
fn more_care_scores_more() {
    let [random, greedy, search] = Strategy::ALL.map(|strategy| -> u64 {
        let game = |seed| {
            play(
                Content::built_in(),
                Setup::classic(seed),
                Style::new(strategy),
                50,
            )
        };
        (1..=5).map(|seed| game(seed).unwrap().score()).sum()
    });
    assert!(
        random < greedy && greedy < search,
        "{random}, {greedy}, {search}"
    );
}

#[test]
fn no_choice_depends_on_draws_that_the_player_cannot_see() {
    let mut run = Run::new(
        Content::built_in(),
        Setup {
            dealt: vec!["wild_fruit".into()],
            ..Setup::classic(3)
        },
    )
    .unwrap();
    let mut bot = Bot::new(Style::new(Strategy::Search), 3);
    while run.bucket().drops() < 20 {
        let mut twin = bot.clone();
        let Some(command) = bot.decide(&run) else {
            run.tick(&mut Vec::new());
            continue;
        };
        assert!(matches!(command, Command::Drop { .. }));
        assert_eq!(twin.decide(&run.imagined(99)).as_ref(), Some(&command));
        run.apply(&command, &mut Vec::new()).unwrap();
    }
}

#[test]
fn it_buys_and_fuses_unless_told_not_to() {
    let greedy = Style::new(Strategy::Greedy);
    let counts = |style| {
        let story: Vec<_> = (1..=3)
            .flat_map(|seed| story(Setup::harvest(seed), style, 160))
            .collect();
        let any = |wanted: fn(&Event) -> bool| story.iter().any(|(_, event)| wanted(event));
        (
            any(|e| matches!(e, Event::Bought { .. })),
            any(|e| matches!(e, Event::Fused(_))),
        )
    };
    assert_eq!(counts(greedy), (true, true));
    assert_eq!(
        counts(Style {
            fuses: false,
            ..greedy
        }),
        (true, false)
    );
    assert_eq!(
        counts(Style {
            shopping: None,
            ..greedy
        }),
        (false, false)
    );
}

#[test]
fn recording_changes_nothing_and_the_replay_verifies() {
    let style = Style::new(Strategy::Greedy);
    let plain = play(Content::built_in(), Setup::harvest(5), style, 60).unwrap();
    let mut recorder = Recorder::new(
        plain.restarted(),
        RunId {
            started: 0,
            nonce: 0,
        },
    );
    Bot::new(style, 5).finish(&mut recorder, 60);
    assert_eq!(recorder.run().hash(), plain.hash());
    assert_eq!(recorder.replay().verify().unwrap().hash, plain.hash());
}
