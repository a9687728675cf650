//! The written lines.

use pomona_describe::Describer;
use pomona_locale::Locale;
use pomona_rules::{Content, Ware};

fn line(line: &str, effects: &str, rank: u32, tally: u32) -> String {
    let text = format!(
        "[[card]]\nid = 'sloe'\nname = 'Sloe'\nkind = 'sprite'\nrarity = 'rare'\nprice = 9\nlevel = 1\n\
        family = 'bloom'\nemblem = ['leaf', 'sun']\nline = '{line}'\neffect = [{effects}]"
    );
    let content = Content::with_mods(vec![("sloe.toml", text).into()]).unwrap();
    let card = content.find_card("sloe").unwrap();
    Describer::new(Locale::ENGLISH, &content).card_line(card, rank, tally)
}

#[test]
fn values_follow_the_rank_and_the_tally() {
    let effects = "{ on = 'merge', do = [{ points = 600 }, { multiply = 0.25 }, { coins = 0.5 }, \
        { multiply = { each = 0.1, per = 'tally', most = 20 } }] }, { fruit = { stat = 'size', by = -0.1 } }";
    let written = "+[points], ×[multiply], [coins|coin|coins], +[multiply2] each, now ×[multiply2 now], [size%] smaller";
    assert_eq!(
        line(written, effects, 2, 3),
        "+1,200, ×1.5, 1 coin, +0.2 each, now ×1.6, 20% smaller"
    );
    assert_eq!(
        line(written, effects, 4, 99),
        "+2,400, ×2, 2 coins, +0.4 each, now ×9, 40% smaller"
    );
}

#[test]
fn a_card_with_no_line_shows_its_rule() {
    assert_eq!(
        line("", "{ on = 'merge', do = [{ mult = 2 }] }", 2, 0),
        "Each merge: +4 mult."
    );
}

#[track_caller]
fn assert_plain(text: &str) -> usize {
    let words: Vec<_> = text.split_whitespace().collect();
    let is_jargon = |word: &&str| {
        let word = word
            .trim_matches(|it: char| !it.is_alphabetic())
            .to_lowercase();
        ["px", "px/s", "pixels", "force", "tally", "tier", "tiers"].contains(&word.as_str())
    };
    assert!(words.len() <= 20 && !words.iter().any(is_jargon), "{text}");
    words.len()
}

#[test]
fn every_card_has_a_short_line_with_no_engine_units() {
    let content = Content::built_in();
    let describer = Describer::new(Locale::ENGLISH, &content);
    let lengths = content.cards().map(|(id, card)| {
        assert!(!card.line.is_empty(), "{}", card.id);
        assert_plain(&describer.card_line(id, 1, 0))
    });
    let mut lengths: Vec<_> = lengths.collect();
    lengths.sort_unstable();
    assert!(lengths[lengths.len() / 2] <= 12, "{lengths:?}");
}

#[test]
fn weather_kits_stakes_and_upgrades_are_plain_too() {
    let content = Content::built_in();
    let describer = Describer::new(Locale::ENGLISH, &content);
    let weathers = content.weathers().iter().map(|it| describer.weather(it));
    let kits = content.kits().iter().map(|it| describer.kit(it));
    let stakes = content.stakes().iter().map(|it| describer.stake(it));
    weathers
        .chain(kits)
        .chain(stakes)
        .for_each(|it| _ = assert_plain(&it));
    for upgrade in content.upgrades().iter().filter(|it| !it.effect.is_empty()) {
        assert!(assert_plain(&upgrade.line) > 0, "{}", upgrade.id);
    }
}

#[test]
fn a_pests_habit_and_remedy_are_plain_together() {
    let content = Content::built_in();
    let describer = Describer::new(Locale::ENGLISH, &content);
    for pest in content.pests() {
        assert_plain(&format!(
            "{} {}",
            describer.pest(pest),
            describer.remedy(pest)
        ));
    }
}

#[test]
fn wares_are_plain_too() {
    let content = Content::built_in();
    let describer = Describer::new(Locale::ENGLISH, &content);
    let wares = (content.tool_ids().map(Ware::Tool))
        .chain(content.pack_ids().map(Ware::Pack))
        .chain(content.edit_ids().map(Ware::Edit));
    wares.for_each(|ware| _ = assert_plain(&describer.ware(ware)));
}
