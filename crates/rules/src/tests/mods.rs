use super::*;

pub(super) const CARD: &str = r#"[[card]]
id = "quince"
name = "Quince"
kind = "sprite"
rarity = "common"
price = 4
level = 1
family = "bloom"
emblem = ["leaf", "seed"]
[[card.effect]]
bucket = { stat = "points", by = 5 }
"#;

fn load(name: &str, text: &str) -> Result<Arc<Content>, String> {
    Content::with_mods(vec![(name, text).into()]).map_err(|errors| errors.to_string())
}

#[track_caller]
fn assert_fault(name: &str, text: &str, expected: &str) {
    let found = load(name, text).map(|_| "no fault").unwrap_err();
    assert!(
        found.starts_with(expected) && !found.contains('\n'),
        "{found}"
    );
}

#[test]
fn a_mod_adds_cards_and_replaces_them_in_place() {
    let built_in = Content::built_in();
    let added = load("a.toml", CARD).unwrap();
    assert_eq!(added.cards().count(), built_in.cards().count() + 1);
    assert!(added.is_modded() && added.hash() != built_in.hash());
    let namesake = CARD
        .replace("quince", "cherry_bomb")
        .replace("bloom", "blast");
    let replaced = load("a.toml", &namesake).unwrap();
    let bomb = built_in.find_card("cherry_bomb").unwrap();
    assert_eq!(replaced.cards().count(), built_in.cards().count());
    assert_eq!(replaced.card(bomb).name, "Quince");
}

#[test]
fn a_mod_replaces_a_recipe_and_a_weather() {
    let built_in = Content::built_in();
    let (table, weather) = (built_in.fusion(), &built_in.weathers()[0].id);
    let named = |it: &&fusion::Recipe| {
        it.inputs
            .iter()
            .all(|it| matches!(it, fusion::Side::Card(_)))
    };
    let [a, b] = table
        .recipes()
        .iter()
        .find(named)
        .unwrap()
        .inputs
        .map(|it| table.side_name(it));
    let text = format!(
        "{CARD}[[recipe]]\ninputs = ['{b}', '{a}']\nresult = 'quince'\n[[weather]]\nid = '{weather}'\n\
        name = 'Mizzle'\nlook = 'rain'\neffect = [{{ bucket = {{ stat = 'wind', by = 9 }} }}]"
    );
    let content = load("a.toml", &text).unwrap();
    let [a, b, quince] = [a, b, "quince"].map(|id| content.find_card(id).unwrap());
    assert_eq!(content.fusion().fuse(a, b).unwrap().card, quince);
    assert_eq!(content.fusion().recipes().len(), table.recipes().len());
    assert_eq!(content.weathers()[0].name, "Mizzle");
}

#[test]
fn figures_change_key_by_key() {
    let built_in = Content::built_in();
    let content = load("my/Fruit.TOML", "[[tier]]\nname = 'Pear'\nradius = 70").unwrap();
    let mut expected = effects::FruitRules::clone(built_in.fruit());
    expected.tier[6].radius = effects::Dec::whole(70);
    assert_eq!(**content.fruit(), expected);
    let content = load("harvest.toml", "[coins]\nwage = 77").unwrap();
    let coins = &content.harvest().coins;
    assert_eq!(
        (coins.wage, coins.start),
        (77, built_in.harvest().coins.start)
    );
}

#[test]
fn a_fault_names_its_file_line_and_cause() {
    let typo = |from, to, expected| assert_fault("c/q.toml", &CARD.replace(from, to), expected);
    typo(
        "rarity",
        "rarty",
        "c/q.toml:5: unknown key `rarty`; did you mean `rarity`?",
    );
    typo(
        "bloom",
        "Blom",
        "c/q.toml:8: unknown word `Blom`; did you mean `bloom`?",
    );
    typo(
        "points",
        "pionts",
        "c/q.toml:11: unknown word `pionts`; did you mean `points`?",
    );
    typo(
        "sprite",
        "zebra",
        "c/q.toml:4: unknown word `zebra`; the choices are sprite, tonic, snare",
    );
    typo(
        "price = 4",
        "price = 0",
        "c/q.toml:6: `price` is 0, but must be from 1",
    );
    typo(
        "price = 4",
        "price = 'four'",
        "c/q.toml:6: found the quoted text \"four\", expected a whole number",
    );
    typo("price = 4", "", "c/q.toml:1: missing key `price`");
    typo("price = 4", "price =", "c/q.toml:6: ");
    typo(
        "[[card]]",
        "[card]",
        "c/q.toml:1: write each card under `[[card]]`",
    );
    assert_fault(
        "a.toml",
        "\n[[cards]]",
        "a.toml:2: unknown key `cards`; did you mean `card`?",
    );
    assert_fault(
        "a.toml",
        "months = 3",
        "a.toml:1: `months` belongs in a file named harvest.toml",
    );
    assert_fault(
        "a.toml",
        &CARD.repeat(2),
        "a.toml:13: card `quince` is defined twice (a.toml:2",
    );
    assert_fault(
        "harvest.toml",
        "#\n[shop]\nofers = 3",
        "harvest.toml:3: unknown key `ofers`; did",
    );
    assert_fault(
        "harvest.toml",
        "#\n[shop]\noffers = 0",
        "harvest.toml:3: `offers` must be from 1",
    );
    assert_fault(
        "fruit.toml",
        "[[tier]]\nname = 'Pear'\nradius = 0",
        "fruit.toml:3: `radius`",
    );
}

#[test]
fn a_name_that_leads_nowhere_gets_the_nearest() {
    let bomb = "unknown card `cherry_bom`; did you mean `cherry_bomb`?";
    let kit = "[[kit]]\nid = 'k'\nname = 'K'\ncards = ['cherry_bom']";
    assert_fault("a.toml", kit, &format!("a.toml:4: {bomb}"));
    let recipe =
        format!("{CARD}[[recipe]]\ninputs = ['quince', 'wild_fruit']\nresult = 'cherry_bom'");
    assert_fault("a.toml", &recipe, &format!("a.toml:14: {bomb}"));
    let upgrade =
        "[[upgrade]]\nid = 'u'\nname = 'U'\nbase = 1\ncategory = 'bees'\nunlocks.bucket = 'bowel'";
    assert_fault(
        "a.toml",
        upgrade,
        "a.toml:6: unknown bucket `bowel`; did you mean `bowl`?",
    );
    let looped = "[[category]]\nid = 'loft'\nname = 'L'\nparent = 'loft'";
    assert_fault("a.toml", looped, "a.toml:4: `parent` leads back to `loft`");
}

#[test]
fn a_name_in_another_script_is_near_to_none() {
    let fault = load("fruit.toml", "[[tier]]\nname = '西洋梨の実'").unwrap_err();
    assert!(fault.contains("unknown name") && !fault.contains("did you mean"));
}

#[test]
fn every_kind_of_entry_needs_a_name_of_one_line() {
    for (list, more) in [
        ("kit", ""),
        ("stake", ""),
        ("category", ""),
        ("upgrade", "category = 'bees'\nbase = 1"),
        ("weather", "look = 'rain'"),
        ("bucket", "text = ''\noutline = []"),
    ] {
        let text = format!("[[{list}]]\nid = 'x'\nname = \"Two\\nlines\"\n{more}");
        assert_fault("a.toml", &text, "a.toml:3: `name` must be one line");
    }
}

#[test]
fn every_fault_is_reported_in_one_go() {
    let text = CARD.replace("price", "prise") + &CARD.replace("level", "levle");
    let errors = Content::with_mods(vec![("a.toml", text).into(), ("b.toml", "=").into()]);
    let errors = errors.unwrap_err();
    let places: Vec<_> = errors
        .errors()
        .iter()
        .map(|it| (it.file.as_str(), it.line))
        .collect();
    assert_eq!(
        places,
        [
            ("a.toml", Some(6)),
            ("a.toml", Some(18)),
            ("b.toml", Some(1))
        ]
    );
}

#[test]
fn a_file_as_windows_saves_it_is_the_same_content() {
    let saved = format!("\u{feff}# Mine\r\n\r\n{}", CARD.replace('\n', "  \r\n"));
    let (plain, saved) = (
        load("a.toml", CARD).unwrap(),
        load("a.toml", &saved).unwrap(),
    );
    assert!(plain.cards().eq(saved.cards()));
    assert_eq!(plain.hash(), saved.hash());
}

#[test]
fn a_mod_past_the_limits_is_refused() {
    let too_much = "a.toml: a mod may have 512 files and 4 MB at most";
    assert_fault("a.toml", &"#".repeat(4 << 20), too_much);
    let files = vec![ModFile::from(("a.toml", "")); 513];
    assert_eq!(Content::with_mods(files).unwrap_err().to_string(), too_much);
    assert_fault(
        "a.toml",
        &"[[card]]\n".repeat(1001 + Content::built_in().cards().count()),
        "a.toml:1: over the limit of 1000",
    );
    assert_fault(
        "a.toml",
        &format!("card = {}", "[".repeat(100_000)),
        "a.toml:1: ",
    );
}

#[test]
fn text_pasted_from_a_web_page_is_refused_with_the_character_at_fault() {
    let fault = |from, to| load("a.toml", &CARD.replace(from, to)).unwrap_err();
    let space = fault("price = 4", "price =\u{a0}4");
    assert!(
        space.starts_with("a.toml:6:") && space.contains("no-break space"),
        "{space}"
    );
    let quotes = fault("\"Quince\"", "“Quince”");
    assert!(
        quotes.starts_with("a.toml:3:") && quotes.contains("curly quotes"),
        "{quotes}"
    );
    let fence = fault("[[card]]", "```toml\n[[card]]");
    assert!(fence.contains("Markdown fence"), "{fence}");
}

#[test]
fn tiers_are_changed_by_name_or_renamed_all_together() {
    let typo = "fruit.toml:2: unknown name `Chery`; did you mean `Cherry`?";
    assert_fault(
        "fruit.toml",
        "\n[[tier]]\nname = 'Chery'\nradius = 30",
        typo,
    );
    let planets = (0..8).map(|tier| format!("[[tier]]\nname = 'Planet {tier}'\n"));
    let content = load("fruit.toml", &planets.collect::<String>()).unwrap();
    let (renamed, pear) = (
        &content.fruit().tier[6],
        Content::built_in().fruit().tier[6].clone(),
    );
    assert_eq!(
        (renamed.name.as_str(), renamed.radius),
        ("Planet 6", pear.radius)
    );
}

#[test]
fn a_fault_in_a_recipe_is_on_the_line_of_its_key() {
    let recipe =
        |inputs, result| format!("{CARD}[[recipe]]\ninputs = {inputs}\nresult = '{result}'");
    assert_fault(
        "a.toml",
        &recipe("['quince', 'quince']", "nil"),
        "a.toml:14: ",
    );
    // The message names the result's id, but it is about a side.
    assert_fault("a.toml", &recipe("['quince', 'nil']", "nil"), "a.toml:13: ");
}

#[test]
fn an_entry_that_replaces_another_keeps_the_looks_that_it_leaves_out() {
    use effects::{Motif, Species, Tint};
    let text = "[[category]]\nid = 'moths'\nname = 'M'\ntint = 'cyan'\n\
        [[upgrade]]\nid = 'nest_egg'\nname = 'N'\ncategory = 'moths'\nbase = 1\n\
        effect = [{ run = { stat = 'drops', by = 1 } }]";
    let content = load("a.toml", text).unwrap();
    let moths = content.category("moths").unwrap();
    assert_eq!(
        (moths.motif, moths.tint, moths.species),
        (Some(Motif::Moon), Some(Tint::Cyan), Some(Species::Moth))
    );
    assert_eq!(
        content.upgrade("nest_egg").unwrap().motif,
        Some(Motif::Coin)
    );
}

#[test]
fn a_mistake_in_a_line_a_stage_or_a_word_for_aim_names_its_line_and_cause() {
    let before_effects =
        |key: &str| CARD.replace("[[card.effect]]", &format!("{key}\n[[card.effect]]"));
    let rule = |rule: &str| format!("{CARD}[[card.effect]]\n{rule}");
    let stage =
        |key: &str| format!("{CARD}[card.stage]\n{key}\nexpect = {{ of = 'score', at_least = 1 }}");
    for (text, line, cause) in [
        (
            before_effects("line = '+[pionts] points'"),
            10,
            "unknown value `pionts`",
        ),
        (
            before_effects("line = '+[points points'"),
            10,
            "without its partner",
        ),
        (
            before_effects("line = 'Now [points now]'"),
            10,
            "`now` only of an amount",
        ),
        (rule("on = 'drop'\ndo = [{ mult = 1 }]"), 12, "`mult`"),
        (
            rule("on = 'land'\nif = ['bullseye']\ndo = ['ripen']"),
            12,
            "`bullseye`",
        ),
        (
            rule("on = 'merge'\nif = [{ hits = {} }]\ndo = ['ripen']"),
            12,
            "`hits`",
        ),
        (
            rule("on = 'merge'\nto = { among = 'struck' }\ndo = ['ripen']"),
            12,
            "struck",
        ),
        (
            rule("on = 'timer'\nif = [{ in = 'left' }]\ndo = [{ score = 1 }]"),
            12,
            "no one fruit",
        ),
        (
            rule("on = 'merge'\nif = [{ in = 'lefft' }]\ndo = ['ripen']"),
            14,
            "`lefft`",
        ),
        (stage("ticks = 0"), 13, "`ticks` is 0"),
        (stage("before = ['pgo']"), 13, "unknown card `pgo`"),
        (stage("after = ['pogo:12']"), 13, "the rank in `pogo:12`"),
        (stage("script = [{ tick = 3 }]"), 13, "a cue with no"),
        (stage("fruit = []"), 13, "`fruit`"),
    ] {
        let found = load("a.toml", &text).map(|_| "no fault").unwrap_err();
        let at = format!("a.toml:{line}:");
        assert!(
            found.starts_with(&at) && found.contains(cause),
            "{found}\nin\n{text}"
        );
    }
    assert_fault(
        "fruit.toml",
        "\nbag = [0, 0]",
        "fruit.toml:2: `bag` must hold 1 to 200",
    );
    assert_fault(
        "fruit.toml",
        "[streak]\nmost = 0",
        "fruit.toml:2: `most` is 0",
    );
}
