//! Generated text.

use pomona_effects::{Dec, Mark, Ritual};

use crate::table::{fruit_rules, read};

#[test]
fn decimals_are_written_without_trailing_zeros() {
    let written = [0, 100_000, 650, -50].map(|milli| Dec::from_milli(milli).to_string());
    assert_eq!(written, ["0", "100", "0.65", "-0.05"]);
}

#[test]
fn text_shows_the_values_for_the_copies_held() {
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
            "Each merge: score ×2; score +20% per 100 px fallen (up to 4).",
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
        assert_eq!(read(effects).unwrap().describe(2, &fruit_rules()), text);
    }
}

#[test]
fn the_glossary_explains_the_marks_that_a_card_names() {
    let effects = read("on = 'drop', do = [{ weigh = 1 }, { mark = { as = 'ghost' } }]").unwrap();
    let ghost = "Every ghost fruit passes through all but its twins.";
    assert_eq!(
        effects.glossary(&fruit_rules()),
        [(Mark::Ghost, ghost.to_owned())]
    );
}

#[test]
fn a_ritual_names_its_cards_and_families() {
    let ritual = Ritual {
        inputs: ["pip", "anvil", "gale"].map(Into::into),
        result: "oak".into(),
    };
    let text = "Ritual: give up PIP, an Anvil sprite and a Gale sprite for OAK.";
    assert_eq!(ritual.describe(|id| id.to_uppercase()), text);
}
