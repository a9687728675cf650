//! The bots go for pests, and can beat them all.

use std::collections::BTreeMap;
use std::sync::Arc;

use pomona_bots::{Aiming, Bot, Strategy, Style};
use pomona_rules::bucket::Event::{PestArrived, PestBeaten};
use pomona_rules::{Content, Event, Run, Setup};

/// A round that takes every drop, and ends its month with `keys`.
fn one_round(keys: &str) -> Arc<Content> {
    let text = format!("rounds_a_month = 1\nquotas = [9000000000000000000]\n{keys}");
    Content::with_mods(vec![("harvest.toml", text).into()]).unwrap()
}

/// How often each pest was met and beaten within 20 drops.
fn record(content: &Arc<Content>, aiming: Aiming, games: u64) -> BTreeMap<String, [u32; 2]> {
    let mut record = BTreeMap::<_, [u32; 2]>::new();
    let style = Style {
        aiming,
        ..Style::new(Strategy::Greedy)
    };
    for seed in 0..games {
        let mut run = Run::new(content.clone(), Setup::harvest(seed)).unwrap();
        let first = run.bucket().pest().unwrap().def.id.to_string();
        record.entry(first).or_default()[0] += 1;
        Bot::new(style, seed).finish_watched(&mut run, 20, |_, events| {
            for event in events {
                if let Event::Bucket(PestArrived { pest, .. }) = event {
                    record.entry(pest.to_string()).or_default()[0] += 1;
                } else if let Event::Bucket(PestBeaten { pest, .. }) = event {
                    record.entry(pest.to_string()).or_default()[1] += 1;
                }
            }
        });
    }
    record
}

#[test]
fn greedy_beats_every_pest_and_far_more_of_them_than_a_parked_mouse() {
    let content = one_round("month_ends = ['pest']");
    let aimed = record(&content, Aiming::Greedy, 120);
    let parked = record(&content, Aiming::Still { x: 0 }, 120);
    println!("met and beaten\ngreedy: {aimed:?}\nparked: {parked:?}");
    assert_eq!(aimed.len(), content.monthly_pests().count());
    assert!(aimed.values().all(|[_, beaten]| *beaten > 0), "{aimed:?}");
    let beaten = |record: &BTreeMap<_, [u32; 2]>| record.values().map(|it| it[1]).sum::<u32>();
    assert!(2 * beaten(&aimed) > 3 * beaten(&parked));
}

#[test]
fn greedy_and_search_beat_most_finales_and_a_parked_mouse_few() {
    let content = one_round("months = 1");
    let last = content.pest(*content.finale().last().unwrap()).id.as_str();
    let wins = |aiming, games| {
        record(&content, aiming, games)
            .get(last)
            .map_or(0, |it| it[1])
    };
    let parked = wins(Aiming::Still { x: 0 }, 20);
    let (greedy, search) = (wins(Aiming::Greedy, 20), wins(Aiming::Search, 3));
    println!("parked {parked} of 20, greedy {greedy} of 20, search {search} of 3");
    assert!(parked <= 4 && greedy >= 10 && search >= 2);
}
