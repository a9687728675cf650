//! Playing the stage that is kept with a card.

use std::sync::Arc;

use pomona_bucket::{BOUNCE_SPEED, Event as BucketEvent, Fx, Vec2};
use pomona_effects::{Effects, Grant, Kind, Reading, StageCue, StageDef, StagedFruit};
use pomona_fusion::MAX_RANK;

use crate::{CardId, Content, Event, Holding, Run, Stage, StageError};

/// A card's stage, part of the way through.
#[derive(Clone, Debug)]
pub struct CardStage {
    card: CardId,
    script: StageDef,
    stage: Stage,
    tick: u32,
    /// The reading so far, if it is one that adds up or peaks as the stage goes on.
    running: i64,
}

/// What a stage's reading came to, with the card and with its effects blanked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageVerdict {
    pub got: i64,
    pub without: i64,
    /// The expectation is met with the card, and only then.
    pub passed: bool,
}

impl CardStage {
    /// None if the card has no stage.
    pub fn new(content: &Arc<Content>, card: CardId) -> Option<Result<Self, StageError>> {
        Self::at_rank(content, card, 1)
    }

    /// As [`CardStage::new`], at the nearest rank that the card can have.
    pub fn at_rank(
        content: &Arc<Content>,
        card: CardId,
        rank: u32,
    ) -> Option<Result<Self, StageError>> {
        let def = content.card(card);
        let top = if def.kind == Kind::Sprite {
            MAX_RANK
        } else {
            1
        };
        let rank = rank.clamp(1, top.into());
        Some(Self::set(content, card, rank, def.stage.clone()?, false))
    }

    /// Plays the stage twice. The card keeps its power both times, so that its effects must count.
    pub fn judge(content: &Arc<Content>, card: CardId) -> Option<Result<StageVerdict, StageError>> {
        let script = content.card(card).stage.as_ref()?;
        let read = |blanked| {
            let mut playing = Self::set(content, card, 1, script.clone(), blanked)?;
            while playing.step(&mut Vec::new())? {}
            Ok(playing.reading())
        };
        Some(read(false).and_then(|got| {
            let without = read(true)?;
            let passed = script.expect.is_met_by(got) && !script.expect.is_met_by(without);
            Ok(StageVerdict {
                got,
                without,
                passed,
            })
        }))
    }

    fn set(
        content: &Arc<Content>,
        card: CardId,
        rank: u32,
        script: StageDef,
        blanked: bool,
    ) -> Result<Self, StageError> {
        let own = [format!("{}:{rank}", content.card(card).id)];
        let cards = [&script.before[..], &own, &script.after].concat();
        let mut stage = Stage::sandbox(content.clone(), 1, &[])?;
        if blanked {
            stage.run.bucket.edit_hand(|tableau| {
                let def = &mut Arc::make_mut(&mut tableau.deck)[card.index()];
                (def.effect, def.ritual) = (Effects::default(), None);
            });
        }
        cards.iter().try_for_each(|name| stage.add_card(name))?;
        stage.run.set_coins(script.coins);
        for fruit in &script.fruits {
            place(&mut stage, fruit)?;
        }
        script.pest.iter().try_for_each(|pest| stage.admit(pest))?;
        Ok(Self {
            card,
            script,
            stage,
            tick: 0,
            running: 0,
        })
    }

    pub fn run(&self) -> &Run {
        self.stage.run()
    }

    /// Plays the cues that are due and one tick. Returns false, doing nothing, once it has ended.
    pub fn step(&mut self, events: &mut Vec<Event>) -> Result<bool, StageError> {
        if self.tick == self.script.ticks || self.run().is_over() {
            return Ok(false);
        }
        for cue in self
            .script
            .script
            .iter()
            .filter(|cue| cue.tick == self.tick)
        {
            act(&mut self.stage, self.card, cue)?;
        }
        let first = events.len();
        self.stage.tick(events);
        self.tick += 1;
        let reading = &self.script.expect.of;
        self.running += events[first..]
            .iter()
            .map(|it| count(reading, it))
            .sum::<i64>();
        if *reading == Reading::Peak {
            self.running = self.running.max(height(self.run()));
        }
        Ok(true)
    }

    fn reading(&self) -> i64 {
        let (run, bucket) = (self.run(), self.run().bucket());
        match &self.script.expect.of {
            Reading::Score => i64::try_from(run.score()).unwrap_or(i64::MAX),
            Reading::Merges => bucket.merges().into(),
            Reading::Blasts => bucket.blasts().into(),
            Reading::Fruit => bucket.fruits().len() as i64,
            Reading::Ropes => bucket.ropes().count() as i64,
            Reading::Height => height(run),
            Reading::Held => bucket.held().tier.get().into(),
            Reading::Tier(tier) => bucket.fruits().filter(|it| it.tier == *tier).count() as i64,
            Reading::Marked(mark) => {
                bucket.fruits().filter(|it| it.marks.has(*mark)).count() as i64
            }
            Reading::Bucket(stat) => bucket.stat(*stat).milli(),
            Reading::Run(stat) => run.hand().run_stat(*stat).milli(),
            Reading::Ritual(result) => {
                let is_ritual = run.hand().tableau().def(self.card).ritual.is_some();
                let preview = pocket_of(run, self.card).and_then(|it| run.preview_ritual(it).ok());
                let made = preview.map(|preview| &run.content().card(preview.card).id);
                (is_ritual && made == Some(result)).into()
            }
            Reading::Pops
            | Reading::Bounces
            | Reading::Peak
            | Reading::BagEdits
            | Reading::Wounds => self.running,
            Reading::Coins | Reading::Drops | Reading::Rerolls => self.running,
        }
    }
}

/// What one event adds to a reading.
fn count(reading: &Reading, event: &Event) -> i64 {
    let Event::Bucket(event) = event else {
        return 0;
    };
    match (reading, event) {
        (Reading::Pops, BucketEvent::Popped { .. })
        | (Reading::Wounds, BucketEvent::PestHit { .. })
        | (Reading::BagEdits, BucketEvent::BagEdited(_)) => 1,
        (Reading::Bounces, BucketEvent::Impact { speed, .. }) => (*speed >= BOUNCE_SPEED).into(),
        (Reading::Coins, BucketEvent::Granted(Grant::Coins(granted)))
        | (Reading::Drops, BucketEvent::Granted(Grant::Drops(granted)))
        | (Reading::Rerolls, BucketEvent::Granted(Grant::Rerolls(granted))) => (*granted).into(),
        _ => 0,
    }
}

fn height(run: &Run) -> i64 {
    let landed = run.bucket().fruits().filter(|fruit| fruit.landed);
    landed
        .map(|it| (it.at.y + it.radius).to_num())
        .max()
        .unwrap_or(0)
}

fn pocket_of(run: &Run, card: CardId) -> Option<u8> {
    let mut pockets = (0..=u8::MAX).zip(run.pockets());
    pockets.find(|(_, held)| held.card == card).map(|it| it.0)
}

fn place(stage: &mut Stage, fruit: &StagedFruit) -> Result<(), StageError> {
    let radius = stage.run.content.fruit().of(fruit.tier).radius.floor();
    let at = Vec2::from_ints(fruit.x, fruit.y.unwrap_or(radius));
    stage.place(fruit.tier.get(), at, fruit.marks.iter().copied().collect())
}

fn act(stage: &mut Stage, card: CardId, cue: &StageCue) -> Result<(), StageError> {
    if let Some(fruit) = &cue.place {
        place(stage, fruit)?;
    }
    if let Some(drop) = cue.drop {
        stage.drop(Fx::from_num(drop.x), drop.tier.map(|tier| tier.get()))?;
    }
    let run = &mut stage.run;
    if let Some(signal) = cue.signal {
        run.bucket.signal(signal);
    }
    let def = run.hand().tableau().def(card).clone();
    // A tonic that would do nothing is kept, as it is in play.
    if cue.uses
        && def.kind == Kind::Tonic
        && let Some(pocket) = pocket_of(run, card)
        && run.bucket.can_use(&def).is_ok()
    {
        run.bucket.edit_hand(|it| it.take(Holding::Pocket(pocket)));
        run.bucket.use_tonic(&def)?;
    }
    Ok(())
}
