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
