use super::*;

const TREE: &str = r#"
[[category]]
id = "shed"
name = "Shed"
[[category]]
id = "bare"
name = "Bare"
parent = "shed"
[[upgrade]]
id = "spade"
name = "Spade"
category = "shed"
levels = 3
base = 10
growth = 1.5
effect = [{ run = { stat = "drops", by = 2 } }]
"#;

fn items(
    profile: &Profile,
    content: &Content,
    category: Option<&str>,
) -> Vec<(String, Option<Label>)> {
    let items = profile.nursery(content, category).items.into_iter();
    let named = items.map(|item| match item {
        NurseryItem::Category { id, .. } => (id, None),
        NurseryItem::Upgrade { id, label, .. } => (id, Some(label)),
    });
    named.collect()
}

fn label(profile: &Profile, content: &Content, upgrade: &str) -> Label {
    let category = &content
        .upgrades()
        .iter()
        .find(|it| it.id == upgrade)
        .unwrap()
        .category;
    let found = items(profile, content, Some(category))
        .into_iter()
        .find(|it| it.0 == upgrade);
    found.unwrap().1.unwrap()
}

#[test]
fn the_tree_has_four_categories_and_three_pollinators() {
    let (profile, content) = (Profile::default(), Content::built_in());
    let ids = |category| {
        Vec::from_iter(
            items(&profile, &content, category)
                .into_iter()
                .map(|it| it.0),
        )
    };
    assert_eq!(ids(None), ["grower", "pollinators", "seed_bank", "buckets"]);
    assert_eq!(ids(Some("pollinators")), ["bees", "moths", "beetles"]);
    assert_eq!(
        profile.nursery(&content, Some("bees")).parent.as_deref(),
        Some("pollinators")
    );
    assert!(matches!(
        profile.nursery(&content, None).items[1],
        NurseryItem::Category { count: 3, .. }
    ));
}

#[test]
fn a_level_costs_base_times_growth_to_the_level_and_an_empty_category_is_hidden() {
    let content = modded(&[("tree.toml", TREE)]);
    let mut profile = Profile::with_gold(47);
    assert_eq!(
        items(&profile, &content, Some("shed")),
        [("spade".to_owned(), Some(Label::Buy(10)))]
    );
    for price in [10, 15] {
        assert_eq!(
            profile.activate(&content, "spade"),
            Ok(Activated::Bought { price })
        );
    }
    assert_eq!(label(&profile, &content, "spade"), Label::Short(23));
    let refusal = NurseryRefusal::TooDear {
        price: 23,
        gold: 22,
    };
    assert_eq!(profile.activate(&content, "spade"), Err(refusal));
    profile.gold += 1;
    profile.activate(&content, "spade").unwrap();
    assert_eq!(
        (profile.gold(), label(&profile, &content, "spade")),
        (0, Label::Max)
    );
    assert_eq!(
        profile.activate(&content, "spade"),
        Err(NurseryRefusal::Maxed)
    );
    assert_eq!(
        profile.activate(&content, "spoon"),
        Err(NurseryRefusal::Unknown)
    );
    let game = start(
        &content,
        Setup {
            nursery: profile.holdings(),
            ..setup("plain", &[])
        },
    );
    assert_eq!(game.run().round().unwrap().drops, 16);
}

#[test]
fn a_kit_is_owned_and_a_pack_switches_off_and_on() {
    let (mut profile, content) = (Profile::with_gold(100_000), Content::built_in());
    profile.activate(&content, "quarry_kit").unwrap();
    assert_eq!(label(&profile, &content, "quarry_kit"), Label::Owned);
    assert_eq!(
        profile.activate(&content, "quarry_kit"),
        Err(NurseryRefusal::Owned)
    );
    profile.activate(&content, "storm_pack").unwrap();
    let gold = profile.gold();
    for (shown, does) in [
        (Label::Active, Activated::SwitchedOff),
        (Label::Select, Activated::Selected),
    ] {
        assert_eq!(label(&profile, &content, "storm_pack"), shown);
        assert_eq!(profile.activate(&content, "storm_pack"), Ok(does));
    }
    assert_eq!(
        (profile.gold(), label(&profile, &content, "storm_pack")),
        (gold, Label::Active)
    );
}

#[test]
fn one_bucket_is_active_at_a_time() {
    let (mut profile, content) = (Profile::with_gold(100_000), Content::built_in());
    let state = |profile: &Profile| {
        let game = start(
            &content,
            Setup {
                nursery: profile.holdings(),
                ..Setup::harvest(1)
            },
        );
        let labels = ["standard_bucket", "bowl_bucket"].map(|id| label(profile, &content, id));
        (labels, game.run().bucket().shape().id.to_string())
    };
    assert_eq!(
        profile.activate(&content, "standard_bucket"),
        Err(NurseryRefusal::InUse)
    );
    profile.activate(&content, "bowl_bucket").unwrap();
    assert_eq!(
        state(&profile),
        ([Label::Select, Label::Active], "bowl".to_owned())
    );
    assert_eq!(
        profile.activate(&content, "standard_bucket"),
        Ok(Activated::Selected)
    );
    assert_eq!(
        state(&profile),
        ([Label::Active, Label::Select], "standard".to_owned())
    );
}

#[test]
fn a_pollinator_is_seen_at_work() {
    let (mut profile, content) = (Profile::with_gold(100_000), Content::built_in());
    profile.activate(&content, "worker_bees").unwrap();
    let mut game = start(
        &content,
        Setup {
            nursery: profile.holdings(),
            ..Setup::classic(1)
        },
    );
    let [bees] = &game.run().helpers()[..] else {
        panic!("one helper")
    };
    assert_eq!((bees.id.as_str(), bees.level), ("bees", 1));
    assert!(finish_round(&mut game).iter().any(|event| matches!(event,
        Event::Bucket(bucket::Event::Fired { source, at: Some(_) }) if bees.sources.contains(&source.id)
    )));
}
