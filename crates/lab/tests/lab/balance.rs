use serde_json::Value;

use crate::Lab;
use crate::content::modded_card;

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
fn each_study_has_its_groups_and_the_page_fetches_nothing() {
    let lab = Lab::new();
    let studies = [
        ("survival", 1),
        ("kits", 8),
        ("stakes", 6),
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
        .with("mod/cheap.toml", modded_card("bargain", "=1+<b>", 1, 5000))
        .with("mod/dear.toml", modded_card("swindle", "Swindle", 30, 1));
    let lines =
        lab.lines("balance --study cards --card-runs 4 --max-drops 12 --pace 50 --content mod");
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

#[test]
fn bad_flags_are_refused_before_any_game_is_played() {
    let lab = Lab::new().with("file", "");
    lab.refuses("balance --runs 100000 --out file", &["file"]);
    lab.refuses("balance --runs 100000 --cards nothing", &["nothing"]);
    lab.refuses("balance --runs 0", &["--runs"]);
}
