//! The fusion bench: the board of pairs, the choice of graft, the reason and the reveal.

mod layout;

use pomona_rules::effects::Kind;
use pomona_rules::fusion::Reason;
use pomona_rules::{CardId, CardStage, Command, Content, Graft, Phase, Recorder, Setup};
use pomona_ui::{Key, ScreenId, Settings, Start};

use crate::driver::{CHOOSERS, Driver, start};
use crate::runs::{
    begin, easy_content, first_shop, own_content, play_round, rich_shop, ritual_inputs,
};

/// Long enough for any reveal.
const REVEAL: f32 = 3.5;

fn bench(cards: &[&str]) -> Driver {
    Driver::on(ScreenId::Fusion, Some(first_shop(own_content(), cards)))
}

fn id(card: CardId) -> String {
    Content::built_in().card(card).id.to_string()
}

fn name(driver: &Driver, card: CardId) -> String {
    driver.run().content().card(card).name.clone()
}

fn kept(driver: &Driver) -> Option<(String, u8)> {
    let Graft { card, rank } = driver.run().slots()[0].graft?;
    Some((driver.run().content().card(card).id.to_string(), rank))
}

/// A test card, the two cards of an evolution, and the twin of the first.
fn mixed_hand() -> (Driver, CardId) {
    let evolution = own_content().evolutions()[0];
    let [a, b] = evolution.inputs.map(id);
    (bench(&["adder", &a, &b, "adder"]), evolution.result)
}

fn ritual_shop() -> Recorder {
    let content = Content::built_in();
    let mut rituals = content.deck().iter().filter(|card| card.ritual.is_some());
    let tonic = rituals.find(|tonic| matches!(ritual_inputs(tonic), [a, b, _] if a != b));
    let tonic = tonic.expect("one takes different sprites");
    let [a, b, c] = ritual_inputs(tonic);
    rich_shop(&[&a, &b, &c, &tonic.id])
}

#[track_caller]
fn assert_shows(driver: &Driver, parts: &[&str]) {
    for part in parts {
        assert!(driver.shows(part), "no `{part}` in {:?}", driver.texts());
    }
}

#[test]
fn every_pair_of_the_most_slots_shows_its_result_and_looking_costs_nothing() {
    let content = easy_content("[hand]\nslots = 8");
    let sprites: Vec<_> = content
        .fusion()
        .sprites()
        .step_by(7)
        .take(8)
        .map(id)
        .collect();
    let dealt: Vec<_> = sprites.iter().map(String::as_str).collect();
    let mut driver = Driver::on(ScreenId::Fusion, Some(first_shop(content, &dealt)));
    let hash = driver.run().hash();
    for (a, b) in (0..8).flat_map(|a| (a + 1..8).map(move |b| (a, b))) {
        let fusion = driver.run().preview_fusion(&[a, b]).expect("they fuse");
        let step = fusion.steps[0];
        let [left, right, made] = [step.left, step.right, step.card].map(|it| name(&driver, it));
        driver.click(&format!("Slots {} and {}", a + 1, b + 1));
        assert_shows(&driver, &[&format!("{left} + {right} = {made}")]);
        assert!(driver.texts().contains(&made));
        driver.assert_legible();
    }
    assert_eq!(driver.run().hash(), hash);
}

#[test]
fn it_opens_on_an_evolution_and_each_device_can_choose_another_pair() {
    for choose in CHOOSERS {
        let (mut driver, result) = mixed_hand();
        let evolves = format!("evolve into {}", name(&driver, result));
        assert_shows(&driver, &[&evolves, "Evolve"]);
        choose(&mut driver, "Slots 1 and 4");
        assert_shows(&driver, &["rank 1 and rank 1 make rank 2"]);
        assert!(!driver.shows(&evolves) && driver.find("Graft 1").is_none());
        choose(&mut driver, "bench-confirm");
        assert_eq!((driver.run().slots()[0].rank, kept(&driver)), (2, None));
    }
}

#[test]
fn each_device_picks_one_of_four_grafts_and_gets_the_one_shown() {
    let choices = [
        (
            "adder",
            2,
            "Adder stays as a graft. It shares the new card's slot, so its rank is halved, from 3 to 2.",
        ),
        ("doubler", 3, "Doubler stays. It is a graft already"),
        ("booster", 1, "halved, from 2 to 1."),
        ("lefty", 1, "Lefty stays. It is a graft already"),
    ];
    for (index, (choose, (id, rank, said))) in CHOOSERS.into_iter().zip(choices).enumerate() {
        let mut driver = bench(&["adder:3+doubler:3", "booster:2+lefty"]);
        assert_shows(
            &driver,
            &["Adds 200 points.", "Times 4 mult.", "Adds 3 mult."],
        );
        choose(&mut driver, &format!("bench-graft:{index}"));
        assert_shows(&driver, &[said, "The other 3 effects are lost."]);
        choose(&mut driver, "bench-confirm");
        driver.wait(REVEAL);
        assert_eq!(kept(&driver), Some((id.to_owned(), rank)));
        let graft = driver.run().slots()[0].graft.expect("one is kept");
        let title = format!("Graft: {} · rank {rank}", name(&driver, graft.card));
        assert_shows(&driver, &[&title]);
    }
}

#[test]
fn a_pair_shows_its_families_and_names_the_effect_that_is_lost() {
    let mut driver = bench(&["adder", "booster:4"]);
    let words = [
        "Prism family · rank 4",
        "it keeps working",
        "Booster is lost",
    ];
    assert_shows(&driver, &words);
    driver.key(Key::Tab);
    assert_shows(&driver, &["from 4 to 2", "Adder is lost"]);
}

#[test]
fn twins_past_the_top_rank_are_warned_of_the_loss() {
    assert_shows(&bench(&["adder:6", "adder:4"]), &["ranks stop at 9"]);
    assert_shows(&bench(&["adder:6", "adder:3"]), &["make rank 9"]);
}

#[test]
fn a_chain_picks_its_graft_at_the_end_and_a_new_pick_starts_the_choice_again() {
    let mut driver = bench(&["adder+mirror", "booster+lefty", "doubler+painter"]);
    driver.click("Slot 3");
    let chain = driver.run().preview_fusion(&[0, 1, 2]).expect("they fuse");
    let [first, third] = [0, 2].map(|at| format!("{} stays", name(&driver, chain.grafts[at].card)));
    driver.click("Graft 3");
    assert_shows(&driver, &[&third]);
    driver.click("Slot 3");
    driver.click("Slot 3");
    assert_shows(&driver, &[&first]);
    // One step back from the first choice is the last.
    driver.key(Key::Char('q'));
    driver.click("Confirm");
    assert_eq!(kept(&driver), Some(("painter".to_owned(), 1)));
}

#[test]
fn a_chain_gives_the_card_that_it_showed_step_by_step() {
    let mut driver = bench(&["adder", "booster", "doubler"]);
    let coins = driver.run().coins();
    let preview = driver.run().preview_fusion(&[2, 0, 1]).expect("they fuse");
    for label in ["Clear", "Slot 3", "Slot 1", "Slot 2", "Figures"] {
        driver.click(label);
    }
    for step in &preview.steps {
        let heads = (0..5).filter_map(|it| driver.find(&format!("bench-figures-card:{it}")));
        let heads: Vec<_> = heads.map(|head| head.label.clone()).collect();
        assert_eq!(
            heads,
            [step.left, step.right, step.card].map(|it| name(&driver, it))
        );
        driver.click("next-page");
    }
    driver.click("close");
    driver.click("Confirm");
    driver.wait(REVEAL);
    assert_shows(&driver, &[&name(&driver, preview.card)]);
    driver.click("Keep it");
    assert_eq!(driver.app.screen(), ScreenId::Shop);
    assert!(matches!(driver.run().slots(), [held] if held.card == preview.card));
    assert_eq!(driver.run().coins(), coins - preview.fee);
}

#[test]
fn the_figures_are_a_step_away_for_each_device_and_nothing_is_fused_behind_them() {
    for choose in CHOOSERS {
        let mut driver = bench(&["adder:2", "booster"]);
        let step = driver
            .run()
            .preview_fusion(&[0, 1])
            .expect("they fuse")
            .steps[0];
        assert!(matches!(step.hint.reason, Reason::General { .. }));
        assert!(driver.shows("No recipe fits") && !driver.shows("Guard"));
        choose(&mut driver, "Figures");
        let words = [
            "Guard",
            "lifts the overflow line",
            "Likeness",
            "change nothing in play",
            "worth 27 in coins",
        ];
        assert_shows(&driver, &words);
        driver.key(Key::Char('f'));
        choose(&mut driver, "close");
        assert!(!driver.shows("Guard") && driver.run().slots().len() == 2);
        assert_eq!(driver.app.screen(), ScreenId::Fusion);
    }
}

#[test]
fn a_fee_that_cannot_be_paid_is_explained_beside_the_button() {
    let content = easy_content("[shop]\nfusion_fee = 90");
    let shop = first_shop(content, &["wild_fruit", "cherry_bomb"]);
    let mut driver = Driver::on(ScreenId::Fusion, Some(shop));
    assert!(driver.shows("That costs") && !driver.shows("Frees"));
    driver.assert_legible();
    driver.click("Confirm");
    assert_eq!(driver.run().slots().len(), 2);
}

#[test]
fn a_snare_is_refused_with_the_reason() {
    let content = Content::built_in();
    let snare = content.deck().iter().find(|card| card.kind == Kind::Snare);
    let shop = rich_shop(&["wild_fruit", &snare.expect("there is one").id]);
    let mut driver = Driver::on(ScreenId::Fusion, Some(shop));
    driver.click("Pocket 1");
    assert_shows(&driver, &["is a snare, and only sprites fuse"]);
}

#[test]
fn each_device_previews_and_holds_a_ritual_and_keeps_the_chosen_graft() {
    let shop = ritual_shop();
    let ritual = shop.run().preview_ritual(0).expect("it is met");
    for choose in CHOOSERS {
        let mut driver = Driver::on(ScreenId::Fusion, Some(shop.clone()));
        choose(&mut driver, "Pocket 1");
        assert_shows(&driver, &[&name(&driver, ritual.card), "Frees 2 slots"]);
        choose(&mut driver, "Graft 2");
        choose(&mut driver, "Confirm");
        let made = driver.run().slots()[0];
        assert_eq!(
            (made.card, made.graft),
            (ritual.card, Some(ritual.grafts[1]))
        );
    }
}

#[test]
fn an_evolution_builds_up_unless_it_is_skipped_or_motion_is_reduced() {
    let (mut driver, _) = mixed_hand();
    driver.click("Confirm");
    driver.wait(1.5);
    assert!(driver.find("Keep it").is_none());
    driver.key(Key::Space);
    driver.wait(0.5);
    assert_shows(&driver, &["Evolution!"]);
    assert_eq!(driver.app.screen(), ScreenId::Fusion);

    let settings = Settings {
        reduced_motion: true,
        ..start().settings
    };
    let mut driver = Driver::new(Start {
        settings,
        ..start()
    });
    let [a, b] = Content::built_in().evolutions()[0].inputs.map(id);
    driver.open(ScreenId::Fusion, Some(rich_shop(&[&a, &b])));
    driver.click("Confirm");
    assert_shows(&driver, &["Evolution!", "Keep it"]);
}

/// Only a ranked run is noted, so this plays the built-in content until a shop lets it fuse two
/// sprites that are, or are not, twins.
fn ranked_pair(twins: bool) -> Recorder {
    let content = Content::built_in();
    let kit = content.kits().iter().find(|kit| kit.cards.len() == 1);
    let kit = kit.map(|kit| kit.id.clone());
    let found = (1..400).find_map(|seed| {
        let (kit, harvest) = (kit.clone(), Setup::harvest(seed));
        let mut session = begin(content.clone(), Setup { kit, ..harvest });
        play_round(&mut session);
        while session.run().phase() == Phase::Shop {
            let run = session.run();
            let (slots, graft) = (vec![0, 1], 0);
            if run.check(&Command::Fuse { slots, graft }).is_ok() {
                return Some(session);
            }
            let offer = run
                .shop()?
                .offers
                .iter()
                .position(|offer| match run.slots() {
                    _ if content.card(offer.card).kind != Kind::Sprite => false,
                    [] => true,
                    [held] => (held.card == offer.card) == twins,
                    _ => false,
                });
            let buy = offer.map(|offer| Command::Buy { offer: offer as u8 });
            if buy.is_none_or(|buy| session.apply(&buy, &mut Vec::new()).is_err()) {
                session.apply(&Command::NextRound, &mut Vec::new()).ok()?;
                play_round(&mut session);
            }
        }
        None
    });
    found.expect("some run gets to fuse")
}

#[test]
fn a_first_fusion_is_a_discovery_that_the_almanac_lists_and_a_rank_up_is_neither() {
    for twins in [false, true] {
        let mut driver = Driver::on(ScreenId::Fusion, Some(ranked_pair(twins)));
        driver.click("Confirm");
        driver.wait(REVEAL);
        assert_eq!(driver.shows("Rank up!"), twins);
        assert_eq!(driver.shows("discovery"), !twins);
        let made = name(&driver, driver.run().slots()[0].card);
        driver.open(ScreenId::Almanac, None);
        driver.click("almanac-fusions");
        assert_eq!(driver.shows("1 made") && driver.shows(&made), !twins);
    }
}

#[test]
fn a_result_lies_under_its_later_sprite_and_the_legend_has_only_the_signs_in_use() {
    let driver = bench(&["adder", "booster", "doubler"]);
    let centre = |name| driver.rect(name).center();
    let [first, far, second] = ["Slots 1 and 2", "Slots 1 and 3", "Slots 2 and 3"].map(centre);
    assert_eq!([first.x, far.x], [centre("slot:1").x, centre("slot:2").x]);
    assert!(first.y == far.y && second.x == far.x && second.y > far.y);
    assert!(!driver.shows("Evolution") && !driver.shows("Rank up"));
    assert_shows(&mixed_hand().0, &["Evolution", "Rank up"]);
}

#[test]
fn the_demo_plays_at_the_rank_of_the_result() {
    let driver = &mut Driver::on(ScreenId::Fusion, Some(rich_shop(&["pogo:2", "pogo"])));
    let content = driver.run().content().clone();
    let pogo = content.find_card("pogo").expect("it is built in");
    let best = |rank| {
        let stage = CardStage::at_rank(&content, pogo, rank).expect("it has a stage");
        let mut stage = stage.expect("the stage is sound");
        while stage.step(&mut Vec::new()).expect("it plays") {}
        let merge = stage.run().best_merge().expect("it merges");
        merge.receipt.points().floor().to_string()
    };
    let (ranked, plain) = (best(3), best(1));
    assert_ne!(ranked, plain);
    let mut seen = Vec::new();
    for _ in 0..80 {
        driver.wait(0.1);
        seen.extend(driver.texts());
    }
    assert!(seen.contains(&ranked) && !seen.contains(&plain));
}
