use serde_json::{Value, json};

use crate::content::modded_card;
use crate::{Lab, assert_near};

#[test]
fn seeds_count_up_and_a_seed_is_the_same_game_alone_or_scalar() {
    let lab = Lab::new();
    let games = lab.lines("sim --mode classic --seed 7 --runs 2 --max-drops 20 --pace 60");
    assert_eq!([&games[0]["seed"], &games[1]["seed"]], [7, 8]);
    assert_eq!([&games[1]["drops"], &games[1]["ticks"]], [20, 1200]);
    assert_eq!(games[1]["outcome"], "stopped");
    assert_ne!(games[0]["hash"], games[1]["hash"]);
    assert_eq!(
        lab.json("sim --mode classic --seed 8 --max-drops 20 --pace 60 --scalar"),
        games[1]
    );
}

#[test]
fn classic_ends_in_overflow_and_dealt_cards_are_held() {
    let game = Lab::new()
        .json("sim --mode classic --bot random --pace 0 --cards bouncy_berry,heavy_hitter");
    assert_eq!(game["outcome"], "overflow");
    assert_eq!(game["cards"][1]["id"], "heavy_hitter");
}

#[test]
fn aim_and_shopping_are_chosen_apart_and_default_to_the_bots() {
    let lab = Lab::new();
    let game = |flags: &str| lab.json(&format!("sim --max-drops 35 --pace 70 {flags}"));
    assert_eq!(game("--bot random"), game("--aim random --shop random"));
    assert_eq!(game("--aim still"), game("--aim still --aim-x 0"));
    assert_ne!(
        game("--aim still")["hash"],
        game("--aim still --aim-x -75")["hash"]
    );
    assert_eq!(game("--shop none")["cards"], json!([]));
    assert_ne!(game("--shop greedy")["cards"], json!([]));
}

#[test]
fn a_harvest_lists_each_rounds_drops() {
    let lab = Lab::new().with(
        "mod/harvest.toml",
        "drops = 9\nquotas = [1, 1, 900_000_000]",
    );
    let game = lab.json("sim --shop none --content mod");
    let drops = game["drops_by_round"].as_array().unwrap();
    assert_eq!(game["drops_allowed"].as_array().unwrap().len(), 3);
    assert_eq!(
        [&game["drops_allowed"][0], &game["drops_allowed"][1]],
        [9, 9]
    );
    assert_eq!((drops.len(), &drops[2]), (3, &game["drops_allowed"][2]));
    assert_eq!(
        game["drops"],
        drops.iter().filter_map(Value::as_u64).sum::<u64>()
    );
}

#[test]
fn a_sandbox_game_shows_each_cards_graft_and_earnings() {
    let lab = Lab::new().with("mod/card.toml", modded_card("tip", "Tip", 1, 100));
    let flags = "sim --mode sandbox --max-drops 12 --content mod";
    let (bare, game) = (lab.json(flags), lab.json(&format!("{flags} --cards tip:2")));
    assert_eq!(
        (&game["round"], &game["drops_by_round"]),
        (&json!(0), &json!([]))
    );
    assert_eq!(game["cards"][0]["graft"], Value::Null);
    // The card moves no fruit, so it earns the whole difference, but for its power's hundredth.
    let gain = game["score"].as_f64().unwrap() - bare["score"].as_f64().unwrap();
    assert!(gain > 0.0);
    assert_near(&game["cards"][0]["earned"], gain, gain / 50.0);

    let card = &lab.json(&format!("{flags} --cards bouncy_berry:3+tip:2"))["cards"][0];
    assert_eq!(
        (&card["graft"], &card["graft_rank"]),
        (&json!("tip"), &json!(2))
    );
}

#[test]
fn a_game_with_a_dealt_bag_and_tools_reports_them_and_its_replay_verifies() {
    let lab = Lab::new().with("mod/harvest.toml", "coins.start = 40");
    let flags = "--bag 0,2,1 --tools trug,ladder --record game.replay";
    let game = lab.json(&format!("sim --max-drops 1 --content mod {flags}"));
    assert_eq!(game["tools"], json!(["trug", "ladder"]));
    let bag = json!([{"tier": 1, "mark": null, "count": 2}, {"tier": 2, "mark": null, "count": 1}]);
    assert_eq!(game["bag"], bag);
    assert!(game["coins"].as_u64().unwrap() >= 40);
    assert_eq!(game["coins_by_round"], json!([game["coins"]]));
    assert_eq!(lab.json("verify game.replay")["hash"], game["hash"]);
}

#[test]
fn a_lopsided_bag_goes_as_far_as_the_edits_on_sale_and_the_limits_allow() {
    let edit = "[[edit]]\nid = 'apple'\nname = 'Apple'\nprice = 1\ndo = [{ add = 5 }]";
    let apples = |edit: &str| {
        let lab = Lab::new().with("mod/edit.toml", edit);
        let game = lab.json("sim --mode sandbox --max-drops 1 --bag lopsided:5 --content mod");
        let kinds = game["bag"].as_array().unwrap().iter();
        let (apples, all): (Vec<_>, Vec<_>) = kinds.partition(|it| it["tier"] == 5);
        [apples, all].map(|it| it.iter().filter_map(|it| it["count"].as_u64()).sum::<u64>())
    };
    let [most, others] = apples(edit);
    assert!(
        most * 3 <= others * 2 && (most + 1) * 3 > others * 2,
        "{most} to {others}"
    );
    assert_eq!(apples(&format!("{edit}\nodds = 0"))[0], 0);
}

#[test]
fn a_recorded_harvest_verifies_and_a_damaged_one_does_not() {
    let lab = Lab::new();
    let game = lab.json("sim --max-drops 40 --record game.replay");
    assert!(game["round"].as_u64().unwrap() > 1);
    let verdict = lab.json("verify game.replay");
    for key in ["ticks", "score", "hash"] {
        assert_eq!(verdict[key], game[key], "{key}");
    }
    let bytes = lab.read("game.replay");
    lab.with("cut.replay", &bytes[..bytes.len() / 2])
        .refuses("verify cut.replay", &["cut.replay"]);
}

#[test]
fn an_altered_command_fails_verification_at_its_tick() {
    let lab = Lab::new();
    lab.json("sim --mode classic --max-drops 6 --record game.replay");
    let replay = pomona_rules::Replay::from_bytes(&lab.read("game.replay")).unwrap();
    // The bot drops every 120 ticks, from tick 0.
    let forged = replay.with_command(3, pomona_rules::Command::Drop { x: 1 });
    lab.with("forged.replay", forged.to_bytes().as_slice())
        .refuses("verify forged.replay", &["forged.replay", "tick 360"]);
}

#[test]
fn bad_flags_are_refused_with_the_cause() {
    let lab = Lab::new();
    lab.refuses("sim --cards wild_friut", &["wild_friut", "wild_fruit"]);
    lab.refuses("sim --tools trowl", &["trowel"]);
    lab.refuses("sim --bag lopsided:9", &["lopsided[:TIER"]);
    lab.refuses("sim --bag 0,0", &["1 to 200"]);
    lab.refuses("sim --mode classic --bag 5,5", &["Classic"]);
    lab.refuses("sim --bot clever", &["greedy"]);
    lab.refuses("sim --aim none", &["still"]);
    lab.refuses("sim --shop still", &["none"]);
    lab.refuses("sim --kit nothing", &["nothing"]);
    lab.refuses("sim --stake 99", &["--stake"]);
    lab.refuses("sim --mode classic --stake 2", &["harvest"]);
    lab.refuses("sim --runs 2 --record game.replay", &["--runs 1"]);
    lab.refuses("sim --runs 2 --seed 18446744073709551615", &["--seed"]);
    lab.refuses("sim --content nowhere", &["nowhere"]);
}

#[test]
fn a_harvest_lists_its_pests_and_the_finales_phase() {
    let year = "months = 2\nrounds_a_month = 1\nquotas = [1, 1]";
    let lab = Lab::new().with("mod/harvest.toml", year);
    let game = lab.json("sim --bot search --shop none --content mod");
    let [met, beaten] = ["pests_met", "pests_beaten"].map(|it| game[it].as_array().unwrap());
    assert_eq!((met.len(), &met[1..]), (4, &beaten[beaten.len() - 3..]));
    assert_eq!(game["finale_phase"], 3);
    assert_eq!(game["finale_beaten"], true);
    assert_eq!(lab.json("sim --max-drops 1")["finale_phase"], 0);
}
