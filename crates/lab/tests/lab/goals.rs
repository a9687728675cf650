//! Challenges and the soak.

use super::Lab;

const SURE: &str = "[[challenge]]\nid = 'sure'\nname = 'Sure'\nquotas = [1, 1]
[[challenge]]\nid = 'hopeless'\nname = 'Hopeless'\nquotas = [9_000_000_000_000]";

#[test]
fn sim_plays_a_challenge_and_the_study_says_whether_it_was_beaten() {
    let lab = Lab::new().with("mod/sure.toml", SURE);
    let run = lab.json("sim --content mod --challenge sure");
    assert_eq!((&run["outcome"], &run["round"]), (&"won".into(), &2.into()));
    for (id, beaten) in [("sure", true), ("hopeless", false)] {
        let flags = format!("--content mod --study challenges --runs 1 --challenge {id}");
        let lines = lab.lines(&format!("balance {flags}"));
        assert_eq!(lines[1]["challenge"], id);
        assert_eq!([&lines[1]["beaten"], &lines[2]["met"]], [beaten; 2]);
    }
    lab.refuses("sim --content mod --challenge shure", &["sure"]);
    lab.refuses("sim --challenge sure --stake 2", &["--stake"]);
    lab.refuses("sim --challenge sure --mode classic", &["--mode harvest"]);
}

#[test]
fn a_small_soak_covers_every_setup_and_finds_nothing() {
    let lab = Lab::new().with("mod/nothing.toml", "");
    let counts = lab.json("check mod");
    let count = |key: &str| counts[key].as_u64().unwrap();
    let setups = count("kits") * count("stakes") + count("challenges");
    let totals = lab.json(&format!("soak --runs {setups} --greedy 3"));
    assert_eq!([&totals["setups"], &totals["failures"]], [setups, 0]);
    assert!(totals["rounds"].as_u64().unwrap() > 2 * setups);
}

#[test]
fn a_soak_fails_on_a_round_that_outlasts_its_patience_and_names_the_seed() {
    let lab = Lab::new();
    let output = lab
        .command("soak --runs 1 --seed 7 --patience 0")
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        text.contains(r#""seed":7,"#) && text.contains(r#""fault":"endless_round""#),
        "{text}"
    );
}
