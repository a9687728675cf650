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
    let dealt = dealt.iter().map(|&id| id.to_owned()).collect();
    let mut session = begin(content, Setup { dealt, ..setup });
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
