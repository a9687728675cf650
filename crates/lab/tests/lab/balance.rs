use pomona_rules::Content;
use pomona_rules::effects::Kind;
use serde_json::Value;

use crate::content::modded_card;
use crate::{Lab, assert_near};

fn text(lab: &Lab, name: &str) -> String {
    String::from_utf8(lab.read(name)).unwrap()
}

#[test]
fn it_agrees_with_sim_on_any_number_of_threads() {
    let lab = Lab::new();
    let flags = "--bot random --pace 0 --runs 4 --seed 11";
    let tally = lab.json(&format!(
        "balance {flags} --study survival --threads 1 --out one"
    ));
    assert_eq!(
        lab.json(&format!(
            "balance {flags} --study survival --threads 3 --out three"
        )),
        tally
    );
    assert_eq!(text(&lab, "one/runs.csv"), text(&lab, "three/runs.csv"));

    let games = lab.lines(&format!("sim {flags}"));
    for outcome in ["won", "quota", "overflow", "stopped"] {
        assert_eq!(
            tally[outcome],
            games
                .iter()
                .filter(|game| game["outcome"] == outcome)
                .count()
        );
    }
    let sheet = lab.read("one/runs.csv");
    let mut sheet = csv::Reader::from_reader(sheet.as_slice());
    let column = sheet
        .headers()
        .unwrap()
        .iter()
        .position(|name| name == "score")
        .unwrap();
    let scores: Vec<_> = sheet
        .records()
        .map(|row| row.unwrap()[column].to_owned())
        .collect();
    assert_eq!(
        scores,
        games
            .iter()
            .map(|game| game["score"].to_string())
            .collect::<Vec<_>>()
    );
}

#[test]
fn a_round_is_tense_from_three_fifths_of_its_drops_on() {
    // Each drop scores a million, so the rounds take 5, 6, 10 and 1 of their 10 drops.
    let harvest = "months = 1\nrounds_a_month = 4\ndrops = 10\nfirst_order = 9\nfinale = false\n\
        month_ends = ['weather']\nlast_call.factor = 1\n\
        quotas = [4_500_000, 5_500_000, 9_500_000, 500_000]";
    let fruit = "merge_points = 1\nstreak.step = 0\n\
        effect = [{ on = 'drop', do = [{ score = 1_000_000 }] }]";
    let lab = Lab::new()
        .with("mod/harvest.toml", harvest)
        .with("mod/fruit.toml", fruit);
    let flags = "--shop none --runs 1 --content mod";
    let game = lab.json(&format!("sim {flags}"));
    assert_eq!(game["drops_by_round"], serde_json::json!([5, 6, 10, 1]));
    let study = format!("balance --study survival {flags}");
    assert_eq!(lab.json(&study)["tense_rounds"], 0.5);
    assert!(lab.json(&format!("{study} --max-drops 3"))["tense_rounds"].is_null());
}

#[test]
fn each_study_has_its_groups_and_the_page_fetches_nothing() {
    let lab = Lab::new();
    let studies = [
        ("survival", 1),
        ("kits", 16),
        ("stakes", 8),
        ("pace", 3),
        ("fusion", 2),
        ("families", 10),
        ("nursery", 10),
    ];
    let list = studies.map(|(study, _)| study).join(",");
    let lines = lab.lines(&format!("balance --runs 1 --max-drops 2 --study {list}"));
    for (study, groups) in studies {
        assert_eq!(
            lines.iter().filter(|line| line["study"] == study).count(),
            groups,
            "{study}"
        );
    }
    for (study, group, name) in [
        ("kits", "fortune_teller", "Fortune Teller"),
        ("pace", "480", "Every 8 s"),
        ("nursery", "none", "A fresh profile"),
    ] {
        let is_it = |line: &&Value| line["study"] == study && line["group"] == group;
        assert_eq!(lines.iter().find(is_it).unwrap()["name"], name);
    }
    assert!(text(&lab, "balance/cards.csv").starts_with("card,name,"));
    let page = text(&lab, "balance/index.html");
    for heading in ["Survival by round", "Win rate by kit", "Win rate by stake"] {
        assert!(page.contains(heading), "{heading}");
    }
    assert!(
        ["<script", "src=", "href=", "url(", "NaN"]
            .iter()
            .all(|fetch| !page.contains(fetch))
    );
}

#[test]
fn the_nursery_study_plays_with_every_level_of_a_category_bought() {
    let upgrade = "[[category]]\nid = 'tools'\nname = 'Tools'\n\
        [[upgrade]]\nid = 'scales'\nname = 'Scales'\ncategory = 'tools'\nlevels = 2\nbase = 10\n\
        effect = [{ on = 'drop', do = [{ score = 100 }] }]";
    let lab = Lab::new().with("mod/tools.toml", upgrade);
    let lines = lab.lines("balance --study nursery --runs 1 --max-drops 1 --content mod");
    assert!(lines.iter().any(|line| line["name"] == "Tools (30 gold)"));
    let sheet = text(&lab, "balance/runs.csv");
    let score = |group: &str| {
        let mut rows = sheet.lines().map(|row| row.split(',').collect::<Vec<_>>());
        let column = rows.next().unwrap().iter().position(|&it| it == "score");
        rows.find(|row| row[1] == group).unwrap()[column.unwrap()]
    };
    assert_eq!([score("none"), score("tools")], ["0", "200"]);
}

#[test]
fn a_cheap_card_that_beats_a_dear_one_is_flagged_and_its_name_stays_text() {
    let lab = Lab::new()
        .with("mod/harvest.toml", "quotas = [4000]\nquota_growth = 1")
        .with("mod/cheap.toml", modded_card("bargain", "=1+<b>", 1, 5000))
        .with("mod/dear.toml", modded_card("swindle", "Swindle", 30, 1));
    let lines =
        lab.lines("balance --study cards --card-runs 8 --max-drops 12 --pace 50 --content mod");
    let beats = |id: &str| {
        lines.iter().find(|line| line["card"] == id).unwrap()["beats"]
            .as_array()
            .unwrap()
    };
    assert!(beats("bargain").contains(&Value::from("swindle")));
    assert!(beats("swindle").is_empty());
    assert!(text(&lab, "balance/cards.csv").contains("bargain,'=1+<b>,"));
    let page = text(&lab, "balance/index.html");
    assert!(page.contains("Swindle (30)") && !page.contains("<b>"));
}

/// The score of one short Sandbox game by `sim`, with the cards of a study's line.
fn sim_score(lab: &Lab, cards: &Value, flags: &str) -> f64 {
    let cards = cards.as_array().unwrap().iter().filter_map(Value::as_str);
    let cards = cards.collect::<Vec<_>>().join(",");
    let game = lab.json(&format!(
        "sim --mode sandbox --max-drops 12 --cards={cards} {flags}"
    ));
    game["score"].as_f64().unwrap().max(1.0)
}

#[test]
fn the_aim_studies_agree_with_sim() {
    let lab = Lab::new();
    let lines = lab.lines("balance --study aim,decks --decks 1 --runs 1 --max-drops 12");
    for (line, verdict, most) in [(&lines[0], &lines[2], 0.35), (&lines[1], &lines[3], 0.5)] {
        let parked = |x| sim_score(&lab, &line["cards"], &format!("--aim still --aim-x {x}"));
        let best = [-150, -75, 0, 75, 150]
            .map(parked)
            .into_iter()
            .fold(0.0, f64::max);
        let share = best / sim_score(&lab, &line["cards"], "--bot search");
        assert_near(&verdict["value"], share, 1e-4);
        assert_eq!(verdict["target"]["at_most"], most);
        assert_eq!(verdict["met"], share <= most);
    }
    assert_eq!(lines[1]["cards"].as_array().unwrap().len(), 5);
    assert!(text(&lab, "balance/index.html").contains("At most 35%"));
}

#[test]
fn the_bag_study_judges_by_its_worst_bag_and_agrees_with_sim() {
    let lab = Lab::new();
    let mut lines = lab.lines("balance --study bag --runs 1 --max-drops 6");
    let verdict = lines.pop().unwrap();
    let shares = lines
        .iter()
        .map(|line| line["share"].as_f64().unwrap_or(0.0));
    assert_eq!(verdict["value"], shares.fold(0.0, f64::max));
    let bag = lines[0]["leaning"].as_str().unwrap();
    let game = lab.json(&format!(
        "sim --mode sandbox --max-drops 6 --bot search --bag {bag}"
    ));
    assert_eq!(game["bag"], lines[0]["bag"]);
    assert_eq!(game["score"].as_f64(), lines[0]["search"]["score"].as_f64());
}

#[test]
fn the_grafts_study_chooses_on_other_seeds_and_agrees_with_sim() {
    let lab = Lab::new();
    let lines = lab.lines("balance --study grafts --pairs 3 --runs 1 --max-drops 12");
    let (verdict, pairs) = lines.split_last().unwrap();
    for pair in pairs {
        let fusion = pair["fusion"].as_str().unwrap();
        let score = |slot: &str, flags| sim_score(&lab, &Value::from(vec![slot]), flags);
        assert_near(
            &pair["ratio"],
            score(fusion, "--seed 1") / sim_score(&lab, &pair["cards"], "--seed 1"),
            1e-4,
        );
        let result = fusion.split('+').next().unwrap();
        for input in pair["cards"].as_array().unwrap() {
            let graft = input.as_str().unwrap().replace(":3", ":2");
            if graft.split(':').next() != result.split(':').next() {
                let other = format!("{result}+{graft}");
                assert!(
                    score(&other, "--seed 2") <= score(fusion, "--seed 2"),
                    "{other}"
                );
            }
        }
    }
    let losses = pairs
        .iter()
        .filter(|it| it["ratio"].as_f64().unwrap() < 1.0);
    assert_near(&verdict["value"], losses.count() as f64 / 3.0, 1e-4);
}

#[test]
fn the_order_study_finds_what_reversing_an_adder_and_a_multiplier_does() {
    // Every sprite is made to double the mult or to add to it, by turns. Neither moves any fruit,
    // so playing a deck in reverse is the same as scoring it again.
    let content = Content::built_in();
    let sprites = content
        .cards()
        .filter(|(_, card)| card.kind == Kind::Sprite);
    let actions = ["multiply = 1", "mult = 4"].iter().cycle();
    let rewritten = sprites.zip(actions).map(|((_, card), action)| {
        let pack = card.pack.iter().map(|pack| format!("pack = '{pack}'\n"));
        modded_card(&card.id, &card.name, 4, 1)
            .replace("points = 1", action)
            .replace("\"honey\"", &format!("'{}'", card.family.unwrap().id()))
            .replace("level", &(pack.collect::<String>() + "level"))
    });
    let lab = Lab::new().with("mod/cards.toml", rewritten.collect::<Vec<_>>().join("\n"));
    let lines = lab.lines("balance --study order --decks 4 --runs 1 --max-drops 12 --content mod");
    let (verdict, decks) = lines.split_last().unwrap();
    let mut moved = 0.0;
    for deck in decks {
        let reversed = deck["cards"]
            .as_array()
            .unwrap()
            .iter()
            .rev()
            .cloned()
            .collect();
        let [before, after] =
            [&deck["cards"], &reversed].map(|it| sim_score(&lab, it, "--content mod"));
        assert_near(&deck["change"], after / before - 1.0, 1e-3);
        moved += f64::from((after / before - 1.0).abs() >= 0.15);
    }
    assert!(moved > 0.0);
    assert_near(&verdict["value"], moved / 4.0, 1e-4);
}

#[test]
fn the_skills_study_misses_its_targets_in_a_harvest_that_anyone_wins() {
    let easy = "months = 1\nrounds_a_month = 1\nquotas = [1]";
    let lab = Lab::new().with("mod/harvest.toml", easy);
    let lines = lab.lines("balance --study skills --runs 1 --content mod");
    assert_eq!(
        [&lines[0]["group"], &lines[1]["group"]],
        ["shopping_alone", "aim_alone"]
    );
    for verdict in [&lines[2], &lines[3]] {
        assert_near(&verdict["value"], 1.0, 0.0);
        assert_eq!(verdict["met"], false);
    }
    assert!(text(&lab, "balance/runs.csv").contains(",still,search\n"));
}

#[test]
fn bad_flags_are_refused_before_any_game_is_played() {
    let lab = Lab::new().with("file", "");
    lab.refuses("balance --runs 100000 --out file", &["file"]);
    lab.refuses("balance --runs 100000 --cards nothing", &["nothing"]);
    lab.refuses("balance --runs 0", &["--runs"]);
}
