//! Faulty content is refused with its cause.

use pomona_effects::{CardDef, FruitRules, ShapeDef};

use crate::table::{FRUIT_TOML, read};

#[test]
fn a_faulty_effect_is_refused_with_its_cause() {
    for (effect, cause) in [
        ("", "needs `on`"),
        ("on = 'merge'", "`do` is missing"),
        ("on = 'merge', doo = []", "unknown field `doo`"),
        ("on = 'mrege', do = ['ripen']", "unknown variant `mrege`"),
        ("do = ['ripen']", "`on` is missing"),
        (
            "on = 'merge', do = [{ blast = { radius = 0, impulse = 1 } }]",
            "`radius` is 0",
        ),
        (
            "on = 'merge', do = [{ blast = { radius = 50, impulse = 1, x = 1 } }]",
            "x",
        ),
        ("on = 'merge', every = 0, do = ['ripen']", "`every` is 0"),
        (
            "on = 'merge', charges = { max = 0, refill = 1 }, do = ['ripen']",
            "`max` is 0",
        ),
        (
            "on = 'impact', do = [{ score = 1 }]",
            "`per_drop` is needed",
        ),
        (
            "on = 'drop', do = [{ multiply = 1 }]",
            "only on \"merge\" and \"pop\"",
        ),
        (
            "on = 'drop', if = ['mixed'], do = ['ripen']",
            "only on \"merge\"",
        ),
        ("on = 'timer', do = ['ripen']", "concerns no one fruit"),
        (
            "on = 'sale', to = { among = 'row' }, do = ['ripen']",
            "concerns no one fruit",
        ),
        ("on = 'merge', do = ['absorb']", "`to` is needed"),
        (
            "on = 'merge', to = { count = 2 }, do = ['ripen']",
            "needs a `pick`",
        ),
        (
            "on = 'merge', to = { tiers = [3, 1] }, do = ['ripen']",
            "lower tier first",
        ),
        (
            "on = 'merge', to = { tiers = [8] }, do = ['ripen']",
            "`tier` is 8",
        ),
        (
            "on = 'merge', to = { tiers = [1, 2, 3] }, do = ['ripen']",
            "ends of a range",
        ),
        ("on = 'merge', do = [{ deal = 'big' }]", "from 0 to 7"),
        (
            "on = 'merge', do = [{ points = 0.0005 }]",
            "three decimal places",
        ),
        ("on = 'merge', do = [{ points = nan }]", "a number between"),
        ("on = 'merge', do = [{ points = 1e9 }]", "a number between"),
        ("on = 'merge', do = [{ points = '5' }]", "expected a number"),
        (
            "on = 'merge', do = [{ points = { per = 'age' } }]",
            "needs `flat` or `each`",
        ),
        (
            "on = 'merge', do = [{ points = { each = 1, most = 2 } }]",
            "need a `per`",
        ),
        (
            "on = 'merge', do = [{ points = { each = 1, per = 'age', step = 0 } }]",
            "`step` is 0",
        ),
        (
            "bucket = { stat = 'wind', by = { each = 1, per = 'fruit' } }",
            "can only be \"age\"",
        ),
        (
            "on = 'drop', bucket = { stat = 'wind', by = 1 }",
            "`lasts` is missing",
        ),
        ("on = 'drop', lasts = 2, do = ['ripen']", "`lasts` needs"),
        (
            "bucket = { stat = 'wind', by = 1 }, run = { stat = 'drops', by = 1 }",
            "two modifiers",
        ),
    ] {
        let error = read(effect).expect_err(effect);
        assert!(
            error.message().contains(cause),
            "{effect}: {}",
            error.message()
        );
    }
}

#[test]
fn a_faulty_card_names_the_key() {
    let card = "id = 'pip'\nname = 'Pip'\nkind = 'sprite'\nrarity = 'common'\nprice = 4\nlevel = 1\n\
        family = 'gale'\nemblem = ['seed', 'sun']\neffect = [{ on = 'drop', do = [{ score = 1 }] }]";
    let fault = |text: &str| toml::from_str::<CardDef>(text).unwrap().validate().err();
    assert_eq!(fault(card), None);
    for (from, to, key) in [
        ("'pip'", "'Big Pip'", "id"),
        ("'pip'", "'gale'", "id"),
        ("'Pip'", "' '", "name"),
        ("price = 4", "price = 0", "price"),
        ("level = 1", "", "level"),
        ("family = 'gale'", "", "family"),
        ("'seed', 'sun'", "'seed'", "emblem"),
        ("'drop'", "'use'", "on"),
        ("'sprite'", "'tonic'", "on"),
        (
            "level = 1",
            "ritual = { inputs = ['a', 'b', 'c'], result = 'd' }",
            "ritual",
        ),
    ] {
        assert_eq!(fault(&card.replace(from, to)).expect(to).key(), key);
    }
}

#[test]
fn faulty_fruit_is_refused() {
    let changed = |from, to| toml::from_str::<FruitRules>(&FRUIT_TOML.replacen(from, to, 1));
    assert_eq!(
        changed("radius = 15", "radius = 0")
            .unwrap()
            .validate()
            .unwrap_err()
            .key(),
        "radius"
    );
    let ninth = "tier = [{ name = 'Pip', plural = 'Pips', radius = 9, mass = 1 },";
    assert!(
        changed("tier = [", ninth)
            .unwrap_err()
            .message()
            .contains("needs 8 items, and has 9")
    );
}

#[test]
fn an_outline_that_is_no_bucket_is_refused() {
    let fault = |outline: &str| {
        let text = format!("id = 'a'\nname = 'A'\ntext = ''\noutline = [{outline}]");
        toml::from_str::<ShapeDef>(&text)
            .unwrap()
            .validate()
            .err()
            .map(|fault| fault.to_string())
    };
    assert_eq!(fault("[-200, 500], [-100, 0], [100, 0], [200, 500]"), None);
    for (outline, cause) in [
        ("[-200, 500], [0, 0], [200, 500]", "4 to 64 points"),
        (
            "[200, 500], [100, 0], [-100, 0], [-200, 500]",
            "from the left",
        ),
        ("[-200, 500], [-100, 0], [100, 0], [200, 400]", "level rims"),
        (
            "[-200, 500], [-100, 10], [100, 10], [200, 500]",
            "floor at y = 0",
        ),
        ("[-50, 500], [-100, 0], [100, 0], [50, 500]", "at least 120"),
        (
            "[-900, 500], [-100, 0], [100, 0], [200, 500]",
            "within ±400",
        ),
    ] {
        assert!(fault(outline).expect(outline).contains(cause), "{outline}");
    }
}
