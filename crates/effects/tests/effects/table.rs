//! Effects from short TOML, and a pile on paper to fire them at.

use pomona_effects::{
    Cursor, Effects, Facts, Firing, FruitId, Hand, Happening, Mark, Marks, RuleDice, Source, Tier,
    Trigger, View,
};
use serde::Deserialize;

pub(crate) const FRUIT_TOML: &str = include_str!("../../../../assets/content/fruit.toml");

/// Reads the inside of one or more inline tables, with `|` between them.
pub(crate) fn read(tables: &str) -> Result<Effects, toml::de::Error> {
    #[derive(Deserialize)]
    struct File {
        effect: Effects,
    }
    let text = format!("effect = [{{ {} }}]", tables.replace('|', "}, {"));
    toml::from_str::<File>(&text).map(|file| file.effect)
}

fn fruit(id: u32, tier: u8, x: i32, y: i32, radius: i32) -> Facts {
    Facts {
        id: FruitId::new(id),
        tier: Tier::new(tier).unwrap(),
        marks: Marks::NONE,
        x,
        y,
        radius,
        age: 10 - id,
        bounces: 0,
        banks: 0,
        fall: 0,
        landed: true,
    }
}

/// ```text
///               6 (falling)
///         5            fruit 5, a strawberry, is the fruit concerned
///  0      1    2   3   4
/// ```
pub(crate) fn pile() -> [Facts; 7] {
    [
        fruit(0, 2, -120, 27, 27),
        fruit(1, 4, 0, 44, 44),
        Facts {
            marks: Mark::Rotten.into(),
            ..fruit(2, 0, 52, 15, 15)
        },
        fruit(3, 1, 86, 20, 20),
        fruit(4, 3, 150, 130, 35),
        Facts {
            bounces: 3,
            fall: 507,
            ..fruit(5, 3, 0, 123, 35)
        },
        Facts {
            landed: false,
            ..fruit(6, 0, 50, 600, 15)
        },
    ]
}

/// The merge that made fruit 5, from a rotten blueberry and a cherry, second in its chain.
pub(crate) fn merge() -> Happening {
    let pile = pile();
    let happening = Happening::new(Trigger::Merge, Some(pile[5]));
    Happening {
        parents: Some([pile[2], pile[0]]),
        chain: 2,
        speed: 250,
        ..happening
    }
}

/// The first firing of `effect` on that merge.
pub(crate) fn fire(effect: &str, copies: u32, seed: u64) -> Option<Firing> {
    let effects = read(&format!("on = 'merge', {effect}")).unwrap();
    let mut hand = Hand::default();
    hand.edit(|it| it.twists = vec![Source::twist("test", &effects, copies)]);
    let view = View {
        fruits: &pile(),
        line: 490,
        coins: 12,
        streak: 0,
        bag: None,
        pests: 0,
        pests_beaten: 0,
    };
    hand.fire_next(
        &mut Cursor::default(),
        &merge(),
        view,
        &mut RuleDice::new(seed),
    )
}
