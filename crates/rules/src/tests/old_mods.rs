//! A mod that the first release loaded still loads and plays, whatever the game has gained since.

use std::fs;
use std::path::Path;

use super::mods::CARD;
use super::*;
use crate::effects::Kind;

pub(super) fn tonic(id: &str) -> String {
    format!(
        "[[card]]\nid = '{id}'\nname = 'T'\nkind = 'tonic'\nrarity = 'common'\nprice = 3\n\
        emblem = ['leaf', 'sun']\neffect = [{{ on = 'use', do = [{{ coins = 1 }}] }}]\n"
    )
}

fn sprite(id: &str) -> String {
    CARD.replace("quince", id)
}

/// The least that the release took as an entry of each list but cards and recipes.
fn plain(list: &str, id: &str) -> String {
    let effect = "effect = [{ bucket = { stat = 'points', by = 1 } }]";
    let more = match list {
        "weather" => format!("look = 'rain'\n{effect}"),
        "upgrade" => format!("category = 'bees'\nbase = 0\n{effect}"),
        "bucket" => "text = ''\noutline = [[-170, 520], [-170, 0], [170, 0], [170, 520]]".into(),
        "category" => String::new(),
        _ => effect.to_owned(),
    };
    format!("[[{list}]]\nid = '{id}'\nname = 'Mine'\n{more}\n")
}

fn load(name: &str, text: &str) -> Arc<Content> {
    Content::with_mods(vec![(name, text).into()]).unwrap_or_else(|errors| panic!("{errors}"))
}

/// Starts every challenge, and every kit at the highest stake, and takes the last through a save.
fn assert_playable(content: &Arc<Content>) {
    let stake = (content.stakes().len() - 1) as u8;
    let begin = |kit: &Kit| {
        start(
            content,
            Setup {
                stake,
                ..setup(&kit.id, &[])
            },
        )
    };
    for challenge in content.challenges() {
        let challenge = Some(challenge.id.clone());
        let setup = Setup {
            challenge,
            ..Setup::harvest(1)
        };
        wait(&mut start(content, setup), 2);
    }
    let mut games: Vec<_> = content.kits().iter().map(begin).collect();
    let (mut game, mut dice) = (games.pop().unwrap(), dice(1));
    (0..40).for_each(|_| fumble(&mut game, &mut dice));
    let resumed = Recorder::from_bytes(&game.to_bytes()).unwrap();
    assert_eq!(resumed.run().hash(), game.run().hash());
}

fn released_content() -> Mod {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/v1/content");
    let entries = [root.join("cards"), root].map(|folder| fs::read_dir(folder).unwrap());
    let files = entries.into_iter().flatten().filter_map(|entry| {
        let entry = entry.unwrap();
        Some((
            entry.file_name().into_string().ok()?,
            fs::read_to_string(entry.path()).ok()?,
        ))
    });
    Mod::new("released", files)
}

/// A recipe for two cards counts too, since it may be what settles a tie between two of a mod's.
#[test]
fn all_that_a_mod_could_name_is_still_there() {
    let (released, built_in) = (released_content(), Content::built_in());
    let (stack, changes) = Stack::default().lay(&released).unwrap();
    let mut lost = changes.added;
    lost.retain(|(kind, id)| {
        *kind != "recipe" || id.split(" + ").all(|it| built_in.find_card(it).is_ok())
    });
    assert_eq!(lost, []);
    for (_, was) in stack.content().cards() {
        let is = built_in.card(built_in.find_card(&was.id).unwrap());
        assert_eq!((is.kind, is.family), (was.kind, was.family), "{}", was.id);
        let in_pack = |(_, card): (_, &CardDef)| card.pack == was.pack;
        assert!(built_in.cards().any(in_pack), "{}", was.id);
    }
}

#[test]
fn any_built_in_id_may_be_a_mod_s_card_of_another_kind_or_family() {
    let built_in = Content::built_in();
    for third in 0..3 {
        let cards = built_in.deck().iter().skip(third).step_by(3);
        let other = |(card, turn): (&CardDef, u32)| match card.kind {
            Kind::Sprite if turn % 2 == 0 => tonic(&card.id),
            Kind::Sprite | Kind::Tonic | Kind::Snare => sprite(&card.id),
        };
        let content = load("a.toml", &cards.zip(0..).map(other).collect::<String>());
        assert!(content.fusion().recipes().len() < built_in.fusion().recipes().len());
        assert_playable(&content);
    }
}

#[test]
fn any_other_built_in_id_may_be_a_mod_s_too() {
    let built_in = Content::built_in();
    for list in ["weather", "bucket", "kit", "stake", "category", "upgrade"] {
        let subjects = built_in.subjects().iter();
        let ids = subjects.filter_map(|it| it.strip_prefix(list)?.strip_prefix('-'));
        let text: String = ids.map(|id| plain(list, id)).collect();
        assert!(!text.is_empty());
        assert_playable(&load("a.toml", &text));
    }
}

#[test]
fn a_mod_s_kit_is_locked_only_if_the_release_would_have_locked_it() {
    let (built_in, released) = (
        Content::built_in(),
        Content::with_stack(&[released_content()]),
    );
    let text: String = built_in
        .kits()
        .iter()
        .map(|it| plain("kit", &it.id))
        .collect();
    let (content, fresh) = (load("a.toml", &text), Profile::default());
    let locked = |content: &Content| {
        let kits = content.kits().iter().map(|kit| kit.id.clone());
        kits.filter(|id| !fresh.has_kit(content, id))
            .collect::<Vec<_>>()
    };
    let mut then = locked(&released.unwrap());
    then.retain(|id| {
        released_content()
            .files
            .iter()
            .any(|it| it.text.contains(&format!("kit = \"{id}\"")))
    });
    assert!(locked(&built_in).len() > then.len());
    assert_eq!(locked(&content), then);
}

#[test]
fn a_mod_may_empty_a_pack_or_hang_a_built_in_category_under_its_own() {
    let built_in = Content::built_in();
    let packed = built_in.deck().iter().filter(|card| card.pack.is_some());
    let mut text: String = packed.map(|card| sprite(&card.id)).collect();
    text += &[plain("category", "loft"), plain("category", "bees")].concat();
    let content = load("a.toml", &(text + "parent = 'loft'"));
    assert_eq!(
        content.category("bees").unwrap().parent.as_deref(),
        Some("loft")
    );
    assert_playable(&content);
}

#[test]
fn a_mod_s_recipe_wins_every_tie_with_ours() {
    let built_in = Content::built_in();
    let table = built_in.fusion();
    let ours = table
        .recipes()
        .iter()
        .find_map(|recipe| match recipe.inputs {
            [fusion::Side::Card(card), family @ fusion::Side::Family(_)] => Some((card, family)),
            _ => None,
        });
    let (card, family) = ours.unwrap();
    let (own_family, family) = (
        built_in.card(card).family.unwrap().id(),
        table.side_name(family),
    );
    let cards = sprite("quince").replace("bloom", family) + &sprite("prize");
    let same_sides = format!("'family:{family}', 'card:{}'", built_in.card(card).id);
    for inputs in [format!("'quince', '{own_family}'"), same_sides] {
        let content = load(
            "a.toml",
            &format!("{cards}[[recipe]]\ninputs = [{inputs}]\nresult = 'prize'"),
        );
        let [quince, prize] = ["quince", "prize"].map(|id| content.find_card(id).unwrap());
        assert_eq!(content.fusion().fuse(card, quince).unwrap().card, prize);
    }
}

/// The release's limits counted its own entries, so no mod of the time added as many as this.
#[test]
fn a_mod_may_add_as_many_as_the_release_held_in_all() {
    let mut text: String = (0..1000).map(|it| sprite(&format!("c{it}"))).collect();
    for it in 0..5000 {
        let (a, b) = (it / 100, 100 + it % 100);
        text += &format!("[[recipe]]\ninputs = ['c{a}', 'c{b}']\nresult = 'c999'\n");
    }
    let limits = [
        ("weather", 100),
        ("bucket", 100),
        ("kit", 100),
        ("stake", 100),
        ("category", 100),
        ("upgrade", 200),
    ];
    for (list, limit) in limits {
        text.extend((0..limit).map(|it| plain(list, &format!("m{it}"))));
    }
    assert_playable(&load("a.toml", &text));
    let kits: String = (0..=100)
        .map(|it| plain("kit", &format!("m{it}")))
        .collect();
    let errors = Content::with_mods(vec![("a.toml", kits).into()]).unwrap_err();
    assert!(
        errors
            .to_string()
            .contains("over the limit of 100 `[[kit]]`")
    );
}

/// Every round here ends a month, and so has a pest or the finale.
#[test]
fn a_pest_s_round_ends_under_any_old_figures() {
    let tiers = |radius| format!("[[tier]]\nradius = {radius}\n").repeat(8);
    for months in [1, 2] {
        for fruit in [
            "dealt = [0, 0]\neffect = []",
            "drop_height = 900\nceiling = 1200",
            &tiers(8),
            &tiers(110),
        ] {
            let harvest = format!("months = {months}\nrounds_a_month = 1\ndrops = 6\nquotas = [1]");
            let files = vec![
                ("harvest.toml", &*harvest).into(),
                ("fruit.toml", fruit).into(),
            ];
            let mut game = start(&Content::with_mods(files).unwrap(), Setup::harvest(1));
            finish_run(&mut game);
            assert!(game.replay().verify().unwrap().verified);
        }
    }
}

#[test]
fn no_new_key_contradicts_the_extremes_of_the_old_ones() {
    let tiers = |radius| format!("[[tier]]\nradius = {radius}\n").repeat(8);
    let least = "months = 1\nrounds_a_month = 1\ndrops = 1\nquotas = [1]\nmost_extra_drops = 0\n\
        hand = { slots = 1, pockets = 1 }\nshop.offers = 1\ncoins.start = 0";
    let most = "months = 100\nrounds_a_month = 12\ndrops = 1000\nquotas = [1]\nquota_growth = 10\n\
        hand = { slots = 8, pockets = 4 }\nshop = { offers = 8, sprites_at_least = 99 }";
    for (name, text) in [
        ("harvest.toml", least),
        ("harvest.toml", most),
        (
            "harvest.toml",
            "quotas = [1]\n[odds]\nsprite = 0\ntonic = 0\nsnare = 0",
        ),
        ("fruit.toml", "dealt = [0, 0]\neffect = []\npreview = 0"),
        (
            "fruit.toml",
            "dealt = [7, 7]\ndrop_height = 600\nceiling = 710\nline_below_rim = 150",
        ),
        ("fruit.toml", &tiers(8)),
        ("fruit.toml", &tiers(110)),
        (
            "fusion.toml",
            "exclude_inputs = false\nsymmetric = false\nstars = []",
        ),
    ] {
        assert_playable(&load(name, text));
    }
}
