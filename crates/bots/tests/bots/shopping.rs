//! What the bots make of the order of slots, twins and grafts, with cards that they have never met.

use pomona_bots::{Bot, Strategy, Style};
use pomona_rules::{Command, Content, Event, ModFile, Phase, Run, Setup, Ware};

const THINKERS: [Strategy; 2] = [Strategy::Greedy, Strategy::Search];

const CARDS_ONLY: &str = "shop = { packs = 0, edits = 0, tools = 0, rank_step = 999 }";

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
    let penniless = "coins = { start = 0, wage = 0, unused_drops_a_coin = 99, overshoot_cap = 0 }";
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
            let mut run = first_shop(
                &dealt,
                &format!("coins.start = 60\nodds.held_card = 0\n{CARDS_ONLY}"),
            );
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
            &format!(
                "coins.start = 30\nodds.held_card = 255\nodds.held_family = 100\n{CARDS_ONLY}"
            ),
        );
        let command = Bot::new(Style::new(strategy), 1).decide(&run);
        assert!(
            matches!(command, Some(Command::BuyOnto { slot: 0, .. })),
            "{strategy}: {command:?}"
        );
    }
}

/// All that the bot does before it leaves the shop.
fn visit(run: &mut Run, strategy: Strategy, seed: u64) -> Vec<Event> {
    let (mut bot, mut events) = (Bot::new(Style::new(strategy), seed), Vec::new());
    while run.shop().is_some() {
        bot.step(run, &mut events);
    }
    events
}

#[test]
fn more_ranks_are_bought_for_the_sprite_that_scores() {
    for strategy in THINKERS {
        let no_sprites = "odds.sprite = 0\nshop = { packs = 0, edits = 0, tools = 0 }";
        let mut run = first_shop(
            &["dud", "doubler"],
            &format!("coins.start = 30\n{no_sprites}"),
        );
        visit(&mut run, strategy, 1);
        let ranks = ["dud", "doubler"].map(|id| run.hand().rank(id));
        // A dud's rank is worth a little, since a fusion can carry it to a better card.
        assert!(ranks[0] < ranks[1], "{strategy}: {ranks:?}");
    }
}

#[test]
fn every_bot_buys_every_kind_of_ware_and_picks_from_a_pack() {
    let shop = first_shop(&["doubler", "dud"], "coins.start = 300\nshop.packs = 3");
    for (strategy, markets) in [
        (Strategy::Random, 80),
        (Strategy::Greedy, 4),
        (Strategy::Search, 4),
    ] {
        let (mut run, mut events) = (shop.clone(), Vec::new());
        // Random often leaves at once, so it has many tries at one market.
        for seed in 0..markets {
            events.extend(visit(&mut run, strategy, seed));
            if strategy == Strategy::Random {
                run = shop.clone();
            }
            let mut bot = Bot::new(Style::new(Strategy::Greedy), seed);
            bot.play_until(&mut run, |run| run.shop().is_some());
        }
        let bought = |is_it: fn(Ware) -> bool| {
            (events.iter()).any(|it| matches!(*it, Event::WareBought { ware, .. } if is_it(ware)))
        };
        assert!(bought(|it| matches!(it, Ware::Pack(_))), "{strategy}");
        assert!(bought(|it| matches!(it, Ware::Edit(_))), "{strategy}");
        assert!(bought(|it| matches!(it, Ware::Tool(_))), "{strategy}");
        assert!(
            events.iter().any(|it| matches!(it, Event::Picked { .. })),
            "{strategy}"
        );
    }
}
