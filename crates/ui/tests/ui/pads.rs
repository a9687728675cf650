//! A Steam Deck's screen, by a pad alone, with the signs of each family of pads.

use pomona_rules::{Content, Setup};
use pomona_ui::PadButton::{self, *};
use pomona_ui::{Input, Key, PadEvent, PadFamily, PadId, ReplayEntry, ScreenId, Start, Viewport};

use crate::driver::{Driver, PAD, start, viewport};
use crate::runs::{begin, easy_content, won};

const DECK: Viewport = viewport(1280, 800, 1.0);

fn plug(driver: &mut Driver, pad: PadId, family: PadFamily) {
    driver.send(Input::Pad(pad, PadEvent::Connected(family)));
}

/// A player who has nothing but a pad, and who looks at the screen after every step.
struct Walk {
    driver: Driver,
    seen: Vec<ScreenId>,
}

impl Walk {
    fn new(start: Start) -> Walk {
        let viewport = DECK;
        Walk {
            driver: Driver::new(Start { viewport, ..start }),
            seen: Vec::new(),
        }
    }

    #[track_caller]
    fn look(&mut self, screen: ScreenId) {
        self.driver.settle();
        assert_eq!(self.driver.app.screen(), screen);
        for family in PadFamily::ALL {
            plug(&mut self.driver, PAD, family);
            self.driver.assert_tidy();
            self.driver.assert_legible();
        }
        self.seen.push(screen);
    }

    #[track_caller]
    fn press(&mut self, button: PadButton, leads_to: ScreenId) {
        self.driver.pad(button);
        self.look(leads_to);
    }

    #[track_caller]
    fn choose(&mut self, id: &str, leads_to: ScreenId) {
        self.driver.reach(id, Driver::d_pad);
        self.press(South, leads_to);
    }

    fn visit_the_menus(&mut self) {
        use ScreenId::{Almanac, Challenges, Mods, Nursery, Options, Replays, Title};
        for (id, screen, groups) in [
            ("menu-challenges", Challenges, 0),
            ("menu-nursery", Nursery, 2),
            ("menu-almanac", Almanac, 6),
            ("menu-options", Options, 4),
            ("menu-mods", Mods, 0),
            ("menu-daily", Title, 0),
            ("menu-replays", Replays, 0),
        ] {
            self.choose(id, screen);
            for _ in 0..groups {
                self.press(RightShoulder, screen);
            }
            self.press(East, Title);
        }
    }

    fn watch_a_replay(&mut self) {
        let replay = won().replay();
        self.choose("menu-replays", ScreenId::Replays);
        let (id, header) = (String::new(), replay.header().clone());
        self.driver
            .app
            .set_replays(vec![ReplayEntry { id, header }], "");
        self.look(ScreenId::Replays);
        self.choose("Replay 1", ScreenId::Replays);
        self.driver.app.watch(replay);
        self.look(ScreenId::Replays);
        self.choose("replay-faster", ScreenId::Replays);
        self.driver.reach("replay-take-over", Driver::d_pad);
        self.press(East, ScreenId::Replays);
        self.press(East, ScreenId::Title);
    }

    fn visit_the_sandbox(&mut self) {
        use ScreenId::{Pause, Play, Sandbox, Title};
        self.driver.reach("menu-sandbox", Driver::d_pad);
        self.driver.pad(South);
        self.driver.settle();
        if self.driver.app.screen() == Play {
            self.driver.pad(LeftShoulder);
        }
        self.look(Sandbox);
        self.choose("sandbox-play", Play);
        self.press(PadButton::Start, Pause);
        self.choose("pause-leave", Title);
    }

    fn play_a_harvest(&mut self) {
        use ScreenId::{Fusion, Pause, Play, Setup, Shop, Summary, Title};
        self.choose("menu-harvest", Setup);
        self.press(West, Setup);
        self.press(East, Setup);
        self.driver.app.career_mut().abandon();
        self.driver.app.career_mut().launch.dealt = vec!["wild_fruit".into(), "cherry_bomb".into()];
        self.press(South, Play);
        self.press(RightShoulder, Play);
        self.choose("hud-bag", Play);
        self.press(East, Play);
        self.press(RightShoulder, Play);
        for _ in 0..100 {
            if self.driver.app.screen() == Play {
                self.driver.pad(South);
                self.driver.wait(0.8);
            }
        }
        self.look(Shop);
        self.choose("shop-pluck", Shop);
        self.press(East, Shop);
        self.press(North, Fusion);
        self.press(North, Fusion);
        self.driver.wait(2.0);
        self.press(South, Shop);
        self.press(RightTrigger, Play);
        self.press(PadButton::Start, Pause);
        self.choose("pause-give-up", Pause);
        self.choose("question-abandon-yes", Summary);
        self.choose("summary-title", Title);
    }
}

#[test]
fn a_pad_alone_walks_every_screen_of_a_steam_deck() {
    let content = easy_content("[coins]\nstart = 500");
    let mut walk = Walk::new(Start { content, ..start() });
    walk.driver.wait(1.0);
    walk.visit_the_menus();
    walk.watch_a_replay();
    walk.visit_the_sandbox();
    walk.play_a_harvest();
    // Only a whole Harvest leads to the ending.
    walk.driver.open(ScreenId::Ending, Some(won()));
    walk.driver.wait(10.0);
    walk.look(ScreenId::Ending);
    walk.press(South, ScreenId::Summary);
    for screen in ScreenId::ALL {
        assert!(walk.seen.contains(&screen), "{screen:?}");
    }
}

#[test]
fn a_pad_enters_a_seed_from_the_digits_with_a_button_to_erase_and_one_to_finish() {
    let mut walk = Walk::new(start());
    walk.choose("menu-harvest", ScreenId::Setup);
    walk.press(West, ScreenId::Setup);
    for button in [South, Right, South, South, West, Down, South, RightTrigger] {
        walk.press(button, ScreenId::Setup);
    }
    walk.press(South, ScreenId::Play);
    assert_eq!(walk.driver.run().setup().seed, 127);
}

#[test]
fn a_pad_searches_with_buttons_for_a_space_to_erase_and_to_finish() {
    let mut walk = Walk::new(start());
    walk.choose("menu-almanac", ScreenId::Almanac);
    walk.press(North, ScreenId::Almanac);
    let first = walk.driver.focused();
    for button in [South, LeftTrigger, South, South, West, RightTrigger] {
        walk.press(button, ScreenId::Almanac);
    }
    assert!(walk.driver.texts().contains(&format!("{first} {first}")));
    assert!(walk.driver.find("almanac-done").is_none());
}

#[test]
fn prompts_follow_the_pad_that_was_used_last() {
    let mut driver = Driver::on(ScreenId::Setup, None);
    for (index, family) in PadFamily::ALL.into_iter().enumerate() {
        plug(&mut driver, PadId(index), family);
    }
    // Those of the two stakes, the seed, Start and Close. A PlayStation's last three are drawn.
    let caps: [&[&str]; 4] = [
        &["LB", "RB", "X", "A", "B"],
        &["L1", "R1"],
        &["L", "R", "Y", "B", "A"],
        &["L1", "R1", "X", "A", "B"],
    ];
    for (index, expected) in caps.into_iter().enumerate() {
        for down in [true, false] {
            let button = Select;
            driver.send(Input::Pad(PadId(index), PadEvent::Button { button, down }));
        }
        let mut texts = driver.texts();
        let is_cap = |text: &str| caps.iter().any(|caps| caps.contains(&text));
        texts.retain(|text| is_cap(text));
        assert!(
            expected.iter().all(|cap| texts.contains(&cap.to_string())),
            "{texts:?}"
        );
        assert_eq!(texts.last().map(String::as_str), expected.last().copied());
    }
}

#[test]
fn sentences_and_options_name_a_playstation_pads_buttons() {
    let mut start = start();
    start.settings.tips = true;
    let mut driver = Driver::new(start);
    plug(&mut driver, PAD, PadFamily::PlayStation);
    driver.open(ScreenId::Options, None);
    driver.key(Key::Char('q'));
    for name in ["Cross", "Circle", "Square", "Triangle", "L2", "Share"] {
        assert!(driver.texts().contains(&name.to_owned()), "{name}");
    }
    driver.open(
        ScreenId::Play,
        Some(begin(Content::built_in(), Setup::classic(1))),
    );
    driver.pad(Up);
    driver.wait(3.0);
    assert!(driver.shows("Press Cross to drop."));
}
