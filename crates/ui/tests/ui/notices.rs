//! A notice covers nothing, on any screen at any size.

use pomona_canvas::{Item, Rect, Vec2};
use pomona_rules::{Content, Setup};
use pomona_ui::{Key, Percent, ScreenId, Settings, Start};

use crate::driver::{DEFAULT_SIZE, Driver, SIZES, start, viewport};
use crate::runs::{begin, dealt, rich_shop, won};

const HAND: [&str; 3] = ["heavy_hitter", "wild_fruit", "cherry_bomb"];
const SHORT: &str = "Seed 1 copied";
const LONG: &str = "The profile could not be read, as it has been cut short or altered. It was \
    kept as profile.sav.damaged-1, and the copy from before the last run is used in its place.";

/// The pane that says `words`, in units, once it is known to lie on no word, panel, portrait,
/// fruit or control.
#[track_caller]
pub(crate) fn assert_covers_nothing(driver: &Driver, words: &str) -> Rect {
    let (frame, screen) = (driver.app.frame(), driver.app.screen());
    let items = &frame.ui.items;
    let says = |item: &Item| matches!(item, Item::Text(text) if text.content().contains(words));
    let Some(Item::Text(text)) = items.iter().rfind(|item| says(item)) else {
        panic!("no `{words}` on {screen:?} among {:?}", driver.texts());
    };
    let filled = |item: &Item| match item {
        Item::Shape(shape) if shape.color.a > 0.5 && shape.blur == 0.0 => {
            Some(shape.bounds()).filter(|it| it.width() < frame.size.x && it.height() > 30.0)
        }
        _ => None,
    };
    let holds_text = |item: &Item| filled(item).is_some_and(|it| it.contains_rect(text.bounds()));
    let pane = items.iter().rfind(|item| holds_text(item)).and_then(filled);
    let pane = pane.expect("it stands on a pane");
    let own = items.iter().position(|item| {
        filled(item).is_some_and(|it| it.min.distance(pane.min) + it.max.distance(pane.max) < 0.1)
    });

    let disc = |centre, radius: f32| Rect::from_center(centre, Vec2::splat(2.0 * radius));
    let under = items[..own.unwrap_or(0)]
        .iter()
        .filter_map(|item| match item {
            Item::Text(text) => Some(text.bounds()),
            Item::Picture(picture) => Some(picture.rect),
            Item::Fruit(fruit) if screen != ScreenId::Title && screen != ScreenId::Nursery => {
                Some(disc(fruit.center, fruit.radius))
            }
            other => filled(other),
        });
    let controls = driver.app.controls().iter().map(|control| Rect {
        min: control.rect.min / driver.unit(),
        max: control.rect.max / driver.unit(),
    });
    let covered: Vec<_> = under
        .chain(controls)
        .filter(|it| it.overlaps(pane))
        .collect();
    assert!(
        covered.is_empty() && frame.viewport().contains_rect(pane),
        "`{words}` at {pane:?} covers {covered:?} on {screen:?} at {}",
        frame.size
    );
    pane
}

pub(crate) fn on(screen: ScreenId, scale: u8) -> Driver {
    let settings = Settings {
        interface_scale: Percent::new(scale),
        ..start().settings
    };
    let fresh = |setup| begin(Content::built_in(), dealt(setup, &HAND));
    let session = match screen {
        ScreenId::Play | ScreenId::Pause => fresh(Setup::harvest(1)),
        ScreenId::Sandbox => fresh(Setup::sandbox(1)),
        ScreenId::Summary | ScreenId::Ending => won(),
        _ => rich_shop(&HAND),
    };
    let mut driver = Driver::new(Start {
        settings,
        ..start()
    });
    driver.open(screen, Some(session));
    driver.wait(0.5);
    driver
}

#[test]
fn two_notices_cover_nothing_on_any_screen_at_any_size() {
    for screen in ScreenId::ALL {
        for scale in [100, 120] {
            let mut driver = on(screen, scale);
            driver.app.notify(SHORT);
            driver.app.notify(LONG);
            driver.wait(0.3);
            for size in SIZES {
                driver.resize(size);
                assert_covers_nothing(&driver, SHORT);
                assert_covers_nothing(&driver, LONG);
                driver.assert_tidy();
            }
        }
    }
}

#[test]
fn a_notice_that_finds_room_moves_no_control_and_keeps_its_place() {
    let mut driver = on(ScreenId::Options, 100);
    let controls = driver.app.controls().to_vec();
    driver.app.notify(SHORT);
    driver.wait(0.3);
    let pane = assert_covers_nothing(&driver, SHORT);
    driver.wait(1.0);
    assert_eq!(assert_covers_nothing(&driver, SHORT), pane);
    assert_eq!(driver.app.controls(), controls);
}

#[test]
fn a_full_screen_gives_up_its_foot_still_answers_and_takes_it_back() {
    let mut driver = on(ScreenId::Options, 120);
    driver.resize(SIZES[0]);
    let before = driver.rect("Interface scale");
    driver.app.notify(LONG);
    driver.wait(0.3);
    let pane = assert_covers_nothing(&driver, LONG);
    assert!(pane.min.y * driver.unit() > driver.rect("Interface scale").max.y);
    assert!(driver.rect("Interface scale").max.y < before.max.y);
    driver.click("Vsync");
    assert!(!driver.app.settings().vsync);

    let pointed_at = driver.rect("Vsync");
    driver.wait(15.0);
    assert!(!driver.shows(LONG) && driver.rect("Vsync") == pointed_at);
    driver.point(Vec2::ZERO);
    driver.wait(1.0);
    assert_eq!(driver.rect("Interface scale"), before);
}

#[test]
fn a_notice_makes_way_when_the_screen_changes_under_it() {
    let mut driver = on(ScreenId::Play, 100);
    driver.resize(DEFAULT_SIZE);
    driver.app.notify(LONG);
    driver.wait(0.3);
    driver.key(Key::Escape);
    assert_covers_nothing(&driver, LONG);
    driver.click("Options");
    assert_covers_nothing(&driver, LONG);
}

#[test]
fn a_notice_stays_by_the_page_in_a_window_of_any_shape() {
    let mut driver = on(ScreenId::Options, 100);
    driver.app.notify(SHORT);
    driver.wait(0.3);
    for size in [viewport(9000, 30, 1.0), viewport(30, 9000, 1.0)] {
        driver.resize(size);
        let pane = assert_covers_nothing(&driver, SHORT);
        assert!((pane.center().x - driver.app.frame().size.x / 2.0).abs() < 640.0);
    }
}
