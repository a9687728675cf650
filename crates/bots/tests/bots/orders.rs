//! The bots lean towards what an order asks for.

use pomona_bots::{Strategy, Style, play};
use pomona_rules::{Content, Order, Setup};

/// The landings in one third of the bucket, in three games whose order asks for landings there.
fn landings(strategy: Strategy, asked: &str) -> u64 {
    let goal = format!("{{ on = 'land', if = [{{ in = '{asked}' }}], reach = 99 }}");
    let entry = |it: &Order| {
        let id = &it.id;
        format!("[[order]]\nid = '{id}'\nname = 'O'\nline = 'Go.'\ngoal = {goal}\npays.coins = 1\n")
    };
    let orders: String = Content::built_in().orders().iter().map(entry).collect();
    let figures = "first_order = 1\nquotas = [9_000_000_000]".to_owned();
    let files = [("orders.toml", orders), ("harvest.toml", figures)];
    let content = Content::with_mods(files.map(Into::into).into()).unwrap();
    let served = |seed| {
        let run = play(
            content.clone(),
            Setup::harvest(seed),
            Style::new(strategy),
            12,
        )
        .unwrap();
        run.order().unwrap().progress
    };
    (1..=3).map(served).sum()
}

#[test]
fn greedy_and_search_land_where_the_order_asks() {
    for strategy in [Strategy::Greedy, Strategy::Search] {
        // A bot that ignored orders would play the same 36 drops each time, and so count 36 in all.
        let served = ["left", "middle", "right"].map(|side| landings(strategy, side));
        assert!(served.iter().sum::<u64>() > 45, "{strategy}: {served:?}");
    }
}
