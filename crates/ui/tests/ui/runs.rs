//! Runs to open screens on. Their figures are set here, so that tuning cannot break a test.

use std::sync::{Arc, LazyLock};

use pomona_rules::{CardDef, Command, Content, Phase, Recorder, Run, RunId, Setup};

/// The built-in content with one-drop rounds that cannot be lost, and `more` of `harvest.toml`.
pub(crate) fn easy_content(more: &str) -> Arc<Content> {
    let harvest = format!("quotas = [1]\nquota_growth = 1\n{more}");
    Content::with_mods(vec![("harvest.toml".to_owned(), harvest).into()]).expect("the mod is sound")
}

static RICH: LazyLock<Arc<Content>> = LazyLock::new(|| easy_content("[coins]\nstart = 500"));

pub(crate) fn begin(content: Arc<Content>, setup: Setup) -> Recorder {
    let id = RunId {
        started: 0,
        nonce: setup.seed,
    };
    Recorder::new(Run::new(content, setup).expect("the setup is sound"), id)
}

pub(crate) fn dealt(setup: Setup, cards: &[&str]) -> Setup {
    Setup {
        dealt: cards.iter().map(|&id| id.to_owned()).collect(),
        ..setup
    }
}

/// Sprites of the tests' own, so that redesigning the game's does not move a test's figures.
const OWN_CARDS: [(&str, &str, &str); 6] = [
    ("Mirror", "", "{ copies = { of = 'right', by = 2 } }"),
    (
        "Adder",
        "Adds [points] points.",
        "{ on = 'merge', do = [{ points = 100 }] }",
    ),
    (
        "Booster",
        "Adds [mult] mult.",
        "{ on = 'merge', do = [{ mult = 3 }] }",
    ),
    (
        "Doubler",
        "Times [multiply] mult.",
        "{ on = 'merge', do = [{ multiply = 1 }] }",
    ),
    (
        "Lefty",
        "",
        "{ on = 'merge', if = [{ in = 'left' }], do = [{ points = 1 }] }",
    ),
    (
        "Painter",
        "",
        "{ on = 'drop', do = [{ mark = { as = 'target' } }] }",
    ),
];

/// The built-in content with [`OWN_CARDS`], whose ids are their names in lower case. It deals
/// only blueberries, and any merge clears a round.
pub(crate) fn own_content() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        let cards = OWN_CARDS.map(|(name, line, effect)| {
            let id = name.to_lowercase();
            format!(
                "[[card]]\nid = '{id}'\nname = '{name}'\nline = '{line}'\neffect = [{effect}]\n\
                 kind = 'sprite'\nrarity = 'rare'\nprice = 9\nlevel = 1\nfamily = 'prism'\n\
                 emblem = ['eye', 'prism']\n"
            )
        });
        let streak = "streak = { bullseye = 2, miss = 1, most = 8, step = 0.5 }";
        let files = [
            ("own.toml", cards.concat()),
            ("fruit.toml", format!("dealt = [0, 0]\n{streak}")),
            (
                "harvest.toml",
                "quotas = [1]\n[coins]\nstart = 500".to_owned(),
            ),
        ];
        Content::with_mods(files.map(Into::into).into()).expect("the mod is sound")
    });
    CONTENT.clone()
}

/// Drops fruit in the middle for as long as the round lasts.
pub(crate) fn play_round(session: &mut Recorder) {
    while session.run().phase() == Phase::Playing {
        if session.run().ticks().is_multiple_of(50) {
            session.apply(&Command::Drop { x: 0 }, &mut Vec::new()).ok();
        }
        session.tick(&mut Vec::new());
    }
}

/// The first shop, with plenty of coins and the `dealt` cards.
pub(crate) fn rich_shop(dealt: &[&str]) -> Recorder {
    first_shop(RICH.clone(), dealt)
}

pub(crate) fn first_shop(content: Arc<Content>, dealt: &[&str]) -> Recorder {
    shop_on(content, Setup::harvest(1), dealt)
}

pub(crate) fn shop_on(content: Arc<Content>, setup: Setup, dealt: &[&str]) -> Recorder {
    let mut session = begin(content, self::dealt(setup, dealt));
    play_round(&mut session);
    assert_eq!(session.run().phase(), Phase::Shop);
    session
}

/// A Harvest of one round, won.
pub(crate) fn won() -> Recorder {
    let mut session = begin(
        easy_content("months = 1\nrounds_a_month = 1"),
        Setup::harvest(1),
    );
    play_round(&mut session);
    session
}

/// The ids of three sprites that meet the ritual of `tonic`.
pub(crate) fn ritual_inputs(tonic: &CardDef) -> [String; 3] {
    let content = Content::built_in();
    tonic
        .ritual
        .as_ref()
        .expect("it is a ritual")
        .inputs
        .each_ref()
        .map(|side| {
            let fits = |card: &&CardDef| {
                card.id == *side
                    || card
                        .family
                        .is_some_and(|family| family.id() == side.as_str())
            };
            content
                .cards()
                .map(|(_, card)| card)
                .find(fits)
                .expect("a ritual can be met")
                .id
                .to_string()
        })
}
