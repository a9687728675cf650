//! Keywords and portraits, as the market shows them.

use pomona_canvas::{Rect, Vec2};
use pomona_rules::Recorder;
use pomona_ui::{Key, ScreenId};

use crate::driver::Driver;
use crate::runs::{first_shop, rich_shop};

const LIT: &str = "Explodes when it merges";

fn word(driver: &Driver, word: &str) -> Vec2 {
    let boxes = driver.app.frame().texts().filter_map(|text| {
        let start = text.content().find(word)?;
        text.boxes(start..start + word.len()).next()
    });
    let first: Vec<Rect> = boxes.collect();
    first[0].center() * driver.unit()
}

/// A market that offers only a mod's card, which has no portrait, with `fruit` as its `fruit.toml`.
fn market(fruit: &str) -> Recorder {
    let card = "[[card]]\nid = 'match'\nname = 'Match'\nkind = 'sprite'\nrarity = 'mythic'\n\
                price = 1\npower = 1\nguard = 1\nlevel = 1\nfamily = 'blast'\n\
                emblem = ['flame', 'rock']\nline = 'Zap: drops are lit.'\n\
                [[card.effect]]\non = 'drop'\ndo = [{ mark = { as = 'lit' } }]";
    let harvest = "quotas = [1]\n[odds]\ncommon = 0\nuncommon = 0\nrare = 0\n[shop]\noffers = 8";
    let files = [
        ("match.toml", card),
        ("harvest.toml", harvest),
        ("fruit.toml", fruit),
    ];
    let content = pomona_rules::Content::with_mods(files.map(Into::into).into()).unwrap();
    first_shop(content, &[])
}

#[test]
fn a_keyword_explains_itself_to_the_mouse_and_the_finger_and_buys_nothing() {
    for read in [Driver::point, Driver::click_at, Driver::tap_at] {
        let mut driver = Driver::on(ScreenId::Shop, Some(market("")));
        driver.settle();
        let before = driver.run().hash();
        let is_explained = |driver: &Driver| driver.texts().iter().any(|it| it.starts_with(LIT));
        assert!(!is_explained(&driver));
        let at = word(&driver, "lit.");
        read(&mut driver, at);
        assert!(is_explained(&driver));
        assert_eq!(driver.run().hash(), before);
    }
}

#[test]
fn a_mark_that_a_mod_changes_is_explained_by_its_new_rule() {
    let fruit = "[[effect]]\nfruit = { mark = 'lit', stat = 'points', by = 777 }";
    let mut driver = Driver::on(ScreenId::Shop, Some(market(fruit)));
    driver.settle();
    driver.point(word(&driver, "lit."));
    assert!(driver.shows("777") && !driver.shows(LIT));
}

#[test]
fn the_keys_find_a_cards_keywords_at_the_foot_of_its_tip() {
    let mut session = rich_shop(&["short_fuse"]);
    let next = pomona_rules::Command::NextRound;
    session.apply(&next, &mut Vec::new()).unwrap();
    let mut driver = Driver::on(ScreenId::Play, Some(session));
    driver.key(Key::Tab);
    assert!(!driver.shows(LIT));
    driver.reach("hud-slot:0", Driver::arrow);
    assert!(driver.shows(&format!("Lit: {LIT}")));
}
