use super::*;

const FEATS: &str = r#"
[[feat]]
id = "pair"
name = "Pair"
line = "Hit [reach] bullseyes."
goal = { on = "merge", if = ["bullseye"], reach = 2 }
unlocks = { kit = "easy" }

[[feat]]
id = "trio"
name = "Trio"
line = "Hit [reach] bullseyes in all."
goal = { on = "merge", if = ["bullseye"], within = "ever", reach = 3 }
unlocks = { pack = "storm_pack" }
gold = 9
"#;

fn feat_content() -> Arc<Content> {
    ranked_content(&[("f.toml", FEATS), ("harvest.toml", "quotas = [1000000000]")])
}

fn after_bullseyes(content: &Arc<Content>, setup: Setup, count: u32) -> Recorder {
    let id = start(content, setup.clone()).id();
    let mut run = Run::new(content.clone(), setup).unwrap();
    for _ in 0..count {
        bullseye(&mut run, 0);
    }
    Recorder::new(run, id)
}

#[test]
fn runs_add_up_only_where_the_goal_says_and_nothing_counts_twice() {
    let (content, mut profile) = (feat_content(), Profile::default());
    let progress = |profile: &Profile| {
        ["pair", "trio"].map(|id| profile.feat(&content, content.feat(id).unwrap()).progress)
    };
    let [first, second] = [1, 2].map(|seed| after_bullseyes(&content, Setup::classic(seed), 1));
    for game in [&first, &second, &first] {
        assert_eq!(profile.review(game), [""; 0]);
        profile = Profile::from_bytes(&profile.to_bytes()).unwrap();
    }
    assert_eq!(progress(&profile), [1, 2]);
    let nearest = profile.nearest_feats(&content);
    assert_eq!([&nearest[0].feat.id, &nearest[1].feat.id], ["trio", "pair"]);
    assert!(!profile.has_kit(&content, "easy"));

    let longer = after_bullseyes(&content, Setup::classic(2), 2);
    assert_eq!(profile.review(&longer), ["pair", "trio"]);
    assert_eq!(profile.review(&longer), [""; 0]);
    assert_eq!((progress(&profile), profile.gold()), ([2, 3], 9));
    assert!(profile.has_kit(&content, "easy"));
    assert_eq!(
        profile.activate(&content, "storm_pack"),
        Ok(Activated::SwitchedOff)
    );
}

#[test]
fn practice_earns_nothing() {
    let content = feat_content();
    let typed = Setup {
        practice: true,
        ..Setup::classic(1)
    };
    for setup in [typed, Setup::sandbox(1), setup("plain", &["pip"])] {
        let mut profile = Profile::default();
        profile.review(&after_bullseyes(&content, setup, 3));
        assert_eq!(profile, Profile::default());
    }
}

#[test]
fn progress_within_a_run_survives_a_save() {
    let content = feat_content();
    let game = after_bullseyes(&content, Setup::classic(1), 1);
    let saved = stored::Keyframe::portable(game.run());
    let mut resumed = saved.restore(&content, &game.run().setup).unwrap();
    bullseye(&mut resumed, 0);
    let earned = Profile::default().review(&Recorder::new(resumed, game.id()));
    assert_eq!(earned, ["pair"]);
}

#[test]
fn a_released_profile_keeps_what_it_bought_and_is_credited_with_its_records() {
    let content = Content::built_in();
    let bytes = include_bytes!("../../../../tests/fixtures/v1/player.profile");
    let mut profile = Profile::from_bytes(bytes).unwrap();
    let before = profile.clone();
    let earned = profile.credit(&content);
    for feat in content.feats() {
        let (records, reach) = (before.records(), feat.goal.reach);
        let is_proved = match feat.goal.gauge {
            Gauge::Figure(Figure::Chain) => u64::from(records.best_chain) >= reach,
            Gauge::Figure(Figure::Tier) => u64::from(records.best_tier) >= reach,
            Gauge::Figure(Figure::Wins) => u64::from(records.wins) >= reach,
            Gauge::Figure(_) => continue,
            Gauge::Times(..) | Gauge::Peak(_) => false,
        };
        assert_eq!(earned.contains(&feat.id), is_proved, "{}", feat.id);
    }
    assert!(!earned.is_empty());
    let (old, new) = (before.holdings(), profile.holdings());
    assert!(
        old.levels
            .iter()
            .all(|(id, level)| new.levels[id] == *level)
    );
    assert_eq!(
        (old.switched_off, old.bucket),
        (new.switched_off, new.bucket)
    );
    assert_eq!(profile.credit(&content), [""; 0]);
}

#[test]
fn what_only_a_feat_gives_cannot_be_bought() {
    let (content, mut profile) = (Content::built_in(), Profile::with_gold(u32::MAX));
    let mut unpriced = content.upgrades().iter().filter(|it| it.base.is_none());
    let refusal = profile.activate(&content, &unpriced.next().unwrap().id);
    assert_eq!(refusal, Err(NurseryRefusal::Locked));
    let orphan = "[[upgrade]]\nid = 'u'\nname = 'U'\ncategory = 'grower'\nunlocks.pack = 'u'";
    let fault = Content::with_mods(vec![("u.toml", orphan).into()]).unwrap_err();
    assert!(
        fault.to_string().contains("u.toml:2: missing key `base`"),
        "{fault}"
    );
}

#[test]
fn the_manuals_example_loads_and_its_feat_locks_its_challenge() {
    let manual = include_str!("../../../../docs/goals.md");
    let example = manual.split("```").nth(1).unwrap().strip_prefix("toml");
    let content = Content::with_mods(vec![("a.toml", example.unwrap()).into()]).unwrap();
    assert!(!Profile::default().has_challenge(&content, "thin_air"));
}
