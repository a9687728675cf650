//! What the bots make of the order of slots, twins and grafts, with cards that they have never met.

use pomona_bots::{Bot, Strategy, Style};
use pomona_rules::{Command, Content, ModFile, Phase, Run, Setup};

const THINKERS: [Strategy; 2] = [Strategy::Greedy, Strategy::Search];

fn sprite(id: &str, action: &str) -> String {
    format!(
        "[[card]]\nid = '{id}'\nname = '{id}'\nkind = 'sprite'\nrarity = 'common'\nprice = 4\n\
        level = 1\nfamily = 'honey'\nemblem = ['coin', 'web']\n\
        effect = [{{ on = 'merge', do = [{{ {action} }}] }}]\n"
    )
}

/// The first shop of a Harvest in which these cards fill the slots. `harvest` is more of its file.
fn first_shop(dealt: &[&str], harvest: &str) -> Run {
    let cards = [
        sprite("adder", "mult = 3"),
        sprite("doubler", "multiply = 1"),
        sprite("dud", "points = 0.001"),
    ];
    let harvest = format!("quotas = [2000]\nhand.slots = {}\n{harvest}", dealt.len());
    let files = [("cards.toml", cards.concat()), ("harvest.toml", harvest)];
    let files = files.map(|(name, text)| ModFile {
        name: name.into(),
        text,
    });
    let setup = Setup {
        dealt: dealt.iter().map(|&id| id.into()).collect(),
        ..Setup::harvest(1)
    };
    let mut run = Run::new(Content::with_mods(files.into()).unwrap(), setup).unwrap();
    Bot::new(Style::new(Strategy::Greedy), 1).play_until(&mut run, |run| run.shop().is_some());
    assert_eq!(run.phase(), Phase::Shop);
    run
}

#[test]
fn an_adder_is_moved_to_the_left_of_a_multiplier() {
    let penniless = "coins = { start = 0, wage = 0, unused_drops_a_coin = 99 }";
    for strategy in THINKERS {
        let mut run = first_shop(&["doubler:9", "adder:9"], penniless);
        Bot::new(Style::new(strategy), 1).play_until(&mut run, |run| run.shop().is_none());
        let ids = run
            .slots()
            .iter()
            .map(|it| run.content().card(it.card).id.as_str());
        assert_eq!(ids.collect::<Vec<_>>(), ["adder", "doubler"], "{strategy}");
    }
}

#[test]
fn the_graft_that_scores_is_kept() {
    for strategy in THINKERS {
        for dealt in [["dud:2", "doubler:2"], ["doubler:2", "dud:2"]] {
            let mut run = first_shop(&dealt, "coins.start = 60\nodds.held_card = 0");
            let mut bot = Bot::new(Style::new(strategy), 1);
            // Search may rightly sell the dud, so it is only held to never keeping it.
            bot.play_until(&mut run, |run| {
                run.shop().is_none() || run.slots().len() == 1
            });
            let kept = run.slots().iter().flat_map(|held| held.effects());
            let kept: Vec<_> = kept
                .map(|(it, _)| run.content().card(it).id.as_str())
                .collect();
            assert!(
                kept.contains(&"doubler") && !kept.contains(&"dud"),
                "{strategy}: {kept:?}"
            );
        }
    }
}

#[test]
fn a_twin_is_bought_onto_its_card_when_the_slots_are_full() {
    for strategy in THINKERS {
        let run = first_shop(
            &["doubler:5"],
            "coins.start = 30\nodds.held_card = 255\nodds.held_family = 100",
        );
        let command = Bot::new(Style::new(strategy), 1).decide(&run);
        assert!(
            matches!(command, Some(Command::BuyOnto { slot: 0, .. })),
            "{strategy}: {command:?}"
        );
    }
}
