//! Nothing is clipped, overlaps or leaves the window, on any screen, for any card, at any size,
//! in any language or in the longer pseudo-locale.

use pomona_canvas::{Item, Text};
use pomona_rules::{CardId, Command, Content, NurseryItem, Profile, Setup, Unlock};
use pomona_ui::{Key, Locale, Percent, ScreenId, Settings, Start, Viewport};

use crate::driver::{DEFAULT_SIZE, Driver, SIZES, start, viewport};
use crate::runs::{begin, easy_content, first_shop, rich_shop, ritual_inputs, shop_on, won};

const HAND: [&str; 4] = ["heavy_hitter", "wild_fruit", "cherry_bomb", "bouncy_berry"];

/// In English and the pseudo-locale, a player at the usual interface scale and one at each end of
/// its range. In each translation, one at the largest, which leaves the least room.
fn players() -> impl Iterator<Item = Driver> {
    Locale::all().flat_map(|locale| {
        let percents: &[u8] = match locale {
            Locale::ENGLISH | Locale::PSEUDO => &[100, 120, 80],
            _ => &[120],
        };
        percents.iter().map(move |&percent| {
            let settings = Settings {
                interface_scale: Percent::new(percent),
                ..Settings::default()
            };
            Driver::new(Start {
                settings,
                profile: Profile::with_gold(1_234_567),
                ..start()
            })
            .speaking(locale)
        })
    })
}

#[track_caller]
pub(crate) fn assert_tidy_at(driver: &mut Driver, sizes: &[Viewport]) {
    driver.settle();
    for &size in sizes {
        driver.resize(size);
        driver.assert_tidy();
        if !matches!(driver.app.screen(), ScreenId::Play | ScreenId::Replays) {
            assert_no_words_collide(driver);
        }
    }
    driver.resize(DEFAULT_SIZE);
}

/// No text is written over another, unless a pane or a scrim lies between them.
#[track_caller]
fn assert_no_words_collide(driver: &Driver) {
    let frame = driver.app.frame();
    // A line's box has room above and below its letters.
    let ink = |text: &Text| text.bounds().inset_xy(1.0, text.size() * 0.2);
    let mut visible: Vec<&Text> = Vec::new();
    for item in &frame.ui.items {
        match item {
            Item::Shape(pane)
                if pane.color.a > 0.7 && pane.stroke.is_none() && pane.bounds().height() > 44.0 =>
            {
                visible.retain(|text| !pane.bounds().overlaps(ink(text)));
            }
            Item::Text(text) => {
                let under = visible.iter().find(|under| {
                    under.content() != text.content() && ink(under).overlaps(ink(text))
                });
                assert!(
                    under.is_none(),
                    "`{}` is over {:?} at {}",
                    text.content(),
                    under.map(|it| it.content()),
                    frame.size
                );
                visible.push(text);
            }
            _ => {}
        }
    }
}

/// Checks the screen as it is, and again after each click.
#[track_caller]
fn tour(driver: &mut Driver, clicks: &[&str]) {
    assert_tidy_at(driver, &SIZES);
    for id in clicks {
        driver.click(id);
        assert_tidy_at(driver, &SIZES);
    }
}

#[test]
fn every_screen_and_dialog_is_tidy() {
    for mut driver in players() {
        driver.wait(1.0);
        tour(
            &mut driver,
            &[
                "menu-options",
                "options-comfort",
                "options-keyboard",
                "options-gamepad",
                "binding-fuse",
                "rebind-cancel",
                "close",
                "menu-replays",
            ],
        );
        driver.open(ScreenId::Almanac, None);
        tour(
            &mut driver,
            &[
                "almanac-cards",
                "almanac-fusions",
                "almanac-records",
                "close",
                "menu-harvest",
                "setup-seed",
                "back",
            ],
        );
        driver.open(
            ScreenId::Play,
            Some(begin(Content::built_in(), Setup::harvest(1))),
        );
        tour(
            &mut driver,
            &[
                "play-pause",
                "pause-give-up",
                "question-abandon-yes",
                "summary-title",
            ],
        );
        driver.open(ScreenId::Shop, Some(rich_shop(&HAND)));
        tour(
            &mut driver,
            &[
                "slot:1",
                "shop-details",
                "back",
                "shop-pluck",
                "back",
                "play-pause",
                "pause-leave",
                "title-continue",
                "shop-fuse",
            ],
        );
        tour(
            &mut driver,
            &["bench-clear", "slot:0", "slot:1", "slot:2", "slot:3"],
        );
        driver.click("bench-confirm");
        driver.wait(2.0);
        tour(&mut driver, &[]);
        driver.open(ScreenId::Summary, Some(won()));
        tour(&mut driver, &["summary-go-on", "shop-sell-fruit"]);
    }
}

#[test]
fn a_portrait_windows_small_print_is_about_as_large_as_the_default_windows() {
    let mut driver = Driver::on(ScreenId::Options, None);
    let [wide, tall] = [DEFAULT_SIZE, viewport(720, 1280, 1.0)].map(|size| {
        driver.resize(size);
        let mut texts = driver.app.frame().texts();
        let note = texts.find(|text| text.content() == "Everything that you hear");
        note.expect("it shows").size() * driver.unit()
    });
    assert!(tall > 0.9 * wide, "{tall} against {wide}");
}

#[test]
fn the_largest_hand_is_tidy() {
    let session = first_shop(
        easy_content("[hand]\nslots = 7\npockets = 4"),
        &[&HAND[..], &HAND[..2]].concat(),
    );
    for mut driver in players() {
        driver.open(ScreenId::Shop, Some(session.clone()));
        tour(
            &mut driver,
            &["shop-fuse", "slot:2", "slot:3", "slot:4", "slot:5"],
        );
    }
}

#[test]
fn every_kit_and_every_nursery_card_is_tidy() {
    fn browse(driver: &mut Driver, category: Option<&str>) {
        for item in driver
            .app
            .profile()
            .nursery(&Content::built_in(), category)
            .items
        {
            assert_tidy_at(driver, &SIZES);
            if let NurseryItem::Category { id, .. } = item {
                driver.key(Key::Enter);
                browse(driver, Some(&id));
                driver.key(Key::Escape);
            }
            driver.key(Key::Right);
        }
        assert_tidy_at(driver, &SIZES);
    }
    for mut driver in players() {
        driver.open(ScreenId::Nursery, None);
        browse(&mut driver, None);
        driver.open(ScreenId::Setup, None);
        for _ in Content::built_in().kits() {
            driver.key(Key::Right);
            assert_tidy_at(&mut driver, &SIZES);
        }
    }
}

/// Rerolls a shop with the `dealt` cards until each of the `unseen` has been read, and its details too.
fn check_offers(locale: Locale, mut unseen: Vec<CardId>, dealt: &[&str]) {
    let free_rerolls = easy_content("[shop]\nreroll = 0\nreroll_step = 0");
    let mut nursery = Profile::default().holdings();
    for upgrade in free_rerolls
        .upgrades()
        .iter()
        .filter(|upgrade| matches!(upgrade.unlocks, Some(Unlock::Pack(_))))
    {
        nursery.levels.insert(upgrade.id.clone(), 1);
    }
    let mut session = shop_on(
        free_rerolls,
        Setup {
            nursery,
            ..Setup::harvest(1)
        },
        dealt,
    );
    let driver = &mut Driver::new(start()).speaking(locale);
    // The larger sizes have more room, and the pseudo-locale covers them.
    let sizes = match locale {
        Locale::ENGLISH | Locale::PSEUDO => &SIZES[..],
        _ => &SIZES[..2],
    };
    for _ in 0..20_000 {
        let offers: Vec<_> = session
            .run()
            .shop()
            .expect("it is open")
            .offers
            .iter()
            .map(|offer| offer.card)
            .collect();
        if offers.iter().any(|card| unseen.contains(card)) {
            driver.open(ScreenId::Shop, Some(session.clone()));
            for card in &offers {
                if unseen.contains(card) {
                    for key in [Key::Space, Key::Escape] {
                        assert_tidy_at(driver, sizes);
                        if locale == Locale::ENGLISH {
                            driver.assert_legible();
                        }
                        driver.key(key);
                    }
                }
                driver.key(Key::Right);
            }
            unseen.retain(|card| !offers.contains(card));
        }
        if unseen.is_empty() {
            return;
        }
        session
            .apply(&Command::Reroll, &mut Vec::new())
            .expect("it is free");
    }
    panic!("never offered: {unseen:?}");
}

#[test]
fn every_card_is_tidy_on_offer() {
    let content = Content::built_in();
    let for_sale = content.cards().filter(|(_, card)| !card.recipe_only);
    let (rituals, others): (Vec<_>, Vec<_>) = for_sale.partition(|(_, card)| card.ritual.is_some());
    for locale in Locale::all() {
        check_offers(locale, others.iter().map(|&(id, _)| id).collect(), &[]);
        for &(id, card) in &rituals {
            let inputs = ritual_inputs(card);
            check_offers(locale, vec![id], &[&inputs[0]]);
        }
    }
}
