//! The sentences that are generated in English.

use pomona_describe::Localized;
use pomona_locale::Locale;
use pomona_rules::effects::{Mark, Status};
use pomona_rules::{Content, Refusal, Ware, bucket};

use crate::{english, read};

#[test]
fn text_shows_the_values_for_the_rank() {
    let content = Content::built_in();
    for (effects, text) in [
        (
            "fruit = { tiers = [0, 2], stat = 'bounce', by = 0.5 } | fruit = { tiers = [0, 2], stat = 'size', by = -0.1 }",
            "Every fruit (cherry or smaller) gets +1 bounce and is 20% smaller.",
        ),
        (
            "on = 'drop', charges = { max = 3, refill = 5 }, do = [{ weigh = 1 }]",
            "Each drop (3 charges, refilled by 5 merges): make the dropped fruit 200% heavier.",
        ),
        (
            "on = 'merge', every = 5, to = { pick = 'lonely' }, do = [{ mark = { as = 'wild', limit = 1 } }]",
            "Every 5 merges: turn a lone fruit wild (2 at most).",
        ),
        (
            "on = 'merge', if = [{ both = { tiers = [2] } }], do = [{ blast = { radius = 200, impulse = 800 } }]",
            "Each merge of two cherries: blast 200 px around the new fruit with force 1600.",
        ),
        (
            "on = 'timer', to = { pick = 'oldest', count = 1 }, do = ['ripen', 'carry', { coins = { flat = 1 } }]",
            "After each drop: raise the 2 oldest fruits by a tier, carry them over their twins and gain 1 coin.",
        ),
        (
            "on = 'merge', do = [{ multiply = 0.5 }] | on = 'merge', do = [{ multiply = { each = 0.1, per = 'fall', step = 100, most = 4 } }]",
            "Each merge: ×2 mult; +20% mult per 100 px fallen (up to 4).",
        ),
        (
            "on = 'use', bucket = { stat = 'wind', by = -100 }, lasts = 1",
            "A wind of 200 blows left for 1 drop.",
        ),
        (
            "bucket = { stat = 'preview', by = { flat = -1 } }",
            "You see 1 fewer coming fruit.",
        ),
        (
            "run = { stat = 'quota', by = 0.1 }",
            "Quotas are 20% higher.",
        ),
    ] {
        assert_eq!(english(&content).effects(&read(effects), 2), text);
    }
}

#[test]
fn the_glossary_explains_the_marks_that_a_card_names() {
    let effects = read("on = 'drop', do = [{ weigh = 1 }, { mark = { as = 'ghost' } }]");
    let ghost = "Every ghost fruit passes through all but its twins.";
    assert_eq!(
        english(&Content::built_in()).glossary(&effects),
        [(Mark::Ghost, ghost.to_owned())]
    );
}

#[test]
fn a_ritual_names_its_cards_and_families() {
    let rite = "[[card]]\nid = 'rite'\nname = 'Rite'\nkind = 'tonic'\nrarity = 'rare'\nprice = 1\n\
        emblem = ['leaf', 'sun']\nritual = { inputs = ['pogo', 'anvil', 'gale'], result = 'midas' }";
    let content = Content::with_mods(vec![("a.toml", rite).into()]).unwrap();
    assert_eq!(
        english(&content).card(content.find_card("rite").unwrap(), 1),
        "Ritual: give up Pogo, an Anvil sprite and a Gale sprite for Midas."
    );
}

#[test]
fn a_status_is_a_few_characters() {
    let statuses = [
        Status::Charges { left: 2, max: 3 },
        Status::Recharging { left: 1, of: 5 },
        Status::Tally(1200),
    ];
    assert_eq!(
        statuses.map(|it| it.localized(Locale::ENGLISH)),
        ["2/3", "in 1 merge", "1,200 so far"]
    );
}

#[test]
fn a_refusal_is_a_sentence() {
    let content = Content::built_in();
    for (refusal, text) in [
        (
            Refusal::TooDear { price: 9, coins: 8 },
            "That costs 9, and you have 8.",
        ),
        (
            Refusal::RitualNeeds("gale".into()),
            "The ritual still needs any Gale sprite.",
        ),
        (
            Refusal::RitualNeeds("pogo".into()),
            "The ritual still needs Pogo.",
        ),
        (
            bucket::Refusal::AlreadySwapped.into(),
            "Sorry, you can swap once a drop.",
        ),
    ] {
        assert_eq!(english(&content).refusal(&refusal), text);
    }
}

#[test]
fn every_sprite_reads_differently_at_its_second_rank() {
    let content = Content::built_in();
    for sprite in content.fusion().sprites() {
        assert_ne!(
            english(&content).card(sprite, 1),
            english(&content).card(sprite, 2)
        );
    }
}

#[test]
fn every_kit_and_every_stake_above_the_first_says_what_it_does() {
    let content = Content::built_in();
    let words = english(&content);
    assert!(content.kits().iter().all(|kit| !words.kit(kit).is_empty()));
    assert!(
        content.stakes()[1..]
            .iter()
            .all(|stake| !words.stake(stake).is_empty())
    );
}

#[test]
fn the_modding_guide_s_worked_card_reads_as_it_says() {
    let guide = include_str!("../../../../docs/modding.md");
    let block = guide
        .split("```toml")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let content = Content::with_mods(vec![("a.toml", block).into()]).unwrap();
    let text = english(&content).card(content.find_card("hot_potato").unwrap(), 1);
    assert!(guide.contains(&format!("> {text}\n")), "{text}");
}

#[test]
fn edits_to_the_bag_read_plainly() {
    let content = Content::built_in();
    for (edit, text) in [
        (
            "add = 2, as = 'golden', count = 1",
            "Add 2 golden cherries to the bag.",
        ),
        (
            "add = 'largest'",
            "Add a twin of the largest fruit to the bag.",
        ),
        ("remove = 4", "Take an orange out of the bag."),
        (
            "remove = 'commonest', count = 1",
            "Take 2 fruits of the commonest kind out of the bag.",
        ),
        (
            "mark = 'random', as = 'frozen'",
            "Freeze a random fruit in the bag.",
        ),
        ("ripen = 0", "Grow a blueberry in the bag one size."),
    ] {
        let effects = read(&format!("on = 'use', do = [{{ bag = {{ {edit} }} }}]"));
        assert_eq!(english(&content).effects(&effects, 2), text);
    }
}

#[test]
fn the_market_guide_s_wares_load_and_say_what_they_do() {
    let guide = include_str!("../../../../docs/market.md");
    let block = guide
        .split("```toml")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let content = Content::with_mods(vec![("a.toml", block).into()]).unwrap();
    let wares = [
        Ware::Tool(content.find_tool("gold_pan").unwrap()),
        Ware::Edit(content.find_edit("swap").unwrap()),
        Ware::Pack(content.find_pack("deep_pack").unwrap()),
    ];
    assert_eq!(
        wares.map(|ware| english(&content).ware(ware)),
        [
            "Each round, 1 fruit in your bag turns golden.",
            "Take a blueberry out of the bag and add a rubber cherry to the bag.",
            "Pick one of 5 sprites.",
        ]
    );
}

#[test]
fn targets_that_are_only_looked_for_are_part_of_the_rule() {
    let content = Content::built_in();
    let rule = english(&content).card(content.find_card("trellis").unwrap(), 1);
    assert!(
        rule.contains("Each merge, if it finds the nearest rooted fruit"),
        "{rule}"
    );
}
