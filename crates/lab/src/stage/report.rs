//! What `stage` prints.

use pomona_rules::bucket::{self, FruitView, Fx, PestView, Vec2};
use pomona_rules::effects::{self, Change, Credit, Dec, Mark};
use pomona_rules::{Event, Phase, Run};
use serde::Serialize;
use serde_json::Number;

use crate::output::{hex, rounded};

#[derive(Serialize)]
pub(super) struct Report<'a> {
    ticks: u32,
    hash: String,
    score: u64,
    merges: u32,
    blasts: u32,
    over: bool,
    /// 0 in Classic.
    streak: u32,
    receipts: Vec<Receipt>,
    cards: Vec<Card<'a>>,
    fruits: Vec<Fruit>,
    pest: Option<Pest>,
    ropes: usize,
}

#[derive(Serialize)]
struct Pest {
    id: String,
    health: u32,
    drops_to_move: u32,
    /// The x and y of each, the head first.
    segments: Vec<[f64; 2]>,
}

impl Pest {
    fn new(pest: PestView) -> Self {
        let place = |at: &Vec2| [at.x, at.y].map(|it| rounded(it.to_num()));
        Self {
            id: pest.def.id.to_string(),
            health: pest.health,
            drops_to_move: pest.drops_to_move,
            segments: pest.segments.iter().map(place).collect(),
        }
    }
}

#[derive(Serialize)]
struct Card<'a> {
    id: &'a str,
    rank: u8,
    charges: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    graft: Option<&'a str>,
}

#[derive(Serialize)]
struct Receipt {
    total: u64,
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    source: String,
    #[serde(flatten)]
    change: StepChange,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum StepChange {
    Points(Number),
    Mult(Number),
    Times(Number),
}

pub(super) fn receipt_of(event: &Event) -> Option<&effects::Receipt> {
    use bucket::Event::{Merged, Popped, Scored};
    match event {
        Event::Bucket(Merged { receipt, .. } | Popped { receipt, .. } | Scored { receipt, .. }) => {
            Some(receipt)
        }
        _ => None,
    }
}

impl Receipt {
    fn new(receipt: &effects::Receipt) -> Self {
        Self {
            total: receipt.total(),
            steps: receipt.steps().into_iter().map(Step::new).collect(),
        }
    }
}

impl Step {
    fn new(step: effects::Step) -> Self {
        let source = match &step.source {
            Credit::Fruit => "fruit",
            Credit::Chain => "chain",
            Credit::Power => "power",
            Credit::LastCall => "last_call",
            Credit::Streak => "streak",
            Credit::Mark(mark) => mark.id(),
            Credit::Source(source) => &source.id,
        };
        Self {
            source: source.to_owned(),
            change: match step.change {
                Change::Points(points) => StepChange::Points(number(points)),
                Change::Mult(mult) => StepChange::Mult(number(mult)),
                Change::Times(factor) => StepChange::Times(number(factor)),
            },
        }
    }
}

/// A whole number is written with no decimal point.
fn number(value: Dec) -> Number {
    let fractional = (value.milli() % 1000 != 0).then(|| value.milli() as f64 / 1000.0);
    (fractional.and_then(Number::from_f64)).unwrap_or_else(|| (value.milli() / 1000).into())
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
    /// `events` are those since the last report.
    pub(super) fn new(run: &'a Run, events: &[Event]) -> Self {
        let bucket = run.bucket();
        let cards = run.slots().iter().chain(run.pockets()).map(|held| {
            let id = run.content().card(held.card).id.as_str();
            Card {
                id,
                rank: held.rank,
                charges: bucket.hand().status(id).charges(),
                graft: held.graft.map(|it| run.content().card(it.card).id.as_str()),
            }
        });
        Self {
            ticks: run.ticks(),
            hash: hex(run.hash()),
            score: run.score(),
            merges: bucket.merges(),
            blasts: bucket.blasts(),
            over: matches!(run.phase(), Phase::Over(_)),
            streak: bucket.streak().map_or(0, |streak| streak.level),
            receipts: events
                .iter()
                .filter_map(receipt_of)
                .map(Receipt::new)
                .collect(),
            cards: cards.collect(),
            fruits: bucket.fruits().map(Fruit::new).collect(),
            pest: bucket.pest().map(Pest::new),
            ropes: bucket.ropes().count(),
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
