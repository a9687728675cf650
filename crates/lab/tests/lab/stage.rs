use serde_json::{Value, json};

use crate::Lab;

fn lab(stage: Value) -> Lab {
    Lab::new().with("stage.json", stage.to_string())
}

#[test]
fn two_cherries_merge_and_blast() {
    let fruits = json!([{"tier": 2, "x": -26, "y": 27}, {"tier": 2, "x": 26}]);
    let end = lab(json!({"cards": ["cherry_bomb"], "fruits": fruits})).json("stage stage.json");
    assert_eq!([&end["ticks"], &end["merges"], &end["blasts"]], [300, 1, 1]);
    let fruit = &end["fruits"][0];
    assert_eq!(
        [&fruit["tier"], &fruit["mass"], &fruit["bounce"]],
        [3.0, 1.8, 0.15]
    );
    assert_eq!([&end["over"], &fruit["wild"]], [false, false]);
}

#[test]
fn cues_act_at_their_tick_in_whatever_order_they_are_written() {
    let lab = lab(json!({"ticks": 50, "cards": ["heavy_hitter"], "script": [
        {"tick": 40, "remove_card": "bouncy_berry"},
        {"tick": 10, "drop": {"x": 0, "tier": 1}},
        {"tick": 20, "place": {"tier": 0, "x": 90, "y": 15}},
        {"tick": 30, "add_card": "bouncy_berry"},
    ]}));
    let trace = lab.lines("stage stage.json --trace");
    let after = |tick: usize| &trace[tick - 1];
    assert_eq!(
        (trace.len(), after(50)),
        (50, &lab.json("stage stage.json"))
    );
    let counts = [9, 10, 19, 20].map(|tick| after(tick)["fruits"].as_array().unwrap().len());
    assert_eq!(counts, [0, 1, 1, 2]);
    assert_eq!(
        after(10)["cards"],
        json!([{"id": "heavy_hitter", "rank": 1, "charges": 2}])
    );
    assert_eq!(after(10)["fruits"][0]["mass"], 1.6);
    assert_eq!(
        [29, 30, 40].map(|tick| &after(tick)["fruits"][1]["bounce"]),
        [0.15, 0.65, 0.15]
    );
}

#[test]
fn every_key_is_optional_and_a_byte_order_mark_is_no_matter() {
    let end = Lab::new()
        .with("stage.json", "\u{feff}{}\r\n")
        .json("stage stage.json");
    assert_eq!((&end["score"], &end["fruits"]), (&json!(0), &json!([])));
}

#[test]
fn whole_numbers_may_have_a_point() {
    let with = |one: Value| {
        let script = json!([{"tick": one, "drop": {"tier": one}}]);
        lab(json!({"seed": one, "ticks": one, "fruits": [{"tier": one}], "script": script}))
    };
    assert_eq!(
        with(json!(1.0)).json("stage stage.json"),
        with(json!(1)).json("stage stage.json")
    );
    with(json!(1.5)).refuses("stage stage.json", &["1.5", "line 1"]);
}

#[test]
fn bad_stages_are_named_with_their_cause() {
    for (stage, cause) in [
        (json!({"cards": ["chery_bomb"]}), "cherry_bomb"),
        (
            json!({"script": [{"tick": 900, "add_card": "nothing"}]}),
            "script[0]",
        ),
        (json!({"script": [{"tick": 1}]}), "needs `drop`"),
        (
            json!({"script": [{"tick": 1, "remove_card": "wild_fruit"}]}),
            "tick 1",
        ),
        (json!({"fruits": [{"tier": 8}]}), "tier"),
        (json!({"fruits": [{"x": 1e300}]}), "not within"),
        (json!({"fruits": [{"x": 900}]}), "fruits[0]"),
        (json!({"tics": 1}), "unknown field `tics`"),
        (json!({"ticks": 1_000_001}), "limit"),
    ] {
        lab(stage).refuses("stage stage.json", &["stage.json", cause]);
    }
}

#[test]
fn a_stage_cut_or_corrupted_anywhere_never_panics() {
    let text = br#"{"ticks":9,"fruits":[{"tier":2,"x":-26,"y":27}],"script":[{"tick":3,"drop":{"x":10}}]}"#;
    for at in 0..text.len() {
        let mut flipped = *text;
        flipped[at] ^= 1 << (at % 8);
        let lab = Lab::new()
            .with("cut.json", &text[..at])
            .with("flipped.json", flipped);
        lab.refuses("stage cut.json", &["cut.json"]);
        let status = lab.command("stage flipped.json").output().unwrap().status;
        assert!(matches!(status.code(), Some(0 | 1)), "byte {at}");
    }
}

#[test]
fn a_sandbox_stage_has_a_streak_and_each_receipt_is_printed_once() {
    let lab = lab(
        json!({"mode": "sandbox", "ticks": 120, "cards": ["pogo:2+cherry_bomb"],
        "fruits": [{"tier": 1}], "script": [{"drop": {"x": 3, "tier": 1}}]}),
    );
    let end = lab.json("stage stage.json");
    assert!(end["streak"].as_u64() > Some(0) && end["cards"][0]["graft"] == "cherry_bomb");
    let steps = end["receipts"][0]["steps"].as_array().unwrap();
    assert_eq!(steps[0], json!({"source": "fruit", "points": 40}));
    assert!(steps.contains(&json!({"source": "pogo", "points": 200})));
    assert_eq!(
        [
            &steps[steps.len() - 1]["source"],
            &end["receipts"][0]["total"]
        ],
        [&json!("streak"), &end["score"]]
    );
    let trace = lab.lines("stage stage.json --trace");
    let traced = trace
        .iter()
        .flat_map(|it| it["receipts"].as_array().unwrap());
    assert_eq!(json!(traced.collect::<Vec<_>>()), end["receipts"]);
}

#[test]
fn a_cards_own_stage_is_played_by_name() {
    let line = Lab::new().json("stages cherry_bomb");
    assert!(line["passed"] == true && line["got"] != line["without"]);
}

#[test]
fn a_stage_holds_a_pest_that_a_drop_can_hit() {
    let pest = "[[pest]]\nid = 'fly'\nname = 'Fly'\nline = 'Hums.'\nremedy = 'Hit it.'\nhealth = 3\n\
        every = 5\nbody = { stance = 'perched', radius = 30, y = 300 }\n\
        weakness = { by = 'drop' }\nmove = [{ cry = 'Bzz' }]";
    let stage = json!({"pest": "fly", "script": [{"tick": 30, "drop": {"x": 10}}]});
    let lab = lab(stage).with("mod/fly.toml", pest);
    assert_eq!(
        lab.json("stage stage.json --content mod")["pest"],
        json!({"id": "fly", "health": 2, "drops_to_move": 4, "segments": [[0.0, 300.0]]})
    );
    lab.refuses("stage stage.json", &["unknown pest `fly`"]);
}
