//! Playing a stage once, unseen, to learn where and when its story happens.

use pomona_rules::bucket::{Event as BucketEvent, FruitView};
use pomona_rules::effects::Mark;
use pomona_rules::{CardId, CardStage, Event, StageError};

use super::watch::{Watch, Words};
use crate::play::units::{point, real};

/// Ticks times fruit that one pass may simulate. A built-in stage needs one pass, and a mod's
/// largest is spread over frames.
const WORK_A_PASS: usize = 6000;
/// In world pixels: the least height on show, and the air kept over the highest fruit. A tall pile
/// is drawn smaller, so it gets a fifth more for its callouts.
const LEAST_HEIGHT: f32 = 190.0;
const HEADROOM: f32 = 45.0;
/// A floating fruit is followed this high, and may then drift out of sight.
const HIGHEST_FLOAT: f32 = 260.0;
/// A fruit faster than this, in world pixels a second, is still worth watching.
const LIVELY_SPEED: f32 = 70.0;
/// In ticks: the look at the bucket before anything lands, the time to read the last callout, the
/// rest after the last movement, and how far into a callout the still picture is taken.
const LEAD_IN: u32 = 40;
const READING_TIME: u32 = 100;
const REST: u32 = 20;
const STILL_AFTER: u32 = 14;
/// In ticks. A longer story is joined late, though never after its best callout.
const LONGEST: u32 = 450;

/// How a stage is to be shown.
pub(super) struct Plan {
    pub(super) card: CardId,
    /// Before its first tick.
    pub(super) stage: CardStage,
    /// How much of the bucket to show, from its floor.
    pub(super) height: f32,
    /// These three are ticks of the stage.
    pub(super) first: u32,
    pub(super) last: u32,
    pub(super) still: u32,
}

pub(super) struct Rehearsal {
    card: CardId,
    opening: CardStage,
    stage: CardStage,
    watch: Watch,
    tick: u32,
    top: f32,
    first_action: Option<u32>,
    last: u32,
    /// How telling the best callout so far is, and its tick.
    best: (u8, u32),
}

impl Rehearsal {
    pub(super) fn new(stage: CardStage, card: CardId) -> Rehearsal {
        Rehearsal {
            card,
            watch: Watch::new(stage.run(), card),
            opening: stage.clone(),
            stage,
            tick: 0,
            top: 0.0,
            first_action: None,
            last: READING_TIME,
            best: (0, 0),
        }
    }

    /// Plays one pass's share, and gives the plan once the stage has ended.
    pub(super) fn go_on(&mut self) -> Result<Option<Plan>, StageError> {
        let (mut work, mut events) = (0, Vec::new());
        while work < WORK_A_PASS {
            events.clear();
            if !self.stage.step(&mut events)? {
                return Ok(Some(self.plan()));
            }
            self.tick += 1;
            self.note(&events);
            work += 1 + self.stage.run().bucket().fruits().len();
        }
        Ok(None)
    }

    fn note(&mut self, events: &[Event]) {
        let run = self.stage.run();
        let callouts = self.watch.callouts(run, events);
        let weight = |words| match words {
            Words::Step(_) | Words::Lent(_) => 3,
            Words::Mark(_) | Words::Grant(_) | Words::Blast => 2,
            Words::Fired | Words::Bullseye => 1,
        };
        if let Some(best) = callouts.iter().map(|it| weight(it.words)).max()
            && best >= self.best.0
        {
            self.best = (best, self.tick);
        }
        let places = events.iter().filter_map(place_of_action);
        let highest = places.reduce(f32::max);
        if highest.is_some() || !callouts.is_empty() {
            self.first_action.get_or_insert(self.tick);
            self.last = self.tick + READING_TIME;
        }
        self.top = self.top.max(highest.unwrap_or(0.0));
        for fruit in run.bucket().fruits().filter(|fruit| fruit.landed) {
            self.top = self.top.max(height_to_follow(&fruit));
            if point(fruit.velocity).length() > LIVELY_SPEED {
                self.first_action.get_or_insert(self.tick);
                self.last = self.last.max(self.tick + REST);
            }
        }
    }

    fn plan(&self) -> Plan {
        let latest = self.best.1.saturating_sub(LEAD_IN);
        let first = self.first_action.unwrap_or(0).saturating_sub(LEAD_IN);
        let first = first.max(self.last.saturating_sub(LONGEST).min(latest));
        let ceiling = real(self.stage.run().bucket().ceiling());
        Plan {
            card: self.card,
            stage: self.opening.clone(),
            height: (1.2 * self.top + HEADROOM).max(LEAST_HEIGHT).min(ceiling),
            first,
            last: self.last,
            still: (self.best.1 + STILL_AFTER).max(first),
        }
    }
}

/// The height at which something worth seeing happened.
fn place_of_action(event: &Event) -> Option<f32> {
    match event {
        Event::Bucket(
            BucketEvent::Merged { at, .. }
            | BucketEvent::Popped { at, .. }
            | BucketEvent::PestHit { at, .. },
        ) => Some(real(at.y)),
        _ => None,
    }
}

fn height_to_follow(fruit: &FruitView) -> f32 {
    let top = real(fruit.at.y + fruit.radius);
    if fruit.marks.has(Mark::Floating) {
        top.min(HIGHEST_FLOAT)
    } else {
        top
    }
}
