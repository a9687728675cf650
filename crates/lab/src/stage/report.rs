//! What `stage` prints.

use pomona_rules::bucket::{FruitView, Fx};
use pomona_rules::effects::Mark;
use pomona_rules::{Phase, Run};
use serde::Serialize;

use crate::output::{hex, rounded};

#[derive(Serialize)]
pub(super) struct Report<'a> {
    ticks: u32,
    hash: String,
    score: u64,
    merges: u32,
    blasts: u32,
    over: bool,
    cards: Vec<Card<'a>>,
    fruits: Vec<Fruit>,
}

#[derive(Serialize)]
struct Card<'a> {
    id: &'a str,
    rank: u8,
    charges: Option<u32>,
}

#[derive(Serialize)]
struct Fruit {
    tier: u8,
    x: f64,
    y: f64,
    vx: f64,
    vy: f64,
    radius: f64,
    mass: f64,
    bounce: f64,
    wild: bool,
    marks: Vec<&'static str>,
}

impl<'a> Report<'a> {
    pub(super) fn new(run: &'a Run) -> Self {
        let bucket = run.bucket();
        let cards = run.slots().iter().chain(run.pockets()).map(|held| {
            let id = run.content().card(held.card).id.as_str();
            Card {
                id,
                rank: held.rank,
                charges: bucket.hand().status(id).charges(),
            }
        });
        Self {
            ticks: run.ticks(),
            hash: hex(run.hash()),
            score: run.score(),
            merges: bucket.merges(),
            blasts: bucket.blasts(),
            over: matches!(run.phase(), Phase::Over(_)),
            cards: cards.collect(),
            fruits: bucket.fruits().map(Fruit::new).collect(),
        }
    }
}

impl Fruit {
    fn new(fruit: FruitView) -> Self {
        let decimal = |value: Fx| rounded(value.to_num());
        Self {
            tier: fruit.tier.get(),
            x: decimal(fruit.at.x),
            y: decimal(fruit.at.y),
            vx: decimal(fruit.velocity.x),
            vy: decimal(fruit.velocity.y),
            radius: decimal(fruit.radius),
            mass: decimal(fruit.mass),
            bounce: fruit.bounce.milli() as f64 / 1000.0,
            wild: fruit.marks.has(Mark::Wild),
            marks: fruit.marks.iter().map(|mark| mark.id()).collect(),
        }
    }
}
